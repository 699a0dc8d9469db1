{ The counting of references, for any type that the compiler describes. }

type
  { Lies before a long string's characters and a dynamic array's elements. }
  PHeader = ^THeader;
  THeader = record
    References: SizeInt; { negative for a constant }
    Count: SizeInt;
  end;

  { An instance is unfinished while its constructor runs. A custom record has operators. }
  TKind = (kPlain, kString, kDynamicArray, kArray, kRecord, kUnfinished, kInterface, kCustom,
    kUnfinishedObject);

  PDescription = ^TDescription;
  TDescription = record
    Kind: TKind;
    HasOperators: Boolean; { it is custom, or holds what is }
    Size, Count: SizeInt;
    { A record's managed fields, or an array's element. A distance is from this description. }
    Parts: array[0..High(LongInt)] of record
      Offset, Distance: SizeInt;
    end;
  end;

  { These follow a custom record's one part, which describes its fields. Any may be nil. }
  POperators = ^TOperators;
  TOperators = record
    Initialize, Finalize, AddRef: procedure(Place: Pointer);
    Copy: procedure(Source, Target: Pointer);
  end;

procedure DestroyUnfinished(Instance: TObject); forward;
procedure AbandonObject(Guard: Pointer); forward;
procedure _FinalizeMany(Place: PByte; Description: PDescription; Count: SizeInt); forward;

function HeaderOf(Contents: Pointer): PHeader; inline;
begin
  Result := PHeader(Contents) - 1;
end;

function CountOf(Contents: Pointer): SizeInt; inline;
begin
  Result := 0;
  if Contents <> nil then
    Result := HeaderOf(Contents)^.Count;
end;

function PartOf(Description: PDescription; Index: SizeInt): PDescription; inline;
begin
  Result := Pointer(Description) + Description^.Parts[Index].Distance;
end;

function OperatorsOf(Description: PDescription): POperators; inline;
begin
  Result := @Description^.Parts[1];
end;

procedure Retain(Contents: Pointer); inline;
begin
  if (Contents <> nil) and (HeaderOf(Contents)^.References > 0) then
    if _HasThreads then
      InterlockedIncrement64(HeaderOf(Contents)^.References)
    else
      Inc(HeaderOf(Contents)^.References);
end;

{ Give up a reference, and say whether it was the last. }
function WasLast(Contents: Pointer): Boolean; inline;
var
  References: SizeInt;
begin
  if Contents = nil then
    Exit(False);
  References := HeaderOf(Contents)^.References;
  if _HasThreads and (References > 0) then
    References := InterlockedExchangeAdd64(HeaderOf(Contents)^.References, -1)
  else if References > 1 then
    HeaderOf(Contents)^.References := References - 1;
  Result := References = 1;
end;

procedure ReplaceString(var Target: Pointer; Fresh: Pointer); inline;
var
  Old: Pointer;
begin
  Old := Target;
  Target := Fresh;
  if WasLast(Old) then
    Release(HeaderOf(Old));
end;

procedure ReplaceArray(var Target: Pointer; Fresh: Pointer; Description: PDescription);
var
  Old: Pointer;
begin
  Old := Target;
  Target := Fresh;
  if WasLast(Old) then
  begin
    _FinalizeMany(Old, PartOf(Description, 0), HeaderOf(Old)^.Count);
    Release(HeaderOf(Old));
  end;
end;

procedure _ClearString(var Target: Pointer);
begin
  ReplaceString(Target, nil);
end;

procedure _AssignString(var Target: Pointer; Source: Pointer);
begin
  Retain(Source);
  ReplaceString(Target, Source);
end;

procedure _TakeString(var Target, Source: Pointer);
var
  Taken: Pointer;
begin
  Taken := Source;
  Source := nil;
  ReplaceString(Target, Taken);
end;

procedure _AssignArray(var Target: Pointer; Source: Pointer; Description: PDescription);
begin
  Retain(Source);
  ReplaceArray(Target, Source, Description);
end;

procedure _TakeArray(var Target, Source: Pointer; Description: PDescription);
var
  Taken: Pointer;
begin
  Taken := Source;
  Source := nil;
  ReplaceArray(Target, Taken, Description);
end;

procedure ReplaceInterface(var Target: Pointer; Fresh: Pointer);
var
  Old: Pointer;
begin
  Old := Target;
  Target := Fresh;
  if Old <> nil then
    IUnknown(Old)._Release;
end;

procedure _AssignInterface(var Target: Pointer; Source: Pointer);
begin
  if Source <> nil then
    IUnknown(Source)._AddRef;
  ReplaceInterface(Target, Source);
end;

procedure _TakeInterface(var Target, Source: Pointer);
var
  Taken: Pointer;
begin
  Taken := Source;
  Source := nil;
  ReplaceInterface(Target, Taken);
end;

{ Give up what a variable refers to, and leave it empty. }
procedure _Finalize(Place: PByte; Description: PDescription);
var
  I: SizeInt;
  Instance: TObject;
  Field: PPointer;
  Part: PDescription;
begin
  case Description^.Kind of
    kString: _ClearString(PPointer(Place)^);
    kDynamicArray: ReplaceArray(PPointer(Place)^, nil, Description);
    kArray: _FinalizeMany(Place, PartOf(Description, 0), Description^.Count);
    kRecord:
      for I := 0 to Description^.Count - 1 do
      begin
        Field := Pointer(Place + Description^.Parts[I].Offset);
        Part := PartOf(Description, I);
        if Part^.Kind = kString then
          ReplaceString(Field^, nil)
        else if not (Part^.Kind in [kDynamicArray, kInterface]) or (Field^ <> nil) then
          _Finalize(PByte(Field), Part);
      end;
    kInterface: ReplaceInterface(PPointer(Place)^, nil);
    kCustom:
      begin
        if OperatorsOf(Description)^.Finalize <> nil then
          OperatorsOf(Description)^.Finalize(Place);
        _Finalize(Place, PartOf(Description, 0));
      end;
    kUnfinishedObject:
      if PPointer(Place)^ <> nil then
        AbandonObject(Place);
    kUnfinished:
      begin
        Instance := TObject(PPointer(Place)^);
        PPointer(Place)^ := nil;
        if Instance <> nil then
          DestroyUnfinished(Instance);
      end;
  end;
end;

procedure _FinalizeMany(Place: PByte; Description: PDescription; Count: SizeInt);
var
  I: SizeInt;
begin
  if Description^.Kind <> kPlain then
    for I := 0 to Count - 1 do
      _Finalize(Place + I * Description^.Size, Description);
end;

procedure _InitializeMany(Place: PByte; Description: PDescription; Count: SizeInt);
var
  I, Part: SizeInt;
begin
  if Description^.Kind <> kPlain then
    for I := 1 to Count do
    begin
      case Description^.Kind of
        kArray: _InitializeMany(Place, PartOf(Description, 0), Description^.Count);
        kRecord:
          for Part := 0 to Description^.Count - 1 do
            _InitializeMany(Place + Description^.Parts[Part].Offset, PartOf(Description, Part), 1);
        kCustom:
          begin
            _InitializeMany(Place, PartOf(Description, 0), 1);
            if OperatorsOf(Description)^.Initialize <> nil then
              OperatorsOf(Description)^.Initialize(Place);
          end;
      else
        PPointer(Place)^ := nil;
      end;
      Inc(Place, Description^.Size);
    end;
end;

{ For an out parameter. }
function _Emptied(Place: Pointer; Description: PDescription): Pointer;
begin
  _Finalize(Place, Description);
  if Description^.HasOperators then
    _InitializeMany(Place, Description, 1);
  Result := Place;
end;

function _EmptiedMany(Place: Pointer; Element: PDescription; Last: SizeInt): Pointer;
begin
  _FinalizeMany(Place, Element, Last + 1);
  _InitializeMany(Place, Element, Last + 1);
  Result := Place;
end;

procedure _RetainMany(Place: PByte; Description: PDescription; Count: SizeInt);
var
  I, Part: SizeInt;
begin
  if Description^.Kind <> kPlain then
    for I := 1 to Count do
    begin
      case Description^.Kind of
        kArray: _RetainMany(Place, PartOf(Description, 0), Description^.Count);
        kRecord:
          for Part := 0 to Description^.Count - 1 do
            if PartOf(Description, Part)^.Kind = kString then
              Retain(PPointer(Place + Description^.Parts[Part].Offset)^)
            else
              _RetainMany(Place + Description^.Parts[Part].Offset, PartOf(Description, Part), 1);
        kInterface:
          if PPointer(Place)^ <> nil then
            IUnknown(PPointer(Place)^)._AddRef;
        kCustom:
          begin
            _RetainMany(Place, PartOf(Description, 0), 1);
            if OperatorsOf(Description)^.AddRef <> nil then
              OperatorsOf(Description)^.AddRef(Place);
          end;
      else
        Retain(PPointer(Place)^);
      end;
      Inc(Place, Description^.Size);
    end;
end;

{ The old value is released last, since the new one may lie inside what it refers to. }
procedure _Copy(Target, Source: PByte; Description: PDescription);
var
  Room: array[1..32] of Pointer;
  Old: Pointer;
begin
  Old := @Room;
  if Description^.Size > SizeOf(Room) then
    Old := GetMem(Description^.Size);
  _RetainMany(Source, Description, 1);
  Move(Target^, Old^, Description^.Size);
  Move(Source^, Target^, Description^.Size);
  _Finalize(Old, Description);
  if Old <> @Room then
    _Dispose(Old);
end;

{ Source is a function's result, which is left empty. }
procedure _Take(Target, Source: PByte; Description: PDescription);
var
  Done: SizeInt;
  Held: QWord;
begin
  Done := 0;
  while Done + SizeOf(Held) <= Description^.Size do
  begin
    Held := PQWord(Target + Done)^;
    PQWord(Target + Done)^ := PQWord(Source + Done)^;
    PQWord(Source + Done)^ := Held;
    Inc(Done, SizeOf(Held));
  end;
  for Done := Done to Description^.Size - 1 do
  begin
    Held := Target[Done];
    Target[Done] := Source[Done];
    Source[Done] := Held;
  end;
  _Finalize(Source, Description);
end;

{ Where there are operators, an assignment calls Copy and no other. }
procedure _CopyByParts(Target, Source: PByte; Description: PDescription);
var
  I, Done, Start: SizeInt;
begin
  if not Description^.HasOperators then
    _Copy(Target, Source, Description)
  else if Description^.Kind = kArray then
    for I := 0 to Description^.Count - 1 do
    begin
      Start := I * PartOf(Description, 0)^.Size;
      _CopyByParts(Target + Start, Source + Start, PartOf(Description, 0));
    end
  else if (Description^.Kind = kCustom) and (OperatorsOf(Description)^.Copy <> nil) then
    OperatorsOf(Description)^.Copy(Source, Target)
  else
  begin
    Done := 0;
    for I := 0 to Description^.Count - 1 do
    begin
      Start := Description^.Parts[I].Offset;
      Move(Source[Done], Target[Done], Start - Done);
      _CopyByParts(Target + Start, Source + Start, PartOf(Description, I));
      Done := Start + PartOf(Description, I)^.Size;
    end;
    Move(Source[Done], Target[Done], Description^.Size - Done);
  end;
end;
