"""Makes a Pascal library look like C to `load`: objects, and a wrapper for each export."""

from __future__ import annotations

from coachwhip.api.pascal.project import Project
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.pascal.wrappers import wrappers
from coachwhip.api.sources import Input, Translator
from coachwhip.support.diagnostics import CompileError, plain_error

_PREFIX = "pascal."  # of the exports' symbols, which leaves their names to the wrappers
_WRAPPERS = "<exports>.i"  # as preprocessed text, it is safe from the caller's macros


class PascalError(Exception):
    """An exception that left loaded Pascal code."""

    def __init__(self, class_name: str, message: str) -> None:
        super().__init__(class_name, message)
        self.class_name = class_name
        self.message = message

    def __str__(self) -> str:
        return f"{self.class_name}: {self.message}"


def raise_exception(class_name: bytes, message: bytes) -> None:
    raise PascalError(class_name.decode(), message.decode("utf-8", "replace"))


def as_c(source: Input, translator: Translator) -> tuple[list[Input], list[str]]:
    """The inputs that stand for a Pascal library, and the libraries that it needs."""
    project = Project(_settings(translator), source.name)
    try:
        unit = project.compile(source.contents)
    except CompileError as error:
        raise CompileError(project.diagnostics.reported or error.diagnostics) from None
    for diagnostic in project.diagnostics.reported:
        translator.warn(diagnostic)
    if not unit.is_library:
        raise plain_error(f"{source.name} must be a 'library', with 'exports'")
    exports = [
        (symbol.removeprefix(_PREFIX), symbol, routine)
        for public, routine in unit.public_names
        if (symbol := public.decode("utf-8", "replace")).startswith(_PREFIX)
    ]
    inputs = [Input(_WRAPPERS, wrappers(exports).encode())]
    inputs += [Input(path, project.objects[path]) for path in project.link_order()]
    requests = [each for each in project.link_requests if each not in project.objects]
    return inputs, [each.removeprefix("-l") for each in requests]


def _settings(translator: Translator) -> PascalSettings:
    given, settings = translator.settings(), PascalSettings()
    settings.code.level, settings.is_debugged = given.code.level, given.code.debug
    settings.unit_folders += translator.folders
    settings.language.include_folders.extend(translator.folders)
    for _, definition in translator.macros:
        name, _, value = definition.partition("=")
        settings.language.symbols.append((name, value))
    settings.language.export_prefix = _PREFIX.encode()
    settings.language.library_start = b"whip_start_library"
    settings.extra_units.append("whippython")
    return settings
