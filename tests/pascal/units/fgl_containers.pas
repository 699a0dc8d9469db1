{$mode objfpc}{$H+}
uses SysUtils, FGL;
type
  TWords = specialize TFPGList<string>;
  TAges = specialize TFPGMap<string, Integer>;
  TNoisy = class destructor Destroy; override; end;
  TOwner = specialize TFPGObjectList<TNoisy>;

destructor TNoisy.Destroy;
begin
  Write('freed ');
end;

function ByLength(const A, B: string): Integer;
begin
  Result := Length(A) - Length(B);
end;

var
  Words: TWords;
  Ages: TAges;
  Owner: TOwner;
  S: string;
  N: Integer;
begin
  Words := TWords.Create;
  for N := 1 to 20 do Words.Add(IntToStr(N * N * N mod 157));
  Words.Insert(0, 'x');
  Words.Delete(3);
  Words.Move(0, 5);
  Words.Sort(@ByLength);
  for S in Words do Write(S, ' ');
  WriteLn(Words.IndexOf('64'), Words.Extract('x'), Words.Count, Words.First, Words.Last);
  try Words.Delete(99) except on E: EListError do WriteLn(E.Message) end;
  Words.Free;
  Ages := TAges.Create;
  Ages['b'] := 2;
  Ages.Add('c', 3);
  Ages.Add('a', 1);
  Write(Ages.IndexOf('a'));
  Ages.Sorted := True;
  Ages['b'] := Ages['b'] + 10;
  Ages.Add('c', 4);
  Ages.Add('bb', 5);
  Ages.Remove('a');
  for N := 0 to Ages.Count - 1 do Write(Ages.Keys[N], Ages.Data[N]);
  WriteLn(Ages.TryGetData('bb', N), N, Ages.Find('bc', N), N);
  Ages.Free;
  Owner := TOwner.Create;
  Owner.Add(TNoisy.Create);
  Owner.Add(TNoisy.Create);
  Owner.Delete(0);
  WriteLn(Owner.Count);
  Owner.Free;
end.
