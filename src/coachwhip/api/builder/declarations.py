"""A module's exports as C declarations, which is how `load` learns their types."""

from __future__ import annotations

from coachwhip.api.builder.names import Function, Global
from coachwhip.api.builder.types import POINTER, Array, Record, Scalar, Type
from coachwhip.api.c_spelling import SCALAR_NAMES, c_name

FLAGS = ["-std=c17", "-fno-builtin"]  # so that few names are taken


def declarations(things: list[Function | Global]) -> str:
    lines: list[str] = []
    tags: dict[Record, str] = {}

    def declare(type_: Type | None, name: str) -> str:
        if isinstance(type_, Array):
            return declare(type_.element, f"{name}[{type_.length}]")
        if isinstance(type_, Scalar):
            return f"void *{name}" if type_ == POINTER else f"{SCALAR_NAMES[type_._machine]} {name}"
        if type_ is None:
            return f"void {name}"
        if type_ not in tags:
            fields = [declare(part, c_name(field)) + ";" for field, part in type_.fields.items()]
            tag = c_name(type_.name)
            while tag in tags.values():
                tag += "_"
            tags[type_] = tag
            lines.append(f"struct {tag} {{ {' '.join(fields)} }};")
        return f"struct {tags[type_]} {name}"

    for thing in things:
        name = c_name(thing.name)
        if isinstance(thing, Function):
            parameters = [declare(type_, "") for type_ in thing.signature.parameters]
            text = declare(thing.signature.result, f"{name}({', '.join(parameters) or 'void'})")
        else:
            text = "const " * thing._is_constant + declare(thing.type, name)
        lines.append(f'extern {text} __asm__("{thing.name}");')
    return "\n".join(lines) + "\n"
