"""The Target for -O1 and above: it records each function as IR, and hands that to the unit."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.backend.opt.analysis.conditions import UNKNOWN
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import NO_GLOBAL, Function, Instruction
from coachwhip.backend.opt.ir.numbers import holds
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.backend.opt.record.calls import Calls
from coachwhip.backend.opt.record.extended import Extended
from coachwhip.backend.opt.record.flow import Flow
from coachwhip.backend.opt.record.operands import Operands
from coachwhip.backend.opt.unit import InlineAssembly, Unit
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import FRAME, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.options import CodeOptions
from coachwhip.codegen.target import NativeTarget
from coachwhip.codegen.values import CELL, CONSTANT, NO_CELL, VOLATILE, Case, Operand, Value
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, F32, F80, I32, I64, U64, VOID, Shape
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64, vec
from coachwhip.support.positions import SourceMap


def create(
    machine: Machine, object_file: ObjectFile, options: CodeOptions, diagnostics: Diagnostics
) -> NativeTarget:
    return Recorder(Unit(machine, object_file, options, diagnostics))


@final
class Recorder(NativeTarget):
    def __init__(self, unit: Unit) -> None:
        super().__init__()
        machine = unit.context.machine
        builder = Builder(Function(NO_GLOBAL))
        operands = Operands(builder, machine.convention.least_stack_alignment)
        flow = Flow(builder)
        extended = Extended(builder, operands)
        self.optimises = True
        self.stack_protector = unit.context.options.stack_protector
        self.rounding_varies = unit.context.options.rounding_varies
        self.unit: Final = unit
        self.builder: Final = builder
        self.operands: Final = operands
        self.extended: Final = extended
        self._flow: Final = flow
        self._calls: Final = Calls(machine, builder, operands, flow, extended)
        self._expected_cell = NO_CELL
        self._expected_number: i64 = 0

    def start_debugging(self, sources: SourceMap, path: str, folder: str) -> None:
        # By name, because a compiled call would load its library along with this one.
        module = __import__("coachwhip.backend.opt.debug", fromlist=["create"])
        self.debug = module.create(self, sources, path, folder)

    def counters(self) -> dict[str, int]:
        return self.unit.counters()

    def dumps(self) -> str:
        return "".join(self.unit.pipeline.dumps)

    # The unit

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        self.unit.context.symbols.define_data(symbol, size, data, read_only)
        if data is not None and data.addresses:
            self.unit.named_by_data.update([target for target, _ in data.addresses.values()])
        if read_only:
            self.unit.context.read_only[symbol] = (size, data)

    def define_common(self, symbol: Global, size: i64) -> None:
        self.unit.context.symbols.define_common(symbol, size)

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        self.unit.context.symbols.define_alias(symbol, original, is_resolver)
        self.unit.context.aliased.update((symbol, original))

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        self.unit.context.symbols.run_at_start_or_exit(function, at_exit, priority)

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        self._assembly().top_level(statement)

    def _assembly(self) -> InlineAssembly:
        if self.unit.assembly is None:
            module = __import__("coachwhip.backend.opt.record.assembly", fromlist=["create"])
            self.unit.assembly = module.create(self)
        assert self.unit.assembly is not None
        return self.unit.assembly

    def finish(self) -> None:
        if self.unit.finish() and self.debug is not None:
            self.debug.finish()

    # Functions and their locals

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool
    ) -> None:
        self.builder.function = Function(symbol)
        self.operands.begin_function()
        self._flow.begin_function()
        self._calls.begin_function(shape)

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        if shape is None:
            return self._calls.scalar_parameter(type_, has_address)
        return self._calls.aggregate_parameter(shape)

    def begin_body(self, is_variadic: bool) -> None:
        if is_variadic:
            self._calls.begin_variadic_body()

    def protect_frame(self) -> None:
        self.builder.function.is_protected = True

    def end_function(self) -> None:
        self._flow.end_function()
        self.unit.add(self.builder.function)

    def frame_size(self) -> i64:
        return self.operands.bytes_in_use

    def new_variable(self, type_: i64) -> Cell:
        return self.operands.variable(type_)

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        return self.operands.storage(size, alignment)

    def new_scratch(self, size: i64, alignment: i64) -> Cell:
        return self.operands.cell_for(FRAME, BLOCK, self.operands.scratch(size, alignment))

    def enter_scope(self) -> None:
        self.operands.enter_scope()

    def leave_scope(self, reclaim: bool) -> None:
        self.operands.leave_scope(reclaim)

    def end_statement(self) -> None:
        self.operands.end_statement()

    # Values

    def load(self, operand: Operand) -> Cell:
        if operand.type == F80:
            return self.convert(F80, operand)
        return self.operands.temporary(self.operands.read(operand))

    def expect(self, operand: Operand, likely: i64) -> Cell:
        self._expected_cell = self.load(operand)
        self._expected_number = likely
        return self._expected_cell

    def store(self, place: Operand, value: Operand) -> None:
        if place.type == F80:
            self.extended.push(value)
            self.extended.pop_to(self.operands.address_of(place))
        else:
            self.operands.write(place, self.operands.read(value))

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        if place.type == F80:
            self.extended.operate(operation, place, right)
            self.extended.pop_to(self.operands.address_of(place))
        else:
            self.operands.write(place, self._binary(operation, place, right))

    def copy(self, place: Operand, source: Operand, size: i64) -> None:
        operands = self.operands
        copy = self.builder.copy(operands.address_of(place), operands.address_of(source), size)
        copy.is_volatile = (place.flags | source.flags) & VOLATILE != 0

    def zero(self, place: Operand, size: i64) -> None:
        self.builder.copy(self.operands.address_of(place), None, size)

    def convert(self, type_: i64, operand: Operand) -> Cell:
        builder, source = self.builder, operand.type
        if type_ == F80 or source == F80:
            self.extended.push(operand)
            return self.extended.pop(type_)
        value = self.operands.read(operand)
        if type_ >= F32 or source >= F32:
            value = builder.add(op.CONVERT, value_type(type_), max(source, I32), [value])
            value.number = type_
        elif type_ < I32:
            value = builder.extend(I32, type_, value)
        elif type_ >= I64 and source < I64:
            value = builder.extend(I64, source, value)
        return self.operands.temporary(builder.as_type(value_type(type_), value))

    def unary(self, operation: i64, operand: Operand) -> Cell:
        if operand.type == F80:
            self.extended.operate(operation, operand, None)
            return self.extended.pop(F80)
        return self.operands.temporary(self.builder.unary(operation, self.operands.read(operand)))

    def _binary(self, operation: i64, left: Operand, right: Operand) -> Instruction:
        first = self.operands.read(left)
        second = self.builder.as_type(first.type, self.operands.read(right))
        return self.builder.binary(operation, max(left.type, I32), first, second)

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        if left.type == F80:
            self.extended.operate(operation, left, right)
            return self.extended.pop(F80)
        return self.operands.temporary(self._binary(operation, left, right))

    def compare(self, condition: i64, left: Operand, right: Operand) -> Cell:
        operands = self.operands
        if left.type == F80:
            return operands.temporary(self.extended.operate(condition, left, right))
        first = operands.read(left)
        return operands.temporary(
            self.builder.compare(condition, left.type, first, operands.read(right))
        )

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> Cell:
        if operation == op.TRAP:
            self._flow.end_block(ir.UNREACHABLE, VOID, [])
            return NO_CELL
        inputs = [self.operands.read(operand) for operand in operands]
        if type_ == VOID:
            self.builder.add(operation, VOID, VOID, inputs)
            return NO_CELL
        result = self.builder.add(operation, value_type(type_), type_, inputs)
        return self.operands.temporary(result)

    def prefetch(self, address: Operand) -> None:
        self.builder.add(ir.PREFETCH, VOID, I64, [self.operands.read(address)])

    def thread_address(self, symbol: Global, pointer: i64) -> Cell:
        inputs = [self.builder.function.address_of(symbol)]
        address = self.builder.add(ir.THREAD_ADDRESS, POINTER, POINTER, inputs)
        return self.operands.temporary(address)

    def assembly(self, statement: AssemblyStatement) -> None:
        self._assembly().record(statement)

    # Control

    def place(self, label: Label) -> None:
        self.operands.forget_values()
        self._flow.place(label)

    def place_entry(self, label: Label) -> None:
        self.place(label)

    def export_label(self, label: Label, symbol: Global) -> None:
        self._flow.export(label, symbol)

    def redirect(self, label: Label, destination: Label) -> None:
        self._flow.redirect(label, destination)

    def jump(self, label: Label) -> None:
        self._flow.jump(label)

    def jump_indirect(self, address: Operand) -> None:
        self._flow.jump_indirect(self.operands.read(address))

    def branch(self, condition: i64, left: Operand, right: Operand, label: Label) -> None:
        if left.type == F80:
            truth = self.extended.operate(condition, left, right)
            zero = self.builder.function.constant(I32, 0)
            self._flow.branch(op.NOT_EQUAL, I32, [truth, zero], label, UNKNOWN)
            return
        expected: i64 = UNKNOWN
        if left.kind == CELL and left.cell is self._expected_cell and right.kind == CONSTANT:
            if left.type <= U64:
                expected = i64(holds(condition, left.type, self._expected_number, right.number))
        operands = [self.operands.read(left), self.operands.read(right)]
        self._flow.branch(condition, left.type, operands, label, expected)

    def carry(self, value: Operand) -> None:
        if value.type == F80:
            self.extended.push(value)
            self.extended.pop_to(self._flow.carrier(F80))
        else:
            self._flow.carry(self.operands.read(value))

    def receive(self, type_: i64) -> Cell:
        if type_ == F80:
            self.extended.push_from(self._flow.carrier(F80))
            return self.extended.pop(F80)
        return self.operands.temporary(self._flow.receive(type_))

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        self._flow.switch(self.operands.read(value), value.type, cases, default)

    # Calls

    def call(
        self,
        stack: vec[Value],
        callee: i64,
        last: i64,
        result: i64,
        shape: Shape | None,
        is_variadic: bool,
        unnamed: i64,
    ) -> Cell:
        return self._calls.call(stack, callee, last, result, shape, is_variadic, unnamed)

    def return_(self, value: Operand | None) -> None:
        self._calls.return_(value)

    def start_variadic(self, list_address: Operand) -> None:
        self._calls.start_variadic(self.operands.read(list_address))

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        address = self._calls.next_variadic(self.operands.read(list_address), shape)
        return self.operands.temporary(address)
