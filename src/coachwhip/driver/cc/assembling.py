"""The way from `whip cc` to the assembler.

Never compiled: a direct call would make every compile load the assembler's library.
"""

from coachwhip.api.compilation import Compilation
from coachwhip.asm.assembler import assemble
from coachwhip.driver.assembler import AssemblerOptions


def assemble_text(compilation: Compilation, text: bytes, flags: list[str]) -> bytes:
    """Return the object for `text`: the compilation's file, preprocessed if need be."""
    settings = compilation.settings
    options = AssemblerOptions(flags, settings.warnings)
    files = [*options.preamble(), (compilation.path, text)]
    folders = settings.preprocessor.include_folders + options.include_directories
    object_file = assemble(files, settings.platform, compilation.diagnostics, folders)
    compilation.end_phase("assemble")
    return compilation.encode(object_file)
