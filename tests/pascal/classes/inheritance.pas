{$mode objfpc}{$H+}
type
  TShape = class
  private
    FName: string;
  protected
    function Sides: Integer; virtual;
  public
    constructor Create(const Name: string); virtual;
    destructor Destroy; override;
    function Area: Double; virtual; abstract;
    procedure Show;
    class function Kind: string; virtual;
  end;
  TShapeClass = class of TShape;

  TSquare = class(TShape)
  protected
    function Sides: Integer; override;
  public
    class var Made: Integer;
    constructor Create(const Name: string); override;
    function Area: Double; override;
    class function Kind: string; override;
    class procedure Reset; static;
  end;

  TTile = class(TSquare)
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    function Area: Double; override;
    procedure Show; reintroduce;
  end;

constructor TShape.Create(const Name: string); begin inherited Create; FName := Name end;
destructor TShape.Destroy; begin WriteLn('destroy ', FName); inherited end;
function TShape.Sides: Integer; begin Result := 0 end;
procedure TShape.Show; begin WriteLn(FName, ' ', Kind, ' ', Sides, ' ', Self.Area:0:1) end;
class function TShape.Kind: string; begin Result := 'shape:' + ClassName end;

constructor TSquare.Create(const Name: string); begin inherited; Inc(Made) end;
function TSquare.Sides: Integer; begin Result := inherited Sides + 4 end;
function TSquare.Area: Double; begin Result := 9 end;
class function TSquare.Kind: string; begin Result := 'square ' + inherited Kind end;
class procedure TSquare.Reset; begin Made := 0 end;

procedure TTile.AfterConstruction; begin WriteLn('after ', FName) end;
procedure TTile.BeforeDestruction; begin WriteLn('before ', FName) end;
function TTile.Area: Double; begin Result := inherited / 2 end;
procedure TTile.Show; begin WriteLn('hidden') end;

const Classes: array[1..2] of TShapeClass = (TSquare, TTile);
var
  Maker: TShapeClass;
  Shape: TShape;
begin
  for Maker in Classes do
  begin
    Shape := Maker.Create('a ' + Maker.ClassName);
    Shape.Show;
    WriteLn(Shape is TSquare, Shape is TTile, Shape is Maker, Shape.ClassType = TSquare, ' ',
      Shape.ClassParent.ClassName, Maker.InheritsFrom(TTile), ' ', Shape.ToString);
    if Shape is TTile then (Shape as TTile).Show;
    Shape.Free;
  end;
  Shape := nil;
  Shape.Free;
  Write(Shape is TShape, TSquare.Made, TShape.Kind);
  TTile.Reset;
  WriteLn(TTile.Made, ' ', TShape.InstanceSize, TTile.ClassNameIs('ttile'));
end.
