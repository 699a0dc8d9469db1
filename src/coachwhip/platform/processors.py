"""What `__builtin_cpu_supports` and `__builtin_cpu_is` can ask, and where libgcc keeps the answers.

runtime/lib/x86_64/cpu.c fills the same variables.
"""

from __future__ import annotations

from coachwhip.platform.description import EM_X86_64, Platform

MODEL = "__cpu_model"  # its first word is the maker's number
INITIALIZER = "__cpu_indicator_init"
MAKERS = {"intel": 1, "amd": 2}

# The built-in functions for single instructions: template, constraint of the result, and clobbers.
INSTRUCTIONS = {
    "ia32_pause": (b"pause", "", "memory"),
    "ia32_lfence": (b"lfence", "", "memory"),
    "ia32_mfence": (b"mfence", "", "memory"),
    "ia32_sfence": (b"sfence", "", "memory"),
    "ia32_rdtsc": (b"rdtsc; shlq $32, %%rdx; orq %%rdx, %%rax", "=a", "rdx cc"),
}

# In the order of their bits. A dash is a feature that the runtime library does not look for.
_FEATURES = """
    cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 sse4a fma4 xop fma avx512f
    bmi bmi2 aes pclmul avx512vl avx512bw avx512dq avx512cd avx512er avx512pf avx512vbmi avx512ifma
    avx5124vnniw avx5124fmaps avx512vpopcntdq avx512vbmi2
    gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 avx512vp2intersect - - adx abm - clflushopt
    clwb - cmpxchg16b cmpxchg8b - f16c fsgsbase fxsave - - lahf_lm lm - lzcnt movbe - - - osxsave -
    - - prfchw - rdpid rdrnd rdseed rtm - - sha - - - vaes - - xsave xsavec xsaveopt xsaves amx-tile
    amx-int8 amx-bf16 - - - - - avxvnni avx512fp16 x86-64
    x86-64-v2 x86-64-v3 x86-64-v4
""".split()


def can_be_asked(platform: Platform) -> bool:
    return platform.elf_machine == EM_X86_64


def place_of_feature(name: str) -> tuple[str, int, int] | None:
    """The variable, the offset of a 32-bit word in it, and the bit."""
    if name == "-" or name not in _FEATURES:
        return None
    word, bit = divmod(_FEATURES.index(name), 32)
    return (MODEL, 12, bit) if word == 0 else ("__cpu_features2", 4 * (word - 1), bit)
