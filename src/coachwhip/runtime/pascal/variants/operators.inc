{ The operators of Variant. }

class operator Variant.:= (Value: ShortInt): Variant;
begin
  Result := Whole(varShortInt, Value);
end;

class operator Variant.:= (Value: Byte): Variant;
begin
  Result := Whole(varByte, Value);
end;

class operator Variant.:= (Value: SmallInt): Variant;
begin
  Result := Whole(varSmallInt, Value);
end;

class operator Variant.:= (Value: Word): Variant;
begin
  Result := Whole(varWord, Value);
end;

class operator Variant.:= (Value: LongInt): Variant;
begin
  Result := Whole(varInteger, Value);
end;

class operator Variant.:= (Value: LongWord): Variant;
begin
  Result := Whole(varLongWord, Value);
end;

class operator Variant.:= (Value: Int64): Variant;
begin
  Result := Whole(varInt64, Value);
end;

class operator Variant.:= (Value: QWord): Variant;
begin
  Result := Whole(varQWord, Value);
end;

class operator Variant.:= (Value: Boolean): Variant;
begin
  Result := Whole(varBoolean, -Ord(Value));
end;

class operator Variant.:= (Value: Double): Variant;
begin
  Result := Fraction(varDouble, Value);
end;

class operator Variant.:= (Value: TDateTime): Variant;
begin
  Result := Fraction(varDate, Value);
end;

class operator Variant.:= (Value: Currency): Variant;
begin
  Result := Whole(varCurrency, PInt64(@Value)^);
end;

class operator Variant.:= (const Value: AnsiString): Variant;
begin
  Result.FType := varString;
  Result.FText := Value;
end;

class operator Variant.:= (const Value: UnicodeString): Variant;
begin
  Result.FType := varOleStr;
  Result.FText := UTF8Encode(Value);
end;

class operator Variant.:= (const Value: Variant): ShortInt;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): Byte;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): SmallInt;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): Word;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): LongInt;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): LongWord;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): Int64;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): QWord;
begin
  Result := AsWhole(Value);
end;

class operator Variant.:= (const Value: Variant): Boolean;
begin
  Result := AsTruth(Value);
end;

class operator Variant.:= (const Value: Variant): Single;
begin
  Result := AsFraction(Value);
end;

class operator Variant.:= (const Value: Variant): Double;
begin
  Result := AsFraction(Value);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
class operator Variant.:= (const Value: Variant): Extended;
begin
  Result := AsFraction(Value);
end;

{$endif}

class operator Variant.:= (const Value: Variant): Currency;
begin
  Result := AsCurrency(Value);
end;

class operator Variant.:= (const Value: Variant): AnsiString;
begin
  Result := AsText(Value);
end;

class operator Variant.:= (const Value: Variant): ShortString;
begin
  Result := AsText(Value);
end;

class operator Variant.:= (const Value: Variant): Char;
begin
  Result := PChar(AsText(Value))^;
end;

class operator Variant.:= (const Value: Variant): UnicodeString;
begin
  if Value.FType = varOleStr then
    Result := UTF8Decode(Value.FText)
  else
    Result := AsText(Value);
end;

class operator Variant.+ (const A, B: Variant): Variant;
begin
  Result := Combined(opAdd, A, B);
end;

class operator Variant.- (const A, B: Variant): Variant;
begin
  Result := Combined(opSubtract, A, B);
end;

class operator Variant.* (const A, B: Variant): Variant;
begin
  Result := Combined(opMultiply, A, B);
end;

class operator Variant./ (const A, B: Variant): Variant;
begin
  Result := Combined(opDivide, A, B);
end;

class operator Variant.div (const A, B: Variant): Variant;
begin
  Result := Combined(opQuotient, A, B);
end;

class operator Variant.mod (const A, B: Variant): Variant;
begin
  Result := Combined(opRemainder, A, B);
end;

class operator Variant.and (const A, B: Variant): Variant;
begin
  Result := Combined(opAnd, A, B);
end;

class operator Variant.or (const A, B: Variant): Variant;
begin
  Result := Combined(opOr, A, B);
end;

class operator Variant.xor (const A, B: Variant): Variant;
begin
  Result := Combined(opXor, A, B);
end;

class operator Variant.shl (const A, B: Variant): Variant;
begin
  Result := Combined(opLeft, A, B);
end;

class operator Variant.shr (const A, B: Variant): Variant;
begin
  Result := Combined(opRight, A, B);
end;

class operator Variant.- (const A: Variant): Variant;
begin
  Result := Negated(A);
end;

class operator Variant.not (const A: Variant): Variant;
begin
  Result := Inverted(A);
end;

class operator Variant.= (const A, B: Variant): Boolean;
begin
  Result := AreComparable(A, B, NullEqualityRule) and (Order(A, B) = 0);
end;

class operator Variant.< (const A, B: Variant): Boolean;
begin
  Result := AreComparable(A, B, NullMagnitudeRule) and (Order(A, B) < 0);
end;

class operator Variant.> (const A, B: Variant): Boolean;
begin
  Result := AreComparable(A, B, NullMagnitudeRule) and (Order(A, B) > 0);
end;

class operator Variant.<= (const A, B: Variant): Boolean;
begin
  Result := AreComparable(A, B, NullMagnitudeRule) and (Order(A, B) <= 0);
end;

class operator Variant.>= (const A, B: Variant): Boolean;
begin
  Result := AreComparable(A, B, NullMagnitudeRule) and (Order(A, B) >= 0);
end;
