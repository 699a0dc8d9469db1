"""Link objects that are in memory with whatever a linker's command line names."""

from __future__ import annotations

from coachwhip.api.settings import Settings
from coachwhip.link.command_line import parse_link_arguments
from coachwhip.link.options import LinkOptions


def link_options(
    settings: Settings, arguments: list[str], objects: dict[str, bytes]
) -> LinkOptions:
    """`objects` holds the bytes of those inputs in `arguments` that are not on disk."""
    options = parse_link_arguments(arguments, settings.platform)
    options.in_memory.update(objects)
    return options
