"""Casts, class tests and constants that cannot be right."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Field
from coachwhip.frontend.pascal.model.tree import Constant, Expression
from coachwhip.frontend.pascal.model.types import Container, Ordinal, Structure, Type, element_of
from coachwhip.frontend.pascal.rules.warnings import UNRELATED_CLASSES
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def check_cast(parser: Parser, node: Expression, target: Type, position: int) -> None:
    """For a cast that keeps the bits of a scalar."""
    source = node.type
    if source.kind == ty.CLASS and target.kind == ty.CLASS and _are_unrelated(source, target):
        message = f"{source.described()} and {target.described()} are unrelated classes"
        if parser.is_on(sw.OBJECT_CHECKS):
            parser.error(position, message)
        else:
            parser.warnings.warn(UNRELATED_CLASSES, position, message)
    elif source.kind == ty.CLASS and target.kind == ty.INTERFACE:
        if ty.implementation(source, target) is None and not ty.conforms(source, target):
            message = f"{source.described()} does not implement {target.described()}; 'as' can ask"
            parser.error(position, message)
    elif source.size != target.size and not isinstance(node, Constant):
        if _needs_same_size(parser, source, target):
            parser.error(position, f"{source.described()} cannot be cast to {target.described()}")


def _needs_same_size(parser: Parser, source: Type, target: Type) -> bool:
    kinds = (source.kind, target.kind)
    if ty.LONG_STRING in kinds or ty.DYNAMIC_ARRAY in kinds:
        return True
    is_doubtful = ty.INTERFACE in kinds or kinds == (ty.CHARACTER, ty.POINTER)
    return is_doubtful and not parser.is_on(sw.DELPHI)


def check_class_test(parser: Parser, instance: Type, class_: Type, position: int) -> None:
    if _are_unrelated(instance, class_):
        message = f"an instance of {instance.described()} is never one of {class_.described()}"
        parser.error(position, message)


def _are_unrelated(first: Type, second: Type) -> bool:
    if not isinstance(first, Structure) or not isinstance(second, Structure):
        return False
    return not ty.descends(first, second) and not ty.descends(second, first)


def check_pointer_math(parser: Parser, pointer: Type, position: int) -> None:
    if isinstance(pointer, Container) and not pointer.has_arithmetic:
        if not parser.is_on(sw.POINTER_MATH) and pointer.element.kind != ty.CHARACTER:
            message = f"to add to or index {pointer.described()} needs {{$pointermath on}}"
            parser.error(position, message)


def check_no_gaps(parser: Parser, type_: Type, use: str, position: int) -> None:
    """Some of the numbers in an enumeration's range may be none of its values."""
    expected = 0
    for _, number in type_.members if isinstance(type_, Ordinal) else []:
        if number > expected:
            parser.error(position, f"{type_.described()} skips some numbers, so it cannot {use}")
            return
        expected = number + 1


def check_default(parser: Parser, type_: Type, position: int) -> None:
    is_file = type_.kind == ty.FILE or type_.kind == ty.TEXT
    if (is_file or _holds_file(type_)) and not parser.is_on(sw.DELPHI):
        verb = "is" if is_file else "holds"
        parser.error(position, f"{type_.described()} {verb} a file, which has no default value")


def _holds_file(type_: Type) -> bool:
    if isinstance(type_, Structure) and type_.kind in (ty.RECORD, ty.OBJECT):
        return any([_holds_file(field.type) for field in type_.fields])
    if type_.kind == ty.ARRAY:
        return _holds_file(element_of(type_))
    return type_.kind == ty.FILE or type_.kind == ty.TEXT


def check_set_members(
    parser: Parser, items: list[tuple[Expression, Expression]], position: int
) -> None:
    members = 0
    for low, high in items:
        if isinstance(low, Constant) and isinstance(high, Constant):
            if 0 <= low.value <= high.value <= 255:
                added = (2 << high.value) - (1 << low.value)
                if members & added:
                    parser.error(position, "this set lists a member twice")
                    return
                members |= added


def check_field_order(
    parser: Parser, record: Structure, given: list[Field], field: Field, position: int
) -> None:
    """A typed constant gives fields in their order, and leaves out only the last ones."""
    fields = record.fields
    start = fields.index(given[-1]) + 1 if given else 0
    index = fields.index(field)
    if index < start:
        parser.error(position, f"'{field.name}' must come before '{given[-1].name}'")
    elif not parser.is_on(sw.DELPHI) and not field.width:
        end = given[-1].offset + given[-1].type.size if given else 0
        for skipped in fields[start:index]:  # those of another variant lie elsewhere
            if end <= skipped.offset < skipped.offset + skipped.type.size <= field.offset:
                parser.error(position, f"'{skipped.name}' needs a value before '{field.name}'")
                return
