"""Finds a platform by name. One that is not asked for is never imported."""

from __future__ import annotations

import os

from coachwhip.platform.description import Platform
from coachwhip.platform.x86_64 import X86_64_LINUX
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, i64

MACHINES: Final = ("x86_64", "aarch64", "riscv64")
_WASI_SYSTEMS: Final = ("", "wasi", "wasip1")
_OTHER_NAMES: Final = {"amd64": "x86_64", "arm64": "aarch64", "riscv64gc": "riscv64"}


def _of_machine(machine: str) -> Platform:
    if machine == "aarch64":
        from coachwhip.platform.aarch64 import AARCH64_LINUX

        return AARCH64_LINUX
    if machine == "riscv64":
        from coachwhip.platform.riscv64 import RISCV64_LINUX

        return RISCV64_LINUX
    return X86_64_LINUX


def host_platform() -> Platform:
    """The default target: this machine, or x86-64 on one that we cannot compile for."""
    machine = os.uname().machine
    return _of_machine(_OTHER_NAMES.get(machine, machine))


def is_native(platform: Platform) -> bool:
    return platform.machine == os.uname().machine


def all_platforms() -> list[Platform]:
    """Those that have machine code in ELF files."""
    return [_of_machine(machine) for machine in MACHINES]


def platform_named(triple: str) -> Platform:
    """Take `MACHINE[-VENDOR][-linux[-gnu|-musl]]`, or `wasm32-wasi`."""
    machine, _, system = triple.partition("-")
    machine = _OTHER_NAMES.get(machine, machine)
    system = system.removeprefix("unknown-").removeprefix("pc-").removeprefix("alpine-")
    if machine == "wasm32" and system in _WASI_SYSTEMS:
        from coachwhip.platform.wasm32 import WASM32_WASI

        return WASM32_WASI
    if machine not in MACHINES or system not in ("", "linux", "linux-gnu", "linux-musl"):
        known = ", ".join([platform.triple for platform in all_platforms()])
        raise plain_error(f"unknown target '{triple}'; the targets are {known}, wasm32-wasi")
    if system == "linux-musl":
        from coachwhip.platform.musl import with_musl

        return with_musl(_of_machine(machine))
    return _of_machine(machine)


def platform_of_elf(elf_machine: i64) -> Platform | None:
    for machine in MACHINES:
        platform = _of_machine(machine)
        if platform.elf_machine == elf_machine:
            return platform
    return None
