"""Make rules that say which files went into an output."""

from __future__ import annotations

from coachwhip.support.native import Final

LINE_WIDTH: Final = 76


def quote_for_make(path: str) -> str:
    """Only the backslashes that come just before a blank are doubled."""
    path = path.replace("$", "$$").replace("#", "\\#")
    for blank in " \t":
        *parts, last = path.split(blank)
        runs = [part[len(part.rstrip("\\")) :] for part in parts]
        path = "".join([f"{part}{runs[i]}\\{blank}" for i, part in enumerate(parts)]) + last
    return path


def make_rule(targets: list[str], source: str, headers: list[str], phony_targets: bool) -> str:
    """`targets` are already quoted. `source` is empty for standard input."""
    quoted = [quote_for_make(_shortened(path)) for path in headers]
    lines = [" ".join(targets) + ":"]
    for word in [quote_for_make(_shortened(source)), *quoted] if source else quoted:
        if len(lines[-1]) + 1 + len(word) > LINE_WIDTH:
            lines.append("")
        lines[-1] += " " + word
    rule = " \\\n".join(lines) + "\n"
    return rule + "".join([word + ":\n" for word in quoted]) if phony_targets else rule


def _shortened(path: str) -> str:
    while path.startswith("./"):
        path = path[2:].lstrip("/")
    return path
