"""Hand a linked library to the system's dynamic loader, through a file that is only in memory.

The loader gives it what any library has: thread-local storage, symbol versions and unwinding. Its
code is mapped from the file and never written, so no page is both writable and executable, and on
machines that need it the kernel flushes the instruction cache.
"""

from __future__ import annotations

import _ctypes
import ctypes
import os
import sys

from coachwhip.support.diagnostics import plain_error

_RTLD_DI_LINKMAP = 2

# The functions of the process. A handle of our own leaves the prototypes that others set alone.
process = ctypes.CDLL(None)
process.dlsym.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
process.dlsym.restype = ctypes.c_void_p


class Mapping:
    """A library stays mapped for as long as this object lives."""

    def __init__(self, data: bytes, stays_readable: bool = False) -> None:
        """`stays_readable` keeps the file open under a name that a debugger can read."""
        descriptor = os.memfd_create("coachwhip")
        try:
            with open(descriptor, "wb", closefd=False) as file:
                file.write(data)
            path = _path_of(descriptor, stays_readable)
            try:
                self.handle: int = _ctypes.dlopen(path, os.RTLD_NOW | os.RTLD_LOCAL)
            except OSError as error:
                raise plain_error(f"cannot load: {str(error).removeprefix(path + ': ')}") from None
        finally:
            if not stays_readable:
                os.close(descriptor)
        link_map = ctypes.POINTER(ctypes.c_size_t)()
        process.dlinfo(ctypes.c_void_p(self.handle), _RTLD_DI_LINKMAP, ctypes.byref(link_map))
        self.base: int = link_map[0]

    def find(self, name: bytes) -> int:
        """The address of a symbol of the library or of one that it needs, or 0."""
        return process.dlsym(self.handle, name) or 0

    def __del__(self) -> None:
        # In a garbage cycle, finalizers that have yet to run may still call the library. An object
        # made now is not part of that garbage, and goes only when the cycle is really cleared.
        if hasattr(self, "handle"):
            self._closer = _Closer(self.handle)


class _Closer:
    # Module globals may be gone by the time the last library is.
    is_exiting = staticmethod(sys.is_finalizing)
    close = staticmethod(_ctypes.dlclose)

    def __init__(self, handle: int) -> None:
        self.handle = handle

    def __del__(self) -> None:
        if not self.is_exiting():  # threads may be running the code until the very end
            self.close(self.handle)


def find_in_process(name: bytes) -> int:
    """The address of the definition that every library in the process uses, or 0."""
    return process.dlsym(None, name) or 0


def _path_of(descriptor: int, for_any_process: bool) -> str:
    """A path that no loaded library has, since the loader would take it for that library.

    Descriptors are reused, so the file's inode number is spelled in steps that lead nowhere. By
    default the path means nothing to a debugger, which could otherwise open a later file or pipe.
    """
    try:
        process_id, _, thread = os.readlink("/proc/thread-self").partition("/")
    except OSError:
        raise plain_error("cannot load: /proc is not mounted") from None
    folder = process_id if for_any_process else f"self/{thread}"
    steps = f"{os.fstat(descriptor).st_ino:b}".replace("0", "/").replace("1", "./")
    return f"/proc/{folder}/fd/{steps}{descriptor}"
