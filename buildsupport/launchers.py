"""The installed commands.

They are plain scripts because pip's generated ones import `re`, which takes a third as long as
gcc needs for a whole small program.
"""

import sys
from pathlib import Path

TOOLS = ("cc", "pc", "as", "ld", "ar", "ranlib", "nm", "objdump")

TEMPLATE = """\
{first_lines}
import sys

del sys.path[:not sys.flags.safe_path]  # this script's folder holds no modules
try:
    import librt
    from coachwhip.driver.launch import launch
except ModuleNotFoundError:
    # While pip builds a package, it hides the installed ones through PYTHONPATH.
    if sys.flags.ignore_environment:
        raise
    import os

    os.execv(sys.executable, [sys.executable, "-E", *sys.argv])
launch({arguments})
"""

# The kernel splits a `#!` line at a space. This is a command to sh and a string to Python.
THROUGH_SHELL = """\
#!/bin/sh
'''exec' "$(dirname "$(readlink -f "$0")")/python3" "$0" "$@"
'''"""


def wheel_first_lines() -> str:
    """The start of a script in a wheel, where the installer fills in `#!python`."""
    return THROUGH_SHELL if " " in sys.executable else "#!python"


def write_all(folder: Path, first_lines: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    commands = {f"whip-{tool}": f'["{tool}", *sys.argv[1:]]' for tool in TOOLS}
    for name, arguments in {"whip": "sys.argv[1:]", **commands}.items():
        script = folder / name
        script.write_text(TEMPLATE.format(first_lines=first_lines, arguments=arguments))
        script.chmod(0o755)
