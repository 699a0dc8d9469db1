{$mode objfpc}{$H+}
uses Classes, SysUtils;
type
  { Overrides the older, narrow methods. }
  TNarrow = class(TStream)
    function Seek(Offset: LongInt; Origin: Word): LongInt; override;
    procedure SetSize(NewSize: LongInt); override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
  end;

  TForwardOnly = class(TOwnerStream)
    Done: Int64;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function GetPosition: Int64; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
  end;

  TView = class(TCustomMemoryStream)
    constructor Create(Text: PChar);
  end;

  TRoomy = class(TMemoryStream)
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
    property Capacity;
  end;

function TNarrow.Seek(Offset: LongInt; Origin: Word): LongInt; begin System.Write('seek', Offset, Origin, ' '); Result := 5 end;
procedure TNarrow.SetSize(NewSize: LongInt); begin System.Write('size', NewSize, ' ') end;
function TNarrow.Write(const Buffer; Count: LongInt): LongInt; begin System.Write(Char(Buffer)); Result := Ord(Char(Buffer) <> '.') end;
function TForwardOnly.Read(var Buffer; Count: LongInt): LongInt; begin Result := Source.Read(Buffer, Count); Inc(Done, Result) end;
function TForwardOnly.GetPosition: Int64; begin Result := Done end;
function TForwardOnly.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; begin FakeSeekForward(Offset, Origin, Done); Result := Done end;
constructor TView.Create(Text: PChar); begin SetPointer(Text, StrLen(Text)) end;
function TRoomy.Realloc(var NewCapacity: PtrInt): Pointer; begin Result := inherited; System.Write(NewCapacity, ' ') end;

var
  S: TStream;
  Text: TStringStream;
  Step, I: Integer;
  Bytes: TBytes;
  Hex: string;
begin
  for Step := 1 to 27 do
  begin
    Write(Step, ': ');
    S := nil;
    Text := TStringStream.Create('abcdef');
    try
      case Step of
        1: begin S := TStream.Create; S.ReadByte end;
        2: begin S := TStream.Create; S.WriteByte(1) end;
        3: begin S := TStream.Create; S.Size := 1; S.Position := 1 end;
        4: begin S := TStream.Create; S.Seek(LongInt(1), Word(soFromEnd)) end;
        5: begin S := TNarrow.Create; S.Position := 3; S.Size := 4; Write(S.Size); S.WriteBuffer(PChar('xy.z')^, 4) end;
        6, 7, 8:
          begin
            S := TForwardOnly.Create(TView.Create('0123456789'));
            TForwardOnly(S).SourceOwner := True;
            S.Position := 2;
            S.Seek(3, soCurrent);
            Write(Chr(S.ReadByte), S.Position);
            case Step of 6: S.Position := 1; 7: S.Position := 20; 8: Write(S.Size) end;
          end;
        9: begin S := TView.Create('view'); TView(S).SaveToStream(Text); Write(Text.DataString, S.Size); S.WriteByte(0) end;
        10: begin S := TRoomy.Create; for I := 1 to 20000 do S.WriteWord(I); S.Size := 10; Write(S.Position, ' '); TRoomy(S).Capacity := 5000; TRoomy(S).Clear end;
        11: begin S := TMemoryStream.Create; S.WriteQWord(1); S.WriteDWord(2); S.WriteWord(3); S.WriteAnsiString('four'); S.Position := 0;
              Write(S.ReadQWord, S.ReadDWord, S.ReadWord, S.ReadAnsiString, S.Size, S.Read(I, 1)); S.Position := 30; S.WriteByte(1); Write(' ', S.Size) end;
        12: begin S := TMemoryStream.Create; Text.Position := 2; TMemoryStream(S).LoadFromStream(Text); Write(S.Size, S.Position, Text.Position); S.Position := 3; TMemoryStream(S).LoadFromStream(Text); Write(S.Position) end;
        13: begin Bytes := BytesOf('xyz'); S := TBytesStream.Create(Bytes); S.WriteByte(65); Write(Length(TBytesStream(S).Bytes), ' ', Bytes[0], ' '); S.Seek(0, soEnd); S.WriteByte(1); Write(Length(TBytesStream(S).Bytes), ' ', S.Size) end;
        14: begin Write(Text.ReadString(2), Text.ReadAnsiString(1), Text.ReadString(9), Text.ReadString(1)); Text.WriteAnsiString('gh'); Text.Position := 1; Text.WriteString('-'); Write(Text.DataString) end;
        15: begin Text.Size := 2; Write(Text.DataString); Text.Clear; Text.WriteString('wide'); Write(Text.UnicodeDataString, Text.OwnsEncoding, Text.Encoding = TEncoding.Default) end;
        16: begin S := TStringStream.Create(UnicodeString('wide'), TEncoding.UTF8, False); Write(S.Size, Length(TStringStream(S).UnicodeDataString)) end;
        17: begin S := TStringStream.Create('plain', TEncoding.UTF8); Write(TStringStream(S).DataString, TStringStream(S).OwnsEncoding); S.Free; S := TStringStream.Create; Write(S.Size); S.Free; S := TStringStream.Create(BytesOf('by')); Write(S.Size) end;
        18: begin S := TRawByteStringStream.Create('raw'); with TRawByteStringStream(S) do begin Hex := ReadString(2); WriteString('ce'); Hex := Hex + DataString end; Write(Hex) end;
        19: begin S := TFileStream.Create('bytes.bin', fmCreate, &600); Write(S.CopyFrom(Text, 0)); S.Position := 1; S.Size := 4; Write(S.Position, S.Size); FreeAndNil(S); Text.LoadFromFile('bytes.bin'); Write(Text.DataString) end;
        20: begin Text.SaveToFile('bytes.bin'); S := TFileStream.Create('bytes.bin', fmOpenRead or fmShareDenyNone); Write(S.Seek(-2, soEnd), S.Write(I, 1)); S.WriteByte(0) end;
        21: S := TFileStream.Create('no/such', fmCreate);
        22: begin S := TMemoryStream.Create; Text.Position := 4; S.CopyFrom(Text, 3) end;
        23: begin S := TMemoryStream.Create; Write(S.CopyFrom(Text, -1), S.Seek(-3, soCurrent), S.Read(I, 1), S.Write(I, 1)) end;
        24: begin Flush(Output); S := THandleStream.Create(StdOutputHandle); S.CopyFrom(Text, 2) end;
        25: begin SetLength(Hex, 6); BinToHex(PChar('J'#255#1), PChar(Hex), 3); Write(Hex); Write(HexToBin('6a6Bz1', Text.Memory, 3), Text.DataString) end;
        26: begin S := TStringStream.Create('page', CP_UTF8); Write(S.Size); S.Free; S := TStringStream.CreateRaw('raw'); Write(TStringStream(S).DataString, S.Position) end;
        27: begin Text.Position := 9; Write(Text.ReadString(2), Text.Size); Text.Size := 3; Write(Text.Position) end;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message, E is EFilerError);
    end;
    S.Free;
    Text.Free;
    WriteLn;
  end;
end.
