"""A function's operations. Each is checked against a stack of types, and kept as a step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NoReturn

from coachwhip.api.builder.lowering import ARITHMETIC, COMPARISONS, Body, Lowering
from coachwhip.api.builder.names import Function, Global, Label, Local
from coachwhip.api.builder.types import (
    FLOATS,
    I32,
    INTEGERS,
    POINTER,
    U64,
    Array,
    BuildError,
    Layout,
    Record,
    Scalar,
    Signature,
    Type,
    bits_of,
)

_LARGEST_FRAME = 1 << 30
_LAST_LINE = 10_000_000


class Code:
    """The body of a function, from `Module.define`. A call that raises changes nothing."""

    def __init__(self, function: Function) -> None:
        self.parameters: Sequence[Local] = tuple(
            Local(self, type_) for type_ in function.signature.parameters
        )
        self._function = function
        self._body = Body(function, self.parameters)
        self._stack: list[Scalar] = []
        self._entry = Label(self, 0)
        self._labels: list[Label] = []
        self._block: Label | None = self._entry  # None after a jump, until a label
        self._frame_size = 0
        self._line = 0
        self._is_open = True

    # Checking

    def _fail(self, operation: str, problem: str) -> NoReturn:
        line = f", line {self._line}" if self._line else ""
        raise BuildError(f"in '{self._function.name}'{line}: {operation}: {problem}")

    def _top(self, operation: str, count: int) -> list[Scalar]:
        if count > len(self._stack):
            wanted = "1 value" if count == 1 else f"{count} values"
            self._fail(
                operation, f"stack underflow: needs {wanted}, but the stack is {self._stack}"
            )
        return self._stack[len(self._stack) - count :]

    def _expect(self, operation: str, wanted: list[Scalar], above: int = 0) -> None:
        found = self._top(operation, len(wanted) + above)[: len(wanted)]
        if found != wanted:
            self._fail(operation, f"needs {wanted}, but found {found}")

    def _given(self, operation: str, thing: object, *kinds: type) -> None:
        if not isinstance(thing, kinds):
            names = " or ".join(kind.__name__ for kind in kinds)
            self._fail(operation, f"takes {names}, not {thing!r}")
        if isinstance(thing, Local | Label) and thing._owner is not self:
            self._fail(operation, f"{thing!r} belongs to another function")
        if isinstance(thing, Function | Global) and thing._owner is not self._function._owner:
            self._fail(operation, f"{thing!r} belongs to another module")

    def _check_open(self) -> None:
        if not self._is_open:
            raise BuildError(f"the definition of '{self._function.name}' has ended")

    def _add(self, taken: int, given: list[Scalar], step: Callable[[Lowering], None]) -> None:
        self._check_open()
        self._stack[len(self._stack) - taken :] = given
        if self._block is not None:
            self._body.steps.append(step)

    # Locals and values

    def local(self, type_: Type) -> Local:
        """Make a variable, which is zero when the function starts."""
        self._check_open()
        self._given("local", type_, Scalar, Array, Record)
        size = Layout(8).size(type_)
        if self._frame_size + size >= _LARGEST_FRAME:
            self._fail("local", "a function's locals must come to less than 1 GB")
        self._frame_size += size
        self._body.locals.append(Local(self, type_))
        return self._body.locals[-1]

    def line(self, number: int) -> None:
        """Say which line of the module's source the operations that follow come from."""
        if not isinstance(number, int) or not 1 <= number <= _LAST_LINE:
            self._fail("line", f"takes a number from 1 to {_LAST_LINE}, not {number!r}")
        self._add(0, [], lambda to: to.line(number))
        self._line = number
        self._body.lines.append(number)

    def constant(self, type_: Scalar, value: int | float) -> None:
        """→ value"""
        self._given("constant", type_, Scalar)
        try:
            bits = bits_of(type_, value)
        except BuildError as error:
            self._fail("constant", str(error))
        self._add(0, [type_], lambda to: to.constant(type_, bits))

    def size_of(self, type_: Type) -> None:
        """→ U64"""
        self._given("size_of", type_, Scalar, Array, Record)
        self._add(0, [U64], lambda to: to.constant(U64, to.layout.size(type_)))

    def _scalar_of(self, operation: str, variable: Local | Global) -> Scalar:
        self._given(operation, variable, Local, Global)
        if not isinstance(variable.type, Scalar):
            self._fail(operation, f"{variable!r} is not a scalar; use its address")
        return variable.type

    def get(self, variable: Local | Global) -> None:
        """→ value"""
        self._add(0, [self._scalar_of("get", variable)], lambda to: to.get(variable))

    def set(self, variable: Local | Global) -> None:
        """value →"""
        self._expect("set", [self._scalar_of("set", variable)])
        if isinstance(variable, Global) and variable._is_constant:
            self._fail("set", f"{variable!r} is constant")
        self._add(1, [], lambda to: to.set(variable))

    def duplicate(self) -> None:
        """a → a, a"""
        self._add(0, self._top("duplicate", 1), lambda to: to.stack.duplicate())

    def drop(self) -> None:
        """a →"""
        self._top("drop", 1)
        self._add(1, [], lambda to: to.stack.drop())

    def swap(self) -> None:
        """a, b → b, a"""
        self._add(2, self._top("swap", 2)[::-1], lambda to: to.stack.swap())

    # Memory

    def address(self, thing: Local | Global | Function) -> None:
        """→ POINTER"""
        self._given("address", thing, Local, Global, Function)
        self._add(0, [POINTER], lambda to: to.address(thing))
        if isinstance(thing, Local):
            self._body.addressed.add(thing)

    def field(self, record: Record, name: str) -> None:
        """POINTER to a record → POINTER to its field"""
        self._given("field", record, Record)
        if name not in record.fields:
            self._fail("field", f"{record!r} has no field {name!r}")
        self._expect("field", [POINTER])
        self._add(1, [POINTER], lambda to: to.field(record, name))

    def index(self, element: Type) -> None:
        """POINTER, integer → POINTER that many elements on"""
        self._given("index", element, Scalar, Array, Record)
        found = self._top("index", 2)
        if found[0] != POINTER or found[1] not in INTEGERS:
            self._fail("index", f"needs a POINTER and an integer, but found {found}")
        self._add(2, [POINTER], lambda to: to.index(element))

    def load(self, type_: Scalar) -> None:
        """POINTER → value"""
        self._given("load", type_, Scalar)
        self._expect("load", [POINTER])
        self._add(1, [type_], lambda to: to.load(type_))

    def store(self, type_: Scalar) -> None:
        """POINTER, value →"""
        self._given("store", type_, Scalar)
        self._expect("store", [POINTER, type_])
        self._add(2, [], lambda to: to.store(type_))

    def copy(self, type_: Array | Record) -> None:
        """POINTER to the destination, POINTER to the source →"""
        self._given("copy", type_, Array, Record)
        self._expect("copy", [POINTER, POINTER])
        self._add(2, [], lambda to: to.copy(type_))

    # Arithmetic

    def unary(self, operator: str) -> None:
        """a → result, for `-` or `~`"""
        if operator not in ("-", "~"):
            self._fail("unary", f"{operator!r} is not one of - ~")
        (type_,) = self._top(f"unary '{operator}'", 1)
        if type_ not in (INTEGERS + FLOATS if operator == "-" else INTEGERS):
            self._fail(f"unary '{operator}'", f"does not apply to {type_}")
        self._add(1, [type_], lambda to: to.unary(operator, type_))

    def binary(self, operator: str) -> None:
        """a, b → result. Both have one type. A comparison gives an I32 that is 0 or 1."""
        if operator not in ARITHMETIC and operator not in COMPARISONS:
            self._fail("binary", f"{operator!r} is not one of {' '.join(ARITHMETIC | COMPARISONS)}")
        operation = f"binary '{operator}'"
        left, right = self._top(operation, 2)
        if left != right:
            self._fail(operation, f"needs two values of one type, but found {left} and {right}")
        if operator in ARITHMETIC and left not in INTEGERS:
            if left == POINTER or operator not in "+-*/":
                self._fail(operation, f"does not apply to {left}")
        result = I32 if operator in COMPARISONS else left
        self._add(2, [result], lambda to: to.binary(operator, left))

    def convert(self, type_: Scalar) -> None:
        """a → the same as `type_`, as by a cast in C"""
        self._given("convert", type_, Scalar)
        (source,) = self._top("convert", 1)
        if POINTER in (source, type_) and (source in FLOATS or type_ in FLOATS):
            self._fail("convert", f"cannot make {type_} from {source}")
        self._add(1, [type_], lambda to: to.convert(type_))

    # Control

    def label(self) -> Label:
        """Make a label, to `place` once. Every way to it must leave the same types on the stack."""
        self._labels.append(Label(self, len(self._labels) + 1))
        return self._labels[-1]

    def _arrive(self, operation: str, label: Label, stack: list[Scalar]) -> None:
        self._check_open()
        if self._block is None:
            return
        if label._stack is not None and label._stack != stack:
            self._fail(operation, f"the stack is {stack} here, but {label._stack} at {label!r}")
        label._stack = stack
        self._block._successors.append(label)
        self._body.carried.update(dict.fromkeys(enumerate(self._stack)))

    def _stop(self) -> None:
        self._block = None
        self._stack = []

    def place(self, label: Label) -> None:
        self._given("place", label, Label)
        if label._is_placed:
            self._fail("place", f"{label!r} has been placed already")
        self._arrive("place", label, self._stack[:])
        stack = label._stack = label._stack or []
        label._is_placed = True
        self._block = label
        self._add(len(self._stack), stack, lambda to: to.place(label, stack))

    def jump(self, label: Label) -> None:
        self._given("jump", label, Label)
        stack = self._stack[:]
        self._arrive("jump", label, stack)
        self._add(0, [], lambda to: to.jump(label, stack))
        self._stop()

    def branch(self, label: Label, *, when: bool = True) -> None:
        """integer or POINTER →, and jump if its truth is `when`"""
        self._given("branch", label, Label)
        if self._top("branch", 1)[0] in FLOATS:
            self._fail("branch", f"needs an integer or a POINTER, but found {self._stack[-1]}")
        stack = self._stack[:]
        self._arrive("branch", label, stack[:-1])
        self._add(1, [], lambda to: to.branch(label, bool(when), stack))

    def call(self, callee: Function | Signature, *, extra: int = 0) -> None:
        """arguments → result. With a Signature, a POINTER to the function comes first.

        A variadic function takes `extra` arguments after its parameters.
        """
        self._given("call", callee, Function, Signature)
        signature = callee.signature if isinstance(callee, Function) else callee
        operation = f"call of '{callee.name}'" if isinstance(callee, Function) else "call"
        if not isinstance(extra, int) or extra < 0 or (extra and not signature.variadic):
            self._fail(operation, f"cannot take extra={extra!r}")
        wanted = [POINTER] * (callee is signature) + _on_stack(*signature.parameters)
        self._expect(operation, wanted, extra)
        extras = self._top(operation, extra)
        given = _on_stack(signature.result)
        self._add(len(wanted) + extra, given, lambda to: to.call(callee, signature, extras))

    def return_(self) -> None:
        """the result, if there is one →. Nothing else may be on the stack."""
        result = self._function.signature.result
        if self._stack != _on_stack(result):
            self._fail("return_", f"needs the stack to be {_on_stack(result)}, not {self._stack}")
        self._add(0, [], lambda to: to.return_(result))
        self._stop()

    def trap(self) -> None:
        """End the process with a fault."""
        self._add(0, [], lambda to: to.trap())
        self._stop()

    def _finish(self) -> Body:
        for label in self._labels:
            if label._stack is not None and not label._is_placed:
                self._fail("at the end", f"{label!r} is jumped to, but was never placed")
        reached, waiting = {self._entry}, [self._entry]
        while waiting:
            found = {*waiting.pop()._successors} - reached
            reached |= found
            waiting += found
        if self._block not in reached:
            self.trap()
        elif self._function.signature.result is not None:
            self._fail("at the end", "control can get here without a return_")
        elif self._stack:
            self._fail("at the end", f"the stack still holds {self._stack}")
        else:
            self.return_()
        return self._body


def _on_stack(*types: Scalar | Record | None) -> list[Scalar]:
    """A record that is passed or returned is on the stack as its address."""
    return [type_ if isinstance(type_, Scalar) else POINTER for type_ in types if type_ is not None]
