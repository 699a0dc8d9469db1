{ The helper THelper of the integer type TNumber. }

{$ifndef InBodies}
type
  THelper = type helper for TNumber
    class function Parse(const S: string): TNumber; static;
    class function TryParse(const S: string; out Value: TNumber): Boolean; static;
    class function ToString(Value: TNumber): string; static;
    function ToString: string;
    function ToHexString(Digits: Integer = 2 * SizeOf(TNumber)): string;
    function ToBinString: string;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function SetBit(Index: Byte): TNumber;
    function ClearBit(Index: Byte): TNumber;
    function ToggleBit(Index: Byte): TNumber;
    function TestBit(Index: Byte): Boolean;
    const
      MinValue = Low(TNumber);
      MaxValue = High(TNumber);
      Size = SizeOf(TNumber);
  end;
{$else}
class function THelper.Parse(const S: string): TNumber;
begin
  if not TryParse(S, Result) then
    Result := StrToInt64(S);
end;

class function THelper.TryParse(const S: string; out Value: TNumber): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

class function THelper.ToString(Value: TNumber): string;
begin
  Result := IntToStr(Value);
end;

function THelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

function THelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function THelper.ToBinString: string;
begin
  Result := BinStr(Self, 8 * Size);
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToSingle: Single;
begin
  Result := Self;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

function THelper.ToExtended: Extended;
begin
  Result := Self;
end;

function THelper.SetBit(Index: Byte): TNumber;
begin
  Self := Self or TNumber(QWord(1) shl Index);
  Result := Self;
end;

function THelper.ClearBit(Index: Byte): TNumber;
begin
  Self := Self and not TNumber(QWord(1) shl Index);
  Result := Self;
end;

function THelper.ToggleBit(Index: Byte): TNumber;
begin
  Self := Self xor TNumber(QWord(1) shl Index);
  Result := Self;
end;

function THelper.TestBit(Index: Byte): Boolean;
begin
  Result := Odd(QWord(Self) shr Index);
end;
{$endif}
