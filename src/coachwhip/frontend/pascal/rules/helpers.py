"""What a helper can extend. It only adds members to that, and is no type of its own."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.types import NO_TYPE, Structure, Type
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_NEVER_EXTENDED: Final = (ty.PROCEDURAL, ty.FILE, ty.TEXT)


def check_extension(parser: Parser, helper: Structure, token: int, position: int) -> None:
    """`token` is the word before `helper`."""
    extended, parent = helper.extended or NO_TYPE, helper.parent
    problem = ""
    if _is_helper(extended):
        problem = "a helper cannot extend a helper"
    elif not _can_extend(parser, token, extended.kind):
        problem = f"a {tk.spelling(token)} helper cannot extend {extended.described()}"
    elif parent is not None and parent.extended is not extended:
        if not ty.descends(extended, parent.extended or extended):
            problem = f"{parent.name} extends an unrelated type"
    if problem:
        parser.error(position, problem)


def _can_extend(parser: Parser, token: int, kind: int) -> bool:
    if token == tk.CLASS:
        return kind == ty.CLASS
    if kind in _NEVER_EXTENDED:
        return False
    if token == tk.TYPE or kind == ty.RECORD:
        return True
    return parser.is_on(sw.DELPHI) and kind != ty.CLASS and kind != ty.OBJECT


def check_allowed(parser: Parser, token: int) -> None:
    """The scanner is at `helper`."""
    position = parser.scanner.position
    if token == tk.TYPE and not parser.is_on(sw.TYPE_HELPERS):
        parser.error(position, "a type helper needs {$modeswitch typehelpers}")
    elif token == tk.RECORD and not parser.is_on(sw.ADVANCED_RECORDS):
        parser.error(position, "a record helper needs {$modeswitch advancedrecords}")
    elif token == tk.RECORD and parser.is_on(sw.DELPHI) and parser.scanner.next_is((b"(",)):
        parser.error(position, "in Delphi's mode a record helper cannot have a parent")


def check_inherited(parser: Parser, owner: Structure, position: int) -> None:
    if owner.extended is not None and owner.extended.kind == ty.RECORD:
        if parser.is_on(sw.DELPHI) and not parser.is_on(sw.TYPE_HELPERS):
            parser.error(position, "in Delphi's mode a record helper cannot use 'inherited'")


def _is_helper(type_: Type) -> bool:
    return isinstance(type_, Structure) and type_.extended is not None


def check_not_helper(parser: Parser, type_: Type, position: int) -> None:
    if _is_helper(type_):
        parser.error(position, "a helper cannot be used as a type")
