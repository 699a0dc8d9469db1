"""Symbol resolution: which definition each global name stands for.

A strong definition beats a common one, which beats a weak one, which beats a shared library's.
"""

from __future__ import annotations

from coachwhip.link.model import (
    COMMON,
    DEFINED,
    IMPORTED,
    UNDEFINED,
    InputLibrary,
    InputObject,
    InputSection,
    LinkSymbol,
)
from coachwhip.link.options import LinkOptions
from coachwhip.objfile import model
from coachwhip.objfile.model import Symbol
from coachwhip.support.native import Final, final, i64


@final
class SymbolTable:
    """The global symbols, and the objects and libraries that they came from, in order."""

    def __init__(self, options: LinkOptions) -> None:
        self.internal: Final = InputObject("the command line")
        self.objects: Final[list[InputObject]] = []
        self.libraries: Final[list[InputLibrary]] = []
        self.indirect_libraries: Final[list[InputLibrary]] = []  # loaded for other libraries' sake
        self.knows_every_library = True  # that the output will load
        self.globals: Final[dict[bytes, LinkSymbol]] = {}
        self.groups: Final[dict[bytes, InputObject]] = {}  # who holds each COMDAT group
        self.use_warnings: Final[dict[bytes, bytes]] = {}
        self.duplicates: Final[list[str]] = []
        # What an archive member would be loaded for. The list has those added since it was emptied.
        self.wanted: Final[dict[bytes, LinkSymbol]] = {}
        self.newly_wanted: Final[list[bytes]] = []
        self._unbound: Final[dict[bytes, LinkSymbol]] = {}  # what a library could still define
        self._renames: Final[dict[bytes, bytes]] = {}
        for name in options.wrapped:
            self._renames[name] = b"__wrap_" + name
            self._renames[b"__real_" + name] = name

    def intern(self, name: bytes, file: InputObject) -> LinkSymbol:
        symbol = self.globals.get(name)
        if symbol is None:
            symbol = self.globals[name] = LinkSymbol(name, file)
        return symbol

    def is_missing(self, name: bytes) -> bool:
        symbol = self.globals.get(name)
        return symbol is not None and symbol.state == UNDEFINED

    def require(self, name: bytes) -> LinkSymbol:
        """Refer to a name from the command line."""
        return self._refer(self.intern(name, self.internal), True)

    def add_reference(self, file: InputObject, entry: Symbol) -> LinkSymbol:
        name = entry.name
        if entry.section == model.UNDEFINED:
            name = self._renames.get(name, name)
        else:  # a definition in a discarded group
            name = name.partition(b"@@")[0]
        symbol = self.intern(name, file)
        _restrict(symbol, entry.visibility)
        if symbol.state == UNDEFINED and entry.kind == model.THREAD_LOCAL:
            symbol.kind = entry.kind
        if symbol.state == IMPORTED and symbol.visibility != model.DEFAULT:
            _forget_library(symbol)
        return self._refer(symbol, entry.binding != model.WEAK)

    def add_definition(
        self, file: InputObject, entry: Symbol, section: InputSection | None
    ) -> LinkSymbol:
        name = entry.name
        version = b""
        if b"@" in name:
            version = name.rpartition(b"@")[2]
            name = name.partition(b"@@")[0]
        symbol = self.intern(name, file)
        _restrict(symbol, entry.visibility)
        if self._wins(file, entry, section, symbol):
            self.take_over(symbol, file)
            symbol.define(section, entry.value)
            symbol.size = entry.size
            symbol.binding = entry.binding
            symbol.kind = entry.kind
            symbol.version = version
        elif version and symbol.file is file:
            symbol.version = version
        return symbol

    def add_common(self, file: InputObject, entry: Symbol) -> LinkSymbol:
        symbol = self.intern(entry.name, file)
        _restrict(symbol, entry.visibility)
        if symbol.state == COMMON:
            symbol.size = max(symbol.size, entry.size)
            symbol.value = max(symbol.value, entry.value)
        elif symbol.state != DEFINED or symbol.binding == model.WEAK:
            self.take_over(symbol, file)
            symbol.state = COMMON
            symbol.section = None
            symbol.value = max(entry.value, 1)
            symbol.size = entry.size
            symbol.binding = model.GLOBAL
            symbol.kind = entry.kind if entry.kind == model.THREAD_LOCAL else model.OBJECT
            self._want(symbol)  # an archive may have it with an initial value
        return symbol

    def take_over(self, symbol: LinkSymbol, file: InputObject) -> None:
        """Prepare a symbol for a new definition in `file`."""
        if symbol.state == IMPORTED:
            _forget_library(symbol)
        self._settle(symbol)
        symbol.file = file

    def add_library(self, library: InputLibrary, as_needed: bool) -> None:
        for other in self.libraries:
            if other.soname == library.soname:
                if not as_needed:
                    self._need(other)
                return
        self.libraries.append(library)
        for symbol in list(self._unbound.values()):
            if symbol.state == UNDEFINED:
                self._import(symbol, library)
        if not as_needed:
            self._need(library)

    def import_common(self, symbol: LinkSymbol) -> bool:
        """Let a library's initialized variable replace a common symbol, if there is one."""
        for library in self.needed_libraries():
            entry = library.contents.find(symbol.name, b"")
            if entry is not None and entry.section >= 0 and symbol.visibility == model.DEFAULT:
                has_value = library.contents.file.sections[entry.section].type != model.NOBITS
                if has_value and entry.kind == model.OBJECT and entry.binding == model.GLOBAL:
                    symbol.value = 0
                    symbol.is_referenced = symbol.is_required = True
                    return self._import(symbol, library)
        return False

    def needed_libraries(self) -> list[InputLibrary]:
        return [library for library in self.libraries if library.is_needed]

    def loaded_libraries(self) -> list[InputLibrary]:
        return self.needed_libraries() + self.indirect_libraries

    def finish(self) -> None:
        """Settle what could not be known until every input had been read."""
        self._need_unlisted_libraries()
        for symbol in self.globals.values():
            library = symbol.library
            if library is not None and not library.is_needed:  # it is only referred to weakly
                _forget_library(symbol)
                for other in self.needed_libraries():
                    if self._import(symbol, other):
                        break
        for symbol in list(self._unbound.values()):
            self._bind_to_default_version(symbol)

    def _wins(
        self, file: InputObject, entry: Symbol, section: InputSection | None, old: LinkSymbol
    ) -> bool:
        if old.state < COMMON:
            return True
        # The command line's definitions replace those of objects.
        if entry.binding == model.WEAK or old.file is self.internal:
            return False
        if old.state == COMMON or old.binding == model.WEAK:
            return True
        is_same = old.section is section and old.value == entry.value
        if not is_same and entry.binding == model.GLOBAL:
            self.duplicates.append(
                f"multiple definition of '{old.describe()}'\n"
                f"  first defined in {old.file.name}\n  defined again in {file.name}"
            )
        return False

    def _refer(self, symbol: LinkSymbol, is_strong: bool) -> LinkSymbol:
        if symbol.state == UNDEFINED and not symbol.is_referenced:
            self._search_libraries(symbol)
        symbol.is_referenced = True
        if is_strong:
            symbol.is_required = True
            library = symbol.library
            if library is not None:
                self._need(library)
        if symbol.state == UNDEFINED and symbol.is_required:
            self._want(symbol)
        return symbol

    def _search_libraries(self, symbol: LinkSymbol) -> None:
        self._unbound[symbol.name] = symbol
        for library in self.libraries:
            if self._import(symbol, library):
                return

    def _import(self, symbol: LinkSymbol, library: InputLibrary) -> bool:
        if symbol.visibility != model.DEFAULT:
            return False
        name, _, version = symbol.name.partition(b"@")
        entry = library.contents.find(name, version)
        if entry is None:
            return False
        self._settle(symbol)
        bind_to_library(symbol, library, entry)
        if symbol.is_required:
            self._need(library)
        return True

    def _want(self, symbol: LinkSymbol) -> None:
        if symbol.name not in self.wanted:
            self.wanted[symbol.name] = symbol
            self.newly_wanted.append(symbol.name)

    def _settle(self, symbol: LinkSymbol) -> None:
        self.wanted.pop(symbol.name, None)
        self._unbound.pop(symbol.name, None)

    def _need(self, library: InputLibrary) -> None:
        """Record that the output will load a library, whose own references now count."""
        if library.is_needed:
            return
        library.is_needed = True
        library.references = library.contents.undefined()
        for entry in library.references:
            symbol = self.intern(entry.name, self.internal)
            symbol.is_wanted_by_library = True
            # A reference with a version was bound to some other library when this one was linked.
            is_open = entry.binding != model.WEAK and not library.contents.version(entry)
            if is_open and symbol.state == UNDEFINED:
                self._search_libraries(symbol)
                if symbol.state == UNDEFINED:
                    self._want(symbol)

    def _need_unlisted_libraries(self) -> None:
        """Keep each library that another one uses without listing it."""
        pending = self.needed_libraries()
        while pending:
            user = pending.pop()
            for entry in user.references:
                library = self.globals[entry.name].library
                if (
                    library is not None
                    and not library.is_needed
                    and entry.binding != model.WEAK
                    and library.soname not in user.contents.needed
                ):
                    self._need(library)
                    pending.append(library)

    def _bind_to_default_version(self, symbol: LinkSymbol) -> None:
        """Let a definition of `name@@version` satisfy a reference to `name@version`."""
        name, _, version = symbol.name.partition(b"@")
        target = self.globals.get(name)
        if version and target is not None and target.state == DEFINED and target.version == version:
            self.take_over(symbol, target.file)
            symbol.define(target.section, target.value)
            symbol.kind = target.kind
            symbol.visibility = model.HIDDEN


def bind_to_library(symbol: LinkSymbol, library: InputLibrary, entry: Symbol) -> None:
    symbol.state = IMPORTED
    symbol.library = library
    symbol.library_symbol = entry
    symbol.version = library.contents.version(entry)
    symbol.size = entry.size
    symbol.kind = model.FUNCTION if entry.kind == model.INDIRECT_FUNCTION else entry.kind


def _forget_library(symbol: LinkSymbol) -> None:
    symbol.state = UNDEFINED
    symbol.library = None
    symbol.library_symbol = None
    symbol.version = b""
    symbol.size = 0


def _restrict(symbol: LinkSymbol, visibility: i64) -> None:
    """The most constraining visibility in any object is the symbol's (gABI, Symbol Visibility)."""
    if visibility != model.DEFAULT and (
        symbol.visibility == model.DEFAULT or visibility < symbol.visibility
    ):
        symbol.visibility = visibility
