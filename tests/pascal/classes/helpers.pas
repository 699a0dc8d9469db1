{$mode objfpc}{$H+}{$modeswitch typehelpers}{$modeswitch advancedrecords}
type
  TPoint = record X, Y: Integer end;
  TAnimal = class
    Legs: Integer;
    class var Count: Integer;
    class constructor Start;
    class destructor Stop;
  end;
  TDog = class(TAnimal) end;

  TNumberHelper = type helper for LongInt
    const Dozen = 12;
    function Doubled: LongInt;
    procedure Bump;
    class function Zero: LongInt; static;
  end;
  TTextHelper = type helper for AnsiString
    function GetSize: Integer;
    property Size: Integer read GetSize;
  end;
  TPointHelper = record helper for TPoint
    function Sum: Integer;
  end;
  TAnimalHelper = class helper for TAnimal
    function Paws: Integer;
    class function Kind: string;
  end;

class constructor TAnimal.Start; begin Count := 7 end;
class destructor TAnimal.Stop; begin Count := 0 end;
function TNumberHelper.Doubled: LongInt; begin Result := 2 * Self end;
procedure TNumberHelper.Bump; begin Inc(Self) end;
class function TNumberHelper.Zero: LongInt; begin Result := Dozen - 12 end;
function TTextHelper.GetSize: Integer; begin Result := Length(Self) end;
function TPointHelper.Sum: Integer; begin Result := X + Self.Y end;
function TAnimalHelper.Paws: Integer; begin Result := Legs + Count end;
class function TAnimalHelper.Kind: string; begin Result := ClassName end;

var N: LongInt; S: string; P: TPoint; Dog: TDog;
begin
  N := 4;
  N.Bump;
  S := 'abc';
  P.X := 1;
  P.Y := 2;
  Dog := TDog.Create;
  Dog.Legs := 4;
  WriteLn(N.Doubled.Doubled, ' ', LongInt.Zero, ' ', S.Size, (S + S).Size, ' ', P.Sum);
  WriteLn(100000.Doubled);
  with Dog do WriteLn(Paws, ' ', TDog.Kind, ' ', Kind);
  Dog.Free;
end.
