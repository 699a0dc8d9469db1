"""A function's frame on the stack in linear memory, and the body that sets it up.

The frame pointer is at the bottom, since the offset of a load cannot be negative.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.backend.common.frame import Frame, frame_cell
from coachwhip.backend.wasm.code import Code
from coachwhip.backend.wasm.nesting import Nesting
from coachwhip.codegen.cells import UNPLACED, Cell
from coachwhip.objfile.binary import align_up
from coachwhip.objfile.leb128 import write_sleb128, write_uleb128
from coachwhip.objfile.wasm import opcodes
from coachwhip.objfile.wasm.encoding import signed_32
from coachwhip.objfile.wasm.model import GLOBAL_INDEX_LEB, PADDED_ZERO, Relocation, Symbol
from coachwhip.platform.scalars import I32
from coachwhip.support.native import Final, final, i64, u8

STACK_ALIGNMENT: Final = 16


@final
class ShadowFrame:
    def __init__(self, code: Code, stack_pointer: Symbol) -> None:
        self._code: Final = code
        self._stack_pointer: Final = stack_pointer
        # Its depths below a frame pointer are used as heights above one.
        self.slots: Final = Frame(0, STACK_ALIGNMENT, 0)
        self._alignment: i64 = STACK_ALIGNMENT
        self._pointer: i64 = UNPLACED

    def reset(self) -> None:
        self.slots.reset()
        self._alignment = STACK_ALIGNMENT
        self._pointer = UNPLACED

    def storage(self, size: i64, alignment: i64) -> Cell:
        size = self._rounded(size, alignment)
        return frame_cell(-self.slots.allocate_local(size, alignment) - size)

    def scratch(self, size: i64, alignment: i64) -> Cell:
        size = self._rounded(size, alignment)
        return frame_cell(-self.slots.allocate(size, alignment) - size)

    def _rounded(self, size: i64, alignment: i64) -> i64:
        self._alignment = max(self._alignment, alignment)
        return align_up(size, alignment)

    def pointer(self) -> i64:
        """The local that holds the frame's address. A function that never asks has no frame."""
        if self._pointer == UNPLACED:
            self._pointer = self._code.new_local(I32)
        return self._pointer

    def get_stack_pointer(self) -> None:
        self._code.emit_relocated(opcodes.GLOBAL_GET, GLOBAL_INDEX_LEB, self._stack_pointer)

    def set_stack_pointer(self) -> None:
        self.pointer()  # so that a return restores it
        self._code.emit_relocated(opcodes.GLOBAL_SET, GLOBAL_INDEX_LEB, self._stack_pointer)

    def body(self, parameter_count: i64, result: i64, relocations: list[Relocation]) -> bytes:
        code = self._code
        nesting = Nesting(code)
        out = BytesWriter()
        if self._pointer == UNPLACED:
            _declare_locals(out, code.local_types.getvalue()[parameter_count:])
            nesting.write(out, relocations)
        else:
            saved = code.new_local(I32)
            _declare_locals(out, code.local_types.getvalue()[parameter_count:])
            self._prologue(out, relocations, saved)
            out.append(opcodes.BLOCK)
            out.append(u8(result))
            nesting.write(out, relocations)
            out.append(opcodes.END)
            _access_local(out, opcodes.LOCAL_GET, saved)
            self._access_stack_pointer(out, opcodes.GLOBAL_SET, relocations)
        out.append(opcodes.END)
        return out.getvalue()

    def _prologue(self, out: BytesWriter, relocations: list[Relocation], saved: i64) -> None:
        self._access_stack_pointer(out, opcodes.GLOBAL_GET, relocations)
        _access_local(out, opcodes.LOCAL_TEE, saved)
        _apply(out, opcodes.I32_SUB, align_up(self.slots.size, STACK_ALIGNMENT))
        if self._alignment > STACK_ALIGNMENT:
            _apply(out, opcodes.I32_AND, -self._alignment)
        _access_local(out, opcodes.LOCAL_TEE, self._pointer)
        self._access_stack_pointer(out, opcodes.GLOBAL_SET, relocations)

    def _access_stack_pointer(
        self, out: BytesWriter, opcode: i64, relocations: list[Relocation]
    ) -> None:
        out.append(u8(opcode))
        relocations.append(Relocation(GLOBAL_INDEX_LEB, len(out), self._stack_pointer))
        out.write(PADDED_ZERO)


def _access_local(out: BytesWriter, opcode: i64, local: i64) -> None:
    out.append(u8(opcode))
    write_uleb128(out, local)


def _apply(out: BytesWriter, opcode: i64, number: i64) -> None:
    out.append(opcodes.I32_CONST)
    write_sleb128(out, signed_32(number))
    out.append(u8(opcode))


def _declare_locals(out: BytesWriter, types: bytes) -> None:
    ends = [i + 1 for i in range(len(types)) if i + 1 == len(types) or types[i] != types[i + 1]]
    write_uleb128(out, len(ends))
    start = 0
    for end in ends:
        write_uleb128(out, end - start)
        out.append(u8(types[start]))
        start = end
