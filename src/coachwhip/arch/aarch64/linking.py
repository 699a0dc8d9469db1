"""Relocations, the procedure linkage table and thread-local relaxation (AArch64 System V ABI)."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch import linking
from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocation_types as r
from coachwhip.arch.aarch64 import relocations
from coachwhip.arch.aarch64.relocations import RULES, Rule
from coachwhip.arch.linking import LinkingMachine
from coachwhip.objfile.binary import align_up, patch, put32
from coachwhip.objfile.model import Section
from coachwhip.platform.description import EM_AARCH64
from coachwhip.support.native import Final, final, i64

_THREAD_CONTROL_BLOCK_SIZE: Final = 16
_PAGE_MASK: Final = ~0xFFF
_LDR_64: Final = a.LDR | a.UNSIGNED_OFFSET | 3 << 30

# A type has the formula of the first of these that its name contains.
_FORMULAS: Final = [
    ("NONE", linking.NOTHING),
    ("TLSDESC_CALL", linking.TLS_DESCRIPTOR_CALL),
    ("TLSDESC", linking.TLS_DESCRIPTOR),
    ("TLSGD", linking.TLS_GENERAL_DYNAMIC),
    ("TLSIE", linking.TLS_INITIAL_EXEC),
    ("TLSLE", linking.TLS_LOCAL_EXEC),
    ("DTPREL", linking.TLS_BLOCK_OFFSET),
    ("GOTREL", linking.RELATIVE),
    ("GOT", linking.GOT_SLOT),
    ("26", linking.CALL),
    ("BR1", linking.CALL),
    ("PREL", linking.RELATIVE),
    ("LO12", linking.RELATIVE),  # loading moves nothing within its page
    ("ABS", linking.ABSOLUTE),
]


def _formula(rule: Rule) -> int:
    return next(formula for word, formula in _FORMULAS if word in rule.name)


def _instruction_at(image: BytesWriter, at: i64) -> i64:
    low = i64(image[at]) | i64(image[at + 1]) << 8
    return low | i64(image[at + 2]) << 16 | i64(image[at + 3]) << 24


def _page_of(register: i64, address: i64, place: i64) -> i64:
    return relocations.ADRP.insert(a.ADRP | register, (address & _PAGE_MASK) - (place & _PAGE_MASK))


def _load_in_page(register: i64, base: i64, address: i64) -> i64:
    return _LDR_64 | (address & 0xFFF) >> 3 << 10 | base << 5 | register


def _jump_through(out: BytesWriter, slot: i64, place: i64) -> None:
    """The loader's resolver finds the slot's address in IP0."""
    put32(out, _page_of(a.IP0, slot, place))
    put32(out, _load_in_page(a.IP1, a.IP0, slot))
    put32(out, a.ADD_IMMEDIATE | a.SF | (slot & 0xFFF) << 10 | a.IP0 << 5 | a.IP0)
    put32(out, a.BR | a.IP1 << 5)


@final
class Aarch64LinkingMachine(LinkingMachine):
    def __init__(self) -> None:
        super().__init__()
        self.elf_machine = EM_AARCH64
        self.page_size = 0x10000  # the largest that a kernel may use
        self.image_base = 0x400000
        self.code_padding = a.NOP.to_bytes(4, "little")
        self.got_base = b".got"
        self.call_reach = 112 << 20  # the rest of 128 MiB is left for stubs
        self.veneer_size = 12
        self.plt_header_size = 32
        self.plt_entry_size = 16
        self.reserved_plt_slots = 3
        self.word_type = r.R_ABS64
        self.relative_type = r.R_RELATIVE
        self.indirect_type = r.R_IRELATIVE
        self.copy_type = r.R_COPY
        self.got_slot_type = r.R_GLOB_DAT
        self.plt_slot_type = r.R_JUMP_SLOT
        self.tls_module_type = r.R_TLS_DTPMOD
        self.tls_block_offset_type = r.R_TLS_DTPREL
        self.tls_thread_offset_type = r.R_TLS_TPREL
        self.tls_descriptor_type = r.R_TLSDESC
        self._formulas: Final = {type_: _formula(rule) for type_, rule in RULES.items()}

    def formula(self, type_: i64) -> i64:
        return self._formulas.get(type_, linking.UNKNOWN)

    def width(self, type_: i64) -> i64:
        return RULES[type_].bits.width if type_ in RULES else 0

    def relocation_name(self, type_: i64) -> str:
        return relocations.name_of(type_)

    def apply(
        self, image: BytesWriter, at: i64, type_: i64, value: i64, place: i64, got: i64
    ) -> bool:
        rule = RULES[type_]
        if rule.origin == relocations.DISTANCE:
            value -= place
        elif rule.origin == relocations.PAGE_DISTANCE:
            value = (value & _PAGE_MASK) - (place & _PAGE_MASK)
        elif rule.origin == relocations.PAGE_OFFSET:
            value &= ~_PAGE_MASK
        elif rule.origin == relocations.FROM_GOT:
            value -= got
        elif rule.origin == relocations.FROM_GOT_PAGE:
            value -= got & _PAGE_MASK
        bits = rule.bits
        if bits.count == bits.width * 8:
            patch(image, at, bits.width, value)
        else:
            patch(image, at, 4, bits.insert(_instruction_at(image, at), value))
        return bits.holds(value)

    def write_veneer(self, image: BytesWriter, at: i64, target: i64, place: i64) -> bool:
        patch(image, at, 4, a.ADRP | a.IP0)
        patch(
            image, at + 4, 4, a.ADD_IMMEDIATE | a.SF | (target & 0xFFF) << 10 | a.IP0 << 5 | a.IP0
        )
        patch(image, at + 8, 4, a.BR | a.IP0 << 5)
        return self.apply(image, at, r.R_ADR_PREL_PG_HI21, target, place, 0)

    def can_bypass_got(self, code: bytes, offset: i64, type_: i64, addend: i64) -> bool:
        return False

    def relaxable_tls_relocations(self, code: bytes, offset: i64, type_: i64) -> i64:
        """Each instruction that uses a descriptor is replaced by itself, wherever it is."""
        return i64(self.formula(type_) >= linking.TLS_DESCRIPTOR)

    def relax_to_local_exec(self, image: BytesWriter, at: i64, type_: i64, offset: i64) -> None:
        instruction: i64 = a.NOP
        if type_ == r.R_TLSDESC_ADR_PAGE21:
            instruction = a.MOVZ | a.SF | 1 << 21 | (offset >> 16 & 0xFFFF) << 5
        elif type_ == r.R_TLSDESC_LD64_LO12:
            instruction = a.MOVK | a.SF | (offset & 0xFFFF) << 5
        patch(image, at, 4, instruction)

    def relax_to_initial_exec(
        self, image: BytesWriter, at: i64, type_: i64, slot: i64, place: i64
    ) -> None:
        instruction: i64 = a.NOP
        if type_ == r.R_TLSDESC_ADR_PAGE21:
            instruction = _page_of(a.X0, slot, place)
        elif type_ == r.R_TLSDESC_LD64_LO12:
            instruction = _load_in_page(a.X0, a.X0, slot)
        patch(image, at, 4, instruction)

    def thread_pointer(self, start: i64, size: i64, alignment: i64) -> i64:
        return start - align_up(_THREAD_CONTROL_BLOCK_SIZE, alignment)

    def write_plt_header(self, out: BytesWriter, address: i64, slots: i64) -> None:
        put32(out, a.STP_PRE_INDEX | (-2 & 0x7F) << 15 | a.LR << 10 | a.SP << 5 | a.IP0)
        _jump_through(out, slots + 16, address + 4)
        out.write(self.code_padding * 3)

    def write_plt_entry(self, out: BytesWriter, plt: i64, index: i64, slot: i64) -> None:
        _jump_through(out, slot, plt + self.plt_header_size + index * self.plt_entry_size)

    def unbound_plt_target(self, plt: i64, entry: i64) -> i64:
        return plt

    def write_guarded_call(self, text: Section, function: i64, argument: i64) -> None:
        for instruction, type_, symbol in [
            (a.ADRP | a.IP0, r.R_ADR_GOT_PAGE, function),
            (_LDR_64 | a.IP0 << 5 | a.IP0, r.R_LD64_GOT_LO12_NC, function),
            (a.ADRP, r.R_ADR_PREL_PG_HI21, argument),
            (a.ADD_IMMEDIATE | a.SF, r.R_ADD_ABS_LO12_NC, argument),
        ]:
            text.relocate(text.size(), type_, symbol, 0)
            put32(text.data, instruction)
        put32(text.data, a.CBZ | a.SF | 2 << 5 | a.IP0)
        put32(text.data, a.BR | a.IP0 << 5)
        put32(text.data, a.RET | a.LR << 5)


def create() -> LinkingMachine:
    return Aarch64LinkingMachine()
