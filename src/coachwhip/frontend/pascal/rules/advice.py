"""What to suggest for a name that is not declared."""

from __future__ import annotations

import os

from coachwhip.frontend.pascal.scanning.files import read_source
from coachwhip.support.native import Final
from coachwhip.support.suggestions import did_you_mean

_FIRST_UNITS: Final = ["sysutils", "math", "classes", "crt"]


def advice_for(name: str, visible: list[str], library: str) -> str:
    """The end of the message. `library` is the folder of our own units."""
    unit = _unit_declaring(name, library)
    if unit:
        return f"; the unit {unit} has it"
    spellings = {each.lower(): each for each in visible if each.isidentifier()}
    suggestion = did_you_mean(name.lower(), list(spellings))
    key = suggestion.partition("'")[2].partition("'")[0]
    return suggestion.replace(f"'{key}'", f"'{spellings[key]}'") if key else ""


def _unit_declaring(name: str, library: str) -> str:
    import re

    declares = re.compile(rf"(?im)^(?:function |procedure |  (?:generic )?){name}\b *[(;:=<]")
    others = sorted([entry[:-4] for entry in os.listdir(library) if entry.endswith(".pas")])
    for key in [] if len(name) < 3 else _FIRST_UNITS + others:
        interface = _text(library, key + ".pas").partition("\nimplementation")[0]
        included = [_text(library, path) for path in re.findall(r"\{\$i (\S+)\}", interface)]
        heading = re.search(r"(?m)^unit ([\w.]+)", interface)
        if heading and key != "system" and declares.search("\n".join([interface, *included])):
            return str(heading[1])
    return ""


def _text(folder: str, name: str) -> str:
    return (read_source(os.path.join(folder, name)) or b"").decode("latin-1")
