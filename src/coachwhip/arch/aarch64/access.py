"""Loads, stores and addresses. Whatever does not fit one instruction is worked out in IP1."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocation_types as r
from coachwhip.arch.aarch64.encoder import Encoder
from coachwhip.arch.operand import NO_REGISTER, PC_RELATIVE, Memory
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.scalars import (
    F32,
    F64,
    F128,
    I32,
    U64,
    is_signed,
    size_of,
    unsigned_of_size,
)
from coachwhip.support.native import Final, final, i64, vec

# By the logarithm of the size that is accessed
_LOW_BITS: Final = vec[i64](
    [
        r.R_LDST8_ABS_LO12_NC,
        r.R_LDST16_ABS_LO12_NC,
        r.R_LDST32_ABS_LO12_NC,
        r.R_LDST64_ABS_LO12_NC,
        r.R_LDST128_ABS_LO12_NC,
    ]
)


def log_size(type_: i64) -> i64:
    if type_ <= U64:
        return (type_ - 1) >> 1
    return 2 if type_ == F32 else 3 if type_ == F64 else 4


def store_form(type_: i64) -> i64:
    if type_ == F128:
        return a.STR | a.SIMD | a.QUAD
    return a.STR | log_size(type_) << 30 | (a.SIMD if type_ >= F32 else 0)


def load_form(type_: i64) -> i64:
    return store_form(type_) | (a.LDRS_32 if type_ < I32 and is_signed(type_) else a.LDR)


@final
class Access:
    def __init__(self, code: Encoder, object_file: ObjectFile) -> None:
        self._code: Final = code
        self._object_file: Final = object_file
        self._memory: Final = Memory()

    def load(self, type_: i64, register: i64, memory: Memory) -> None:
        self.transfer(load_form(type_), log_size(type_), register, memory)

    def store(self, type_: i64, register: i64, memory: Memory) -> None:
        self.transfer(store_form(type_), log_size(type_), register, memory)

    def load_at(self, type_: i64, register: i64, base: i64, offset: i64) -> None:
        self.load(type_, register, self._memory.at(base, offset))

    def store_at(self, type_: i64, register: i64, base: i64, offset: i64) -> None:
        self.store(type_, register, self._memory.at(base, offset))

    def transfer(self, form: i64, scale: i64, register: i64, memory: Memory) -> None:
        code = self._code
        base = memory.base
        offset = memory.offset
        is_aligned = offset & ((i64(1) << scale) - 1) == 0
        if base == PC_RELATIVE:
            self._transfer_global(form, scale, register, memory)
        elif memory.index != NO_REGISTER:
            self._transfer_indexed(form, scale, register, memory)
        elif is_aligned and 0 <= offset >> scale <= 0xFFF:
            code.unsigned_offset(form, register, base, offset >> scale)
        elif -256 <= offset < 256:
            code.signed_offset(form | a.UNSCALED, register, base, offset)
        else:
            rest = offset & 0xFFF if is_aligned else 0
            code.add_constant(a.SF, a.IP1, base, offset - rest)
            code.unsigned_offset(form, register, a.IP1, rest >> scale)

    def _transfer_indexed(self, form: i64, scale: i64, register: i64, memory: Memory) -> None:
        code = self._code
        base = memory.base
        if memory.offset:
            code.add_constant(a.SF, a.IP1, base, memory.offset)
            base = a.IP1
        if memory.shift == 0 or memory.shift == scale:
            code.register_offset(form, register, base, memory.index, memory.shift != 0)
        else:
            code.shifted(a.ADD | a.SF, a.IP1, base, memory.index, memory.shift)
            code.unsigned_offset(form, register, a.IP1, 0)

    def _transfer_global(self, form: i64, scale: i64, register: i64, memory: Memory) -> None:
        code = self._code
        if self._is_known_aligned(memory, i64(1) << scale):
            self.page_of(a.IP1, r.R_ADR_PREL_PG_HI21, memory.symbol, memory.offset)
            code.relocate_next(_LOW_BITS[scale], memory.symbol, memory.offset)
        else:
            self.load_address(a.IP1, memory)
        code.unsigned_offset(form, register, a.IP1, 0)

    def _is_known_aligned(self, memory: Memory, size: i64) -> bool:
        """An instruction holds the low bits of an address only if its size divides them."""
        symbol = self._object_file.symbols[memory.symbol]
        if symbol.section < 0 or (symbol.value + memory.offset) & (size - 1):
            return False
        return self._object_file.sections[symbol.section].alignment >= size

    def load_address(self, register: i64, memory: Memory) -> None:
        code = self._code
        base = memory.base
        if base == PC_RELATIVE:
            self.page_of(register, r.R_ADR_PREL_PG_HI21, memory.symbol, memory.offset)
            code.relocate_next(r.R_ADD_ABS_LO12_NC, memory.symbol, memory.offset)
            code.immediate(a.ADD_IMMEDIATE | a.SF, register, register, 0)
            return
        if memory.index != NO_REGISTER:
            code.shifted(a.ADD | a.SF, register, base, memory.index, memory.shift)
            base = register
        code.add_constant(a.SF, register, base, memory.offset)

    def page_of(self, register: i64, relocation: i64, symbol: i64, offset: i64) -> None:
        self._code.relocate_next(relocation, symbol, offset)
        self._code.one(a.ADRP, register)

    def load_imported_address(self, register: i64, symbol: i64) -> None:
        self.page_of(register, r.R_ADR_GOT_PAGE, symbol, 0)
        self._code.relocate_next(r.R_LD64_GOT_LO12_NC, symbol, 0)
        self.load_at(U64, register, register, 0)

    def thread_address(self, symbol: i64, shared: bool) -> None:
        """Leave it in X0, by a descriptor or as initial-exec, exactly as linkers match those."""
        code = self._code
        if shared:
            self.page_of(a.X0, r.R_TLSDESC_ADR_PAGE21, symbol, 0)
            code.relocate_next(r.R_TLSDESC_LD64_LO12, symbol, 0)
            self.load_at(U64, a.X1, a.X0, 0)
            code.relocate_next(r.R_TLSDESC_ADD_LO12, symbol, 0)
            code.immediate(a.ADD_IMMEDIATE | a.SF, a.X0, a.X0, 0)
            code.relocate_next(r.R_TLSDESC_CALL, symbol, 0)
            code.two(a.BLR, 0, a.X1)
        else:
            self.page_of(a.X0, r.R_TLSIE_ADR_GOTTPREL_PAGE21, symbol, 0)
            code.relocate_next(r.R_TLSIE_LD64_GOTTPREL_LO12_NC, symbol, 0)
            self.load_at(U64, a.X0, a.X0, 0)
        code.one(a.MRS_TPIDR_EL0, a.IP0)
        code.three(a.ADD | a.SF, a.X0, a.X0, a.IP0)

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        if source is None and size >= 16:
            self._code.one(a.MOVI_ZERO, a.V31)
        while size > 0:
            type_: i64 = F128 if size >= 16 else unsigned_of_size(size)
            register: i64 = a.V31 if size >= 16 else a.ZR if source is None else a.IP0
            if source is not None:
                self.load(type_, register, source)
                source.offset += size_of(type_)
            self.store(type_, register, destination)
            destination.offset += size_of(type_)
            size -= size_of(type_)
