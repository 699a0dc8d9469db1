"""Variable argument lists (AAPCS64, appendix B).

The list's address arrives in X1, and an argument's address leaves in X0.
"""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.abi import ARGUMENT_REGISTERS, Aapcs64
from coachwhip.arch.aarch64.access import Access
from coachwhip.arch.aarch64.arithmetic import binary_constant, convert
from coachwhip.arch.aarch64.encoder import Encoder
from coachwhip.arch.aarch64.frames import RECORD_SIZE
from coachwhip.arch.convention import Convention, Piece
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F128, I32, I64, U64, Shape, scalar_shape
from coachwhip.support.native import Final, final, i64

# The fields of a va_list
_STACK: Final = 0
_GR_TOP: Final = 8
_VR_TOP: Final = 16
_GR_OFFS: Final = 24
_VR_OFFS: Final = 28

_INTEGER_AREA_SIZE: Final = ARGUMENT_REGISTERS * 8
SAVE_AREA_SIZE: Final = _INTEGER_AREA_SIZE + ARGUMENT_REGISTERS * 16


@final
class Variadics:
    def __init__(self, code: Encoder, access: Access) -> None:
        self._code: Final = code
        self._access: Final = access
        self._integers_left: i64 = 0
        self._floats_left: i64 = 0
        self._stack_offset: i64 = 0

    def save_registers(self, named: Convention, area: i64) -> None:
        self._integers_left = ARGUMENT_REGISTERS - named.integers_used
        self._floats_left = ARGUMENT_REGISTERS - named.floats_used
        self._stack_offset = RECORD_SIZE + named.stack_size
        self._code.add_constant(a.SF, a.IP0, a.FP, area)
        for index in range(named.integers_used, ARGUMENT_REGISTERS):
            self._access.store_at(U64, a.X0 + index, a.IP0, index * 8)
        for index in range(named.floats_used, ARGUMENT_REGISTERS):
            self._access.store_at(F128, a.V0 + index, a.IP0, _INTEGER_AREA_SIZE + index * 16)

    def start(self, area: i64) -> None:
        self._set_address(_STACK, self._stack_offset)
        self._set_address(_GR_TOP, area + _INTEGER_AREA_SIZE)
        self._set_address(_VR_TOP, area + SAVE_AREA_SIZE)
        self._set_number(_GR_OFFS, -8 * self._integers_left)
        self._set_number(_VR_OFFS, -16 * self._floats_left)

    def _set_address(self, field: i64, frame_offset: i64) -> None:
        self._code.add_constant(a.SF, a.X0, a.FP, frame_offset)
        self._access.store_at(U64, a.X0, a.X1, field)

    def _set_number(self, field: i64, number: i64) -> None:
        self._code.move_constant(0, a.X0, number)
        self._access.store_at(I32, a.X0, a.X1, field)

    def next(self, shape: Shape, spare: i64) -> None:
        code = self._code
        needs = Aapcs64()
        if needs.by_reference(shape):
            self.next(scalar_shape(U64), spare)
            self._access.load_at(U64, a.X0, a.X0, 0)
            return
        pieces = needs.aggregate(shape)
        if not pieces:
            code.add_constant(a.SF, a.X0, a.FP, spare)
            return
        alignment = needs.stack_alignment_of(shape)
        if needs.floats_used:
            exhausted = self._take_registers(_VR_OFFS, _VR_TOP, len(pieces) * 16, 8)
            if len(pieces) > 1 and pieces[0].type != F128:
                self._join(pieces, spare)
        else:
            exhausted = self._take_registers(_GR_OFFS, _GR_TOP, len(pieces) * 8, alignment)
        done = code.skip(a.B)
        for branch in exhausted:
            code.land(branch)
        self._access.load_at(U64, a.X0, a.X1, _STACK)
        self._align(alignment)
        code.add_constant(a.SF, a.IP0, a.X0, (shape.size + 7) & -8)
        self._access.store_at(U64, a.IP0, a.X1, _STACK)
        code.land(done)

    def _take_registers(
        self, counter: i64, top: i64, size: i64, alignment: i64
    ) -> list[tuple[i64, i64]]:
        """Return the branches that are taken when too few are left."""
        code, access = self._code, self._access
        access.load_at(I32, a.X0, a.X1, counter)
        code.immediate(a.SUB_IMMEDIATE | a.SET_FLAGS, a.ZR, a.X0, 0)
        none_left = code.skip(a.B_COND | a.GE)
        convert(code, I64, a.X0, I32, a.X0)
        self._align(alignment)
        code.immediate(a.ADD_IMMEDIATE | a.SET_FLAGS, a.IP0, a.X0, size)
        access.store_at(I32, a.IP0, a.X1, counter)
        too_few = code.skip(a.B_COND | a.GT)
        access.load_at(U64, a.IP0, a.X1, top)
        code.three(a.ADD | a.SF, a.X0, a.X0, a.IP0)
        return [none_left, too_few]

    def _align(self, alignment: i64) -> None:
        if alignment > 8:
            self._code.add_constant(a.SF, a.X0, a.X0, alignment - 1)
            binary_constant(self._code, op.AND, U64, a.X0, a.X0, -alignment)

    def _join(self, pieces: list[Piece], spare: i64) -> None:
        """Each member was saved with the whole of its register."""
        for index, piece in enumerate(pieces):
            self._access.load_at(piece.type, a.V31, a.X0, index * 16)
            self._access.store_at(piece.type, a.V31, a.FP, spare + piece.offset)
        self._code.add_constant(a.SF, a.X0, a.FP, spare)
