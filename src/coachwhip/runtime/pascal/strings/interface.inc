{ Zero-terminated strings, for both Strings and SysUtils. The macro TUnit is the type of a
  character, PUnit points to one, and TText is a counted string of them. }

function StrEnd(P: PUnit): PUnit;
function StrMove(Dest, Source: PUnit; Count: SizeInt): PUnit;
function StrECopy(Dest, Source: PUnit): PUnit;
function StrCopy(Dest, Source: PUnit): PUnit;
function StrLCopy(Dest, Source: PUnit; MaxLen: SizeInt): PUnit;
function StrPCopy(Dest: PUnit; const Source: TText): PUnit;
function StrPLCopy(Dest: PUnit; const Source: TText; MaxLen: SizeInt): PUnit;
function StrCat(Dest, Source: PUnit): PUnit;
function StrLCat(Dest, Source: PUnit; MaxLen: SizeInt): PUnit;
function StrLComp(S1, S2: PUnit; MaxLen: SizeInt): SizeInt;
function StrLIComp(S1, S2: PUnit; MaxLen: SizeInt): SizeInt;
function StrComp(S1, S2: PUnit): SizeInt;
function StrIComp(S1, S2: PUnit): SizeInt;
function StrScan(P: PUnit; C: TUnit): PUnit;
function StrRScan(P: PUnit; C: TUnit): PUnit;
function StrPos(Text, Pattern: PUnit): PUnit;
function StrUpper(P: PUnit): PUnit;
function StrLower(P: PUnit): PUnit;
function StrNew(P: PUnit): PUnit;
function StrBufSize(P: PUnit): SizeInt;
procedure StrDispose(P: PUnit);
