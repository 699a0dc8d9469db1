"""What the passes know beyond the function in hand."""

from __future__ import annotations

from coachwhip.arch.extension import Extension
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.positions import InlinedPositions
from coachwhip.codegen.cells import INLINE, INTERNAL, OPAQUE, WEAK, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.options import CodeOptions
from coachwhip.support.native import Final, final, i64


@final
class Definition:
    """A function of the unit."""

    def __init__(self, function: Function) -> None:
        self.function: Final = function
        self.references: i64 = 0  # from the functions that are needed, as they were written
        self.callees: list[Definition] = []  # as `functions_named_in` last found them
        self.is_root = False  # something other than the unit's code can reach it
        self.is_visited = False
        # Once its own calls have been inlined:
        self.is_ready = False
        self.size: i64 = 0
        self.obstacle = ""  # to inlining it
        self.only_reads = False  # memory outside its frame
        self.clobbers: i64 = -1  # the registers that it may change, once it is emitted


@final
class Tally:
    def __init__(self, event: str) -> None:
        self.times: i64 = 0
        self.is_change: Final = ".declined." not in event


@final
class Context:
    def __init__(self, extension: Extension, symbols: Symbols, options: CodeOptions) -> None:
        self.extension: Final = extension
        self.machine: Final = extension.machine
        self.description: Final = extension.machine.description
        self.symbols: Final = symbols
        self.options: Final = options
        self.census: Final[dict[str, Tally]] = {}
        self.changes: i64 = 0  # grows whenever a pass does something
        self.definitions: Final[dict[Global, Definition]] = {}
        self.definitions_by_name: Final[dict[bytes, Definition]] = {}
        self.read_only: Final[dict[Global, tuple[i64, Data | None]]] = {}  # size and contents
        self.positions: Final = InlinedPositions()
        self.aliased: Final[set[Global]] = set()

    def count(self, event: str) -> None:
        """Note that a pass did something, or as `pass.declined.reason` that it did not."""
        self.add(event, 1)

    def add(self, event: str, times: i64) -> None:
        if times:
            tally = self.census.get(event)
            if tally is None:
                tally = self.census[event] = Tally(event)
            tally.times += times
            self.changes += i64(tally.is_change)

    def define(self, function: Function) -> None:
        definition = self.definitions[function.symbol] = Definition(function)
        if function.symbol.name:
            self.definitions_by_name[function.symbol.name] = definition

    def definition_of(self, symbol: Global) -> Definition | None:
        """A built-in function or an assembler name makes a second Global for one symbol."""
        if not symbol.is_function:
            return None
        definition = self.definitions.get(symbol)
        return self.definitions_by_name.get(symbol.name) if definition is None else definition

    def functions_named_in(self, function: Function) -> list[Definition]:
        """Once for each time that it calls one or takes its address."""
        named: list[Definition] = []
        for block in function.blocks:
            for phi in block.phis:
                self._add_named(phi, named)
            for instruction in block.instructions:
                self._add_named(instruction, named)
        return named

    def _add_named(self, user: Instruction, named: list[Definition]) -> None:
        for value in user.inputs:
            if value.opcode == ir.GLOBAL:
                definition = self.definition_of(value.symbol)
                if definition is not None:
                    named.append(definition)

    def is_final(self, symbol: Global) -> bool:
        """Whether this unit's definition of a symbol is the one in use, and may be relied on."""
        if symbol.linkage == WEAK or symbol.traits & OPAQUE:
            return False
        if symbol.linkage == INTERNAL:
            return True
        return not self.options.shared or symbol.visibility != "default"

    def may_inline(self, symbol: Global) -> bool:
        return self.is_final(symbol) or (symbol.traits & INLINE != 0 and symbol.linkage != WEAK)
