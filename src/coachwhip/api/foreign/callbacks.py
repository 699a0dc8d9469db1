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
from functools import cache, partial
from typing import Any, NamedTuple

from coachwhip.api.foreign.converter import in_context
from coachwhip.api.foreign.memory import Kept
from coachwhip.api.foreign.stubs import BATCH_SIZE, Frame, dispatcher
from coachwhip.api.process.glue import link_glue
from coachwhip.api.process.mapping import Mapping

# A signature, whether the callable is kept alive, and the `id` of each half of a method
_Key = tuple[Frame, bool, int, int]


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
        for index, entry in enumerate((word * BATCH_SIZE).from_address(batch.find(b"entries"))):
            self.free.append((entry, word.from_address(handlers + index * ctypes.sizeof(word))))


_pool_for = cache(_Pool)


class Handler(NamedTuple):
    """What runtime/python/calls.c gives a callback's frame to."""

    plan: bytes
    encode: Callable[[int, Any], tuple[bytes]]
    decode: Callable[[int, bytes], Any]
    find_library: Callable[[], Any]
    find_callable: Callable[[], Any]


class _Callback:
    """An entry point in use. Its slot borrows the handler until `release`."""

    def __init__(self, frame: Frame, find: Callable[[], Any], owner: Callable[[], Any]) -> None:
        self.frame = frame
        self.find = find
        self.kept: Kept = {}  # for the latest result
        decode = partial(frame.decode, owner)
        self.handler = Handler(frame.plan(), self._encode, decode, owner, find)
        self.pool = _pool_for(frame.callee_text)
        self.address, self.slot = self.pool.take()
        self.slot.value = id(self.handler)

    def _encode(self, index: int, result: Any) -> tuple[bytes]:
        kept: Kept = {}
        try:
            data = self.frame.result.encode(result, kept, 0)
        except (TypeError, OverflowError) as error:
            raise in_context(error, f"the result of {self.find()!r}") from None
        self.kept = kept
        return (data,)

    def release(self) -> None:
        self.slot.value = 0
        del self.handler
        self.pool.free.append((self.address, self.slot))


class Callbacks:
    """Those of one library. Each lasts as long as its callable does, or until `release`."""

    def __init__(self, owner: object) -> None:
        self.owner = weakref.ref(owner)
        self.live: dict[_Key, _Callback] = {}

    def address_for(self, frame: Frame, function: Any, keep: bool = False) -> int:
        """`keep` makes the library keep the callable alive."""
        # Each mention of a method makes a new object, so it is known by its two halves.
        is_method = isinstance(function, types.MethodType)
        holder, code = (function.__self__, function.__func__) if is_method else (None, function)
        key = (frame, keep, id(holder), id(code))
        if key not in self.live:
            find = self._reference(function, is_method, keep, key)
            made = _Callback(frame, find, self.owner)
            if self.live.setdefault(key, made) is not made:  # another thread was first
                made.release()
        address = self.live[key].address
        if not (is_method or keep):
            frame.callbacks[id(function)] = address
        return address

    def _reference(
        self, function: Any, is_method: bool, keep: bool, key: _Key
    ) -> Callable[[], Any]:
        if not keep:
            weak = weakref.WeakMethod if is_method else weakref.ref
            with contextlib.suppress(TypeError):  # not every callable has weak references
                return weak(function, lambda _: self._forget(key))
        return lambda: function

    def _forget(self, key: _Key) -> None:
        callback = self.live.pop(key, None)
        if callback is not None:
            callback.frame.callbacks.pop(key[-1], None)
            callback.release()

    def release(self) -> None:
        for key in list(self.live):
            self._forget(key)
