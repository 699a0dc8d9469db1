"""Carry out a `whip cc` command."""

from __future__ import annotations

import gc
import os
import time

from coachwhip.api.files import protect_inputs, write_file
from coachwhip.api.link_line import link_line
from coachwhip.driver.cc.arguments import parse_arguments
from coachwhip.driver.cc.command import C_SOURCE, LINK, LINKER_FILE, LINKER_FLAG, Command, Input
from coachwhip.driver.cc.outputs import (
    STANDARD_OUTPUT,
    check_outputs,
    dependency_path,
    output_path,
    program_path,
)
from coachwhip.driver.terminal import report, report_warning, show, write_output
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import TYPE_CHECKING, Final, final
from coachwhip.support.stats import Stats

if TYPE_CHECKING:
    from coachwhip.driver.cc.translation import Translation


def compile_and_link(arguments: list[str]) -> int:
    command = parse_arguments(arguments)
    if command.questions or command.verbose:
        from coachwhip.driver.cc.information import answer, banner, include_search_list

        if command.verbose:
            report(banner(command) + (include_search_list(command) if command.sources() else ""))
        if command.questions:
            show(answer(command, command.questions[0]))
        if command.questions or not command.inputs:
            return 0
    if not command.inputs:
        raise plain_error("no input files")
    check_outputs(command)
    build = Build(command)
    if command.stage == C_SOURCE and not command.dry_run:
        from coachwhip.driver.cc.c_output import write_c

        succeeded = write_c(build)
    else:
        succeeded = command.dry_run or build.translate_sources()
    if succeeded and command.stage == LINK:
        build.link()
    if succeeded or command.stage != LINK:
        build.write_files()
    build.show_stats()
    return 0 if succeeded else 1


@final
class Build:
    def __init__(self, command: Command) -> None:
        self.command: Final = command
        self.objects: Final[dict[str, bytes]] = {}  # for the linker, under their sources' names
        self._files_read: Final[list[str]] = []
        self._outputs: Final[list[tuple[str, bytes]]] = []  # that `write_files` will write
        self.stats: Final = Stats()
        self.stats.add({"time.start-up.us": time.process_time_ns() // 1000})

    def translate_sources(self) -> bool:
        """Translate every source, even after one has failed, and say whether all went well."""
        command = self.command
        sources = command.sources()
        self._warn_of_unused_inputs()
        if not sources:
            return True  # a plain link is spared the compiler's modules
        from coachwhip.driver.cc.translation import translate_source

        # What a worker fails at is done again here, and a pipe can be read only once.
        if command.jobs > 1 and len(sources) > 1 and all([os.path.isfile(s.path) for s in sources]):
            from coachwhip.driver.cc.parallel import translate_in_parallel

            results = translate_in_parallel(command, sources)
            return all([self._deliver(sources[i], results[i]) for i in range(len(sources))])
        succeeded = True
        for source in sources:
            if source is not sources[0]:
                gc.collect(0)  # the collector is off, and the last file's names form cycles
            succeeded = self._deliver(source, translate_source(command, source)) and succeeded
        return succeeded

    def _warn_of_unused_inputs(self) -> None:
        for unused in self.command.inputs:
            if unused.language == LINKER_FILE and self.command.stage != LINK:
                if not os.path.exists(unused.path):  # how probes learn that `/W4` is not a flag
                    raise plain_error(f"{unused.path}: linker input file not found")
                reason = "linker input file unused because linking not done"
                report_warning(f"{unused.path}: {reason}")

    def _deliver(self, source: Input, result: Translation) -> bool:
        report(result.messages)
        self.stats.add(result.counters)
        self._files_read.extend(result.inputs)
        if result.output is None:
            return False
        if result.rule:
            self.add_output(dependency_path(self.command, source), result.rule)
        if self.command.stage == LINK:
            self.objects[source.display_name()] = result.output
        else:
            self.add_output(output_path(self.command, source), result.output)
        return True

    def add_output(self, path: str, data: bytes) -> None:
        if path == STANDARD_OUTPUT:
            write_output(data)
        elif path:
            self._outputs.append((path, data))

    def write_files(self) -> None:
        """This comes last, since one source's output may be a file that a later step reads."""
        self.stats.start_lap()
        protect_inputs(self._files_read, [path for path, _ in self._outputs])
        for path, data in self._outputs:
            write_file(path, data)
        self.stats.end_lap("write")

    def link_arguments(self, output: str) -> list[str]:
        command = self.command
        inputs = [i.path if i.language == LINKER_FLAG else i.display_name() for i in command.inputs]
        arguments = link_line(command.settings, command.link, inputs, output)
        if command.verbose:
            from coachwhip.driver.cc.information import linker_command

            report(linker_command(arguments))
        return arguments

    def link(self) -> None:
        arguments = self.link_arguments(program_path(self.command))
        if self.command.dry_run:
            return
        self.stats.start_lap()
        from coachwhip.driver.cc.linking import link_to_file

        read = link_to_file(self.command.settings, arguments, self.objects, self._files_read)
        self._files_read.extend(read)
        self.stats.end_lap("link")

    def show_stats(self) -> None:
        if self.command.show_stats:
            report(self.stats.render())
