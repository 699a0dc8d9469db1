"""The names of the registers."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

# Register files
GENERAL: Final = 0
HIGH_BYTE: Final = 1  # %ah to %bh, which no instruction with a REX prefix can name
VECTOR: Final = 2
MMX: Final = 3
X87: Final = 4
SEGMENT: Final = 5
CONTROL: Final = 6
DEBUG: Final = 7
INSTRUCTION_POINTER: Final = 8
PORT: Final = 9  # `(%dx)`, as disassemblers write the operand of `in` and `out`

# By size, in the order of the hardware's numbers.
GENERAL_NAMES: Final = {
    1: "al cl dl bl spl bpl sil dil r8b r9b r10b r11b r12b r13b r14b r15b".split(),
    2: "ax cx dx bx sp bp si di r8w r9w r10w r11w r12w r13w r14w r15w".split(),
    4: "eax ecx edx ebx esp ebp esi edi r8d r9d r10d r11d r12d r13d r14d r15d".split(),
    8: "rax rcx rdx rbx rsp rbp rsi rdi r8 r9 r10 r11 r12 r13 r14 r15".split(),
}
HIGH_BYTE_NAMES: Final = ["ah", "ch", "dh", "bh"]
SEGMENT_NAMES: Final = ["es", "cs", "ss", "ds", "fs", "gs"]

# The file, size and count of the registers that are a stem and a number.
NUMBERED: Final = {
    "xmm": (VECTOR, 16, 16),
    "ymm": (VECTOR, 32, 16),
    "mm": (MMX, 8, 8),
    "cr": (CONTROL, 8, 16),
    "dr": (DEBUG, 8, 8),
    "db": (DEBUG, 8, 8),
}


@final
class Register:
    def __init__(self, name: str, file: i64, number: i64, size: i64) -> None:
        self.name: Final = name
        self.file: Final = file
        self.number: Final = number
        self.size: Final = size


def register_named(name: str) -> Register | None:
    for size, names in GENERAL_NAMES.items():
        if name in names:
            return Register(name, GENERAL, names.index(name), size)
    if name == "rip":
        return Register(name, INSTRUCTION_POINTER, 0, 8)
    if name == "st":
        return Register(name, X87, 0, 10)
    if name in HIGH_BYTE_NAMES:
        return Register(name, HIGH_BYTE, 4 + HIGH_BYTE_NAMES.index(name), 1)
    if name in SEGMENT_NAMES:
        return Register(name, SEGMENT, SEGMENT_NAMES.index(name), 2)
    stem = name.rstrip("0123456789")
    if stem in NUMBERED and 0 < len(name) - len(stem) <= 2:
        file, size, count = NUMBERED[stem]
        number = int(name[len(stem) :])
        if number < count:
            return Register(name, file, number, size)
    return None
