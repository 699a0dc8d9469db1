"""A compiler toolchain for C, written in Python.

>>> coachwhip.load("int twice(int x) { return 2 * x; }").twice(21)
42
"""

import sys

__all__ = [
    "Array",
    "CompileError",
    "Diagnostic",
    "Library",
    "PascalError",
    "Pointer",
    "Structure",
    "compile",
    "link",
    "load",
    "preprocess",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from coachwhip.api.foreign.library import Library
    from coachwhip.api.foreign.loading import load
    from coachwhip.api.foreign.values import Array, Pointer, Structure
    from coachwhip.api.pascal.loading import PascalError
    from coachwhip.api.toolchain import compile, link, preprocess
    from coachwhip.support.diagnostics import CompileError, Diagnostic
else:
    _HOMES = {
        "api.foreign.library": ("Library",),
        "api.foreign.loading": ("load",),
        "api.foreign.values": ("Array", "Pointer", "Structure"),
        "api.pascal.loading": ("PascalError",),
        "api.toolchain": ("compile", "link", "preprocess"),
        "support.diagnostics": ("CompileError", "Diagnostic"),
    }

    class _Package(type(sys)):
        """Every command imports this module, so the public names wait until one is used."""

        def __getattr__(self, name):
            for home, names in _HOMES.items():
                if name in names:
                    module = __import__("coachwhip." + home, fromlist=names)
                    return vars(self).setdefault(name, getattr(module, name))
            raise AttributeError(f"module 'coachwhip' has no attribute '{name}'")

        def __setattr__(self, name, value):
            # Importing the linker's package must not hide the function of the same name.
            if name != "link" or not isinstance(value, type(sys)):
                super().__setattr__(name, value)

        def __dir__(self):
            return {*vars(self), *__all__}

    sys.modules[__name__].__class__ = _Package
