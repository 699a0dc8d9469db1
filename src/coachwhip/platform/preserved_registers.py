"""The registers that a call preserves, but for the frame pointer, as inline assembly names them."""

from __future__ import annotations

from coachwhip.support.native import Final

REGISTER_SIZE: Final = 8

# By machine: an instruction that stores a register at an offset from `%0`, and its registers.
_STORES: Final = {
    "x86_64": [("movq %%{0}, {1}(%0)", "rbx r12 r13 r14 r15")],
    "aarch64": [
        ("str {0}, [%0, {1}]", "x19 x20 x21 x22 x23 x24 x25 x26 x27 x28"),
        ("str {0}, [%0, {1}]", "d8 d9 d10 d11 d12 d13 d14 d15"),
    ],
    "riscv64": [
        ("sd {0}, {1}(%0)", "s1 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11"),
        ("fsd {0}, {1}(%0)", "fs0 fs1 fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11"),
    ],
}


def stores_for(machine: str) -> list[str]:
    """Instructions that put them one after another at the address in `%0`."""
    stores: list[str] = []
    for instruction, registers in _STORES[machine]:
        for register in registers.split():
            stores.append(instruction.format(register, len(stores) * REGISTER_SIZE))
    return stores
