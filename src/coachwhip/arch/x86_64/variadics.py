"""Variable argument lists (x86-64 psABI, section 3.5.7).

The list's address arrives in RCX, and an argument's address leaves in RAX.
"""

from __future__ import annotations

from coachwhip.arch.convention import Convention
from coachwhip.arch.operand import Memory
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64.abi import (
    FLOAT_ARGUMENT_COUNT,
    INTEGER_ARGUMENT_COUNT,
    INTEGER_ARGUMENTS,
    SystemV,
)
from coachwhip.arch.x86_64.encoder import REX_W, Encoder
from coachwhip.arch.x86_64.instructions import (
    arithmetic_immediate,
    arithmetic_memory_immediate,
    land,
    memory_immediate,
    skip,
)
from coachwhip.platform.scalars import U32, U64, Shape
from coachwhip.support.native import Final, final, i64

# The fields of a va_list
_GP_OFFSET: Final = 0
_FP_OFFSET: Final = 4
_OVERFLOW_AREA: Final = 8
_SAVE_AREA: Final = 16

_INTEGER_AREA_SIZE: Final = INTEGER_ARGUMENT_COUNT * 8
SAVE_AREA_SIZE: Final = _INTEGER_AREA_SIZE + FLOAT_ARGUMENT_COUNT * 16
STACK_ARGUMENTS_OFFSET: Final = 16


@final
class Variadics:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._memory: Final = Memory()
        self._gp_offset: i64 = 0
        self._fp_offset: i64 = 0
        self._overflow_offset: i64 = 0

    def _access(self, form: i64, register: i64, base: i64, offset: i64) -> None:
        self._code.memory(form, register, self._memory.at(base, offset), 0)

    def save_registers(self, named: Convention, area: i64) -> None:
        self._gp_offset = named.integers_used * 8
        self._fp_offset = _INTEGER_AREA_SIZE + named.floats_used * 16
        self._overflow_offset = STACK_ARGUMENTS_OFFSET + named.stack_size
        for index in range(named.integers_used, INTEGER_ARGUMENT_COUNT):
            self._access(x.MOV_RM_R | REX_W, INTEGER_ARGUMENTS[index], x.RBP, area + index * 8)
        for index in range(named.floats_used, FLOAT_ARGUMENT_COUNT):
            offset = area + _INTEGER_AREA_SIZE + index * 16
            self._access(x.MOVUPS_RM_R, x.XMM0 + index, x.RBP, offset)

    def start(self, area: i64) -> None:
        code, memory = self._code, self._memory
        memory_immediate(code, x.MOV_RM_IMM, 0, U32, memory.at(x.RCX, _GP_OFFSET), self._gp_offset)
        memory_immediate(code, x.MOV_RM_IMM, 0, U32, memory.at(x.RCX, _FP_OFFSET), self._fp_offset)
        self._access(x.LEA | REX_W, x.RAX, x.RBP, self._overflow_offset)
        self._access(x.MOV_RM_R | REX_W, x.RAX, x.RCX, _OVERFLOW_AREA)
        self._access(x.LEA | REX_W, x.RAX, x.RBP, area)
        self._access(x.MOV_RM_R | REX_W, x.RAX, x.RCX, _SAVE_AREA)

    def next(self, shape: Shape, spare: i64) -> None:
        code = self._code
        needs = SystemV()
        pieces = needs.aggregate(shape)
        if pieces is None:
            self._take_from_stack(shape)
            return
        exhausted: list[i64] = []
        if needs.integers_used:
            exhausted.append(
                self._skip_above(_GP_OFFSET, _INTEGER_AREA_SIZE - needs.integers_used * 8)
            )
        if needs.floats_used:
            exhausted.append(self._skip_above(_FP_OFFSET, SAVE_AREA_SIZE - needs.floats_used * 16))
        is_whole = len(pieces) == 1 and shape.size <= 8
        for piece in pieces:
            self._take_from_save_area(piece.type > U64)
            if not is_whole:
                self._copy_piece(spare + piece.offset, shape.size > 8 and piece.type > U64)
        if not is_whole:
            self._access(x.LEA | REX_W, x.RAX, x.RBP, spare)
        done = skip(code, x.JMP_REL8)
        for jump in exhausted:
            land(code, jump)
        self._take_from_stack(shape)
        land(code, done)

    def _skip_above(self, field: i64, limit: i64) -> i64:
        arithmetic_memory_immediate(self._code, x.CMP, U32, self._memory.at(x.RCX, field), limit)
        return skip(self._code, x.JCC_REL8 | x.ABOVE)

    def _take_from_save_area(self, is_float: bool) -> None:
        field: i64 = _FP_OFFSET if is_float else _GP_OFFSET
        self._access(x.MOV_R_RM, x.RAX, x.RCX, field)
        self._access(x.ARITHMETIC_R_RM | REX_W, x.RAX, x.RCX, _SAVE_AREA)
        counter = self._memory.at(x.RCX, field)
        arithmetic_memory_immediate(self._code, x.ADD, U32, counter, 16 if is_float else 8)

    def _copy_piece(self, offset: i64, is_vector: bool) -> None:
        """A whole vector register is copied; the next piece overwrites what was too much."""
        if is_vector:
            self._access(x.MOVUPS_R_RM, x.XMM15, x.RAX, 0)
            self._access(x.MOVUPS_RM_R, x.XMM15, x.RBP, offset)
        else:
            self._access(x.MOV_R_RM | REX_W, x.RAX, x.RAX, 0)
            self._access(x.MOV_RM_R | REX_W, x.RAX, x.RBP, offset)

    def _take_from_stack(self, shape: Shape) -> None:
        self._access(x.MOV_R_RM | REX_W, x.RAX, x.RCX, _OVERFLOW_AREA)
        if shape.is_padding:
            return
        if shape.alignment > 8:
            arithmetic_immediate(self._code, x.ADD, U64, x.RAX, shape.alignment - 1)
            arithmetic_immediate(self._code, x.AND, U64, x.RAX, -shape.alignment)
        self._access(x.LEA | REX_W, x.R11, x.RAX, (shape.size + 7) & -8)
        self._access(x.MOV_RM_R | REX_W, x.R11, x.RCX, _OVERFLOW_AREA)
