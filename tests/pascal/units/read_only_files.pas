{ oracle: -O0 }
{ fpc leaves the file as it is. }
uses
  Dos;

var
  F: file;

procedure Change(Attr: Word);
begin
  SetFAttr(F, Attr);
  Write(DosError, ' ');
  GetFAttr(F, Attr);
  WriteLn(Attr);
end;

begin
  Assign(F, 'guarded');
  Change(ReadOnly);
  Rewrite(F);
  Close(F);
  Change(ReadOnly or Archive);
  Change(Directory);
  Change(0);
end.
