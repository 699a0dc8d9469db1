"""Pascal's strings, short, long and wide, mixed with each other and with characters.

Variables often share their text or are their own operands, to try counts of references. A
statement that may lengthen a string cuts it back afterwards.
"""

from random import Random

from scripts.differential import pascal_frame
from scripts.differential.pascal_frame import Variable

PRELUDE = """\
type TFive = string[5]; TForty = string[40]; TLetters = array[1..6] of Char;
const Greeting = 'Hello'; Letter = 'q'; Typed: AnsiString = 'typed'; Brief: TFive = 'brief';
var Code: LongInt; Parsed: Int64;
function Marked(S: AnsiString): AnsiString; begin if S <> '' then S[1] := '*'; Result := S end;
function Joined(const A, B: AnsiString): AnsiString; begin Result := B; Result := A + Result end;
function Clipped(S: TFive): ShortString; begin S := S + '!'; Result := S + S end;
function Widened(const S: UnicodeString): UnicodeString; inline; begin Result := S + '.' end;
function Last(const Items: array of AnsiString): AnsiString; begin Result := Items[High(Items)] end;
procedure Append(var S: AnsiString; T: AnsiString); begin S := S + '<'; S := S + T end;
procedure Fill(out S: AnsiString; N: LongInt); begin S := StringOfChar('f', N and 7) end;"""

VARIABLES = [
    *[Variable("text string long", "AnsiString", "@literal")] * 4,
    *[Variable("text string short", name, "@brief") for name in ("ShortString", "TFive", "TForty")],
    *[Variable("wide unicode", "UnicodeString", "@literal")] * 2,
    *[Variable("char letter", "Char", "'c'")] * 2,
    Variable("letters", "TLetters", "'abcdef'"),
    *[Variable("int integer", name, "3") for name in ("LongInt", "Int64", "Byte")],
]
LEAVES = {
    "brief": ["''", "'a'", "'ab'", "'12'", "'-7'", "' 3'", "'$1F'", "'a''b'", "'x'#0'y'", "Letter"],
    "literal": ["@brief", "Greeting", "Typed", "Brief", "'abcabcabc'", "('one ' + Greeting)"],
    "index": ["-1", "0", "1", "1", "2", "3", "5", "6", "40", "255", "256", "@int", "@int"],
    "comparison": ["<", "<=", "=", "<>", ">", ">="],
}
FORMS = {
    "any": ["@text", "@text", "@text", "@literal", "@char"],
    "text": [
        *("(@text + @any)", "(@any + @text)", "(@any + @text + @any)", "Concat(@text, @any, @any)"),
        *("Copy(@text, @index, @index)", "Copy(@text, @index, @index)", "Copy(@long, @index)"),
        *("UpCase(@text)", "LowerCase(@text)", "StringOfChar(@char, @int and 63)"),
        *("Marked(@any)", "Joined(@any, @any)", "Clipped(@text)", "Last([@any, @any])"),
        *("AnsiString(@wide)", "AnsiString(@any)", "ShortString(@text)", "(@char + @char)"),
        *("AnsiString(PChar(@long))", "(@letters + @long)", "HexStr(LongInt(@int), 3)"),
    ],
    "wide": [
        *("(@wide + @wide)", "(@wide + @any)", "(@any + @wide)", "Copy(@wide, @index, @index)"),
        *("Widened(@any)", "UnicodeString(@text)"),
    ],
    "char": ["UpCase(@char)", "Chr(@int and 63 + 48)", "Joined(@text, 'z')[1]"],
    "int": [
        *("Length(@text)", "Length(@wide)", "Pos(@any, @text)", "Pos(@wide, @wide)", "Ord(@char)"),
        *("Pos(@long, @long, @index)", "(@int - @int)", "Ord(@bool)", "High(@string)"),
    ],
    "bool": [
        *("(@text @comparison @any)", "(@any @comparison @text)", "(@wide @comparison @wide)"),
        *("(@wide @comparison @any)", "(@letters @comparison @text)", "(@text = '')"),
    ],
    "statement": [
        *("WriteLn(@line, @text, '|', @wide)", "WriteLn(@line, @bool, @bool, @int)"),
        "WriteLn(@line, @text:@int and 15, @char:2, @letters)",
        "@integer := @int and 127; @letter := @char",
        "@letters1 := @text; WriteLn(@line, @letters1)",
        "Val(@text, Parsed, Code); if Code = 0 then Write(Parsed); WriteLn(@line, Code)",
        "{$ifdef FPC_OBJFPC}case @string of '': Write(0); 'a'..'b', '12': Write(1) end{$endif}",
        "for i := 1 to Length(@string1) do Write(Ord(@string1[i]) mod 10); WriteLn",
    ],
}
# Each changes the variable that takes the place of the `~`.
CHANGES = [
    *("~ := @any", "~ := @text", "~ := ~ + @any", "~ := @any + ~", "~ := ~ + @any + ~"),
    *("~ := @any + ~ + @any", "~ := Copy(~, @index, @index)", "~ := @wide", "~ := Joined(~, ~)"),
    *("Delete(~, @index, @index)", "Insert(@any, ~, @index)", "Insert(~, ~, @index)"),
    *("if Length(~) > 1 then ~[2] := @char", "SetLength(~, Length(~) div 2)"),
    *("i := @int; Str(i:Two + 3, ~)", "~ := @letters"),
]
LONG_CHANGES = [
    *("Append(~, @any)", "Append(~, ~)", "Fill(~, Two)", "~ := @long", "~ := Marked(~)"),
    "i := Length(~); SetLength(~, i + 3); FillChar(~[i + 1], 3, '+')",
    "UniqueString(~); if ~ <> '' then PChar(~)^ := '#'",
]


def program(seed: int) -> str:
    ending = "; if Length(~) > 300 then SetLength(~, 200); WriteLn(@line, ~)"
    targets = {"@string1": CHANGES * 2, "@unicode1": CHANGES, "@long1": LONG_CHANGES}
    changes = [
        (change + ending).replace("~", target)
        for target, listed in targets.items()
        for change in listed
    ]
    forms = {**FORMS, "statement": FORMS["statement"] * 4 + changes}
    return pascal_frame.program(Random(seed), PRELUDE, VARIABLES, LEAVES, forms)
