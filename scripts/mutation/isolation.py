"""Run a `whip` command in a capped fork of this process, and judge how it ended."""

import gc
import importlib
import os
import pkgutil
import re
import resource
import signal
import sys
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

import coachwhip
from coachwhip.driver.launch import RECURSION_LIMIT
from coachwhip.driver.main import INTERNAL_ERROR_STATUS, main

MEMORY = 2 << 30
CPU_SECONDS = 10
WAITING_SECONDS = 120  # for a command that blocks, and so uses no processor time
LOCATED = re.compile(r":\d+(:\d+)?: (fatal )?error: ")
# What is missing is in no file.
UNLOCATED = re.compile(r"entry symbol|cannot find -l")


@dataclass
class Outcome:
    accepted: bool
    fault: str  # the same for all inputs with one cause; empty if there is none
    messages: str


def import_everything() -> None:
    """Spare each worker its imports."""
    for module in pkgutil.walk_packages(coachwhip.__path__, "coachwhip."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


class Worker:
    """Runs commands one after another, since a fork costs more than most of them.

    Use it in a `with` statement. It is replaced after any fault.
    """

    def __init__(self) -> None:
        self._errors = os.memfd_create("messages")
        self._start()

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        os.close(self._errors)

    def run(self, command: list[str], folder: Path) -> Outcome:
        """An error must name one of the files in `folder`, and add none to them."""
        inputs = set(os.listdir(folder))
        self._connection.send((command, folder))
        try:
            status = self._connection.recv()
        except EOFError:
            status = self._stop()
            self._start()
        messages = os.pread(self._errors, os.fstat(self._errors).st_size, 0)
        os.ftruncate(self._errors, 0)
        is_changed = set(os.listdir(folder)) != inputs
        return _judge(status, messages.decode(errors="replace"), inputs, is_changed)

    def _start(self) -> None:
        self._connection, theirs = Pipe()
        self._process = os.fork()
        if self._process == 0:
            self._connection.close()
            _serve(theirs, self._errors)
        theirs.close()

    def _stop(self) -> int:
        self._connection.close()
        return os.waitstatus_to_exitcode(os.waitpid(self._process, 0)[1])


def _judge(status: int, messages: str, inputs: set[str], is_changed: bool) -> Outcome:
    fault = ""
    if status in (-signal.SIGPROF, -signal.SIGALRM):
        fault = "hang"
    elif status < 0:
        fault = signal.Signals(-status).name
    elif status > 1:
        fault = messages.splitlines()[-1]
    elif status == 1 and not _names_a_file(messages, inputs):
        fault = "no file is named: " + re.sub(r"'.*'|\d+", "_", messages.partition("\n")[0])
    elif status == 1 and is_changed:
        fault = "an output is left after an error"
    return Outcome(status == 0, fault, messages)


def _names_a_file(messages: str, names: set[str]) -> bool:
    is_named = any(name in messages for name in names)
    return is_named or bool(LOCATED.search(messages) or UNLOCATED.search(messages))


def _serve(connection: Connection, errors: int) -> None:
    try:
        os.environ["COACHWHIP_TRACEBACK"] = "1"
        sys.stdout, sys.stderr = open(os.devnull, "w"), open(f"/proc/self/fd/{errors}", "a")
        sys.setrecursionlimit(RECURSION_LIMIT)
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        gc.disable()
        gc.freeze()
        while True:
            signal.alarm(0)
            command, folder = connection.recv()
            os.chdir(folder)
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
            signal.alarm(WAITING_SECONDS)
            status = main(command)
            gc.collect(0)
            connection.send(status)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = frame.filename.rpartition("coachwhip/")[2]
        traceback.print_exc(-12)
        print(f"{type(error).__name__} at {place}:{frame.lineno}", file=sys.stderr, flush=True)
    finally:
        os._exit(INTERNAL_ERROR_STATUS)
