{$H+}
var
  Text: string;
  Whole, Code: LongInt;
  Real: Double;
begin
  Text := StringOfChar(' ', 253) + '12';
  repeat
    Val(Text, Whole, Code);
    Write(Whole, ' ', Code, ' ');
    Val(Text, Real, Code);
    WriteLn(Real:0:1, ' ', Code);
    Text := ' ' + Text;
  until Length(Text) > 256;
end.
