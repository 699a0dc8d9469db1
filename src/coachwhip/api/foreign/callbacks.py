"""Addresses at which C can call Python.

ctypes' callbacks may lie in memory that is both writable and executable, cannot return structures
and swallow exceptions, so these are compiled instead, a batch at a time.
"""

from __future__ import annotations

import contextlib
import ctypes
import types
import weakref
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

from coachwhip.api.foreign.converter import Void, in_context
from coachwhip.api.foreign.memory import Kept, Owner, read_bytes
from coachwhip.api.foreign.stubs import Frame, dispatcher
from coachwhip.api.process.glue import link_glue
from coachwhip.api.process.mapping import Mapping

_BATCH_SIZE = 16


class _Pool:
    """The entry points of one signature. They are never unloaded, so a stale one does no harm.

    The one that has been free for longest goes first, to put off its meaning something else.
    """

    def __init__(self, text: str) -> None:
        self.image = link_glue(text)
        self.batches: list[Mapping] = []
        self.free: deque[tuple[int, ctypes.c_size_t]] = deque()

    def take(self) -> tuple[int, ctypes.c_size_t]:
        """An entry point, and the slot for its handler."""
        while True:
            try:
                return self.free.popleft()
            except IndexError:
                self._add_batch()

    def _add_batch(self) -> None:
        batch = Mapping(self.image)
        self.batches.append(batch)
        word = ctypes.c_size_t
        word.from_address(batch.find(b"call_python")).value = dispatcher().find(b"call_python")
        handlers = batch.find(b"handlers")
        for index, entry in enumerate((word * _BATCH_SIZE).from_address(batch.find(b"entries"))):
            self.free.append((entry, word.from_address(handlers + index * ctypes.sizeof(word))))


_pool_for = cache(_Pool)


class _Callback:
    """The handler that C's frame is given to. Its slot borrows it until `release`."""

    def __init__(self, frame: Frame, find: Callable[[], Any], owner: Callable[[], Any]) -> None:
        self.frame = frame
        self.find = find
        self.owner = owner
        self.kept: Kept = {}  # for the latest result
        self.pool = _pool_for(frame.callee_text(_BATCH_SIZE))
        self.address, self.slot = self.pool.take()
        self.slot.value = id(self)

    def __call__(self, start: int) -> None:
        frame = self.frame
        function = self.find()
        if function is None:
            raise ReferenceError("C called a Python callable that no longer exists")
        owner = self.owner() or Owner()
        data = read_bytes(start, frame.size)
        places = zip(frame.arguments, frame.offsets, strict=True)
        result = function(*[item.decode(data[at : at + item.size], owner) for item, at in places])
        if isinstance(frame.result, Void):
            return
        kept: Kept = {}
        try:
            data = frame.result.encode(result, kept, 0)
        except (TypeError, OverflowError) as error:
            raise in_context(error, f"the result of {function!r}") from None
        ctypes.memmove(start, data, len(data))
        self.kept = kept

    def release(self) -> None:
        self.slot.value = 0
        self.pool.free.append((self.address, self.slot))


class Callbacks:
    """Those of one library. Each lasts as long as its callable does, or until `release`."""

    def __init__(self, owner: object) -> None:
        self.owner = weakref.ref(owner)
        self.live: dict[tuple[object, ...], _Callback] = {}

    def address_for(self, frame: Frame, function: Any, keep: bool = False) -> int:
        """`keep` makes the library keep the callable alive."""
        # Each mention of a method makes a new object, so it is known by its two halves.
        is_method = isinstance(function, types.MethodType)
        parts = (function.__self__, function.__func__) if is_method else (function,)
        key = (frame, keep, *map(id, parts))
        if key not in self.live:
            find = self._reference(function, is_method, keep, key)
            made = _Callback(frame, find, self.owner)
            if self.live.setdefault(key, made) is not made:  # another thread was first
                made.release()
        return self.live[key].address

    def _reference(
        self, function: Any, is_method: bool, keep: bool, key: tuple[object, ...]
    ) -> Callable[[], Any]:
        if not keep:
            weak = weakref.WeakMethod if is_method else weakref.ref
            with contextlib.suppress(TypeError):  # not every callable has weak references
                return weak(function, lambda _: self._forget(key))
        return lambda: function

    def _forget(self, key: tuple[object, ...]) -> None:
        callback = self.live.pop(key, None)
        if callback is not None:
            callback.release()

    def release(self) -> None:
        for key in list(self.live):
            self._forget(key)
