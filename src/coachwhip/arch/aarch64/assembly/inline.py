"""The constraints and operand modifiers of inline assembly, as gcc has them for AArch64.

The scratch registers are never operands, since loading and storing those may change them.
"""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.assembly.names import REGISTERS
from coachwhip.arch.cursor import StatementError
from coachwhip.arch.inline_assembly import (
    IMMEDIATE,
    MEMORY,
    Constraint,
    InlineRules,
    Location,
    Numbers,
)
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.support.native import Final, final, i64

GENERAL: Final = 0x5FFC_7FFF  # X0 to X14, X18 to X28, and X30
FLOATING: Final = 0x1FFF_FFFF << a.V0
PRESERVED: Final = 0x1FF8_0000 | 0xFF00 << a.V0
NUMBER_LETTERS: Final = {
    "I": [Numbers(0, 0xFFF), Numbers(0, 0xFFF000, 0x1000)],
    "J": [Numbers(-0xFFF, 0), Numbers(-0xFFF000, 0, 0x1000)],
    "Z": [Numbers(0, 0)],
    "z": [Numbers(0, 0)],
}


def _masks(width: int) -> list[Numbers]:
    """Every logical immediate."""
    masks = []
    for size in [size for size in (2, 4, 8, 16, 32, 64) if size <= width]:
        repeat = ((1 << width) - 1) // ((1 << size) - 1)
        for run in [(1 << length) - 1 for length in range(1, size)]:
            for turn in range(size):
                masks.append((run << turn | run >> size - turn) % (1 << size) * repeat)
    return [Numbers(mask, mask) for mask in masks]


def _wide_moves(width: int) -> list[Numbers]:
    """What one MOVZ or MOVN makes: 16 bits at any place, among zeros or among ones."""
    moves = []
    for step in [1 << shift for shift in range(0, width, 16)]:
        for lowest in (0, -1 - 0xFFFF * step, (1 << width) - 1 - 0xFFFF * step):
            moves.append(Numbers(lowest, lowest + 0xFFFF * step, step))
    return moves


@final
class Aarch64InlineRules(InlineRules):
    def __init__(self) -> None:
        super().__init__(GENERAL, FLOATING, PRESERVED, 1 << a.FP)
        self.has_dialects = False

    def allow(self, constraint: Constraint, letter: str) -> bool:
        if letter in ("w", "x"):
            constraint.registers |= FLOATING if letter == "w" else 0xFFFF << a.V0
        elif letter == "Q":
            constraint.memory = True
        elif letter == "S":
            constraint.symbols = True
        elif letter in NUMBER_LETTERS:
            constraint.numbers.extend(NUMBER_LETTERS[letter])
        elif letter in ("K", "L", "M", "N"):
            constraint.numbers.extend(_masks(32 if letter in "KM" else 64))
            if letter in "MN":
                constraint.numbers.extend(_wide_moves(32 if letter == "M" else 64))
        else:
            return False
        return True

    def register_named(self, name: str) -> i64:
        if name.startswith("r"):
            name = "x" + name[1:]
        for kind in "xwvqdshb":
            if name in REGISTERS[kind] and not name.endswith("zr"):
                number = REGISTERS[kind][name] + (0 if kind in "xw" else a.V0)
                return min(number, a.FLOAT_SCRATCH)  # nothing is kept from there on
        return NO_REGISTER

    def stack_depth_named(self, name: str) -> i64:
        return -1

    def needs_no_care(self, clobber: str) -> bool:
        return clobber in ("cc", "sp")

    def operand_text(self, location: Location, modifier: str) -> str:
        if location.kind == IMMEDIATE:
            return _immediate(location, modifier)
        number = location.register & 31
        if location.kind == MEMORY or modifier == "a":
            return f"[x{number}]"
        allowed = "vbhsdq" if location.register >= a.V0 else "xw"
        if modifier not in allowed:
            raise StatementError(f"the operand modifier '{modifier}' is not supported here")
        return f"{modifier or allowed[0]}{number}"

    def read_condition(self, condition: str, register: i64) -> str:
        return f"cset w{register}, {condition}"

    def note_exit(self, number: int, slot: Location) -> str:
        return (
            f"mov w16, {number}; mov w17, {slot.number & 0xFFFF};"
            f" movk w17, {slot.number >> 16 & 0xFFFF}, lsl 16; str w16, [x29, w17, sxtw]"
        )

    def jump(self, label: str) -> str:
        return f"b {label}"


def _immediate(location: Location, modifier: str) -> str:
    if modifier not in "wxcna":
        raise StatementError(f"the operand modifier '{modifier}' is not supported here")
    if location.symbol:
        return location.symbol + (f"{location.number:+}" if location.number else "")
    if modifier in ("w", "x") and location.number == 0:
        return modifier + "zr"
    return str(-location.number if modifier == "n" else location.number)


def create() -> InlineRules:
    return Aarch64InlineRules()
