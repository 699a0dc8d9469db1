{ The helper THelper of the type TNumber. }

{$ifndef InBodies}
type
  THelper = type helper for TNumber
    class function Parse(const S: string): TNumber; static;
    class function TryParse(const S: string; out Value: TNumber): Boolean; static;
    class function ToString(Value: TNumber): string; static;
    function ToString: string;
  {$ifdef IsReal}
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
    function IsNan: Boolean;
  {$else}
    function ToHexString(Digits: Integer = 2 * SizeOf(TNumber)): string;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    const
      MinValue = Low(TNumber);
      MaxValue = High(TNumber);
      Size = SizeOf(TNumber);
  {$endif}
  end;
{$else}
function THelper.ToString: string;
begin
  Result := ToString(Self);
end;

class function THelper.TryParse(const S: string; out Value: TNumber): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

{$ifdef IsReal}
class function THelper.Parse(const S: string): TNumber;
begin
  Result := StrToFloat(S);
end;

class function THelper.ToString(Value: TNumber): string;
begin
  Result := FloatToStr(Value);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

function THelper.IsNan: Boolean;
begin
  Result := ToString = 'Nan';
end;

{$else}
class function THelper.Parse(const S: string): TNumber;
begin
  if not TryParse(S, Result) then
    Refuse(S, 'integer');
end;

class function THelper.ToString(Value: TNumber): string;
begin
  Result := IntToStr(Value);
end;

function THelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

{$endif}
{$endif}
