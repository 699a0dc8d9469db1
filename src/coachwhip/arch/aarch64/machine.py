"""The AArch64 Machine: hands each operation to the part that chooses its instructions."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.aarch64 import arithmetic, frames
from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocation_types as r
from coachwhip.arch.aarch64.abi import Aapcs64
from coachwhip.arch.aarch64.access import Access, log_size
from coachwhip.arch.aarch64.arithmetic import size_flag
from coachwhip.arch.aarch64.conditions import Conditions
from coachwhip.arch.aarch64.encoder import BRANCH_REACH, Encoder
from coachwhip.arch.aarch64.fixed import CONSTRAINTS, emit_fixed
from coachwhip.arch.aarch64.frames import Frames
from coachwhip.arch.aarch64.variadics import SAVE_AREA_SIZE, Variadics
from coachwhip.arch.aarch64.veneers import Aarch64Veneers
from coachwhip.arch.machine import FORWARD, Description, Fixed, Machine
from coachwhip.arch.operand import NO_SYMBOL, PC_RELATIVE, Memory
from coachwhip.objfile.model import ALLOC, EXECUTE, PROGBITS, ObjectFile, Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, U64, Shape, is_signed
from coachwhip.support.native import Final, final, i64, vec

# The caller-saved registers, less the scratch ones: X0 to X14, V0 to V7 and V16 to V28.
INTEGER_REGISTERS: Final = 0x7FFF
FLOAT_REGISTERS: Final = 0x1FFF_00FF << a.V0

_DESCRIPTION: Final = Description(
    integer_registers=INTEGER_REGISTERS,
    float_registers=FLOAT_REGISTERS,
    scratch=a.SCRATCH,
    float_scratch=a.FLOAT_SCRATCH,
    frame_pointer=a.FP,
    stack_pointer=a.SP,
    callee_register=a.CALLEE,
    pointer=U64,
    near_frame_size=256,
    variadic_area_size=SAVE_AREA_SIZE,
    inline_copy_limit=96,
    absolute_relocation=r.R_ABS64,
    relative_relocation=r.R_PREL32,
    offset_relocation=r.R_ABS32,
    thread_offset_relocation=0,  # GNU ld allows TLS_DTPREL only at load time
    code_unit=4,
    unwind_preamble=frames.PREAMBLE,
    dwarf_registers=[*range(32), *range(64, 96)],
    is_load_store=True,
)


@final
class Aarch64Machine(Machine):
    def __init__(self, object_file: ObjectFile) -> None:
        super().__init__(_DESCRIPTION, Aapcs64())
        text = object_file.section(b".text", PROGBITS, ALLOC | EXECUTE)
        code = Encoder(text)
        access = Access(code, object_file)
        self.code: Final = code
        self._object_file: Final = object_file
        self.access: Final = access
        self.conditions: Final = Conditions(code)
        self._frames: Final = Frames(code)
        self._variadics: Final = Variadics(code, access)
        self._veneers: Final = Aarch64Veneers(text)
        self._memory: Final = Memory()

    def fits_immediate(self, type_: i64, number: i64) -> bool:
        return type_ <= U64

    def fixed_registers(self, operation: i64, has_constant: bool) -> Fixed | None:
        return CONSTRAINTS[operation] if operation >= op.COPY else None

    def variadic_registers(self) -> Fixed:
        return Fixed([a.X1], a.X0)

    def thread_address_registers(self, shared: bool) -> Fixed:
        return Fixed([], a.X0, 1 << a.X1 if shared else 0)

    def switch_to(self, section: Section) -> None:
        self.code.switch_to(section)
        self._veneers.section = section

    def position(self) -> i64:
        return self.code.position()

    def instruction_count(self) -> i64:
        return self.code.instruction_count

    def align(self, alignment: i64) -> None:
        code = self.code
        code.section.align(4)
        while code.position() & (alignment - 1):
            code.word(a.NOP)
        code.section.align(alignment)

    def no_operation(self) -> None:
        self._next().word(a.NOP)

    def _next(self) -> Encoder:
        """Begin an operation, after an island of veneers if one is due."""
        if self.code.position() > self._veneers.deadline:
            self._veneers.review()
        return self.code

    def before_assembly(self) -> None:
        self._next()

    def move(self, type_: i64, destination: i64, source: i64) -> None:
        if destination == source:
            return
        if type_ >= F32:
            self.code.three(a.ORR_VECTOR, destination, source, source)
        else:
            self.code.three(a.ORR | size_flag(type_), destination, a.ZR, source)

    def load_constant(self, type_: i64, destination: i64, number: i64) -> None:
        if type_ >= F32:
            self._next().one(a.MOVI_ZERO, destination)
        else:
            self._next().move_constant(size_flag(type_), destination, number)

    def load(self, type_: i64, destination: i64, memory: Memory) -> None:
        self._next()
        self.access.load(type_, destination, memory)

    def load_address(self, destination: i64, memory: Memory) -> None:
        self._next()
        self.access.load_address(destination, memory)

    def store(self, type_: i64, memory: Memory, source: i64) -> None:
        self._next()
        self.access.store(type_, source, memory)

    def store_constant(self, type_: i64, memory: Memory, number: i64) -> None:
        if number:
            self.load_constant(type_, a.IP0, number)
        self.store(type_, memory, a.IP0 if number else a.ZR)

    def refer_to(self, memory: Memory, symbol: i64, offset: i64) -> None:
        memory.at(PC_RELATIVE, offset)
        memory.symbol = symbol

    def load_imported_address(self, destination: i64, symbol: i64) -> None:
        self._next()
        self.access.load_imported_address(destination, symbol)

    def thread_address(self, symbol: i64, shared: bool) -> None:
        self._next()
        self.access.thread_address(symbol, shared)

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        self._next()
        self.access.copy(destination, source, size)

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        arithmetic.unary(self._next(), operation, type_, destination, source)

    def binary(self, operation: i64, type_: i64, destination: i64, left: i64, right: i64) -> None:
        arithmetic.binary(self._next(), operation, type_, destination, left, right)

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        arithmetic.binary_constant(self._next(), operation, type_, destination, left, number)

    def fixed_operation(self, operation: i64, type_: i64) -> None:
        emit_fixed(self._next(), operation, type_)

    def convert(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        arithmetic.convert(self._next(), type_, destination, source_type, source)

    def load_widened(self, destination: i64, source_type: i64, memory: Memory) -> None:
        self._next()
        scale = log_size(source_type)
        form: i64 = a.LDRS_64 if is_signed(source_type) else a.LDR
        self.access.transfer(form | scale << 30, scale, destination, memory)

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        self.conditions.compare(condition, type_, left, right)

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        self.conditions.compare_constant(condition, type_, left, number)

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        self._next()
        self.conditions.set_if(condition, type_, destination)

    def branch(self, condition: i64, type_: i64, destination: i64) -> None:
        code = self._next()
        if destination == FORWARD:
            self._leave_open(self.conditions.branch_form(condition, type_))
        elif code.position() - destination <= BRANCH_REACH:
            code.branch(self.conditions.branch_form(condition, type_), destination)
        else:
            otherwise = code.skip(self.conditions.branch_form(op.negated(condition), type_))
            code.jump(destination)
            code.land(otherwise)

    def jump(self, destination: i64) -> None:
        code = self._next()
        if destination == FORWARD:
            self._leave_open(a.B)
        else:
            code.jump(destination)

    def _leave_open(self, form: i64) -> None:
        self._veneers.watch(self.code.position(), form)
        self.code.word(form)

    def patch_jump(self, end: i64, destination: i64) -> None:
        self._veneers.patch(end, destination)

    def jump_indirect(self, register: i64) -> None:
        self.code.two(a.BR, 0, register)

    def jump_through_table(self, index: i64, table: i64) -> None:
        self.refer_to(self._memory, table, 0)
        self.load_address(a.IP0, self._memory)
        self.code.extended(a.ADD | a.SF, a.IP0, a.IP0, index, a.UXTW, 2)
        self.load_widened(index, I32, self._memory.at(a.IP0, 0))
        self.binary(op.ADD, U64, index, index, a.IP0)
        self.jump_indirect(index)

    def prologue(self, is_variadic: bool) -> i64:
        self._frames.prologue()
        return frames.RECORD_SIZE

    def epilogue(self) -> None:
        self._next()
        self._frames.epilogue()

    def patch_frame_size(self, function_start: i64, size: i64) -> None:
        self._veneers.end_function()
        self._frames.reserve(size)

    def describe_unwinding(self, out: BytesWriter, epilogue_ends: vec[i64]) -> None:
        self._frames.describe(out)

    def store_stack_guard(self, canary: Memory) -> None:
        self._load_stack_guard()
        self.store(U64, canary, a.IP0)
        self.load_constant(U64, a.IP0, 0)

    def compare_stack_guard(self, canary: Memory) -> None:
        self._load_stack_guard()
        self.load(U64, a.IP1, canary)
        self.compare(op.EQUAL, U64, a.IP0, a.IP1)

    def _load_stack_guard(self) -> None:
        guard = self._object_file.symbol(b"__stack_chk_guard")
        self.load_imported_address(a.IP0, guard.number)
        self.access.load_at(U64, a.IP0, a.IP0, 0)

    def call(self, symbol: i64, is_variadic: bool) -> None:
        code = self._next()
        if symbol == NO_SYMBOL:
            code.two(a.BLR, 0, a.CALLEE)
        else:
            code.relocate_next(r.R_CALL26, symbol, 0)
            code.word(a.BL)

    def save_variadic_registers(self, area: i64) -> None:
        self._variadics.save_registers(self.convention, area)

    def start_variadic(self, area: i64) -> None:
        self._next()
        self._variadics.start(area)

    def next_variadic(self, shape: Shape, spare: i64) -> None:
        self._next()
        self._variadics.next(shape, spare)


def create(object_file: ObjectFile) -> Machine:
    return Aarch64Machine(object_file)
