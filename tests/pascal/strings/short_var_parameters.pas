{ Outside Borland's modes, a short string of any capacity may be passed as `var string`. }
procedure Greet(var S: string);
begin
  S := 'hi ' + S;
end;

var Name: string[10];
begin
  Name := 'you';
  Greet(Name);
  WriteLn(Name);
end.
