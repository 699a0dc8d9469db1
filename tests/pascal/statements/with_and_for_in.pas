{$mode objfpc}{$H+}
type
  TColor = (Red, Green, Blue);
  TPoint = record X, Y: Integer end;
  TSprite = record X: Integer; Place: TPoint end;

  TCountdown = class
    Left: Integer;
    function MoveNext: Boolean;
    function GetEnumerator: TCountdown;
    destructor Destroy; override;
    property Current: Integer read Left;
  end;

function TCountdown.MoveNext: Boolean;
begin
  Dec(Left);
  Result := Left >= 0;
end;

function TCountdown.GetEnumerator: TCountdown;
begin
  Result := TCountdown.Create;
  Result.Left := Left;
end;

destructor TCountdown.Destroy;
begin
  Write('freed ');
end;

var
  Sprites: array[0..1] of TSprite;
  Sprite: TSprite;
  Numbers: array of Integer;
  I, X: Integer;
  Color: TColor;
  C: Char;
  Countdown: TCountdown;
begin
  I := 0;
  X := 5;
  with Sprites[I], Place do
  begin
    I := 1;
    X := 7;
    Y := 8;
  end;
  with Sprites[I] do X := 9;
  for Sprite in Sprites do Write(Sprite.X, Sprite.Place.X, Sprite.Place.Y, ' ');
  WriteLn(X);
  for Color in TColor do Write(Color);
  for Color in [Blue, Red] do Write(Color);
  for C in 'te' + 'xt' do Write(UpCase(C));
  for I in Numbers do Write('never');
  Numbers := [3, 1, 2];
  for I in Numbers do Write(I);
  WriteLn;
  Countdown := TCountdown.Create;
  with Countdown do Left := 3;
  for I in Countdown do Write(I);
  Countdown.Free;
  WriteLn;
end.
