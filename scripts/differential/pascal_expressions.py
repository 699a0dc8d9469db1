"""Pascal's expressions over integers of every size, Booleans, enumerations and reals.

Integers wrap. Reals stay exact, since `Extended` is not the same on every machine. Each `@int`
reads a variable, since fpc refuses an overflow among constants.
"""

from random import Random

from scripts.differential import pascal_frame
from scripts.differential.pascal_frame import Variable

INTEGERS = ["ShortInt", "Byte", "SmallInt", "Word", "LongInt", "Cardinal", "Int64", "QWord"]

PRELUDE = """\
type TColour = (Red, Green, Blue, Black); TSmall = -8..7; TDigit = 0..15;
const Five = 5; Large = $123456789; Typed: Word = 40000;
function Twice(N: Int64): Int64; begin Result := N + N end;
function Narrow(N: Int64): ShortInt; inline; begin Result := N end;
function Mix(A: Byte; B: LongInt; const C: Cardinal): Word; begin Result := A + B xor C end;
function Half(X: Double): Double; begin Result := X / 2 end;"""

VARIABLES = [
    *(Variable("int integer", name, f"{name}(@constant)") for name in INTEGERS * 2),
    Variable("small", "TSmall", "-3"),
    Variable("digit", "TDigit", "9"),
    *(Variable("bool flag", "Boolean", value) for value in ("True", "False")),
    Variable("colour", "TColour", "Blue"),
    Variable("real number", "Double", "2.5"),
    Variable("real number", "Single", "-7.25"),
]
LEAVES = {
    "constant": [
        *"0 1 2 3 7 (-1) (-2) 100 127 128 255 256 (-129) 32767 65535 $7FFFFFFF $80000000".split(),
        *"$FFFFFFFF (-2147483648) Five Large (-Large) High(Int64) $5555555555555555".split(),
    ],
    "tiny": "1 2 3 7 10 100 255 (-1) (-7) Five Ord('a') High(Byte) Low(ShortInt)".split(),
    "operator": ["+", "-", "*", "and", "or", "xor"],
    "division": ["div", "mod"],
    # None needs 64 bits: fpc would cut it short where the result is assigned to a LongInt.
    "divisor": ["2", "3", "7", "8", "10", "256", "(-2)", "(-5)", "1000000007", "65536"],
    "shift": ["shl", "shr"],
    "count": ["1", "3", "7", "8", "15", "16", "31"],
    "comparison": ["<", "<=", "=", "<>", ">", ">="],
    "type": INTEGERS,
    "step": ["Inc", "Dec"],
    "fraction": ["0.5", "1.25", "(-3.75)", "2.0", "3"],
}
FORMS = {
    "int": [
        *["(@int @operator @int)"] * 6,
        *("(@int @operator @constant)", "(@constant @operator @int)", "(@int @operator @folded)"),
        *(
            "(@int @division @divisor)",
            "(@int @division (Byte(@int) + 1))",
            "(-@int)",
            "(not @int)",
        ),
        *("(@int @shift @count)", "(@int @shift (@int and 31))", "@type(@int)", "@type(@int)"),
        *("Abs(Int64(@int))", "Abs(SmallInt(@int))", "Sqr(@int)", "Ord(@bool)", "Ord(@colour)"),
        *("Succ(Int64(@int))", "Pred(LongInt(@int))", "Lo(@integer)", "Hi(@integer)"),
        *("Twice(@int)", "Narrow(@int)", "Mix(Byte(@int), LongInt(@int), Typed)"),
        *("Trunc(@real)", "Round(@real)", "RolDWord(DWord(@int), @count)", "PopCnt(QWord(@int))"),
        *(
            "SarInt64(Int64(@int), @count)",
            "(@small @operator @int)",
            "(@int @operator @digit)",
            "SwapEndian(Word(@int))",
        ),
    ],
    "folded": [
        *("(@tiny @operator @tiny)", "(@tiny @division @divisor)", "(@tiny @shift @count)"),
        *("(not @tiny)", "Abs(@tiny)", "Sqr(@tiny)", "@type(@constant)", "Round(@fraction)"),
    ],
    "bool": [
        *("(@int @comparison @int)", "(@int @comparison @int)", "(@int @comparison @constant)"),
        *("(@bool and @bool)", "(@bool or @bool)", "(@bool xor @bool)", "(not @bool)", "Odd(@int)"),
        *("(@bool @comparison @bool)", "(@real @comparison @real)", "(@colour @comparison Green)"),
    ],
    "real": [
        *("(@real + @real)", "(@real - @fraction)", "(@real * 0.5)", "(@real / 4)", "(-@real)"),
        *("(ShortInt(@int) / 8)", "(@real + Byte(@int))", "Abs(@real)", "Half(@real)"),
        *("Int(@real)", "Frac(@real)"),
    ],
    "statement": [
        *["WriteLn(@line, @int)"] * 5,
        *["@integer1 := @int; WriteLn(@line, @integer1)"] * 4,
        "@integer1 := @type(@constant) + @int; WriteLn(@line, @integer1:22)",
        "@step(@integer1, Byte(@int)); @step(@integer1); WriteLn(@line, @integer1)",
        "@small := Byte(@int) mod 16 - 8; @digit := @int and 15",
        "@flag1 := @bool; WriteLn(@line, @flag1)",
        "@colour1 := TColour(@int and 3); WriteLn(@line, @colour1)",
        "@number1 := Trunc(@real * 4) mod 256 / 4; WriteLn(@line, @number1:0:3)",
        "WriteLn(@line, @folded, ' ', @real:0:9)",
        "if @bool then WriteLn(@line, @int) else WriteLn(@line, 'no')",
        "case SmallInt(@int) of -9..-1: Write('a'); 0, 2: Write('b'); 5..300: Write('c') end",
        "for i := ShortInt(@int) div 32 to @int and 3 do Write(i); WriteLn",
        "for i := @int and 3 downto @small do @step(@integer, i)",
    ],
}


def program(seed: int) -> str:
    return pascal_frame.program(Random(seed), PRELUDE, VARIABLES, LEAVES, FORMS)
