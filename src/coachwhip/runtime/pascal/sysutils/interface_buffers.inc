{ Text in buffers, which ends with a zero. }

{$define TUnit := Char} {$define PUnit := PChar} {$define TText := AnsiString}
{$i ../strings/interface.inc}
{$define TUnit := WideChar} {$define PUnit := PWideChar} {$define TText := UnicodeString}
{$i ../strings/interface.inc}
function StrAlloc(Size: SizeInt): PChar;
function WideStrAlloc(Count: SizeInt): PWideChar;
function StrLen(P: PChar): SizeInt;
function StrLen(P: PWideChar): SizeInt;
function StrPas(P: PChar): string;
function StrPas(P: PWideChar): UnicodeString;
function AnsiStrComp(S1, S2: PChar): Integer;
function AnsiStrIComp(S1, S2: PChar): Integer;
function AnsiStrLComp(S1, S2: PChar; MaxLen: SizeInt): Integer;
function AnsiStrLIComp(S1, S2: PChar; MaxLen: SizeInt): Integer;
function AnsiStrLower(P: PChar): PChar;
function AnsiStrUpper(P: PChar): PChar;
function AnsiStrPos(Text, Pattern: PChar): PChar;
function AnsiStrScan(P: PChar; C: Char): PChar;
function AnsiStrRScan(P: PChar; C: Char): PChar;
function AnsiLastChar(const S: string): PChar;
function AnsiStrLastChar(P: PChar): PChar;
function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const): PChar;
function FormatBuf(var Buffer; Size: Cardinal; const Fmt; FmtSize: Cardinal;
  const Args: array of const): Cardinal;
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat;
  Precision, Digits: Integer; const Settings: TFormatSettings): Integer;
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat;
  Precision, Digits: Integer): Integer;
function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar): Integer;
function TextToFloat(Text: PChar; out Value; Kind: TFloatValue;
  const Settings: TFormatSettings): Boolean;
function TextToFloat(Text: PChar; out Value; Kind: TFloatValue): Boolean;
function TextToFloat(Text: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
function TextToFloat(Text: PChar; out Value: Extended): Boolean;
