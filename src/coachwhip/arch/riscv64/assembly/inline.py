"""The RISC-V constraints and operand modifiers of inline assembly, as gcc documents them."""

from __future__ import annotations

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
from coachwhip.arch.riscv64.assembly.names import REGISTER_NAMES, REGISTERS
from coachwhip.arch.riscv64.registers import F0, INTEGER_REGISTERS, S0, T0
from coachwhip.support.native import Final, final, i64

SAVED: Final = 0x0FFC_0300  # s0 to s11, and in the same places, fs0 to fs11
# Moving an operand may change t1, t2 or t3, so none is given those. Nor ft10 or ft11, which are
# beyond what a mask of registers can hold.
GENERAL: Final = (INTEGER_REGISTERS | SAVED | 1 << T0) & ~(1 << S0)
FLOATING: Final = 0x3FFF_FFFF << F0
CARELESS_CLOBBERS: Final = ["cc", "sp", "x2", "ft10", "f30", "ft11", "f31"]

NUMBER_LETTERS: Final = {"I": Numbers(-0x800, 0x7FF), "J": Numbers(0, 0), "K": Numbers(0, 31)}


@final
class RiscvInlineRules(InlineRules):
    def __init__(self) -> None:
        super().__init__(GENERAL, FLOATING, SAVED | SAVED << F0, 1 << S0)

    def allow(self, constraint: Constraint, letter: str) -> bool:
        if letter == "f":
            constraint.registers |= FLOATING
        elif letter == "A":
            constraint.memory = True
        elif letter == "S":
            constraint.symbols = True
        elif letter in NUMBER_LETTERS:
            constraint.numbers.append(NUMBER_LETTERS[letter])
        else:
            return False
        return True

    def register_named(self, name: str) -> i64:
        return NO_REGISTER if name in CARELESS_CLOBBERS else REGISTERS.get(name, NO_REGISTER)

    def stack_depth_named(self, name: str) -> i64:
        return -1

    def needs_no_care(self, clobber: str) -> bool:
        return clobber in CARELESS_CLOBBERS

    def operand_text(self, location: Location, modifier: str) -> str:
        if modifier not in ("", "z", "i", "c", "n"):
            raise StatementError(f"the operand modifier '{modifier}' is not supported")
        if modifier == "i":
            return "i" if location.kind == IMMEDIATE else ""
        if location.kind == IMMEDIATE:
            text = location.symbol + f"{location.number:+}" if location.number else location.symbol
            text = text.removeprefix("+") or ("zero" if modifier == "z" else "0")
            return f"-({text})" if modifier == "n" else text
        if modifier in ("c", "n"):
            raise StatementError(f"the modifier '{modifier}' needs a constant operand")
        if location.kind == MEMORY:
            if location.symbol:
                raise StatementError("a memory operand needs its address in a register")
            return f"{location.number}({REGISTER_NAMES[location.register]})"
        if location.size > 8:
            raise StatementError(f"no register holds an operand of {location.size} bytes")
        return REGISTER_NAMES[location.register]

    def read_condition(self, condition: str, register: i64) -> str:
        raise StatementError("RISC-V has no flags for '@cc' to read")

    def note_exit(self, number: int, slot: Location) -> str:
        base = REGISTER_NAMES[slot.register]
        return f"li t1, {slot.number}; add t1, t1, {base}; li t2, {number}; sw t2, 0(t1)"

    def jump(self, label: str) -> str:
        return f"j {label}"


def create() -> InlineRules:
    return RiscvInlineRules()
