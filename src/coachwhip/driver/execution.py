"""Gives this process up to a program that is in memory."""

from __future__ import annotations

import os
import sys

from coachwhip.platform.description import Platform
from coachwhip.platform.targets import is_native
from coachwhip.support.native import NoReturn


def execute(program: bytes, words: list[str], platform: Platform, sysroot: str) -> NoReturn:
    """A file in memory leaves nothing to clean up. Another machine's runs under its emulator."""
    with open(os.memfd_create("program"), "wb") as file:
        file.write(program)
        file.flush()
        readable = os.open(f"/proc/self/fd/{file.fileno()}", os.O_RDONLY)
    if is_native(platform):
        os.execve(readable, words, os.environ)
    from coachwhip.driver.targets import emulator_command

    os.set_inheritable(readable, True)
    emulator = emulator_command(platform, sysroot)
    os.execv(emulator[0], [*emulator, "-0", words[0], f"/proc/self/fd/{readable}", *words[1:]])


def undo_python_set_up() -> None:
    """Python ignores SIGXFSZ, and in the C locale it sets LC_CTYPE (PEP 538)."""
    signals = sys.modules["_signal"]
    signals.signal(signals.SIGXFSZ, signals.SIG_DFL)
    if "LC_CTYPE" in os.environ:
        with open("/proc/self/environ", "rb") as file:
            given = dict(entry.partition(b"=")[::2] for entry in file.read().split(b"\0"))
        if b"LC_CTYPE" in given:
            os.environb[b"LC_CTYPE"] = given[b"LC_CTYPE"]
        else:
            del os.environb[b"LC_CTYPE"]
