"""Give this process over to a C program, in the state in which a new process would be."""

from __future__ import annotations

import ctypes
import os
import sys

from coachwhip.api.process.mapping import process
from coachwhip.api.process.module import Module

# glibc's values
_LC_ALL = 6
_FULLY_BUFFERED = 0
_LINE_BUFFERED = 1
_BUFFER_SIZE = 4096

# With `use_errno`, the call starts with an `errno` of zero.
_Main = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, use_errno=True
)


def become(module: Module, arguments: list[str]) -> None:
    """Run the constructors and `main`, and leave through C's `exit`."""
    words = [os.fsencode(word) for word in arguments]
    copies = [ctypes.create_string_buffer(word) for word in words]  # a program may change them
    vector = (ctypes.c_void_p * (len(words) + 1))(*map(ctypes.addressof, copies))
    short_name = ctypes.addressof(copies[0]) + words[0].rfind(b"/") + 1
    _variable("program_invocation_name").value = ctypes.addressof(copies[0])
    _variable("program_invocation_short_name").value = short_name
    process.setlocale(_LC_ALL, b"C")
    _restore_buffering()
    module.start(vector)
    process.exit(_Main(module.find(b"main"))(len(words), vector, _variable("environ")))


def _variable(name: str) -> ctypes.c_void_p:
    return ctypes.c_void_p.in_dll(process, name)


def _restore_buffering() -> None:
    """Undo PYTHONUNBUFFERED, which Python applies to C's streams too."""
    if getattr(sys.stdout, "write_through", False):
        allocate = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t)(("malloc", process))
        for descriptor, name in enumerate(["stdin", "stdout"]):
            mode = _LINE_BUFFERED if os.isatty(descriptor) else _FULLY_BUFFERED
            buffer = ctypes.c_void_p(allocate(_BUFFER_SIZE))
            process.setvbuf(_variable(name), buffer, mode, ctypes.c_size_t(_BUFFER_SIZE))
