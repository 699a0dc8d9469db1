"""Build a snapshot of the working tree into a folder, reusing that folder's earlier work.

FOLDER/bin/whip then runs it, and PYTHONPATH=FOLDER/lib imports it.
"""

import argparse
import compileall
import shutil
import sys
from pathlib import Path

from buildsupport import launchers

SOURCE = Path(__file__).resolve().parent.parent / "src"


def build(folder: Path, interpreted: tuple[str, ...] = (), source: Path = SOURCE) -> Path:
    """Build into `folder`, and return the path of its `whip`. A failure keeps the last build."""
    folder = folder.resolve()
    staged, library = folder / "staged", folder / "lib"
    shutil.rmtree(staged, ignore_errors=True)
    shutil.copytree(
        source / "coachwhip", staged / "coachwhip", ignore=shutil.ignore_patterns("__pycache__")
    )
    if "*" not in interpreted:
        from buildsupport.extensions import compile_package

        compile_package(staged, folder / "work", interpreted)
    shutil.rmtree(library, ignore_errors=True)
    staged.rename(library)
    compileall.compile_dir(library, quiet=2)
    write_commands(folder / "bin", library)
    return folder / "bin" / "whip"


def write_commands(folder: Path, library: Path) -> None:
    """Write `whip` and its fellows, to run the package in `library` with this interpreter."""
    shebang = f"#!{sys.executable}"
    if " " in sys.executable:
        shebang = f"""#!/bin/sh\n'''exec' "{sys.executable}" "$0" "$@"\n'''"""
    launchers.write_all(folder, f"{shebang}\nimport sys\nsys.path.insert(1, {str(library)!r})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--interpret",
        nargs="+",
        default=[],
        metavar="PATTERN",
        help="leave these modules uncompiled, such as 'asm/*'; '*' compiles nothing",
    )
    parser.add_argument("--source", type=Path, default=SOURCE, help="another checkout's src")
    arguments = parser.parse_args()
    print(build(arguments.folder, tuple(arguments.interpret), arguments.source))


if __name__ == "__main__":
    main()
