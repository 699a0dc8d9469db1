"""Tell gdb of loaded code, through the JIT compilation interface in its manual.

gdb keeps a breakpoint in `__jit_debug_register_code`, and reads from `__jit_debug_descriptor` the
ELF file that has come or gone. It finds both by name, so they are in a library that it can read.
"""

from __future__ import annotations

import ctypes
from functools import cache

from coachwhip.api.process.glue import glue_text, link_glue
from coachwhip.api.process.mapping import Mapping

# These keep the interpreter's lock, which is all that guards the list of entries.
_Add = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t)
_Remove = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)


@cache
def _interface() -> Mapping:
    return Mapping(link_glue(glue_text("debugger.c")), stays_readable=True)


@cache
def _empty_image() -> bytes:
    return link_glue("")


class DebugEntry:
    """Debuggers know of an ELF file for as long as this object lives."""

    def __init__(self, image: bytes, described: Mapping) -> None:
        self._described = described  # which must outlast the breakpoints in it
        self._interface = _interface()
        self._image = image
        self._empty = _empty_image()
        self._add = _Add(self._interface.find(b"add_entry"))
        self._remove = _Remove(self._interface.find(b"remove_entry"))
        self._entry = self._add(image, len(image))

    def __del__(self) -> None:
        if getattr(self, "_entry", None):
            self._remove(self._entry)
            # gdb takes its breakpoints out of a file that has gone only when another one comes.
            self._remove(self._add(self._empty, len(self._empty)))
