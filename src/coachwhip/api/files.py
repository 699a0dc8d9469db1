"""Read inputs and write outputs, with errors that name the file."""

from __future__ import annotations

import os

from coachwhip.support.diagnostics import plain_error


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise plain_error(f"cannot read '{path}': {error.strerror}") from None


def write_file(path: str, data: bytes, executable: bool = False) -> None:
    """Replace `path` whole or not at all. A device, a pipe or a link is written through."""
    mode = 0o777 if executable else 0o666
    try:
        if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
            _write(path, data, os.O_TRUNC, mode)
        else:
            _replace(path, data, mode)
    except OSError as error:
        raise plain_error(f"cannot write '{path}': {error.strerror}") from None


def _replace(path: str, data: bytes, mode: int) -> None:
    partial = os.path.join(os.path.dirname(path), f".whip-{os.urandom(8).hex()}")
    try:
        _write(partial, data, os.O_EXCL, mode)
        os.replace(partial, path)
    except OSError:
        if os.path.exists(partial):
            os.unlink(partial)
        raise


def _write(path: str, data: bytes, how: int, mode: int) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | how, mode), "wb") as file:
        file.write(data)


def is_same_file(first: str, second: str) -> bool:
    """Say whether two paths lead to one regular file."""
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)
