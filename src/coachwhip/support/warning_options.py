"""Which warnings are wanted, under gcc's names for them."""

from __future__ import annotations

from coachwhip.support.native import Final, final

IGNORED: Final = "ignored"
WARNING: Final = "warning"
ERROR: Final = "error"

# The group that switches each warning on. A warning that is not listed is on by default.
GROUP_OF: Final = {
    "format": "all",
    "pointer-sign": "all",
    "return-type": "all",
    "unknown-pragmas": "all",
    "unused": "all",
    "format-contains-nul": "format",
    "format-extra-args": "format",
    "format-zero-length": "format",
    "format-nonliteral": "format=2",
    "format-security": "format=2",
    "unused-function": "unused",
    "unused-label": "unused",
    "unused-variable": "unused",
    "unused-parameter": "extra",
    # These are off until they are named.
    "all": "",
    "extra": "",
    "format=2": "",
    "undef": "",
}


@final
class WarningOptions:
    def __init__(self) -> None:
        self.silent = False  # -w
        self.all_are_errors = False  # -Werror
        self._wanted: Final[dict[str, bool]] = {}
        self._is_error: Final[dict[str, bool]] = {}

    def apply(self, flag: str) -> None:
        """Take `-w` or a `-W` flag. One that names no warning of ours changes nothing."""
        name = flag.removeprefix("-W")
        if flag == "-w":
            self.silent = True
        elif name in ("error", "no-error"):
            self.all_are_errors = name == "error"
        elif name.startswith(("error=", "error-")):
            self._is_error[self._want(name[6:], True)] = True
        elif name.startswith("no-error="):
            self._is_error[name[9:].partition("=")[0]] = False
        else:
            self._want(name.removeprefix("no-") or "extra", not name.startswith("no-"))

    def _want(self, option: str, wanted: bool) -> str:
        name, _, level = option.partition("=")
        self._wanted[name] = wanted and level != "0"
        if level:
            self._wanted[option] = wanted
        return name

    def severity(self, option: str) -> str:
        """Return IGNORED, WARNING or ERROR. The most specific flag wins, whatever the order."""
        name = option
        while name not in self._wanted and GROUP_OF.get(name):
            name = GROUP_OF[name]
        if not self._wanted.get(name, option not in GROUP_OF):
            return IGNORED
        if option == "unused-parameter" != name and self.severity("unused") == IGNORED:
            return IGNORED  # -Wextra brings it only together with -Wunused
        is_error = self._is_error.get(option, self._is_error.get(name, self.all_are_errors))
        return ERROR if is_error else WARNING
