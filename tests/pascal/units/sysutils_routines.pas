{$mode objfpc}{$H+}
uses SysUtils, SysConst;

function Vendor: string;
begin
  Result := 'acme';
end;

function Name: string;
begin
  Result := 'tool';
end;

procedure Decimal(Value: Extended; Precision, Decimals: Integer);
var
  Parts: TFloatRec;
begin
  FloatToDecimal(Parts, Value, Precision, Decimals);
  Write(Parts.Negative, ' ', Parts.Exponent, ' ', PChar(Parts.Digits), '|');
end;

var
  Buffer: array[0..63] of Char;
  Comma: TFormatSettings;
  S, Word1: string;
  N, Step: Integer;
  X: Extended;
  D: Double;
  Narrow: Single;
  Digits: TFloatRec;
  C: Char;
  Money: Currency;
  When: TDateTime;
  Found: TSearchRec;
  Target: RawByteString;
  Lock: TMultiReadExclusiveWriteSynchronizer;
  Block: Pointer;
  Flag: Boolean;
  Unsigned: Cardinal;
  Huge: QWord;
  Kept: PString;
  Moment: TSystemTime;
begin
  Comma := DefaultFormatSettings;
  Comma.DecimalSeparator := ',';
  Comma.ThousandSeparator := '.';
  WriteLn(StrToUInt('7'), StrToUInt64('8'), StrToUIntDef('-1', 9), StrToUInt64Def('x', 3), etWarning,
    BCDToInt($1234), ' ', Length(StrPas(PChar(StringOfChar('x', 300)))));
  WriteLn(AnsiStrComp('a', 'c'), AnsiStrIComp('a', 'C'), AnsiStrLComp('abc', 'abd', 2),
    AnsiStrLIComp('ABC', 'abz', 3), ' ', AnsiStrComp(nil, 'a'), AnsiStrComp('a', nil), ' ',
    AnsiCompareStr('a', 'abc'), AnsiCompareText('_', 'a'), CompareText('_', 'a'), CompareStr('a', 'abc'),
    AnsiStrPos('hello', 'll'), AnsiStrScan('hello', 'e'), AnsiStrRScan('hello', 'l'),
    AnsiLastChar('xyz'), AnsiStrLastChar('xyz'), AnsiCompareFileName('a', 'B'));
  WriteLn(AnsiStrUpper(StrPLCopy(Buffer, 'abcdef', 3)), UpperCase('a', loUserLocale),
    SameText('a', 'A', loInvariantLocale), ByteType('a', 1));
  WriteLn(AnsiUpperCase(#233) = #201, AnsiLowerCase(#201) = #233, AnsiSameText(#201, #233),
    IntToHex(ShortInt(-3)), TryStrToFloat('1e39', Narrow), TryStrToCurr('nan', Money), StrToBool('1 '),
    TryStrToTime('1.5', When), TryStrToTime('1:', When), TryStrToTime('1:2:3:4', When),
    FloatToStrF(2.5, ffExponent, 3, -1), ' ', FloatToStrF(2.5, ffFixed, 3, 18), Format(' %.18f', [2.5]));
  WriteLn(StrLFmt(Buffer, 4, '%d', [123456]), FormatBuf(Buffer, 64, PChar('%d!?')^, 3, [12]),
    FloatToText(Buffer, 1.5, ffFixed, 9, 2), FloatToTextFmt(Buffer, 1234.5, '#,##0'), Buffer);
  Decimal(123.456, 15, 2); Decimal(-0.00456, 2, 9); Decimal(0, 15, 2); Decimal(999.9, 3, 9);
  Decimal(0.004, 15, 2); Decimal(0.006, 15, 2); Decimal(1E20, 15, 2);
  D := 1;
  D := D / 3;
  FloatToDecimal(Digits, D, fvDouble, 17, 99);
  Narrow := 0.1;
  Write(PChar(Digits.Digits), ' ');
  FloatToDecimal(Digits, Narrow, fvSingle, 17, 99);
  WriteLn(PChar(Digits.Digits), GetEnvironmentString(0) = GetEnvironmentString(1));
  Money := -1234.5678;
  WriteLn(CurrToStrF(Money, ffNumber, 2, Comma), ' ', FormatCurr('#,##0.0', Money, Comma), ' ',
    StrToCurr('1,5', Comma):0:2, ' ', StrToCurrDef('1.5', 2, Comma):0:2, ' ', FloatToStr(Money), ' ',
    FloatToStr(Money, Comma), ' ', FloatToStrF(Money, ffFixed, 15, 1), ' ', FloatToStr(12, Comma),
    TryFloatToCurr(1E20, Money), TextToFloat('2,5', D, fvDouble, Comma), D:4:1,
    TextToFloat('2.5', Money, fvCurrency), Money:4:1, TextToFloat('2,5', X, Comma),
    StrToBool('0,5', Comma));
  PInt64(@Money)^ := 1234567890123456789;
  WriteLn(FloatToStrF(Money, ffNumber, 18, 4));
  WriteLn(SScanf('12 abc 1.5 z', '%d %s %f %c', [@N, @Word1, @X, @C]), N:3, Word1:4, X:4:1, C:2,
    SScanf('x=-7,y', 'x=%d,%s', [@N, @Word1]):2, N:3, Word1:2, SScanf('q', '%d', [@N]):2,
    SScanf('1:2', '%d:%d', [@N, @Step]):2, SScanf('1', '%d %d', [@N, @Step]):2);
  When := 2 + EncodeTime(3, 4, 5, 0);
  WriteLn(FormatDateTime('[h]:nn [hh] [n] [s] [m]', When, [fdoInterval]), ' ',
    FormatDateTime('[h]', When), ' ', FormatDateTime('[hh]:[nn]:[ss] h', 0.001, Comma, [fdoInterval]));
  WriteLn(TimeToStr(StrToTime('1.2.3', '.')), TryStrToDate('2020/3/4', When, 'y/m/d', '/'),
    DateToStr(When), TryStrToDate('4.3.2020', When, '.'), TryStrToTime('1-2', When, '-'),
    StrToDateDef('x', 3, '.'):4:1, StrToTimeDef('12.0', 3, '.'):4:1, StrToDateTimeDef('', 4, Comma):4:1,
    FloatToDateTime(5):4:1, UnixEpoch:8:1, JulianEpoch:11:1);
  OnGetVendorName := @Vendor;
  OnGetApplicationName := @Name;
  WriteLn(GetAppConfigDir(True), ' ', GetAppConfigFile(True), ' ', GetAppConfigFile(True, True), ' ',
    ExtractRelativePath(GetAppConfigDir(False), GetAppConfigFile(False)), ' ', VendorName);
  N := FileCreate('data');
  FileWrite(N, PChar('text')^, 4);
  Write(FileSetDate(N, 86400), ' ');
  FileClose(N);
  FileSetDate('data', DateTimeToFileDate(40000));
  FindFirst('da*', faAnyFile, Found);
  WriteLn(GetFileAsString('data'), Length(GetFileContents('data')), Found.TimeStamp:8:1,
    FileGetSymLinkTarget('data', Target), FileSearch('data', '/', False), '|',
    FileSearch('data', '/', [sfoImplicitCurrentDir]), FileAge('data', When, False));
  FindClose(Found);
  N := FileOpen('data', fmOpenRead or fmShareDenyWrite);
  WriteLn(FileOpen('data', fmOpenRead or fmShareDenyNone) > 0, FileOpen('data', fmOpenRead),
    FileOpen('.', fmOpenRead), ExtractFileDrive('//a/b/c'), ExtractFileDrive('//a'));
  ShowException(Exception.Create('x'), nil);
  Lock := TMultiReadExclusiveWriteSynchronizer.Create;
  Lock.BeginRead;
  Write(Lock.BeginWrite, Lock.BeginWrite);
  Lock.EndWrite; Lock.EndWrite; Lock.EndRead;
  Block := GetMem(4);
  FreeMemAndNil(Block);
  WriteLn(Block = nil, Supports(TInterfacedObject, IUnknown), Supports(TObject, IUnknown));
  for Step := 1 to 8 do
    try
      case Step of
        1: RaiseLastOSError(2);
        2: CheckOSError(111);
        3: FloatToDateTime(1E10);
        4: FloatToCurr(1E20);
        5: GetFileAsString('missing');
        6: StrToUInt('x');
        7: raise EConvertError.CreateFmt(SInvalidInteger, ['x']);
        8: RaiseLastOSError(0);
      end;
    except
      on E: Exception do WriteLn(E.ToString);
    end;
  WriteLn(UIntToStr(QWord(7)), StrToInt64('8'), StrToDWord('9'), StrToQWord('1'), StrToDWordDef('x', 2),
    TryStrToUInt('3', Unsigned), TryStrToUInt64('x', Huge), AnsiSameStr('a', 'A'), AnsiPos('b', 'ab'),
    string.IsNullOrEmpty(''), S.ToUpperInvariant,
    CodePageToCodePageName(1252), CodePageNameToCodePage('UTF-8'), TEncoding.Unicode.Clone.CodePage);
  Kept := NewStr('first');
  AssignStr(Kept, 'second');
  AppendStr(Kept^, '!');
  WriteLn(Kept^, AnsiStrLower(StrFmt(StrAlloc(9), 'A%d', [1])), StrBufSize(WideStrAlloc(3)),
    StrECopy(PChar(Buffer), 'ab') - PChar(Buffer), StrMove(Buffer, 'X', 1), StrLIComp('ab', 'AC', 1));
  DisposeStr(Kept);
  When := ComposeDateTime(-2, 0.25);
  ReplaceDate(When, 45000); ReplaceTime(When, 0.75);
  DateTimeToSystemTime(When, Moment);
  with Moment do IncAMonth(Year, Month, Day, -13);
  DateTimeToString(S, 'yyyy-mm-dd hh', SystemTimeToDateTime(Moment));
  WriteLn(S, TimeStampToDateTime(MSecsToTimeStamp(TimeStampToMSecs(DateTimeToTimeStamp(When)))):9:2,
    TryEncodeDate(2023, 2, 29, When), TryEncodeTime(24, 0, 0, 0, When), TryStrToDateTime('1-2-3 4:5', When));
  S := 'a\b';
  DoDirSeparators(S);
  WriteLn(S, IncludeTrailingBackslash('a'), ExcludeTrailingBackslash('b/'), IncludeLeadingPathDelimiter('c'),
    ExcludeLeadingPathDelimiter('/d'), SameFileName('a', 'A'), AnsiLowerCaseFileName('E'),
    AnsiUpperCaseFileName('f'), ExpandUNCFileName('/g/../h'), ExeSearch('sh', '/missing:/bin'),
    FindCmdLineSwitch('x'), GetFileHandle(Output), FileSetAttr('data', 0));
end.
