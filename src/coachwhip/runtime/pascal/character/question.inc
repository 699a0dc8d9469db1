{ One question, about a character or the place in a string that Reader reads. The macro Part says
  whether to declare its functions (1) or its methods (2), or to implement both (3). }

{$if Part = 1}
function Question(C: UnicodeChar): TAnswer;
function Question(const S: UnicodeString; Index: Integer): TAnswer;
{$elseif Part = 2}
class function Question(C: UnicodeChar): TAnswer; static;
class function Question(const S: UnicodeString; Index: Integer): TAnswer; static;
{$else}
function Question(C: UnicodeChar): TAnswer;
begin
  with Described(Ord(C)) do
    Result := Answer;
end;

function Question(const S: UnicodeString; Index: Integer): TAnswer;
begin
  with Described(Reader(S, Index)) do
    Result := Answer;
end;

class function TCharacter.Question(C: UnicodeChar): TAnswer;
begin
  Result := Character.Question(C);
end;

class function TCharacter.Question(const S: UnicodeString; Index: Integer): TAnswer;
begin
  Result := Character.Question(S, Index);
end;
{$endif}
