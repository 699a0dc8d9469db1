"""Take one source file as far as the command asks, printing and writing nothing."""

from __future__ import annotations

import os

from coachwhip.api.compilation import Compilation
from coachwhip.api.files import read_file
from coachwhip.driver.cc.command import (
    ASSEMBLER,
    ASSEMBLER_WITH_CPP,
    ASSEMBLY,
    C_HEADER,
    CHECK,
    PREPROCESS,
    PREPROCESSED_C,
    Command,
    Input,
)
from coachwhip.driver.cc.outputs import dependency_targets
from coachwhip.driver.make_rules import make_rule
from coachwhip.driver.terminal import PROGRAM, read_input, rendered, supports_colour
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import Final, final

# Build systems that precompile a header still include its text, and that is what we read.
PRECOMPILED_HEADER: Final = (
    b"coachwhip checked this header, and reads its text wherever it is used.\n"
)


@final
class Translation:
    """Plain data, so that it can come back from another process."""

    def __init__(
        self,
        output: bytes | None,
        rule: bytes,
        messages: str,
        counters: dict[str, int],
        inputs: list[str],
    ) -> None:
        self.output: Final = output  # None after an error
        self.rule: Final = rule  # for make
        self.messages: Final = messages
        self.counters: Final = counters
        self.inputs: Final = inputs  # every file that was read


def translate_source(command: Command, source: Input) -> Translation:
    settings = command.settings
    settings.preprocessor.assembler = source.language == ASSEMBLER_WITH_CPP
    settings.preprocessor.preprocessed = (
        command.is_preprocessed or source.language == PREPROCESSED_C
    )
    settings.dialect.check_unused_inline = command.stage == CHECK
    try:
        text = read_input() if source.path == "-" else read_file(source.path)
    except CompileError as error:
        return Translation(None, b"", f"{PROGRAM}: {error}\n", {}, [])

    compilation = Compilation(settings, source.display_name(), text)
    reported = compilation.diagnostics.reported
    output: bytes | None = None
    try:
        output = _output(command, source, compilation)
    except CompileError as error:
        if not compilation.diagnostics.failed():
            reported.extend(error.diagnostics)
    except MemoryError:
        compilation.diagnostics.plain_error(f"{compilation.path}: out of memory")
    inputs = compilation.diagnostics.sources.paths_read() + compilation.headers(True)
    rule = _rule(command, source, compilation)
    colour = supports_colour() if command.colour is None else command.colour
    messages = rendered(compilation.diagnostics, colour)
    return Translation(output, rule, messages + compilation.dumps, compilation.counters(), inputs)


def _output(command: Command, source: Input, compilation: Compilation) -> bytes:
    if command.stage == PREPROCESS:
        if source.language == ASSEMBLER:
            return b""
        if command.list_macros:
            return compilation.list_macros()
        return compilation.preprocess(command.line_markers)
    if source.language in (ASSEMBLER, ASSEMBLER_WITH_CPP):
        text = compilation.text if source.language == ASSEMBLER else compilation.preprocess()
        if command.stage == ASSEMBLY:
            return text
        from coachwhip.driver.cc.assembling import assemble_text

        return assemble_text(compilation, text, command.assembler_flags)
    if command.c_writer is not None:
        compilation.translate(command.c_writer(compilation.diagnostics))
        return b""
    if command.stage == CHECK:
        compilation.check()
        return b""
    if source.language == C_HEADER:
        compilation.check()
        return PRECOMPILED_HEADER
    if command.stage == ASSEMBLY:
        from coachwhip.asm.listing import listing

        return listing(compilation.compile_to_model())
    return compilation.compile()


def _rule(command: Command, source: Input, compilation: Compilation) -> bytes:
    options = command.dependencies
    if not options.wanted or source.language in (ASSEMBLER, PREPROCESSED_C):
        return b""
    path = "" if source.path == "-" else source.path
    headers = compilation.headers(options.system_headers)
    targets = dependency_targets(command, source)
    return os.fsencode(make_rule(targets, path, headers, options.phony_targets))
