"""The relocation types of the RISC-V ELF psABI, section 8.4."""

from __future__ import annotations

from coachwhip.support.native import Final

TLS_DTV_OFFSET: Final = 0x800  # which the DTPREL types subtract

R_NONE: Final = 0
R_32: Final = 1
R_64: Final = 2
R_RELATIVE: Final = 3
R_COPY: Final = 4
R_JUMP_SLOT: Final = 5
R_TLS_DTPMOD64: Final = 7
R_TLS_DTPREL32: Final = 8
R_TLS_DTPREL64: Final = 9
R_TLS_TPREL64: Final = 11
R_BRANCH: Final = 16
R_JAL: Final = 17
R_CALL: Final = 18
R_CALL_PLT: Final = 19
R_GOT_HI20: Final = 20
R_TLS_GOT_HI20: Final = 21
R_TLS_GD_HI20: Final = 22
R_PCREL_HI20: Final = 23
R_PCREL_LO12_I: Final = 24
R_PCREL_LO12_S: Final = 25
R_HI20: Final = 26
R_LO12_I: Final = 27
R_LO12_S: Final = 28
R_TPREL_HI20: Final = 29
R_TPREL_LO12_I: Final = 30
R_TPREL_LO12_S: Final = 31
R_TPREL_ADD: Final = 32
R_ADD8: Final = 33  # then 16, 32 and 64 bits
R_SUB8: Final = 37  # likewise
R_ALIGN: Final = 43
R_RVC_BRANCH: Final = 44
R_RVC_JUMP: Final = 45
R_RELAX: Final = 51
R_SUB6: Final = 52
R_SET6: Final = 53  # then 8, 16 and 32 bits
R_32_PCREL: Final = 57
R_IRELATIVE: Final = 58
R_PLT32: Final = 59
R_SET_ULEB128: Final = 60
R_SUB_ULEB128: Final = 61
