"""Replays a checked module through the codegen API, for one platform and one Target."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from coachwhip.api.builder.names import Function, Global, Initial, Label, Local
from coachwhip.api.builder.types import (
    F32,
    F64,
    I32,
    Array,
    Layout,
    Record,
    Scalar,
    Signature,
    Type,
    bits_of,
)
from coachwhip.codegen import cells, debug, folding
from coachwhip.codegen.data import Data
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.target import Target
from coachwhip.codegen.values import ADDRESS, SETTLED
from coachwhip.platform import operations as op
from coachwhip.platform.description import Platform
from coachwhip.platform.scalars import BLOCK, Shape, is_narrow, scalar_shape

ARITHMETIC = {
    "+": op.ADD,
    "-": op.SUBTRACT,
    "*": op.MULTIPLY,
    "/": op.DIVIDE,
    "%": op.REMAINDER,
    "&": op.AND,
    "|": op.OR,
    "^": op.XOR,
    "<<": op.SHIFT_LEFT,
    ">>": op.SHIFT_RIGHT,
}
COMPARISONS = {
    "==": op.EQUAL,
    "!=": op.NOT_EQUAL,
    "<": op.LESS,
    "<=": op.LESS_EQUAL,
    ">": op.GREATER,
    ">=": op.GREATER_EQUAL,
}
_ARRAY_ALIGNMENT = 16  # which x86-64's ABI promises of a global array of that size or more


class Body:
    def __init__(self, function: Function, parameters: Sequence[Local]) -> None:
        self.function = function
        self.parameters = parameters
        self.locals: list[Local] = []
        self.addressed: set[Local] = set()
        self.carried: dict[tuple[int, Scalar], None] = {}  # on the stack at a label, by depth
        self.lines: list[int] = []
        self.steps: list[Callable[[Lowering], None]] = []


class Lowering:
    def __init__(self, platform: Platform, target: Target, first_line: int) -> None:
        """Each line of the source has one position, from `first_line` on."""
        self._generator = generator = Generator(platform, target)
        self._target = target
        self.layout = Layout(platform.pointer_size)
        self.stack = generator.stack
        self._places = generator.places
        self._arithmetic = generator.arithmetic
        self._debug = target.debug if isinstance(target.debug, debug.DebugTarget) else None
        self._first_line = first_line
        self._symbols: dict[Function | Global, cells.Global] = {}
        # The current function
        self._locals: dict[Local, cells.Cell] = {}
        self._labels: dict[Label, cells.Label] = {}
        self._carriers: dict[tuple[int, Scalar], cells.Cell] = {}

    # The module

    def run(self, things: list[Function | Global], bodies: dict[Function, Body]) -> None:
        for thing in things:
            is_defined = thing._is_defined if isinstance(thing, Global) else thing in bodies
            linkage = cells.EXTERNAL if thing._is_exported else cells.INTERNAL
            symbol = cells.Global(thing.name.encode(), linkage, isinstance(thing, Function))
            symbol.is_defined = is_defined
            self._symbols[thing] = symbol
        for thing in things:
            if isinstance(thing, Global) and thing._is_defined:
                self._define_global(thing)
        for body in bodies.values():
            self._define_function(body)
        for thing in things:
            if isinstance(thing, Function) and thing not in bodies:
                self._declare(thing)
        self._generator.finish()

    def _declare(self, function: Function) -> None:
        """WebAssembly needs the type even of a function that is only pointed to."""
        symbol, signature = self._symbols[function], function.signature
        if symbol.home != cells.UNPLACED:
            shapes = [self._shape(type_) for type_ in signature.parameters]
            result = self._shape(signature.result) if signature.result else None
            self._target.declare_function(symbol, shapes, result, signature.variadic)

    def _shape(self, type_: Scalar | Record) -> Shape:
        return self.layout.shape(type_) or scalar_shape(self.layout.machine(type_))

    def _define_global(self, variable: Global) -> None:
        symbol, size, data = self._symbols[variable], self.layout.size(variable.type), Data()
        symbol.alignment = self.layout.alignment(variable.type)
        if variable._is_exported and isinstance(variable.type, Array) and size >= _ARRAY_ALIGNMENT:
            symbol.alignment = _ARRAY_ALIGNMENT
        self._fill(data, 0, variable.type, variable._initial)
        self._generator.define_data(symbol, size, data, variable._is_constant)

    def _fill(self, data: Data, start: int, type_: Type, value: Initial) -> None:
        size = self.layout.size(type_)
        if isinstance(value, Function | Global):
            data.put_address(start, size, self._symbols[value], 0)
        elif isinstance(value, bytes):
            data.put_bytes(start, value)
        elif isinstance(type_, Scalar):
            if value is not None:
                data.put_bytes(start, bits_of(type_, value).to_bytes(size, "little"))
        elif isinstance(value, Sequence):
            for (at, part), item in zip(self.layout.parts(type_, len(value)), value, strict=True):
                self._fill(data, start + at, part, item)

    def _define_function(self, body: Body) -> None:
        generator, layout, function = self._generator, self.layout, body.function
        result = function.signature.result
        self._locals, self._labels, self._carriers = {}, {}, {}
        symbol = self._symbols[function]
        generator.begin_function(symbol, layout.machine(result), layout.shape(result))
        lines = [self._first_line + line - 1 for line in body.lines or [1]]
        if self._debug is not None:
            self._debug.begin_function(symbol.name, debug.DebugType(debug.FUNCTION), lines[0])
        self._enter(body)
        if self._debug is not None:
            self._debug.begin_body()
        for step in body.steps:
            step(self)
            generator.end_statement()
        if self._debug is not None:
            self._debug.end_function(lines[-1])
        generator.end_function()

    def _enter(self, body: Body) -> None:
        generator, layout = self._generator, self.layout
        for local in body.parameters:
            self._locals[local] = generator.parameter(
                layout.machine(local.type), layout.shape(local.type), local in body.addressed
            )
        generator.begin_body(False)
        for local in body.parameters:
            if is_narrow(layout.machine(local.type)):
                generator.extend_parameter(self._locals[local], layout.machine(local.type))
        for local in body.locals:
            if isinstance(local.type, Scalar) and local not in body.addressed:
                self._locals[local] = generator.new_variable(layout.machine(local.type))
            else:
                self._locals[local] = self._storage(local.type)
            self._push_place(local)
            if isinstance(local.type, Scalar):
                self.constant(local.type, 0)
                self._places.assign()
            else:
                self._places.zero(layout.size(local.type))
        for depth, type_ in body.carried:
            self._carriers[depth, type_] = generator.new_variable(layout.machine(type_))

    def _storage(self, type_: Type) -> cells.Cell:
        return self._generator.new_storage(self.layout.size(type_), self.layout.alignment(type_))

    def line(self, number: int) -> None:
        if self._debug is not None and not self.stack.depth:
            self._debug.statement(self._first_line + number - 1)

    # Values and memory

    def constant(self, type_: Scalar, bits: int) -> None:
        folding.set_bits(self.stack.push(), self.layout.machine(type_), bits)

    def _push_place(self, variable: Local | Global) -> None:
        cell = self._locals[variable] if isinstance(variable, Local) else self._symbols[variable]
        self._places.push(cell, self.layout.machine(variable.type))

    def get(self, variable: Local | Global) -> None:
        self._push_place(variable)
        self._places.load()

    def _read_all(self, depth: int) -> None:
        """The value stack may put off reading a variable for longer than the builder promises."""
        for index in range(1, depth + 1):
            self.stack.snapshot(self.stack.slots[index])

    def set(self, variable: Local | Global) -> None:
        self._read_all(self.stack.depth - 1)
        self._push_place(variable)
        self.stack.swap()
        self._places.assign()

    def address(self, thing: Local | Global | Function) -> None:
        if isinstance(thing, Function):
            self.stack.push().set_cell(ADDRESS, self.layout.pointer, self._symbols[thing])
        else:
            self._push_place(thing)
            self._places.take_address()

    def field(self, record: Record, name: str) -> None:
        self._arithmetic.binary_constant(op.ADD, self.layout.offset(record, name))

    def index(self, element: Type) -> None:
        self._arithmetic.convert(self.stack.top, self.layout.pointer)
        self._places.index(self.layout.size(element))

    def load(self, type_: Type) -> None:
        self._places.dereference(self.layout.machine(type_))
        self._places.load()

    def _dereference_under(self, type_: Type) -> None:
        self.stack.swap()
        self._places.dereference(self.layout.machine(type_))
        self.stack.swap()

    def store(self, type_: Scalar) -> None:
        self._dereference_under(type_)
        self._places.assign()

    def copy(self, type_: Array | Record) -> None:
        self.load(type_)
        self._dereference_under(type_)
        self._places.store_block(self.layout.size(type_))
        self.stack.drop()

    # Arithmetic, which a Target does on nothing narrower than 32 bits

    def convert(self, type_: Scalar) -> None:
        self._arithmetic.convert(self.stack.top, self.layout.machine(type_))

    def _widen(self, type_: Scalar) -> None:
        if is_narrow(self.layout.machine(type_)):
            self.convert(I32)

    def unary(self, operator: str, type_: Scalar) -> None:
        self._widen(type_)
        self._arithmetic.unary(op.NEGATE if operator == "-" else op.COMPLEMENT)
        self.convert(type_)

    def binary(self, operator: str, type_: Scalar) -> None:
        if is_narrow(self.layout.machine(type_)):
            for _ in range(2):
                self.convert(I32)
                self.stack.swap()
        if operator in COMPARISONS:
            self._arithmetic.compare(COMPARISONS[operator])
            return
        self._arithmetic.binary(ARITHMETIC[operator])
        if is_narrow(self.layout.machine(type_)):
            self.convert(type_)

    # Control. What is on the stack crosses a label in variables, one for each depth and type.

    def _label(self, label: Label) -> cells.Label:
        return self._labels.setdefault(label, cells.Label())

    def _put_away(self, types: list[Scalar]) -> None:
        self._read_all(self.stack.depth)
        while self.stack.depth:
            type_ = types[self.stack.depth - 1]
            carrier = self._carriers[self.stack.depth - 1, type_]
            self._places.push(carrier, self.layout.machine(type_))
            self.stack.swap()
            self._places.assign()

    def _take_out(self, types: list[Scalar]) -> None:
        for depth, type_ in enumerate(types):
            self._places.push_value(self._carriers[depth, type_], self.layout.machine(type_))

    def place(self, label: Label, types: list[Scalar]) -> None:
        self._put_away(types)
        self._generator.reach.place_entry(self._label(label), True)
        self._take_out(types)

    def jump(self, label: Label, types: list[Scalar]) -> None:
        self._put_away(types)
        self._generator.flow.jump(self._label(label))

    def branch(self, label: Label, when: bool, types: list[Scalar]) -> None:
        if len(types) > 1:
            self._put_away(types)
            carrier = self._carriers[len(types) - 1, types[-1]]
            self._places.push_value(carrier, self.layout.machine(types[-1]))
        self._widen(types[-1])
        self._generator.flow.branch_to(when, self._label(label))
        self._take_out(types[:-1])

    def _bring_up(self, distance: int) -> None:
        """Move the value that far below the top to the top."""
        stack = self.stack
        for depth in range(stack.depth - distance, stack.depth):
            lower, upper = stack.slots[depth], stack.slots[depth + 1]
            lower.flags &= ~SETTLED
            upper.flags &= ~SETTLED
            stack.slots[depth], stack.slots[depth + 1] = upper, lower
        stack.top = stack.slots[stack.depth]

    def _pass(self, type_: Scalar | Record | None) -> None:
        shape = self.layout.shape(type_)
        if isinstance(type_, Record) and shape is not None:
            self.load(type_)
            self._generator.calls.describe_block(shape)

    def call(
        self, callee: Function | Signature, signature: Signature, extras: list[Scalar]
    ) -> None:
        count, result = len(signature.parameters) + len(extras), signature.result
        distance = count - 1
        if isinstance(callee, Function):
            self.address(callee)
            distance = count
        for parameter in signature.parameters:
            self._bring_up(distance)
            self._pass(parameter)
        for type_ in extras:
            self._bring_up(distance)
            self._widen(type_)
            if type_ == F32:
                self.convert(F64)
        machine, shape = self.layout.machine(result), self.layout.shape(result)
        self._generator.calls.call(count, machine, shape, signature.variadic, len(extras))
        if result is None:
            self.stack.drop()
        elif isinstance(result, Record):
            self._places.push(self._storage(result), BLOCK)
            self.stack.swap()
            self._places.store_block(self.layout.size(result))
            self._places.take_address()

    def return_(self, result: Scalar | Record | None) -> None:
        if result is None:
            self._generator.calls.return_nothing()
        else:
            self._pass(result)
            self._generator.calls.return_value()

    def trap(self) -> None:
        while self.stack.depth:
            self.stack.drop()
        self._generator.flow.trap()
