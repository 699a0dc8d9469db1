{$mode objfpc}{$H+}{$M+}
uses TypInfo;
type
  TPercent = 0..100;
  TBase = class
  private
    FText: string; FReal: Single; FCount: TPercent; FMoney: Currency;
  published
    property Text: string read FText;
    property Always: string read FText nodefault;
    property Plain: Single read FReal;
    property Half: Single read FReal default 0.5;
    property Count: TPercent read FCount default 4;
    property Money: Currency read FMoney;
  end;
  TChild = class(TBase)
  published
    property Count nodefault;
  end;

const Names: array[1..6] of string = ('Text', 'Always', 'Plain', 'Half', 'Count', 'Money');
var Name: string;
begin
  for Name in Names do
    WriteLn(Name, ' ', GetPropInfo(TBase, Name)^.Default, ' ', GetPropInfo(TChild, Name)^.Default);
  WriteLn(GetTypeData(TypeInfo(TPercent))^.OrdType);
  WriteLn(TBase.UnitName, ' ', {$I %CURRENTROUTINE%});
end.
