{ Finds the source line of an address. The compiler gives the program a copy of the line table of
  each of its units, which is in the form of DWARF 4 (section 6.2). }

var
  LineTables: Byte; external name '__start_whip_lines';
  AfterLineTables: Byte; external name '__stop_whip_lines';

function NextNumber(var At: PByte; IsSigned: Boolean): SizeInt;
var
  Shift: SizeInt;
begin
  Result := 0;
  Shift := 0;
  repeat
    Result := Result or SizeInt(At^ and $7F) shl Shift;
    Inc(Shift, 7);
    Inc(At);
  until At[-1] < $80;
  if IsSigned and (At[-1] >= $40) then
    Dec(Result, SizeInt(1) shl Shift);
end;

function FileOfTable(Table: PByte; Number: SizeInt): PChar;
const
  FirstFile = 29;
var
  Rest: PChar;
begin
  Rest := PChar(Table) + FirstFile;
  for Number := 2 to Number do
    Inc(Rest, StrLen(Rest) + 4);
  Result := Rest;
  repeat
    Inc(Rest);
    if Rest[-1] = '/' then
      Result := Rest;
  until Rest^ = #0;
end;

{ Such as "prog.pas:12", or empty. }
function LineInTable(Table: PByte; Wanted: PtrInt): ShortString;
const
  Extension = 0; AdvanceAddress = 2; AdvanceLine = 3; SetFile = 4; SetColumn = 5;
  FirstSpecial = 13; LineBase = -5; LineRange = 14;
  SetAddress = 2;
var
  At: PByte;
  Opcode: Byte;
  Address, Line, FileNumber, RowLine, RowFile: SizeInt;
begin
  At := Table + 10 + PLongInt(Table + 6)^;
  Address := 0;
  RowLine := 0;
  while At < Table + 4 + PLongInt(Table)^ do
  begin
    Opcode := At^;
    Inc(At);
    case Opcode of
      Extension:
        begin
          if At[1] = SetAddress then
            Address := PSizeInt(At + 2)^;
          Line := 1;
          FileNumber := 1;
          RowLine := 0;
          Inc(At, 1 + At^);
        end;
      AdvanceAddress: Inc(Address, NextNumber(At, False));
      AdvanceLine: Inc(Line, NextNumber(At, True));
      SetFile: FileNumber := NextNumber(At, False);
      SetColumn: NextNumber(At, False);
      FirstSpecial..255:
        begin
          Inc(Address, (Opcode - FirstSpecial) div LineRange);
          Inc(Line, LineBase + (Opcode - FirstSpecial) mod LineRange);
        end;
    end;
    if (Address > Wanted) and (RowLine > 0) then
    begin
      Str(RowLine, Result);
      Exit(StrPas(FileOfTable(Table, RowFile)) + ':' + Result);
    end;
    if (Opcode >= FirstSpecial) and (Address <= Wanted) then
    begin
      RowLine := Line;
      RowFile := FileNumber;
    end;
  end;
end;

function ErrorPlace: ShortString;
var
  Table: PByte;
begin
  if LastPlace <> nil then
    Exit(LastPlace);
  Table := @LineTables;
  while (Result = '') and (Table < PByte(@AfterLineTables)) do
  begin
    Result := LineInTable(Table, PtrInt(LastAddress));
    Inc(Table, 4 + PLongInt(Table)^);
  end;
  if Result = '' then
    Result := 'at $' + HexStr(LastAddress);
end;

function BackTraceStrFunc(Address: CodePointer): ShortString;
begin
  Result := '  $' + HexStr(Address);
end;

procedure DumpExceptionBackTrace(var F: Text);
begin
  if Raised <> nil then
    WriteLn(F, BackTraceStrFunc(Raised^.Addr));
end;
