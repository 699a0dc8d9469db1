import pytest

from bench import workloads
from coachwhip.support.version import build_kind
from scripts.build import build

EXAMPLES = sorted((workloads.ROOT / "examples").glob("*.c"))


def output_of(run, whip, seed, *arguments):
    environment = {"PYTHONHASHSEED": seed, "SOURCE_DATE_EPOCH": "0"}
    return run(whip, "cc", *arguments, "-o", "/dev/stdout", text=False, env=environment).stdout


@pytest.mark.parametrize("flags", ["-c", "-lm", "-g -fPIC -shared"])
def test_hash_seed_changes_nothing(flags, run, whip_bin):
    arguments = [workloads.ROOT / "examples" / "perft.c", *flags.split()]
    outputs = {output_of(run, whip_bin / "whip", seed, *arguments) for seed in "012"}
    assert len(outputs) == 1 and outputs.pop().startswith(b"\x7fELF")


@pytest.mark.slow
def test_interpreted_and_compiled_builds_write_the_same_bytes(run, whip_bin, tmp_path):
    other = build(tmp_path / "other", ("*",) if build_kind() == "compiled" else ())
    assert build_kind() not in run(other, "--version").stdout
    for arguments in [workloads.program_arguments("lua"), *([path] for path in EXAMPLES)]:
        ours = output_of(run, whip_bin / "whip", "1", *arguments)
        assert ours.startswith(b"\x7fELF")
        assert output_of(run, other, "2", *arguments) == ours
