"""Run mypyc on the package, and return the C that it writes.

`mypycify` offers either one shared library or several with whole-program analysis switched off.
Without that analysis every attribute read tests whether the attribute is set. So this calls the
layer below: the package is analysed as one program, then emitted as several libraries.
"""

import os
from dataclasses import dataclass
from pathlib import Path

from mypy.errors import CompileError
from mypy.fscache import FileSystemCache
from mypyc import build
from mypyc.codegen import emitmodule
from mypyc.common import RUNTIME_C_FILES
from mypyc.errors import Errors
from mypyc.options import CompilerOptions

from buildsupport.groups import Group

RUNTIME_FOLDER = Path(build.include_dir())

MYPY_FLAGS = [
    "--config-file=",
    f"--cache-dir={os.devnull}",
    "--follow-imports=silent",
    "--ignore-missing-imports",
]


@dataclass
class Generated:
    texts: dict[str, str]  # of each C file and header, by name
    modules: dict[str, Group]
    runtime_sources: list[Path]
    runtime_includes: list[Path]


def generate(modules: dict[Path, Group]) -> Generated:
    settings = CompilerOptions(multi_file=True, separate=True, include_runtime_files=False)
    settings.global_opts = True
    files = FileSystemCache()
    sources, _, options = build.get_mypy_config(
        [*MYPY_FLAGS, *map(str, modules)], None, settings, files
    )
    options.incremental = False
    try:
        program = emitmodule.parse_and_typecheck(
            sources, options, settings, [(sources, "everything")], files
        )
    except CompileError as error:
        raise SystemExit("\n".join(error.messages)) from None
    if program.errors:
        raise SystemExit("\n".join(program.errors))

    members = {
        group: [source for source in sources if modules[Path(source.path or "")] == group]
        for group in dict.fromkeys(modules.values())
    }
    errors = Errors(options)
    intermediate, by_group, _ = emitmodule.compile_modules_to_c(
        program, settings, errors, [(members[group], group.library) for group in members]
    )
    if errors.num_errors:
        raise SystemExit("\n".join(errors.new_messages()))

    extras = emitmodule.collect_source_dependencies(intermediate)
    return Generated(
        texts={name: text for files in by_group for name, text in files},
        modules={source.module: group for group in members for source in members[group]},
        runtime_sources=[
            RUNTIME_FOLDER / name for name in [*RUNTIME_C_FILES, *sorted(e.path for e in extras)]
        ],
        runtime_includes=sorted({RUNTIME_FOLDER / f for e in extras for f in e.include_dirs}),
    )
