"""The kinds of token."""

from __future__ import annotations

from coachwhip.support.native import Final

END_OF_FILE: Final = 0
IDENTIFIER: Final = 1
INTEGER: Final = 2
REAL: Final = 3
TEXT: Final = 4
SEMICOLON: Final = 5
COLON: Final = 6
COMMA: Final = 7
DOT: Final = 8
DOTS: Final = 9
OPEN: Final = 10
CLOSE: Final = 11
OPEN_BRACKET: Final = 12
CLOSE_BRACKET: Final = 13
CARET: Final = 14
AT: Final = 15
POWER: Final = 16
ASSIGN: Final = 17
PLUS_ASSIGN: Final = 18
MINUS_ASSIGN: Final = 19
STAR_ASSIGN: Final = 20
SLASH_ASSIGN: Final = 21

# Relational operators
EQUAL: Final = 22
NOT_EQUAL: Final = 23
LESS: Final = 24
GREATER: Final = 25
LESS_EQUAL: Final = 26
GREATER_EQUAL: Final = 27
IN: Final = 28

# Adding operators
PLUS: Final = 29
MINUS: Final = 30
OR: Final = 31
XOR: Final = 32

# Multiplying operators
STAR: Final = 33
SLASH: Final = 34
DIV: Final = 35
MOD: Final = 36
AND: Final = 37
SHL: Final = 38
SHR: Final = 39
SYMMETRIC_DIFFERENCE: Final = 40
AS: Final = 41
IS: Final = 42

# Words that every mode reserves
ARRAY: Final = 43
ASM: Final = 44
BEGIN: Final = 45
CASE: Final = 46
CONST: Final = 47
CONSTRUCTOR: Final = 48
DESTRUCTOR: Final = 49
DO: Final = 50
DOWNTO: Final = 51
ELSE: Final = 52
END: Final = 53
FILE: Final = 54
FOR: Final = 55
FUNCTION: Final = 56
GOTO: Final = 57
IF: Final = 58
IMPLEMENTATION: Final = 59
INTERFACE: Final = 60
LABEL: Final = 61
NIL: Final = 62
NOT: Final = 63
OBJECT: Final = 64
OF: Final = 65
PACKED: Final = 66
PROCEDURE: Final = 67
PROGRAM: Final = 68
RECORD: Final = 69
REPEAT: Final = 70
SET: Final = 71
STRING: Final = 72
THEN: Final = 73
TO: Final = 74
TYPE: Final = 75
UNIT: Final = 76
UNTIL: Final = 77
USES: Final = 78
VAR: Final = 79
WHILE: Final = 80
WITH: Final = 81

# Words that some modes leave free
CLASS: Final = 82
EXCEPT: Final = 83
FINALIZATION: Final = 84
FINALLY: Final = 85
INITIALIZATION: Final = 86
OPERATOR: Final = 87
PROPERTY: Final = 88
RAISE: Final = 89
RESOURCESTRING: Final = 90
THREADVAR: Final = 91
TRY: Final = 92

_DESCRIPTIONS: Final = [
    "the end of the file",
    "an identifier",
    "an integer",
    "a real number",
    "a string",
]
_SPELLINGS: Final = (
    "; : , . .. ( ) [ ] ^ @ ** := += -= *= /= = <> < > <= >= in + - or xor * / div mod and shl "
    "shr >< as is array asm begin case const constructor destructor do downto else end file for"
    " function goto if implementation interface label nil not object of packed procedure "
    "program record repeat set string then to type unit until uses var while with class except "
    "finalization finally initialization operator property raise resourcestring threadvar try"
).split()
KINDS: Final = {spelling: SEMICOLON + index for index, spelling in enumerate(_SPELLINGS)}


def spelling(kind: int) -> str:
    return _SPELLINGS[kind - SEMICOLON]


def described(kind: int) -> str:
    return _DESCRIPTIONS[kind] if kind < SEMICOLON else f"'{spelling(kind)}'"


def is_reserved_word(kind: int) -> bool:
    """`shl` and `shr` do not count, since `<<` and `>>` are the same tokens."""
    return kind >= AS or kind in (IN, OR, XOR, DIV, MOD, AND)
