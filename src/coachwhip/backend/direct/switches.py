"""Lowers a switch to a binary search, with a table for each dense run of cases."""

from __future__ import annotations

from coachwhip.arch.machine import Machine, bit
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.jumps import Jumps
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.registers import Registers
from coachwhip.codegen.cells import Label
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.values import Case, Operand
from coachwhip.objfile.model import Section, Symbol
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import is_signed
from coachwhip.support.native import Final, final, i64

_LONGEST_CHAIN: Final = 4
_TABLE_ENTRIES_PER_CASE: Final = 4


@final
class Switches:
    def __init__(
        self,
        machine: Machine,
        registers: Registers,
        loader: Loader,
        jumps: Jumps,
        symbols: Symbols,
    ) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        self._loader: Final = loader
        self._jumps: Final = jumps
        self._symbols: Final = symbols
        self._tables: Final[list[tuple[Symbol, list[Label]]]] = []
        self._type: i64 = 0
        self._selector: i64 = 0
        self._spare: i64 = 0

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        registers = self._registers
        self._type = value.type
        self._selector = self._loader.register(value)
        self._spare = registers.allocate(value.type)
        registers.evict(~bit(self._spare))
        self._search(cases, default)
        registers.locked = 0

    def _search(self, cases: list[Case], default: Label) -> None:
        count = len(cases)
        if count <= _LONGEST_CHAIN:
            for case in cases:
                self._test_case(case)
            self._jumps.jump(default)
        elif _distance(cases[0].low, cases[-1].high) < count * _TABLE_ENTRIES_PER_CASE:
            self._jump_by_table(cases, default)
        else:
            upper_half = Label()
            middle = count // 2
            self._branch(
                op.GREATER_EQUAL, self._type, self._selector, cases[middle].low, upper_half
            )
            self._search(cases[:middle], default)
            self._jumps.place(upper_half)
            self._search(cases[middle:], default)

    def _test_case(self, case: Case) -> None:
        if case.low == case.high:
            self._branch(op.EQUAL, self._type, self._selector, case.low, case.label)
        else:
            self._branch_on_range(op.LESS_EQUAL, case.low, case.high, case.label)

    def _branch_on_range(self, condition: i64, low: i64, high: i64, label: Label) -> None:
        """Leave the selector less `low` in the spare register, and compare that without sign."""
        machine, type_ = self._machine, self._type
        machine.load_constant(type_, self._spare, signed_word(-int(low)))
        machine.binary(op.ADD, type_, self._spare, self._spare, self._selector)
        unsigned = type_ + i64(is_signed(type_))
        self._branch(condition, unsigned, self._spare, signed_word(_distance(low, high)), label)

    def _branch(self, condition: i64, type_: i64, register: i64, number: i64, label: Label) -> None:
        machine = self._machine
        if machine.fits_immediate(type_, number):
            machine.compare_constant(condition, type_, register, number)
        else:
            machine.load_constant(type_, machine.description.scratch, number)
            machine.compare(condition, type_, register, machine.description.scratch)
        self._jumps.branch(condition, type_, label)

    def _jump_by_table(self, cases: list[Case], default: Label) -> None:
        low, high = cases[0].low, cases[-1].high
        labels = [default] * (_distance(low, high) + 1)
        for case in cases:
            for index in range(_distance(low, case.low), _distance(low, case.high) + 1):
                labels[index] = case.label
        table = self._symbols.object_file.unnamed_symbol()
        self._tables.append((table, labels))
        self._branch_on_range(op.GREATER, low, high, default)
        self._machine.jump_through_table(self._spare, table.number)

    def emit_tables(self, code: Section) -> None:
        """Write the function's tables, now that all its labels are placed."""
        relocation = self._machine.description.relative_relocation
        for table, labels in self._tables:
            section = self._symbols.read_only_data()
            table.section = section.number
            table.value = section.align(4)
            section.pad(len(labels) * 4)
            for index, label in enumerate(labels):
                section.relocate(table.value + index * 4, relocation, code.symbol, label.position)
        self._tables.clear()


def _distance(low: i64, high: i64) -> int:
    return (int(high) - int(low)) & 0xFFFF_FFFF_FFFF_FFFF
