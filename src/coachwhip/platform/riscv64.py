"""RV64GC under Linux, with the LP64D calling convention (RISC-V ELF psABI and C API)."""

from coachwhip.platform.description import EM_RISCV, LINUX_MACROS, Platform

RISCV64_LINUX = Platform(
    triple="riscv64-linux-gnu",
    machine="riscv64",
    elf_machine=EM_RISCV,
    emulation="elf64lriscv",
    debian_name="riscv64",
    pointer_size=8,
    char_is_signed=False,
    wchar_is_signed=True,
    long_double_precision=113,
    max_alignment=16,
    va_list_declaration=b"typedef void *__builtin_va_list;",
    dynamic_linker="/lib/ld-linux-riscv64-lp64d.so.1",
    macros=[
        *LINUX_MACROS,
        "__riscv 1",
        "__riscv_xlen 64",
        "__riscv_flen 64",
        "__riscv_float_abi_double 1",
        "__riscv_atomic 1",
        "__riscv_compressed 1",
        "__riscv_mul 1",
        "__riscv_div 1",
        "__riscv_muldiv 1",
        "__riscv_fdiv 1",
        "__riscv_fsqrt 1",
        "__riscv_cmodel_medany 1",
        "__riscv_cmodel_pic 1",
        "__riscv_arch_test 1",
        "__riscv_i 2001000",
        "__riscv_m 2000000",
        "__riscv_a 2001000",
        "__riscv_f 2002000",
        "__riscv_d 2002000",
        "__riscv_c 2000000",
        "__riscv_zicsr 2000000",
        "__riscv_zifencei 2000000",
    ],
    default_flags=" -mabi=lp64d -march=rv64gc* -march=rv64imafdc* -mcmodel=medany -mcmodel=medlow"
    " -mcpu=* -mdiv -mexplicit-relocs -mfdiv -mlittle-endian -mno-explicit-relocs -mno-relax"
    " -mno-save-restore -mno-strict-align -mplt -mrelax -msave-restore -msmall-data-limit=*"
    " -mtune=* ",
)
