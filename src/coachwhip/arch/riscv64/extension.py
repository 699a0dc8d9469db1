"""What the optimiser needs of RISC-V, beyond its Machine."""

from __future__ import annotations

from coachwhip.arch.extension import ALWAYS, Extension, Frame
from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.operand import Memory
from coachwhip.arch.riscv64 import floats, integers
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as relocations
from coachwhip.arch.riscv64.compression import (
    C_J,
    NO_SHORT_FORM,
    SHORT_BRANCH_REACH,
    SHORT_JUMP_REACH,
    cb_immediate,
    cj_immediate,
    short_branch,
)
from coachwhip.arch.riscv64.formats import (
    BRANCH_REACH,
    JUMP_REACH,
    b_immediate,
    fits_12_bits,
    i_type,
    j_type,
    u_type,
)
from coachwhip.arch.riscv64.machine import RiscvMachine
from coachwhip.arch.riscv64.registers import ARGUMENT_COUNT, BASE, F0, FA0, RA, S0, SP, ZERO
from coachwhip.objfile.model import Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, U32, U64, size_of
from coachwhip.support.native import Final, final, i64, u8

# Those that have compressed forms come first.
_VOLATILE: Final = [15, 14, 13, 12, 11, 10, 16, 17, 29, 30, 31]
_VOLATILE_FLOATS: Final = [*range(FA0 + 7, FA0 - 1, -1), *range(F0 + 1, F0 + 8), F0 + 28, F0 + 29]
_PRESERVED: Final = [S0, 9, *range(18, 28), F0 + 8, F0 + 9, *range(F0 + 18, F0 + 28)]
_WORD: Final = 8
_STACK_ALIGNMENT: Final = 16
_LARGEST_STEP: Final = 496  # that a compressed instruction moves the stack pointer by, either way

_FSGNJX_S: Final = rv.FSGNJ_S | 2 << 12
_FSQRT_S: Final = 0x5800_0053


def create(machine: Machine) -> Extension:
    assert isinstance(machine, RiscvMachine)
    return RiscvExtension(machine)


@final
class RiscvExtension(Extension):
    def __init__(self, machine: RiscvMachine) -> None:
        order = _VOLATILE + _VOLATILE_FLOATS + _PRESERVED
        super().__init__(machine, order, sum([1 << each for each in _PRESERVED]), F0)
        self._code: Final = machine.code
        self._conditions: Final = machine.conditions
        self._memory: Final = Memory()

    def takes_constant(self, operation: i64, type_: i64, number: i64) -> bool:
        if op.FIRST_CONDITION <= operation < op.NO_COMMON_BITS:
            return number == 0
        is_plain = operation != op.MULTIPLY and not op.DIVIDE <= operation <= op.MULTIPLY_HIGH
        return is_plain and fits_12_bits(number)

    def stores_constant(self, type_: i64, number: i64) -> bool:
        return number == 0 and type_ <= F64

    def takes_index(self, type_: i64, shift: i64, offset: i64) -> bool:
        return False

    def extend(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        if source_type == U32:
            integers.convert(self._code, I64, destination, U32, source)
        else:
            integers.convert(self._code, source_type, destination, I64, source)

    def reinterpret(self, type_: i64, destination: i64, source: i64) -> None:
        floats.move(self._code, F32 if size_of(type_) == size_of(I32) else F64, destination, source)

    def square_root(self, type_: i64, destination: i64, source: i64) -> None:
        opcode = floats.in_format(_FSQRT_S, type_) | rv.ROUND_DYNAMIC
        self._code.registers(opcode, destination, source, ZERO)

    def absolute(self, type_: i64, destination: i64, source: i64) -> None:
        self._code.registers(floats.in_format(_FSGNJX_S, type_), destination, source, source)

    # A branch's form is its instruction, without the distance.

    def branch_form(self, condition: i64, type_: i64) -> i64:
        return self._conditions.branch_form(condition, type_)

    def jump_size(self, form: i64, distance: i64) -> i64:
        if form == ALWAYS:
            return 2 if _reaches(SHORT_JUMP_REACH, distance) else _long_jump_size(distance)
        if _reaches(SHORT_BRANCH_REACH, distance) and _short_form(form) != NO_SHORT_FORM:
            return 2
        return 4 if _reaches(BRANCH_REACH, distance) else 4 + _long_jump_size(distance - 4)

    def write_jump(self, section: Section, at: i64, form: i64, size: i64, distance: i64) -> None:
        if size == 2:
            is_jump = form == ALWAYS
            half = (
                C_J | cj_immediate(distance)
                if is_jump
                else _short_form(form) | cb_immediate(distance)
            )
            section.data[at] = u8(half & 0xFF)
            section.data[at + 1] = u8(half >> 8)
        elif form != ALWAYS and size == 4:
            section.patch32(at, form | b_immediate(distance))
        elif form != ALWAYS:
            section.patch32(at, form ^ rv.INVERTED | b_immediate(size))
            self.write_jump(section, at + 4, ALWAYS, size - 4, distance - 4)
        elif size == 4:
            section.patch32(at, j_type(rv.JAL, ZERO, distance))
        else:
            section.patch32(at, u_type(rv.AUIPC, BASE, distance))
            section.patch32(at + 4, i_type(rv.JALR, ZERO, BASE, distance))

    def pad(self, size: i64) -> None:
        for _ in range(size // 2):
            self._code.emit(rv.NOP)

    # From the top: a variadic function's arguments, the return address, and the saved registers.

    def _saved(self, frame: Frame) -> list[int]:
        saved = [each for each in _PRESERVED if frame.saved & bit(each)]
        if frame.has_frame_pointer:
            return [RA, S0, *[each for each in saved if each != S0]]
        return [RA, *saved] if frame.makes_calls else saved

    def _top(self, frame: Frame) -> i64:
        return ARGUMENT_COUNT * _WORD if frame.is_variadic else 0

    def _first_step(self, frame: Frame) -> i64:
        """How far the stack pointer goes down before the registers are saved."""
        if frame.arguments <= _LARGEST_STEP:
            return frame.arguments
        return _aligned(self._top(frame) + len(self._saved(frame)) * _WORD)

    def lay_out(self, frame: Frame) -> None:
        frame.arguments = _aligned(self._top(frame) + len(self._saved(frame)) * _WORD + frame.size)
        frame.frame_pointer = frame.arguments - self._top(frame) - 2 * _WORD

    def _move_stack(self, frame: Frame, distance: i64, depth: i64) -> None:
        if distance:
            integers.binary_constant(self._code, op.ADD, U64, SP, SP, distance)
            if not frame.has_frame_pointer:
                frame.note_distance(depth)

    def prologue(self, frame: Frame) -> None:
        step, depth = self._first_step(frame), self._top(frame)
        self._move_stack(frame, -step, step)
        if frame.has_frame_pointer:
            frame.note_distance(step)
        for register in self._saved(frame):
            depth += _WORD
            self.machine.store(I64, self._memory.at(SP, step - depth), register)
            frame.note_saved(register, depth)
        if frame.has_frame_pointer:
            record = frame.arguments - frame.frame_pointer
            self._code.immediate(rv.ADDI, S0, SP, step - record)
            frame.note_base(S0, record)
        self._move_stack(frame, step - frame.arguments, frame.arguments)

    def epilogue(self, frame: Frame) -> None:
        step, depth = self._first_step(frame), self._top(frame)
        if frame.has_frame_pointer:
            self._code.immediate(rv.ADDI, SP, S0, frame.arguments - frame.frame_pointer - step)
            frame.note_base(SP, step)
        else:
            self._move_stack(frame, frame.arguments - step, step)
        for register in self._saved(frame):
            depth += _WORD
            self.machine.load(I64, register, self._memory.at(SP, step - depth))
            frame.note_restored(register)
        if step:
            self._code.immediate(rv.ADDI, SP, SP, step)
            frame.note_distance(0)

    def return_(self) -> None:
        self._code.immediate(rv.JALR, ZERO, RA, 0)

    def tail_call(self, symbol: i64) -> None:
        section = self._code.section
        at = section.size()
        section.relocate(at, relocations.R_CALL_PLT, symbol, 0)
        section.pad(8)
        self.write_jump(section, at, ALWAYS, 8, 0)


def _aligned(size: i64) -> i64:
    return (size + _STACK_ALIGNMENT - 1) & -_STACK_ALIGNMENT


def _reaches(reach: i64, distance: i64) -> bool:
    return -reach <= distance < reach


def _long_jump_size(distance: i64) -> i64:
    return 4 if _reaches(JUMP_REACH, distance) else 8


def _short_form(branch: i64) -> i64:
    return short_branch(branch & 0x707F, branch >> 15 & 31, branch >> 20 & 31)
