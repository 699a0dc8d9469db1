"""C's tokens. A token is one integer, so that a run of them is a flat array.

From the low bits up it holds its kind, two flags, the number of its spelling in the `NameTable`,
and its position in the `SourceMap`.
"""

from __future__ import annotations

from coachwhip.platform import operations as op
from coachwhip.support.native import Final, i64, vec

KIND_MASK: Final = 0xFF
SPACE_BEFORE: Final = 1 << 8
NEVER_EXPAND: Final = 1 << 9
NAME_SHIFT: Final = 10
NAME_MASK: Final = (1 << 23) - 1
POSITION_SHIFT: Final = 33


def name_number(token: i64) -> i64:
    return token >> NAME_SHIFT & NAME_MASK


def position_of(token: i64) -> i64:
    return token >> POSITION_SHIFT


END: Final = 0
NUMBER: Final = 1  # any other preprocessing number
SMALL_INTEGER: Final = 2  # plain decimal digits; the value stands in place of the name's number
CHARACTER: Final = 3
STRING: Final = 4
PRAGMA: Final = 5  # spelled as the text after `#pragma`
STRAY: Final = 6  # a character that starts no token
IDENTIFIER: Final = 7

# Punctuators
LEFT_PAREN: Final = 8
RIGHT_PAREN: Final = 9
LEFT_BRACE: Final = 10
RIGHT_BRACE: Final = 11
RIGHT_BRACKET: Final = 12
SEMICOLON: Final = 13
COMMA: Final = 14
COLON: Final = 15
ELLIPSIS: Final = 16
HASH: Final = 17
HASH_HASH: Final = 18
TILDE: Final = 19
BANG: Final = 20

# Postfix operators other than the call
LEFT_BRACKET: Final = 21
DOT: Final = 22
ARROW: Final = 23
PLUS_PLUS: Final = 24
MINUS_MINUS: Final = 25

# Binary operators
STAR: Final = 26
SLASH: Final = 27
PERCENT: Final = 28
PLUS: Final = 29
MINUS: Final = 30
SHIFT_LEFT: Final = 31
SHIFT_RIGHT: Final = 32
AMPERSAND: Final = 33
CARET: Final = 34
PIPE: Final = 35
LESS: Final = 36
GREATER: Final = 37
LESS_EQUAL: Final = 38
GREATER_EQUAL: Final = 39
EQUAL: Final = 40
NOT_EQUAL: Final = 41
AND_AND: Final = 42
OR_OR: Final = 43
QUESTION: Final = 44

# What each operator does, from STAR to NOT_EQUAL
OPERATIONS: Final = vec[i64](
    [
        op.MULTIPLY,
        op.DIVIDE,
        op.REMAINDER,
        op.ADD,
        op.SUBTRACT,
        op.SHIFT_LEFT,
        op.SHIFT_RIGHT,
        op.AND,
        op.XOR,
        op.OR,
        op.LESS,
        op.GREATER,
        op.LESS_EQUAL,
        op.GREATER_EQUAL,
        op.EQUAL,
        op.NOT_EQUAL,
    ]
)

# Assignments; the compound ones are in the order of their binary operators
ASSIGN: Final = 45
STAR_ASSIGN: Final = 46
SLASH_ASSIGN: Final = 47
PERCENT_ASSIGN: Final = 48
PLUS_ASSIGN: Final = 49
MINUS_ASSIGN: Final = 50
SHIFT_LEFT_ASSIGN: Final = 51
SHIFT_RIGHT_ASSIGN: Final = 52
AMPERSAND_ASSIGN: Final = 53
CARET_ASSIGN: Final = 54
PIPE_ASSIGN: Final = 55

# Keywords of statements and expressions
IF: Final = 56
ELSE: Final = 57
WHILE: Final = 58
DO: Final = 59
FOR: Final = 60
SWITCH: Final = 61
CASE: Final = 62
DEFAULT: Final = 63
BREAK: Final = 64
CONTINUE: Final = 65
GOTO: Final = 66
RETURN: Final = 67
SIZEOF: Final = 68
ALIGNOF: Final = 69
GENERIC: Final = 70
ASM: Final = 71
REAL: Final = 72
IMAG: Final = 73
LABEL: Final = 74
EXTENSION: Final = 75
STATIC_ASSERT: Final = 76
TRUE: Final = 77
FALSE: Final = 78
NULLPTR: Final = 79

# Declaration specifiers that cannot start a type name
TYPEDEF: Final = 80
EXTERN: Final = 81
STATIC: Final = 82
AUTO: Final = 83
REGISTER: Final = 84
THREAD_LOCAL: Final = 85
CONSTEXPR: Final = 86
INLINE: Final = 87
NORETURN: Final = 88
AUTO_TYPE: Final = 89

# Declaration specifiers that can; these are the last kinds
ALIGNAS: Final = 90
ATTRIBUTE: Final = 91
CONST: Final = 92
VOLATILE: Final = 93
RESTRICT: Final = 94
ATOMIC: Final = 95
STRUCT: Final = 96
UNION: Final = 97
ENUM: Final = 98
TYPEOF: Final = 99
TYPEOF_UNQUAL: Final = 100
VOID: Final = 101
BOOL: Final = 102
CHAR: Final = 103
SHORT: Final = 104
INT: Final = 105
LONG: Final = 106
FLOAT: Final = 107
DOUBLE: Final = 108
SIGNED: Final = 109
UNSIGNED: Final = 110
COMPLEX: Final = 111
INT128: Final = 112
FLOAT32: Final = 113
FLOAT64: Final = 114
FLOAT32X: Final = 115
FLOAT64X: Final = 116
FLOAT128: Final = 117
UNSUPPORTED_TYPE: Final = 118

FIRST_KEYWORD: Final = IF
FIRST_SPECIFIER: Final = TYPEDEF
FIRST_TYPE_SPECIFIER: Final = ALIGNAS
KIND_COUNT: Final = 119

PUNCTUATORS: Final = {
    b"(": LEFT_PAREN,
    b")": RIGHT_PAREN,
    b"{": LEFT_BRACE,
    b"}": RIGHT_BRACE,
    b"]": RIGHT_BRACKET,
    b";": SEMICOLON,
    b",": COMMA,
    b":": COLON,
    b"...": ELLIPSIS,
    b"#": HASH,
    b"##": HASH_HASH,
    b"~": TILDE,
    b"!": BANG,
    b"[": LEFT_BRACKET,
    b".": DOT,
    b"->": ARROW,
    b"++": PLUS_PLUS,
    b"--": MINUS_MINUS,
    b"*": STAR,
    b"/": SLASH,
    b"%": PERCENT,
    b"+": PLUS,
    b"-": MINUS,
    b"<<": SHIFT_LEFT,
    b">>": SHIFT_RIGHT,
    b"&": AMPERSAND,
    b"^": CARET,
    b"|": PIPE,
    b"<": LESS,
    b">": GREATER,
    b"<=": LESS_EQUAL,
    b">=": GREATER_EQUAL,
    b"==": EQUAL,
    b"!=": NOT_EQUAL,
    b"&&": AND_AND,
    b"||": OR_OR,
    b"?": QUESTION,
    b"=": ASSIGN,
    b"*=": STAR_ASSIGN,
    b"/=": SLASH_ASSIGN,
    b"%=": PERCENT_ASSIGN,
    b"+=": PLUS_ASSIGN,
    b"-=": MINUS_ASSIGN,
    b"<<=": SHIFT_LEFT_ASSIGN,
    b">>=": SHIFT_RIGHT_ASSIGN,
    b"&=": AMPERSAND_ASSIGN,
    b"^=": CARET_ASSIGN,
    b"|=": PIPE_ASSIGN,
    b"<:": LEFT_BRACKET,
    b":>": RIGHT_BRACKET,
    b"<%": LEFT_BRACE,
    b"%>": RIGHT_BRACE,
    b"%:": HASH,
    b"%:%:": HASH_HASH,
}

KEYWORDS: Final = {
    b"if": IF,
    b"else": ELSE,
    b"while": WHILE,
    b"do": DO,
    b"for": FOR,
    b"switch": SWITCH,
    b"case": CASE,
    b"default": DEFAULT,
    b"break": BREAK,
    b"continue": CONTINUE,
    b"goto": GOTO,
    b"return": RETURN,
    b"sizeof": SIZEOF,
    b"_Alignof": ALIGNOF,
    b"__alignof": ALIGNOF,
    b"__alignof__": ALIGNOF,
    b"_Generic": GENERIC,
    b"__asm": ASM,
    b"__asm__": ASM,
    b"__real": REAL,
    b"__real__": REAL,
    b"__imag": IMAG,
    b"__imag__": IMAG,
    b"__label__": LABEL,
    b"__extension__": EXTENSION,
    b"_Static_assert": STATIC_ASSERT,
    b"typedef": TYPEDEF,
    b"extern": EXTERN,
    b"static": STATIC,
    b"auto": AUTO,
    b"register": REGISTER,
    b"_Thread_local": THREAD_LOCAL,
    b"__thread": THREAD_LOCAL,
    b"__inline": INLINE,
    b"__inline__": INLINE,
    b"_Noreturn": NORETURN,
    b"__auto_type": AUTO_TYPE,
    b"_Alignas": ALIGNAS,
    b"__attribute": ATTRIBUTE,
    b"__attribute__": ATTRIBUTE,
    b"const": CONST,
    b"__const": CONST,
    b"__const__": CONST,
    b"volatile": VOLATILE,
    b"__volatile": VOLATILE,
    b"__volatile__": VOLATILE,
    b"__restrict": RESTRICT,
    b"__restrict__": RESTRICT,
    b"_Atomic": ATOMIC,
    b"struct": STRUCT,
    b"union": UNION,
    b"enum": ENUM,
    b"__typeof": TYPEOF,
    b"__typeof__": TYPEOF,
    b"__typeof_unqual__": TYPEOF_UNQUAL,
    b"void": VOID,
    b"_Bool": BOOL,
    b"char": CHAR,
    b"short": SHORT,
    b"int": INT,
    b"long": LONG,
    b"float": FLOAT,
    b"double": DOUBLE,
    b"signed": SIGNED,
    b"__signed": SIGNED,
    b"__signed__": SIGNED,
    b"unsigned": UNSIGNED,
    b"_Complex": COMPLEX,
    b"__complex": COMPLEX,
    b"__complex__": COMPLEX,
    b"__int128": INT128,
}
SIZED_FLOAT_KEYWORDS: Final = {
    b"_Float32": FLOAT32,
    b"_Float64": FLOAT64,
    b"_Float32x": FLOAT32X,
    b"_Float64x": FLOAT64X,
    b"_Float128": FLOAT128,
}
UNSUPPORTED_KEYWORDS: Final = dict.fromkeys(
    b"_BitInt _Decimal32 _Decimal64 _Decimal128 _Float16 _Imaginary".split(), UNSUPPORTED_TYPE
)
C99_KEYWORDS: Final = {b"inline": INLINE, b"restrict": RESTRICT}
GNU_KEYWORDS: Final = {b"asm": ASM, b"inline": INLINE, b"typeof": TYPEOF}
C23_KEYWORDS: Final = {
    b"alignas": ALIGNAS,
    b"alignof": ALIGNOF,
    b"bool": BOOL,
    b"constexpr": CONSTEXPR,
    b"false": FALSE,
    b"nullptr": NULLPTR,
    b"static_assert": STATIC_ASSERT,
    b"thread_local": THREAD_LOCAL,
    b"true": TRUE,
    b"typeof": TYPEOF,
    b"typeof_unqual": TYPEOF_UNQUAL,
}
