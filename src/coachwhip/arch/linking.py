"""What the linker asks of a machine.

The linker sorts relocation types by what they refer to, their formula, and works out that value.
The machine knows what to subtract from it and where its bits go.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.parts import create_part
from coachwhip.objfile.model import Section
from coachwhip.platform.description import Platform
from coachwhip.support.native import Final, i64

# Formulas
UNKNOWN: Final = 0
NOTHING: Final = 1
ABSOLUTE: Final = 2  # the symbol's address, which changes with the load address
RELATIVE: Final = 3  # the symbol's distance from something that moves with it
CALL: Final = 4  # the same, but a stub in the procedure linkage table (PLT) will do
GOT_SLOT: Final = 5  # the symbol's slot in the global offset table (GOT)
GOT_BASE: Final = 6
SIZE: Final = 7
PAIRED: Final = 8  # the value and place of the relocation at the instruction that the symbol labels
DIFFERENCE: Final = 9  # one end of a distance, which is the same at any load address
TLS_LOCAL_DYNAMIC: Final = 10  # a pair of slots that find this module's thread-local block
TLS_GENERAL_DYNAMIC: Final = 11  # a pair of slots: the symbol's module, and its offset there
TLS_BLOCK_OFFSET: Final = 12
TLS_INITIAL_EXEC: Final = 13  # a slot with the symbol's offset from the thread pointer
TLS_LOCAL_EXEC: Final = 14  # that offset itself
TLS_DESCRIPTOR: Final = 15  # a pair of slots: a function that returns it, and its argument
TLS_DESCRIPTOR_CALL: Final = 16

WORD_SIZE: Final = 8


class LinkingMachine:
    """One instruction set's relocations, stubs and thread-local conventions."""

    def __init__(self) -> None:
        self.elf_machine: i64 = 0
        self.page_size: i64 = 0
        self.image_base: i64 = 0  # of an executable that is not position-independent
        self.code_padding = b""  # an instruction that does nothing
        self.got_reach: i64 = 0  # how far code that bypasses the GOT can refer
        self.got_base = b".got.plt"  # the section that `_GLOBAL_OFFSET_TABLE_` starts
        self.call_reach: i64 = 0  # more code than this needs veneers; 0 if none ever does
        self.veneer_size: i64 = 0
        self.plt_header_size: i64 = 0
        self.plt_entry_size: i64 = 0
        self.reserved_plt_slots: i64 = 0
        self.tls_block_bias: i64 = 0  # what `__tls_get_addr` adds to the offset that it is given
        # The relocation that marks spare no-ops, which align what follows once some are deleted
        self.padding_type: i64 = 0
        # The types of the relocations that are left to the dynamic loader
        self.word_type: i64 = 0
        self.relative_type: i64 = 0
        self.indirect_type: i64 = 0
        self.copy_type: i64 = 0
        self.got_slot_type: i64 = 0
        self.plt_slot_type: i64 = 0
        self.tls_module_type: i64 = 0
        self.tls_block_offset_type: i64 = 0
        self.tls_thread_offset_type: i64 = 0
        self.tls_descriptor_type: i64 = 0

    def incompatibility(self, elf_flags: i64) -> str:
        """Why code with these `e_flags` cannot be linked; empty if it can."""
        return ""

    def formula(self, type_: i64) -> i64:
        raise NotImplementedError

    def width(self, type_: i64) -> i64:
        """How many bytes a relocation changes."""
        raise NotImplementedError

    def relocation_name(self, type_: i64) -> str:
        raise NotImplementedError

    def apply(
        self, image: BytesWriter, at: i64, type_: i64, value: i64, place: i64, got: i64
    ) -> bool:
        """Store a formula's `value` at `image[at]`, whose address is `place`. False if too big."""
        raise NotImplementedError

    def write_veneer(self, image: BytesWriter, at: i64, target: i64, place: i64) -> bool:
        """Store a jump to `target` at `image[at]`, whose address is `place`. False if too far."""
        raise NotImplementedError

    def can_bypass_got(self, code: bytes, offset: i64, type_: i64, addend: i64) -> bool:
        """Whether this use of a GOT slot can become a direct reference."""
        raise NotImplementedError

    def bypass_got(self, image: BytesWriter, at: i64) -> None:
        """Rewrite the instruction, so that its relocation takes the symbol's own address."""
        raise NotImplementedError

    def relaxable_tls_relocations(self, code: bytes, offset: i64, type_: i64) -> i64:
        """How many relocations this dynamic thread-local access has, or 0 if it must stay."""
        raise NotImplementedError

    def relax_to_local_exec(self, image: BytesWriter, at: i64, type_: i64, offset: i64) -> None:
        """Replace a dynamic access by one at a constant `offset` from the thread pointer."""
        raise NotImplementedError

    def relax_to_initial_exec(
        self, image: BytesWriter, at: i64, type_: i64, slot: i64, place: i64
    ) -> None:
        """Replace a dynamic access by one that loads the offset from the GOT `slot`."""
        raise NotImplementedError

    def thread_pointer(self, start: i64, size: i64, alignment: i64) -> i64:
        """Where the thread pointer would be if the program's block were at `start`."""
        raise NotImplementedError

    def write_plt_header(self, out: BytesWriter, address: i64, slots: i64) -> None:
        raise NotImplementedError

    def write_plt_entry(self, out: BytesWriter, plt: i64, index: i64, slot: i64) -> None:
        raise NotImplementedError

    def unbound_plt_target(self, plt: i64, entry: i64) -> i64:
        """What an entry's slot holds until its first call."""
        raise NotImplementedError

    def write_guarded_call(self, text: Section, function: i64, argument: i64) -> None:
        """Write `if (function) function(&argument);` as a routine, given the symbols' numbers."""
        raise NotImplementedError


def linking_machine(platform: Platform) -> LinkingMachine:
    machine = create_part(platform.elf_machine, "linking")
    assert isinstance(machine, LinkingMachine)
    return machine
