{$mode objfpc}{$H+}
uses SysUtils, TypInfo;
type
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  TLabel = string[4];
{$M+}
  TShape = class
  private
    FName: string;
    FSides: array[0..1] of SmallInt;
    FColour: TColour;
    FMix: TColours;
    FTag: TLabel;
    function GetSide(Index: Integer): SmallInt;
    procedure SetSide(Index: Integer; Value: SmallInt);
  protected
    function GetArea: Double; virtual;
  published
    property Name: string read FName write FName;
    property Width: SmallInt index 0 read GetSide write SetSide default 3;
    property Height: SmallInt index 1 read GetSide write SetSide;
    property Area: Double read GetArea;
  end;
  TTriangle = class(TShape)
    function GetArea: Double; override;
    property Colour: TColour read FColour write FColour;
    property Mix: TColours read FMix write FMix;
    property Tag: TLabel read FTag write FTag;
  end;

function TShape.GetSide(Index: Integer): SmallInt; begin Result := FSides[Index] end;
procedure TShape.SetSide(Index: Integer; Value: SmallInt); begin FSides[Index] := Value end;
function TShape.GetArea: Double; begin Result := Width * Height end;
function TTriangle.GetArea: Double; begin Result := inherited GetArea / 2 end;

var Shape: TShape; List: PPropList; I: Integer;
begin
  WriteLn(GetEnumName(TypeInfo(TColour), 2), GetEnumValue(TypeInfo(TColour), 'GREEN'));
  WriteLn(GetTypeKind(Int64), GetTypeKind(TColours), GetTypeKind(string), GetTypeKind(TShape));
  with GetTypeData(TypeInfo(SmallInt))^ do WriteLn(OrdType, MinValue, MaxValue);
  Shape := TTriangle.Create;
  SetStrProp(Shape, 'name', 'wedge');
  SetStrProp(Shape, 'Tag', 'tiny');
  SetOrdProp(Shape, 'Width', -3);
  SetOrdProp(Shape, 'Height', 5);
  SetEnumProp(Shape, 'Colour', 'blue');
  SetSetProp(Shape, 'Mix', '[Red, Blue]');
  for I := 0 to GetPropList(Shape, List) - 1 do
    with List^[I]^ do
    begin
      Write(Name, ': ', PropType^.Name, ' = ');
      case PropType^.Kind of
        tkInteger: WriteLn(GetOrdProp(Shape, List^[I]), ' ', Default);
        tkFloat: WriteLn(GetFloatProp(Shape, Name):0:1);
        tkEnumeration: WriteLn(GetEnumProp(Shape, Name));
        tkSet: WriteLn(GetSetProp(Shape, Name, True));
      else
        WriteLn(GetStrProp(Shape, Name));
      end;
    end;
  FreeMem(List);
  try GetOrdProp(Shape, 'Depth') except on E: Exception do WriteLn(E.Message) end;
  WriteLn(Shape.ClassInfo = TypeInfo(TTriangle), GetTypeData(Shape.ClassInfo)^.ParentInfo^.Name);
  Shape.Free;
end.
