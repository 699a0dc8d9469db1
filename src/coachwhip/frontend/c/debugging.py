"""Tells the code generator what a debugger should know of a C unit. Only `-g` loads this."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.debug import DebugTarget, Variable
from coachwhip.frontend.c.debug_types import DebugTypes
from coachwhip.frontend.c.observer import Observer
from coachwhip.frontend.c.parser import Parser
from coachwhip.frontend.c.scopes import INDIRECT, STATIC, TYPEDEF, Binding, Tag, symbol_of
from coachwhip.frontend.c.types import FUNCTION
from coachwhip.support.native import Final, final, i64


@final
class Debugging(Observer):
    def __init__(self, parser: Parser) -> None:
        target = parser.generator.debug
        assert isinstance(target, DebugTarget)
        self._parser: Final = parser
        self._target: Final = target
        self._reach: Final = parser.generator.reach
        self._types: Final = DebugTypes()
        self._enumerations: Final[list[Tag]] = []
        target.set_language("C89" if parser.dialect.year < 1999 else "C")

    def begin_function(self, binding: Binding, position: i64) -> None:
        typedef = binding.written_as
        if typedef is not None and typedef.type.kind == FUNCTION:
            typedef = None
        signature = self._types.describe(binding.type, typedef)
        assert signature is not None
        self._target.begin_function(binding.name.spelling, signature, position)

    def begin_body(self) -> None:
        self._target.begin_body()

    def end_function(self, position: i64) -> None:
        self._target.end_function(position)

    def statement(self, position: i64) -> None:
        if not self._reach.is_silenced():
            self._target.statement(position)

    def enter_scope(self) -> None:
        if not self._reach.is_silenced():
            self._target.enter_scope()

    def leave_scope(self) -> None:
        if not self._reach.is_silenced():
            self._target.leave_scope()

    def local(self, binding: Binding, is_parameter: bool) -> None:
        if not self._reach.is_silenced():
            variable = self._variable(binding)
            variable.is_parameter = is_parameter
            self._target.local(variable)

    def global_object(self, binding: Binding) -> None:
        self._target.global_(self._variable(binding))

    def enumeration(self, tag: Tag) -> None:
        self._enumerations.append(tag)

    def _variable(self, binding: Binding) -> Variable:
        cell: Cell = symbol_of(binding) if binding.kind == STATIC else binding.cell
        type_ = self._types.of_binding(binding)
        variable = Variable(binding.name.spelling, type_, cell, binding.position)
        variable.is_indirect = binding.kind == INDIRECT
        return variable

    def finish(self) -> None:
        """Also describe what expressions may name: constants in use, and the file's own types."""
        for enumeration in self._enumerations:
            if any([enumerator.is_used for enumerator in enumeration.enumerators]):
                self._keep(enumeration)
        for name in self._parser.names.names:
            binding, tag = name.binding, name.tag
            if binding is not None and binding.kind == TYPEDEF and self._is_own(binding.position):
                self._target.keep_type(self._types.alias(binding))
            if tag is not None and tag.is_defined and self._is_own(tag.position):
                self._keep(tag)
        self._types.fill_in()

    def _keep(self, tag: Tag) -> None:
        described = self._types.describe(tag.type, None)
        assert described is not None
        self._target.keep_type(described)

    def _is_own(self, position: i64) -> bool:
        """Whether a place is outside all headers."""
        sources = self._parser.diagnostics.sources
        position = sources.outermost(position)
        return position != 0 and not sources.file_at(position).included_at
