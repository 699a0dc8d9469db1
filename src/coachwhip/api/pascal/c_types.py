"""Pascal's types as C declarations with the same layout."""

from __future__ import annotations

from coachwhip.api.c_spelling import SCALAR_NAMES, c_name
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, Type, element_of
from coachwhip.objfile.binary import align_up


class NotInC(Exception):
    """C has nothing like this type."""

    def __init__(self, type_: Type) -> None:
        self.type = type_


def is_plain_array(type_: Type) -> bool:
    return type_.kind == ty.ARRAY and not ty.element_bits(type_)


class CTypes:
    """A type's name may stand before any declarator, once `definitions` have been read."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._names: dict[Type, str] = {}
        self._tags: dict[Structure, str] = {}
        self._followed: set[Type] = set()  # pointers may lead in a circle

    def definitions(self) -> list[str]:
        """A record that is only pointed to stays opaque if C cannot lay it out."""
        tried = 0
        while tried < len(self._tags):
            waiting = list(self._tags)[tried:]
            tried += len(waiting)
            for record in waiting:
                self._name_or_void(record)
        return [*[f"{tag};" for tag in self._tags.values()], *self._lines]

    def name(self, type_: Type) -> str:
        """Raises `NotInC`."""
        kind = type_.kind
        if kind == ty.UNTYPED or type_ is NO_TYPE:
            return "void"
        if kind == ty.CHARACTER and type_.size == 1:
            return "char"
        if kind == ty.BOOLEAN and type_.size == 1 and not type_.is_signed():
            return "_Bool"
        if kind == ty.POINTER:
            return self._pointer_to(element_of(type_))
        if kind in (ty.CLASS, ty.CLASS_REFERENCE):
            return "void *"
        if (kind <= ty.REAL or kind == ty.SET) and type_.scalar in SCALAR_NAMES and not type_.scale:
            return SCALAR_NAMES[type_.scalar]
        if type_ not in self._names:
            self._names[type_] = self._define(type_)
        return self._names[type_]

    def element_name(self, array: Type) -> str:
        if _is_shorter(element_of(array)):
            raise NotInC(array)
        return self.name(element_of(array))

    def holder_of(self, array: Type) -> str:
        """A C function can return an array only in a structure."""
        items, name = self.name(array), f"whip_type_{len(self._lines)}"
        self._lines.append(f"typedef struct {{ {items} items; }} {name};")
        return name

    def _pointer_to(self, target: Type) -> str:
        if is_plain_array(target):
            target = element_of(target)
        if isinstance(target, Structure) and target.kind == ty.RECORD:
            return self._tag(target) + " *"  # defined later, since it may hold what is in hand
        if target in self._followed or _is_shorter(target):
            return "void *"
        self._followed.add(target)
        name = self._name_or_void(target)
        self._followed.remove(target)
        return name + " *"

    def _name_or_void(self, type_: Type) -> str:
        try:
            return self.name(type_)
        except NotInC:
            return "void"

    def _tag(self, record: Structure) -> str:
        if record not in self._tags:
            tag = "struct " + c_name(record.name or "record")
            while tag in self._tags.values():
                tag += "_"
            self._tags[record] = tag
        return self._tags[record]

    def _define(self, type_: Type) -> str:
        if isinstance(type_, Structure) and type_.kind == ty.RECORD:
            fields = self._fields(type_)
            self._lines.append(f"{self._tag(type_)} {{ {fields} }};")
            return self._tag(type_)
        if is_plain_array(type_):
            before, after = self.element_name(type_), f"[{type_.high - type_.low + 1}]"
        elif isinstance(type_, Signature) and _is_called_as_in_c(type_):
            listed = ", ".join([self.name(each.type) for each in type_.parameters]) or "void"
            before, after = self.name(type_.result) + " (*", f")({listed})"
        else:
            raise NotInC(type_)
        name = f"whip_type_{len(self._lines)}"
        self._lines.append(f"typedef {before} {name}{after};")
        return name

    def _fields(self, record: Structure) -> str:
        """Variants overlap, and so are refused."""
        end, fields = 0, []
        for field in record.fields:
            alignment = min(field.type.alignment, record.alignment)
            if field.offset != align_up(end, alignment) or field.width or _is_shorter(field.type):
                raise NotInC(record)
            end = field.offset + field.type.size
            packing = f" __attribute__((packed, aligned({alignment})))"
            declaration = f"{self.name(field.type)} {c_name(field.name)}"
            fields.append(declaration + packing * (alignment < field.type.alignment) + ";")
        if align_up(end, record.alignment) != record.size:
            raise NotInC(record)
        return " ".join(fields)


def _is_shorter(type_: Type) -> bool:
    """An `Extended` has ten bytes, and a `long double` has sixteen."""
    return type_.kind == ty.REAL and type_.size & (type_.size - 1) != 0


def _is_called_as_in_c(signature: Signature) -> bool:
    is_direct = not any([parameter.is_indirect for parameter in signature.parameters])
    return signature.context == ty.PLAIN and is_direct and not signature.returns_in_memory()
