"""The names that operands can have: registers, and the options of system instructions."""

from __future__ import annotations

from coachwhip.support.native import Final

ALIASES: Final = {"ip0": "x16", "ip1": "x17", "fp": "x29", "lr": "x30"}


def _registers() -> dict[str, dict[str, int]]:
    kinds = {kind: {f"{kind}{number}": number for number in range(32)} for kind in "bhsdqv"}
    for kind, stack_pointer in ("w", "wsp"), ("x", "sp"):
        numbered = {f"{kind}{number}": number for number in range(31)}
        numbered.update({alias: numbered[name] for alias, name in ALIASES.items() if kind == "x"})
        kinds[kind] = {**numbered, kind + "zr": 31}
        kinds[kind.upper()] = {**numbered, stack_pointer: 31}
    return kinds


# By kind, the number of each name
REGISTERS: Final = _registers()
REGISTER_NAMES: Final = {name for names in REGISTERS.values() for name in names}

SHIFTS: Final = ["lsl", "lsr", "asr", "ror"]
EXTENSIONS: Final = ["uxtb", "uxth", "uxtw", "uxtx", "sxtb", "sxth", "sxtw", "sxtx"]


def _numbered(names: str, position: int) -> dict[str, int]:
    return {name: index << position for index, name in enumerate(names.split()) if name != "-"}


# By kind, the bits that each name adds
OPTIONS: Final = {
    "barrier": _numbered("- oshld oshst osh - nshld nshst nsh - ishld ishst ish - ld st sy", 8),
    "whole_system": {"sy": 15 << 8},
    "landing": _numbered("- c j jc", 6),
    "prefetch": {
        f"{use}l{level + 1}{policy}": use_number << 3 | level << 1 | (policy == "strm")
        for use_number, use in enumerate(["pld", "pli", "pst"])
        for level in range(3)
        for policy in ("keep", "strm")
    },
    "state": {"spsel": 0xA0, "daifset": 0x300C0, "daifclr": 0x300E0},
    "data_cache": {
        "ivac": 0x07620,
        "zva": 0x37420,
        "cvac": 0x37A20,
        "cvau": 0x37B20,
        "civac": 0x37E20,
    },
    "instruction_cache": {"ivau": 0},
}

# Any other can be written as these are defined: op0, op1, CRn, CRm and op2.
SYSTEM_REGISTERS: Final = {
    "nzcv": "s3_3_c4_c2_0",
    "daif": "s3_3_c4_c2_1",
    "fpcr": "s3_3_c4_c4_0",
    "fpsr": "s3_3_c4_c4_1",
    "tpidr_el0": "s3_3_c13_c0_2",
    "tpidrro_el0": "s3_3_c13_c0_3",
    "ctr_el0": "s3_3_c0_c0_1",
    "dczid_el0": "s3_3_c0_c0_7",
    "cntfrq_el0": "s3_3_c14_c0_0",
    "cntpct_el0": "s3_3_c14_c0_1",
    "cntvct_el0": "s3_3_c14_c0_2",
    "pmccntr_el0": "s3_3_c9_c13_0",
    "currentel": "s3_0_c4_c2_2",
    "midr_el1": "s3_0_c0_c0_0",
    "mpidr_el1": "s3_0_c0_c0_5",
    "id_aa64pfr0_el1": "s3_0_c0_c4_0",
    "id_aa64pfr1_el1": "s3_0_c0_c4_1",
    "id_aa64isar0_el1": "s3_0_c0_c6_0",
    "id_aa64isar1_el1": "s3_0_c0_c6_1",
}
