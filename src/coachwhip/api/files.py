"""Read inputs and write outputs, with errors that name the file."""

from __future__ import annotations

import os
import sys

from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

_INTERRUPTS: Final = (1, 2, 3, 15)  # SIGHUP, SIGINT, SIGQUIT and SIGTERM
_MOST_LINKS: Final = 40  # as in Linux

PASCAL_SUFFIXES: Final = (".pas", ".pp", ".p", ".lpr", ".dpr")


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise plain_error(f"cannot read '{path}': {error.strerror}") from None


def write_file(path: str, data: bytes, executable: bool = False) -> None:
    """Replace the file at `path` whole or not at all. A device or a pipe is written to."""
    mode = 0o777 if executable else 0o666
    try:
        target = _replaceable(path)
        if target:
            _replace(target, data, mode)
        else:
            _write(path, data, os.O_TRUNC, mode)
    except OSError as error:
        raise plain_error(f"cannot write '{path}': {error.strerror}") from None


def _replaceable(path: str) -> str:
    """Follow links to the name of a regular file or a new one. Empty for anything else."""
    for _ in range(_MOST_LINKS):
        if not os.path.islink(path):
            return path if os.path.isfile(path) or not os.path.exists(path) else ""
        folder = os.path.realpath(os.path.dirname(path))
        if folder.startswith("/proc/"):  # a file that is already open, such as /dev/stdout
            break
        path = os.path.join(folder, os.readlink(path))
    return ""


def _replace(path: str, data: bytes, mode: int) -> None:
    """An interrupt waits until the temporary file is gone."""
    partial = os.path.join(os.path.dirname(path), f".whip-{os.urandom(8).hex()}")
    signals = sys.modules["_signal"]  # `signal` would import `enum`
    blocked = signals.pthread_sigmask(signals.SIG_BLOCK, _INTERRUPTS)
    try:
        _write(partial, data, os.O_EXCL, mode)
        os.replace(partial, path)
    except BaseException:
        if os.path.exists(partial):
            os.unlink(partial)
        raise
    finally:
        signals.pthread_sigmask(signals.SIG_SETMASK, blocked)


def _write(path: str, data: bytes, how: int, mode: int) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | how, mode), "wb") as file:
        file.write(data)


def is_same_file(first: str, second: str) -> bool:
    """Say whether two paths lead to one regular file."""
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


def protect_inputs(inputs: list[str], outputs: list[str]) -> None:
    """Refuse to write a file that is also read, under any of its names."""
    doomed = {_identity(output) for output in outputs if os.path.isfile(output)}
    for name in dict.fromkeys(inputs) if doomed else ():
        try:
            identity = _identity("/dev/stdin" if name == "<stdin>" else name)
        except (OSError, ValueError):  # such as <command line>
            continue
        if identity in doomed:
            raise plain_error(f"input file '{name}' is the same as output file")


def _identity(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino


def is_pascal_source(path: str) -> bool:
    return path.lower().endswith(PASCAL_SUFFIXES)
