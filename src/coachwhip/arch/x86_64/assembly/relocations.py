"""Which relocation `symbol@operator` stands for (x86-64 psABI, section 4.4)."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.arch.syntax import Field
from coachwhip.arch.x86_64 import relocation_types as r
from coachwhip.support.native import Final, i64

# A field's variants
RELAXABLE_LOAD: Final = 1
RELAXABLE_REX_LOAD: Final = 2

# By operator, size and whether the field is measured from its own place.
TYPES: Final = {
    ("", 1, False): r.R_8,
    ("", 2, False): r.R_16,
    ("", 4, False): r.R_32,
    ("", 8, False): r.R_64,
    ("", 1, True): r.R_PC8,
    ("", 2, True): r.R_PC16,
    ("", 4, True): r.R_PC32,
    ("", 8, True): r.R_PC64,
    ("plt", 4, True): r.R_PLT32,
    ("plt", 4, False): r.R_PLT32,
    ("got", 4, False): r.R_GOT32,
    ("gotoff", 8, False): r.R_GOTOFF64,
    ("gotpc", 4, True): r.R_GOTPC32,
    ("gotpcrel", 4, True): r.R_GOTPCREL,
    ("gotpcrel", 4, False): r.R_GOTPCREL,
    ("size", 4, False): r.R_SIZE32,
    ("size", 8, False): r.R_SIZE64,
    ("tlsgd", 4, True): r.R_TLSGD,
    ("tlsld", 4, True): r.R_TLSLD,
    ("gottpoff", 4, True): r.R_GOTTPOFF,
    ("tpoff", 4, False): r.R_TPOFF32,
    ("tpoff", 8, False): r.R_TPOFF64,
    ("dtpoff", 4, False): r.R_DTPOFF32,
    ("dtpoff", 8, False): r.R_DTPOFF64,
}
THREAD_LOCAL_OPERATORS: Final = ["tlsgd", "tlsld", "gottpoff", "tpoff", "dtpoff"]
# Types that are chosen by the kind of instruction, and the plain type that each refines.
REFINEMENTS: Final = {r.R_32S: r.R_32, r.R_GOTPCRELX: r.R_GOTPCREL, r.R_REX_GOTPCRELX: r.R_GOTPCREL}

NAME_PREFIX: Final = "R_X86_64_"
NAMES: Final = (
    "NONE 64 PC32 GOT32 PLT32 COPY GLOB_DAT JUMP_SLOT RELATIVE GOTPCREL 32 32S 16 PC16 8 PC8"
    " DTPMOD64 DTPOFF64 TPOFF64 TLSGD TLSLD DTPOFF32 GOTTPOFF TPOFF32 PC64 GOTOFF64 GOTPC32 GOT64"
    " GOTPCREL64 GOTPC64 GOTPLT64 PLTOFF64 SIZE32 SIZE64 GOTPC32_TLSDESC TLSDESC_CALL TLSDESC"
    " IRELATIVE RELATIVE64 PC32_BND PLT32_BND GOTPCRELX REX_GOTPCRELX"
).split()


def name_of(type_: i64) -> str:
    return NAME_PREFIX + (NAMES[type_] if type_ < len(NAMES) else f"UNKNOWN_{type_}")


def type_named(name: str) -> i64:
    if not name.startswith(NAME_PREFIX) or name[len(NAME_PREFIX) :] not in NAMES:
        raise StatementError(f"unknown relocation '{name}'")
    return NAMES.index(name[len(NAME_PREFIX) :])


def meaning(type_: i64) -> tuple[str, int, bool] | None:
    plain = REFINEMENTS.get(type_, type_)
    for key, candidate in TYPES.items():
        if candidate == plain and plain != r.R_GOTPC32:  # which has no operator in GNU as
            return key
    return None


def relocation_type(field: Field, operator: str, pc_relative: bool) -> i64:
    type_ = TYPES.get((operator, int(field.size), pc_relative))
    if type_ is None:
        place = "PC-relative" if pc_relative else "absolute"
        raise StatementError(f"'@{operator}' is not supported in a {field.size}-byte {place} field")
    if type_ == r.R_32 and field.signed:
        return r.R_32S
    if type_ == r.R_PC32 and field.is_branch:
        return r.R_PLT32
    if type_ == r.R_GOTPCREL and field.variant:
        return r.R_GOTPCRELX if field.variant == RELAXABLE_LOAD else r.R_REX_GOTPCRELX
    return type_
