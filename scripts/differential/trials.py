"""What one seed is tried on, and how its commands are run."""

import shlex
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from scripts.run_programs import HOST, emulator_for

MACHINES = ("x86_64", "aarch64", "riscv64")
LEVELS = ("0", "0", "1", "2", "2", "3", "s")
# Limits are in CPU seconds, so that a busy machine gives the same verdicts as an idle one.
BUILD_SECONDS = 60
RUN_SECONDS = 5


class Skipped(Exception):
    """The oracle gave no answer."""


class Differed(Exception):
    """Our answer is not the oracle's. A shrunk program must show the same `symptom`."""

    def __init__(self, symptom: str, detail: str) -> None:
        super().__init__(f"{symptom}: {detail}")
        self.symptom = symptom


@dataclass(frozen=True)
class Trial:
    compiler: tuple[str, ...]
    machine: str = HOST
    level: str = "0"

    @classmethod
    def drawn(
        cls, seed: int, compiler: Sequence[str], machines: Sequence[str], levels: Sequence[str]
    ) -> "Trial":
        random = Random(f"trial {seed}")
        return cls(tuple(compiler), random.choice(machines), random.choice(levels))

    @property
    def ours(self) -> list[str]:
        target = [] if self.machine == HOST else [f"--target={self.machine}-linux-gnu"]
        return [*self.compiler, *target, *[f"-O{self.level}"] * (self.level != "0")]

    @property
    def gcc(self) -> list[str]:
        return [f"{self.machine}-linux-gnu-gcc", "-pipe"]

    def running(self, program: str) -> list[str]:
        return [*emulator_for(self.machine), f"./{program}"]

    def __str__(self) -> str:
        return f"{self.machine} -O{self.level}"


def run(command: list[str], folder: Path, seconds: float) -> tuple[str, str]:
    """What the command printed, and how it failed if it did."""
    result = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, seconds),
    )
    printed = result.stdout.decode("latin-1")
    if result.returncode == 0:
        return printed, ""
    if result.returncode == -signal.SIGPROF:
        return printed, "too slow"
    said = (result.stderr or result.stdout).decode(errors="replace").splitlines() or ["in silence"]
    message = next((line for line in said if "error" in line.lower()), said[0])
    return printed, f"status {result.returncode}, {message}"


def ask_oracle(command: list[str], folder: Path, seconds: float = BUILD_SECONDS) -> str:
    printed, failure = run(command, folder, seconds)
    if failure:
        raise Skipped(f"{shlex.join(command)}: {failure}")
    return printed


def ask_ours(step: str, command: list[str], folder: Path, seconds: float = BUILD_SECONDS) -> str:
    printed, failure = run(command, folder, seconds)
    if failure:
        raise Differed(f"the {step} failed", failure)
    return printed
