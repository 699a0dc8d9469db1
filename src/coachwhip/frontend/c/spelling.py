"""Types as messages show them."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.types import (
    ARRAY,
    COMPLEX,
    FUNCTION,
    POINTER,
    VARIABLE,
    VECTOR,
    CType,
    signature_of,
)
from coachwhip.support.native import Final

_QUALIFIERS: Final = ["const", "volatile", "restrict", "_Atomic"]


def quoted(type_: CType) -> str:
    return f"'{spelled(type_)}'"


def spelled(type_: CType) -> str:
    declarator = ""
    while not type_.name and type_.kind in (POINTER, ARRAY, FUNCTION):
        if type_.kind == POINTER:
            declarator = "*" + " ".join([*_qualifiers(type_), declarator]).strip()
            if type_.base.kind >= ARRAY:
                declarator = f"({declarator})"
        elif type_.kind == ARRAY:
            unknown = "*" if type_.length == VARIABLE else ""
            declarator += f"[{type_.length if type_.length >= 0 else unknown}]"
        else:
            declarator += f"({_parameters(type_)})"
        type_ = type_.base
    space = " " if declarator[:1] == "*" or declarator[:2] == "(*" else ""
    return " ".join([*_qualifiers(type_), _specifier(type_)]) + space + declarator


def _qualifiers(type_: CType) -> list[str]:
    return [word for bit, word in enumerate(_QUALIFIERS) if type_.qualifiers >> bit & 1]


def _parameters(function: CType) -> str:
    signature = signature_of(function)
    if not signature.has_prototype:
        return ""
    words = [spelled(parameter.type) for parameter in signature.parameters]
    return ", ".join([*words, "..."] if signature.is_variadic else words) or "void"


def _specifier(type_: CType) -> str:
    tag = type_.tag
    if tag is not None:
        keyword = "enum" if tag.keyword == tk.ENUM else "union"
        keyword = "struct" if tag.keyword == tk.STRUCT else keyword
        return f"{keyword} {'<anonymous>' if tag.name is None else tag.name.text()}"
    if type_.kind == COMPLEX:
        return f"_Complex {type_.base.name}"
    if type_.kind == VECTOR:
        return f"__vector({type_.length}) {spelled(type_.base)}"
    return type_.name
