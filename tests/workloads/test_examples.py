"""What the examples do with arguments; test_programs.py runs them without."""

import json

import pytest

from bench.workloads import ROOT


@pytest.fixture
def example(whip):
    return lambda name, *words, **options: whip("run", ROOT / "examples" / name, *words, **options)


def test_perft_gives_the_known_count_for_a_position_with_every_kind_of_move(example):
    position = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
    assert example("perft.c", "3", position).stdout.endswith("depth 3: 97862\n")


def test_json_is_laid_out_as_python_does(example):
    data = {"a": [1, -2.5e-30, [], {"b": None}], 'q"\n': "é", "t": True}
    printed = example("json.c", "-", input=json.dumps(data)).stdout
    assert printed == json.dumps(data, indent=2) + "\n"


def test_json_error_has_a_line(example):
    result = example("json.c", "-", input="[1,\n2 3]", check=False)
    assert (result.returncode, result.stderr.strip()) == (1, "line 2: expected ',' or ']'")


def test_glider_gun_repeats_after_thirty_generations(example):
    first, later = (example("life.c", count).stdout.splitlines()[:10] for count in ("0", "30"))
    assert first == later and "#" in "".join(first)
