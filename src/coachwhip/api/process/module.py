"""Objects linked into this process, from their constructors to their destructors."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import partial

from coachwhip.api.process.mapping import Mapping, find_in_process, process
from coachwhip.link.linker import link_loadable
from coachwhip.link.loadable import Loadable
from coachwhip.link.options import LinkOptions

_Pointer = ctypes.c_void_p
# A call through this keeps the interpreter's lock, and raises what a callback left behind.
_Constructor = ctypes.PYFUNCTYPE(None, ctypes.c_int, _Pointer, _Pointer)
_at_exit = process["__cxa_atexit"]
_at_exit.argtypes = [_Pointer, _Pointer, _Pointer]
_finalize = process["__cxa_finalize"]
_finalize.argtypes = [_Pointer]
_environment = _Pointer.in_dll(process, "environ")


def _run_exit_handlers(dso_handle: int) -> None:
    """They run without the interpreter's lock, since one may wait for a thread that needs it."""
    try:
        _finalize(dso_handle)
    except SystemError as error:  # how Python reports what a callback left behind
        raise error.__cause__ or error from None


class Module:
    """A mapped library whose constructors wait for `start`.

    They and the destructors may call Python, so they are not left to the dynamic loader: it would
    hold its lock meanwhile, and a thread that imports an extension module could deadlock with it.
    """

    def __init__(self, loadable: Loadable) -> None:
        self.mapping = Mapping(loadable.data)
        self.exports = loadable.exports
        self.debug_entry: object = None
        self._constructors = self._functions(loadable.constructors)
        self._destructors = self._functions(loadable.destructors)
        self._dso_handle = self.mapping.base + loadable.dso_handle

    def show_to_debuggers(self, options: LinkOptions) -> None:
        """Link again with the same options, since gdb wants the addresses that the code has now."""
        from coachwhip.api.process.debugger import DebugEntry

        options.image_base = self.mapping.base
        self.debug_entry = DebugEntry(link_loadable(options).data, self.mapping)

    def start(self, arguments: ctypes.Array[ctypes.c_void_p] | None = None) -> None:
        """Run the constructors, which glibc's custom is to give the arguments of `main`."""
        arguments = arguments or (_Pointer * 1)()
        # As exit handlers they run backwards, after the module's own, when stopped or at exit.
        for destructor in self._destructors:
            _at_exit(destructor, None, self._dso_handle)
        for constructor in self._constructors:
            _Constructor(constructor)(len(arguments) - 1, arguments, _environment)

    def stopper(self) -> Callable[[], object]:
        """What runs the exit handlers and the destructors. It does not keep the module alive."""
        return partial(_run_exit_handlers, self._dso_handle)

    def find(self, name: bytes) -> int:
        """The address that the module's code would have for a symbol, or 0."""
        address = self.mapping.find(name)
        if address and name not in self.exports:
            # The program may have its own `malloc`, and has its own copy of `environ`.
            return find_in_process(name) or address
        return address

    def _functions(self, extent: tuple[int, int]) -> list[int]:
        address, size = extent
        table = ctypes.string_at(self.mapping.base + address, size)
        return memoryview(table).cast("P").tolist()
