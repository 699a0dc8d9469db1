"""Calls between our code and gcc's, on every machine."""

from random import Random

import pytest

from scripts.differential import signatures
from scripts.differential.generators import GENERATORS
from scripts.differential.trials import Differed, Skipped, Trial

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("machine", ["x86_64", "aarch64", "riscv64"]),
]

# Each is too rare to be left to chance. A leaf is a member's path and its type.
ODD_RECORDS = [
    ("union { int : 0; float f[2]; }", [(".f[0]", "float"), (".f[1]", "float")]),
    ("struct { float f; int : 0; float g; }", [(".f", "float"), (".g", "float")]),
    ("struct { short : 9; }", []),
    ("struct { struct { long : 64; } none[9]; }", []),
    ("struct __attribute__((aligned(32))) { short : 9; }", []),
    ("struct { char c; long : 3; }", [(".c", "char")]),
    ("struct { float f; long bits : 20; }", [(".f", "float"), (".bits", "long")]),
    ("struct { double d; pointer p; }", [(".d", "double"), (".p", "pointer")]),
    ("struct { double d; float_2 v; }", [(".d", "double"), (".v[1]", "float")]),
    ("struct { struct {} none[3]; float f, g; }", [(".f", "float"), (".g", "float")]),
    ("struct { union {} none; double d; }", [(".d", "double")]),
    ("struct { union {} none; float f, g; }", [(".f", "float"), (".g", "float")]),
    ("struct { double d; double none[0]; }", [(".d", "double")]),
    ("struct { double d, e; double rest[]; }", [(".d", "double"), (".e", "double")]),
    ("struct { float_4 none[0], v; }", [(".v[3]", "float")]),
    ("struct { double _Complex z; int none[0]; }", [(".z", "double _Complex")]),
    ("struct { _Alignas(128) float f; }", [(".f", "float")]),
    ("struct { _Alignas(16) long n; }", [(".n", "long")]),
    ("struct __attribute__((aligned(16))) { long n; }", [(".n", "long")]),
    ("struct __attribute__((packed)) { char c; double d; }", [(".c", "char"), (".d", "double")]),
]
PACKED_VALUES = [
    ("struct __attribute__((packed)) { double d, none[0]; }", [(".d", "double")]),
    ("struct __attribute__((packed, aligned(8))) { double d, none[0]; }", [(".d", "double")]),
    (
        "struct { _Alignas(8) struct __attribute__((packed)) { double d, none[0]; } s; }",
        [(".s.d", "double")],
    ),
    (
        "struct __attribute__((packed)) { float _Complex z; float none[0]; }",
        [(".z", "float _Complex")],
    ),
]


@pytest.fixture
def compare_calls(whip_bin, machine):
    return lambda text, *our_flags: GENERATORS["signatures"].compare(
        text, Trial((whip_bin / "whip-cc", *our_flags), machine)
    )


@pytest.mark.parametrize("seed", [0, 1])
def test_random_signatures_agree_with_gcc(compare_calls, seed):
    compare_calls(signatures.program(seed, 100))


@pytest.mark.parametrize("records", [ODD_RECORDS, PACKED_VALUES], ids=["odd", "packed"])
def test_odd_records_agree_with_gcc(compare_calls, records):
    random = Random(0)
    types = signatures.Types(random, 0)
    for definition, leaves in records:
        types.add(definition, [signatures.Leaf(*leaf) for leaf in leaves])
    compare_calls(signatures.program_of(types, random, 60))


def test_disagreement_is_noticed(compare_calls):
    text = "#ifdef PACKS\n#pragma pack(1)\n#endif\n" + signatures.program(0, 10)
    with pytest.raises(Differed, match="called by the oracle"):
        compare_calls(text, "-DPACKS")


def test_a_program_is_skipped_if_gcc_disagrees_with_itself(compare_calls):
    text = "#ifndef IS_ORACLE\n#pragma pack(1)\n#endif\n" + signatures.program(0, 10)
    with pytest.raises(Skipped, match="called by the oracle"):
        compare_calls(text)
