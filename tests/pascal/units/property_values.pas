{$mode objfpc}{$H+}
uses SysUtils, TypInfo, Variants;
type
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  TLetter = (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9,
    c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, d0, d1, d2, d3, d4, d5);
  TLetters = set of TLetter;
{$M+}
  TThing = class
  private
    FCount: Cardinal; FSmall: Byte; FBig: Int64; FHuge: QWord; FFlag: Boolean; FInitial: Char;
    FColour: TColour; FColours: TColours; FRatio: Double; FName: string; FWide: UnicodeString;
    FAny: Variant; FNext: TThing; FOwner: IUnknown; FWideInitial: WideChar;
    function IsNamed: Boolean;
  published
    property Count: Cardinal read FCount write FCount stored False;
    property Small: Byte read FSmall write FSmall stored FFlag;
    property Big: Int64 read FBig write FBig;
    property Huge: QWord read FHuge write FHuge;
    property Flag: Boolean read FFlag write FFlag stored True;
    property Initial: Char read FInitial write FInitial;
    property WideInitial: WideChar read FWideInitial write FWideInitial;
    property Colour: TColour read FColour write FColour;
    property Colours: TColours read FColours write FColours;
    property Ratio: Double read FRatio write FRatio;
    property Name: string read FName write FName stored IsNamed;
    property Wide: UnicodeString read FWide write FWide;
    property Any: Variant read FAny write FAny;
    property Next: TThing read FNext write FNext;
    property Owner: IUnknown read FOwner write FOwner;
  end;

function TThing.IsNamed: Boolean;
begin
  Result := FName <> '';
end;

var
  Thing: TThing;

procedure Put(const Name: string; const Value: Variant);
begin
  try
    SetPropValue(Thing, Name, Value);
    WriteLn(Name, ' ', PropType(TThing, Name), ' ', IsStoredProp(Thing, Name), ' ',
      GetPropValue(Thing, Name), ' ', VarType(GetPropValue(Thing, Name)), ' ',
      GetPropValue(Thing, Name, False), ' ', VarType(GetPropValue(Thing, Name, False)));
  except
    on E: Exception do WriteLn(Name, ' ', E.ToString);
  end;
end;

var
  Letters: TLetters;
begin
  Thing := TThing.Create;
  Put('Count', 4000000000); Put('Small', '12'); Put('Small', 300); Put('Big', -5000000000);
  Put('Huge', 7); Put('Flag', True); Put('Small', 1); Put('Flag', 'false'); Put('Flag', 1);
  Put('Initial', 65); Put('WideInitial', 66);
  Put('Colour', 'Blue'); Put('Colour', 1); Put('Colour', 7); Put('Colour', 'Pink');
  Put('Colours', '[Red,Blue]'); Put('Colours', 2); Put('Ratio', 1.5); Put('Name', ''); Put('Name', 12);
  Put('Wide', 'w'); Put('Any', 2.5); Put('Missing', 1);
  SetStrProp(Thing, 'Wide', 'narrow');
  SetUnicodeStrProp(Thing, 'Name', GetWideStrProp(Thing, 'Wide') + '!');
  SetVariantProp(Thing, 'Any', GetStrProp(Thing, 'Wide'));
  WriteLn(Thing.Name, GetVariantProp(Thing, 'Any'), GetRawByteStrProp(Thing, 'Name'));
  Thing.Next := Thing;
  SetInterfaceProp(Thing, 'Owner', TInterfacedObject.Create);
  WriteLn(GetObjectPropClass(Thing, 'Next').ClassName, GetObjectProp(Thing, 'Next', Exception) = nil,
    GetObjectProp(Thing, 'Next', TThing) = Thing, GetInterfaceProp(Thing, 'Owner') = Thing.Owner,
    GetPropInfo(Thing, 'Name', [tkInteger]) = nil,
    FindPropInfo(TThing, 'name')^.Name, IsReadableProp(Thing, 'Big'), IsWriteableProp(TThing, 'Big'),
    PropIsType(TThing, 'Name', tkString), BooleanIdents[True]);
  StringToSet(PTypeInfo(TypeInfo(TLetters)), '[a1,d5]', @Letters);
  Include(Letters, d2);
  WriteLn(SetToString(PTypeInfo(TypeInfo(TLetters)), @Letters, True),
    SetToString(GetPropInfo(Thing, 'Colours'), 6), StringToSet(GetPropInfo(Thing, 'Colours'), 'Blue'));
  SetInt64Prop(Thing, 'Big', 1 shl 40); SetFloatProp(Thing, 'Ratio', 0.25); SetObjectProp(Thing, 'Next', nil);
  SetRawByteStrProp(Thing, 'Name', 'raw'); SetWideStrProp(Thing, 'Wide', GetUnicodeStrProp(Thing, 'Name'));
  WriteLn(GetInt64Prop(Thing, 'Big'), Thing.Ratio:5:2, Thing.Next = nil, Thing.Wide,
    IsPublishedProp(Thing, 'none'), GetEnumNameCount(TypeInfo(TColour)));
  Thing.Free;
end.
