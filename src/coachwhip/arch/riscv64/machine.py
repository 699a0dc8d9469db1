"""The RISC-V Machine: hands each operation to the collaborator that chooses its instructions."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.machine import Description, Fixed, Machine
from coachwhip.arch.operand import NO_SYMBOL, PC_RELATIVE, Memory
from coachwhip.arch.riscv64 import floats, integers
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import registers as r
from coachwhip.arch.riscv64 import relocation_types as relocations
from coachwhip.arch.riscv64.abi import Lp64d
from coachwhip.arch.riscv64.access import INLINE_COPY_LIMIT, Access
from coachwhip.arch.riscv64.conditions import Conditions
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.fixed import CONSTRAINTS, emit_fixed
from coachwhip.arch.riscv64.formats import i_type
from coachwhip.arch.riscv64.frames import LIST_REGISTER, PREAMBLE, Frames
from coachwhip.objfile.model import ALLOC, EXECUTE, PROGBITS, ObjectFile, Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, U64, Shape
from coachwhip.support.native import Final, final, i64, vec

_CALLEE: Final = r.T6

_DESCRIPTION: Final = Description(
    integer_registers=r.INTEGER_REGISTERS,
    float_registers=r.FLOAT_REGISTERS,
    scratch=r.SCRATCH,
    float_scratch=r.FLOAT_SCRATCH,
    frame_pointer=r.S0,
    stack_pointer=r.SP,
    callee_register=_CALLEE,
    pointer=U64,
    near_frame_size=256,
    variadic_area_size=0,
    inline_copy_limit=INLINE_COPY_LIMIT,
    absolute_relocation=relocations.R_64,
    relative_relocation=relocations.R_32_PCREL,
    offset_relocation=relocations.R_32,
    thread_offset_relocation=relocations.R_TLS_DTPREL64,
    thread_offset_bias=relocations.TLS_DTV_OFFSET,
    code_unit=2,
    unwind_preamble=PREAMBLE,
    dwarf_registers=list(range(64)),
    is_load_store=True,
    extends_words=True,
)


@final
class RiscvMachine(Machine):
    def __init__(self, object_file: ObjectFile) -> None:
        super().__init__(_DESCRIPTION, Lp64d())
        code = Encoder(object_file, object_file.section(b".text", PROGBITS, ALLOC | EXECUTE))
        self.code: Final = code
        self._access: Final = Access(code)
        self.conditions: Final = Conditions(code)
        self._frames: Final = Frames(code)

    def fits_immediate(self, type_: i64, number: i64) -> bool:
        """One that does not fit in the instruction goes through a register of the machine's own."""
        return type_ <= U64

    def fixed_registers(self, operation: i64, has_constant: bool) -> Fixed | None:
        return None if operation <= op.MULTIPLY_HIGH else CONSTRAINTS[operation]

    def variadic_registers(self) -> Fixed:
        return Fixed([LIST_REGISTER], r.A0)

    def thread_address_registers(self, shared: bool) -> Fixed:
        return Fixed([], r.A0, r.CALL_CLOBBERED if shared else 0)

    def switch_to(self, section: Section) -> None:
        self.code.switch_to(section)

    def position(self) -> i64:
        return self.code.position()

    def instruction_count(self) -> i64:
        return self.code.instruction_count

    def align(self, alignment: i64) -> None:
        code = self.code
        code.section.align(2)
        while code.position() & (alignment - 1):
            code.emit(rv.NOP)
        code.section.align(alignment)

    def no_operation(self) -> None:
        self.code.emit(rv.NOP)

    def before_assembly(self) -> None:
        self.code.veneers.flush()

    def move(self, type_: i64, destination: i64, source: i64) -> None:
        if type_ >= F32:
            floats.move(self.code, type_, destination, source)
        else:
            self.code.move(destination, source)

    def load_constant(self, type_: i64, destination: i64, number: i64) -> None:
        if type_ >= F32:
            floats.move(self.code, type_, destination, r.ZERO)
        else:
            self.code.constant(destination, integers.in_register_form(type_, number))

    def load(self, type_: i64, destination: i64, memory: Memory) -> None:
        self._access.load(type_, destination, memory)

    def load_widened(self, destination: i64, source_type: i64, memory: Memory) -> None:
        self._access.load_widened(destination, source_type, memory)

    def load_address(self, destination: i64, memory: Memory) -> None:
        self._access.read(rv.ADDI, destination, memory)

    def store(self, type_: i64, memory: Memory, source: i64) -> None:
        self._access.store(type_, memory, source)

    def store_constant(self, type_: i64, memory: Memory, number: i64) -> None:
        source = self.code.constant_register(r.OPERAND, integers.in_register_form(type_, number))
        self._access.store(type_, memory, source)

    def refer_to(self, memory: Memory, symbol: i64, offset: i64) -> None:
        memory.at(PC_RELATIVE, offset)
        memory.symbol = symbol
        memory.relocation = relocations.R_PCREL_HI20

    def _use_table(self, opcode: i64, destination: i64, relocation: i64, symbol: i64) -> None:
        word = i_type(opcode, destination, destination, 0)
        self.code.pc_relative(destination, relocation, symbol, 0, word)

    def load_imported_address(self, destination: i64, symbol: i64) -> None:
        self._use_table(rv.LD, destination, relocations.R_GOT_HI20, symbol)

    def thread_address(self, symbol: i64, shared: bool) -> None:
        """The general-dynamic or the initial-exec model."""
        code = self.code
        if shared:
            self._use_table(rv.ADDI, r.A0, relocations.R_TLS_GD_HI20, symbol)
            code.call(code.object_file.symbol(b"__tls_get_addr").number)
        else:
            self._use_table(rv.LD, r.A0, relocations.R_TLS_GOT_HI20, symbol)
            code.registers(rv.ADD, r.A0, r.A0, r.TP)

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        self._access.copy(destination, source, size)

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        if type_ >= F32:
            floats.negate(self.code, type_, destination, source)
        else:
            integers.unary(self.code, operation, type_, destination, source)

    def binary(self, operation: i64, type_: i64, destination: i64, left: i64, right: i64) -> None:
        if type_ >= F32:
            floats.binary(self.code, operation, type_, destination, left, right)
        else:
            integers.binary(self.code, operation, type_, destination, left, right)

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        integers.binary_constant(self.code, operation, type_, destination, left, number)

    def fixed_operation(self, operation: i64, type_: i64) -> None:
        emit_fixed(self.code, operation, type_)

    def convert(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        if type_ >= F32 or source_type >= F32:
            floats.convert(self.code, type_, destination, source_type, source)
        else:
            integers.convert(self.code, type_, destination, source_type, source)

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        self.conditions.compare(condition, type_, left, right)

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        self.conditions.compare_constant(condition, type_, left, number)

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        self.conditions.set_if(condition, type_, destination)

    def branch(self, condition: i64, type_: i64, destination: i64) -> None:
        self.conditions.branch(condition, type_, destination)

    def jump(self, destination: i64) -> None:
        self.code.jump(destination)

    def patch_jump(self, end: i64, destination: i64) -> None:
        self.code.veneers.patch(end, destination)

    def jump_indirect(self, register: i64) -> None:
        self.code.immediate(rv.JALR, r.ZERO, register, 0)

    def jump_through_table(self, index: i64, table: i64) -> None:
        code = self.code
        self._use_table(rv.ADDI, r.OPERAND, relocations.R_PCREL_HI20, table)
        code.immediate(rv.SLLI, index, index, 2)
        code.registers(rv.ADD, index, index, r.OPERAND)
        code.immediate(rv.LW, r.OPERAND, index, 0)
        code.registers(rv.ADD, index, index, r.OPERAND)
        self.jump_indirect(index)

    def prologue(self, is_variadic: bool) -> i64:
        return self._frames.prologue(is_variadic)

    def epilogue(self) -> None:
        self._frames.epilogue()

    def store_stack_guard(self, canary: Memory) -> None:
        self._load_stack_guard()
        self.store(U64, canary, r.OPERAND)
        self.code.constant(r.OPERAND, 0)

    def compare_stack_guard(self, canary: Memory) -> None:
        self.load(U64, r.SCRATCH, canary)
        self._load_stack_guard()
        self.code.registers(rv.XOR, r.OPERAND, r.OPERAND, r.SCRATCH)
        self.code.constant(r.SCRATCH, 0)
        self.compare(op.EQUAL, U64, r.OPERAND, r.ZERO)

    def _load_stack_guard(self) -> None:
        guard = self.code.object_file.symbol(b"__stack_chk_guard")
        self.load_imported_address(r.OPERAND, guard.number)
        self.code.immediate(rv.LD, r.OPERAND, r.OPERAND, 0)

    def patch_frame_size(self, function_start: i64, size: i64) -> None:
        self._frames.end(size)

    def describe_unwinding(self, out: BytesWriter, epilogue_ends: vec[i64]) -> None:
        self._frames.describe(out)

    def call(self, symbol: i64, is_variadic: bool) -> None:
        if symbol == NO_SYMBOL:
            self.code.immediate(rv.JALR, r.RA, _CALLEE, 0)
        else:
            self.code.call(symbol)

    def save_variadic_registers(self, area: i64) -> None:
        self._frames.save_variadic_registers(self.convention)

    def start_variadic(self, area: i64) -> None:
        self._frames.start_variadic()

    def next_variadic(self, shape: Shape, spare: i64) -> None:
        self._frames.next_variadic(shape)


def create(object_file: ObjectFile) -> Machine:
    return RiscvMachine(object_file)
