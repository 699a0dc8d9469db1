"""The x86-64 constraints and operand modifiers of inline assembly, as gcc documents them."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.arch.inline_assembly import (
    ANYWHERE_ON_STACK,
    IMMEDIATE,
    MEMORY,
    REGISTER,
    STACK,
    Constraint,
    InlineRules,
    Location,
    Numbers,
)
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.arch.x86_64.assembly.registers import (
    GENERAL,
    GENERAL_NAMES,
    HIGH_BYTE,
    HIGH_BYTE_NAMES,
    VECTOR,
    register_named,
)
from coachwhip.arch.x86_64.opcodes import RAX, RBP, RDX, RSP, XMM0
from coachwhip.support.native import Final, final, i64

RESERVED: Final = 1 << RSP | 1 << RBP
ALL_GENERAL: Final = 0xFFFF & ~RESERVED
ALL_VECTOR: Final = 0xFFFF << XMM0
PRESERVED: Final = 0xF008  # rbx and r12 to r15

REGISTER_LETTERS: Final = {
    "q": ALL_GENERAL,
    "l": ALL_GENERAL,
    "Q": 0x0F,
    "R": 0xCF,
    "U": ALL_GENERAL & ~PRESERVED,
    "a": 0x01,
    "c": 0x02,
    "d": 0x04,
    "b": 0x08,
    "S": 0x40,
    "D": 0x80,
    "A": 0x05,
    "x": ALL_VECTOR,
    "v": ALL_VECTOR,
    "Yz": 1 << XMM0,
}
NUMBER_LETTERS: Final = {
    "I": [Numbers(0, 31)],
    "J": [Numbers(0, 63)],
    "K": [Numbers(-128, 127)],
    "L": [Numbers(0xFF, 0xFF), Numbers(0xFFFF, 0xFFFF), Numbers(0xFFFF_FFFF, 0xFFFF_FFFF)],
    "M": [Numbers(0, 3)],
    "N": [Numbers(0, 255)],
    "O": [Numbers(0, 127)],
    "e": [Numbers(-0x8000_0000, 0x7FFF_FFFF)],
    "Z": [Numbers(0, 0xFFFF_FFFF)],
}
STACK_LETTERS: Final = {"t": 0, "u": 1, "f": ANYWHERE_ON_STACK}
CARELESS_CLOBBERS: Final = ["cc", "flags", "fpsr", "fpcr", "dirflag", "sp", "esp", "rsp"]
NUMBERED: Final = {"0": "ax", "1": "dx", "2": "cx", "3": "bx", "4": "si", "5": "di"}  # gcc's order
MODIFIER_SIZES: Final = {"b": 1, "w": 2, "k": 4, "q": 8, "a": 8, "A": 8, "V": 8}
SUFFIXES: Final = {1: "b", 2: "w", 4: "l", 8: "q"}
FLOAT_SUFFIXES: Final = {4: "s", 8: "l", 16: "t"}
MODIFIERS: Final = "bhwkqxtcPpanzAHV"


@final
class X86InlineRules(InlineRules):
    def __init__(self) -> None:
        super().__init__(ALL_GENERAL, ALL_VECTOR, PRESERVED, RESERVED)

    def allow(self, constraint: Constraint, letter: str) -> bool:
        if letter in REGISTER_LETTERS:
            constraint.registers |= REGISTER_LETTERS[letter]
            if letter == "A":
                constraint.pair = [RAX, RDX]
        elif letter in NUMBER_LETTERS:
            constraint.numbers.extend(NUMBER_LETTERS[letter])
        elif letter in STACK_LETTERS:
            constraint.stack_depth = STACK_LETTERS[letter]
        else:
            return False
        return True

    def register_named(self, name: str) -> i64:
        register = register_named(NUMBERED.get(name, name))
        if register is None or register.file not in (GENERAL, HIGH_BYTE, VECTOR):
            return NO_REGISTER
        if register.file == VECTOR:
            return XMM0 + register.number
        return register.number - 4 if register.file == HIGH_BYTE else register.number

    def stack_depth_named(self, name: str) -> i64:
        names = ["st"] + [f"st({depth})" for depth in range(1, 8)]
        return names.index(name) if name in names else 0 if name == "st(0)" else -1

    def needs_no_care(self, clobber: str) -> bool:
        return clobber in CARELESS_CLOBBERS or clobber.rstrip("01234567") == "mm"

    def operand_text(self, location: Location, modifier: str) -> str:
        if modifier not in MODIFIERS:
            raise StatementError(f"the operand modifier '{modifier}' is not supported")
        if modifier == "z":
            return _suffix(location)
        if location.kind == IMMEDIATE:
            return _immediate(location, modifier)
        if modifier in ("c", "n"):
            raise StatementError(f"the modifier '{modifier}' needs a constant operand")
        if location.kind == STACK:
            return f"%st({location.register})"
        text = _memory(location, modifier) if location.kind == MEMORY else _name(location, modifier)
        return "*" + text if modifier == "A" else text

    def read_condition(self, condition: str, register: i64) -> str:
        byte = GENERAL_NAMES[1][register]
        return f"set{condition} %{byte}; movzbl %{byte}, %{GENERAL_NAMES[4][register]}"

    def note_exit(self, number: int, slot: Location) -> str:
        return f"movl ${number}, {_memory(slot, '')}"

    def jump(self, label: str) -> str:
        return f"jmp {label}"


def _suffix(location: Location) -> str:
    suffixes = FLOAT_SUFFIXES if location.is_float else SUFFIXES
    if location.size not in suffixes:
        raise StatementError(f"no instruction suffix means {location.size} bytes")
    return suffixes[location.size]


def _sum(symbol: str, number: int) -> str:
    if not symbol:
        return str(number)
    return f"{symbol}{number:+}" if number else symbol


def _immediate(location: Location, modifier: str) -> str:
    if modifier == "n":
        return f"-({_sum(location.symbol, location.number)})"
    text = _sum(location.symbol, location.number)
    if modifier == "a":
        return text + "(%rip)" if location.symbol else text
    return text if modifier in ("c", "P", "p") else "$" + text


def _memory(location: Location, modifier: str) -> str:
    offset = location.number + (8 if modifier == "H" else 0)
    if location.symbol:
        return _sum(location.symbol, offset) + ("" if modifier in ("P", "p") else "(%rip)")
    return f"{offset or ''}(%{GENERAL_NAMES[8][location.register]})"


def _name(location: Location, modifier: str) -> str:
    assert location.kind == REGISTER
    register = location.register
    if register >= XMM0:
        return f"%{'y' if modifier == 't' else 'x'}mm{register - XMM0}"
    if modifier == "h":
        if register >= len(HIGH_BYTE_NAMES):
            raise StatementError("the modifier 'h' needs the constraint 'Q'")
        return "%" + HIGH_BYTE_NAMES[register]
    name = GENERAL_NAMES[MODIFIER_SIZES.get(modifier, min(int(location.size), 8))][register]
    return name if modifier == "V" else f"(%{name})" if modifier == "a" else "%" + name


def create() -> InlineRules:
    return X86InlineRules()
