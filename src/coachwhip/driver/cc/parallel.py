"""`-j N`: translate each source in a forked process of its own."""

from __future__ import annotations

import marshal
import os

from coachwhip.driver.cc.command import Command, Input
from coachwhip.driver.cc.translation import Translation, translate_source


def translate_in_parallel(command: Command, sources: list[Input]) -> list[Translation]:
    """The results come in the order of `sources`, whichever finishes first."""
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
    if process := os.fork():
        return process
    status = 1
    try:
        result = translate_source(command, source)
        fields = (result.output, result.rule, result.messages, result.counters, result.inputs)
        with open(mailbox, "wb") as file:
            marshal.dump(fields, file)
        status = 0
    finally:
        os._exit(status)


def _collect(command: Command, source: Input, mailbox: int, status: int) -> Translation:
    with open(mailbox, "rb") as file:
        if status != 0:
            # Doing the work again here makes it fail just as it would without -j.
            return translate_source(command, source)
        file.seek(0)
        return Translation(*marshal.loads(file.read()))
