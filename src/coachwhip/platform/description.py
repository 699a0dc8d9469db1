"""The facts about a target that the layers above need, as data."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64


@final
class Platform:
    """One target triple: its C data model and where its C library lives."""

    def __init__(
        self,
        *,
        triple: str,
        machine: str,
        elf_machine: i64,
        emulation: str,
        debian_name: str,
        pointer_size: i64,
        char_is_signed: bool,
        wchar_is_signed: bool,
        long_double_precision: i64,
        max_alignment: i64,
        va_list_declaration: bytes,
        dynamic_linker: str,
        macros: list[str],
        default_flags: str = "",
        unnamed_bit_fields_align: bool = False,
        orders_loads: bool = False,
    ) -> None:
        self.triple: Final = triple
        self.machine: Final = machine
        self.is_wasm: Final = machine == "wasm32"
        self.elf_machine: Final = elf_machine
        self.emulation: Final = emulation  # what GNU ld's `-m` calls it
        self.debian_name: Final = debian_name  # as in the names of Debian's packages
        self.pointer_size: Final = pointer_size
        # In bytes. The size must fit a ptrdiff_t, and an offset in bits a machine word.
        self.largest_object: Final[int] = 1 << 59 if pointer_size == 8 else (1 << 31) - 1
        self.char_is_signed: Final = char_is_signed
        self.wchar_is_signed: Final = wchar_is_signed
        # Bits in the significand: 53 for double, 64 for x87, 113 for IEEE quad.
        self.long_double_precision: Final = long_double_precision
        self.max_alignment: Final = max_alignment
        # C text that declares `__builtin_va_list`.
        self.va_list_declaration: Final = va_list_declaration
        self.dynamic_linker: Final = dynamic_linker
        # What `#define` would say of the machine and system. Strict C gets the reserved names only.
        self.macros: Final = macros
        # The `-m` flags that ask for what is always so, with a space on each side of each.
        self.default_flags: Final = default_flags
        # Whether the type of a bit-field without a name counts towards a structure's alignment.
        self.unnamed_bit_fields_align: Final = unnamed_bit_fields_align
        # Whether a plain load is enough for a sequentially consistent one.
        self.orders_loads: Final = orders_loads


EM_X86_64: Final = 62
EM_AARCH64: Final = 183
EM_RISCV: Final = 243

LINUX_MACROS: Final = [
    "__ELF__ 1",
    "__gnu_linux__ 1",
    "__linux__ 1",
    "__linux 1",
    "linux 1",
    "__unix__ 1",
    "__unix 1",
    "unix 1",
]
