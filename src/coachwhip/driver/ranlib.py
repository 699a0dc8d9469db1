"""`whip ranlib`: write the symbol index of archives."""

from __future__ import annotations

from coachwhip.driver import ar
from coachwhip.driver.terminal import show
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final
from coachwhip.support.version import VERSION

USAGE: Final = """\
usage: whip ranlib [-D] [-t] ARCHIVE...

Writes each archive's symbol index, as `whip ar s` does. The flags change nothing.
"""


def main(arguments: list[str]) -> int:
    if "--help" in arguments or "-h" in arguments:
        show(USAGE)
        return 0
    if any(flag in arguments for flag in ("--version", "-v", "-V")):
        show(f"coachwhip ranlib {VERSION} (compatible with GNU ranlib)\n")
        return 0
    paths = [argument for argument in arguments if argument not in ("-D", "-t")]
    if not paths:
        raise plain_error("no archive is named")
    for path in paths:
        if path.startswith("-"):
            raise plain_error(f"ranlib does not support '{path}'")
    for path in paths:
        ar.main(["s", path])
    return 0
