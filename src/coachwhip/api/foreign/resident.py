"""The life of loaded code."""

from __future__ import annotations

import weakref
from collections.abc import Container

from coachwhip.api.foreign.callbacks import Callbacks
from coachwhip.api.foreign.memory import CodeOwner, Kept
from coachwhip.api.process.module import Module


class Resident(CodeOwner):
    """What a library's functions, pointers and structures all refer to. The code goes with it.

    Nothing that it holds refers back to it strongly, so it goes without waiting for the collector.
    """

    def __init__(self, releasing: Container[str], is_debugged: bool) -> None:
        self.is_debugged = is_debugged
        self.releasing = releasing  # the functions that run without the interpreter's lock
        self.callbacks = Callbacks(self)
        self.supplied: list[object] = []  # what `symbols` gave
        self._whip_kept: Kept = {}
        self._stop: weakref.finalize[[], Resident] | None = None

    def start(self, module: Module) -> None:
        self.module = module
        # This also runs as Python exits, while the callables that destructors use still work.
        self._stop = weakref.finalize(self, module.stopper())
        module.start()

    def __del__(self) -> None:
        try:
            if self._stop is not None:
                self._stop()
        finally:
            self.callbacks.release()
