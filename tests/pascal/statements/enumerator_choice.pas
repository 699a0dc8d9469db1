{ An enumerator operator serves the loops whose variable suits it, and GetEnumerator the others. }
{$mode objfpc}{$X-}
type
  TLetters = object
    Letter: Char;
    constructor Init;
    function MoveNext: Boolean;
    function GetEnumerator: TLetters;
    property Current: Char read Letter;
  end;
  TNumbers = object
    Number: Integer;
    function MoveNext: Boolean;
    property Current: Integer read Number;
  end;

constructor TLetters.Init; begin Letter := 'a' end;
function TLetters.MoveNext: Boolean; begin Inc(Letter); Result := Letter < 'd' end;
function TLetters.GetEnumerator: TLetters; begin Result := Self end;
function TNumbers.MoveNext: Boolean; begin Inc(Number); Result := Number < 3 end;
operator Enumerator(const Letters: TLetters): TNumbers; begin Result.Number := 0 end;

var
  Letters: TLetters;
  C: Char;
  N: Integer;
begin
  Letters.Init;
  for N in Letters do Write(N);
  for C in Letters do Write(C);
  WriteLn;
end.
