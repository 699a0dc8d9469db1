"""A module's exports as C declarations, which is how `load` learns their types."""

from __future__ import annotations

from coachwhip.api.builder.names import Function, Global
from coachwhip.api.builder.types import Array, Record, Type
from coachwhip.frontend.c import tokens

_SCALARS = {
    "I8": "signed char",
    "U8": "unsigned char",
    "I16": "short",
    "U16": "unsigned short",
    "I32": "int",
    "U32": "unsigned",
    "I64": "long long",
    "U64": "unsigned long long",
    "F32": "float",
    "F64": "double",
    "POINTER": "void *",
}
FLAGS = ["-std=c17", "-fno-builtin"]  # so that few names are taken


def declarations(things: list[Function | Global]) -> str:
    lines: list[str] = []
    tags: dict[Record, str] = {}

    def declare(type_: Type | None, name: str) -> str:
        if isinstance(type_, Array):
            return declare(type_.element, f"{name}[{type_.length}]")
        if not isinstance(type_, Record):
            return f"{_SCALARS.get(repr(type_), 'void')} {name}"
        if type_ not in tags:
            fields = [declare(part, _in_c(field)) + ";" for field, part in type_.fields.items()]
            tag = _in_c(type_.name)
            while tag in tags.values():
                tag += "_"
            tags[type_] = tag
            lines.append(f"struct {tag} {{ {' '.join(fields)} }};")
        return f"struct {tags[type_]} {name}"

    for thing in things:
        name = _in_c(thing.name)
        if isinstance(thing, Function):
            parameters = [declare(type_, "") for type_ in thing.signature.parameters]
            text = declare(thing.signature.result, f"{name}({', '.join(parameters) or 'void'})")
        else:
            text = "const " * thing._is_constant + declare(thing.type, name)
        lines.append(f'extern {text} __asm__("{thing.name}");')
    return "\n".join(lines) + "\n"


def _in_c(name: str) -> str:
    is_taken = name.encode() in tokens.KEYWORDS or name.encode() in tokens.C99_KEYWORDS
    return name + "_" * is_taken
