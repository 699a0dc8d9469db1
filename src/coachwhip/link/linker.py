"""The linker's pipeline."""

from __future__ import annotations

from coachwhip.link.options import LinkOptions


def link(options: LinkOptions) -> bytes:
    """The bytes of the output file. Warnings are left in `options.warnings`."""
    raise NotImplementedError
