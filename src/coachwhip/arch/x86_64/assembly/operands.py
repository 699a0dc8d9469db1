"""Parses operands: `%register`, `$immediate` and `%segment:displacement(base, index, scale)`."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Expression, Host
from coachwhip.arch.x86_64.assembly.registers import (
    GENERAL,
    INSTRUCTION_POINTER,
    PORT,
    SEGMENT,
    VECTOR,
    X87,
    Register,
    register_named,
)
from coachwhip.support.native import Final, final, i64

SCALES: Final = [1, 2, 4, 8]
STACK_POINTER: Final = 4


@final
class Operand:
    """A register, an immediate, or else a place in memory."""

    def __init__(self) -> None:
        self.register: Register | None = None
        self.is_immediate = False
        self.is_indirect = False  # written with `*`
        # The immediate or displacement; `constant` is None if only the linker or layout knows it.
        self.expression: Expression | None = None
        self.constant: int | None = 0
        self.segment: Register | None = None
        self.base: Register | None = None
        self.index: Register | None = None
        self.shift: i64 = 0

    def is_memory(self) -> bool:
        return self.register is None and not self.is_immediate

    def is_bare_address(self) -> bool:
        return self.is_memory() and self.base is None and self.index is None

    def address_size(self) -> i64:
        if self.base is not None:
            return self.base.size
        return self.index.size if self.index is not None and self.index.file == GENERAL else 8


@final
class OperandParser:
    def __init__(self) -> None:
        self._registers: Final[dict[str, Register]] = {}

    def operands(self, host: Host, cursor: Cursor) -> list[Operand]:
        if cursor.at_end():
            return []
        operands = [self._operand(host, cursor)]
        while cursor.accept(","):
            operands.append(self._operand(host, cursor))
        if cursor.at("{"):
            raise StatementError("AVX-512 masks and broadcasts are not supported")
        cursor.expect_end()
        return operands

    def _operand(self, host: Host, cursor: Cursor) -> Operand:
        operand = Operand()
        operand.is_indirect = cursor.accept("*")
        if cursor.accept("$"):
            operand.is_immediate = True
            _read_value(host, cursor, operand)
            return operand
        if cursor.at("%"):
            register = self._register(cursor)
            if register.file != SEGMENT or not cursor.accept(":"):
                operand.register = register
                return operand
            operand.segment = register
        if cursor.at("["):
            raise StatementError("Intel syntax is not supported; write AT&T syntax")
        if not _at_address(cursor):
            _read_value(host, cursor, operand)
        if cursor.accept("("):
            self._address(host, cursor, operand)
        return operand

    def _address(self, host: Host, cursor: Cursor, operand: Operand) -> None:
        if cursor.at("%"):
            operand.base = self._register(cursor)
        if cursor.accept(","):
            if cursor.at("%"):
                operand.index = self._register(cursor)
            if (operand.index is None or cursor.accept(",")) and not cursor.at(")"):
                scale = host.constant(host.expression(cursor))
                if scale is None or scale not in SCALES:
                    raise StatementError("the scale must be 1, 2, 4 or 8")
                operand.shift = SCALES.index(scale)
        cursor.expect(")")
        base = operand.base
        if base is not None and base.name == "dx" and operand.index is None:
            operand.register = Register(base.name, PORT, base.number, base.size)
        else:
            _check_address(base, operand.index)

    def _register(self, cursor: Cursor) -> Register:
        cursor.expect("%")
        name = cursor.word()
        register = self._registers.get(name)
        if register is None:
            register = register_named(name.lower())
            if register is None:
                is_avx512 = name[1:3] == "mm" or name.startswith("k")
                hint = "; AVX-512 is not supported" if is_avx512 else ""
                raise StatementError(f"unknown register '%{name}'{hint}")
            self._registers[name] = register
        if register.file == X87 and cursor.accept("("):
            digit = cursor.word()
            if len(digit) != 1 or digit not in "01234567":
                raise StatementError(f"unknown register '%st({digit})'")
            cursor.expect(")")
            return register if digit == "0" else Register(f"st({digit})", X87, int(digit), 10)
        return register


def _read_value(host: Host, cursor: Cursor, operand: Operand) -> None:
    expression = operand.expression = host.expression(cursor)
    operand.constant = host.constant(expression)


def _at_address(cursor: Cursor) -> bool:
    """Tell `(%rax)` and `(,%rax)` from a displacement in parentheses."""
    start = cursor.index
    found = cursor.accept("(") and (cursor.at("%") or cursor.at(","))
    cursor.index = start
    return found


def _check_address(base: Register | None, index: Register | None) -> None:
    if base is not None and (base.size < 4 or base.file not in (GENERAL, INSTRUCTION_POINTER)):
        raise StatementError(f"'%{base.name}' cannot be a base register")
    if index is None:
        return
    is_general = index.file == GENERAL and index.size >= 4 and index.number != STACK_POINTER
    if not is_general and index.file != VECTOR:
        raise StatementError(f"'%{index.name}' cannot be an index register")
    if base is not None and (base.file != GENERAL or (is_general and base.size != index.size)):
        raise StatementError(f"'%{base.name}' cannot be indexed by '%{index.name}'")
