"""Set up a process for one command, run the command, and leave.

A build starts the compiler once for each file, so this trades generality for start-up time in
ways that only the owner of a process may. The library never imports it.
"""

from __future__ import annotations

import gc
import os
import sys

from coachwhip.driver.heap import use_huge_pages

RECURSION_LIMIT = 20000  # the parsers count their own depth, and stop long before this
NATIVE_INTEGERS = ("i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64")
PACKAGES = (
    "api",
    "arch",
    "arch.x86_64",
    "arch.x86_64.assembly",
    "asm",
    "asm.directives",
    "backend",
    "backend.common",
    "backend.direct",
    "codegen",
    "driver.cc",
    "frontend",
    "frontend.c",
    "frontend.c.builtins",
    "frontend.c.preprocessor",
    "link",
    "objfile",
    "platform",
    "support",
)

Module = type(sys)


def launch(arguments: list[str]) -> None:
    gc.disable()
    if arguments[:1] != ["run"]:  # the program would inherit the heap
        use_huge_pages()
    sys.setrecursionlimit(RECURSION_LIMIT)
    restore_signals()
    stand_in_for_mypy_extensions()
    declare_packages()
    from coachwhip.driver.main import main

    # Freeing every object one by one would be wasted work; `main` has flushed the output.
    os._exit(main(arguments))


def restore_signals() -> None:
    """Die quietly of Ctrl-C or a closed pipe, as other tools do; compiled loops never poll."""
    signals = sys.modules["_signal"]  # `signal` would import `enum`
    signals.signal(signals.SIGPIPE, signals.SIG_DFL)
    if signals.getsignal(signals.SIGINT) is signals.default_int_handler:
        signals.signal(signals.SIGINT, signals.SIG_DFL)


def stand_in_for_mypy_extensions() -> None:
    """Supply the few names that librt and we use, since the real module imports `typing`."""
    module = Module("mypy_extensions")
    names = vars(module)
    for name in NATIVE_INTEGERS:
        names[name] = type(name, (), {"__new__": lambda _, value=0: int(value), "__slots__": ()})
    names["mypyc_attr"] = lambda *flags, **settings: lambda definition: definition
    sys.modules.setdefault("mypy_extensions", module)


def declare_packages() -> None:
    """Spare the import system its search for `__init__.py` files that hold only a docstring."""
    root = os.path.dirname(os.path.dirname(__file__))
    for name in PACKAGES:
        package = Module("coachwhip." + name)
        package.__path__ = [root + "/" + name.replace(".", "/")]
        parent, _, last = package.__name__.rpartition(".")
        setattr(sys.modules[parent], last, sys.modules.setdefault(package.__name__, package))
