"""Loads one part of one machine.

It goes by name, because a compiled call would load every machine's library along with the caller.
"""

from __future__ import annotations

from coachwhip.platform.targets import platform_of_elf
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import i64


def create_part(elf_machine: i64, part: str, *arguments: object) -> object:
    """Call `create` in the module `part` of the machine's package."""
    platform = platform_of_elf(elf_machine)
    assert platform is not None
    name = f"coachwhip.arch.{platform.machine}.{part}"
    try:
        module = __import__(name, fromlist=["create"])
    except ModuleNotFoundError as error:
        if not name.startswith(error.name or "?"):
            raise
        raise plain_error(f"{part.split('.')[0]} is not supported for {platform.triple}") from None
    return module.create(*arguments)
