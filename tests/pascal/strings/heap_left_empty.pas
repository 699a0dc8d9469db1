{ Strings, arrays and objects are released on every way out of a routine. }
{$mode objfpc}{$H+}{$goto on}
uses SysUtils;

type
  TWords = array of string;
  TEntry = record Name: string; Aliases: TWords; Pair: array[0..1] of string end;
  TOld = object Name: string end;

  THolder = class
    Entry: TEntry;
    constructor Create(Fails: Boolean);
  end;
  THeir = class(THolder)
    Extra: TWords;
  end;

function Fresh: string;
begin
  Result := StringOfChar('x', 40);
end;

function MakeEntry: TEntry;
begin
  Result.Name := Fresh;
  SetLength(Result.Aliases, 2);
  Result.Aliases[1] := Fresh;
  Result.Pair[1] := Result.Name + Fresh;
end;

function Failing(S: string): string;
begin
  S := S + Fresh;
  Result := S + S;
  raise Exception.Create(S);
end;

constructor THolder.Create(Fails: Boolean);
begin
  Entry := MakeEntry;
  if Fails then Failing(Fresh);
end;

procedure Replace(out S: string; Words: array of string; Entry: TEntry);
begin
  Words[0] := Fresh;
  Entry.Name := Fresh;
  S := Words[0] + Entry.Name;
end;

procedure Locals;
var S: string; Entries: array[1..2] of TEntry; Grid: array of TWords; Old: TOld;
begin
  S := Fresh;
  Replace(S, [Fresh, Fresh], MakeEntry);
  Entries[1] := MakeEntry;
  Entries[2] := Entries[1];
  Entries[1] := Entries[1];
  SetLength(Grid, 3, 3);
  Grid[2, 2] := Fresh;
  Grid[0] := Copy(Grid[2]);
  SetLength(Grid, 1);
  Insert(Fresh, Grid[0], 0);
  Delete(Grid[0], 0, 1);
  Old.Name := Fresh;
end;

procedure Temporaries;
var I: Integer;
begin
  for I := 1 to 3 do
    if (Fresh + Fresh = MakeEntry.Name) or (Format('%s', [Fresh]) = '') then Halt(1);
  Fresh;
  MakeEntry;
  with MakeEntry do I := Length(Name);
end;

procedure EarlyWaysOut;
label Done;
var S: string;
begin
  for S in MakeEntry.Aliases do
    if S = '' then Continue else Break;
  case Fresh of
    'a': Halt(1);
  else
    goto Done;
  end;
Done:
  try
    if Fresh <> '' then Exit;
  finally
    S := Fresh;
  end;
end;

procedure Pointers;
var P: ^TEntry;
begin
  New(P);
  P^ := MakeEntry;
  Dispose(P);
  GetMem(P, SizeOf(TEntry));
  Initialize(P^);
  P^.Name := Fresh;
  Finalize(P^);
  FreeMem(P);
end;

procedure Objects;
var Heir: THeir;
begin
  Heir := THeir.Create(False);
  Heir.Extra := MakeEntry.Aliases;
  Heir.Free;
end;

procedure RaisesInExpression;
var Entry: TEntry;

  procedure Inner;
  var S: string;
  begin
    S := Fresh;
    Replace(Entry.Name, [Fresh, S + Failing(Fresh)], MakeEntry);
  end;

begin
  Entry := MakeEntry;
  Inner;
end;

procedure RaisesInConstructor;
begin
  THeir.Create(True);
end;

procedure RaisesInHandler;
begin
  try
    try Failing(Fresh) except raise end;
  except
    on E: Exception do Failing(E.Message);
  end;
end;

procedure LeavesHandler;
var I: Integer;
begin
  for I := 1 to 3 do
    try
      Failing(Fresh);
    except
      if I = 1 then Continue else Exit;
    end;
end;

procedure Faults;
var S: string; P: PInteger;
begin
  S := Fresh;
  P := nil;
  try
    S := S + IntToStr(1 div (Length(S) - 40));
  except
    S := Fresh + IntToStr(P^);
  end;
end;

procedure Check(const Name: ShortString; Action: TProcedure);
var Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  try
    Action;
  except
    Write('raised, ');
  end;
  WriteLn(Name, ' leaves ', GetFPCHeapStatus.CurrHeapUsed - Before);
end;

var Kept: Pointer;

procedure Leaks;
begin
  Kept := GetMem(100);
end;

var Before: PtrUInt;
begin
  Check('locals', @Locals);
  Check('temporaries', @Temporaries);
  Check('early ways out', @EarlyWaysOut);
  Check('pointers', @Pointers);
  Check('objects', @Objects);
  Check('an expression', @RaisesInExpression);
  Check('a constructor', @RaisesInConstructor);
  Check('a handler', @RaisesInHandler);
  Check('leaving a handler', @LeavesHandler);
  Check('a fault', @Faults);
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Leaks;
  WriteLn('a leak would show: ', GetFPCHeapStatus.CurrHeapUsed > Before);
  FreeMem(Kept);
end.
