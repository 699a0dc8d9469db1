"""Relocations and the procedure linkage table (RISC-V ELF psABI, chapter 8).

R_RISCV_RELAX only permits shorter code, so the code is left as it is.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch import linking
from coachwhip.arch.linking import LinkingMachine
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as r
from coachwhip.arch.riscv64.fields import (
    B_TYPE,
    CB_TYPE,
    CJ_TYPE,
    I_TYPE,
    J_TYPE,
    S_TYPE,
    U_TYPE,
    field_bits,
    field_mask,
    field_reaches,
    field_size,
)
from coachwhip.arch.riscv64.formats import b_type, i_type, r_type, u_type
from coachwhip.arch.riscv64.registers import A0, RA, T0, T1, T2, T3, ZERO
from coachwhip.objfile.binary import patch, put32
from coachwhip.objfile.model import Section
from coachwhip.platform.description import EM_RISCV
from coachwhip.support.native import Final, final, i64, mypyc_attr, u8

# What a relocation does with its value, if not to put it in one instruction's field
_STORE: Final = 10  # as data that must hold it
_SET: Final = 11  # as data, dropping what does not fit
_ADD: Final = 12
_SUBTRACT: Final = 13
_CALL_PAIR: Final = 14  # into AUIPC and JALR

_ULEB128: Final = 7  # as a number of bits: that many of each byte, for as long as the number is

_FLOAT_ABI_MASK: Final = 0x6
_FLOAT_ABIS: Final = {0: "lp64", 2: "lp64f", 6: "lp64q"}


@final
@mypyc_attr(acyclic=True)
class _Rule:
    def __init__(self, name: str, formula: i64, use: i64, is_relative: bool, bits: i64 = 0) -> None:
        self.name: Final = name
        self.formula: Final = formula
        self.use: Final = use
        self.is_relative: Final = is_relative
        self.bits: Final = bits
        self.width: Final[i64] = field_size(use) if use < _STORE else (bits + 7) // 8


def _rules() -> dict[int, _Rule]:
    rules = {
        r.R_32: _Rule("32", linking.ABSOLUTE, _STORE, False, 32),
        r.R_64: _Rule("64", linking.ABSOLUTE, _SET, False, 64),
        r.R_32_PCREL: _Rule("32_PCREL", linking.RELATIVE, _STORE, True, 32),
        r.R_PLT32: _Rule("PLT32", linking.CALL, _STORE, True, 32),
        r.R_BRANCH: _Rule("BRANCH", linking.CALL, B_TYPE, True),
        r.R_JAL: _Rule("JAL", linking.CALL, J_TYPE, True),
        r.R_RVC_BRANCH: _Rule("RVC_BRANCH", linking.CALL, CB_TYPE, True),
        r.R_RVC_JUMP: _Rule("RVC_JUMP", linking.CALL, CJ_TYPE, True),
        r.R_CALL: _Rule("CALL", linking.CALL, _CALL_PAIR, True, 64),
        r.R_CALL_PLT: _Rule("CALL_PLT", linking.CALL, _CALL_PAIR, True, 64),
        r.R_GOT_HI20: _Rule("GOT_HI20", linking.GOT_SLOT, U_TYPE, True),
        r.R_PCREL_HI20: _Rule("PCREL_HI20", linking.RELATIVE, U_TYPE, True),
        r.R_PCREL_LO12_I: _Rule("PCREL_LO12_I", linking.PAIRED, I_TYPE, True),
        r.R_PCREL_LO12_S: _Rule("PCREL_LO12_S", linking.PAIRED, S_TYPE, True),
        r.R_HI20: _Rule("HI20", linking.ABSOLUTE, U_TYPE, False),
        r.R_LO12_I: _Rule("LO12_I", linking.ABSOLUTE, I_TYPE, False),
        r.R_LO12_S: _Rule("LO12_S", linking.ABSOLUTE, S_TYPE, False),
        r.R_TLS_GOT_HI20: _Rule("TLS_GOT_HI20", linking.TLS_INITIAL_EXEC, U_TYPE, True),
        r.R_TLS_GD_HI20: _Rule("TLS_GD_HI20", linking.TLS_GENERAL_DYNAMIC, U_TYPE, True),
        r.R_TLS_DTPREL32: _Rule("TLS_DTPREL32", linking.TLS_BLOCK_OFFSET, _SET, False, 32),
        r.R_TLS_DTPREL64: _Rule("TLS_DTPREL64", linking.TLS_BLOCK_OFFSET, _SET, False, 64),
        r.R_TPREL_HI20: _Rule("TPREL_HI20", linking.TLS_LOCAL_EXEC, U_TYPE, False),
        r.R_TPREL_LO12_I: _Rule("TPREL_LO12_I", linking.TLS_LOCAL_EXEC, I_TYPE, False),
        r.R_TPREL_LO12_S: _Rule("TPREL_LO12_S", linking.TLS_LOCAL_EXEC, S_TYPE, False),
        r.R_SUB6: _Rule("SUB6", linking.DIFFERENCE, _SUBTRACT, False, 6),
        r.R_SET_ULEB128: _Rule("SET_ULEB128", linking.DIFFERENCE, _SET, False, _ULEB128),
        r.R_SUB_ULEB128: _Rule("SUB_ULEB128", linking.DIFFERENCE, _SUBTRACT, False, _ULEB128),
    }
    for step, bits in enumerate([8, 16, 32, 64]):
        rules[r.R_ADD8 + step] = _Rule(f"ADD{bits}", linking.DIFFERENCE, _ADD, False, bits)
        rules[r.R_SUB8 + step] = _Rule(f"SUB{bits}", linking.DIFFERENCE, _SUBTRACT, False, bits)
    for step, bits in enumerate([6, 8, 16, 32]):
        rules[r.R_SET6 + step] = _Rule(f"SET{bits}", linking.DIFFERENCE, _SET, False, bits)
    for type_ in r.R_NONE, r.R_TPREL_ADD, r.R_ALIGN, r.R_RELAX:
        rules[type_] = _Rule("NONE", linking.NOTHING, _SET, False)
    return rules


def _read(image: BytesWriter, at: i64, width: i64) -> i64:
    value: i64 = i64(image[at + width - 1])
    if width == 8:
        value = (value ^ 0x80) - 0x80
    for index in range(width - 2, -1, -1):
        value = value << 8 | i64(image[at + index])
    return value


def _fill_field(image: BytesWriter, at: i64, field: i64, value: i64) -> bool:
    size = field_size(field)
    patch(image, at, size, _read(image, at, size) & ~field_mask(field) | field_bits(field, value))
    return field_reaches(field, value)


def _update_uleb128(image: BytesWriter, at: i64, subtracts: bool, value: i64) -> None:
    """The number keeps its length, so this works a byte at a time, and carries."""
    if subtracts:
        value = -value
    while at < len(image):
        byte = i64(image[at])
        if subtracts:
            value += byte & 0x7F
        image[at] = u8(byte & 0x80 | value & 0x7F)
        if byte < 0x80:
            return
        value >>= 7
        at += 1


@final
class RiscvLinkingMachine(LinkingMachine):
    def __init__(self) -> None:
        super().__init__()
        self.elf_machine = EM_RISCV
        self.page_size = 0x1000
        self.image_base = 0x10000
        self.code_padding = b"\x01\x00"  # C.NOP
        self.plt_header_size = 32
        self.plt_entry_size = 16
        self.reserved_plt_slots = 2
        self.tls_block_bias = r.TLS_DTV_OFFSET
        self.padding_type = r.R_ALIGN
        self.word_type = self.got_slot_type = r.R_64
        self.relative_type = r.R_RELATIVE
        self.indirect_type = r.R_IRELATIVE
        self.copy_type = r.R_COPY
        self.plt_slot_type = r.R_JUMP_SLOT
        self.tls_module_type = r.R_TLS_DTPMOD64
        self.tls_block_offset_type = r.R_TLS_DTPREL64
        self.tls_thread_offset_type = r.R_TLS_TPREL64
        rules = _rules()
        unknown = _Rule("", linking.UNKNOWN, _SET, False)
        self.rules: Final = [rules.get(type_, unknown) for type_ in range(max(rules) + 1)]

    def incompatibility(self, elf_flags: i64) -> str:
        name = _FLOAT_ABIS.get(elf_flags & _FLOAT_ABI_MASK)
        return "" if name is None else f"code for the {name} ABI cannot be linked with lp64d"

    def formula(self, type_: i64) -> i64:
        return self.rules[type_].formula if type_ < len(self.rules) else linking.UNKNOWN

    def width(self, type_: i64) -> i64:
        return self.rules[type_].width if type_ < len(self.rules) else 0

    def relocation_name(self, type_: i64) -> str:
        return "R_RISCV_" + self.rules[type_].name

    def apply(
        self, image: BytesWriter, at: i64, type_: i64, value: i64, place: i64, got: i64
    ) -> bool:
        rule = self.rules[type_]
        use, width = rule.use, rule.width
        if rule.is_relative:
            value -= place
        if use < _STORE:
            return _fill_field(image, at, use, value)
        if use == _CALL_PAIR:
            _fill_field(image, at + 4, I_TYPE, value)
            return _fill_field(image, at, U_TYPE, value)
        if rule.bits == _ULEB128:
            _update_uleb128(image, at, use == _SUBTRACT, value)
            return True
        if use == _ADD or use == _SUBTRACT:
            old = _read(image, at, width)
            value = old + value if use == _ADD else old - value
        if rule.bits == 6:
            value = i64(image[at]) & 0xC0 | value & 0x3F
        patch(image, at, width, value)
        limit: i64 = 1 << 31 if rule.is_relative else 1 << 32
        return use != _STORE or -(1 << 31) <= value < limit

    def can_bypass_got(self, code: bytes, offset: i64, type_: i64, addend: i64) -> bool:
        return False

    def relaxable_tls_relocations(self, code: bytes, offset: i64, type_: i64) -> i64:
        return 0

    def thread_pointer(self, start: i64, size: i64, alignment: i64) -> i64:
        return start

    def write_plt_header(self, out: BytesWriter, address: i64, slots: i64) -> None:
        """An entry leaves its own address plus 12 in t1, and the header's in t3."""
        distance = slots - address
        put32(out, u_type(rv.AUIPC, T2, distance))
        put32(out, r_type(rv.SUB, T1, T1, T3))
        put32(out, i_type(rv.LD, T3, T2, distance))  # the loader's resolver
        put32(out, i_type(rv.ADDI, T1, T1, -self.plt_header_size - 12))
        put32(out, i_type(rv.ADDI, T0, T2, distance))
        put32(out, i_type(rv.SRLI, T1, T1, 1))  # the offset of the entry's slot
        put32(out, i_type(rv.LD, T0, T0, 8))  # the loader's handle for this module
        put32(out, i_type(rv.JALR, ZERO, T3, 0))

    def write_plt_entry(self, out: BytesWriter, plt: i64, index: i64, slot: i64) -> None:
        distance = slot - (plt + self.plt_header_size + index * self.plt_entry_size)
        put32(out, u_type(rv.AUIPC, T3, distance))
        put32(out, i_type(rv.LD, T3, T3, distance))
        put32(out, i_type(rv.JALR, T1, T3, 0))
        put32(out, rv.NOP)

    def unbound_plt_target(self, plt: i64, entry: i64) -> i64:
        return plt

    def write_guarded_call(self, text: Section, function: i64, argument: i64) -> None:
        """It starts its section, whose symbol labels the first AUIPC.

        R_RISCV_CALL fills any AUIPC and the I-type instruction after it, and needs no label.
        """
        text.relocate(0, r.R_GOT_HI20, function, 0)
        text.relocate(4, r.R_PCREL_LO12_I, text.symbol, 0)
        text.relocate(8, r.R_CALL, argument, 0)
        put32(text.data, u_type(rv.AUIPC, T1, 0))
        put32(text.data, i_type(rv.LD, T1, T1, 0))
        put32(text.data, u_type(rv.AUIPC, A0, 0))
        put32(text.data, i_type(rv.ADDI, A0, A0, 0))
        put32(text.data, b_type(rv.BEQ, T1, ZERO, 8))
        put32(text.data, i_type(rv.JALR, ZERO, T1, 0))
        put32(text.data, i_type(rv.JALR, ZERO, RA, 0))


def create() -> LinkingMachine:
    return RiscvLinkingMachine()
