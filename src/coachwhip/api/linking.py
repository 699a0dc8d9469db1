"""Link objects that are in memory with whatever a linker's command line names."""

from __future__ import annotations

from coachwhip.api.settings import Settings
from coachwhip.link.command_line import parse_link_arguments
from coachwhip.link.options import LinkOptions
from coachwhip.support.native import Final

HELPER_PREFIXES: Final = (b"__", b"_Unwind_")


def link_options(
    settings: Settings, arguments: list[str], objects: dict[str, bytes]
) -> LinkOptions:
    """`objects` holds the bytes of those inputs in `arguments` that are not on disk."""
    options = parse_link_arguments(arguments, settings.platform)
    options.in_memory.update(objects)
    options.supply_helpers = lambda names: _supply_helpers(options, names)
    return options


def _supply_helpers(options: LinkOptions, names: list[bytes]) -> list[tuple[str, bytes]]:
    reserved = [name for name in names if name.startswith(HELPER_PREFIXES)]
    if not reserved:
        return []
    from coachwhip.api.runtime import supply_helpers

    return supply_helpers(options, reserved)
