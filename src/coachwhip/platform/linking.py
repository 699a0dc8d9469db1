"""Where each platform's C library is, and what the linker and the object writer need to know."""

from __future__ import annotations

from coachwhip.platform.description import EM_AARCH64, EM_RISCV, EM_X86_64, Platform
from coachwhip.platform.targets import is_native
from coachwhip.support.native import Final, i64

_EF_RISCV_RVC: Final = 0x1
_EF_RISCV_FLOAT_ABI_DOUBLE: Final = 0x4


def cross_root(platform: Platform) -> str:
    """Where Debian's `-cross` packages put the `include` and `lib` of another machine."""
    return "/usr/" + platform.triple


def is_musl(platform: Platform) -> bool:
    return platform.triple.endswith("-musl")


def _uses_plain_folders(platform: Platform, sysroot: str) -> bool:
    """Whether folders such as `/usr/lib`, which name no target, are this one's."""
    return sysroot != "" or (is_native(platform) and not is_musl(platform))


def include_folders(platform: Platform, sysroot: str) -> list[str]:
    """Where the system keeps headers, in search order."""
    if platform.is_wasm:
        root = sysroot or "/usr"
        return [f"{root}/include/{platform.triple}", *([root + "/include"] if sysroot else [])]
    folders = [f"/usr/include/{platform.triple}", "/usr/include"]
    if _uses_plain_folders(platform, sysroot):
        folders = ["/usr/local/include", *folders]
        return [sysroot + folder for folder in ([*folders, "/include"] if sysroot else folders)]
    # Debian keeps the headers that all machines with glibc share in the plain folder.
    return [cross_root(platform) + "/include", *(folders[:1] if is_musl(platform) else folders)]


def library_folders(platform: Platform, sysroot: str) -> list[str]:
    """Where the system keeps libraries and start files, in search order."""
    if platform.is_wasm:
        return [f"{sysroot or '/usr'}/lib/{platform.triple}"]
    roots = ["/usr/local/lib", "/lib", "/usr/lib"]
    multiarch = [f"{root}/{platform.triple}" for root in roots]
    cross = cross_root(platform) + "/lib"
    if not _uses_plain_folders(platform, sysroot):
        return [cross, *multiarch]
    folders = [*multiarch, *(root + "64" for root in roots), *roots, cross]
    return [sysroot + folder for folder in folders]


def c_library_advice(platform: Platform) -> str:
    if platform.is_wasm:
        return "install wasi-libc (so named on Debian and Ubuntu), or name its root with --sysroot"
    if is_musl(platform):
        return (
            f"install musl for {platform.machine} (musl-dev:{platform.debian_name} on Debian and"
            " Ubuntu), or name its root with --sysroot"
        )
    if is_native(platform):
        return (
            "install the C library's development files"
            " (libc6-dev on Debian and Ubuntu, glibc-devel on Fedora)"
        )
    return (
        f"install the C library for {platform.triple} (libc6-dev-{platform.debian_name}-cross on"
        " Debian and Ubuntu), or name its root with --sysroot"
    )


def additive_relocations(elf_machine: i64) -> list[int]:
    """The relocation types that use only the sum of symbol and addend.

    These can name a symbol's section instead. Others, such as those that go through the global
    offset table, need the symbol itself.
    """
    if elf_machine == EM_X86_64:
        # 64, PC32, PLT32, 32, 32S, 16, PC16, 8, PC8, PC64, GOTOFF64
        return [1, 2, 4, 10, 11, 12, 13, 14, 15, 24, 25]
    if elf_machine == EM_AARCH64:
        # ABS64 to LDST64_ABS_LO12_NC, and LDST128_ABS_LO12_NC
        return [*range(257, 287), 299]
    return [1, 2, 57]  # RISC-V's 32, 64 and 32_PCREL


def elf_flags(elf_machine: i64) -> i64:
    """The `e_flags` of every file that we write."""
    return _EF_RISCV_RVC | _EF_RISCV_FLOAT_ABI_DOUBLE if elf_machine == EM_RISCV else 0
