"""The relocation types of the x86-64 psABI, section 4.4."""

from __future__ import annotations

from coachwhip.support.native import Final

R_NONE: Final = 0
R_64: Final = 1
R_PC32: Final = 2
R_GOT32: Final = 3
R_PLT32: Final = 4
R_COPY: Final = 5
R_GLOB_DAT: Final = 6
R_JUMP_SLOT: Final = 7
R_RELATIVE: Final = 8
R_GOTPCREL: Final = 9
R_32: Final = 10
R_32S: Final = 11
R_16: Final = 12
R_PC16: Final = 13
R_8: Final = 14
R_PC8: Final = 15
R_DTPMOD64: Final = 16
R_DTPOFF64: Final = 17
R_TPOFF64: Final = 18
R_TLSGD: Final = 19
R_TLSLD: Final = 20
R_DTPOFF32: Final = 21
R_GOTTPOFF: Final = 22
R_TPOFF32: Final = 23
R_PC64: Final = 24
R_GOTOFF64: Final = 25
R_GOTPC32: Final = 26
R_GOT64: Final = 27
R_GOTPCREL64: Final = 28
R_GOTPC64: Final = 29
R_GOTPLT64: Final = 30
R_PLTOFF64: Final = 31
R_SIZE32: Final = 32
R_SIZE64: Final = 33
R_GOTPC32_TLSDESC: Final = 34
R_TLSDESC_CALL: Final = 35
R_TLSDESC: Final = 36
R_IRELATIVE: Final = 37
R_GOTPCRELX: Final = 41
R_REX_GOTPCRELX: Final = 42
