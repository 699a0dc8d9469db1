import os
import re
import signal
import sys
from pathlib import Path

import pytest

from coachwhip.support.diagnostics import plain_error
from scripts.mutation import isolation
from scripts.mutation.parsers import PARSERS

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_every_parser_survives_a_slice(run, tmp_path):
    """The examples change seldom, so a new test elsewhere does not change these inputs."""
    flags = ["--count=150", "--samples=examples", f"--keep={tmp_path}"]
    result = run(sys.executable, "-m", "scripts.mutation", *flags, cwd=ROOT, check=False)
    passed = re.findall(r"(\w+): [1-9]\d* accepted, [1-9]\d* refused, 0 failed", result.stdout)
    assert passed == list(PARSERS), result.stdout + result.stderr


def refuse(message, leaves_output=False):
    if leaves_output:
        Path("out").touch()
    raise plain_error(message)


def spin():
    while True:
        pass


@pytest.mark.parametrize(
    ("tool", "fault"),
    [
        (lambda: refuse("input: wrong"), "^$"),
        (lambda: refuse("wrong"), "no file is named"),
        (lambda: refuse("input: wrong", True), "an output is left"),
        (lambda: bytes(3 << 30), "out of memory"),
        (lambda: {}[0], "KeyError at "),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "SIGKILL"),
        (spin, "hang"),
    ],
)
def test_each_kind_of_failure_is_noticed(tool, fault, write, tmp_path, monkeypatch):
    monkeypatch.setattr("coachwhip.driver.nm.main", lambda _: tool())
    monkeypatch.setattr(isolation, "CPU_SECONDS", 0.5)
    write("input", "")
    with isolation.Worker() as worker:
        assert re.search(fault, worker.run(["nm"], tmp_path).fault)
        assert worker.run(["--version"], tmp_path).accepted
