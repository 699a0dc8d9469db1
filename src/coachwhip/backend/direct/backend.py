"""The Target for -O0: each operation becomes machine code as it arrives.

Emitted bytes are patched, but never moved or read again. This class only hands each operation to
the collaborator whose job it is.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.machine import Machine
from coachwhip.backend.common.frame import Frame
from coachwhip.backend.common.symbols import Symbols
from coachwhip.backend.common.unwind import UnwindTable
from coachwhip.backend.direct.blocks import Blocks
from coachwhip.backend.direct.calls import Calls
from coachwhip.backend.direct.extended import Extended
from coachwhip.backend.direct.functions import Functions
from coachwhip.backend.direct.inline import Inline
from coachwhip.backend.direct.jumps import Jumps
from coachwhip.backend.direct.loader import Loader
from coachwhip.backend.direct.moves import ParallelMove
from coachwhip.backend.direct.operations import Operations
from coachwhip.backend.direct.registers import ALL_REGISTERS, Registers
from coachwhip.backend.direct.switches import Switches
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import VARIABLE, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.options import CodeOptions
from coachwhip.codegen.target import NativeTarget
from coachwhip.codegen.values import CELL, NO_CELL, Case, Operand, Value
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.scalars import F80, VOID, Shape, size_of
from coachwhip.support.native import Final, final, i64, vec
from coachwhip.support.positions import SourceMap


@final
class DirectBackend(NativeTarget):
    def __init__(self, machine: Machine, object_file: ObjectFile, options: CodeOptions) -> None:
        super().__init__()
        self.narrows_by_converting = machine.description.extends_words
        symbols = Symbols(object_file, machine.description, options)
        frame = Frame(
            machine.description.near_frame_size,
            machine.convention.least_stack_alignment,
            size_of(machine.description.pointer) if options.stack_protector else 0,
        )
        registers = Registers(machine, frame)
        loader = Loader(machine, registers, symbols)
        moves = ParallelMove(machine, registers, loader)
        blocks = Blocks(machine, registers, loader, moves)
        extended = Extended(machine, registers, loader)
        jumps = Jumps(machine, registers)
        calls = Calls(machine, frame, registers, loader, moves, blocks, extended, symbols)
        self._machine: Final = machine
        self._options: Final = options
        self._symbols: Final = symbols
        self._frame: Final = frame
        self._registers: Final = registers
        self._loader: Final = loader
        self._moves: Final = moves
        self._blocks: Final = blocks
        self._extended: Final = extended
        self._jumps: Final = jumps
        self._calls: Final = calls
        self._operations: Final = Operations(machine, registers, loader, moves)
        self._switches: Final = Switches(machine, registers, loader, jumps, symbols)
        self._functions: Final = Functions(
            machine, frame, registers, moves, blocks, extended, calls, jumps, symbols
        )
        self._inline: Final = Inline(machine, frame, registers, loader, extended, symbols)
        self._unwind: Final = UnwindTable(machine, object_file)
        self._section = symbols.code_section(self._functions.symbol)
        self._function_count: i64 = 0
        self._frame_bytes: i64 = 0
        self._largest_frame: i64 = 0
        self.stack_protector = options.stack_protector
        self.rounding_varies = options.rounding_varies

    def start_debugging(self, sources: SourceMap, path: str, folder: str) -> None:
        # By name, because a compiled call would load its library along with this one.
        module = __import__("coachwhip.backend.direct.debug", fromlist=["DirectDebug"])
        self.serves_debugger = self._options.serves_debugger
        self.debug = module.DirectDebug(
            self._machine,
            self._registers,
            self._functions,
            self._symbols,
            self._options,
            sources,
            path,
            folder,
        )

    def counters(self) -> dict[str, int]:
        return {
            "functions": self._function_count,
            "instructions": self._machine.instruction_count(),
            "spills": self._registers.spills,
            "reloads-avoided": self._loader.reloads_avoided,
            "frame-bytes": self._frame_bytes,
            "largest-frame": self._largest_frame,
        }

    # The unit

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        self._symbols.define_data(symbol, size, data, read_only)

    def define_common(self, symbol: Global, size: i64) -> None:
        self._symbols.define_common(symbol, size)

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        self._symbols.define_alias(symbol, original, is_resolver)

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        self._symbols.run_at_start_or_exit(function, at_exit, priority)

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        self._inline.assembler(statement).top_level(statement)

    def finish(self) -> None:
        assembler = self._inline.loaded
        if assembler is not None:
            assembler.define_symbols()
        self._symbols.finish()
        if assembler is not None:
            assembler.finish()
        if self.debug is not None:
            self.debug.finish()

    # Functions and their locals

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool
    ) -> None:
        self._functions.symbol = symbol
        self._section = self._symbols.code_section(symbol)
        self._machine.switch_to(self._section)
        self._machine.align(symbol.alignment)
        self._jumps.reset()
        self._functions.begin(shape, is_variadic)
        if self.serves_debugger:
            self._functions.share_epilogue()

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        if shape is None:
            return self._functions.scalar_parameter(type_, has_address)
        return self._functions.aggregate_parameter(shape)

    def begin_body(self, is_variadic: bool) -> None:
        if is_variadic:
            self._functions.save_variadic_registers()
        self._functions.copy_referenced_parameters()

    def protect_frame(self) -> None:
        self._functions.protect_frame()

    def end_function(self) -> None:
        functions = self._functions
        functions.end()
        size = self._machine.position() - functions.start
        self._symbols.define(functions.symbol, self._section, functions.start, size)
        self._switches.emit_tables(self._section)
        self._describe_unwinding(functions.start, size)
        self._function_count += 1
        self._frame_bytes += self._frame.size
        self._largest_frame = max(self._largest_frame, self._frame.size)

    def _describe_unwinding(self, start: i64, size: i64) -> None:
        assembler, epilogue_ends = self._inline.loaded, self._functions.epilogue_ends
        if assembler is None:
            self._unwind.add_function(self._section, start, size, epilogue_ends)
            return
        compiled = BytesWriter()
        self._machine.describe_unwinding(compiled, epilogue_ends)
        amended = assembler.amend_unwinding(start, compiled.getvalue())
        self._unwind.add_described_function(self._section, start, size, amended)

    def frame_size(self) -> i64:
        return self._frame.size

    def new_variable(self, type_: i64) -> Cell:
        cell = Cell(VARIABLE, type_)
        cell.home = self._frame.allocate_local(size_of(type_), size_of(type_))
        return cell

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        return self._frame.storage(size, alignment)

    def new_scratch(self, size: i64, alignment: i64) -> Cell:
        return self._frame.scratch(size, alignment)

    def enter_scope(self) -> None:
        self._frame.enter_scope()

    def expect_reentry(self) -> None:
        self._frame.expect_reentry()

    def leave_scope(self, reclaim: bool) -> None:
        if self._frame.leave_scope(reclaim):
            self._registers.end_statement()
            self._registers.forget_freed_variables()

    def end_statement(self) -> None:
        self._registers.end_statement()
        self._frame.end_statement()

    # Values

    def release(self, temporary: Cell) -> None:
        self._registers.consume(temporary)

    def load(self, operand: Operand) -> Cell:
        if operand.type == F80:
            return self._extended.convert(F80, operand)
        return self._loader.temporary(operand)

    def store(self, place: Operand, value: Operand) -> None:
        if place.type == F80:
            self._extended.store(place, value)
        else:
            self._operations.store(place, value)

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        if place.type != F80:
            self._operations.update(operation, place, right)
            return
        place.retain()
        result = Operand()
        result.set_cell(CELL, F80, self.binary(operation, place, right))
        self._extended.store(place, result)

    def copy(self, place: Operand, source: Operand, size: i64) -> None:
        self._blocks.copy(place, source, size)

    def zero(self, place: Operand, size: i64) -> None:
        self._blocks.copy(place, None, size)

    def convert(self, type_: i64, operand: Operand) -> Cell:
        if type_ == F80 or operand.type == F80:
            return self._extended.convert(type_, operand)
        return self._operations.convert(type_, operand)

    def unary(self, operation: i64, operand: Operand) -> Cell:
        if operand.type != F80:
            return self._operations.unary(operation, operand)
        self._extended.operate(operation, operand, None)
        return self._extended.pop(F80)

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        if left.type != F80:
            return self._operations.binary(operation, left, right)
        self._extended.operate(operation, left, right)
        return self._extended.pop(F80)

    def _compare(self, condition: i64, left: Operand, right: Operand) -> None:
        if left.type == F80:
            self._extended.operate(condition, left, right)
        else:
            self._operations.compare(condition, left, right)

    def compare(self, condition: i64, left: Operand, right: Operand) -> Cell:
        self._compare(condition, left, right)
        return self._operations.truth(condition, left.type)

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> Cell:
        register = self._blocks.intrinsic(operation, type_, operands)
        return NO_CELL if type_ == VOID else self._registers.result(type_, register)

    def thread_address(self, symbol: Global, pointer: i64) -> Cell:
        fixed = self._machine.thread_address_registers(self._options.shared)
        self._moves.run(fixed.clobbers)
        self._machine.thread_address(self._symbols.number(symbol), self._options.shared)
        return self._registers.result(pointer, fixed.result)

    def assembly(self, statement: AssemblyStatement) -> None:
        self._registers.evict(ALL_REGISTERS)
        if statement.template or statement.operands:
            self._machine.before_assembly()
            self._inline.assembler(statement).statement(statement, self._section)

    # Control

    def place(self, label: Label) -> None:
        self._jumps.place(label)

    def place_entry(self, label: Label) -> None:
        self._jumps.place_entry(label)

    def export_label(self, label: Label, symbol: Global) -> None:
        self._symbols.define(symbol, self._section, label.position, 0)

    def redirect(self, label: Label, destination: Label) -> None:
        self._jumps.redirect(label, destination)

    def jump(self, label: Label) -> None:
        self._jumps.jump(label)

    def jump_indirect(self, address: Operand) -> None:
        register = self._loader.register(address)
        self._registers.evict(ALL_REGISTERS)
        self._registers.locked = 0
        self._machine.jump_indirect(register)

    def branch(self, condition: i64, left: Operand, right: Operand, label: Label) -> None:
        self._compare(condition, left, right)
        self._jumps.branch(condition, left.type, label)

    def carry(self, value: Operand) -> None:
        self._moves.run(self._functions.add_result_move(value))

    def receive(self, type_: i64) -> Cell:
        return self._calls.receive(type_)

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        self._switches.switch(value, cases, default)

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
        self._functions.return_(value)

    def start_variadic(self, list_address: Operand) -> None:
        self._functions.start_variadic(list_address)

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        return self._functions.next_variadic(list_address, shape)
