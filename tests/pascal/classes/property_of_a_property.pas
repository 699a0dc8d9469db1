{ A property cannot be changed in part, except through a property of its own. }
{$mode objfpc}{$modeswitch advancedrecords}

type
  TSize = record
    FWidth: Integer;
    property Width: Integer read FWidth write FWidth;
  end;
  TBox = object
    FSize: TSize;
    property Size: TSize read FSize;
  end;

var
  Box: TBox;

begin
  Box.Size.Width := 7;
  WriteLn(Box.Size.Width);
  with Box.Size do
    FWidth := 8;
  WriteLn(Box.Size.Width);
end.
