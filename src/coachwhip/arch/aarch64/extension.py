"""What the optimiser needs of AArch64, beyond its Machine."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocation_types as r
from coachwhip.arch.aarch64.access import log_size
from coachwhip.arch.aarch64.arithmetic import integer_form, precision_flag, size_flag
from coachwhip.arch.aarch64.conditions import condition_code
from coachwhip.arch.aarch64.encoder import BRANCH_REACH, branch_by, jump_by
from coachwhip.arch.aarch64.immediates import DOES_NOT_FIT, bit_mask
from coachwhip.arch.aarch64.machine import Aarch64Machine
from coachwhip.arch.extension import ALWAYS, Extension, Frame
from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.objfile.model import Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, VOID, is_signed, size_of
from coachwhip.support.native import Final, final, i64

_VOLATILE: Final = [*range(a.SCRATCH), *range(a.V0, a.V0 + 8), *range(a.V0 + 16, a.FLOAT_SCRATCH)]
_PRESERVED: Final = [*range(19, a.FP)]
_PRESERVED_FLOATS: Final = [*range(a.V0 + 8, a.V0 + 16)]
_WORD: Final = 8
_PAIR: Final = 16

_CSEL: Final = 0x1A80_0000
_MADD: Final = 0x1B00_0000
_EXTR: Final = 0x1380_0000
_FABS: Final = 0x1E20_C000
_FSQRT: Final = 0x1E21_C000
_FMOV_TO_GENERAL: Final = 0x1E26_0000
_FMOV_FROM_GENERAL: Final = 0x1E27_0000
_PRFM: Final = 0xF880_0000
_PLDL1KEEP: Final = 0
_TBZ: Final = 0x3600_0000
_IF_NOT_ZERO: Final = 1 << 24  # makes CBZ into CBNZ, and TBZ into TBNZ
_TEST_REACH: Final = 1 << 15
_STP: Final = 0xA900_0000
_LDP: Final = 0xA940_0000
_PRE_INDEX: Final = 0xC00


def create(machine: Machine) -> Extension:
    assert isinstance(machine, Aarch64Machine)
    return Aarch64Extension(machine)


@final
class Aarch64Extension(Extension):
    def __init__(self, machine: Aarch64Machine) -> None:
        preserved = sum([1 << each for each in _PRESERVED + _PRESERVED_FLOATS])
        super().__init__(machine, _VOLATILE + _PRESERVED + _PRESERVED_FLOATS, preserved, a.V0)
        self._code: Final = machine.code
        self._conditions: Final = machine.conditions
        self._access: Final = machine.access
        self.selects = self.rotates = self.loads_unaligned = self.combines = True

    def takes_constant(self, operation: i64, type_: i64, number: i64) -> bool:
        if operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
            return True
        if op.AND <= operation <= op.XOR or operation >= op.NO_COMMON_BITS:
            return bit_mask(number, type_ >= I64) != DOES_NOT_FIT
        if operation == op.ADD or operation == op.SUBTRACT:
            return -(1 << 24) < number < 1 << 24
        return operation >= op.FIRST_CONDITION and -0xFFF <= number <= 0xFFF

    def stores_constant(self, type_: i64, number: i64) -> bool:
        return number == 0 and type_ <= F64

    def takes_index(self, type_: i64, shift: i64, offset: i64) -> bool:
        return type_ != VOID and not offset and (shift == 0 or shift == log_size(type_))

    def extend(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        form: i64 = a.SBFM | size_flag(type_) if is_signed(source_type) else a.UBFM
        self._code.bit_field(form, destination, source, 0, size_of(source_type) * 8 - 1)

    def prefetch(self, memory: Memory) -> None:
        self._access.transfer(_PRFM, 3, _PLDL1KEEP, memory)

    def rotate(self, type_: i64, destination: i64, source: i64, count: i64) -> None:
        form: i64 = _EXTR if type_ == I32 else _EXTR | a.SF | 1 << 22
        self._code.shifted(form, destination, source, source, size_of(type_) * 8 - count)

    def reinterpret(self, type_: i64, destination: i64, source: i64) -> None:
        form: i64 = _FMOV_FROM_GENERAL if type_ >= F32 else _FMOV_TO_GENERAL
        self._code.two(form | (a.SF | a.DOUBLE if size_of(type_) == 8 else 0), destination, source)

    def square_root(self, type_: i64, destination: i64, source: i64) -> None:
        self._code.two(_FSQRT | precision_flag(type_), destination, source)

    def absolute(self, type_: i64, destination: i64, source: i64) -> None:
        self._code.two(_FABS | precision_flag(type_), destination, source)

    def binary_shifted(
        self, operation: i64, type_: i64, destination: i64, left: i64, right: i64, shift: i64
    ) -> None:
        form = integer_form(operation, type_) | size_flag(type_)
        self._code.shifted(form, destination, left, right, shift)

    def multiply_add(
        self, operation: i64, type_: i64, destination: i64, left: i64, first: i64, second: i64
    ) -> None:
        form: i64 = _MADD if operation == op.ADD else a.MSUB
        self._code.four(form | size_flag(type_), destination, first, second, left)

    def extract(self, type_: i64, destination: i64, source: i64, first: i64, width: i64) -> None:
        self._code.bit_field(
            a.UBFM | size_flag(type_), destination, source, first, first + width - 1
        )

    def select(
        self, condition: i64, mode: i64, type_: i64, destination: i64, if_true: i64, if_false: i64
    ) -> None:
        self._conditions.set_flags(condition, mode)
        form = _CSEL | size_flag(type_) | condition_code(condition, mode) << 12
        self._code.three(form, destination, if_true, if_false)

    # A branch's form is its instruction, without the distance.

    def branch_form(self, condition: i64, type_: i64) -> i64:
        return self._conditions.branch_form(condition, type_)

    def bit_test_form(self, condition: i64, register: i64, bit: i64) -> i64:
        sense: i64 = _IF_NOT_ZERO if condition == op.COMMON_BITS else 0
        return _TBZ | sense | bit >> 5 << 31 | (bit & 31) << 19 | register

    def jump_size(self, form: i64, distance: i64) -> i64:
        reach: i64 = _TEST_REACH if _tests_bit(form) else BRANCH_REACH
        return 4 if form == ALWAYS or -reach <= distance < reach else 8

    def write_jump(self, section: Section, at: i64, form: i64, size: i64, distance: i64) -> None:
        if form == ALWAYS:
            section.patch32(at, jump_by(distance))
        elif size == 4:
            section.patch32(at, _aimed(form, distance))
        else:
            inversion: i64 = 1 if form >> 24 == a.B_COND >> 24 else _IF_NOT_ZERO
            section.patch32(at, _aimed(form ^ inversion, size))
            section.patch32(at + 4, jump_by(distance - 4))

    def pad(self, size: i64) -> None:
        for _ in range(size // 4):
            self._code.word(a.NOP)

    # A frame record comes first if there is a frame pointer. The rest are saved in pairs.

    def _pairs(self, frame: Frame) -> list[tuple[int, int]]:
        general = [each for each in _PRESERVED if frame.saved & bit(each)]
        if frame.makes_calls and not frame.has_frame_pointer:
            general.append(a.LR)
        floats = [each for each in _PRESERVED_FLOATS if frame.saved & bit(each)]
        return [
            (registers[index], registers[index + 1] if index + 1 < len(registers) else NO_REGISTER)
            for registers in [general, floats]
            for index in range(0, len(registers), 2)
        ]

    def lay_out(self, frame: Frame) -> None:
        frame.size = (frame.size + _PAIR - 1) & -_PAIR
        frame.frame_pointer = frame.size + len(self._pairs(frame)) * _PAIR
        frame.arguments = frame.frame_pointer + (_PAIR if frame.has_frame_pointer else 0)

    def _transfer_pair(
        self, is_load: bool, pair: tuple[int, int], offset: i64, moves: bool
    ) -> None:
        """With `moves`, the stack pointer goes down by `offset` first, or up by it afterwards."""
        code = self._code
        first, second = pair
        if moves and not is_load:
            offset = -offset
        if second == NO_REGISTER:
            form = (a.LDR if is_load else a.STR) | 3 << 30 | (a.SIMD if first >= a.V0 else 0)
            indexing: i64 = a.UNSCALED if not moves else a.POST_INDEX if is_load else _PRE_INDEX
            code.signed_offset(form | indexing, first, a.SP, offset)
            return
        form = _LDP if is_load else _STP
        if moves:
            form = a.LDP_POST_INDEX if is_load else a.STP_PRE_INDEX
        if first >= a.V0:
            form = form & ~a.SF | 1 << 30 | a.SIMD
        code.pair(form, first, second & 31, a.SP, offset)

    def _save(
        self, frame: Frame, pairs: list[tuple[int, int]], depth: i64, is_by_stack: bool
    ) -> None:
        """`depth` is how far below the canonical frame address the first goes."""
        for index, pair in enumerate(pairs):
            self._transfer_pair(False, pair, (index or len(pairs)) * _PAIR, index == 0)
            if index == 0 and is_by_stack:
                frame.note_distance(depth)
            frame.note_saved(pair[0], depth - index * _PAIR)
            if pair[1] != NO_REGISTER:
                frame.note_saved(pair[1], depth - index * _PAIR - _WORD)

    def _restore(self, frame: Frame, pairs: list[tuple[int, int]]) -> None:
        for index in range(len(pairs) - 1, -1, -1):
            self._transfer_pair(True, pairs[index], (index or len(pairs)) * _PAIR, index == 0)
            for register in [pairs[index][0], pairs[index][1]]:
                if register != NO_REGISTER:
                    frame.note_restored(register)

    def prologue(self, frame: Frame) -> None:
        code = self._code
        if frame.has_frame_pointer:
            self._save(frame, [(a.FP, a.LR)], _PAIR, True)
            code.add_constant(a.SF, a.FP, a.SP, 0)
            frame.note_base(a.FP, _PAIR)
        self._save(
            frame, self._pairs(frame), frame.arguments - frame.size, not frame.has_frame_pointer
        )
        if frame.size:
            code.add_constant(a.SF, a.SP, a.SP, -frame.size)
            if not frame.has_frame_pointer:
                frame.note_distance(frame.arguments)

    def epilogue(self, frame: Frame) -> None:
        code = self._code
        if frame.moves_stack_pointer:
            code.add_constant(a.SF, a.SP, a.FP, frame.size - frame.frame_pointer)
        elif frame.size:
            code.add_constant(a.SF, a.SP, a.SP, frame.size)
            if not frame.has_frame_pointer:
                frame.note_distance(frame.arguments - frame.size)
        self._restore(frame, self._pairs(frame))
        if frame.has_frame_pointer:
            self._restore(frame, [(a.FP, a.LR)])
        if frame.arguments:
            frame.note_base(a.SP, 0)

    def return_(self) -> None:
        self._code.two(a.RET, 0, a.LR)

    def tail_call(self, symbol: i64) -> None:
        self._code.relocate_next(r.R_JUMP26, symbol, 0)
        self._code.word(a.B)


def _tests_bit(form: i64) -> bool:
    return form >> 25 & 0x3F == _TBZ >> 25


def _aimed(form: i64, distance: i64) -> i64:
    return form | (distance >> 2 & 0x3FFF) << 5 if _tests_bit(form) else branch_by(form, distance)
