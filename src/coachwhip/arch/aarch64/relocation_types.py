"""The relocation types that we write ("ELF for the Arm 64-bit Architecture", section 5.7)."""

from __future__ import annotations

from coachwhip.support.native import Final

R_ABS64: Final = 257
R_ABS32: Final = 258
R_PREL32: Final = 261
R_ADR_PREL_PG_HI21: Final = 275
R_ADD_ABS_LO12_NC: Final = 277
R_LDST8_ABS_LO12_NC: Final = 278
R_JUMP26: Final = 282
R_CALL26: Final = 283
R_LDST16_ABS_LO12_NC: Final = 284
R_LDST32_ABS_LO12_NC: Final = 285
R_LDST64_ABS_LO12_NC: Final = 286
R_LDST128_ABS_LO12_NC: Final = 299
R_ADR_GOT_PAGE: Final = 311
R_LD64_GOT_LO12_NC: Final = 312
R_TLSIE_ADR_GOTTPREL_PAGE21: Final = 541
R_TLSIE_LD64_GOTTPREL_LO12_NC: Final = 542
R_TLSDESC_ADR_PAGE21: Final = 562
R_TLSDESC_LD64_LO12: Final = 563
R_TLSDESC_ADD_LO12: Final = 564
R_TLSDESC_CALL: Final = 569
R_COPY: Final = 1024
R_GLOB_DAT: Final = 1025
R_JUMP_SLOT: Final = 1026
R_RELATIVE: Final = 1027
R_TLS_DTPMOD: Final = 1028
R_TLS_DTPREL: Final = 1029
R_TLS_TPREL: Final = 1030
R_TLSDESC: Final = 1031
R_IRELATIVE: Final = 1032
