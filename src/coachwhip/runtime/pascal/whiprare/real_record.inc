{ The record TView, which shows the parts of a TNumber. The macros FractionBits and ExponentBits
  give their widths. }

{$ifndef InBodies}
type
  TView = packed record
  private
    function GetSign: Boolean;
    function GetExp: QWord;
    function GetFrac: QWord;
    procedure SetSign(Negative: Boolean);
    procedure SetExp(Biased: QWord);
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; AMantissa: QWord; AExponent: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..SizeOf(TNumber) - 1] of Byte);
      1: (Words: array[0..SizeOf(TNumber) div 2 - 1] of Word);
      2: (Data: TBits);
      3: (Value: TNumber);
  end;
{$else}
function TView.GetSign: Boolean;
begin
  Result := Bytes[High(Bytes)] >= $80;
end;

function TView.GetExp: QWord;
begin
  Result := Words[High(Words)] and $7FFF shr (15 - ExponentBits);
end;

function TView.GetFrac: QWord;
begin
  Result := Data and (High(QWord) shr (64 - FractionBits));
end;

procedure TView.SetSign(Negative: Boolean);
begin
  Bytes[High(Bytes)] := Bytes[High(Bytes)] and $7F or $80 * Ord(Negative);
end;

procedure TView.SetExp(Biased: QWord);
begin
  Words[High(Words)] := Words[High(Words)] xor (Exp xor Biased) shl (15 - ExponentBits) and $7FFF;
end;

procedure TView.SetFrac(Bits: QWord);
begin
  Data := Data xor (Data xor Bits) and (High(QWord) shr (64 - FractionBits));
end;

{ Extended hides no bit. }
function TView.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := Frac;
  if FractionBits = 63 then
    Result := Data
  else if IncludeHiddenBit and (SpecialType > fsNZero) then
    Result := Result or QWord(1) shl FractionBits;
end;

function TView.Exponent: LongInt;
begin
  Result := 0;
  if SpecialType in [fsDenormal..fsNegative] then
    Result := LongInt(Exp) + Ord(Exp = 0) - (1 shl (ExponentBits - 1) - 1);
end;

function TView.SpecialType: TFloatSpecial;
begin
  if Exp = 1 shl ExponentBits - 1 then
    if Frac = 0 then
      Result := fsInf
    else
      Exit(fsNaN)
  else if Exp > 0 then
    Result := fsPositive
  else if Frac > 0 then
    Result := fsDenormal
  else
    Result := fsZero;
  if Sign then
    Result := Succ(Result);
end;

procedure TView.BuildUp(Negative: Boolean; AMantissa: QWord; AExponent: LongInt);
begin
  Data := AMantissa;
  Sign := Negative;
  Exp := 0;
  if (AMantissa <> 0) or (AExponent <> 0) then
    Exp := AExponent + (1 shl (ExponentBits - 1) - 1);
end;
{$endif}
