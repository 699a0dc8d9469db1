"""Calls of routines, methods and procedural values.

The machine passes, in this order: where a result in memory goes, `Self`, a constructor's or
destructor's table, the declared parameters with any bounds, and the outer routine's frame.
"""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, library_call, retyped
from coachwhip.frontend.pascal.model.symbols import (
    CLASS_METHOD,
    CONSTRUCTOR,
    DESTRUCTOR,
    METHOD,
    Routine,
)
from coachwhip.frontend.pascal.model.tree import (
    Aggregate,
    Call,
    Checked,
    Constant,
    Convert,
    Expression,
    FrameOf,
    LinkAddress,
    Part,
    RealConstant,
    RoutineUse,
    Sequence,
    Store,
    TypeUse,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import (
    NO_TYPE,
    WORD,
    Signature,
    Structure,
    Type,
    element_of,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

FIRST_METHOD: Final = 10 * WORD  # in a method table

_NOT_INITIALISED: Final = 210
_CHECKS_TABLES: Final = sw.RANGE_CHECKS | sw.OBJECT_CHECKS


@final
class Calls:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._arguments: Final = parser.arguments

    # Routines as values

    def plain_type(self, use: RoutineUse) -> Type:
        """The type that `plain_value` would have."""
        if use.is_address:
            return self._standard.pointer
        for routine in use.candidates:
            if not routine.signature.needs_arguments():
                return self._result_type(routine, use.instance)
        return NO_TYPE

    def plain_value(self, use: RoutineUse) -> Expression:
        if not use.is_address:
            return self.call(use, [])
        steps: list[Expression] = []
        return after(steps, self._code(use, use.candidates[0], self._instance(use, steps)))

    def matching(self, use: RoutineUse, target: Type) -> Routine | None:
        """The overload that can be a value of a procedural type."""
        if not isinstance(target, Signature):
            return None
        if not use.is_address and not self._parser.is_on(sw.BARE_PROCEDURES):
            return None
        if (
            use.is_address
            and self._parser.is_on(sw.BARE_PROCEDURES)
            and target.context == ty.NESTED
        ):
            return None  # in Borland's modes `@` gives the code alone
        for routine in use.candidates:
            if routine.has_self() != (target.context == ty.OF_OBJECT):
                continue
            if use.is_address and isinstance(use.instance, TypeUse) and routine.kind == METHOD:
                continue  # there is no instance to go with it
            if routine.outer is not None and target.context != ty.NESTED:
                continue
            if routine.signature.matches(target) and not routine.takes_table():
                return routine if routine.signature.passes_like(target) else None
        if use.is_address and self._parser.is_on(sw.BARE_PROCEDURES) and target.scalar != BLOCK:
            return use.candidates[0]  # its address is an untyped pointer
        return None

    def procedural_value(self, use: RoutineUse, routine: Routine, target: Type) -> Expression:
        if "local" in routine.directives:
            self._parser.error(use.position, "a 'local' routine cannot be a procedural value")
        steps: list[Expression] = []
        instance = self._instance(use, steps)
        code = self._code(use, routine, instance)
        if target.scalar != BLOCK:
            return after(steps, retyped(code, target))
        context: Expression = self._build.nil()
        if routine.outer is not None:
            context = FrameOf(self._standard.pointer, routine.outer)
        elif instance is not None and (routine.kind == CLASS_METHOD or _is_instance(instance)):
            context = self._self(routine, instance)
        return after(steps, Aggregate(target, [(0, code), (WORD, context)]))

    def _instance(self, use: RoutineUse, steps: list[Expression]) -> Expression | None:
        instance = use.instance
        if isinstance(instance, TypeUse):
            named = instance.named
            class_ = element_of(named) if named.kind == ty.CLASS_REFERENCE else named
            if isinstance(class_, Structure) and class_.kind == ty.CLASS:
                return self._build.table(class_)
            return instance
        if instance is None or all([routine.slot < 0 for routine in use.candidates]):
            return instance
        return self._build.reusable(instance, steps)

    def _code(self, use: RoutineUse, routine: Routine, instance: Expression | None) -> Expression:
        pointer = self._standard.pointer
        is_virtual = routine.slot >= 0 and not use.is_static
        if instance is None or not is_virtual or isinstance(instance, (TypeUse, LinkAddress)):
            if is_virtual and instance is not None:
                routine = _final_override(routine, instance)
            if "abstract" in routine.directives:
                return LinkAddress(pointer, b"system._abstracterror", True)
            return LinkAddress(pointer, routine.link_name, True)
        if instance.type.kind == ty.INTERFACE:
            return self._parser.interfaces.method(instance, routine.slot)
        table = self._build.table_of(instance) if _is_instance(instance) else instance
        if instance.type.kind == ty.CLASS and self._parser.is_on(_CHECKS_TABLES):
            exists = self._build.compare(op.NOT_EQUAL, instance, self._build.nil())
            table = Checked(exists, table, _NOT_INITIALISED, use.position)
        elif instance.type.kind == ty.OBJECT and self._parser.is_on(_CHECKS_TABLES):
            table = self._checked_table(table, instance.type, use.position)
        return self._build.pointed_to(pointer, table, FIRST_METHOD + routine.slot * WORD)

    def _checked_table(self, table: Expression, declared: Type, position: int) -> Expression:
        pointer, place = self._standard.pointer, self._build.source_place(position)
        if isinstance(declared, Structure) and self._parser.is_on(sw.OBJECT_CHECKS):
            arguments = [table, self._build.table(declared), place]
            return library_call("DescendantTable", arguments, pointer)
        return library_call("CheckedTable", [table, place], pointer)

    def _self(self, routine: Routine, instance: Expression) -> Expression:
        type_ = instance.type
        if routine.slot >= 0 and type_.kind == ty.INTERFACE:
            return self._parser.interfaces.instance(instance)
        if routine.kind != CLASS_METHOD:
            return instance if type_.kind == ty.CLASS else self._build.address(instance)
        if type_.kind == ty.CLASS:
            is_nil = isinstance(instance, Constant) and not instance.value  # `TThing(nil).Method`
            return self._build.nil() if is_nil else self._build.table_of(instance)
        return instance if type_.kind == ty.CLASS_REFERENCE else self._build.nil()

    # Calling

    def _result_type(self, routine: Routine, instance: Expression | None) -> Type:
        owner = routine.owner
        if routine.kind != CONSTRUCTOR or instance is None or owner is None:
            return routine.signature.result
        if isinstance(instance, TypeUse):
            return instance.named
        if instance.type.kind == ty.CLASS_REFERENCE:
            return element_of(instance.type)
        return routine.signature.result if owner.kind == ty.OBJECT else instance.type

    def call_routine(self, routine: Routine, arguments: list[Expression], at: int) -> Expression:
        return self.call(RoutineUse([routine], None, at), arguments)

    def call(self, use: RoutineUse, arguments: list[Expression]) -> Expression:
        parser, build, position = self._parser, self._build, use.position
        routine = parser.overloads.choose(use.candidates, arguments, position)
        if parser.wants_constant and arguments:
            folded = self._folded(routine, arguments, position)
            if folded is not None:
                return folded
        steps: list[Expression] = []
        instance = self._instance(use, steps)
        if instance is not None and instance.has_call and arguments:
            instance = build.reusable(instance, steps)
        result_type = self._result_type(routine, instance)
        if routine.kind == CONSTRUCTOR and isinstance(use.instance, TypeUse):
            if isinstance(use.instance.named, Structure):
                parser.warnings.check_construction(use.instance.named, position)
        elif use.is_static and "abstract" in routine.directives:
            parser.error(position, f"the inherited '{routine.name}' is abstract")
        made: Expression | None = None
        if routine.kind == CONSTRUCTOR and instance is not None:
            if routine.signature.result is NO_TYPE:  # of a record, which is its value too
                if isinstance(instance, TypeUse):
                    instance = build.temporary(instance.named)
                made = instance = build.hold_place(instance, steps)
                result_type = NO_TYPE
        values = self._hidden_arguments(use, routine, instance)
        values += self._arguments.passed(routine.signature, arguments, routine.name, position)
        if (
            routine.name in ("Min", "Max")
            and routine.link_name.startswith(b"math.")
            and parser.is_ours(routine)
        ):
            condition = op.LESS if routine.name == "Min" else op.GREATER
            return parser.expansions.extreme(condition, values[0], values[1])
        self._empty_first(values, steps)
        if routine.outer is not None:
            values.append(FrameOf(self._standard.pointer, routine.outer))
        if "noreturn" in routine.directives:
            parser.body.raises = True
        if routine.link_name == b"system.setjmp":
            parser.body.calls_setjmp = True
        call = self._finish(
            routine.signature, self._code(use, routine, instance), values, result_type
        )
        if isinstance(call, Call):
            is_on_instance = instance is not None and _is_instance(instance)
            call.constructs_in_place = routine.kind == CONSTRUCTOR and is_on_instance
        if "iocheck" in routine.directives:
            call = build.io_checked(call, position)
        return after(steps, call if made is None else Sequence(call, made))

    def _folded(self, routine: Routine, arguments: list[Expression], at: int) -> Expression | None:
        from coachwhip.frontend.pascal.calls.folding import integer_function, real_function

        signature, name = routine.signature, routine.name.lower()
        parameters = signature.parameters
        if not routine.link_name.startswith(b"system.") or any([p.is_indirect for p in parameters]):
            return None
        values = self._arguments.passed(signature, arguments, routine.name, at)
        first = values[0]
        if isinstance(first, RealConstant):
            real = real_function(name, first.value)
            return None if real is None else self._build.real(signature.result, real)
        numbers = [value.value for value in values if isinstance(value, Constant)]
        if len(numbers) < len(values):
            return None
        number = integer_function(name, numbers, first.type.size)
        return None if number is None else retyped(self._build.word(number), signature.result)

    def _hidden_arguments(
        self, use: RoutineUse, routine: Routine, instance: Expression | None
    ) -> list[Expression]:
        build = self._build
        if not routine.has_self():
            return []
        if instance is not None and instance.type.kind == ty.CLASS_REFERENCE:
            if routine.kind == CONSTRUCTOR:
                return [build.nil(), instance]
        if instance is None or (routine.kind != CLASS_METHOD and not _is_instance(instance)):
            raise self._parser.error(use.position, f"'{routine.name}' needs an instance")
        values = [self._self(routine, instance)]
        type_ = instance.type
        if routine.takes_table():
            if use.is_static or not isinstance(type_, Structure) or type_.kind == ty.RECORD:
                values.append(build.nil())
            elif type_.kind == ty.CLASS:
                is_outermost = routine.kind == DESTRUCTOR or not self._is_under_construction(use)
                values.append(build.word(int(is_outermost)))
            else:
                table = build.plus(build.table(type_), int(use.is_for_new))  # odd after `New`
                values.append(build.nil() if use.is_on_self else table)
        return values

    def _is_under_construction(self, use: RoutineUse) -> bool:
        """Whether a constructor is calling another on its own instance."""
        body, instance = self._parser.body, use.instance
        while isinstance(instance, Convert):
            instance = instance.operand
        is_self = isinstance(instance, VariableUse) and instance.variable is body.self_
        return is_self and body.routine.kind == CONSTRUCTOR

    def call_value(self, callee: Expression, arguments: list[Expression], at: int) -> Expression:
        signature = callee.type
        assert isinstance(signature, Signature)
        steps: list[Expression] = []
        values = self._arguments.passed(signature, arguments, signature.described(), at)
        self._empty_first(values, steps)
        if signature.context != ty.PLAIN:
            pointer = self._standard.pointer
            pair = self._build.reusable(callee, steps)
            callee = Part(pointer, pair, 0)
            index = 0 if signature.context == ty.OF_OBJECT else len(values)
            values.insert(index, Part(pointer, pair, WORD))
        return after(steps, self._finish(signature, callee, values, signature.result))

    def _empty_first(self, values: list[Expression], steps: list[Expression]) -> None:
        """As with Free Pascal, calls among the arguments find the `out` variables empty."""
        if len([value for value in values if value.has_call]) > 1:
            for index, value in enumerate(values):
                if isinstance(value, Call) and value.empties_argument:
                    values[index] = self._build.hold(value, steps)

    def _finish(
        self, signature: Signature, callee: Expression, values: list[Expression], result: Type
    ) -> Expression:
        if not signature.returns_in_memory():
            call = Call(result, callee, values, True)
            if signature.is_variadic:
                call.unnamed = len(values) - len(signature.parameters)
            if result.scalar != BLOCK:
                return call
            place = self._build.temporary(result)
            return Sequence(Store(place, call), place)
        place = self._build.temporary(result)
        call = Call(NO_TYPE, callee, [self._build.address(place), *values], True)
        call.fills_result = True
        return Sequence(call, place)


def _final_override(routine: Routine, class_: Expression) -> Routine:
    """The overload that was chosen may be an ancestor's, for its defaults or its visibility."""
    named = class_.named if isinstance(class_, TypeUse) else element_of(class_.type)
    if isinstance(named, Structure) and routine.slot < len(named.virtuals):
        return named.virtuals[routine.slot]
    return routine


def _is_instance(value: Expression) -> bool:
    return value.type is not NO_TYPE and value.type.kind != ty.CLASS_REFERENCE
