"""The way from `whip cc` to the linker.

Never compiled: a direct call would make every compile load the linker's library.
"""

from coachwhip.api.linking import link_options
from coachwhip.api.settings import Settings
from coachwhip.driver.ld import link_and_write
from coachwhip.driver.terminal import report_warning
from coachwhip.link.linker import link


def link_to_file(
    settings: Settings, arguments: list[str], objects: dict[str, bytes], sources: list[str]
) -> None:
    """`sources` are the files that `objects` came from, which no output may replace."""
    if settings.platform.is_wasm:
        from coachwhip.driver import wasm

        wasm.link_to_file(arguments, objects, sources)
    else:
        link_and_write(link_options(settings, arguments, objects), sources)


def link_to_bytes(settings: Settings, arguments: list[str], objects: dict[str, bytes]) -> bytes:
    options = link_options(settings, arguments, objects)
    program = link(options)
    for warning in options.warnings:
        report_warning(warning)
    return program
