{ Zero-terminated strings, for both Strings and SysUtils. }

function StrEnd(P: PChar): PChar;
function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
function StrECopy(Dest, Source: PChar): PChar;
function StrCopy(Dest, Source: PChar): PChar;
function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
function StrPCopy(Dest: PChar; const Source: AnsiString): PChar;
function StrCat(Dest, Source: PChar): PChar;
function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
function StrLComp(S1, S2: PChar; MaxLen: SizeInt): SizeInt;
function StrLIComp(S1, S2: PChar; MaxLen: SizeInt): SizeInt;
function StrComp(S1, S2: PChar): SizeInt;
function StrIComp(S1, S2: PChar): SizeInt;
function StrScan(P: PChar; C: Char): PChar;
function StrRScan(P: PChar; C: Char): PChar;
function StrPos(Text, Pattern: PChar): PChar;
function StrUpper(P: PChar): PChar;
function StrLower(P: PChar): PChar;
function StrNew(P: PChar): PChar;
function StrAlloc(Size: SizeInt): PChar;
function StrBufSize(P: PChar): SizeInt;
procedure StrDispose(P: PChar);
