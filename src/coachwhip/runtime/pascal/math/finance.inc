{ Annuities. Each solves Present * Growth + Payment * Accrued + Future = 0 for one of its terms. }

function Accrued(Rate: Float; Periods: Integer; When: TPaymentTime): Float;
begin
  if Rate = 0 then
    Result := Periods
  else
    Result := (IntPower(1 + Rate, Periods) - 1) / Rate * (1 + Rate * Ord(When));
end;

function FutureValue(Rate: Float; Periods: Integer; Paid, Present: Float;
  When: TPaymentTime): Float;
begin
  Result := -(Present * IntPower(1 + Rate, Periods) + Paid * Accrued(Rate, Periods, When));
end;

function PresentValue(Rate: Float; Periods: Integer; Paid, Future: Float;
  When: TPaymentTime): Float;
begin
  Result := -(Future + Paid * Accrued(Rate, Periods, When)) / IntPower(1 + Rate, Periods);
end;

function Payment(Rate: Float; Periods: Integer; Present, Future: Float; When: TPaymentTime): Float;
begin
  Result := -(Future + Present * IntPower(1 + Rate, Periods)) / Accrued(Rate, Periods, When);
end;

function NumberOfPeriods(Rate, Paid, Present, Future: Float; When: TPaymentTime): Float;
var
  Perpetuity: Float;
begin
  if Rate = 0 then
    Exit(-(Present + Future) / Paid);
  Perpetuity := Paid * (1 + Rate * Ord(When)) / Rate;
  Result := Ln((Perpetuity - Future) / (Perpetuity + Present)) / Ln(1 + Rate);
end;

{ By the secant method. }
function InterestRate(Periods: Integer; Paid, Present, Future: Float; When: TPaymentTime): Float;
const
  Nudge = 0.001;
var
  Step: Integer;
  Here, There: Float;
begin
  Result := 0.05;
  for Step := 1 to 20 do
  begin
    Here := FutureValue(Result, Periods, Paid, Present, When);
    There := FutureValue(Result + Nudge, Periods, Paid, Present, When);
    Result := Result + (Future - Here) / (There - Here) * Nudge;
  end;
end;
