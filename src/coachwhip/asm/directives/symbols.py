"""Directives that define symbols or describe them."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, bytes_of
from coachwhip.arch.syntax import Expression
from coachwhip.asm.directives.data import checked_alignment
from coachwhip.asm.directives.sections import conventional_section
from coachwhip.asm.expressions import (
    Number,
    Reference,
    Value,
    as_word,
    final_number,
    final_value,
    simplified,
)
from coachwhip.asm.gaps import LARGEST_RESERVATION, Alignment, Repetition
from coachwhip.asm.labels import is_temporary
from coachwhip.asm.literals import read_name
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Label
from coachwhip.asm.unit import Unit
from coachwhip.objfile import model
from coachwhip.objfile.elf import STB_GNU_UNIQUE
from coachwhip.objfile.model import ABSOLUTE, COMMON, GLOBAL, LOCAL, OBJECT, UNDEFINED, WEAK, Symbol
from coachwhip.support.native import Final, final, i64

BINDINGS: Final = {".globl": GLOBAL, ".global": GLOBAL, ".weak": WEAK, ".local": LOCAL}
VISIBILITIES: Final = {
    ".hidden": model.HIDDEN,
    ".internal": model.INTERNAL,
    ".protected": model.PROTECTED,
}
KINDS: Final = {
    "notype": model.NO_KIND,
    "object": OBJECT,
    "gnu_unique_object": OBJECT,
    "function": model.FUNCTION,
    "tls_object": model.THREAD_LOCAL,
    "gnu_indirect_function": model.INDIRECT_FUNCTION,
    "STT_NOTYPE": model.NO_KIND,
    "STT_OBJECT": OBJECT,
    "STT_FUNC": model.FUNCTION,
    "STT_TLS": model.THREAD_LOCAL,
    "STT_GNU_IFUNC": model.INDIRECT_FUNCTION,
}
LARGEST_NATURAL_ALIGNMENT: Final = 16


@final
class SymbolDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._declared_local: Final[set[str]] = set()
        self._sizes: Final[list[tuple[Symbol, Expression, int]]] = []
        self._versions: Final[list[tuple[Symbol, str, bool]]] = []
        self._weakly_referenced: Final[list[Label]] = []
        self._relocations: Final[list[tuple[Expression, int, Expression, int]]] = []

    def obey(self, name: str, cursor: Cursor) -> bool:
        if name in BINDINGS or name in VISIBILITIES or name == ".extern":
            self._describe(name, read_name(cursor))
            while cursor.accept(",") and not cursor.at_end():
                self._describe(name, read_name(cursor))
        elif name == ".type":
            self._type(self._symbol(read_name(cursor)), cursor)
        elif name == ".size":
            symbol = self._symbol(_name_and_comma(cursor))
            self._sizes.append((symbol, self._unit.expression(cursor), self._unit.position))
        elif name in (".set", ".equ", ".equiv"):
            self.assign(_name_and_comma(cursor), self._unit.expression(cursor), name != ".equiv")
        elif name in (".comm", ".lcomm"):
            self._common(_name_and_comma(cursor), cursor, name == ".lcomm")
        elif name == ".symver":
            symbol = self._symbol(_name_and_comma(cursor))
            self._version(symbol, cursor)
        elif name == ".weakref":
            alias = _name_and_comma(cursor)
            self._weakly_referenced.append(self._unit.labels.named(read_name(cursor)))
            self.assign(alias, Reference(self._weakly_referenced[-1]), False)
        elif name == ".reloc":
            self._read_relocation(cursor)
        else:
            return False
        return True

    def assign(self, name: str, expression: Expression, may_redefine: bool) -> None:
        value = simplified(expression)
        label = self._unit.labels.to_define(name, self._unit.position, may_redefine)
        label.expression = value

    def _symbol(self, name: str) -> Symbol:
        return self._unit.labels.symbol(self._unit.labels.named(name))

    def _describe(self, directive: str, name: str) -> None:
        symbol = self._symbol(name)
        if directive in VISIBILITIES:
            symbol.visibility = VISIBILITIES[directive]
        elif directive == ".local":
            symbol.binding = LOCAL
            self._declared_local.add(name)
        elif directive in BINDINGS and symbol.binding in (LOCAL, GLOBAL):
            symbol.binding = BINDINGS[directive]

    def _type(self, symbol: Symbol, cursor: Cursor) -> None:
        cursor.accept(",")
        if not cursor.accept("@"):
            cursor.accept("%")
        kind = read_name(cursor)
        if kind not in KINDS:
            raise StatementError(f"unknown symbol type '{kind}'")
        symbol.kind = KINDS[kind]
        if kind == "gnu_unique_object":
            symbol.binding = STB_GNU_UNIQUE

    def _common(self, name: str, cursor: Cursor, is_local: bool) -> None:
        unit = self._unit
        size = unit.number_between(cursor, 0, LARGEST_RESERVATION, "the size")
        alignment = min(1 << max(size - 1, 0).bit_length(), LARGEST_NATURAL_ALIGNMENT)
        if cursor.accept(","):
            alignment = checked_alignment(unit.number(cursor))
        symbol = self._symbol(name)
        symbol.kind = OBJECT
        symbol.size = max(symbol.size, size)
        if symbol.section == COMMON:
            symbol.value = max(symbol.value, alignment)
            return
        label = unit.labels.to_define(name, unit.position)
        if is_local or name in self._declared_local:
            self._reserve(label, size, alignment)
        else:
            symbol.section = COMMON
            symbol.value = alignment
            symbol.binding = GLOBAL

    def _reserve(self, label: Label, size: int, alignment: i64) -> None:
        unit = self._unit
        section = conventional_section(unit.object_file, ".bss")
        section.alignment = max(section.alignment, alignment)
        stream = unit.stream_for(section, 1)  # so as not to split what is being written there
        stream.add(Alignment(unit.position, alignment, alignment, b"\0", None))
        label.put_at_end(stream)
        stream.add(Repetition(unit.position, Number(size), b"\0"))

    def _version(self, symbol: Symbol, cursor: Cursor) -> None:
        name = cursor.until(",").strip('"')
        if "@" not in name:
            raise StatementError(f"'{name}' names no version after an '@'")
        option = read_name(cursor) if cursor.accept(",") else ""
        if option not in ("", "remove"):
            raise StatementError(f"the option '{option}' of '.symver' is not supported")
        self._versions.append((symbol, name, option == "remove" or "@@@" in name))

    def _read_relocation(self, cursor: Cursor) -> None:
        """`place, type, target`"""
        unit = self._unit
        place = unit.expression(cursor)
        cursor.expect(",")
        type_ = unit.syntax.relocation_named(_name_and_comma(cursor))
        self._relocations.append((place, type_, unit.expression(cursor), unit.position))

    def _add_relocation(self, place: Value, type_: int, target: Value) -> None:
        if place.plus is None or place.plus.section() < 0 or target.plus is None:
            raise StatementError("'.reloc' needs a place in this file, and a symbol")
        section = self._unit.object_file.sections[place.plus.section()]
        offset = int(place.plus.address()) + place.offset
        if place.minus or target.minus or not 0 <= offset <= section.size():
            raise StatementError("no relocation can express this")
        section.relocate(offset, type_, self._unit.symbol_number(target.plus), target.offset)

    def finish(self) -> None:
        """Settle what had to wait until every label had an address."""
        for symbol, size, position in self._sizes:
            try:
                symbol.size = as_word(final_number(size))
            except StatementError as error:
                raise LocatedError(position, str(error)) from None
        for label in self._unit.labels.by_name.values():
            if label.expression is not None and not is_temporary(label.name):
                try:
                    self._export(label, label.expression)
                except StatementError as error:
                    raise LocatedError(label.position, str(error)) from None
        for place, type_, target, position in self._relocations:
            try:
                self._add_relocation(final_value(place), type_, final_value(target))
            except StatementError as error:
                raise LocatedError(position, str(error)) from None
        for label in self._weakly_referenced:
            symbol = self._unit.labels.symbol(label)
            if symbol.section == UNDEFINED and symbol.binding == LOCAL and not label.is_referenced:
                symbol.binding = WEAK
        for symbol, name, renames in self._versions:
            self._add_version(symbol, name, renames)

    def _export(self, label: Label, expression: Expression) -> None:
        """Turn a name for an expression into a symbol of its own, if ELF can say where it is."""
        value = final_value(expression)
        symbol = self._unit.labels.symbol(label)
        target = value.plus
        if value.is_number():
            symbol.section = ABSOLUTE
            symbol.value = as_word(value.offset)
        elif target is not None and target.section() >= 0 and value.minus is None:
            symbol.section = target.section()
            symbol.value = as_word(int(target.address()) + value.offset)
            if target.symbol is not None and value.offset == 0:
                symbol.kind = symbol.kind or target.symbol.kind
                symbol.size = symbol.size or target.symbol.size
        elif symbol.binding == GLOBAL:
            raise StatementError(f"the global symbol '{label.name}' has no place in this file")
        else:
            return
        label.expression = None

    def _add_version(self, symbol: Symbol, name: str, renames: bool) -> None:
        is_defined = symbol.section != UNDEFINED
        versioned = bytes_of(name.replace("@@@", "@@" if is_defined else "@"))
        if renames or not is_defined:
            symbol.name = versioned
            return
        alias = self._unit.object_file.symbol(versioned)
        alias.section = symbol.section
        alias.value = symbol.value
        alias.size = symbol.size
        alias.binding = symbol.binding
        alias.kind = symbol.kind
        alias.visibility = symbol.visibility


def _name_and_comma(cursor: Cursor) -> str:
    name = read_name(cursor)
    cursor.expect(",")
    return name
