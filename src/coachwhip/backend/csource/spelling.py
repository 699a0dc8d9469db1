"""Types, constants and operators as C text."""

from __future__ import annotations

import math
import struct

from coachwhip.codegen.folding import bits_of, real_of
from coachwhip.codegen.reals import FINITE
from coachwhip.codegen.values import Operand
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, U32, U64, is_signed
from coachwhip.support.native import Final, i64

# By type: its own name, and that of the variable that holds it.
EXACT: Final = "void i8 u8 i16 u16 i32 u32 i64 u64 f32 f64 f80 f128 i128 u128".split()
HELD: Final = "void u32 u32 u32 u32 u32 u32 u64 u64 f32 f64 f80 f128 u128 u128".split()

_OPERATORS: Final = " + * & | ^ - << >> / %".split(" ")
_RELATIONS: Final = "== < > <= >=".split()
_ESCAPES: Final = [
    chr(code) if 32 <= code < 127 and chr(code) not in '"\\?' else f"\\{code:03o}"
    for code in range(256)
]
_IN_NAMES: Final = [chr(code) if chr(code).isalnum() and code < 128 else "_" for code in range(256)]


def quoted(text: bytes) -> str:
    return '"' + text.decode("latin-1").translate(_ESCAPES) + '"'


def identifier(name: bytes) -> str:
    """Something like the name that starts with a letter."""
    text = name.decode("latin-1").translate(_IN_NAMES).lstrip("_")
    return text if text[:1].isalpha() else "n" + text


def integer(type_: i64, number: i64) -> str:
    if type_ >= I64:
        return f"{number}ull"
    return f"{((number & 0xFFFFFFFF) ^ 0x80000000) - 0x80000000}u"


def real(constant: Operand) -> str:
    type_, bits = constant.type, bits_of(constant)
    if type_ <= F64:
        data = bits.to_bytes(8, "little")
        number: float = struct.unpack_from("<f" if type_ == F32 else "<d", data)[0]
        if math.isfinite(number):
            return f"({number!r}f)" if type_ == F32 else f"({number!r})"
    else:
        exact = real_of(constant)
        if exact.kind == FINITE:
            zeros = max((exact.numerator & -exact.numerator).bit_length() - 1, 0)
            power = zeros + 1 - exact.denominator.bit_length()
            return f"({'-' * exact.negative}{hex(exact.numerator >> zeros)}p{power}L)"
    return f"BITS({EXACT[type_]}, {hex(bits % (1 << 64))}ull, {hex(bits >> 64)}ull)"


def signed(type_: i64, value: str) -> str:
    """A held value, with its sign if its type has one."""
    if type_ > U64 or not is_signed(type_):
        return value
    return "(i64)" + value if type_ == I64 else "(i32)" + value


def conversion(type_: i64, source: i64, value: str) -> str:
    if type_ < I32 or (source >= F32 and type_ <= U64):
        return f"({EXACT[type_]}){value}"
    return signed(source, value)


def unary(operation: i64, type_: i64, value: str) -> str:
    if operation == op.NEGATE:
        return f"-({value})"
    if operation == op.COMPLEMENT:
        return "~" + value
    if operation == op.SWAP_BYTES:
        return f"__builtin_bswap{32 if type_ <= U32 else 64}({value})"
    name = "clz" if operation == op.LEADING_ZEROS else "ctz"
    return f"__builtin_{name}{'' if type_ <= U32 else 'll'}({value})"


def binary(operation: i64, type_: i64, left: str, right: str) -> str:
    if operation == op.MULTIPLY_HIGH:
        wide, width = ("u64", 32) if type_ <= U32 else ("u128", 64)
        return f"({wide}){signed(type_, left)} * ({wide}){signed(type_, right)} >> {width}"
    if operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
        right = f"({right} & 31)" if type_ <= U32 else f"({right} & 63)"
    elif operation >= op.DIVIDE:
        right = signed(type_, right)
    if operation >= op.SHIFT_RIGHT:
        left = signed(type_, left)
    return f"{left} {_OPERATORS[operation]} {right}"


def comparison(condition: i64, type_: i64, left: str, right: str) -> str:
    if condition >= op.NO_COMMON_BITS:
        return f"({left} & {right}) {'!=' if condition == op.COMMON_BITS else '=='} 0"
    if condition <= op.NOT_EQUAL:
        return f"{left} == {right}" if condition == op.EQUAL else f"{left} != {right}"
    text = f"{signed(type_, left)} {_RELATIONS[(condition - op.EQUAL) >> 1]} {signed(type_, right)}"
    return f"!({text})" if condition & 1 else text
