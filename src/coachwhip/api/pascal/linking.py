"""How to link a Pascal program or library. A program that needs no C library is static."""

from __future__ import annotations

from coachwhip.api.pascal.project import Project
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.link.options import PATH, InputMode, LinkInput, LinkOptions


def link_options_for(settings: PascalSettings, project: Project, output: str) -> LinkOptions:
    objects = project.link_order()
    if project.uses_c:
        options = _options_with_c(settings, project, objects, output)
    else:
        options = LinkOptions(settings.platform)
        options.output, options.entry, options.dynamic_linker = output, b"system.entry", ""
        options.in_memory.update(project.objects)
        options.inputs.extend([LinkInput(PATH, path, InputMode()) for path in objects])
    options.gc_sections = True
    options.strip_all = not settings.is_debugged
    options.executable_stack = bool(options.executable_stack)  # only if -k asks for it
    return options


def _options_with_c(
    settings: PascalSettings, project: Project, objects: list[str], output: str
) -> LinkOptions:
    from coachwhip.api.link_line import LinkSettings, link_line
    from coachwhip.api.linking import link_options

    c_settings, kind = settings.for_c(), LinkSettings()
    kind.shared = project.is_library
    kind.static = settings.links_statically and not kind.shared
    kind.library_folders.extend(settings.library_folders)
    requests = sorted(dict.fromkeys(project.link_requests), key=lambda each: each.startswith("-l"))
    inputs = ["./" * path.startswith("-") + path for path in objects]
    inputs += [each for each in requests if each not in project.objects]
    inputs += [*settings.linker_flags, "-lm"]
    options = link_options(c_settings, link_line(c_settings, kind, inputs, output), project.objects)
    options.symbolic = kind.shared
    return options
