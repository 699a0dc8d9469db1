"""Readers for the operands of general instructions.

Each is given the instruction so far and its item's arguments, and returns the bits to flip in it.
"""

from __future__ import annotations

from collections.abc import Callable

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocations
from coachwhip.arch.aarch64.assembly.general_table import CONDITIONS
from coachwhip.arch.aarch64.assembly.names import EXTENSIONS, OPTIONS, SHIFTS, SYSTEM_REGISTERS
from coachwhip.arch.aarch64.assembly.operands import MismatchError, Operands, require
from coachwhip.arch.aarch64.immediates import DOES_NOT_FIT, bit_mask
from coachwhip.arch.aarch64.relocations import UNSIGNED, Bits
from coachwhip.support.native import Final

_PRE_INDEX: Final = 0xC00
_PAIR_POST_INDEX: Final = 1 << 23
_PAIR_OFFSET: Final = 2 << 23
_INDEX_OPTIONS: Final = {"uxtw": 2, "": 3, "lsl": 3, "sxtw": 6, "sxtx": 7}


def _width(word: int) -> int:
    return 64 if word & a.SF else 32


def _left_shift(operands: Operands, step: int, limit: int) -> int:
    amount = max(operands.modifier(["lsl"])[1], 0)
    require(amount % step == 0 and amount < limit)
    return amount


def addend(operands: Operands, word: int, arguments: list[str]) -> int:
    if operands.at_operator():
        is_high = operands.symbol("add").low != 0
        return a.SHIFT_12 if _left_shift(operands, 12, 13) or is_high else 0
    value = operands.number_or_late(relocations.offset(0))
    opposite = a.ADD_IMMEDIATE ^ a.SUB_IMMEDIATE if value < 0 else 0
    value = abs(value)
    is_shifted = _left_shift(operands, 12, 13) != 0
    if not is_shifted and value > 0xFFF and not value & 0xFFF:
        is_shifted = True
        value >>= 12
    require(value <= 0xFFF)
    return opposite | (a.SHIFT_12 if is_shifted else 0) | value << 10


def shift(operands: Operands, word: int, arguments: list[str]) -> int:
    name, amount = operands.modifier(SHIFTS[: int(arguments[0])])
    require(amount < _width(word))
    return SHIFTS.index(name) << 22 | amount << 10 if name else 0


def extended(operands: Operands, word: int, arguments: list[str]) -> int:
    is_wide = operands.at_register("x")
    register = operands.register("x" if is_wide else "w")
    name, amount = operands.modifier([*EXTENSIONS, "lsl"])
    if name not in EXTENSIONS:
        require(is_wide == (_width(word) == 64))
        name = "uxtx" if is_wide else "uxtw"
    require(amount <= 4 and (not is_wide or _width(word) == 64))
    return register << 16 | EXTENSIONS.index(name) << 13 | max(amount, 0) << 10


def _bit_pattern(value: int, word: int) -> int:
    require(-(1 << _width(word)) <= value < 1 << _width(word))
    return value % (1 << _width(word))


def _mask_bits(value: int, word: int) -> int:
    bits = bit_mask((_bit_pattern(value, word) + 2**63) % 2**64 - 2**63, _width(word) == 64)
    require(bits != DOES_NOT_FIT)
    return int(bits) << 10


def mask(operands: Operands, word: int, arguments: list[str]) -> int:
    return _mask_bits(operands.any_number(), word)


def inverted_mask(operands: Operands, word: int, arguments: list[str]) -> int:
    return _mask_bits(~operands.any_number(), word)


def constant(operands: Operands, word: int, arguments: list[str]) -> int:
    """What MOVZ or MOVN can load."""
    value = operands.number_or_late(relocations.move_wide(0, UNSIGNED))
    for number, change in (value, 0), (~value, a.MOVZ ^ a.MOVN):
        pattern = _bit_pattern(number, word)
        for amount in range(0, _width(word), 16):
            if not pattern & ~(0xFFFF << amount):
                return change | amount << 17 | pattern >> amount << 5
    raise MismatchError


def wide(operands: Operands, word: int, arguments: list[str]) -> int:
    if operands.at_operator():
        amount = int(operands.symbol("wide").low)
        require(amount < _width(word))
        return amount << 17
    value = operands.number_or_late(relocations.move_wide(0, UNSIGNED))
    require(0 <= value <= 0xFFFF)
    return _left_shift(operands, 16, _width(word)) << 17 | value << 5


def bit(operands: Operands, word: int, arguments: list[str]) -> int:
    return operands.number(0, _width(word) - 1) << int(arguments[0])


def extraction(operands: Operands, word: int, arguments: list[str]) -> int:
    lowest = operands.number(0, _width(word) - 1)
    return lowest << 16 | (lowest + operands.number(1, _width(word) - lowest) - 1) << 10


def insertion(operands: Operands, word: int, arguments: list[str]) -> int:
    lowest = operands.number(0, _width(word) - 1)
    return -lowest % _width(word) << 16 | (operands.number(1, _width(word) - lowest) - 1) << 10


def right(operands: Operands, word: int, arguments: list[str]) -> int:
    return operands.number(0, _width(word) - 1) << 16 | (_width(word) - 1) << 10


def left(operands: Operands, word: int, arguments: list[str]) -> int:
    amount = operands.number(0, _width(word) - 1)
    return -amount % _width(word) << 16 | (_width(word) - 1 - amount) << 10


def condition(operands: Operands, word: int, arguments: list[str]) -> int:
    """An alias that means the opposite condition has the low bit of this field set already."""
    code = operands.option(CONDITIONS)
    require(not word & 1 << 12 or code < CONDITIONS["al"])
    return code << 12


def unsigned(operands: Operands, word: int, arguments: list[str]) -> int:
    position, count = int(arguments[0]), int(arguments[1])
    value = operands.number_or_late(Bits(4, position, count, 0, UNSIGNED))
    require(0 <= value < 1 << count)
    return value << position


def tested(operands: Operands, word: int, arguments: list[str]) -> int:
    number = operands.number(0, int(arguments[0]) - 1)
    return number >> 5 << 31 | (number & 31) << 19


def label(operands: Operands, word: int, arguments: list[str]) -> int:
    operands.symbol(arguments[0])
    return 0


def name(operands: Operands, word: int, arguments: list[str]) -> int:
    return operands.option(OPTIONS[arguments[0]])


def system(operands: Operands, word: int, arguments: list[str]) -> int:
    text = operands.take()
    parts = SYSTEM_REGISTERS.get(text, text).split("_")
    require(len(parts) == 5)
    bits = 0
    for part, prefix, count in zip(parts, ["s", "", "c", "c", ""], [2, 3, 4, 4, 3], strict=True):
        digits = part[len(prefix) :]
        require(part.startswith(prefix) and digits.isdecimal() and len(digits) < 3)
        require(int(digits) < 1 << count)
        bits = bits << count | int(digits)
    return bits << 5


# Addresses


def _base(operands: Operands) -> int:
    operands.expect("[")
    return operands.register("X") << 5


def base(operands: Operands, word: int, arguments: list[str]) -> int:
    bits = _base(operands)
    if not operands.accept("]"):
        operands.number(0, 0)
        operands.expect("]")
    return bits


def _nine_bits(offset: int) -> int:
    require(-256 <= offset < 256)
    return (offset & 0x1FF) << 12


def unscaled(operands: Operands, word: int, arguments: list[str]) -> int:
    bits = _base(operands)
    if operands.peek() != "]":
        bits |= _nine_bits(operands.any_number())
    operands.expect("]")
    return bits


def _index(operands: Operands, scale: int) -> int:
    is_wide = operands.at_register("x")
    register = operands.register("x" if is_wide else "w")
    name, amount = operands.modifier(["uxtw", "lsl", "sxtw", "sxtx"])
    require(is_wide != name.endswith("w") and amount in (-1, 0, scale))
    operands.expect("]")
    form = a.REGISTER_OFFSET & ~(7 << 13) | _INDEX_OPTIONS[name] << 13
    return form | register << 16 | (amount == scale) << 12


def address(operands: Operands, word: int, arguments: list[str]) -> int:
    scale = int(arguments[0])
    bits = _base(operands)
    if operands.accept("]"):
        if operands.at_end():
            return bits | a.UNSIGNED_OFFSET
        return bits | a.POST_INDEX | _nine_bits(operands.any_number())
    if operands.at_register("x") or operands.at_register("w"):
        return bits | _index(operands, scale)
    offset = 0
    if operands.at_operator():
        operands.symbol(f"LDST{8 << scale}")
    else:
        offset = operands.number_or_late(relocations.offset(scale))
    operands.expect("]")
    if operands.late is None and operands.accept("!"):
        return bits | _PRE_INDEX | _nine_bits(offset)
    if offset % (1 << scale) == 0 and 0 <= offset >> scale <= 0xFFF:
        return bits | a.UNSIGNED_OFFSET | offset >> scale << 10
    return bits | _nine_bits(offset)


def offset_address(operands: Operands, word: int, arguments: list[str]) -> int:
    """An address whose base is not written back."""
    bits = address(operands, word, arguments)
    require(bits & a.UNSIGNED_OFFSET != 0 or not bits & a.POST_INDEX)
    return bits


def pair(operands: Operands, word: int, arguments: list[str]) -> int:
    scale = int(arguments[0])
    bits = _base(operands)
    if operands.accept("]"):
        bits |= _PAIR_OFFSET if operands.at_end() else _PAIR_POST_INDEX
        offset = 0 if operands.at_end() else operands.any_number()
    else:
        offset = operands.any_number()
        operands.expect("]")
        bits |= _PAIR_OFFSET | (_PAIR_POST_INDEX if operands.accept("!") else 0)
    require(offset % (1 << scale) == 0 and -64 <= offset >> scale < 64)
    return bits | (offset >> scale & 0x7F) << 15


READERS: Final[dict[str, Callable[[Operands, int, list[str]], int]]] = {
    reader.__name__: reader
    for reader in [
        addend, shift, extended, mask, inverted_mask, constant, wide, bit, extraction, insertion,
        right, left, condition, unsigned, tested, label, name, system, base, unscaled, address,
        offset_address, pair,
    ]
}  # fmt: skip
