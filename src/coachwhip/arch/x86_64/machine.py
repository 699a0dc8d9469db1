"""The x86-64 Machine: chooses the instructions for each operation."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.machine import FORWARD, Description, Fixed, Machine
from coachwhip.arch.operand import NO_REGISTER, NO_SYMBOL, PC_RELATIVE, Memory
from coachwhip.arch.x86_64 import frames
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64 import relocation_types as relocations
from coachwhip.arch.x86_64.abi import SystemV
from coachwhip.arch.x86_64.encoder import BYTE_RM, REX_W, Encoder, fits_byte, fits_dword
from coachwhip.arch.x86_64.fixed import CONSTRAINTS, emit_fixed, shift_digit
from coachwhip.arch.x86_64.floats import Floats, arithmetic_form, condition_code
from coachwhip.arch.x86_64.instructions import (
    arithmetic_immediate,
    arithmetic_memory_immediate,
    as_signed,
    land,
    memory_immediate,
    move_immediate,
    shift_immediate,
    skip,
)
from coachwhip.arch.x86_64.variadics import SAVE_AREA_SIZE, STACK_ARGUMENTS_OFFSET, Variadics
from coachwhip.objfile.model import ALLOC, EXECUTE, PROGBITS, ObjectFile, Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import (
    F32,
    F128,
    I8,
    I16,
    I32,
    I64,
    U8,
    U32,
    U64,
    Shape,
    is_signed,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64, vec

# The caller-saved registers, less one scratch register of each class.
_INTEGER_REGISTERS: Final = 0b111_1100_0111
_FLOAT_REGISTERS: Final = 0x7FFF << x.XMM0
_FRAME_SIZE_FIELD: Final = 7  # its offset in the prologue
_STACK_GUARD: Final = 0x28  # its offset in the thread control block, under glibc and musl

_DESCRIPTION: Final = Description(
    integer_registers=_INTEGER_REGISTERS,
    float_registers=_FLOAT_REGISTERS,
    scratch=x.R11,
    float_scratch=x.XMM15,
    frame_pointer=x.RBP,
    stack_pointer=x.RSP,
    callee_register=x.R10,
    pointer=U64,
    near_frame_size=128,
    variadic_area_size=SAVE_AREA_SIZE,
    inline_copy_limit=96,
    absolute_relocation=relocations.R_64,
    relative_relocation=relocations.R_PC32,
    offset_relocation=relocations.R_32,
    thread_offset_relocation=relocations.R_DTPOFF64,
    code_unit=1,
    unwind_preamble=frames.PREAMBLE,
    dwarf_registers=[0, 2, 1, 3, 7, 6, 4, 5, *range(8, 16), *range(17, 33)],
)


def _arithmetic_digit(operation: i64) -> i64:
    if operation == op.ADD:
        return x.ADD
    if operation == op.SUBTRACT:
        return x.SUB
    if operation == op.AND:
        return x.AND
    return x.OR if operation == op.OR else x.XOR


def _binary_form(operation: i64, type_: i64) -> i64:
    """The form `register op= register or memory`."""
    if type_ >= F32:
        return arithmetic_form(operation, type_)
    if operation == op.MULTIPLY:
        return x.IMUL_R_RM | x.wide(type_)
    return x.ARITHMETIC_R_RM | _arithmetic_digit(operation) << 3 | x.wide(type_)


def load_form(type_: i64) -> i64:
    if type_ >= F32:
        return x.MOVUPS_R_RM if type_ == F128 else x.scalar(x.MOVS_R_RM, type_)
    if type_ >= I32:
        return x.MOV_R_RM | x.wide(type_)
    if type_ <= U8:
        return x.MOVSX_R_RM8 if type_ == I8 else x.MOVZX_R_RM8
    return x.MOVSX_R_RM16 if type_ == I16 else x.MOVZX_R_RM16


def _compare_form(condition: i64, type_: i64) -> i64:
    if condition >= op.NO_COMMON_BITS:
        return x.TEST_RM_R | x.wide(type_)
    return x.ARITHMETIC_R_RM | x.CMP << 3 | x.wide(type_)


def flags_for(condition: i64, type_: i64) -> i64:
    if type_ >= F32:
        return condition_code(condition)
    plain = condition & ~1
    signed = is_signed(type_)
    if plain == op.EQUAL or plain == op.NO_COMMON_BITS:
        code: i64 = x.EQUAL
    elif plain == op.LESS:
        code = x.LESS if signed else x.BELOW
    elif plain == op.GREATER:
        code = x.GREATER if signed else x.ABOVE
    elif plain == op.LESS_EQUAL:
        code = x.LESS_EQUAL if signed else x.BELOW_EQUAL
    else:
        code = x.GREATER_EQUAL if signed else x.ABOVE_EQUAL
    return code ^ condition & 1


@final
class X86Machine(Machine):
    def __init__(self, object_file: ObjectFile) -> None:
        super().__init__(_DESCRIPTION, SystemV())
        code = Encoder(object_file.section(b".text", PROGBITS, ALLOC | EXECUTE))
        self.code: Final = code
        self._object_file: Final = object_file
        self._floats: Final = Floats(code)
        self._variadics: Final = Variadics(code)
        self._memory: Final = Memory()

    def fits_immediate(self, type_: i64, number: i64) -> bool:
        return type_ < I64 or (type_ <= U64 and fits_dword(number))

    def updates_memory(self, operation: i64, type_: i64) -> bool:
        return type_ <= U64 and operation <= op.SUBTRACT and operation != op.MULTIPLY

    def fixed_registers(self, operation: i64, has_constant: bool) -> Fixed | None:
        if operation <= op.SUBTRACT or (has_constant and operation <= op.SHIFT_RIGHT):
            return None
        return CONSTRAINTS[operation]

    def variadic_registers(self) -> Fixed:
        return Fixed([x.RCX], x.RAX)

    def thread_address_registers(self, shared: bool) -> Fixed:
        return Fixed([], x.RAX, _INTEGER_REGISTERS | _FLOAT_REGISTERS if shared else 0)

    def switch_to(self, section: Section) -> None:
        self.code.switch_to(section)

    def position(self) -> i64:
        return self.code.position()

    def instruction_count(self) -> i64:
        return self.code.instruction_count

    def align(self, alignment: i64) -> None:
        while self.code.position() & (alignment - 1):
            self.no_operation()
        self.code.section.align(alignment)

    def no_operation(self) -> None:
        self.code.plain(x.NOP)

    def move(self, type_: i64, destination: i64, source: i64) -> None:
        if destination != source:
            form = x.MOVAPS if type_ >= F32 else x.MOV_R_RM | x.wide(type_)
            self.code.registers(form, destination, source)

    def load_constant(self, type_: i64, destination: i64, number: i64) -> None:
        if type_ >= F32:
            self.code.registers(x.XORPS, destination, destination)
        else:
            move_immediate(self.code, type_, destination, number)

    def load(self, type_: i64, destination: i64, memory: Memory) -> None:
        self.code.memory(load_form(type_), destination, memory, 0)

    def load_address(self, destination: i64, memory: Memory) -> None:
        self.code.memory(x.LEA | REX_W, destination, memory, 0)

    def store(self, type_: i64, memory: Memory, source: i64) -> None:
        if type_ <= U64:
            form = x.sized(x.MOV_RM_R, type_)
        else:
            form = x.MOVUPS_RM_R if type_ == F128 else x.scalar(x.MOVS_RM_R, type_)
        self.code.memory(form, source, memory, 0)

    def store_constant(self, type_: i64, memory: Memory, number: i64) -> None:
        memory_immediate(self.code, x.MOV_RM_IMM, 0, type_, memory, number)

    def refer_to(self, memory: Memory, symbol: i64, offset: i64) -> None:
        memory.at(PC_RELATIVE, offset)
        memory.symbol = symbol
        memory.relocation = relocations.R_PC32

    def _access_table(self, form: i64, register: i64, symbol: i64, relocation: i64) -> None:
        memory = self._memory
        self.refer_to(memory, symbol, 0)
        memory.relocation = relocation
        self.code.memory(form | REX_W, register, memory, 0)

    def load_imported_address(self, destination: i64, symbol: i64) -> None:
        self._access_table(x.MOV_R_RM, destination, symbol, relocations.R_REX_GOTPCRELX)

    def thread_address(self, symbol: i64, shared: bool) -> None:
        """The general-dynamic or initial-exec sequence, exactly as linkers match it."""
        code = self.code
        if shared:
            code.byte(x.OPERAND_SIZE_OVERRIDE)
            self._access_table(x.LEA, x.RDI, symbol, relocations.R_TLSGD)
            code.byte(x.OPERAND_SIZE_OVERRIDE)
            code.byte(x.OPERAND_SIZE_OVERRIDE)
            code.plain(x.CALL_REL32 | REX_W)
            resolver = self._object_file.symbol(b"__tls_get_addr")
            code.relocated_dword(relocations.R_PLT32, resolver.number, -4)
        else:
            code.byte(x.FS_OVERRIDE)
            code.memory(x.MOV_R_RM | REX_W, x.RAX, Memory(), 0)
            self._access_table(x.ARITHMETIC_R_RM, x.RAX, symbol, relocations.R_GOTTPOFF)

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        if source is None and size >= 16:
            self.load_constant(F128, x.XMM15, 0)
        while size > 0:
            type_: i64 = F128 if size >= 16 else unsigned_of_size(size)
            register: i64 = x.XMM15 if size >= 16 else x.R11
            if source is not None:
                self.load(type_, register, source)
                source.offset += size_of(type_)
            if source is None and size < 16:
                self.store_constant(type_, destination, 0)
            else:
                self.store(type_, destination, register)
            destination.offset += size_of(type_)
            size -= size_of(type_)

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        code = self.code
        wide = x.wide(type_)
        if type_ >= F32:
            self._floats.negate(type_, destination, source)
        elif operation == op.TRAILING_ZEROS:
            code.registers(x.BSF | wide, destination, source)
        elif operation == op.LEADING_ZEROS:
            code.registers(x.BSR | wide, destination, source)
            arithmetic_immediate(code, x.XOR, U32, destination, size_of(type_) * 8 - 1)
        else:
            self.move(type_, destination, source)
            if operation == op.SWAP_BYTES:
                code.register_in_opcode(x.BSWAP | wide, destination)
            else:
                digit: i64 = x.NEG if operation == op.NEGATE else x.NOT
                code.registers(x.UNARY_RM | wide, digit, destination)

    def binary(self, operation: i64, type_: i64, destination: i64, left: i64, right: i64) -> None:
        if operation == op.ADD and destination != left and type_ <= U64:
            memory = self._memory.at(left, 0)
            memory.index = right
            memory.shift = 0
            self.code.memory(x.LEA | x.wide(type_), destination, memory, 0)
        else:
            self.move(type_, destination, left)
            self.code.registers(_binary_form(operation, type_), destination, right)

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        code = self.code
        number = as_signed(type_, number)
        if operation == op.ADD and destination != left:
            code.memory(x.LEA | x.wide(type_), destination, self._memory.at(left, number), 0)
        elif operation == op.MULTIPLY:
            if fits_byte(number):
                code.registers(x.IMUL_R_RM_IMM8 | x.wide(type_), destination, left)
                code.byte(number)
            else:
                code.registers(x.IMUL_R_RM_IMM | x.wide(type_), destination, left)
                code.dword(number)
        else:
            self.move(type_, destination, left)
            if operation >= op.SHIFT_LEFT:
                shift_immediate(code, shift_digit(operation, type_), type_, destination, number)
            else:
                arithmetic_immediate(code, _arithmetic_digit(operation), type_, destination, number)

    def binary_memory(
        self, operation: i64, type_: i64, destination: i64, left: i64, right: Memory
    ) -> None:
        self.move(type_, destination, left)
        self.code.memory(_binary_form(operation, type_), destination, right, 0)

    def update_memory(self, operation: i64, type_: i64, memory: Memory, right: i64) -> None:
        form = x.ARITHMETIC_RM_R | _arithmetic_digit(operation) << 3 | x.wide(type_)
        self.code.memory(form, right, memory, 0)

    def update_memory_constant(
        self, operation: i64, type_: i64, memory: Memory, number: i64
    ) -> None:
        arithmetic_memory_immediate(self.code, _arithmetic_digit(operation), type_, memory, number)

    def fixed_operation(self, operation: i64, type_: i64) -> None:
        emit_fixed(self.code, operation, type_)

    def convert(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        if type_ >= F32 or source_type >= F32:
            self._floats.convert(type_, destination, source_type, source)
        elif type_ < I32:
            self.code.registers(load_form(type_), destination, source)
        else:
            form: i64 = x.MOVSXD if is_signed(source_type) else x.MOV_R_RM
            self.code.registers(form, destination, source)

    def load_widened(self, destination: i64, source_type: i64, memory: Memory) -> None:
        form = load_form(source_type)
        if is_signed(source_type):
            form = x.MOVSXD if source_type == I32 else form | REX_W
        self.code.memory(form, destination, memory, 0)

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        if type_ >= F32:
            self._floats.compare(condition, type_, left, right)
        else:
            self.code.registers(_compare_form(condition, type_), left, right)

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        code = self.code
        if condition < op.NO_COMMON_BITS:
            if number == 0:
                code.registers(x.TEST_RM_R | x.wide(type_), left, left)
            else:
                arithmetic_immediate(code, x.CMP, type_, left, number)
        elif 0 <= number <= 0xFF:
            code.registers(x.UNARY_RM - 1 | BYTE_RM, x.TEST, left)
            code.byte(number)
        else:
            code.registers(x.UNARY_RM | x.wide(type_), x.TEST, left)
            code.dword(number)

    def compare_memory(self, condition: i64, type_: i64, left: i64, right: Memory) -> None:
        self.code.memory(_compare_form(condition, type_), left, right, 0)

    def compare_memory_constant(
        self, condition: i64, type_: i64, left: Memory, number: i64
    ) -> None:
        if condition < op.NO_COMMON_BITS:
            arithmetic_memory_immediate(self.code, x.CMP, type_, left, number)
        else:
            size: i64 = U8 if 0 <= number <= 0xFF else type_
            memory_immediate(self.code, x.UNARY_RM, x.TEST, size, left, number)

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        code = self.code
        code.registers(x.SETCC | flags_for(condition, type_), 0, destination)
        if type_ >= F32 and condition <= op.NOT_EQUAL:
            is_equal = condition == op.EQUAL
            code.registers(x.SETCC | x.PARITY | i64(is_equal), 0, x.R11)
            digit: i64 = x.AND if is_equal else x.OR
            code.registers(x.ARITHMETIC_R_RM | digit << 3, destination, x.R11)
        code.registers(x.MOVZX_R_RM8, destination, destination)

    def branch(self, condition: i64, type_: i64, destination: i64) -> None:
        if type_ >= F32 and condition <= op.NOT_EQUAL:
            self._branch_on_float_equality(condition, destination)
        else:
            flags = flags_for(condition, type_)
            self._jump(x.JCC_REL8 | flags, x.JCC_REL32 | flags, destination)

    def _branch_on_float_equality(self, condition: i64, destination: i64) -> None:
        """Unordered operands set the zero flag too, and parity tells them apart."""
        code = self.code
        unordered = skip(code, x.JCC_REL8 | x.PARITY)
        if condition == op.EQUAL:
            self.branch(op.EQUAL, I32, destination)
            land(code, unordered)
        else:
            equal = skip(code, x.JCC_REL8 | x.EQUAL)
            land(code, unordered)
            self.jump(destination)
            land(code, equal)

    def jump(self, destination: i64) -> None:
        self._jump(x.JMP_REL8, x.JMP_REL32, destination)

    def _jump(self, short_form: i64, long_form: i64, destination: i64) -> None:
        code = self.code
        if destination != FORWARD and fits_byte(destination - code.position() - 2):
            code.plain(short_form)
            code.byte(destination - code.position() - 1)
        else:
            code.plain(long_form)
            code.dword(destination - code.position() - 4)

    def patch_jump(self, end: i64, destination: i64) -> None:
        self.code.section.patch32(end - 4, destination - end)

    def jump_indirect(self, register: i64) -> None:
        self.code.registers(x.INDIRECT_RM, x.JMP, register)

    def jump_through_table(self, index: i64, table: i64) -> None:
        code, memory = self.code, self._memory
        code.registers(x.MOV_R_RM, index, index)
        self.refer_to(memory, table, 0)
        self.load_address(x.R11, memory)
        memory.at(x.R11, 0)
        memory.index = index
        memory.shift = 2
        self.load_address(x.R11, memory)
        self.load_widened(index, I32, memory.at(x.R11, 0))
        self.binary(op.ADD, U64, index, index, x.R11)
        self.jump_indirect(index)

    def push_extended(self, memory: Memory) -> None:
        self._floats.push_extended(memory)

    def pop_extended(self, memory: Memory) -> None:
        self._floats.pop_extended(memory)

    def push_converted(self, type_: i64, register: i64) -> None:
        self._floats.push_converted(type_, register)

    def pop_converted(self, type_: i64, register: i64) -> None:
        self._floats.pop_converted(type_, register)

    def operate_extended(self, operation: i64) -> None:
        self._floats.operate_extended(operation)

    def prologue(self, is_variadic: bool) -> i64:
        code = self.code
        code.register_in_opcode(x.PUSH_R, x.RBP)
        code.registers(x.MOV_RM_R | REX_W, x.RSP, x.RBP)
        code.registers(x.ARITHMETIC_RM_IMM | REX_W, x.SUB, x.RSP)
        code.dword(0)
        return STACK_ARGUMENTS_OFFSET

    def epilogue(self) -> None:
        self.code.plain(x.LEAVE)
        self.code.plain(x.RET)

    def store_stack_guard(self, canary: Memory) -> None:
        self._load_stack_guard()
        self.store(U64, canary, x.R11)
        self.load_constant(U32, x.R11, 0)

    def compare_stack_guard(self, canary: Memory) -> None:
        self._load_stack_guard()
        self.binary_memory(op.SUBTRACT, U64, x.R11, x.R11, canary)

    def _load_stack_guard(self) -> None:
        self.code.byte(x.FS_OVERRIDE)
        self.load(U64, x.R11, self._memory.at(NO_REGISTER, _STACK_GUARD))

    def patch_frame_size(self, function_start: i64, size: i64) -> None:
        self.code.section.patch32(function_start + _FRAME_SIZE_FIELD, size)

    def describe_unwinding(self, out: BytesWriter, epilogue_ends: vec[i64]) -> None:
        frames.describe(out, epilogue_ends)

    def call(self, symbol: i64, is_variadic: bool) -> None:
        code = self.code
        if is_variadic:
            move_immediate(code, U32, x.RAX, self.convention.floats_used)
        if symbol == NO_SYMBOL:
            code.registers(x.INDIRECT_RM, x.CALL, x.R10)
        else:
            code.plain(x.CALL_REL32)
            code.relocated_dword(relocations.R_PLT32, symbol, -4)

    def save_variadic_registers(self, area: i64) -> None:
        self._variadics.save_registers(self.convention, area)

    def start_variadic(self, area: i64) -> None:
        self._variadics.start(area)

    def next_variadic(self, shape: Shape, spare: i64) -> None:
        self._variadics.next(shape, spare)
