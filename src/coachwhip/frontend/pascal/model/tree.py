"""The typed tree.

Every conversion in it is explicit, and what needs the run-time library is already a call. So
lowering knows little of Pascal's types, and nothing of its modes.
"""

from __future__ import annotations

from coachwhip.codegen.reals import Real
from coachwhip.frontend.pascal.model.symbols import Body, GotoLabel, Routine, Variable
from coachwhip.frontend.pascal.model.types import NO_TYPE, Type
from coachwhip.support.native import Final, final


class Expression:
    def __init__(self, type_: Type, has_call: bool) -> None:
        self.type: Final = type_
        self.has_call: Final = has_call  # so that it may change what other expressions read
        self.is_property = False  # it reads a field, which must not be changed through it


# Constants


@final
class Constant(Expression):
    """An ordinal, an address, or the bits of a set."""

    def __init__(self, type_: Type, value: int) -> None:
        super().__init__(type_, False)
        self.value: Final = value
        self.place: Expression | None = None  # of a character that was picked from constant text


@final
class RealConstant(Expression):
    def __init__(self, type_: Type, value: Real) -> None:
        super().__init__(type_, False)
        self.value: Final = value  # as precise as the widest type, whatever its own


@final
class StringConstant(Expression):
    """Characters, laid out as its type says: a string of either kind, an array or a `PChar`."""

    def __init__(self, type_: Type, value: bytes) -> None:
        super().__init__(type_, False)
        self.value: Final = value


@final
class Aggregate(Expression):
    """Values by offset: a typed constant, or a block that is built on the stack."""

    def __init__(self, type_: Type, parts: list[tuple[int, Expression]]) -> None:
        super().__init__(type_, any([part.has_call for _, part in parts]))
        self.parts: Final = parts


@final
class LinkAddress(Expression):
    """The address of a routine or a method table."""

    def __init__(self, type_: Type, name: bytes, is_function: bool) -> None:
        super().__init__(type_, False)
        self.name: Final = name
        self.is_function: Final = is_function


@final
class Description(Expression):
    """The address of what tells the library about a type: its managed parts, or its names."""

    def __init__(self, type_: Type, subject: Type, of_names: bool) -> None:
        super().__init__(type_, False)
        self.of_names: Final = of_names
        self.subject: Final = subject


@final
class TypeInformation(Expression):
    """What `TypeInfo` gives."""

    def __init__(self, type_: Type, subject: Type) -> None:
        super().__init__(type_, False)
        self.subject: Final = subject


@final
class SourcePlace(Expression):
    """The address of text such as `prog.pas:12`."""

    def __init__(self, type_: Type, position: int) -> None:
        super().__init__(type_, False)
        self.position: Final = position


# Places


@final
class VariableUse(Expression):
    """With a `pointer` type, it is what holds the address of an indirect variable."""

    def __init__(self, variable: Variable, pointer: Type | None = None) -> None:
        super().__init__(pointer or variable.type, False)
        self.variable: Final = variable
        self.is_indirect: Final = variable.is_indirect and pointer is None


@final
class Part(Expression):
    """What lies `offset` bytes into a place or block: a field, or the place as another type."""

    def __init__(self, type_: Type, whole: Expression, offset: int) -> None:
        super().__init__(type_, whole.has_call)
        self.whole: Final = whole
        self.offset: Final = offset


@final
class Dereference(Expression):
    def __init__(self, type_: Type, address: Expression) -> None:
        super().__init__(type_, address.has_call)
        self.address: Final = address


@final
class Element(Expression):
    """An element of a block, or of what a scalar points to. The first has the index `low`."""

    def __init__(self, type_: Type, array: Expression, index: Expression, low: int) -> None:
        super().__init__(type_, array.has_call or index.has_call)
        self.array: Final = array
        self.index: Final = index
        self.low: Final = low


@final
class BitField(Expression):
    """`width` bits, from the `first` of a block on. It can be assigned to, but has no address."""

    def __init__(self, type_: Type, whole: Expression, first: Expression, width: int) -> None:
        super().__init__(type_, whole.has_call or first.has_call)
        self.whole: Final = whole
        self.first: Final = first
        self.width: Final = width


# Values


@final
class AddressOf(Expression):
    def __init__(self, type_: Type, place: Expression) -> None:
        super().__init__(type_, place.has_call)
        self.place: Final = place


@final
class FrameOf(Expression):
    """The address of the frame record of this routine, or of one around it."""

    def __init__(self, type_: Type, body: Body) -> None:
        super().__init__(type_, False)
        self.body: Final = body


@final
class OwnFrame(Expression):
    """Where the machine saved the caller's frame pointer, with the return address after it."""

    def __init__(self, type_: Type) -> None:
        super().__init__(type_, True)


@final
class Convert(Expression):
    def __init__(self, type_: Type, operand: Expression) -> None:
        super().__init__(type_, operand.has_call)
        self.operand: Final = operand


@final
class Unary(Expression):
    def __init__(self, operation: int, operand: Expression) -> None:
        super().__init__(operand.type, operand.has_call)
        self.operation: Final = operation
        self.operand: Final = operand


@final
class Binary(Expression):
    """An operation or comparison of the code generator's."""

    def __init__(self, type_: Type, operation: int, left: Expression, right: Expression) -> None:
        super().__init__(type_, left.has_call or right.has_call)
        self.operation: Final = operation
        self.left: Final = left
        self.right: Final = right


@final
class Not(Expression):
    def __init__(self, type_: Type, operand: Expression) -> None:
        super().__init__(type_, operand.has_call)
        self.operand: Final = operand


@final
class ShortCircuit(Expression):
    """`or` if a left side that is true `decides`, and otherwise `and`."""

    def __init__(self, type_: Type, decides: bool, left: Expression, right: Expression) -> None:
        super().__init__(type_, left.has_call or right.has_call)
        self.decides: Final = decides
        self.left: Final = left
        self.right: Final = right


@final
class Choice(Expression):
    def __init__(self, test: Expression, if_true: Expression, if_false: Expression) -> None:
        super().__init__(if_true.type, test.has_call or if_true.has_call or if_false.has_call)
        self.test: Final = test
        self.if_true: Final = if_true
        self.if_false: Final = if_false


@final
class Checked(Expression):
    """`value`, after a run-time error with this code unless `test` holds."""

    def __init__(self, test: Expression, value: Expression, code: int, position: int) -> None:
        super().__init__(value.type, test.has_call or value.has_call)
        self.test: Final = test
        self.value: Final = value
        self.code: Final = code
        self.position: Final = position


@final
class Length(Expression):
    """Of a long string or a dynamic array."""

    def __init__(self, type_: Type, operand: Expression) -> None:
        super().__init__(type_, operand.has_call)
        self.operand: Final = operand


@final
class Characters(Expression):
    """Two arguments in one: the address and the length of anything like a string."""

    def __init__(self, operand: Expression) -> None:
        super().__init__(NO_TYPE, operand.has_call)
        self.operand: Final = operand


@final
class ByValue(Expression):
    """A record as an argument, which is passed as C would."""

    def __init__(self, operand: Expression) -> None:
        super().__init__(operand.type, operand.has_call)
        self.operand: Final = operand


@final
class Call(Expression):
    """Its arguments are scalars. Those with calls are evaluated first, then the rest in order."""

    def __init__(
        self, type_: Type, callee: Expression, arguments: list[Expression], backwards: bool = False
    ) -> None:
        super().__init__(type_, True)
        self.callee: Final = callee
        self.arguments: Final = arguments
        self.is_backwards: Final = backwards  # the order of those with calls
        self.constructs_in_place = False  # it calls a constructor on an instance
        self.empties_argument = False  # for an `out` parameter, and gives its address
        self.fills_result = False  # its first argument is where that goes
        self.unnamed = -1  # how many go to the `...` of a C function, if it has one
        self.unrounded: Expression | None = None  # what this rounds to a fixed-point type


@final
class Concatenation(Expression):
    """Strings that are joined in `result`, unless an assignment has a better place."""

    def __init__(self, parts: list[Expression], result: Variable) -> None:
        super().__init__(result.type, any([part.has_call for part in parts]))
        self.parts: Final = parts
        self.result: Final = result


@final
class Sequence(Expression):
    """`value`, once `first` has been evaluated for its effect."""

    def __init__(self, first: Expression, value: Expression) -> None:
        super().__init__(value.type, first.has_call or value.has_call)
        self.first: Final = first
        self.value: Final = value


@final
class Store(Expression):
    """Copies bits, and counts no references."""

    def __init__(self, place: Expression, value: Expression) -> None:
        super().__init__(NO_TYPE, place.has_call or value.has_call)
        self.place: Final = place
        self.value: Final = value


# What the parser holds until it sees how it is used. None of these is lowered.


@final
class TypeUse(Expression):
    def __init__(self, named: Type) -> None:
        super().__init__(NO_TYPE, False)
        self.named: Final = named


@final
class RoutineUse(Expression):
    """A routine's name, with all its overloads: it may be called, or taken as a value."""

    def __init__(self, candidates: list[Routine], instance: Expression | None, at: int) -> None:
        super().__init__(NO_TYPE, False)
        self.candidates: Final = candidates
        self.instance: Final = instance
        self.position: Final = at
        self.is_address = False  # after `@`
        self.is_static = False  # as after `inherited`
        self.is_on_self = False
        self.is_for_new = False


@final
class Slice(Expression):
    """A part of an array, for an open array parameter."""

    def __init__(self, type_: Type, address: Expression, high: Expression) -> None:
        super().__init__(type_, address.has_call)
        self.address: Final = address
        self.high: Final = high


@final
class Brackets(Expression):
    """A set or an array: each item is a value, or the two ends of a range."""

    def __init__(self, items: list[tuple[Expression, Expression | None]], position: int) -> None:
        super().__init__(NO_TYPE, False)
        self.items: Final = items
        self.position: Final = position


# Statements


class Statement:
    def __init__(self, position: int) -> None:
        self.position: Final = position  # 0 if it is no place for a debugger to stop


@final
class Evaluate(Statement):
    def __init__(self, position: int, expression: Expression) -> None:
        super().__init__(position)
        self.expression: Final = expression


@final
class Block(Statement):
    def __init__(self, statements: list[Statement]) -> None:
        super().__init__(0)
        self.statements: Final = statements


@final
class If(Statement):
    def __init__(
        self, position: int, test: Expression, then: Statement, otherwise: Statement | None
    ) -> None:
        super().__init__(position)
        self.test: Final = test
        self.then: Final = then
        self.otherwise: Final = otherwise


@final
class Loop(Statement):
    """Runs `step` and `body`, and again for as long as `test` then holds."""

    def __init__(self, position: int, body: Statement, test: Expression, test_at: int) -> None:
        super().__init__(position)
        self.body: Final = body
        self.test: Final = test
        self.test_position: Final = test_at
        self.tests_first = False
        self.step: Expression | None = None


@final
class Case(Statement):
    def __init__(self, position: int, selector: Expression) -> None:
        super().__init__(position)
        self.selector: Final = selector
        self.arms: Final[list[Statement]] = []
        self.ranges: Final[list[tuple[int, int, int]]] = []  # low, high and arm, in ascending order
        self.otherwise: Statement | None = None


@final
class Try(Statement):
    """With `selector` the handler is a `finally` part, and that says where to go after it."""

    def __init__(
        self, position: int, body: Statement, handler: Statement, selector: Variable | None
    ) -> None:
        super().__init__(position)
        self.body: Final = body
        self.handler: Final = handler
        self.selector: Final = selector


@final
class Labelled(Statement):
    def __init__(self, label: GotoLabel) -> None:
        super().__init__(0)
        self.label: Final = label


@final
class Goto(Statement):
    def __init__(self, position: int, label: GotoLabel) -> None:
        super().__init__(position)
        self.label: Final = label


BREAK: Final = 0
CONTINUE: Final = 1
EXIT: Final = 2


@final
class Leave(Statement):
    def __init__(self, position: int, how: int) -> None:
        super().__init__(position)
        self.how: Final = how


@final
class Leaving(Expression):
    """`Exit`, `Break` or `Continue` as the parser first sees it, with what to do before."""

    def __init__(self, first: Expression, how: int) -> None:
        super().__init__(NO_TYPE, False)
        self.first: Final = first
        self.how: Final = how


@final
class Expanded(Expression):
    """An intrinsic that became a statement, as the parser first sees it."""

    def __init__(self, statement: Statement) -> None:
        super().__init__(NO_TYPE, False)
        self.statement: Final = statement
