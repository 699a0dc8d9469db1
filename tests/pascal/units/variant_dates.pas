{$mode objfpc}{$H+}
uses SysUtils, Variants;
var
  V: Variant;
  When: TDateTime;
begin
  V := DateTimeToStr(EncodeDate(2001, 2, 3) + 0.5);
  When := V;
  WriteLn(When:0:2, ' ', TDateTime(V):0:2, ' ', FormatDateTime('yyyy-mm-dd hh', V));
  V := 7;
  When := V;
  WriteLn(When:0:2);
  V := 'never';
  try
    When := V;
  except
    on EVariantError do WriteLn('no date');
  end;
end.
