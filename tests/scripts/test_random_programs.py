import pytest

from scripts.random_programs import FUNCTIONS, output, program


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(90, 96))
def test_random_program_agrees_with_gcc(seed, whip_bin):
    text = program(seed)
    expected = output(["gcc"], text)
    assert len(expected.splitlines()) == FUNCTIONS
    assert output([str(whip_bin / "whip-cc")], text) == expected
