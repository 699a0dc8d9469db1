"""Links a Pascal program. It is static, and needs no C library."""

from __future__ import annotations

from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.link.linker import link
from coachwhip.link.options import PATH, InputMode, LinkInput, LinkOptions


def link_program(settings: PascalSettings, objects: dict[str, bytes], output: str) -> bytes:
    options = LinkOptions(settings.platform)
    options.output = output
    options.dynamic_linker = ""
    options.gc_sections = True
    options.strip_all = not settings.code.debug
    options.executable_stack = False
    options.in_memory.update(objects)
    # Sorted, since the order in which they were made depends on what the cache had.
    options.inputs.extend([LinkInput(PATH, path, InputMode()) for path in sorted(objects)])
    return link(options)
