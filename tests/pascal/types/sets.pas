{$mode objfpc}
type
  TDay = (Mon, Tue, Wed, Thu, Fri, Sat, Sun);
  TDays = set of TDay;
  TChars = set of Char;
const
  Weekend: TDays = [Sat, Sun];
  Vowels = ['a', 'e', 'i', 'o', 'u'];

function Without(Chars: TChars; C: Char): TChars;
begin
  Exclude(Chars, C);
  Result := Chars;
end;

procedure Show(const Chars: TChars);
var C: Char;
begin
  for C in Chars do Write(C);
  WriteLn('.');
end;

var
  Days: TDays;
  Day: TDay;
  Letters: TChars;
  Primes: set of 2..100;
  I, J: Integer;
begin
  WriteLn(SizeOf(TDays), ' ', SizeOf(TChars));
  Days := [Mon..Sun] - Weekend;
  Include(Days, Sun);
  for Day in Days * [Thu..Sun] do Write(Day, ' ');
  WriteLn(Sat in Days, Days >= [Mon], Weekend <= Days, Days = [], Days <> Weekend);
  Letters := ['a'..'h'];
  Show(Letters * Vowels);
  Show(Letters >< Vowels);
  Show(Without(Letters, 'c') + ['X', #122]);
  Show(Letters);
  I := 100;
  J := 103;
  Show([Chr(I)..Chr(J), Chr(J)..Chr(I), Chr(I - 50)]);
  Primes := [2..100];
  for I := 2 to 10 do
    for J := 2 to 100 div I do Primes := Primes - [I * J];
  for I in Primes do Write(I, ' ');
  I := 258;
  J := -1;
  WriteLn(I in Primes, J in Primes, I in [2, 3], 5 in [1..3, Ord(Sat)]);
end.
