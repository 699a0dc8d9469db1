"""The same machines with musl in place of glibc."""

import os

from coachwhip.platform.description import Platform


def with_musl(platform: Platform) -> Platform:
    return Platform(
        triple=f"{platform.machine}-linux-musl",
        machine=platform.machine,
        elf_machine=platform.elf_machine,
        emulation=platform.emulation,
        debian_name=platform.debian_name,
        pointer_size=platform.pointer_size,
        char_is_signed=platform.char_is_signed,
        wchar_is_signed=platform.wchar_is_signed,
        long_double_precision=platform.long_double_precision,
        max_alignment=platform.max_alignment,
        va_list_declaration=platform.va_list_declaration,
        dynamic_linker=f"/lib/ld-musl-{platform.machine}.so.1",
        macros=[macro for macro in platform.macros if not macro.startswith("__gnu_linux__")],
        default_flags=platform.default_flags,
        unnamed_bit_fields_align=platform.unnamed_bit_fields_align,
        orders_loads=platform.orders_loads,
    )


def platform_in(sysroot: str, platform: Platform) -> Platform:
    """A root with musl's dynamic loader, and without glibc's, means musl."""
    musl = with_musl(platform)
    has_musl = os.path.lexists(sysroot + musl.dynamic_linker)
    return musl if has_musl and not os.path.lexists(sysroot + platform.dynamic_linker) else platform
