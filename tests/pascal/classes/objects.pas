type
  TPlain = object
    X: Word;
    procedure Grow;
  end;

  PAnimal = ^TAnimal;
  TAnimal = object
    Name: string[10];
    constructor Init(AName: string);
    destructor Done; virtual;
    function Noise: string; virtual;
    procedure Speak;
  end;

  PDog = ^TDog;
  TDog = object(TAnimal)
    Tricks: array[1..10] of LongInt;
    constructor Init(AName: string; Count: Integer);
    destructor Done; virtual;
    function Noise: string; virtual;
  end;

procedure TPlain.Grow; begin Inc(X, 2) end;

constructor TAnimal.Init(AName: string); begin Name := AName end;
destructor TAnimal.Done; begin WriteLn(Name, ' goes') end;
function TAnimal.Noise: string; begin Noise := '...' end;
procedure TAnimal.Speak; begin WriteLn(Name, ': ', Noise, ' ', SizeOf(Self)) end;

constructor TDog.Init(AName: string; Count: Integer);
begin
  if Count < 0 then Fail;
  inherited Init(AName);
end;

destructor TDog.Done; begin Write('dog '); TAnimal.Done end;
function TDog.Noise: string; begin Noise := 'woof' + inherited Noise end;

procedure Introduce(var Animal: TAnimal);
begin
  Animal.Speak;
end;

var
  Plain: TPlain;
  Animal: TAnimal;
  Dog: TDog;
  Pet: PAnimal;
begin
  Plain.Grow;
  WriteLn(Plain.X, SizeOf(Plain));
  Animal.Init('Cat');
  Dog.Init('Rex', 1);
  Introduce(Animal);
  Introduce(Dog);
  Animal := Dog;
  Animal.Speak;
  Pet := New(PDog, Init('Fido', 2));
  Pet^.Speak;
  WriteLn(TypeOf(Pet^) = TypeOf(TDog));
  Dispose(Pet, Done);
  New(Pet, Init('Bird'));
  Dispose(Pet, Done);
  WriteLn(New(PDog, Init('None', -1)) = nil);
  Dog.Done;
end.
