"""The parts of instructions that wait for a symbol, and the `:operator:` of each relocation."""

from __future__ import annotations

from coachwhip.arch.aarch64 import relocations
from coachwhip.arch.aarch64.relocations import RULES, Bits
from coachwhip.arch.syntax import Field
from coachwhip.support.native import Final, final

TYPES_BY_NAME: Final = {rule.name: type_ for type_, rule in RULES.items()}


def _spellings() -> dict[tuple[str, str], int]:
    names = {
        ("jump", ""): "JUMP26",
        ("call", ""): "CALL26",
        ("branch", ""): "CONDBR19",
        ("test", ""): "TSTBR14",
        ("literal", ""): "LD_PREL_LO19",
        ("literal", "got"): "GOT_LD_PREL19",
        ("literal", "gottprel"): "TLSIE_LD_GOTTPREL_PREL19",
        ("adr", ""): "ADR_PREL_LO21",
        ("adrp", ""): "ADR_PREL_PG_HI21",
        ("adrp", "pg_hi21"): "ADR_PREL_PG_HI21",
        ("adrp", "got"): "ADR_GOT_PAGE",
        ("adrp", "gottprel"): "TLSIE_ADR_GOTTPREL_PAGE21",
        ("adrp", "tlsgd"): "TLSGD_ADR_PAGE21",
        ("adrp", "tlsdesc"): "TLSDESC_ADR_PAGE21",
        ("add", "lo12"): "ADD_ABS_LO12_NC",
        ("add", "tlsgd_lo12"): "TLSGD_ADD_LO12_NC",
        ("add", "tlsdesc_lo12"): "TLSDESC_ADD_LO12",
        ("add", "tprel_hi12"): "TLSLE_ADD_TPREL_HI12",
        ("add", "tprel_lo12"): "TLSLE_ADD_TPREL_LO12",
        ("add", "tprel_lo12_nc"): "TLSLE_ADD_TPREL_LO12_NC",
        ("LDST64", "got_lo12"): "LD64_GOT_LO12_NC",
        ("LDST64", "gotpage_lo15"): "LD64_GOTPAGE_LO15",
        ("LDST64", "gottprel_lo12"): "TLSIE_LD64_GOTTPREL_LO12_NC",
        ("LDST64", "tlsdesc_lo12"): "TLSDESC_LD64_LO12",
    }
    for name in TYPES_BY_NAME:
        if name.startswith("LDST"):
            names[name.partition("_")[0], "lo12"] = name
        elif name.startswith("TLSLE_LDST"):
            _, use, operator = name.split("_", 2)
            names[use, operator.lower()] = name
        elif "MOVW_" in name:
            names["wide", name.partition("MOVW_")[2].lower().removeprefix("u")] = name
    return {key: TYPES_BY_NAME[name] for key, name in names.items()}


# The type of relocation, by the kind of operand and its operator
SPELLINGS: Final = _spellings()


@final
class InstructionField(Field):
    """Its variant is the type of its relocation, or 0 if only a number can fill it."""

    def __init__(self, bits: Bits, type_: int = 0) -> None:
        rule = RULES[type_]
        is_distance = rule.origin == relocations.DISTANCE and "GOT" not in rule.name
        super().__init__(
            4,
            pc_relative=is_distance,
            is_branch=is_distance,
            variant=type_,
            is_thread_local=rule.name.startswith("TLS"),
        )
        self._bits: Final = bits
        self._is_page_offset: Final = rule.origin == relocations.PAGE_OFFSET
        self._takes_number: Final = type_ == 0 or is_distance or "ABS" in rule.name

    def _part(self, value: int) -> int:
        return value & 0xFFF if self._is_page_offset else (value + 2**63) % 2**64 - 2**63

    def holds(self, value: int) -> bool:
        return self._takes_number and self._bits.holds(self._part(value))

    def merged(self, blank: int, value: int) -> int:
        return self._bits.insert(blank, self._part(value))
