"""The intrinsics of sizes, addresses and the heap."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, all_of, library_call, retyped
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    BitField,
    Constant,
    Dereference,
    Expression,
    Part,
    RoutineUse,
    Sequence,
    ShortCircuit,
    Store,
    StringConstant,
    TypeInformation,
    TypeUse,
    VariableUse,
)
from coachwhip.frontend.pascal.model.type_kinds import type_kind
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.frontend.pascal.rules.helpers import check_not_helper
from coachwhip.frontend.pascal.rules.values import check_default
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _has_table(type_: Type) -> bool:
    return isinstance(type_, Structure) and type_.kind == ty.OBJECT and type_.table_offset >= 0


@final
class Storage:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build

    def expand(self, call: Invocation) -> Expression | None:
        name, build, standard = call.name, self._build, self._standard
        if name == "sizeof":
            return self._size(call)
        if name == "bitsizeof":
            value = call.only_type_or_value()
            return build.word(value.width if isinstance(value, BitField) else 8 * value.type.size)
        if name == "aligned" or name == "unaligned":  # every machine here can do without the hint
            return call.only_value()
        if name == "typeinfo":
            return TypeInformation(standard.pointer, call.only_type_or_value().type)
        if name == "gettypekind":
            kind = type_kind(call.only_type_or_value().type)
            return Constant(standard.declared("ttypekind").type, kind)
        if name == "ismanagedtype":
            return build.truth(call.only_type_or_value().type.is_managed)
        if name == "assigned":
            call.count(1, 1)
            value = self._parser.conversions.value(call.arguments[0], call.position)
            kind = value.type.kind
            if not ty.POINTER <= kind <= ty.PROCEDURAL and kind != ty.DYNAMIC_ARRAY:
                raise call.mismatch(value, "a pointer, an instance or a procedural value")
            if value.type.scalar == BLOCK:
                value = Part(standard.pointer, value, 0)
            return build.compare(op.NOT_EQUAL, value, build.nil())
        if name == "addr" or name == "ofs":
            call.count(1, 1)
            address = self._parser.expressions.address(call.arguments[0], call.position)
            address = self._parser.conversions.value(address, call.position)
            return retyped(address, standard.pointer if name == "addr" else standard.qword)
        if name == "default":
            type_ = call.only_type_or_value().type
            check_not_helper(self._parser, type_, call.position)
            check_default(self._parser, type_, call.position)
            return self._default(type_)
        if name == "typeof":
            value = call.only_type_or_value()
            type_ = value.type
            if not isinstance(type_, Structure) or type_.table_offset < 0:
                raise call.mismatch(value, "an object with a method table")
            table = build.table(type_) if call.is_about_type() else build.table_of(value)
            return retyped(table, standard.pointer)
        if name == "initialize" or name == "finalize":
            call.count(1, 2)
            place = call.variable(0)
            count = call.integer(1) if len(call.arguments) == 2 else build.word(1)
            arguments = [build.address(place), build.description(place.type), count]
            return library_call(name + "Many", arguments)
        return None

    def _size(self, call: Invocation) -> Expression:
        build, int64 = self._build, self._standard.int64
        value = call.only_type_or_value()
        type_ = value.type
        if isinstance(value, VariableUse) and value.variable.bound is not None:
            count = build.plus(build.high_bound(value), 1)
            return Binary(int64, op.MULTIPLY, count, build.word(element_of(type_).size))
        if _has_table(type_) and isinstance(value, (VariableUse, Dereference)):
            if isinstance(value, Dereference) or value.is_indirect:
                table = build.table_of(value)
                return library_call("ObjectSize", [table, build.word(type_.size)], int64)
        if type_.kind == ty.LITERAL:
            return build.word(len(constant_text(value) or b""))
        return build.word(type_.size)

    def _default(self, type_: Type) -> Expression:
        build = self._build
        if type_.is_string() or type_.is_wide_string():
            return StringConstant(type_, b"")
        if type_.kind == ty.REAL:
            return self._parser.conversions.real(build.word(0), type_)
        if type_.scalar != BLOCK or type_.kind == ty.SET:
            return Constant(type_, 0)
        zeros = self._parser.declarations.static("default", type_, 0)
        zeros.is_read_only = True
        return VariableUse(zeros)

    def new_or_dispose(self, name: str, position: int) -> Expression:
        parser, build = self._parser, self._build
        parser.expect(tk.OPEN)
        call = Invocation(parser, name, [parser.expressions.expression()], position)
        subject = call.arguments[0]
        is_function = name == "new" and isinstance(subject, TypeUse)
        if not is_function:
            subject = call.variable(0) if name == "new" else call.value(0)
        type_ = subject.named if isinstance(subject, TypeUse) else subject.type
        if type_.kind != ty.POINTER:
            raise call.mismatch(subject, "a pointer")
        target = element_of(type_)
        if name == "new" and target.kind == ty.UNTYPED and not parser.is_on(sw.BORLAND):
            raise call.mismatch(subject, "a typed pointer")
        steps: list[Expression] = []
        if name == "dispose":
            pointer = build.hold(subject, steps)
            method = self._method(call, pointer, sy.DESTRUCTOR)
            if method is not None:
                table = build.hold(build.table_of(Dereference(target, pointer)), steps)
                steps.append(method)
                return after(steps, library_call("DisposeObject", [pointer, table]))
            if target.is_managed:
                steps.append(library_call("Finalize", [pointer, build.description(target)]))
            return after(steps, library_call("Dispose", [pointer]))
        pointer = build.temporary(type_)
        routine = "NewZeroed" if target.is_managed or _has_table(target) else "New"
        steps.append(Store(pointer, library_call(routine, [build.word(target.size)], type_)))
        if target.has_operators:
            steps.append(parser.assignments.initialize(Dereference(target, pointer)))
        method = self._method(call, pointer, sy.CONSTRUCTOR)
        if not is_function:
            subject = build.hold_place(subject, steps)
            steps.append(Store(subject, pointer))
        if method is not None and isinstance(target, Structure):
            undo = library_call("DisposeObject", [pointer, build.table(target)])
            cleared = Store(pointer if is_function else subject, build.nil())
            failed = after([undo, cleared], build.truth(False))
            steps.append(ShortCircuit(method.type, True, method, failed))
        return Sequence(all_of(steps), pointer) if is_function else all_of(steps)

    def _method(self, call: Invocation, pointer: Expression, kind: int) -> Expression | None:
        """The rest of the arguments, which may be the call of a constructor or destructor."""
        parser = self._parser
        result: Expression | None = None
        if parser.accept(tk.COMMA):
            use = parser.members.member(Dereference(element_of(pointer.type), pointer))
            is_right = isinstance(use, RoutineUse) and use.candidates[0].kind == kind
            if (
                not isinstance(use, RoutineUse)
                or not is_right
                or not _has_table(element_of(pointer.type))
            ):
                what = "constructor" if kind == sy.CONSTRUCTOR else "destructor"
                raise call.error(f"expected an object's {what}")
            use.is_for_new = kind == sy.CONSTRUCTOR
            result = parser.calls.call(use, parser.expressions.arguments())
        parser.expect(tk.CLOSE)
        return result
