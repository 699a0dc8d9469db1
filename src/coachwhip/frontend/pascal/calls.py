"""Calls of routines, methods and procedural values.

The machine passes, in this order: where a result in memory goes, `Self`, a constructor's or
destructor's table, the declared parameters with any bounds, and the outer routine's frame.
"""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal import types as ty
from coachwhip.frontend.pascal.assignments import is_variable
from coachwhip.frontend.pascal.building import after, library_call, retyped
from coachwhip.frontend.pascal.conversions import IMPOSSIBLE
from coachwhip.frontend.pascal.foreign import unnamed_arguments
from coachwhip.frontend.pascal.rules.variables import check_untyped_argument
from coachwhip.frontend.pascal.strings import constant_text
from coachwhip.frontend.pascal.symbols import (
    CLASS_METHOD,
    CONSTRUCTOR,
    DESTRUCTOR,
    METHOD,
    Routine,
)
from coachwhip.frontend.pascal.tree import (
    Aggregate,
    Brackets,
    ByValue,
    Call,
    Checked,
    Constant,
    Expression,
    FrameOf,
    Length,
    LinkAddress,
    Part,
    RealConstant,
    RoutineUse,
    Sequence,
    Slice,
    Store,
    StringConstant,
    TypeUse,
)
from coachwhip.frontend.pascal.types import (
    NO_TYPE,
    WORD,
    Parameter,
    Signature,
    Structure,
    Type,
    element_of,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, U32
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

FIRST_METHOD: Final = 9 * WORD  # in a method table

_NOT_INITIALISED: Final = 210
_CHECKS_TABLES: Final = sw.RANGE_CHECKS | sw.OBJECT_CHECKS

# The tags of `TVarRec`
_TAGS: Final = {
    ty.INTEGER: 0,
    ty.ENUMERATION: 0,
    ty.BOOLEAN: 1,
    ty.CHARACTER: 2,
    ty.REAL: 3,
    ty.SHORT_STRING: 4,
    ty.POINTER: 5,
    ty.NIL: 5,
    ty.PROCEDURAL: 5,
    ty.CLASS: 7,
    ty.CLASS_REFERENCE: 8,
    ty.LONG_STRING: 11,
    ty.INTERFACE: 14,
}
_PCHAR_TAG: Final = 6
_WIDE_CHARACTER_TAG: Final = 9
_PWIDECHAR_TAG: Final = 10
_CURRENCY_TAG: Final = 12
_VARIANT_TAG: Final = 13
_INT64_TAG: Final = 16
_QWORD_TAG: Final = 17
_UNICODE_TAG: Final = 18


@final
class Calls:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions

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
            return self._build.table_of(instance)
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
        values += self._arguments(routine.signature, arguments, routine.name, position)
        if (
            routine.name in ("Min", "Max")
            and routine.link_name.startswith(b"math.")
            and self._is_ours(routine)
        ):
            condition = op.LESS if routine.name == "Min" else op.GREATER
            return parser.expansions.extreme(condition, values[0], values[1])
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
            call.is_of_constructor = routine.kind == CONSTRUCTOR
        if "noreturn" in routine.directives:
            parser.body.raises = True
        if "iocheck" in routine.directives:
            call = build.io_checked(call, position)
        return after(steps, call if made is None else Sequence(call, made))

    def _is_ours(self, routine: Routine) -> bool:
        place = self._parser.scanner.diagnostics.sources.locate(routine.position)
        return place.path.startswith(self._standard.library)

    def _folded(self, routine: Routine, arguments: list[Expression], at: int) -> Expression | None:
        from coachwhip.frontend.pascal.folding import integer_function, real_function

        signature, name = routine.signature, routine.name.lower()
        parameters = signature.parameters
        if not routine.link_name.startswith(b"system.") or any([p.is_indirect for p in parameters]):
            return None
        values = self._arguments(signature, arguments, routine.name, at)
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
                values.append(build.word(int(routine.kind == DESTRUCTOR)))
            else:
                table = build.plus(build.table(type_), int(use.is_for_new))  # odd after `New`
                values.append(build.nil() if use.is_on_self else table)
        return values

    def call_value(self, callee: Expression, arguments: list[Expression], at: int) -> Expression:
        signature = callee.type
        assert isinstance(signature, Signature)
        steps: list[Expression] = []
        values = self._arguments(signature, arguments, signature.described(), at)
        if signature.context != ty.PLAIN:
            pointer = self._standard.pointer
            pair = self._build.reusable(callee, steps)
            callee = Part(pointer, pair, 0)
            index = 0 if signature.context == ty.OF_OBJECT else len(values)
            values.insert(index, Part(pointer, pair, WORD))
        return after(steps, self._finish(signature, callee, values, signature.result))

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

    # Arguments

    def _arguments(
        self, signature: Signature, arguments: list[Expression], name: str, position: int
    ) -> list[Expression]:
        parameters = signature.parameters
        count = len(arguments)
        if signature.is_variadic and count > len(parameters):
            named = self._arguments(signature, arguments[: len(parameters)], name, position)
            return named + unnamed_arguments(self._parser, arguments[len(parameters) :], position)
        if count > len(parameters) or (count < len(parameters) and not parameters[count].default):
            wanted = f"{len(parameters)} argument" + ("" if len(parameters) == 1 else "s")
            raise self._parser.error(position, f"'{name}' takes {wanted}, not {count}")
        values: list[Expression] = []
        for index, parameter in enumerate(parameters):
            argument = arguments[index] if index < count else parameter.default
            assert argument is not None
            if parameter.mode >= ty.VAR:
                self._pass_variable(parameter, argument, values, position)
            elif parameter.type.kind == ty.OPEN_ARRAY:
                pair = self.open_array(argument, parameter.type, position)
                values += pair if parameter.has_bound else pair[:1]
            elif parameter.mode <= ty.CONST and signature.is_as_in_c(parameter.type):
                values.append(
                    ByValue(self._conversions.convert(argument, parameter.type, position))
                )
            elif parameter.type.kind == ty.UNTYPED:
                values.append(self._untyped(argument, position))
            else:
                value = self._conversions.convert(argument, parameter.type, position)
                values.append(self._build.address(value) if parameter.is_indirect else value)
                if parameter.has_bound:
                    values.append(self._build.high_bound(value))
        return values

    def _untyped(self, argument: Expression, position: int) -> Expression:
        if isinstance(argument, RoutineUse) and self.plain_type(argument) is NO_TYPE:
            argument.is_address = True  # it stands for its code
            return self.plain_value(argument)
        value = self._conversions.value(argument, position)
        if isinstance(value, StringConstant) and value.type.kind == ty.LITERAL:
            return StringConstant(self._standard.pchar, value.value)
        check_untyped_argument(self._parser, value, position)
        if is_variable(value):
            value = self._parser.assignments.place(value, position)
        return self._build.address(value)

    def _pass_variable(
        self, parameter: Parameter, argument: Expression, values: list[Expression], position: int
    ) -> None:
        parser, build, wanted = self._parser, self._build, parameter.type
        if isinstance(argument, RoutineUse) and not argument.is_address:
            argument = self.plain_value(argument)
        place = argument
        if wanted.kind != ty.OPEN_ARRAY or not (
            isinstance(argument, (Slice, Brackets)) or argument.type.kind == ty.DYNAMIC_ARRAY
        ):
            place = parser.assignments.writable(argument, position)
            if parser.overloads.argument_cost(parameter, argument) == IMPOSSIBLE:
                what = f"a variable of type {wanted.described()} for '{parameter.name}'"
                raise self._conversions.mismatch(argument, what, position)
        if wanted.kind == ty.OPEN_ARRAY:
            first, last = self.open_array(place, wanted, position)
            if parameter.mode == ty.OUT and element_of(wanted).is_managed:
                details = [first, build.description(element_of(wanted)), last]
                first = library_call("EmptiedMany", details, self._standard.pointer)
            values += [first, last] if parameter.has_bound else [first]
            return
        emptied = place.type if wanted.kind == ty.UNTYPED else wanted
        if parameter.mode == ty.OUT and emptied.is_managed:
            description = build.description(emptied)
            pointer = self._standard.pointer
            values.append(library_call("Emptied", [build.address(place), description], pointer))
        else:
            values.append(build.address(place))
        if parameter.has_bound:
            values.append(build.high_bound(place))

    def open_array(self, argument: Expression, wanted: Type, position: int) -> list[Expression]:
        """The address and the last index. The second has no call, so it is evaluated later."""
        build, conversions, element = self._build, self._conversions, element_of(wanted)
        if isinstance(argument, Brackets):
            if conversions.is_array_of_const(wanted):
                argument = self._array_of_const(argument, element)
            else:
                argument = conversions.array(argument, element)
        if not isinstance(argument, Slice):
            argument = conversions.value(argument, position)
        source = argument.type
        if conversions.cost(argument, wanted) == IMPOSSIBLE:
            raise conversions.mismatch(argument, wanted.described(), position)
        if isinstance(argument, Slice):
            return [argument.address, argument.high]
        steps: list[Expression] = []
        if element is self._standard.char and source.is_string():
            text = constant_text(argument)
            if text is not None:
                return [StringConstant(self._standard.pchar, text), build.word(len(text) - 1)]
            string = build.hold(conversions.convert(argument, self._standard.ansistring, 0), steps)
            return [after(steps, string), build.plus(Length(self._standard.int64, string), -1)]
        if not ty.ARRAY <= source.kind <= ty.OPEN_ARRAY or ty.are_equal(source, element):
            return [build.address(conversions.convert(argument, element, position)), build.word(0)]
        if source.kind == ty.DYNAMIC_ARRAY:
            array = build.reusable(argument, steps)
            return [after(steps, array), build.high_bound(array)]
        return [build.address(argument), build.plus(build.high_bound(argument), -source.low)]

    def _array_of_const(self, items: Brackets, record: Type) -> Expression:
        build, standard, conversions = self._build, self._standard, self._conversions
        parts: list[tuple[int, Expression]] = []
        for index, (item, last) in enumerate(items.items):
            value = conversions.operand(item, items.position)
            type_ = value.type
            if ty.is_characters(type_, ty.ARRAY):
                type_ = standard.pchar
                value = build.address(value)
            elif type_.kind == ty.LITERAL:
                type_ = standard.ansistring
                value = conversions.convert(value, type_, items.position)
            tag = _VARIANT_TAG if type_.is_variant() else _TAGS.get(type_.kind, -1)
            if tag < 0 or last is not None:
                raise conversions.mismatch(value, "what an array of const can hold", items.position)
            if type_.kind == ty.INTEGER and type_.scalar > U32:
                tag = _INT64_TAG if type_.is_signed() else _QWORD_TAG
                value = build.address(self._parser.assignments.copy(value, type_))
            elif type_.scale > 1:
                tag = _CURRENCY_TAG
                value = build.address(self._parser.assignments.copy(value, type_))
            elif type_.is_wide_string():
                tag = _UNICODE_TAG
            elif type_.kind == ty.REAL:
                value = build.address(self._parser.assignments.copy(value, standard.extended))
            elif type_.kind == ty.BOOLEAN:
                value = conversions.convert(value, standard.boolean, items.position)
            elif type_.kind == ty.SHORT_STRING or tag == _VARIANT_TAG:
                value = build.address(value)
            elif type_.kind == ty.CHARACTER and type_.size > 1:
                tag = _WIDE_CHARACTER_TAG
            elif type_.kind == ty.POINTER and element_of(type_).kind == ty.CHARACTER:
                tag = _PCHAR_TAG if element_of(type_).size == 1 else _PWIDECHAR_TAG
            elif type_.scalar == BLOCK:
                value = Part(standard.pointer, value, 0)
            offset = index * record.size
            parts += [(offset, Constant(standard.int64, tag)), (offset + WORD, build.wide(value))]
        return Aggregate(ty.array_of(record, standard.int64, 0, len(items.items) - 1), parts)


def _is_instance(value: Expression) -> bool:
    return value.type is not NO_TYPE and value.type.kind != ty.CLASS_REFERENCE
