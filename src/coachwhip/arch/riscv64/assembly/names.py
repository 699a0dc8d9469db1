"""The names of registers, rounding modes and relocations."""

from __future__ import annotations

from coachwhip.arch.riscv64.registers import F0, S0
from coachwhip.support.native import Final

# By number (psABI, chapter 1). DWARF numbers them the same.
REGISTER_NAMES: Final = (
    "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11"
    " t3 t4 t5 t6 ft0 ft1 ft2 ft3 ft4 ft5 ft6 ft7 fs0 fs1 fa0 fa1 fa2 fa3 fa4 fa5 fa6 fa7"
    " fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 ft8 ft9 ft10 ft11"
).split()
REGISTERS: Final[dict[str, int]] = {
    **{name: number for number, name in enumerate(REGISTER_NAMES)},
    **{f"x{number}": number for number in range(32)},
    **{f"f{number}": F0 + number for number in range(32)},
    "fp": S0,
}

ROUNDING_MODES: Final = {"rne": 0, "rtz": 1, "rdn": 2, "rup": 3, "rmm": 4, "dyn": 7}

# The control and status registers that a user's program can reach. Others go by number.
STATUS_REGISTERS: Final = {
    "fflags": 0x001,
    "frm": 0x002,
    "fcsr": 0x003,
    "cycle": 0xC00,
    "time": 0xC01,
    "instret": 0xC02,
}

RELOCATION_PREFIX: Final = "R_RISCV_"
# By number. A hyphen is one that is not in use.
RELOCATION_NAMES: Final = (
    "NONE 32 64 RELATIVE COPY JUMP_SLOT TLS_DTPMOD32 TLS_DTPMOD64 TLS_DTPREL32 TLS_DTPREL64"
    " TLS_TPREL32 TLS_TPREL64 TLSDESC - - - BRANCH JAL CALL CALL_PLT GOT_HI20 TLS_GOT_HI20"
    " TLS_GD_HI20 PCREL_HI20 PCREL_LO12_I PCREL_LO12_S HI20 LO12_I LO12_S TPREL_HI20 TPREL_LO12_I"
    " TPREL_LO12_S TPREL_ADD ADD8 ADD16 ADD32 ADD64 SUB8 SUB16 SUB32 SUB64 - - ALIGN RVC_BRANCH"
    " RVC_JUMP RVC_LUI - - - - RELAX SUB6 SET6 SET8 SET16 SET32 32_PCREL IRELATIVE PLT32"
    " SET_ULEB128 SUB_ULEB128"
).split()
