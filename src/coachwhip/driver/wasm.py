"""Links a WebAssembly module, and runs one under wasmtime."""

from __future__ import annotations

import os
import signal

from coachwhip.api.files import protect_inputs, write_file
from coachwhip.api.wasm import link_options
from coachwhip.driver.terminal import report_error, report_warning
from coachwhip.link.wasm.linker import link
from coachwhip.link.wasm.options import ModuleOptions
from coachwhip.objfile.wasm.encoding import MAGIC
from coachwhip.support.diagnostics import plain_error

TRAP_STATUS = 128 + signal.SIGABRT
_CALL_STACK_SIZE = 2 << 20  # the most that wasmtime's package allows


def link_to_file(arguments: list[str], objects: dict[str, bytes], sources: list[str]) -> list[str]:
    """Return the files that were read."""
    options = link_options(arguments, objects)
    module = _link(options)
    protect_inputs([*sources, *options.files_read], [options.output])
    write_file(options.output, module, executable=True)
    return options.files_read


def link_to_bytes(arguments: list[str], objects: dict[str, bytes]) -> bytes:
    return _link(link_options(arguments, objects))


def _link(options: ModuleOptions) -> bytes:
    module = link(options)
    for warning in options.warnings:
        report_warning(warning)
    return module


class _Exit(Exception):
    pass


def _exit(status: int) -> None:
    raise _Exit(status)


def _as_unicode(text: str) -> str:
    """WASI's strings cannot hold other bytes, and wasmtime aborts on one."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def run(module: bytes, words: list[str]) -> int:
    """The program gets our streams and environment, and the working folder as its whole tree."""
    if not module.startswith(MAGIC):
        raise plain_error(f"{words[0]}: file is not a WebAssembly module")
    try:
        import wasmtime
    except ImportError:
        message = "running WebAssembly needs the extra coachwhip[wasm]: pip install wasmtime"
        raise plain_error(message) from None
    system = wasmtime.WasiConfig()
    for word in words[1:]:
        if _as_unicode(word) != word:
            raise plain_error(f"WASI takes only UTF-8 arguments, and '{word}' is not")
    system.argv = [_as_unicode(word) for word in words]
    system.env = [(_as_unicode(name), _as_unicode(value)) for name, value in os.environ.items()]
    system.inherit_stdin()
    system.inherit_stdout()
    system.inherit_stderr()
    system.preopen_dir(".", ".")
    config = wasmtime.Config()
    config.max_wasm_stack = _CALL_STACK_SIZE
    store = wasmtime.Store(wasmtime.Engine(config))
    store.set_wasi(system)
    linker = wasmtime.Linker(store.engine)
    linker.define_wasi()
    linker.allow_shadowing = True  # wasmtime's own takes no status above 125
    exit_type = wasmtime.FuncType([wasmtime.ValType.i32()], [])
    linker.define_func("wasi_snapshot_preview1", "proc_exit", exit_type, _exit)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler would wait for the program
    try:
        instance = linker.instantiate(store, wasmtime.Module(store.engine, module))
        start = instance.exports(store).get("_start")
        if not isinstance(start, wasmtime.Func):
            raise plain_error(f"{words[0]} has no function '_start' to run")
        start(store)
    except _Exit as exit_:
        return int(exit_.args[0]) & 0xFF
    except wasmtime.Trap as trap:
        report_error(f"{words[0]} trapped: {trap.message.strip()}")
        return TRAP_STATUS
    except wasmtime.WasmtimeError as error:
        raise plain_error(f"{words[0]}: {error}") from None
    return 0
