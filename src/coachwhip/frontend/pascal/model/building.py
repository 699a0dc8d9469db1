"""Makes the pieces of tree that many rules need: temporaries, addresses, checks, library calls."""

from __future__ import annotations

from coachwhip.codegen.reals import FORMATS, Real
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Variable
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Binary,
    Call,
    Checked,
    Constant,
    Convert,
    Dereference,
    Description,
    Element,
    Expression,
    Length,
    LinkAddress,
    Part,
    RealConstant,
    Sequence,
    SourcePlace,
    Store,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE, Structure, Type
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

DIVISION_BY_ZERO: Final = 200
RANGE_ERROR: Final = 201


def library_call(name: str, arguments: list[Expression], result: Type = NO_TYPE) -> Call:
    """Call the routine of System's implementation whose name is `name` after an underscore."""
    return Call(result, LinkAddress(NO_TYPE, b"system._" + name.lower().encode(), True), arguments)


def after(steps: list[Expression], value: Expression) -> Expression:
    if len(steps) > 2:  # keeps the tree shallow
        half = len(steps) // 2
        return Sequence(after(steps[: half - 1], steps[half - 1]), after(steps[half:], value))
    for step in reversed(steps):
        value = Sequence(step, value)
    return value


def all_of(steps: list[Expression]) -> Expression:
    return after(steps, Constant(NO_TYPE, 0))


def wrapped(type_: Type, value: int) -> int:
    """The number that the low bits of `value` stand for in an ordinal or address type."""
    bits = type_.size * 8
    if type_.low <= value <= type_.high:
        return value
    value &= (1 << bits) - 1
    return value - (1 << bits) if type_.is_signed() and value >> bits - 1 else value


def retyped(value: Expression, type_: Type) -> Expression:
    """Convert between ordinals or addresses, with no check."""
    if value.type is type_:
        return value
    if isinstance(value, Constant):
        return Constant(type_, wrapped(type_, value.value))
    return Convert(type_, value)


def is_place(value: Expression) -> bool:
    if isinstance(value, Part):
        return is_place(value.whole)
    if isinstance(value, Sequence):
        return is_place(value.value)
    return isinstance(value, (VariableUse, Dereference, Element))


def is_result(node: Expression) -> bool:
    """Whether it is a temporary that nothing else will read."""
    if not isinstance(node, Sequence):
        return False
    value = node.value
    return not value.variable.name if isinstance(value, VariableUse) else is_result(value)


def is_same_place(first: Expression, second: Expression) -> bool:
    if isinstance(first, VariableUse) and isinstance(second, VariableUse):
        return first.variable is second.variable
    return first is second


def variable_under(place: Expression) -> Variable | None:
    """The variable that a place is, or is a part of."""
    if isinstance(place, Part):
        return variable_under(place.whole)
    if isinstance(place, Sequence):
        return variable_under(place.value)
    if isinstance(place, Element) and place.array.type.scalar == BLOCK:
        return variable_under(place.array)
    return place.variable if isinstance(place, VariableUse) else None


def _is_fixed(place: Expression) -> bool:
    """Whether finding the place takes no code."""
    return _is_fixed(place.whole) if isinstance(place, Part) else isinstance(place, VariableUse)


@final
class Builder:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard

    # Constants

    def integer(self, value: int) -> Constant:
        """A constant of the smallest type that holds it."""
        return Constant(self._standard.smallest_integer(value, value), value)

    def word(self, value: int) -> Constant:
        return Constant(self._standard.int64, value)

    def truth(self, value: bool) -> Constant:
        return Constant(self._standard.boolean, int(value))

    def nil(self) -> Constant:
        return Constant(self._standard.nil, 0)

    def real(self, type_: Type, value: Real) -> RealConstant:
        widest = FORMATS[self._standard.extended.scalar]
        return RealConstant(type_, widest.decode(widest.encode(value)))

    def description(self, type_: Type, of_names: bool = False) -> Expression:
        return Description(self._standard.pointer, type_, of_names)

    def source_place(self, position: int) -> Expression:
        return SourcePlace(self._standard.pointer, position)

    def table(self, structure: Structure) -> Expression:
        return LinkAddress(structure.reference, structure.table_name, False)

    # Variables

    def use(self, variable: Variable) -> VariableUse:
        variable.mentions += 1
        if variable.body is not self._parser.body:
            variable.is_captured = True
            if variable.bound is not None:
                variable.bound.is_captured = True
        return VariableUse(variable)

    def local(self, name: str, type_: Type, position: int) -> Variable:
        body = self._parser.body
        variable = Variable(name, type_, position, body)
        body.locals.append(variable)
        return variable

    def temporary(self, type_: Type) -> VariableUse:
        """A local that is free again after the statement. A managed one keeps its last value."""
        body = self._parser.body
        for variable in body.free_temporaries:
            if variable.type is type_:
                body.free_temporaries.remove(variable)
                variable.uses += 1
                break
        else:
            variable = self.local("", type_, 0)
        body.busy_temporaries.append(variable)
        return VariableUse(variable)

    def hold(self, value: Expression, steps: list[Expression]) -> Expression:
        """Add a step that evaluates a scalar, and give what reads it back."""
        if isinstance(value, (Constant, RealConstant, LinkAddress)):
            return value
        is_address = value.type.kind > ty.REAL and value.type.scalar == ty.ADDRESS
        copy = self.temporary(self._standard.pointer if is_address else value.type)
        steps.append(Store(copy, value))
        return retyped(copy, value.type)

    def reusable(self, value: Expression, steps: list[Expression]) -> Expression:
        """Like `hold`, for any value that is used again before anything can change it."""
        if _is_fixed(value):
            return value
        if value.type.scalar == BLOCK:
            return self.hold_place(value, steps)
        return self.hold(value, steps)

    def hold_place(self, place: Expression, steps: list[Expression]) -> Expression:
        if _is_fixed(place) or isinstance(place, Constant):
            return place
        return Dereference(place.type, self.hold(self.address(place), steps))

    # Places

    def in_memory(self, value: Expression) -> Expression:
        if value.type.scalar == BLOCK:
            return value
        if not is_place(value):
            copy = self.temporary(value.type if not value.type.is_managed else self._standard.qword)
            value = Sequence(Store(copy, value), copy)
        variable = variable_under(value)
        if variable is not None:
            variable.has_address = True
        return value

    def address(self, place: Expression) -> Expression:
        if isinstance(place, Dereference):
            return retyped(place.address, self._standard.pointer)
        if isinstance(place, Constant) and place.place is not None:
            place = place.place
        return AddressOf(self._standard.pointer, self.in_memory(place))

    def part(self, type_: Type, whole: Expression, offset: int) -> Expression:
        return Part(type_, self.in_memory(whole), offset)

    def pointed_to(self, type_: Type, address: Expression, offset: int) -> Expression:
        return Part(type_, Dereference(self._standard.untyped, address), offset)

    def table_of(self, instance: Expression) -> Expression:
        structure = instance.type
        assert isinstance(structure, Structure)
        if structure.kind == ty.CLASS:
            return Dereference(structure.reference, instance)
        return Part(structure.reference, instance, structure.table_offset)

    def high_bound(self, array: Expression) -> Expression:
        """The last index of an array of any kind, or the capacity of a short string."""
        if array.type.kind == ty.DYNAMIC_ARRAY:
            return self.plus(Length(self._standard.int64, array), -1)
        bound = array.variable.bound if isinstance(array, VariableUse) else None
        return self.word(array.type.high) if bound is None else self.use(bound)

    # Arithmetic with no checks

    def wide(self, value: Expression) -> Expression:
        return retyped(value, self._standard.int64)

    def plus(self, value: Expression, amount: int) -> Expression:
        if isinstance(value, Constant):
            return Constant(value.type, wrapped(value.type, value.value + amount))
        return Binary(value.type, op.ADD, value, self.word(amount)) if amount else value

    def compare(self, condition: int, left: Expression, right: Expression) -> Expression:
        return Binary(self._standard.boolean, condition, left, retyped(right, left.type))

    def is_within(self, value: Expression, low: int, high: int) -> Expression:
        if low == high and value.type.low <= low <= value.type.high:
            return self.compare(op.EQUAL, value, Constant(value.type, low))
        qword = self._standard.qword
        distance = retyped(self.plus(self.wide(value), -low), qword)
        return self.compare(op.LESS_EQUAL, distance, Constant(qword, high - low))

    # Checks

    def in_range(self, value: Expression, low: int, high: int, position: int) -> Expression:
        """Under `{$R+}`, check an ordinal."""
        source = value.type
        if not self._parser.is_on(sw.RANGE_CHECKS) or (low <= source.low and source.high <= high):
            return value
        if isinstance(value, Constant):
            return value
        whole = self._standard.integer(source.size, source.is_signed())
        low, high = max(low, whole.low), min(high, whole.high)
        steps: list[Expression] = []
        value = self.reusable(value, steps)
        test = self.is_within(value, low, high) if low <= high else self.truth(False)
        return after(steps, Checked(test, value, RANGE_ERROR, position))

    def io_checked(self, operation: Expression, position: int) -> Expression:
        if not self._parser.is_on(sw.IO_CHECKS):
            return operation
        check = library_call("CheckIO", [self.source_place(position)])
        if operation.type is NO_TYPE:
            return Sequence(operation, check)
        steps: list[Expression] = []
        result = self.hold(operation, steps)
        return after([*steps, check], result)
