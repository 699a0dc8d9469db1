"""The release number, for the package's metadata and for every tool's `--version`."""

from coachwhip.support.native import Final

VERSION: Final = "0.1.0"


def build_kind() -> str:
    """Say whether mypyc compiled this package."""
    return "interpreted" if __file__.endswith(".py") else "compiled"
