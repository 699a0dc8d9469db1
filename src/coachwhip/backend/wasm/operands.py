"""Pushes operands on the machine's stack, and stores and copies memory."""

from __future__ import annotations

from coachwhip.backend.wasm.code import Code, rank_of
from coachwhip.backend.wasm.frame import ShadowFrame
from coachwhip.backend.wasm.symbols import Symbols
from coachwhip.codegen.cells import FRAME, UNPLACED, VARIABLE, Cell, Global
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, Operand
from coachwhip.objfile.wasm import opcodes
from coachwhip.objfile.wasm.encoding import signed_32
from coachwhip.objfile.wasm.model import MEMORY_ADDR_SLEB
from coachwhip.platform.scalars import (
    I8,
    I16,
    I32,
    I64,
    U8,
    is_narrow,
    is_signed,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64

# The offset of a load is added without wrapping. No object is at a lower address than this, so the
# base that goes with a lower offset cannot be negative.
_SAFE_OFFSET: Final = 1024
_LONGEST_UNROLLED: Final = 64
_ALIGNMENT_HINTS: Final = bytes([0, 0, 0, 1, 1, 2, 2, 3, 3, 2, 3])  # by type: the log of its size


@final
class Operands:
    def __init__(self, code: Code, frame: ShadowFrame, symbols: Symbols) -> None:
        self._code: Final = code
        self._frame: Final = frame
        self._symbols: Final = symbols

    def push(self, operand: Operand) -> None:
        kind = operand.kind
        if kind == CELL:
            self._push_cell(operand.cell, operand.type)
        elif kind == CONSTANT:
            self._code.constant(operand.type, operand.number)
        elif kind == ADDRESS:
            self.push_address(operand)
        else:
            self.load(operand.type, self.push_base(operand))

    def push_as(self, operand: Operand, type_: i64) -> None:
        """Make an integer as wide as the machine holds `type_`."""
        if operand.kind == CONSTANT:
            self._code.constant(type_, operand.number)
            return
        self.push(operand)
        if type_ < I64 <= operand.type:
            self._code.emit(opcodes.I32_WRAP_I64)
        elif operand.type < I64 <= type_:
            self._code.emit(opcodes.I64_EXTEND_I32_S + i64(not is_signed(operand.type)))

    def _push_cell(self, cell: Cell, type_: i64) -> None:
        self._code.read(cell)
        if type_ < I64 <= cell.type:
            self._code.emit(opcodes.I32_WRAP_I64)

    def extend(self, type_: i64) -> None:
        """Make the low bits of the i32 on the stack a value of a narrow type."""
        if type_ == I8 or type_ == I16:
            self._code.emit(opcodes.I32_EXTEND8_S if type_ == I8 else opcodes.I32_EXTEND16_S)
        else:
            self._code.apply(opcodes.I32_AND, I32, 0xFF if type_ == U8 else 0xFFFF)

    # Addresses

    def push_address(self, operand: Operand) -> None:
        self._code.add(self.push_base(operand))

    def push_base(self, operand: Operand) -> i64:
        """Push an address but for an offset that a load or store can add, and return that."""
        code = self._code
        if operand.scale:
            self._push_cell(operand.index, I32)
            if operand.scale > 1:
                code.apply(opcodes.I32_MUL, I32, operand.scale)
        offset = self.push_origin(operand.cell, operand.number)
        if operand.scale:
            code.emit(opcodes.I32_ADD)
        if 0 <= offset < _SAFE_OFFSET:
            return offset
        code.add(offset)
        return 0

    def push_origin(self, cell: Cell, offset: i64) -> i64:
        """Push an address near `offset` bytes past a cell's, and return what is left to add."""
        code = self._code
        if cell.storage <= VARIABLE:
            self._push_cell(cell, I32)
            return offset
        if cell.storage == FRAME:
            # A parameter that came by reference has its address in a local of its own.
            code.get(self._frame.pointer() if cell.register == UNPLACED else cell.register)
            return cell.home + offset
        if not isinstance(cell, Global):
            code.constant(I32, offset)
            return 0
        addend: i64 = 0 if cell.is_function else offset
        symbol = self._symbols.symbol(cell)
        code.emit_relocated(opcodes.I32_CONST, MEMORY_ADDR_SLEB, symbol, signed_32(addend))
        return offset - addend

    # Memory

    def load(self, type_: i64, offset: i64) -> None:
        if is_narrow(type_):
            self._access(opcodes.I32_LOAD8_S + type_ - I8, type_, offset)
        else:
            self._access(opcodes.I32_LOAD + rank_of(type_), type_, offset)

    def store(self, type_: i64, offset: i64) -> None:
        if is_narrow(type_):
            self._access(opcodes.I32_STORE8 if type_ < I16 else opcodes.I32_STORE16, type_, offset)
        else:
            self._access(opcodes.I32_STORE + rank_of(type_), type_, offset)

    def _access(self, opcode: i64, type_: i64, offset: i64) -> None:
        self._code.emit(opcode)
        self._code.emit_with(_ALIGNMENT_HINTS[type_], offset)

    def assign(self, place: Operand, value: Operand) -> None:
        type_ = place.type
        if place.kind == CELL:
            self.push_as(value, type_)
            if is_narrow(type_) and value.type != type_:
                self.extend(type_)
            self._code.set(place.cell.home)
        else:
            offset = self.push_base(place)
            self.push_as(value, type_)
            self.store(type_, offset)

    def copy(self, place: Operand, source: Operand | None, size: i64) -> None:
        """Without a source, clear the place."""
        code = self._code
        code.save_result()
        if size > _LONGEST_UNROLLED:
            self.push_address(place)
            if source is None:
                code.constant(I32, 0)
            else:
                self.push_address(source)
            code.constant(I32, size)
            self.move_bytes(source is None)
            return
        done: i64 = 0
        while done < size:
            unit = unsigned_of_size(size - done)
            offset = self.push_base(place)
            if source is None:
                code.constant(unit, 0)
            else:
                self.load(unit, self.push_base(source) + done)
            self.store(unit, offset + done)
            done += size_of(unit)

    def move_bytes(self, fills: bool) -> None:
        """Pop a destination, a source or a byte, and a size."""
        self._code.emit(opcodes.PREFIX)
        self._code.emit_with(opcodes.MEMORY_FILL if fills else opcodes.MEMORY_COPY, 0)
        if not fills:
            self._code.emit(0)  # the source's memory
