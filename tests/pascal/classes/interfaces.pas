{$mode objfpc}{$H+}
uses SysUtils;
type
  IShape = interface ['{0A1B2C3D-1111-2222-3333-444455556666}']
    function Area: Double;
    function GetName: string;
    property Name: string read GetName;
  end;
  ISolid = interface(IShape) ['{0A1B2C3D-1111-2222-3333-444455556667}']
    function Volume(Depth: Integer): Double;
  end;
  IUnused = interface ['{0A1B2C3D-1111-2222-3333-444455556668}'] end;

  TSquare = class(TInterfacedObject, IShape)
    Side: Integer;
    constructor Create(ASide: Integer);
    destructor Destroy; override;
    function Area: Double; virtual;
    function Title: string;
    function IShape.GetName = Title;
  end;
  TBox = class(TSquare, ISolid)
    function Area: Double; override;
    function GetName: string;
    function Volume(Depth: Integer): Double;
  end;
  THolder = record Shape: IShape end;
{$interfaces corba}
  IPlain = interface ['plain'] procedure Greet; end;
  TPlain = class(IPlain) procedure Greet; end;

constructor TSquare.Create(ASide: Integer); begin Side := ASide end;
destructor TSquare.Destroy; begin WriteLn('gone ', Side) end;
function TSquare.Area: Double; begin Result := Side * Side end;
function TSquare.Title: string; begin Result := 'square' end;
function TBox.Area: Double; begin Result := 6 * inherited Area end;
function TBox.GetName: string; begin Result := 'box' end;
function TBox.Volume(Depth: Integer): Double; begin Result := Side * Side * Depth end;
procedure TPlain.Greet; begin WriteLn('plain') end;

procedure Show(Shape: IShape);
begin
  WriteLn(Shape.Name, ' ', Shape.Area:0:1, ' ', Shape is ISolid, ' ', Shape is TBox);
end;

procedure Locals;
var A, B: THolder; List: array of IShape; Solid: ISolid;
begin
  A.Shape := TBox.Create(2);
  B := A;
  A.Shape := nil;
  SetLength(List, 2);
  List[1] := B.Shape;
  Show(List[1]);
  Solid := List[1] as ISolid;
  WriteLn(Solid.Name, ' ', Solid.Volume(5):0:0, ' ', (Solid as TBox).Side, ' ', List[0] = nil);
  WriteLn(Solid.QueryInterface(IUnused, A.Shape) = S_OK);
  try Solid := Solid as IUnused as ISolid except on E: Exception do WriteLn(E.ClassName) end;
  raise Exception.Create('out');
end;

const Guid: TGuid = IShape;
var Plain: TPlain; Face: IPlain;
begin
  Show(TSquare.Create(3));
  try Locals except WriteLn('caught') end;
  WriteLn(HexStr(Guid.D1, 8), ' ', Guid.D4[7]);
  Plain := TPlain.Create;
  Face := Plain;
  Face.Greet;
  Plain.Free;
end.
