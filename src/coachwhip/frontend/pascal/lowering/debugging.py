"""Tells the code generator what a debugger should know of a Pascal unit. Only `-g` loads this."""

from __future__ import annotations

from coachwhip.codegen import debug
from coachwhip.codegen.cells import Cell
from coachwhip.codegen.debug import DebugType, Member
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import Body, Variable
from coachwhip.frontend.pascal.model.types import WORD, Ordinal, Structure, Type, element_of
from coachwhip.platform.scalars import BLOCK, size_of


class _Types:
    """Descriptions start empty and are filled in at the end, since types refer to each other."""

    def __init__(self, standard: Standard) -> None:
        self._standard = standard
        self._known: dict[Type, DebugType] = {}
        self._unfilled: list[tuple[DebugType, Type]] = []

    def describe(self, type_: Type) -> DebugType | None:
        if type_.kind >= ty.UNTYPED:
            return None
        if type_ not in self._known:
            self._known[type_] = self._new_description(type_)
        return self._known[type_]

    def _new_description(self, type_: Type) -> DebugType:
        kind, name = type_.kind, type_.name.encode()
        if kind == ty.ENUMERATION and isinstance(type_, Ordinal):
            described = DebugType(debug.ENUMERATION, name, type_.size)
            described.members.extend([Member(n.encode(), None, v) for n, v in type_.base.members])
            return described
        if kind <= ty.REAL:
            return DebugType(_basic_kind(type_), type_.described().encode(), size_of(type_.scalar))
        if type_.scalar != BLOCK and kind != ty.SET:
            described = DebugType(debug.POINTER, b"", WORD)
            if kind == ty.CLASS and isinstance(type_, Structure):
                described.base = DebugType(debug.RECORD, name, type_.instance_size)
                self._unfilled.append((described.base, type_))
            elif kind != ty.CLASS_REFERENCE:
                self._unfilled.append((described, type_))
            return described
        if kind == ty.ARRAY or kind == ty.OPEN_ARRAY:
            described = _array(None, type_.low, type_.high - type_.low + 1)
        else:
            described = DebugType(debug.SET if kind == ty.SET else debug.RECORD, name, type_.size)
        self._unfilled.append((described, type_))
        return described

    def fill_in(self) -> None:
        standard = self._standard
        while self._unfilled:
            described, type_ = self._unfilled.pop()
            if isinstance(type_, Structure):
                for field in type_.fields:
                    member = Member(field.name.encode(), self.describe(field.type), field.offset)
                    described.members.append(member)
            elif type_.kind == ty.SHORT_STRING:  # gdb knows one by the names of these fields
                characters = _array(self.describe(standard.char), 1, type_.high)
                described.members.append(Member(b"length", self.describe(standard.byte), 0))
                described.members.append(Member(b"st", characters, 1))
            elif type_.kind == ty.SET and isinstance(type_, ty.Container):
                described.base = DebugType(debug.SUBRANGE)
                described.base.base = self.describe(type_.element)
                described.base.first = 8 * type_.first_byte
                described.base.count = type_.high + 1 - described.base.first
            elif described.kind != debug.RECORD:
                described.base = self.describe(element_of(type_))


def _array(element: DebugType | None, first: int, count: int) -> DebugType:
    array = DebugType(debug.ARRAY)
    array.base, array.first, array.count = element, first, count
    return array


def _basic_kind(type_: Type) -> int:
    if type_.kind == ty.INTEGER:
        return debug.SIGNED if type_.is_signed() else debug.UNSIGNED
    return {ty.BOOLEAN: debug.BOOLEAN, ty.REAL: debug.REAL}.get(
        type_.kind, debug.UNSIGNED_CHARACTER
    )


class Debugging(Observer):
    def __init__(self, generator: Generator, standard: Standard) -> None:
        super().__init__(generator)
        self.describes_variables = True
        self._types = _Types(standard)

    def _variable(self, variable: Variable, cell: Cell) -> debug.Variable:
        type_ = self._types.describe(variable.type)
        is_indirect = variable.is_indirect
        if variable.type.kind == ty.OPEN_ARRAY or type_ is None:  # shown as its address
            type_, is_indirect = DebugType(debug.POINTER, b"", WORD), False
            type_.base = self._types.describe(element_of(variable.type))
        described = debug.Variable(variable.name.encode(), type_, cell, variable.position)
        described.is_indirect = is_indirect
        return described

    def static(self, variable: Variable, cell: Cell) -> None:
        if variable.position:
            self.target.global_(self._variable(variable, cell))

    def signature(self, body: Body) -> DebugType:
        routine = body.routine
        signature = DebugType(debug.FUNCTION)
        if not routine.signature.returns_in_memory():
            signature.base = self._types.describe(routine.signature.result)
        return signature

    def describe_locals(self, body: Body, record: Cell) -> None:
        for variable in body.locals:
            if variable.name:
                is_in_record = variable.offset >= 0
                described = self._variable(variable, record if is_in_record else variable.cell)
                described.offset = max(variable.offset, 0)
                described.is_parameter = variable.is_parameter or variable is body.self_
                self.target.local(described)

    def finish(self) -> None:
        self._types.fill_in()
