"""Compile the C that joins loaded code to the interpreter and to debuggers."""

from __future__ import annotations

from coachwhip.api.compilation import Compilation
from coachwhip.api.files import read_file
from coachwhip.api.linking import link_options
from coachwhip.api.search import runtime_folder
from coachwhip.api.settings import Settings
from coachwhip.link.linker import link_loadable


def glue_text(name: str) -> str:
    return read_file(f"{runtime_folder()}/python/{name}").decode()


def link_glue(text: str) -> bytes:
    """A library that, like an extension module, finds all that it lacks in the process."""
    settings = Settings()
    settings.set_position_independence(2, executable=False)
    objects = {"<glue>": Compilation(settings, "<glue>", text.encode()).compile()}
    return link_loadable(link_options(settings, ["-shared", *objects], objects)).data
