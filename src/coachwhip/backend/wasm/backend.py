"""The Target for WebAssembly. Instructions are written as they arrive, and nested at the end."""

from __future__ import annotations

from coachwhip.backend.wasm.abi import declared_signature
from coachwhip.backend.wasm.calls import Callee, Caller
from coachwhip.backend.wasm.code import JUMP, TABLE, Block, Code, rank_of
from coachwhip.backend.wasm.frame import ShadowFrame
from coachwhip.backend.wasm.intrinsics import emit_intrinsic
from coachwhip.backend.wasm.operands import Operands
from coachwhip.backend.wasm.operations import Operations
from coachwhip.backend.wasm.switches import Dispatch
from coachwhip.backend.wasm.symbols import Symbols
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import INTERNAL, UNPLACED, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.target import Target
from coachwhip.codegen.values import CELL, NO_CELL, Case, Operand, Value
from coachwhip.objfile.wasm import model, opcodes
from coachwhip.objfile.wasm.encoding import signature_of
from coachwhip.objfile.wasm.model import Chunk, Relocation, WasmObject
from coachwhip.objfile.wasm.writer import write_object
from coachwhip.platform.scalars import I32, U32, VOID, Shape
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final, final, i64, vec

# What every engine allows (WebAssembly JavaScript Interface, "Implementation-defined Limits")
_MOST_PARAMETERS: Final = 1000
_MOST_LOCALS: Final = 50_000
_LARGEST_FRAME: Final = (1 << 31) - 1


@final
class WasmBackend(Target):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._unit: Final = WasmObject(name)
        symbols = Symbols(self._unit)
        code = Code()
        frame = ShadowFrame(code, symbols.stack_pointer)
        operands = Operands(code, frame, symbols)
        self._symbols: Final = symbols
        self._code: Final = code
        self._frame: Final = frame
        self._operands: Final = operands
        self._operations: Final = Operations(code, operands)
        self._caller: Final = Caller(code, frame, operands, symbols)
        self._function = Global(b"", INTERNAL, True)
        self._callee = Callee(code, frame, operands, VOID, None)
        self._carriers: Final = vec[i64]([UNPLACED] * 4)  # a local for each rank of type
        self._addressed_labels: Final[list[tuple[Label, Global]]] = []
        self._computed_jump: Block | None = None

    def encode(self) -> bytes:
        """The relocatable object, after `finish`."""
        return write_object(self._unit)

    # The unit

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        self._symbols.define_data(symbol, size, data, read_only)

    def define_common(self, symbol: Global, size: i64) -> None:
        raise self._refusal(symbol, "is a common symbol, which WebAssembly does not have")

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        if is_resolver:
            raise self._refusal(symbol, "is an 'ifunc', which WebAssembly does not have")
        self._symbols.define_alias(symbol, original)

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        self._symbols.run_at_start_or_exit(function, at_exit, priority)

    def declare_function(
        self, function: Global, parameters: list[Shape], result: Shape | None, is_variadic: bool
    ) -> None:
        if function.home != UNPLACED:
            symbol = self._symbols.symbol(function)
            if symbol.chunk is None:
                symbol.signature = declared_signature(parameters, result, is_variadic)

    def import_function(self, function: Global, module: bytes, name: bytes) -> None:
        if function.home != UNPLACED:
            symbol = self._symbols.symbol(function)
            if symbol.chunk is None:
                symbol.module, symbol.host_name = module or model.DEFAULT_MODULE, name
                symbol.flags |= model.EXPLICIT_NAME

    def export_function(self, function: Global, name: bytes) -> None:
        symbol = self._symbols.symbol(function)
        symbol.host_name = name
        symbol.flags |= model.EXPORTED | model.NO_STRIP

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        self.assembly(statement)

    def assembly(self, statement: AssemblyStatement) -> None:
        """A statement that only hinders an optimiser has nothing to do here."""
        has_output = any(not operand.is_read for operand in statement.operands)
        if statement.template.strip() or has_output or statement.exits:
            message = "inline assembly is not supported for WebAssembly"
            raise statement.diagnostics.error(statement.position, message)

    def finish(self) -> None:
        self._symbols.finish()

    # Functions and their locals

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool
    ) -> None:
        self._code.reset()
        self._frame.reset()
        self._function = symbol
        self._callee = Callee(self._code, self._frame, self._operands, result, shape)
        for rank in range(4):
            self._carriers[rank] = UNPLACED
        self._addressed_labels.clear()
        self._computed_jump = None

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        return self._callee.parameter(type_, shape, has_address)

    def begin_body(self, is_variadic: bool) -> None:
        self._callee.begin_body(is_variadic)

    def end_function(self) -> None:
        function, callee = self._function, self._callee
        self._code.end_function()
        if self._addressed_labels:
            self._dispatch_computed_jumps()
        parameters = callee.parameter_types
        relocations: list[Relocation] = []
        body = self._frame.body(len(parameters), callee.result_type, relocations)
        if len(parameters) > _MOST_PARAMETERS or len(self._code.local_types) > _MOST_LOCALS:
            raise self._refusal(function, "has more parameters or locals than WebAssembly allows")
        if self.frame_size() > _LARGEST_FRAME:
            raise self._refusal(function, "has a frame that is too large for a 32-bit target")
        signature = signature_of(parameters, callee.result_type)
        self._symbols.define_function(function, Chunk(function.name, body, relocations, signature))

    def frame_size(self) -> i64:
        return self._frame.slots.size

    def new_variable(self, type_: i64) -> Cell:
        return self._code.new_variable(type_)

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        return self._frame.storage(size, alignment)

    def new_scratch(self, size: i64, alignment: i64) -> Cell:
        return self._frame.scratch(size, alignment)

    def enter_scope(self) -> None:
        self._frame.slots.enter_scope()

    def expect_reentry(self) -> None:
        self._frame.slots.expect_reentry()

    def leave_scope(self, reclaim: bool) -> None:
        self._frame.slots.leave_scope(reclaim)

    def end_statement(self) -> None:
        self._code.end_statement()
        self._frame.slots.end_statement()

    # Values

    def release(self, temporary: Cell) -> None:
        self._code.release(temporary)

    def load(self, operand: Operand) -> Cell:
        self._operands.push(operand)
        self._code.spend(operand)
        return self._code.result(operand.type)

    def store(self, place: Operand, value: Operand) -> None:
        self._operands.assign(place, value)
        self._code.spend(place)
        self._code.spend(value)

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        if place.kind == CELL:
            self._operations.binary(operation, place, right)
            self._code.set(place.cell.home)
            return
        self._code.save_result()
        offset = self._operands.push_base(place)
        self._operations.binary(operation, place, right)
        self._operands.store(place.type, offset)

    def copy(self, place: Operand, source: Operand, size: i64) -> None:
        self._operands.copy(place, source, size)

    def zero(self, place: Operand, size: i64) -> None:
        self._operands.copy(place, None, size)

    def convert(self, type_: i64, operand: Operand) -> Cell:
        self._operations.convert(type_, operand)
        self._code.spend(operand)
        return self._code.result(type_)

    def unary(self, operation: i64, operand: Operand) -> Cell:
        self._operations.unary(operation, operand)
        self._code.spend(operand)
        return self._code.result(operand.type)

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        self._operations.binary(operation, left, right)
        self._code.spend(left)
        self._code.spend(right)
        return self._code.result(left.type)

    def compare(self, condition: i64, left: Operand, right: Operand) -> Cell:
        self._operations.compare(condition, left, right)
        self._code.spend(left)
        self._code.spend(right)
        return self._code.result(I32)

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> Cell:
        emit_intrinsic(self._code, self._frame, self._operands, operation, type_, operands)
        return NO_CELL if type_ == VOID else self._code.result(type_)

    def thread_address(self, symbol: Global, pointer: i64) -> Cell:
        """There is only one thread."""
        self._operands.push_origin(symbol, 0)
        return self._code.result(pointer)

    # Control

    def place(self, label: Label) -> None:
        self._code.begin(self._code.block_of(label))

    def place_entry(self, label: Label) -> None:
        self.place(label)

    def export_label(self, label: Label, symbol: Global) -> None:
        self._addressed_labels.append((label, symbol))

    def redirect(self, label: Label, destination: Label) -> None:
        block = self._code.block_of(label)
        block.exit = JUMP
        block.successors.append(self._code.block_of(destination))

    def jump(self, label: Label) -> None:
        self._code.jump(self._code.block_of(label))

    def jump_indirect(self, address: Operand) -> None:
        self.carry(address)
        if self._computed_jump is None:
            self._computed_jump = self._code.new_block()
        self._code.jump(self._computed_jump)

    def _dispatch_computed_jumps(self) -> None:
        code = self._code
        labels = self._symbols.read_only(bytes(len(self._addressed_labels)))
        destinations: list[Block] = []
        for label, symbol in self._addressed_labels:
            self._symbols.define_label(symbol, labels, len(destinations))
            destinations.append(code.block_of(label))
        if self._computed_jump is not None:
            code.begin(self._computed_jump)
            code.get(self._carrier(U32))
            code.emit_relocated(opcodes.I32_CONST, model.MEMORY_ADDR_SLEB, labels)
            code.emit(opcodes.I32_SUB)
            code.end(TABLE).successors.extend([*destinations, code.new_block()])

    def branch(self, condition: i64, left: Operand, right: Operand, label: Label) -> None:
        is_negated = self._operations.test(condition, left, right)
        self._code.branch(self._code.block_of(label), is_negated)

    def _carrier(self, type_: i64) -> i64:
        rank = rank_of(type_)
        if self._carriers[rank] == UNPLACED:
            self._carriers[rank] = self._code.new_local(type_)
        return self._carriers[rank]

    def carry(self, value: Operand) -> None:
        self._operands.push(value)
        self._code.set(self._carrier(value.type))

    def receive(self, type_: i64) -> Cell:
        self._code.get(self._carrier(type_))
        return self._code.result(type_)

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        self._operands.push(value)
        Dispatch(self._code, value.type, self._code.block_of(default)).search(cases)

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
        return self._caller.call(stack, callee, last, result, shape, is_variadic, unnamed)

    def return_(self, value: Operand | None) -> None:
        self._callee.return_(value)

    def start_variadic(self, list_address: Operand) -> None:
        self._callee.start_variadic(list_address)

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        self._caller.next_variadic(list_address, shape)
        return self._code.result(U32)

    def _refusal(self, symbol: Global, problem: str) -> CompileError:
        name = symbol.name.decode("utf-8", "replace")
        return plain_error(f"{self._unit.name}: '{name}' {problem}")
