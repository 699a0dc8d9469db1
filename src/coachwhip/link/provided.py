"""The symbols that the linker defines: the bounds of sections, commons, `--defsym` and others."""

from __future__ import annotations

import os

from coachwhip.arch.linking import WORD_SIZE, LinkingMachine
from coachwhip.link.layout import Layout
from coachwhip.link.model import COMMON, DEFINED, InputSection, LinkSymbol, OutputSection
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import model
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ObjectFile
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

DSO_HANDLE: Final = b"__dso_handle"

# Places that are not one section
_IMAGE: Final = b"(image)"
_CODE: Final = b"(code)"
_FILE_DATA: Final = b"(file data)"
_THREAD_BLOCK: Final = b"(thread block)"
_NOWHERE: Final = b"(nowhere)"


def _boundaries(is_dynamic: bool, got_base: bytes) -> dict[bytes, tuple[bytes, bool, bool]]:
    """For each name: the place that it bounds, whether at the end, and whether it is hidden."""
    # A static program's start-up code resolves the indirect functions. Otherwise the loader does.
    indirect = _NOWHERE if is_dynamic else b".rela.plt"
    result = {
        b"_GLOBAL_OFFSET_TABLE_": (got_base, False, True),
        b"_TLS_MODULE_BASE_": (_THREAD_BLOCK, False, True),
        b"__GNU_EH_FRAME_HDR": (b".eh_frame_hdr", False, True),
        b"__global_pointer$": (b".got.plt", False, False),  # RISC-V's start file loads it
        b"__ehdr_start": (_IMAGE, False, True),
        b"__executable_start": (_IMAGE, False, True),
        b"__rela_iplt_start": (indirect, False, True),
        b"__rela_iplt_end": (indirect, True, True),
    }
    if is_dynamic:
        result[b"_DYNAMIC"] = (b".dynamic", False, True)
    for array in (b"preinit_array", b"init_array", b"fini_array"):
        result[b"__" + array + b"_start"] = (b"." + array, False, True)
        result[b"__" + array + b"_end"] = (b"." + array, True, True)
    for name in (b"etext", b"_etext", b"__etext"):
        result[name] = (_CODE, True, False)
    for name in (b"edata", b"_edata", b"__bss_start"):
        result[name] = (_FILE_DATA, True, False)
    for name in (b"end", b"_end"):
        result[name] = (_IMAGE, True, False)
    return result


def without_provided(names: list[bytes]) -> list[bytes]:
    """The names that an input is expected to define."""
    provided = _boundaries(True, _NOWHERE)
    return [name for name in names if name not in provided and name != DSO_HANDLE]


@final
class Boundaries:
    """Symbols for where parts of the output start and end. Each is defined only if it is wanted."""

    def __init__(self, table: SymbolTable, is_dynamic: bool, got_base: bytes) -> None:
        self.table: Final = table
        # Each symbol has an empty section to itself, which is moved once there is a layout.
        self.markers: Final[list[tuple[InputSection, bool]]] = []
        for name, (place, at_end, is_hidden) in _boundaries(is_dynamic, got_base).items():
            self._define(name, place, at_end, model.HIDDEN if is_hidden else model.DEFAULT)
        for file in table.objects:
            for section in file.sections:
                if not section.name.startswith(b".") and section.flags & model.ALLOC:
                    self._define(b"__start_" + section.name, section.name, False, model.PROTECTED)
                    self._define(b"__stop_" + section.name, section.name, True, model.PROTECTED)

    def _define(self, name: bytes, place: bytes, at_end: bool, visibility: i64) -> None:
        symbol = self.table.globals.get(name)
        if symbol is None or symbol.state >= COMMON or not symbol.is_referenced:
            return
        if symbol.library is not None and not name.startswith(b"_"):  # `end` is the user's to use
            return
        flags = model.ALLOC | (model.TLS if place == _THREAD_BLOCK else 0)
        marker = InputSection(self.table.internal, place, model.NOBITS, flags, 1)
        self.markers.append((marker, at_end))
        self.table.take_over(symbol, self.table.internal)
        symbol.define(marker, 0)
        symbol.kind = model.THREAD_LOCAL if place == _THREAD_BLOCK else model.NO_KIND
        if symbol.visibility == model.DEFAULT:
            symbol.visibility = visibility

    def place(self, layout: Layout) -> None:
        places = {section.header.name: [section] for section in layout.loaded}
        shared = [item for item in layout.loaded if not item.header.flags & model.TLS]
        places[_IMAGE] = shared
        places[_CODE] = [item for item in shared if item.header.flags & model.EXECUTE]
        places[_FILE_DATA] = [item for item in shared if item.header.type != model.NOBITS]
        places[_THREAD_BLOCK] = layout.tls.sections
        for marker, at_end in self.markers:
            sections: list[OutputSection] = places.get(marker.name, [])
            if not sections or (marker.name == _IMAGE and not at_end):
                marker.output = shared[0]
                marker.address = layout.base
            else:
                output = marker.output = sections[-1 if at_end else 0]
                marker.address = output.header.address + (output.header.size if at_end else 0)


def allocate_commons(table: SymbolTable, may_import: bool) -> None:
    """Make room for each common symbol that no definition has replaced."""
    flags = model.ALLOC | model.WRITE
    plain = table.internal.add_section(b".bss", model.NOBITS, flags, 1)
    thread_local = table.internal.add_section(b".tbss", model.NOBITS, flags | model.TLS, 1)
    for symbol in list(table.wanted.values()):
        if symbol.state == COMMON and not (may_import and table.import_common(symbol)):
            section = thread_local if symbol.kind == model.THREAD_LOCAL else plain
            symbol.define(section, section.reserve(max(symbol.size, 1), symbol.value))


def dso_handle_object(machine: LinkingMachine, is_shared: bool) -> bytes:
    """An object that defines `__dso_handle`, by which `atexit` knows whose handler it is given.

    A library also runs its handlers when it is unloaded, since their code goes with it.
    """
    obj = ObjectFile(machine.elf_machine, b"")
    data = obj.section(b".data.rel.ro", model.PROGBITS, model.ALLOC | model.WRITE)
    handle = obj.symbol(DSO_HANDLE)
    handle.section = data.number
    handle.binding = model.GLOBAL
    handle.visibility = model.HIDDEN
    handle.kind = model.OBJECT
    handle.size = WORD_SIZE
    data.align(WORD_SIZE)
    data.pad(WORD_SIZE)
    if is_shared:
        data.relocate(0, machine.word_type, handle.number, 0)
        finalize = obj.symbol(b"__cxa_finalize")
        finalize.binding = model.WEAK
        text = obj.section(b".text", model.PROGBITS, model.ALLOC | model.EXECUTE)
        text.align(16)
        machine.write_guarded_call(text, finalize.number, handle.number)
        array = obj.section(b".fini_array", model.FINI_ARRAY, model.ALLOC | model.WRITE)
        array.align(WORD_SIZE)
        array.pad(WORD_SIZE)
        array.relocate(0, machine.word_type, text.symbol, 0)
    return write_object(obj)


@final
class Definition:
    """`--defsym NAME=EXPRESSION`, where the expression is a sum of numbers and at most one name."""

    def __init__(self, text: str, table: SymbolTable) -> None:
        name, _, expression = text.partition("=")
        self.text: Final = text
        self.target: LinkSymbol | None = None
        total = 0
        for term in expression.replace(" ", "").replace("-", "+-").removeprefix("+").split("+"):
            if term.lstrip("-")[:1].isdigit():
                total += _parse_number(term, text)
            elif self.target is None and term.replace(".", "_").replace("$", "_").isidentifier():
                self.target = table.require(os.fsencode(term))
            else:
                raise plain_error(f"unsupported expression in '--defsym {text}'")
        self.offset: Final[i64] = (total + 2**63) % 2**64 - 2**63
        # Defined at once, so that no archive member is loaded for it
        self.symbol: Final = table.intern(os.fsencode(name.strip()), table.internal)
        table.take_over(self.symbol, table.internal)
        self.symbol.define(None, self.offset)

    def resolve(self) -> None:
        target = self.target
        if target is None:
            return
        if target.state != DEFINED:
            raise plain_error(f"no object defines '{target.describe()}' in '--defsym {self.text}'")
        self.symbol.define(target.section, target.value + self.offset)
        self.symbol.kind = target.kind


def _parse_number(term: str, text: str) -> int:
    digits = term.lstrip("-")
    try:
        return int(term, 8 if digits.startswith("0") and digits.isdigit() else 0)
    except ValueError:
        raise plain_error(f"invalid number '{term}' in '--defsym {text}'") from None
