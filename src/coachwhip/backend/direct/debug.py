"""The direct back end's debug information, as DWARF.

A variable is in its frame slot, except while the register cache has a newer value.
Under -Og the cache is emptied before each statement, so a debugger may also assign and watch.
"""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.backend.common.debug.entries import Entries, Function, Scope
from coachwhip.backend.common.debug.lines import Lines
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.direct.debug_registers import Stays
from coachwhip.backend.direct.functions import Functions
from coachwhip.backend.direct.registers import ALL_REGISTERS, Registers
from coachwhip.codegen.debug import DebugTarget, DebugType, Variable
from coachwhip.codegen.options import CodeOptions
from coachwhip.objfile.model import ALLOC, EXECUTE, PROGBITS
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import SourceMap

_NO_ADDRESS: Final = -1


@final
class DirectDebug(DebugTarget):
    def __init__(
        self,
        machine: Machine,
        registers: Registers,
        function_code: Functions,
        symbols: Symbols,
        options: CodeOptions,
        sources: SourceMap,
        path: str,
        folder: str,
    ) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        self._function_code: Final = function_code
        self._symbols: Final = symbols
        self._path: Final = path
        self._folder: Final = folder
        text = symbols.object_file.section(b".text", PROGBITS, ALLOC | EXECUTE)
        self._lines: Final = Lines(sources, options.debug_prefix_maps, text)
        self._language = "C"
        self._functions: Final[list[Function]] = []
        self._globals: Final[list[Variable]] = []
        self._kept_types: Final[list[DebugType]] = []
        self._open_scopes: Final[list[Scope]] = []
        self._stays: Final = Stays(registers)
        self._serves_debugger: Final = options.serves_debugger
        self._is_written: Final = options.debug  # -Og alone makes the same code as with -g
        self._body_start: i64 = _NO_ADDRESS  # until the function's first statement

    def set_language(self, language: str) -> None:
        self._language = language

    def begin_function(self, name: bytes, signature: DebugType, position: i64) -> None:
        symbol = self._function_code.symbol
        code = self._symbols.code_section(symbol)
        body = Scope(self._function_code.start)
        self._functions.append(Function(symbol, name, signature, position, code, body))
        self._functions[-1].stack_arguments = self._function_code.stack_arguments
        self._open_scopes.append(body)
        self._lines.begin_function(code, body.start, position)

    def begin_body(self) -> None:
        self._empty_cache()
        self._body_start = self._machine.position()
        self._stays.look(self._body_start)
        if self._serves_debugger:
            self._machine.no_operation()  # keeps the breakpoint from the head of a loop

    def end_function(self, position: i64) -> None:
        address = self._machine.position()
        if self._serves_debugger:
            self._lines.add_once(address, position)
        self._stays.end_function(address)
        self._open_scopes.clear()

    def statement(self, position: i64) -> None:
        self._empty_cache()
        address = self._machine.position()
        self._stays.look(address)
        if self._body_start == _NO_ADDRESS:
            self._lines.add(address, position)
        else:
            self._lines.add(self._body_start, position)
            self._lines.end_prologue()
            self._body_start = _NO_ADDRESS

    def _empty_cache(self) -> None:
        if self._serves_debugger:
            self._registers.evict(ALL_REGISTERS)

    def enter_scope(self) -> None:
        self._open_scopes.append(Scope(self._machine.position()))

    def leave_scope(self) -> None:
        scope = self._open_scopes.pop()
        scope.end = self._machine.position()
        if not scope.variables:
            self._open_scopes[-1].inner.extend(scope.inner)
        elif scope.end > scope.start:
            self._open_scopes[-1].inner.append(scope)

    def local(self, variable: Variable) -> None:
        self._open_scopes[-1].variables.append(variable)

    def global_(self, variable: Variable) -> None:
        self._globals.append(variable)

    def keep_type(self, type_: DebugType) -> None:
        self._kept_types.append(type_)

    def finish(self) -> None:
        if not self._is_written:
            return
        self._lines.finish()
        entries = Entries(
            self._machine.description, self._symbols, self._lines, self._stays.of_cell
        )
        entries.begin_unit(self._path, self._folder, self._language, self._functions)
        for variable in self._globals:
            entries.write_global(variable)
        for function in self._functions:
            entries.write_function(function)
        entries.end_unit(self._kept_types)
