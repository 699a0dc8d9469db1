"""Carries out a `whip pc` command, or a `whip run` for a Pascal file."""

from __future__ import annotations

from coachwhip.api.files import protect_inputs, write_file
from coachwhip.api.pascal.linking import link_options_for
from coachwhip.api.pascal.project import Project
from coachwhip.driver.ld import link_and_write
from coachwhip.driver.pc.arguments import USAGE, Command
from coachwhip.driver.terminal import rendered, report, show, supports_colour, write_output
from coachwhip.link.linker import link
from coachwhip.support.diagnostics import CompileError, Diagnostic, plain_error
from coachwhip.support.version import VERSION

_FREE_PASCAL_VERSION = "3.2.2"  # whose language this is


def main(arguments: list[str]) -> int:
    command, remaining = Command(), arguments[::-1]
    while remaining:
        command.take(remaining)
    if command.question:
        answers = {"--version": f"coachwhip {VERSION}\n", "-iV": _FREE_PASCAL_VERSION + "\n"}
        show(answers.get(command.question, USAGE))
        return 0
    if not command.source:
        raise plain_error("no input file")
    if command.emits_c:
        return _write_c(command)
    project = _compile(command, Project(command.settings, command.source))
    if project is None:
        return 1
    if project.is_program and command.links:
        path = command.program_path(project.is_library)
        link_and_write(link_options_for(command.settings, project, path), _inputs(project))
    return 0


def _inputs(project: Project) -> list[str]:
    groups = [project.diagnostics, *project.c_diagnostics]
    return [path for diagnostics in groups for path in diagnostics.sources.paths_read()]


def _write_c(command: Command) -> int:
    from coachwhip.api.pascal.c_output import CProject

    project = CProject(command.settings, command.source)
    if _compile(command, project) is None:
        return 1
    if not project.is_program:
        raise plain_error(
            f"--emit=c needs a program or a library, and '{command.source}' is a unit"
        )
    if command.output in ("", "-"):
        write_output(project.text())
        return 0
    path = command.program_path(project.is_library)
    protect_inputs(_inputs(project), [path])
    write_file(path, project.text())
    return 0


def run(arguments: list[str]) -> int:
    """Returns only if there is no program to run."""
    from coachwhip.driver.execution import execute, undo_python_set_up

    command, remaining = Command(), arguments[::-1]
    while remaining and not command.source:
        command.take(remaining)
    if command.output or command.emits_c or not command.links:
        raise plain_error("`whip run` writes no file; use `whip pc` for that")
    project = _compile(command, Project(command.settings, command.source))
    if project is None:
        return 1
    if not project.is_program or project.is_library:
        raise plain_error(f"'{command.source}' is not a program")
    program = link(link_options_for(command.settings, project, command.source))
    undo_python_set_up()
    execute(program, [command.source, *remaining[::-1]], command.settings.platform, "")


def _compile(command: Command, project: Project) -> Project | None:
    """Show the messages. None if there was an error among them."""
    errors: list[Diagnostic] = []
    try:
        project.compile()
    except CompileError as error:
        errors = error.diagnostics
    except RecursionError:  # only when interpreted
        project.diagnostics.plain_error("the program is nested too deeply")
    groups = [project.diagnostics, *project.c_diagnostics]
    if not any([diagnostics.failed() for diagnostics in groups]):
        project.diagnostics.reported.extend(errors)
    for diagnostics in groups:
        report(rendered(diagnostics, supports_colour()))
    if command.lists_files:
        show("".join([f"compiled {path}\n" for path in project.compiled]))
    return None if any([diagnostics.failed() for diagnostics in groups]) else project
