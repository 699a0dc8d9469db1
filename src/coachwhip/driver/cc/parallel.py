"""`-j N`: translate each source in a forked process of its own."""

from __future__ import annotations

import ctypes
import marshal
import os
import signal

from coachwhip.driver.cc.command import Command, Input
from coachwhip.driver.cc.translation import Translation, translate_source

_PR_SET_PDEATHSIG = 1  # prctl(2)


def translate_in_parallel(command: Command, sources: list[Input]) -> list[Translation]:
    """The results come in the order of `sources`, whichever finishes first."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # left ignored, there would be no status to await
    results: dict[int, Translation] = {}
    running: dict[int, tuple[int, int]] = {}  # by process: the source's index and the mailbox
    started = 0
    while len(results) < len(sources):
        if started < len(sources) and len(running) < command.jobs:
            mailbox = os.memfd_create("translation")
            running[_start(command, sources[started], mailbox)] = (started, mailbox)
            started += 1
            continue
        process, status = os.wait()
        if process in running:
            index, mailbox = running.pop(process)
            results[index] = _collect(command, sources[index], mailbox, status)
    return [results[index] for index in range(len(sources))]


def _start(command: Command, source: Input, mailbox: int) -> int:
    parent = os.getpid()
    if process := os.fork():
        return process
    status = 1
    try:
        _die_with(parent)
        result = translate_source(command, source)
        fields = (result.output, result.rule, result.messages, result.counters, result.inputs)
        with open(mailbox, "wb") as file:
            marshal.dump(fields, file)
        status = 0
    finally:
        os._exit(status)


def _die_with(parent: int) -> None:
    """The kernel sees to it, so it holds however the parent ends."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:  # it was already gone
        os._exit(1)


def _collect(command: Command, source: Input, mailbox: int, status: int) -> Translation:
    with open(mailbox, "rb") as file:
        if status != 0:
            # Doing the work again here makes it fail just as it would without -j.
            return translate_source(command, source)
        file.seek(0)
        return Translation(*marshal.loads(file.read()))
