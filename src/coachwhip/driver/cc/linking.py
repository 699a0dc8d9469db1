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
) -> list[str]:
    """Return the files read. No output may replace those, or `sources`, which gave `objects`."""
    if settings.platform.is_wasm:
        from coachwhip.driver import wasm

        return wasm.link_to_file(arguments, objects, sources)
    options = link_options(settings, arguments, objects)
    link_and_write(options, sources)
    return options.files_read


def link_to_bytes(settings: Settings, arguments: list[str], objects: dict[str, bytes]) -> bytes:
    options = link_options(settings, arguments, objects)
    program = link(options)
    for warning in options.warnings:
        report_warning(warning)
    return program
