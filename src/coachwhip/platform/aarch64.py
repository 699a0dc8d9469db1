"""64-bit Arm under Linux (AAPCS64, and the Arm C Language Extensions for the macros)."""

from coachwhip.platform.description import EM_AARCH64, LINUX_MACROS, Platform

AARCH64_LINUX = Platform(
    triple="aarch64-linux-gnu",
    machine="aarch64",
    elf_machine=EM_AARCH64,
    emulation="aarch64linux",
    debian_name="arm64",
    pointer_size=8,
    char_is_signed=False,
    wchar_is_signed=False,
    long_double_precision=113,
    max_alignment=16,
    va_list_declaration=b"typedef struct { void *__stack, *__gr_top, *__vr_top;"
    b" int __gr_offs, __vr_offs; } __builtin_va_list;",
    dynamic_linker="/lib/ld-linux-aarch64.so.1",
    macros=[
        *LINUX_MACROS,
        "__aarch64__ 1",
        "__AARCH64EL__ 1",
        "__AARCH64_CMODEL_SMALL__ 1",
        "__ARM_64BIT_STATE 1",
        "__ARM_ARCH 8",
        "__ARM_ARCH_8A 1",
        "__ARM_ARCH_ISA_A64 1",
        "__ARM_ARCH_PROFILE 65",
        "__ARM_FEATURE_CLZ 1",
        "__ARM_FEATURE_IDIV 1",
        "__ARM_FEATURE_UNALIGNED 1",
        "__ARM_FP 12",
        "__ARM_PCS_AAPCS64 1",
        "__ARM_SIZEOF_MINIMAL_ENUM 4",
        "__ARM_SIZEOF_WCHAR_T 4",
        "__GCC_ASM_FLAG_OUTPUTS__ 1",
    ],
    default_flags=" -mabi=lp64 -march=armv8* -march=armv9* -march=native -mbranch-protection=*"
    " -mcmodel=small -mcmodel=tiny -mcpu=* -mlittle-endian -mno-fix-cortex-a53-*"
    " -mno-omit-leaf-frame-pointer -mno-outline-atomics -mno-strict-align"
    " -momit-leaf-frame-pointer -moutline-atomics -mtls-dialect=* -mtune=* ",
    unnamed_bit_fields_align=True,
)
