"""Readers for the operands of floating-point and SIMD instructions, like `general_readers`."""

from __future__ import annotations

from collections.abc import Callable

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.assembly.forms import ELEMENTS
from coachwhip.arch.aarch64.assembly.operands import MismatchError, Operands, require, vector_number
from coachwhip.support.native import Final

_POST_INDEX: Final = 1 << 23
_OPCODES_OF_LD1: Final = {1: 7, 2: 10, 3: 6, 4: 2}  # by the number of registers


def _real(operands: Operands) -> float:
    try:
        return float(operands.take().removeprefix("#"))
    except ValueError:
        raise MismatchError from None


def _split_byte(byte: int) -> int:
    return byte >> 5 << 16 | (byte & 31) << 5


def real(operands: Operands, word: int, arguments: list[str]) -> int:
    """A sign, an exponent from -3 to 4, and four bits of fraction."""
    value = _real(operands)
    for byte in range(128):
        if abs(value) == (16 + (byte & 15)) * 2.0 ** ((byte >> 4 ^ 4) - 7):
            signed = byte | (value < 0) << 7
            return signed << 13 if arguments[0] == "scalar" else _split_byte(signed)
    raise MismatchError


def zero(operands: Operands, word: int, arguments: list[str]) -> int:
    require(_real(operands) == 0)
    return 0


def fraction(operands: Operands, word: int, arguments: list[str]) -> int:
    return (64 - operands.number(1, 64 if word & a.SF else 32)) << 10


def _element(operands: Operands, letter: str) -> tuple[int, int]:
    return operands.register(letter + "."), operands.lane_index(16 >> ELEMENTS.index(letter))


def upper(operands: Operands, word: int, arguments: list[str]) -> int:
    register, index = _element(operands, "d")
    require(index == 1)
    return register << int(arguments[0])


def factor(operands: Operands, word: int, arguments: list[str]) -> int:
    register, index = _element(operands, arguments[0])
    index <<= arguments[0] == "d"
    return register << 16 | (index & 1) << 21 | index >> 1 << 11


def lane(operands: Operands, word: int, arguments: list[str]) -> int:
    register, index = _element(operands, arguments[0])
    return register << int(arguments[1]) | (index * 2 + 1) << 16 + ELEMENTS.index(arguments[0])


def source_lane(operands: Operands, word: int, arguments: list[str]) -> int:
    register, index = _element(operands, arguments[0])
    return register << 5 | index << 11 + ELEMENTS.index(arguments[0])


def lane_size(operands: Operands, word: int, arguments: list[str]) -> int:
    return 1 << 16 + ELEMENTS.index(arguments[0])


def no_shift(operands: Operands, word: int, arguments: list[str]) -> int:
    return 8 << 16 + ELEMENTS.index(arguments[0])


def up(operands: Operands, word: int, arguments: list[str]) -> int:
    width = 8 << ELEMENTS.index(arguments[0])
    return (width + operands.number(0, width - 1)) << 16


def down(operands: Operands, word: int, arguments: list[str]) -> int:
    width = 8 << ELEMENTS.index(arguments[0])
    return (2 * width - operands.number(1, width)) << 16


def _byte(operands: Operands) -> int:
    value = operands.any_number()
    require(-128 <= value <= 255 or value >= 2**64 - 128)
    return _split_byte(value & 0xFF)


def byte(operands: Operands, word: int, arguments: list[str]) -> int:
    bits = _byte(operands)
    amount = max(operands.modifier(["lsl"])[1], 0)
    require(amount % 8 == 0 and amount < 8 * int(arguments[0]))
    return bits | amount // 8 << 13


def byte_then_ones(operands: Operands, word: int, arguments: list[str]) -> int:
    bits = _byte(operands)
    amount = operands.modifier(["msl"])[1]
    require(amount in (8, 16))
    return bits | amount // 16 << 12


def byte_mask(operands: Operands, word: int, arguments: list[str]) -> int:
    parts = (operands.any_number() % 2**64).to_bytes(8, "little")
    require(all(part in (0, 0xFF) for part in parts))
    return _split_byte(sum(part & 1 << index for index, part in enumerate(parts)))


def _register_list(operands: Operands, arrangement: str) -> tuple[int, int]:
    """The first of up to four consecutive registers, and how many there are."""
    operands.expect("{")
    numbers: list[int] = []
    while not operands.accept("}"):
        ends = [vector_number(end.strip(), arrangement) for end in operands.take().split("-")]
        numbers += range(ends[0], ends[-1] + 1)
    require(1 <= len(numbers) <= 4)
    require(all(number == (numbers[0] + index) % 32 for index, number in enumerate(numbers)))
    return numbers[0], len(numbers)


def table(operands: Operands, word: int, arguments: list[str]) -> int:
    first, count = _register_list(operands, "16b")
    return first << 5 | (count - 1) << 13


def _stepping_address(operands: Operands, size: int) -> int:
    operands.expect("[")
    bits = operands.register("X") << 5
    operands.expect("]")
    if operands.at_end():
        return bits
    if operands.at_register("x"):
        require(operands.peek() != "xzr")
        return bits | _POST_INDEX | operands.register("x") << 16
    operands.number(size, size)
    return bits | _POST_INDEX | a.ZR << 16


def structures(operands: Operands, word: int, arguments: list[str]) -> int:
    arrangement, members = arguments[0][:-1], int(arguments[1])
    first, count = _register_list(operands, arrangement)
    require(members in (1, count))
    scale = ELEMENTS.index(arrangement[-1])
    opcode = _OPCODES_OF_LD1[count] if members == 1 else 0
    size = count * int(arrangement[:-1]) << scale
    return first | scale << 10 | opcode << 12 | _stepping_address(operands, size)


def replicated(operands: Operands, word: int, arguments: list[str]) -> int:
    first, count = _register_list(operands, arguments[0][:-1])
    require(count == 1)
    scale = ELEMENTS.index(arguments[0][-2])
    return first | scale << 10 | _stepping_address(operands, 1 << scale)


def one_lane(operands: Operands, word: int, arguments: list[str]) -> int:
    first, count = _register_list(operands, arguments[0])
    require(count == 1)
    scale = ELEMENTS.index(arguments[0])
    place = operands.lane_index(16 >> scale) << scale | (scale == 3)
    bits = first | place >> 3 << 30 | (place & 7) << 10 | min(scale, 2) << 14
    return bits | _stepping_address(operands, 1 << scale)


READERS: Final[dict[str, Callable[[Operands, int, list[str]], int]]] = {
    reader.__name__: reader
    for reader in [
        real, zero, fraction, upper, factor, lane, source_lane, lane_size, no_shift, up, down, byte,
        byte_then_ones, byte_mask, table, structures, replicated, one_lane,
    ]
}  # fmt: skip
