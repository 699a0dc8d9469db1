"""`UnicodeString` and `WideString`: counted strings of UTF-16 units.

As with Free Pascal, unless a program uses CWString, a byte widens to the unit of the same number,
and a unit above 255 narrows to a question mark.
"""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import library_call, retyped
from coachwhip.frontend.pascal.model.tree import (
    Call,
    Characters,
    Constant,
    Expression,
    LinkAddress,
    Sequence,
    StringConstant,
)
from coachwhip.frontend.pascal.model.types import Type, element_of
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_HOLDERS: Final = (ty.LONG_STRING, ty.POINTER, ty.ARRAY, ty.OPEN_ARRAY)


def is_wide(type_: Type) -> bool:
    """Whether it is a wide character, or a string of them, a pointer to them or an array."""
    unit = element_of(type_) if type_.kind in _HOLDERS else type_
    return unit.kind == ty.CHARACTER and unit.size == 2


def _constant_units(node: Expression) -> bytes | None:
    if isinstance(node, Constant) and node.type.kind == ty.CHARACTER:
        return node.value.to_bytes(2, "little")
    return node.value if isinstance(node, StringConstant) and is_wide(node.type) else None


@final
class WideStrings:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def literal(self, units: bytes) -> Expression:
        if len(units) == 2:
            return Constant(self._standard.widechar, int.from_bytes(units, "little"))
        return StringConstant(self._standard.unicodestring, units)

    def is_text(self, type_: Type) -> bool:
        return is_wide(type_) or self._parser.strings.is_text(type_)

    def can_convert(self, node: Expression, target: Type) -> bool:
        """For types of which one at least is wide."""
        source = node.type
        if not self.is_text(source) or not self.is_text(target):
            return False
        if target.kind == ty.LONG_STRING or target.kind == ty.SHORT_STRING:
            return True
        if target.kind == ty.CHARACTER:
            return is_wide(target) and len(self._units(node) or b"") == 2
        if target.kind == ty.ARRAY:
            return source.kind != ty.ARRAY
        if target.kind != ty.POINTER:
            return False
        if not is_wide(target):
            return _constant_units(node) is not None
        is_array = source.kind == ty.ARRAY and source.low == 0 and is_wide(source)
        return is_array or self._units(node) is not None

    def _units(self, node: Expression) -> bytes | None:
        units, text = _constant_units(node), constant_text(node)
        if units is not None or text is None:
            return units
        return text.decode("latin-1").encode("utf-16-le")

    def convert(self, node: Expression, target: Type, position: int) -> Expression:
        build, units = self._build, self._units(node)
        if units is not None and target.kind == ty.POINTER and not is_wide(target):
            return StringConstant(target, units.decode("utf-16-le", "replace").encode())
        if not is_wide(target):
            return self._parser.conversions.convert(self.narrowed(node), target, position)
        if units is not None and target.kind == ty.CHARACTER:
            return self.literal(units)
        if units is not None:
            return StringConstant(
                target, units[: target.size] if target.kind == ty.ARRAY else units
            )
        if target.kind == ty.POINTER:
            return retyped(build.address(node), target)
        if target.kind != ty.ARRAY:
            return self.string(node, target)
        result = build.temporary(target)
        arguments = [build.address(result), build.word(target.size), self.string(node)]
        return Sequence(library_call("PadWide", arguments), result)

    def string(self, node: Expression, wanted: Type | None = None) -> Expression:
        """Any text as a wide string."""
        build, source, type_ = self._build, node.type, wanted or self._standard.unicodestring
        units = self._units(node)
        if units is not None:
            return StringConstant(type_, units)
        if source.is_wide_string():
            return node
        if not is_wide(source):
            return self._made(type_, "Widen", [Characters(node)])
        if source.kind == ty.CHARACTER:
            return self._made(type_, "SetStringWide", [build.address(node), build.word(1)])
        if source.kind == ty.POINTER:
            return self._made(type_, "SetTerminatedWide", [node, build.word(-1)])
        count = build.plus(build.high_bound(node), 1 - source.low)
        routine = "SetStringWide" if source.low else "SetTerminatedWide"
        return self._made(type_, routine, [build.address(node), count])

    def narrowed(self, node: Expression) -> Expression:
        """Any text as text of bytes."""
        units = _constant_units(node)
        if not is_wide(node.type):
            return node
        text = None if units is None else units.decode("utf-16-le", "replace")
        if text is not None and (text.isascii() or self._parser.is_on(sw.UTF8_SOURCE)):
            return StringConstant(self._standard.literal, text.encode())
        if text is not None and self._parser.wants_constant:
            return StringConstant(self._standard.literal, text.encode("latin-1", "replace"))
        return self._made(self._standard.ansistring, "Narrow", [self.string(node)])

    def _made(self, type_: Type, routine: str, arguments: list[Expression]) -> Expression:
        result = self._build.temporary(type_)
        return Sequence(library_call(routine, [self._build.address(result), *arguments]), result)

    def concatenate(self, left: Expression, right: Expression) -> Expression:
        first, second = self._units(left), self._units(right)
        type_ = self._standard.unicodestring
        if first is not None and second is not None:
            return StringConstant(type_, first + second)
        return self._made(type_, "JoinWide", [self.string(left), self.string(right)])

    def joined_into(self, address: Expression, value: Expression) -> Expression | None:
        """A concatenation goes straight to its variable, so that appending takes linear time."""
        call = value.first if isinstance(value, Sequence) else None
        if isinstance(call, Call) and isinstance(call.callee, LinkAddress):
            if call.callee.name == b"system._joinwide":
                return library_call("JoinWide", [address, *call.arguments[1:]])
        return None

    def compare(self, condition: int, left: Expression, right: Expression) -> Expression:
        operands = [self.string(left), self.string(right)]
        outcome = library_call("OrderWide", operands, self._standard.int64)
        return self._build.compare(condition, outcome, self._build.word(0))
