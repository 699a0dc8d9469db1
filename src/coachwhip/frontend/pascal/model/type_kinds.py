"""Which value of System's `TTypeKind` each type has."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import Final

_IN_ORDER: Final = (
    "tkUnknown tkInteger tkChar tkEnumeration tkFloat tkSet tkMethod tkSString tkLString"
    " tkAString tkWString tkVariant tkArray tkRecord tkInterface tkClass tkObject tkWChar tkBool"
    " tkInt64 tkQWord tkDynArray tkInterfaceRaw tkProcVar tkUString tkUChar tkHelper tkFile"
    " tkClassRef tkPointer"
).split()
_KIND_NAMES: Final = {
    ty.INTEGER: "tkInteger",
    ty.CHARACTER: "tkChar",
    ty.ENUMERATION: "tkEnumeration",
    ty.REAL: "tkFloat",
    ty.SET: "tkSet",
    ty.SHORT_STRING: "tkSString",
    ty.LITERAL: "tkSString",
    ty.LONG_STRING: "tkAString",
    ty.ARRAY: "tkArray",
    ty.RECORD: "tkRecord",
    ty.CLASS: "tkClass",
    ty.OBJECT: "tkObject",
    ty.BOOLEAN: "tkBool",
    ty.DYNAMIC_ARRAY: "tkDynArray",
    ty.FILE: "tkFile",
    ty.TEXT: "tkFile",
    ty.CLASS_REFERENCE: "tkClassRef",
    ty.POINTER: "tkPointer",
    ty.NIL: "tkPointer",
}


def type_kind(type_: Type) -> int:
    return _IN_ORDER.index(_kind_name(type_))


def _kind_name(type_: Type) -> str:
    kind = type_.kind
    if kind == ty.INTEGER and type_.size == 8:
        return "tkInt64" if type_.is_signed() else "tkQWord"
    if kind == ty.CHARACTER and type_.size == 2:
        return "tkWChar"
    if kind == ty.LONG_STRING and element_of(type_).size == 2:
        return "tkUString"
    if isinstance(type_, Structure) and (type_.extended is not None or type_.is_variant()):
        return "tkVariant" if type_.extended is None else "tkHelper"
    if kind == ty.INTERFACE:
        return "tkInterface" if type_.is_managed else "tkInterfaceRaw"
    if kind == ty.PROCEDURAL:
        return "tkMethod" if type_.scalar == BLOCK else "tkProcVar"
    return _KIND_NAMES.get(kind, "tkUnknown")
