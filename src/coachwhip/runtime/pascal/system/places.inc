{ Says where in the user's code an address is, from the program's own file: the line if it has
  DWARF's table of lines, and otherwise the routine. }

type
  TSection = record
    Name, Kind: Cardinal;
    Flags, Address, Offset, Size: SizeInt;
    Link, Information: Cardinal;
    Alignment, EntrySize: SizeInt;
  end;

  PImage = ^TImage;
  TImage = record
    Identity: array[1..24] of Byte;
    Entry, Segments, Sections: SizeInt;
    Rest: array[1..6] of Word;
    SectionCount, NamesIndex: Word;
  end;

  TSymbol = record
    Name, Details: Cardinal;
    Address, Size: SizeUInt;
  end;

function FindSection(Image: PImage; const Name: ShortString; out Start, Stop: PByte): Boolean;
var
  Sections: ^TSection;
  I: SizeInt;
begin
  Sections := Pointer(Image) + Image^.Sections;
  for I := 0 to Image^.SectionCount - 1 do
    if Name = PChar(Image) + Sections[Image^.NamesIndex].Offset + Sections[I].Name then
    begin
      Start := PByte(Image) + Sections[I].Offset;
      Stop := Start + Sections[I].Size;
      Exit(True);
    end;
  Result := False;
end;

function TakeNumber(var Next: PByte; IsSigned: Boolean): SizeInt; noinline;
var
  Bits: SizeInt;
begin
  Result := 0;
  Bits := 0;
  repeat
    Inc(Result, SizeInt(Next^ and $7F) shl Bits);
    Inc(Bits, 7);
    Inc(Next);
  until Next[-1] < $80;
  if IsSigned and (Next[-1] >= $40) then
    Dec(Result, SizeInt(1) shl Bits);
end;
{ Next is at a unit's list of folders, which that of its files follows. }
function FileName(Next: PByte; Number: SizeInt): PChar;
var
  I: SizeInt;
begin
  while Next^ <> 0 do
    Inc(Next, StrLen(PChar(Next)) + 1);
  Inc(Next);
  for Number := Number downto 1 do
  begin
    Result := PChar(Next);
    Inc(Next, StrLen(Result) + 1);
    for I := 1 to 3 do
      TakeNumber(Next, False);
  end;
end;
{ Run one unit's program (DWARF 4, section 6.2.5) until a row passes the address. }
function FindLine(Header, Stop: PByte; Wanted: SizeInt; out Place: ShortString): Boolean;
var
  Next: PByte;
  Opcode, FirstSpecial, Address, Line, Number, RowAddress, RowLine, RowNumber, Size: SizeInt;
begin
  Next := Header + 10 + PCardinal(Header + 6)^;
  FirstSpecial := Header[15];
  Address := 0;
  Line := 1;
  Number := 1;
  RowAddress := High(SizeInt);
  while Next < Stop do
  begin
    Opcode := Next^;
    Inc(Next);
    if Opcode >= FirstSpecial then
    begin
      Inc(Address, (Opcode - FirstSpecial) div Header[14] * Header[10]);
      Inc(Line, (Opcode - FirstSpecial) mod Header[14] + ShortInt(Header[13]));
    end
    else
      case Opcode of
        0:
          begin
            Size := TakeNumber(Next, False);
            if Next^ = 2 then
              Address := PSizeInt(Next + 1)^;
            Opcode := -Next^;
            Inc(Next, Size);
          end;
        2: Inc(Address, TakeNumber(Next, False) * Header[10]);
        3: Inc(Line, TakeNumber(Next, True));
        4: Number := TakeNumber(Next, False);
        8: Inc(Address, (255 - FirstSpecial) div Header[14] * Header[10]);
        9:
          begin
            Inc(Address, PWord(Next)^);
            Inc(Next, 2);
          end;
      else
        for Size := 1 to Header[15 + Opcode] do
          TakeNumber(Next, False);
      end;
    if (Opcode < FirstSpecial) and (Abs(Opcode) <> 1) then
      Continue;
    if (RowAddress <= Wanted) and (Wanted < Address) then
    begin
      Str(RowLine, Place);
      Place := StrPas(FileName(Header + 15 + FirstSpecial, RowNumber)) + ':' + Place;
      Exit(True);
    end;
    RowAddress := Address;
    RowLine := Line;
    RowNumber := Number;
    if Opcode = -1 then { the end of a sequence }
    begin
      RowAddress := High(SizeInt);
      Line := 1;
      Number := 1;
    end;
  end;
  Result := False;
end;

procedure LookUp(Image: PImage; Address: SizeInt; var Place: ShortString);
var
  Next, Stop, Names, Unused: PByte;
  Name: ShortString;
begin
  if FindSection(Image, '.debug_line', Next, Stop) then
    while Next < Stop do
    begin
      if (Next[4] = 4) and FindLine(Next, Next + 4 + PCardinal(Next)^, Address, Place) then
        Exit;
      Inc(Next, 4 + PCardinal(Next)^);
    end;
  if FindSection(Image, '.symtab', Next, Stop) and FindSection(Image, '.strtab', Names, Unused) then
    while Next < Stop do
    begin
      if SizeUInt(Address - TSymbol(Pointer(Next)^).Address) < TSymbol(Pointer(Next)^).Size then
      begin
        Name := PChar(Names + TSymbol(Pointer(Next)^).Name);
        if Name = 'PASCALMAIN' then
          Name := 'the main block'
        else if Pos('program.', Name) = 1 then
          Delete(Name, 1, Length('program.'));
        Place := StrPas(ArgV[0]) + ', in ' + Name + ' (-g gives the line)';
      end;
      Inc(Next, SizeOf(TSymbol));
    end;
end;
{ The kernel's auxiliary vector follows the environment. }
function LoadedEntry: SizeInt;
const
  EntryTag = 9;
var
  Next: PSizeInt;
begin
  Next := PSizeInt(EnvP);
  while Next^ <> 0 do
    Inc(Next);
  Inc(Next);
  while (Next^ <> 0) and (Next^ <> EntryTag) do
    Inc(Next, 2);
  Result := Next[1];
end;

function ErrorPlace: ShortString;
const
  OwnFile: PChar = '/proc/self/exe';
  Readable = 1;
  PrivateCopy = 2;
var
  Handle, Size: PtrInt;
  Image: PImage;
begin
  if LastPlace <> nil then
    Exit(LastPlace);
  Result := 'at $' + HexStr(LastAddress);
  if not IsProgram then
    Exit;
  Handle := SystemCall(SysOpenAt, AtCurrentFolder, PtrInt(OwnFile));
  Size := SystemCall(SysSeek, Handle, 0, FromEnd);
  Image := PImage(SystemCall(SysMmap, 0, Size, Readable, PrivateCopy, Handle));
  SystemCall(SysClose, Handle);
  if PtrInt(Image) < 0 then
    Exit;
  LookUp(Image, PtrInt(LastAddress) - LoadedEntry + Image^.Entry, Result);
  SystemCall(SysMunmap, PtrInt(Image), Size);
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
