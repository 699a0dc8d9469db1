"""Compiler directives: switches, modes, conditional compilation and include files."""

from __future__ import annotations

import os
import time

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.options import Options
from coachwhip.frontend.pascal.scanning.conditions import Condition, ConditionError, Declared
from coachwhip.frontend.pascal.scanning.files import find_source, read_source
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.scanning.scanner import Scanner

NATURAL_ALIGNMENT: Final = 16

_SWITCHES: Final = {
    name: switch
    for names, switch in [
        ("r rangechecks", sw.RANGE_CHECKS),
        ("q overflowchecks", sw.OVERFLOW_CHECKS),
        ("i iochecks", sw.IO_CHECKS),
        ("c assertions", sw.ASSERTIONS),
        ("h longstrings", sw.LONG_STRINGS),
        ("b booleval", sw.COMPLETE_BOOLEANS),
        ("j writeableconst", sw.WRITABLE_CONSTANTS),
        ("t typedaddress", sw.TYPED_ADDRESSES),
        ("p openstrings", sw.OPEN_STRINGS),
        ("v varstringchecks", sw.STRICT_VAR_STRINGS),
        ("scopedenums", sw.SCOPED_ENUMS),
        ("bitpacking", sw.BIT_PACKING),
        ("macro", sw.MACROS),
        ("m typeinfo", sw.PUBLISHING),
        ("objectchecks", sw.OBJECT_CHECKS),
        ("pointermath", sw.POINTER_MATH),
        ("x extendedsyntax", sw.RESULTS_MUST_BE_USED),
        ("warnings", sw.NO_WARNINGS),
    ]
    for name in names.split()
}
_INVERTED: Final = sw.RESULTS_MUST_BE_USED | sw.NO_WARNINGS  # set while their directives are off
_CLOCK_FIELDS: Final = {
    **{"dateyear": "%Y", "datemonth": "%m", "dateday": "%d"},
    **{"timehour": "%H", "timeminute": "%M", "timesecond": "%S"},
}
_WARNING_NUMBERS: Final = {
    "constructing_abstract": "4046",
    "no_retval": "5033",
    "5037": "5036",
    "5059": "5036",
    "5060": "5036",
}
_ALIGNMENTS: Final = ["0", *[str(1 << power) for power in range(13)]]
_UNSUPPORTED_MODE_SWITCHES: Final = ("unicodestrings", "objectivec1", "objectivec2", "isoio")


def _split(text: str) -> tuple[str, str]:
    """The name that `text` starts with, in lower case, and the rest."""
    end = 0
    while end < len(text) and (text[end].isalnum() or text[end] == "_"):
        end += 1
    return text[:end].lower(), text[end:].strip()


@final
class Directives:
    """What the directives so far have said. Those that change no result here are ignored."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner: Final = scanner
        self._folder = ""
        self._machine = ""
        self.symbols: Final[dict[str, str]] = {}
        self.switches = 0
        self.record_alignment = NATURAL_ALIGNMENT
        self.enum_size = 4
        self.set_packing = 0
        self.least_alignments: Final[dict[str, int]] = {}  # by the names in `{$codealign}`
        self.least_real_size = 4
        self.has_excess_precision = False  # in operations on real constants
        self.declared = Declared()
        self.has_declarations = False  # after which the mode stays as it is
        self.warning_states: Final[dict[str, str]] = {}  # on, off or error, by number
        self.included: Final[list[tuple[str, str, bytes]]] = []  # name, first folder and text
        self.link_requests: Final[list[str]] = []  # files, and libraries as `-lNAME`
        self.unit_folders: Final[list[str]] = []
        self._include_folders: Final[list[str]] = []
        self._object_folders: list[str] = []
        self._saved: Final[list[tuple[int, int, int, int, dict[str, str]]]] = []
        self._open_conditions: Final[list[int]] = []  # their positions
        self._skipped_depth = 0  # 1 in a part that is switched off, and more in its conditions
        self._may_resume = False  # at the next `$else`
        self._offset = 0

    def start(self, path: str, options: Options, platform: Platform) -> None:
        self._folder, self._machine = os.path.dirname(path), platform.machine
        self.symbols.update(options.defined_symbols(platform))
        self._include_folders.extend(options.include_folders)
        self._object_folders = options.object_folders
        for number, state in options.warning_states.items():
            self._set_warning(number, state)
        self._set_mode(options.mode)
        self.switches |= options.switches
        for name, is_on in options.mode_switches.items():
            self._turn(sw.MODE_SWITCHES[name], is_on)

    def take_state(self, other: Directives) -> None:
        self._folder, self._machine = other._folder, other._machine
        self.symbols.update(other.symbols)
        self.switches, self.record_alignment = other.switches, other.record_alignment
        self.enum_size, self.set_packing = other.enum_size, other.set_packing
        self.least_alignments.update(other.least_alignments)
        self.least_real_size = other.least_real_size
        self.has_excess_precision = other.has_excess_precision
        self._include_folders.extend(other._include_folders)
        self.has_declarations = other.has_declarations
        self.warning_states.update(other.warning_states)
        self._saved.extend(other._saved)
        self._open_conditions.extend(other._open_conditions)

    def _error(self, message: str) -> CompileError:
        return self._scanner.error(self._offset, message)

    def _set_warning(self, name: str, state: str) -> None:
        self.warning_states[_WARNING_NUMBERS.get(name, name)] = state

    def _warn(self, message: str) -> None:
        if not self.switches & sw.NO_WARNINGS:
            self._scanner.diagnostics.warn(self._scanner.file.start + self._offset, "", message)

    def obey(self, text: str, offset: int) -> None:
        self._offset = offset
        name, rest = _split(text)
        if self._skipped_depth:
            self._obey_while_skipping(name, rest)
        elif name in ("if", "ifdef", "ifndef", "ifopt"):
            self._open_conditions.append(self._scanner.file.start + offset)
            if not self._holds(name, rest):
                self._skip(True)
        elif name in ("else", "elseif", "endif", "ifend"):
            if not self._open_conditions:
                raise self._error(f"{{${name}}} without {{$if}}")
            if name.startswith("else"):
                self._skip(False)
            else:
                self._open_conditions.pop()
        elif len(name) == 1 and text[1:2] in ("+", "-"):
            for part in text.split(","):
                self._set_switch(part.strip()[:1].lower(), part.strip()[1:2] == "+")
        elif name in ("i", "include"):
            self._include(rest)
        elif name in _SWITCHES and len(name) > 1:
            if not rest.lower().startswith(("on", "off", "+", "-")):
                raise self._error(f"{{${name}}} needs 'on' or 'off'")
            self._set_switch(name, rest.lower().startswith(("on", "+")))
        else:
            self._obey_language(name, rest)  # each of these knows other names
            self._obey_layout(name, rest)
            self._obey_files(name, rest)
            self._obey_messages(name, rest)

    def _obey_language(self, name: str, rest: str) -> None:
        word, value = _split(rest)
        if name == "define":
            self.symbols[word] = value[2:].strip() if value.startswith(":=") else ""
            if self.symbols[word] and not self.switches & sw.MACROS:
                self._warn(f"the text of '{word}' needs {{$macro on}}")
        elif name == "undef":
            self.symbols.pop(word, None)
        elif (name == "mode" or name == "modeswitch") and self.has_declarations:
            self._warn(f"{{${name}}} is ignored here; it belongs before the declarations")
        elif name == "calling":
            if not word:
                raise self._error("{$calling} needs a convention")
            self._turn(sw.C_CALLS, word in ("cdecl", "cppdecl"))
        elif name == "mode":
            self._set_mode(word)
        elif name == "modeswitch":
            if word in _UNSUPPORTED_MODE_SWITCHES:
                raise self._error(f"the mode switch '{word}' is not supported")
            self._turn(sw.MODE_SWITCHES.get(word, 0), value.lower() not in ("-", "off"))
        elif name == "interfaces":
            self._turn(sw.CORBA_INTERFACES, word == "corba")
        elif name == "push":
            warnings = dict(self.warning_states)
            self._saved.append(
                (self.switches, self.record_alignment, self.enum_size, self.set_packing, warnings)
            )
        elif name == "pop":
            if not self._saved:
                raise self._error("{$pop} without {$push}")
            saved = self._saved.pop()
            self.switches, self.record_alignment, self.enum_size, self.set_packing, warnings = saved
            self.warning_states.clear()
            self.warning_states.update(warnings)
        elif name == "codepage" and word in ("utf8", "utf"):
            self._turn(sw.UTF8_SOURCE, True)
        elif name == "codepage" or (name == "zerobasedstrings" and (word == "on" or rest == "+")):
            raise self._error(f"the directive {{${name}}} is not supported")

    def _obey_layout(self, name: str, rest: str) -> None:
        word = _split(rest)[0]
        if name in ("packrecords", "align", "a1", "a2", "a4", "a8"):
            self.record_alignment = _size(name[1:] if len(name) == 2 else word, NATURAL_ALIGNMENT)
        elif name in ("packenum", "minenumsize", "z", "z1", "z2", "z4"):
            self.enum_size = min(_size(name[1:] if len(name) == 2 else word, 4), 4)
        elif name == "packset":
            self.set_packing = min(_size(word, 0), 8)
        elif name == "excessprecision":
            self.has_excess_precision = word == "on" or rest == "+"
        elif name == "minfpconstprec":
            self.least_real_size = 8 if word == "64" else 4
        elif name == "codealign":
            for setting in rest.split(","):
                self._set_alignment(setting.strip())

    def _set_alignment(self, setting: str) -> None:
        name, value = _split(setting)
        if name == "recordmin":
            raise self._error("{$codealign recordmin} is not supported")
        if name in ("varmin", "localmin", "constmin"):
            size = _split(value.lstrip("= "))[0]
            if size not in _ALIGNMENTS:
                raise self._error(f"{{$codealign {name}}} needs a power of two, up to 4096")
            self.least_alignments[name] = int(size)

    def _obey_files(self, name: str, rest: str) -> None:
        if name == "linklib":
            self.request_library(rest.partition(",")[0].strip("' "))
        elif name == "l" or name == "link":
            self._request_file(rest.strip("'"))
        elif name in ("includepath", "unitpath"):
            folders = self.unit_folders if name == "unitpath" else self._include_folders
            here = os.path.dirname(self._scanner.file.path)
            folders.extend([os.path.join(here, part) for part in rest.strip("'").split(";")])

    def _obey_messages(self, name: str, rest: str) -> None:
        word, value = _split(rest)
        if name == "linkframework":
            self._warn("{$linkframework} is ignored, since it is for macOS")
        elif name == "warn":
            self._set_warning(word, {"+": "on", "-": "off"}.get(value, _split(value)[0]))
        elif name in ("error", "fatal", "stop") or (
            name == "message" and word in ("error", "fatal")
        ):
            raise self._error(value.strip("'") if name == "message" else rest)
        elif name == "warning":
            self._warn(rest)

    def request_library(self, name: str) -> None:
        """It may be named as `z`, `libz` or `libz.so.1`."""
        if ".so" in name or name.endswith(".a"):
            self.link_requests.append(name if "/" in name else "-l:" + name)
        else:
            self.link_requests.append("-l" + name.removeprefix("lib"))

    def _request_file(self, name: str) -> None:
        here = os.path.dirname(self._scanner.file.path)
        folders = [here, self._folder, *self._object_folders, ""]
        path = find_source(name, ["", ".o"], folders)
        if path is None:
            raise self._error(f"cannot find the object file '{name}'")
        self.link_requests.append(os.path.abspath(path))

    def _turn(self, switch: int, on: bool) -> None:
        self.switches = self.switches | switch if on else self.switches & ~switch

    def _set_switch(self, name: str, on: bool) -> None:
        if name == "a":
            self.record_alignment = 4 if on else 1
        elif name == "z":
            self.enum_size = 4 if on else 1
        else:
            switch = _SWITCHES.get(name, 0)
            self._turn(switch, on != (switch & _INVERTED != 0))

    def _set_mode(self, mode: str) -> None:
        if mode not in sw.MODES:
            raise self._error(f"the mode '{mode}' is not supported")
        self.switches = self.switches & ~sw.FEATURES & ~sw.LONG_STRINGS | sw.MODES[mode]
        self.set_packing = int(self.switches & sw.BORLAND != 0)
        self.enum_size = 1 if self.set_packing else 4
        self._turn(sw.STRICT_VAR_STRINGS, self.switches & sw.BORLAND != 0)
        if mode == "tp":
            self.record_alignment = 1
        elif mode == "delphi":
            self.switches |= sw.OPEN_STRINGS
        for other in ("objfpc", "delphi", "tp"):
            self.symbols.pop("fpc_" + other, None)
        self.symbols["fpc_" + mode] = ""

    # Conditional compilation

    def _holds(self, name: str, rest: str) -> bool:
        word, sign = _split(rest)
        if not rest:
            raise self._error(f"{{${name}}} needs something to test")
        if name == "ifopt":
            is_on = (self.switches ^ _INVERTED) & _SWITCHES.get(word, 0) != 0
            return is_on == sign.startswith("+")
        if name != "if":
            return (word in self.symbols) == (name == "ifdef")
        try:
            return Condition(rest, self.symbols, self.declared).holds()
        except ConditionError as problem:
            raise self._error(str(problem)) from None

    def _skip(self, may_resume: bool) -> None:
        self._skipped_depth = 1
        self._may_resume = may_resume
        while self._skipped_depth:
            if not self._scanner.skip_to_comment():
                self.check_conditions_closed()

    def _obey_while_skipping(self, name: str, rest: str) -> None:
        if name in ("if", "ifdef", "ifndef", "ifopt"):
            self._skipped_depth += 1
        elif name in ("endif", "ifend"):
            self._skipped_depth -= 1
            if not self._skipped_depth:
                self._open_conditions.pop()
        elif self._skipped_depth == 1 and self._may_resume:
            if name == "else" or (name == "elseif" and self._holds("if", rest)):
                self._skipped_depth = 0

    def check_conditions_closed(self) -> None:
        if self._open_conditions:
            offset = self._open_conditions[-1] - self._scanner.file.start
            raise self._scanner.error(offset, "this condition has no {$endif}")

    # More text

    def expand(self, key: str, offset: int) -> bool:
        """Start on the text of a macro, if `key` names one."""
        body = self.symbols.get(key)
        if body:
            self._insert(body, offset)
        return bool(body)

    def _insert(self, text: str, offset: int) -> None:
        scanner = self._scanner
        path, line = scanner.file.path, scanner.file.line(offset)
        scanner.include(path, os.fsencode(text), offset)
        scanner.file.start_region(0, path, line, False)

    def _include(self, rest: str) -> None:
        if rest.startswith("%"):
            self._insert(self._information(rest.strip("%")), self._offset)
            return
        name = rest.split("'")[1] if rest.startswith("'") else rest.partition(" ")[0]
        folder, own_name = os.path.split(self._scanner.file.path)
        if name.startswith("*"):
            name = os.path.splitext(own_name)[0] + name[1:]
        path = self.find_include(name, folder)
        text = None if path is None else read_source(path)
        if path is None or text is None:
            raise self._error(f"cannot find the include file '{name}'")
        self.included.append((name, folder, text))
        self._scanner.include(path, text, self._offset)

    def find_include(self, name: str, first_folder: str) -> str | None:
        folders = [first_folder, self._folder, *self._include_folders, ""]
        return find_source(name.replace("\\", "/"), ["", ".inc", ".pp", ".pas"], folders)

    def _information(self, name: str) -> str:
        file = self._scanner.file
        line = str(file.line(self._offset))
        known = {
            "file": os.path.basename(file.path),
            "line": line,
            "currentroutine": self.declared.routine_name(),
            "date": time.strftime("%Y/%m/%d"),
            "time": time.strftime("%H:%M:%S"),
            "fpcversion": "3.2.2",
            "fpctarget": self._machine,
            "fpctargetcpu": self._machine,
            "fpctargetos": "Linux",
        }
        if name.lower() == "linenum":
            return line
        if name.lower() in _CLOCK_FIELDS:
            return str(int(time.strftime(_CLOCK_FIELDS[name.lower()])))
        if name.lower() not in known:
            raise self._error(f"{{$include %{name}%}} is not supported")
        return "'" + known[name.lower()].replace("'", "''") + "'"


def _size(word: str, default: int) -> int:
    return int(word) if word in ("1", "2", "4", "8", "16") else 1 if word == "off" else default
