"""What each relocation type refers to, and where its bits go, for the linker and the assembler.

The rules are those of "ELF for the Arm 64-bit Architecture", section 5.7.
"""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64

# What is stored, given the value X of the formula and the place P
WHOLE: Final = 0  # X
DISTANCE: Final = 1  # X - P
PAGE_DISTANCE: Final = 2  # Page(X) - Page(P)
PAGE_OFFSET: Final = 3  # X - Page(X)
FROM_GOT: Final = 4  # X - GOT
FROM_GOT_PAGE: Final = 5  # X - Page(GOT)

# Which values fit
ANY: Final = 0
SIGNED: Final = 1
UNSIGNED: Final = 2
EITHER: Final = 3


@final
class Bits:
    """Bits `low` up to `low + count` of a value go to bit `position` of `width` bytes."""

    def __init__(
        self, width: i64, position: i64, count: i64, low: i64, fits: i64, is_exact: bool = False
    ) -> None:
        self.width: Final = width
        self.position: Final = position
        self.count: Final = count
        self.low: Final = low
        self.fits: Final = fits
        self.is_exact: Final = is_exact  # the bits below `low` must be zero

    def holds(self, value: i64) -> bool:
        if self.is_exact and value & ((i64(1) << self.low) - 1):
            return False
        if self.fits == ANY:
            return True
        top = value >> (self.low + self.count - 1)
        return (-1 if self.fits & SIGNED else 0) <= top <= (1 if self.fits & UNSIGNED else 0)

    def insert(self, instruction: i64, value: i64) -> i64:
        mask = (i64(1) << self.count) - 1
        field = value >> self.low & mask
        if self.count == _ADR_BITS:  # whose two lowest are kept apart
            return instruction & 0x9F00_001F | (field & 3) << 29 | field >> 2 << 5
        return instruction & ~(mask << self.position) | field << self.position


_ADR_BITS: Final = 21
ADR: Final = Bits(4, 5, _ADR_BITS, 0, SIGNED)
ADRP: Final = Bits(4, 5, _ADR_BITS, 12, SIGNED)
JUMP: Final = Bits(4, 0, 26, 2, SIGNED, True)
BRANCH: Final = Bits(4, 5, 19, 2, SIGNED, True)  # also a load of a literal
TEST_BRANCH: Final = Bits(4, 5, 14, 2, SIGNED, True)


def data(width: i64, fits: i64) -> Bits:
    return Bits(width, 0, width * 8, 0, fits)


def offset(scale: i64) -> Bits:
    """The immediate of an ADD, or of a load or store of `1 << scale` bytes."""
    return Bits(4, 10, 12, scale, UNSIGNED, True)


def move_wide(group: i64, fits: i64) -> Bits:
    return Bits(4, 5, 16, group * 16, fits)


@final
class Rule:
    def __init__(self, name: str, origin: i64, bits: Bits) -> None:
        self.name: Final = name
        self.origin: Final = origin
        self.bits: Final = bits


def _rules() -> dict[int, Rule]:
    high_12 = Bits(4, 10, 12, 12, UNSIGNED)
    rules = {
        0: Rule("NONE", WHOLE, data(0, ANY)),
        257: Rule("ABS64", WHOLE, data(8, ANY)),
        258: Rule("ABS32", WHOLE, data(4, EITHER)),
        259: Rule("ABS16", WHOLE, data(2, EITHER)),
        260: Rule("PREL64", DISTANCE, data(8, ANY)),
        261: Rule("PREL32", DISTANCE, data(4, SIGNED)),
        262: Rule("PREL16", DISTANCE, data(2, SIGNED)),
        269: Rule("MOVW_UABS_G3", WHOLE, move_wide(3, ANY)),
        273: Rule("LD_PREL_LO19", DISTANCE, BRANCH),
        274: Rule("ADR_PREL_LO21", DISTANCE, ADR),
        275: Rule("ADR_PREL_PG_HI21", PAGE_DISTANCE, ADRP),
        276: Rule("ADR_PREL_PG_HI21_NC", PAGE_DISTANCE, Bits(4, 5, _ADR_BITS, 12, ANY)),
        277: Rule("ADD_ABS_LO12_NC", PAGE_OFFSET, offset(0)),
        279: Rule("TSTBR14", DISTANCE, TEST_BRANCH),
        280: Rule("CONDBR19", DISTANCE, BRANCH),
        282: Rule("JUMP26", DISTANCE, JUMP),
        283: Rule("CALL26", DISTANCE, JUMP),
        307: Rule("GOTREL64", FROM_GOT, data(8, ANY)),
        308: Rule("GOTREL32", FROM_GOT, data(4, SIGNED)),
        309: Rule("GOT_LD_PREL19", DISTANCE, BRANCH),
        310: Rule("LD64_GOTOFF_LO15", FROM_GOT, offset(3)),
        311: Rule("ADR_GOT_PAGE", PAGE_DISTANCE, ADRP),
        312: Rule("LD64_GOT_LO12_NC", PAGE_OFFSET, offset(3)),
        313: Rule("LD64_GOTPAGE_LO15", FROM_GOT_PAGE, offset(3)),
        513: Rule("TLSGD_ADR_PAGE21", PAGE_DISTANCE, ADRP),
        514: Rule("TLSGD_ADD_LO12_NC", PAGE_OFFSET, offset(0)),
        541: Rule("TLSIE_ADR_GOTTPREL_PAGE21", PAGE_DISTANCE, ADRP),
        542: Rule("TLSIE_LD64_GOTTPREL_LO12_NC", PAGE_OFFSET, offset(3)),
        543: Rule("TLSIE_LD_GOTTPREL_PREL19", DISTANCE, BRANCH),
        544: Rule("TLSLE_MOVW_TPREL_G2", WHOLE, move_wide(2, UNSIGNED)),
        545: Rule("TLSLE_MOVW_TPREL_G1", WHOLE, move_wide(1, UNSIGNED)),
        546: Rule("TLSLE_MOVW_TPREL_G1_NC", WHOLE, move_wide(1, ANY)),
        547: Rule("TLSLE_MOVW_TPREL_G0", WHOLE, move_wide(0, UNSIGNED)),
        548: Rule("TLSLE_MOVW_TPREL_G0_NC", WHOLE, move_wide(0, ANY)),
        549: Rule("TLSLE_ADD_TPREL_HI12", WHOLE, high_12),
        550: Rule("TLSLE_ADD_TPREL_LO12", WHOLE, offset(0)),
        551: Rule("TLSLE_ADD_TPREL_LO12_NC", PAGE_OFFSET, offset(0)),
        562: Rule("TLSDESC_ADR_PAGE21", PAGE_DISTANCE, ADRP),
        563: Rule("TLSDESC_LD64_LO12", PAGE_OFFSET, offset(3)),
        564: Rule("TLSDESC_ADD_LO12", PAGE_OFFSET, offset(0)),
        569: Rule("TLSDESC_CALL", WHOLE, Bits(4, 0, 0, 0, ANY)),
        1029: Rule("TLS_DTPREL", WHOLE, data(8, ANY)),
    }
    for group in range(3):
        rules[263 + 2 * group] = Rule(f"MOVW_UABS_G{group}", WHOLE, move_wide(group, UNSIGNED))
        rules[264 + 2 * group] = Rule(f"MOVW_UABS_G{group}_NC", WHOLE, move_wide(group, ANY))
    for scale, (plain, local) in enumerate(
        [(278, 552), (284, 554), (285, 556), (286, 558), (299, 570)]
    ):
        name = f"LDST{8 << scale}"
        rules[plain] = Rule(name + "_ABS_LO12_NC", PAGE_OFFSET, offset(scale))
        rules[local] = Rule(f"TLSLE_{name}_TPREL_LO12", WHOLE, offset(scale))
        rules[local + 1] = Rule(f"TLSLE_{name}_TPREL_LO12_NC", PAGE_OFFSET, offset(scale))
    return rules


RULES: Final = _rules()
NAME_PREFIX: Final = "R_AARCH64_"


def name_of(type_: i64) -> str:
    return NAME_PREFIX + (RULES[type_].name if type_ in RULES else f"UNKNOWN_{type_}")
