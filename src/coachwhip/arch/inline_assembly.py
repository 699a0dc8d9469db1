"""What inline assembly needs from a machine: its constraints, and how it writes operands.

Registers have the Machine's numbers, and a set of them is a bit mask.
"""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.arch.parts import create_part
from coachwhip.support.native import Final, final, i64

ANYWHERE_ON_STACK: Final = 8

# Where an operand is
NOWHERE: Final = 0
REGISTER: Final = 1
MEMORY: Final = 2
IMMEDIATE: Final = 3
STACK: Final = 4  # that of the F80 values


@final
class Numbers:
    """Constants from `lowest` to `highest` inclusive, `step` apart."""

    def __init__(self, lowest: int, highest: int, step: int = 1) -> None:
        self._lowest: Final = lowest
        self._highest: Final = highest
        self._step: Final = step

    def include(self, number: int) -> bool:
        return self._lowest <= number <= self._highest and (number - self._lowest) % self._step == 0


@final
class Constraint:
    """The places that one alternative of a constraint allows."""

    def __init__(self) -> None:
        self.registers: i64 = 0
        self.pair: list[int] = []  # for the halves of a value twice as wide as a register
        self.memory = False
        self.numbers: Final[list[Numbers]] = []
        self.symbols = False
        self.stack_depth: i64 = -1
        self.condition = ""  # of an output that is read from the flags
        self.early_clobber = False
        self.same_as: i64 = -1  # the number of an output


@final
class Location:
    """Where an operand is while the statement runs."""

    def __init__(self, size: i64) -> None:
        self.kind: i64 = NOWHERE
        self.size: Final = size
        self.is_float = False
        self.register: i64 = NO_REGISTER  # also a base, or a depth on the stack
        self.high_register: i64 = NO_REGISTER
        self.symbol = ""
        self.number = 0


class InlineRules:
    def __init__(self, general: i64, floating: i64, preserved: i64, reserved: i64) -> None:
        self.general: Final = general
        self.floating: Final = floating
        self.preserved: Final = preserved  # across calls, so to be saved around a statement
        self.reserved: Final = reserved
        self.has_dialects = True  # whether `{first|second}` in a template is a choice

    def allow(self, constraint: Constraint, letter: str) -> bool:
        """Add what one of the machine's own letters allows, or return False."""
        raise NotImplementedError

    def register_named(self, name: str) -> i64:
        """The register that a clobber or a variable names, or NO_REGISTER."""
        raise NotImplementedError

    def stack_depth_named(self, name: str) -> i64:
        """The place on the stack that a clobber names, or -1."""
        raise NotImplementedError

    def needs_no_care(self, clobber: str) -> bool:
        """Whether this clobber names something in which compiled code keeps nothing."""
        raise NotImplementedError

    def operand_text(self, location: Location, modifier: str) -> str:
        raise NotImplementedError

    def read_condition(self, condition: str, register: i64) -> str:
        """Instructions that put 0 or 1 in a register, and leave the flags alone."""
        raise NotImplementedError

    def note_exit(self, number: int, slot: Location) -> str:
        """An instruction that stores a 32-bit number, and changes no register or flag."""
        raise NotImplementedError

    def jump(self, label: str) -> str:
        raise NotImplementedError


def inline_rules_for(elf_machine: i64) -> InlineRules:
    rules = create_part(elf_machine, "assembly.inline")
    assert isinstance(rules, InlineRules)
    return rules
