{$mode objfpc}
type
  TKind = (Circle, Box);
  TShape = record
    Name: string[5];
    case Kind: TKind of
      Circle: (Radius: Double);
      Box: (Width, Height: Word);
  end;
  TLoose = record A: Byte; B: Int64; C: Word end;
  TTight = packed record A: Byte; B: Int64; C: Word; D: Double end;
  TOverlay = record
    case Boolean of
      False: (Whole: Cardinal);
      True: (Bytes: array[0..3] of Byte; case Byte of 0: (Tail: Char));
  end;
{$packrecords 2}
  TEven = record A: Byte; B: LongInt end;
  TLine = record From, Till: record X, Y: Integer end end;

procedure Bump(var N: Int64);
begin
  Inc(N);
end;

var
  Shape, Other: TShape;
  Tight: array[0..1] of TTight;
  Overlay: TOverlay;
  Line: TLine;
begin
  WriteLn(SizeOf(TShape), ' ', SizeOf(TLoose), ' ', SizeOf(TTight), ' ', SizeOf(TOverlay), ' ', SizeOf(TEven));
  Shape.Name := 'square';
  Shape.Kind := Box;
  Shape.Width := 3;
  Other := Shape;
  Shape.Width := 4;
  WriteLn(Other.Name, Other.Kind, Other.Width, ' ', PtrUInt(@Shape.Height) - PtrUInt(@Shape));
  Tight[1].B := 1 shl 40;
  Tight[1].D := 1.5;
  Bump(Tight[1].B);
  WriteLn(Tight[1].B, ' ', Tight[1].D:0:1);
  Overlay.Whole := $01020304;
  WriteLn(Overlay.Bytes[0], Overlay.Bytes[3]);
  Line := Default(TLine);
  Line.From.Y := 7;
  Line.Till := Line.From;
  WriteLn(Line.Till.X, Line.Till.Y);
end.
