"""A test that takes `target` runs for each machine other than x86-64, under qemu-user."""

import pytest

from scripts.run_programs import emulator_for


class Target:
    def __init__(self, machine, run, cc):
        self.machine = machine
        self.triple = f"{machine}-linux-gnu"
        self.flag = f"--target={self.triple}"
        self._run = run
        self._cc = cc

    def cc(self, *arguments, **options):
        return self._cc(self.flag, *arguments, **options)

    def gcc(self, *arguments, **options):
        return self._run(f"{self.triple}-gcc", *arguments, **options)

    def run(self, *words, **options):
        return self._run(*emulator_for(self.machine), *words, **options)


@pytest.fixture(params=["aarch64", "riscv64"])
def target(request, run, cc):
    return Target(request.param, run, cc)
