{ Methods that are reached through a class's name, a renamed class, or a cast. }
{$mode delphi}
uses SysUtils;

type
  TShape = class
    class procedure Draw(Size: Integer = 1); overload; virtual;
    class procedure Tell;
  end;
  TCircle = class(TShape)
    class procedure Draw(Size: Integer); overload; override;
  end;
  TRing = type TCircle;
  TShapeClass = class of TShape;

class procedure TShape.Draw(Size: Integer);
begin
  WriteLn('shape ', Size);
end;

class procedure TShape.Tell;
begin
  WriteLn('has a class: ', Self <> nil);
end;

class procedure TCircle.Draw(Size: Integer);
begin
  WriteLn(ClassName, ' ', Size);
end;

var
  Handler: procedure of object;
  Shape: TShape;
  Kind: TShapeClass;
begin
  TCircle.Draw;
  TRing.Draw(2);
  Shape := TCircle.Create;
  WriteLn(TRing.ClassParent.ClassName, ' ', Shape is TRing, ' ', TRing.InstanceSize);
  Shape.Free;
  Handler := TShape(nil).Tell;
  Handler;
  Kind := TCircle;
  {$objectchecks on}
  TCircle(Kind).Draw(3);
  try
    TRing(Kind).Draw(4);
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
end.
