{ The operators of Variant. }

class operator Variant.:= (Value: ShortInt): Variant;
begin
  Hold(Result, varShortInt, Value);
end;

class operator Variant.:= (Value: Byte): Variant;
begin
  Hold(Result, varByte, Value);
end;

class operator Variant.:= (Value: SmallInt): Variant;
begin
  Hold(Result, varSmallInt, Value);
end;

class operator Variant.:= (Value: Word): Variant;
begin
  Hold(Result, varWord, Value);
end;

class operator Variant.:= (Value: LongInt): Variant;
begin
  Hold(Result, varInteger, Value);
end;

class operator Variant.:= (Value: LongWord): Variant;
begin
  Hold(Result, varLongWord, Value);
end;

class operator Variant.:= (Value: Int64): Variant;
begin
  Hold(Result, varInt64, Value);
end;

class operator Variant.:= (Value: QWord): Variant;
begin
  Hold(Result, varQWord, Value);
end;

class operator Variant.:= (Value: Boolean): Variant;
begin
  Hold(Result, varBoolean, -Ord(Value));
end;

class operator Variant.:= (Value: Double): Variant;
begin
  HoldFraction(Result, varDouble, Value);
end;

class operator Variant.:= (Value: TDateTime): Variant;
begin
  HoldFraction(Result, varDate, Value);
end;

class operator Variant.:= (Value: Currency): Variant;
begin
  Hold(Result, varCurrency, PInt64(@Value)^);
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
  Combine(opAdd, A, B, Result);
end;

class operator Variant.- (const A, B: Variant): Variant;
begin
  Combine(opSubtract, A, B, Result);
end;

class operator Variant.* (const A, B: Variant): Variant;
begin
  Combine(opMultiply, A, B, Result);
end;

class operator Variant./ (const A, B: Variant): Variant;
begin
  Combine(opDivide, A, B, Result);
end;

class operator Variant.div (const A, B: Variant): Variant;
begin
  Combine(opQuotient, A, B, Result);
end;

class operator Variant.mod (const A, B: Variant): Variant;
begin
  Combine(opRemainder, A, B, Result);
end;

class operator Variant.and (const A, B: Variant): Variant;
begin
  Combine(opAnd, A, B, Result);
end;

class operator Variant.or (const A, B: Variant): Variant;
begin
  Combine(opOr, A, B, Result);
end;

class operator Variant.xor (const A, B: Variant): Variant;
begin
  Combine(opXor, A, B, Result);
end;

class operator Variant.shl (const A, B: Variant): Variant;
begin
  Combine(opLeft, A, B, Result);
end;

class operator Variant.shr (const A, B: Variant): Variant;
begin
  Combine(opRight, A, B, Result);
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
