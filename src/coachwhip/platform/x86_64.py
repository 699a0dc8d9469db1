"""x86-64 under Linux (the System V psABI)."""

from __future__ import annotations

from coachwhip.platform.description import EM_X86_64, LINUX_MACROS, Platform
from coachwhip.support.native import Final

X86_64_LINUX: Final = Platform(
    triple="x86_64-linux-gnu",
    machine="x86_64",
    elf_machine=EM_X86_64,
    emulation="elf_x86_64",
    debian_name="amd64",
    pointer_size=8,
    char_is_signed=True,
    wchar_is_signed=True,
    long_double_precision=64,
    max_alignment=16,
    va_list_declaration=b"typedef struct { unsigned gp_offset, fp_offset;"
    b" void *overflow_arg_area, *reg_save_area; } __builtin_va_list[1];",
    dynamic_linker="/lib64/ld-linux-x86-64.so.2",
    macros=[
        *LINUX_MACROS,
        "__x86_64__ 1",
        "__x86_64 1",
        "__amd64__ 1",
        "__amd64 1",
        "__code_model_small__ 1",
        "__MMX__ 1",
        "__SSE__ 1",
        "__SSE2__ 1",
        "__SSE_MATH__ 1",
        "__SSE2_MATH__ 1",
        "__SIZEOF_FLOAT80__ 16",
        "__SIZEOF_FLOAT128__ 16",
    ],
    orders_loads=True,
)
