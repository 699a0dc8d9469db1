{$mode objfpc}{$H+}
uses SysUtils, Character;
var
  U: UnicodeString;
  I: Integer;
begin
  U := ConvertFromUtf32($1D400) + '7' + WideChar($BD) + WideChar($2167) + WideChar($663);
  WriteLn(Length(U), ' ', ConvertToUtf32(U, 1), ' ', ConvertToUtf32(U[1], U[2]),
    IsSurrogatePair(U, 1), IsSurrogatePair(U[2], U[1]),
    IsLetter(U, 1), IsUpper(U, 1), GetUnicodeCategory(U, 1),
    IsNumber(U, 4), IsHighSurrogate(U, 1), IsSurrogate(U, 1));
  for I := 3 to 6 do Write(GetNumericValue(U, I):5:1);
  WriteLn(TCharacter.IsSymbol(TCharacter.ConvertFromUtf32($1F600), 1), GetNumericValue('x'):5:1);
  try IsLetter(U, 9) except on E: Exception do WriteLn(E.ToString) end;
  try IsLetter(U[1] + 'x', 1) except on E: Exception do WriteLn(E.ToString) end;
  try ConvertFromUtf32($D800) except on E: Exception do WriteLn(E.ToString) end;
  try ConvertToUtf32(U, 2) except on E: Exception do WriteLn(E.ToString) end;
  try ConvertToUtf32('a', 'b') except on E: Exception do WriteLn(E.ToString) end;
  U := 'a1,'#9' '#$2028;
  for I := 1 to Length(U) do
    Write(Ord(IsLetterOrDigit(U, I)), Ord(IsLower(U[I])), Ord(TCharacter.IsPunctuation(U[I])),
      Ord(IsSeparator(U, I)), Ord(IsControl(U, I)), Ord(IsWhiteSpace(U, I)), Ord(IsLowSurrogate(U, I)), ' ');
  WriteLn;
end.
