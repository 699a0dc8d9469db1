"""Reads the constraints of an inline assembly statement, and finds each operand a location."""

from __future__ import annotations

from coachwhip.arch import inline_assembly as where
from coachwhip.arch.cursor import StatementError
from coachwhip.arch.inline_assembly import (
    ANYWHERE_ON_STACK,
    Constraint,
    InlineRules,
    Location,
    Numbers,
)
from coachwhip.arch.machine import bit, lowest
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.values import ADDRESS, CONSTANT
from coachwhip.platform.scalars import F32, F80, size_of
from coachwhip.support.native import Final, final, i64

ANY_NUMBER: Final = Numbers(-(1 << 63), (1 << 63) - 1)
HINTS: Final = "=+%?!*^$ \t"


class OperandError(StatementError):
    def __init__(self, operand: AssemblyOperand, message: str) -> None:
        super().__init__(message)
        self.position = operand.position


def as_signed(operand: AssemblyOperand) -> int:
    sign = 1 << (8 * int(operand.size) - 1)
    return ((int(operand.value.number) + sign) & (2 * sign - 1)) - sign


@final
class Placed:
    """An operand with one alternative of its constraint, and the location that it gets."""

    def __init__(self, operand: AssemblyOperand, constraint: Constraint, is_direct: bool) -> None:
        self.operand: Final = operand
        self.constraint: Final = constraint
        self.is_direct: Final = is_direct  # whether its memory can be named without a register
        self.location: Final = Location(operand.size)
        self.location.is_float = F32 <= operand.value.type <= F80
        self.is_read = operand.is_read  # also true of an output that an input shares


@final
class Allocation:
    """The locations of all operands under one alternative of their constraints."""

    def __init__(
        self, rules: InlineRules, statement: AssemblyStatement, clobbered: i64, word: i64
    ) -> None:
        self._rules: Final = rules
        self._statement: Final = statement
        self._clobbered: Final = clobbered
        self._word: Final = word
        self.operands: Final[list[Placed]] = []
        self._read: i64 = 0
        self._written: i64 = 0

    def changed_registers(self) -> i64:
        return self._read | self._written | self._clobbered

    def allocate(self, alternative: int, direct: list[bool]) -> None:
        for index, operand in enumerate(self._statement.operands):
            constraint = self._constraint(operand, operand.constraint.split(",")[alternative])
            self.operands.append(Placed(operand, constraint, direct[index]))
        tied = [placed for placed in self.operands if placed.constraint.same_as >= 0]
        for placed in tied:
            self.operands[placed.constraint.same_as].is_read = True
        for placed in sorted(self.operands, key=self._freedom):
            if placed.constraint.same_as < 0:
                self._place(placed)
        for placed in tied:
            self._share(placed, self.operands[placed.constraint.same_as].location)

    def _constraint(self, operand: AssemblyOperand, text: str) -> Constraint:
        constraint = Constraint()
        rest = text.partition("#")[0]
        while rest:
            length = _term_length(rest)
            self._allow(constraint, operand, rest[:length])
            rest = rest[length:]
        if operand.register and constraint.registers and not constraint.condition:
            constraint.registers = bit(self._named_register(operand))
            constraint.memory = False
        constraint.registers &= self._registers_for(operand, constraint)
        return constraint

    def _allow(self, constraint: Constraint, operand: AssemblyOperand, term: str) -> None:
        if term[0] == "[" or term.isdigit():
            constraint.same_as = self._output_named(operand, term.strip("[]"))
        elif term.startswith("@cc") and not operand.is_read:
            constraint.condition = term[3:]
            constraint.registers = self._rules.general
        elif term == "&":
            constraint.early_clobber = True
        elif term in ("r", "p", "m", "o", "V", "<", ">", "i", "n", "s", "g", "X"):
            constraint.registers |= self._rules.general if term in "rpgX" else 0
            constraint.memory = constraint.memory or term in "moV<>gX"
            constraint.symbols = constraint.symbols or term in "isX"
            if term in "ingX":
                constraint.numbers.append(ANY_NUMBER)
        elif term not in HINTS and not self._rules.allow(constraint, term):
            raise OperandError(operand, f"the constraint '{term}' is not supported")

    def _output_named(self, operand: AssemblyOperand, name: str) -> int:
        for index, other in enumerate(self._statement.operands):
            if other.is_output and not operand.is_output and name in (other.name, str(index)):
                return index
        raise OperandError(operand, f"the matching constraint '{name}' names no output")

    def _named_register(self, operand: AssemblyOperand) -> i64:
        register = self._rules.register_named(operand.register.lstrip("%"))
        if register == NO_REGISTER or bit(register) & self._rules.reserved:
            raise OperandError(operand, f"an operand cannot be in register '{operand.register}'")
        return register

    def _registers_for(self, operand: AssemblyOperand, constraint: Constraint) -> i64:
        """The registers that can hold an operand of this size."""
        size = operand.size
        mask: i64 = 0
        if size in (1, 2, 4, 8) and size <= self._word or (constraint.pair and size == 16):
            mask |= self._rules.general
        if size in (4, 8, 16) and operand.value.type != F80:
            mask |= self._rules.floating
        return mask

    def _freedom(self, placed: Placed) -> int:
        """Those with the fewest choices choose first."""
        constraint = placed.constraint
        registers = int(constraint.registers or self._rules.general)
        return bin(registers).count("1") + (64 if constraint.memory and placed.is_direct else 0)

    def _place(self, placed: Placed) -> None:
        constraint, location = placed.constraint, placed.location
        if not placed.operand.is_output and _is_immediate(placed):
            location.kind = where.IMMEDIATE
        elif constraint.stack_depth >= 0 and location.is_float:
            location.kind = where.STACK
            location.register = constraint.stack_depth
            if placed.operand.is_output and constraint.stack_depth == ANYWHERE_ON_STACK:
                raise OperandError(placed.operand, "an output must name its place on the stack")
        elif constraint.pair and location.size > self._word:
            location.kind = where.REGISTER
            location.register = self._take_for(placed, bit(constraint.pair[0]))
            location.high_register = self._take_for(placed, bit(constraint.pair[1]))
            if NO_REGISTER in (location.register, location.high_register):
                raise _impossible(placed)
        else:
            location.kind = where.REGISTER
            location.register = self._take_for(placed, constraint.registers)
            if location.register == NO_REGISTER:
                self._place_in_memory(placed)

    def _place_in_memory(self, placed: Placed) -> None:
        placed.location.kind = where.MEMORY
        if not placed.constraint.memory:
            raise _impossible(placed)
        if not placed.is_direct:
            placed.location.register = self._take(self._rules.general, True, False)
            if placed.location.register == NO_REGISTER:
                raise _impossible(placed)

    def _take_for(self, placed: Placed, allowed: i64) -> i64:
        is_output = placed.operand.is_output
        return self._take(allowed, placed.is_read or placed.constraint.early_clobber, is_output)

    def _take(self, allowed: i64, read: bool, written: bool) -> i64:
        """An input and an output share a register only when nothing else is left."""
        allowed &= ~self._clobbered
        if read:
            allowed &= ~self._read
        if written:
            allowed &= ~self._written
        if not allowed:
            return NO_REGISTER
        unused = allowed & ~self._read & ~self._written
        register = lowest(unused & ~self._rules.preserved or unused or allowed)
        if read:
            self._read |= bit(register)
        if written:
            self._written |= bit(register)
        return register

    def _share(self, placed: Placed, output: Location) -> None:
        fits = placed.location.size <= self._word or placed.location.size == output.size
        if output.kind == where.STACK:
            fits = placed.location.is_float
        if output.kind == where.MEMORY or not fits:
            raise _impossible(placed)
        placed.location.kind = output.kind
        placed.location.register = output.register
        placed.location.high_register = output.high_register


def _term_length(text: str) -> int:
    if text[0] == "@":
        return len(text)
    if text[0] == "[":
        return text.find("]") + 1 or len(text)
    digits = len(text) - len(text.lstrip("0123456789"))
    return digits or (2 if text[0] == "Y" else 1)


def _is_immediate(placed: Placed) -> bool:
    value, constraint = placed.operand.value, placed.constraint
    if value.kind == ADDRESS:
        # Position-independent code cannot have an address in an instruction, so prefer a register.
        return constraint.symbols and (not constraint.registers or "X" in placed.operand.constraint)
    if value.kind != CONSTANT:
        return False
    readings = [as_signed(placed.operand)]
    readings.append(readings[0] & ((1 << 8 * int(size_of(value.type))) - 1))
    return any(allowed.include(number) for allowed in constraint.numbers for number in readings)


def _impossible(placed: Placed) -> OperandError:
    constraint = placed.constraint
    text = placed.operand.constraint
    if (constraint.numbers or constraint.symbols) and not constraint.registers:
        return OperandError(
            placed.operand, f"the constraint '{text}' needs a constant that fits it"
        )
    return OperandError(placed.operand, f"no free register of this size meets '{text}'")
