"""Compile the C that joins loaded code to the interpreter and to debuggers."""

from __future__ import annotations

from coachwhip.api.compilation import Compilation
from coachwhip.api.files import read_file
from coachwhip.api.linking import link_options
from coachwhip.api.process.mapping import Mapping
from coachwhip.api.search import runtime_folder
from coachwhip.api.settings import Settings
from coachwhip.link.linker import link_loadable


def glue_text(name: str) -> str:
    return read_file(f"{runtime_folder()}/python/{name}").decode()


def link_glue(text: str, base: int | None = None) -> bytes:
    """A library that, like an extension module, finds all that it lacks in the process."""
    settings = Settings()
    settings.set_position_independence(2, executable=False)
    objects = {"<glue>": Compilation(settings, "<glue>", text.encode()).compile()}
    options = link_options(settings, ["-shared", *objects], objects)
    if base is not None:
        options.image_base = base
    return link_loadable(options).data


class Glue:
    """Such a library, loaded."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._mapping = Mapping(link_glue(text))
        self._debug_entry: object = None
        self.find = self._mapping.find

    def show_to_debuggers(self) -> None:
        """Without this, a backtrace cannot pass from loaded code to the interpreter."""
        from coachwhip.api.process.debugger import DebugEntry

        if self._debug_entry is None:
            image = link_glue(self._text, self._mapping.base)
            self._debug_entry = DebugEntry(image, self._mapping)
