"""What C23 demands of a `constexpr` object (6.7.2): constant values, which convert exactly."""

from __future__ import annotations

from coachwhip.codegen.folding import integer_of
from coachwhip.codegen.values import MEMORY
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.destinations import Destination
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import CONST, FLOAT, POINTER, RECORD, CType, Member, tag_of
from coachwhip.support.native import TYPE_CHECKING, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def check_constexpr(parser: Parser, binding: Binding) -> None:
    """Read the initializer at the cursor for its faults, and come back to its `=`."""
    if not _is_plain_throughout(binding.type):
        message = f"'constexpr' object '{binding.name.text()}' cannot have type"
        raise parser.error(binding.position, f"{message} {quoted(binding.type)}")
    start = parser.cursor.at
    parser.cursor.advance()
    outer = parser.constants.begin_unevaluated()
    parser.scopes.enter()
    parser.initializers.initialize(_ExactValues(parser), binding.type)
    parser.scopes.leave()
    parser.constants.restore(outer)
    parser.cursor.seek(start)


def _is_plain_throughout(type_: CType) -> bool:
    waiting = [type_]
    seen = {type_}
    while waiting:
        type_ = waiting.pop()
        if type_.is_variably_modified or type_.element().qualifiers & ~CONST:
            return False
        if type_.element().kind == RECORD:
            for member in tag_of(type_.element()).members:
                if member.type not in seen:
                    seen.add(member.type)
                    waiting.append(member.type)
    return True


@final
class _ExactValues(Destination):
    def inspect(self, source: CType, type_: CType, field: Member | None, position: i64) -> None:
        parser = self.parser
        value = parser.generator.stack.top
        if type_.kind > POINTER or not source.is_scalar():
            return
        if value.kind == MEMORY and value.cell in parser.objects.constexpr_cells:
            return
        if not value.is_constant():
            raise parser.error(position, "'constexpr' initializer is not constant")
        if type_.kind == POINTER:
            is_exact = value.number == 0
        elif type_.kind == FLOAT:
            is_exact = source.is_real() and self._survives_conversion(source, type_, position)
        else:
            width = 0 if field is None else field.width
            is_exact = source.is_integer() and type_.holds(integer_of(value), width)
        if not is_exact:
            message = f"'constexpr' initializer is not exactly representable in {quoted(type_)}"
            raise parser.error(position, message)

    def _survives_conversion(self, source: CType, type_: CType, position: i64) -> bool:
        parser = self.parser
        stack = parser.generator.stack
        if source.scalar == type_.scalar:
            return True
        stack.duplicate()
        stack.duplicate()
        parser.conversions.convert(source, type_)
        parser.conversions.convert(type_, source)
        parser.operators.binary(tk.EQUAL, source, source, position)
        is_same = stack.top.is_constant() and stack.top.number != 0
        stack.drop()
        return is_same
