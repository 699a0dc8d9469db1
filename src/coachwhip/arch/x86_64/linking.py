"""Relocations, the procedure linkage table and thread-local relaxation (x86-64 psABI)."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch import linking
from coachwhip.arch.linking import LinkingMachine
from coachwhip.arch.x86_64 import relocation_types as r
from coachwhip.objfile.binary import align_up, overwrite, patch, put32
from coachwhip.objfile.model import Section
from coachwhip.platform.description import EM_X86_64
from coachwhip.support.native import Final, final, i64, mypyc_attr

# What a relocation subtracts from its formula's value
_ZERO: Final = 0
_PLACE: Final = 1
_GOT: Final = 2

# How the stored bits are extended when they are used
_SIGNED: Final = 1
_UNSIGNED: Final = 2
_EITHER: Final = 3

_MOV_LOAD: Final = 0x8B
_LEA: Final = 0x8D
_CALL_INDIRECT: Final = b"\xff\x15"
_JUMP_INDIRECT: Final = b"\xff\x25"
_LOAD_THREAD_POINTER: Final = b"\x64\x48\x8b\x04\x25\0\0\0\0"  # mov %fs:0, %rax


@final
@mypyc_attr(acyclic=True)
class _Rule:
    def __init__(self, name: str, formula: i64, width: i64, origin: i64, extension: i64) -> None:
        self.name: Final = name
        self.formula: Final = formula
        self.width: Final = width
        self.origin: Final = origin
        # The range of a field narrower than a word
        bits = 8 * (width & 7)
        half: i64 = 1 << bits >> 1
        self.lowest: Final[i64] = -half if extension & _SIGNED else 0
        self.limit: Final[i64] = 2 * half if extension & _UNSIGNED else half


def _rules() -> dict[int, _Rule]:
    return {
        r.R_NONE: _Rule("NONE", linking.NOTHING, 0, _ZERO, _EITHER),
        r.R_64: _Rule("64", linking.ABSOLUTE, 8, _ZERO, _EITHER),
        r.R_32: _Rule("32", linking.ABSOLUTE, 4, _ZERO, _UNSIGNED),
        r.R_32S: _Rule("32S", linking.ABSOLUTE, 4, _ZERO, _SIGNED),
        r.R_16: _Rule("16", linking.ABSOLUTE, 2, _ZERO, _EITHER),
        r.R_8: _Rule("8", linking.ABSOLUTE, 1, _ZERO, _EITHER),
        r.R_PC64: _Rule("PC64", linking.RELATIVE, 8, _PLACE, _SIGNED),
        r.R_PC32: _Rule("PC32", linking.RELATIVE, 4, _PLACE, _SIGNED),
        r.R_PC16: _Rule("PC16", linking.RELATIVE, 2, _PLACE, _SIGNED),
        r.R_PC8: _Rule("PC8", linking.RELATIVE, 1, _PLACE, _SIGNED),
        r.R_GOTOFF64: _Rule("GOTOFF64", linking.RELATIVE, 8, _GOT, _SIGNED),
        r.R_PLT32: _Rule("PLT32", linking.CALL, 4, _PLACE, _SIGNED),
        r.R_PLTOFF64: _Rule("PLTOFF64", linking.CALL, 8, _GOT, _SIGNED),
        r.R_GOT32: _Rule("GOT32", linking.GOT_SLOT, 4, _GOT, _SIGNED),
        r.R_GOT64: _Rule("GOT64", linking.GOT_SLOT, 8, _GOT, _SIGNED),
        r.R_GOTPLT64: _Rule("GOTPLT64", linking.GOT_SLOT, 8, _GOT, _SIGNED),
        r.R_GOTPCREL: _Rule("GOTPCREL", linking.GOT_SLOT, 4, _PLACE, _SIGNED),
        r.R_GOTPCRELX: _Rule("GOTPCRELX", linking.GOT_SLOT, 4, _PLACE, _SIGNED),
        r.R_REX_GOTPCRELX: _Rule("REX_GOTPCRELX", linking.GOT_SLOT, 4, _PLACE, _SIGNED),
        r.R_GOTPCREL64: _Rule("GOTPCREL64", linking.GOT_SLOT, 8, _PLACE, _SIGNED),
        r.R_GOTPC32: _Rule("GOTPC32", linking.GOT_BASE, 4, _PLACE, _SIGNED),
        r.R_GOTPC64: _Rule("GOTPC64", linking.GOT_BASE, 8, _PLACE, _SIGNED),
        r.R_SIZE32: _Rule("SIZE32", linking.SIZE, 4, _ZERO, _UNSIGNED),
        r.R_SIZE64: _Rule("SIZE64", linking.SIZE, 8, _ZERO, _UNSIGNED),
        r.R_TLSGD: _Rule("TLSGD", linking.TLS_GENERAL_DYNAMIC, 4, _PLACE, _SIGNED),
        r.R_TLSLD: _Rule("TLSLD", linking.TLS_LOCAL_DYNAMIC, 4, _PLACE, _SIGNED),
        r.R_DTPOFF32: _Rule("DTPOFF32", linking.TLS_BLOCK_OFFSET, 4, _ZERO, _SIGNED),
        r.R_DTPOFF64: _Rule("DTPOFF64", linking.TLS_BLOCK_OFFSET, 8, _ZERO, _SIGNED),
        r.R_GOTTPOFF: _Rule("GOTTPOFF", linking.TLS_INITIAL_EXEC, 4, _PLACE, _SIGNED),
        r.R_TPOFF32: _Rule("TPOFF32", linking.TLS_LOCAL_EXEC, 4, _ZERO, _SIGNED),
        r.R_TPOFF64: _Rule("TPOFF64", linking.TLS_LOCAL_EXEC, 8, _ZERO, _SIGNED),
        r.R_GOTPC32_TLSDESC: _Rule("GOTPC32_TLSDESC", linking.TLS_DESCRIPTOR, 4, _PLACE, _SIGNED),
        r.R_TLSDESC_CALL: _Rule("TLSDESC_CALL", linking.TLS_DESCRIPTOR_CALL, 0, _ZERO, _EITHER),
    }


def _has(code: bytes, offset: i64, expected: bytes, following: i64) -> bool:
    """Whether `expected` is at `offset`, with room for `following` more bytes."""
    end = offset + len(expected)
    return offset >= 0 and end + following <= len(code) and code[offset:end] == expected


@final
class X86LinkingMachine(LinkingMachine):
    def __init__(self) -> None:
        super().__init__()
        self.elf_machine = EM_X86_64
        self.page_size = 0x1000
        self.image_base = 0x400000
        self.code_padding = b"\x90"
        self.got_reach = 0x7F000000
        self.plt_header_size = 16
        self.plt_entry_size = 16
        self.reserved_plt_slots = 3
        self.word_type = r.R_64
        self.relative_type = r.R_RELATIVE
        self.indirect_type = r.R_IRELATIVE
        self.copy_type = r.R_COPY
        self.got_slot_type = r.R_GLOB_DAT
        self.plt_slot_type = r.R_JUMP_SLOT
        self.tls_module_type = r.R_DTPMOD64
        self.tls_block_offset_type = r.R_DTPOFF64
        self.tls_thread_offset_type = r.R_TPOFF64
        self.tls_descriptor_type = r.R_TLSDESC
        rules = _rules()
        unknown = _Rule("", linking.UNKNOWN, 0, _ZERO, _EITHER)
        self.rules: Final = [rules.get(type_, unknown) for type_ in range(max(rules) + 1)]

    def formula(self, type_: i64) -> i64:
        return self.rules[type_].formula if type_ < len(self.rules) else linking.UNKNOWN

    def width(self, type_: i64) -> i64:
        return self.rules[type_].width if type_ < len(self.rules) else 0

    def relocation_name(self, type_: i64) -> str:
        return "R_X86_64_" + self.rules[type_].name

    def apply(
        self, image: BytesWriter, at: i64, type_: i64, value: i64, place: i64, got: i64
    ) -> bool:
        rule = self.rules[type_]
        if rule.origin == _PLACE:
            value -= place
        elif rule.origin == _GOT:
            value -= got
        patch(image, at, rule.width, value)
        return rule.width == 8 or rule.lowest <= value < rule.limit

    def can_bypass_got(self, code: bytes, offset: i64, type_: i64, addend: i64) -> bool:
        if type_ not in (r.R_GOTPCRELX, r.R_REX_GOTPCRELX) or addend != -4 or offset < 2:
            return False
        if code[offset - 2] == _MOV_LOAD:
            return True
        opcode = code[offset - 2 : offset]
        return type_ == r.R_GOTPCRELX and opcode in (_CALL_INDIRECT, _JUMP_INDIRECT)

    def bypass_got(self, image: BytesWriter, at: i64) -> None:
        if image[at - 2] == _MOV_LOAD:
            image[at - 2] = _LEA
        elif image[at - 1] == _CALL_INDIRECT[1]:
            overwrite(image, at - 2, b"\x67\xe8")  # addr32 call
        else:
            overwrite(image, at - 2, b"\x90\xe9")  # nop; jmp

    def relaxable_tls_relocations(self, code: bytes, offset: i64, type_: i64) -> i64:
        call = offset + 4  # of __tls_get_addr, directly or through the GOT
        if type_ == r.R_TLSGD:
            is_standard = _has(code, offset - 4, b"\x66\x48\x8d\x3d", 0) and (
                _has(code, call, b"\x66\x66\x48\xe8", 4) or _has(code, call, b"\x66\x48\xff\x15", 4)
            )
            return 2 if is_standard else 0
        if type_ == r.R_TLSLD:
            is_standard = _has(code, offset - 3, b"\x48\x8d\x3d", 0) and (
                _has(code, call, b"\xe8", 4) or _has(code, call, _CALL_INDIRECT, 4)
            )
            return 2 if is_standard else 0
        if type_ == r.R_TLSDESC_CALL:
            return 1 if _has(code, offset, b"\xff\x10", 0) else 0
        return 1 if offset >= 3 and code[offset - 2] == _LEA else 0

    def relax_to_local_exec(self, image: BytesWriter, at: i64, type_: i64, offset: i64) -> None:
        if type_ == r.R_TLSGD:
            overwrite(image, at - 4, _LOAD_THREAD_POINTER + b"\x48\x8d\x80")  # lea d(%rax), %rax
            patch(image, at + 8, 4, offset)
        elif type_ == r.R_TLSLD:
            # The result is still the block's address, so the offsets that follow keep their sense.
            if image[at + 4] == _CALL_INDIRECT[0]:
                overwrite(image, at + 9, self.code_padding)
            # xor %eax, %eax; mov %fs:(%rax), %rax; add $d, %rax
            overwrite(image, at - 3, b"\x31\xc0\x64\x48\x8b\x00\x48\x05")
            patch(image, at + 5, 4, offset)
        elif type_ == r.R_TLSDESC_CALL:
            overwrite(image, at, b"\x66\x90")
        else:
            # From `lea d(%rip), reg` to `mov $d, reg`: the register moves to the r/m field.
            image[at - 3] = 0x48 | image[at - 3] >> 2 & 1
            image[at - 2] = 0xC7
            image[at - 1] = 0xC0 | image[at - 1] >> 3 & 7
            patch(image, at, 4, offset)

    def relax_to_initial_exec(
        self, image: BytesWriter, at: i64, type_: i64, slot: i64, place: i64
    ) -> None:
        if type_ == r.R_TLSGD:
            overwrite(image, at - 4, _LOAD_THREAD_POINTER + b"\x48\x03\x05")  # add d(%rip), %rax
            patch(image, at + 8, 4, slot - (place + 12))
        else:
            image[at - 2] = _MOV_LOAD
            patch(image, at, 4, slot - (place + 4))

    def thread_pointer(self, start: i64, size: i64, alignment: i64) -> i64:
        return start + align_up(size, alignment)

    def write_plt_header(self, out: BytesWriter, address: i64, slots: i64) -> None:
        out.write(b"\xff\x35")  # push the loader's handle for this module
        put32(out, slots + 8 - (address + 6))
        out.write(_JUMP_INDIRECT)  # to the loader's resolver
        put32(out, slots + 16 - (address + 12))
        out.write(b"\x0f\x1f\x40\x00")

    def write_plt_entry(self, out: BytesWriter, plt: i64, index: i64, slot: i64) -> None:
        entry = plt + self.plt_header_size + index * self.plt_entry_size
        out.write(_JUMP_INDIRECT)
        put32(out, slot - (entry + 6))
        out.write(b"\x68")  # push $index
        put32(out, index)
        out.write(b"\xe9")  # jmp to the header
        put32(out, plt - (entry + 16))

    def unbound_plt_target(self, plt: i64, entry: i64) -> i64:
        return entry + 6

    def write_guarded_call(self, text: Section, function: i64, argument: i64) -> None:
        text.data.write(b"\x48\x8b\x05\0\0\0\0")  # mov function@GOTPCREL(%rip), %rax
        text.relocate(text.size() - 4, r.R_REX_GOTPCRELX, function, -4)
        text.data.write(b"\x48\x8d\x3d\0\0\0\0")  # lea argument(%rip), %rdi
        text.relocate(text.size() - 4, r.R_PC32, argument, -4)
        text.data.write(b"\x48\x85\xc0\x74\x02\xff\xe0\xc3")  # test; jz 1f; jmp *%rax; 1: ret


def create() -> LinkingMachine:
    return X86LinkingMachine()
