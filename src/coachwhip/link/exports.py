"""Decide which symbols other modules can see, and which they can replace."""

from __future__ import annotations

from coachwhip.link.model import DEFINED, IMPORTED, UNDEFINED, LinkSymbol
from coachwhip.link.options import SHARED, LinkOptions
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import elf, model
from coachwhip.objfile.source import readable
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.link.version_script import VersionScript


def is_dynamic(options: LinkOptions, table: SymbolTable) -> bool:
    """Whether the output has a dynamic section."""
    return options.is_position_independent() or len(table.needed_libraries()) > 0


def decide_exports(options: LinkOptions, table: SymbolTable) -> dict[bytes, list[bytes]]:
    """Mark each global symbol, and return the versions that the output defines."""
    return _Exporter(options, table).run()


def _read_patterns(paths: list[str], extra: list[bytes]) -> VersionScript | None:
    if not paths and not extra:
        return None
    from coachwhip.link import version_script

    script = version_script.VersionScript(paths)
    for pattern in extra:
        script.add(pattern, version_script.Assignment(b"", False))
    return script


@final
class _Exporter:
    def __init__(self, options: LinkOptions, table: SymbolTable) -> None:
        self.options: Final = options
        self.table: Final = table
        self.libraries: Final = table.loaded_libraries()
        self.script: Final = _read_patterns(options.version_scripts, [])
        self.listed: Final = _read_patterns(options.dynamic_lists, options.exported_patterns)
        self.versions: Final[dict[bytes, list[bytes]]] = {}
        options.files_read.extend(options.version_scripts + options.dynamic_lists)

    def run(self) -> dict[bytes, list[bytes]]:
        options = self.options
        if self.script is not None:
            self.versions.update(self.script.versions)
            self._check_listed_names(self.script)
        has_exports = is_dynamic(options, self.table)
        has_loader = has_exports and (options.kind == SHARED or options.dynamic_linker != "")
        for symbol in self.table.globals.values():
            if symbol.state == IMPORTED:
                symbol.is_preemptible = True
            elif symbol.state == UNDEFINED:
                symbol.is_preemptible = has_loader and symbol.visibility == model.DEFAULT
            else:
                symbol.is_localized = self._is_hidden(symbol) or self._apply_script(symbol)
                if has_exports and not symbol.is_localized:
                    self._export(symbol)
        return self.versions

    def _check_listed_names(self, script: VersionScript) -> None:
        if self.options.allow_undefined_version:
            return
        for name, assignment in script.exact.items():
            symbol = self.table.globals.get(name) or self.table.globals.get(
                name + b"@" + assignment.version
            )
            if not assignment.is_local and (symbol is None or symbol.state != DEFINED):
                raise plain_error(
                    f"the version script names '{readable(name)}', which is undefined"
                )

    def _is_hidden(self, symbol: LinkSymbol) -> bool:
        if symbol.visibility in (model.HIDDEN, model.INTERNAL):
            return True
        archive = symbol.file.archive
        excluded = self.options.excluded_libraries
        if not archive or not excluded:
            return False
        return "ALL" in excluded or archive in excluded or archive.removesuffix(".a") in excluded

    def _apply_script(self, symbol: LinkSymbol) -> bool:
        """Give the symbol its version, and say whether it becomes local."""
        if symbol.version or self.script is None:
            return False
        assignment = self.script.match(symbol.name)
        if assignment is None:
            return False
        # `.symver f, f@V` leaves a plain `f` beside it, which must not become V's default.
        twin = self.table.globals.get(symbol.name + b"@" + assignment.version)
        if assignment.is_local or (twin is not None and twin.state == DEFINED):
            return True
        symbol.version = assignment.version
        return False

    def _export(self, symbol: LinkSymbol) -> None:
        options = self.options
        is_listed = self.listed is not None and self.listed.match(symbol.name) is not None
        if options.kind == SHARED:
            symbol.is_exported = True
            symbol.is_preemptible = symbol.visibility == model.DEFAULT and (
                is_listed or not self._binds_locally(symbol)
            )
        else:
            symbol.is_exported = (
                options.export_dynamic
                or is_listed
                or symbol.is_wanted_by_library
                or self._replaces_library_symbol(symbol)
            )
        if symbol.is_exported and symbol.version and symbol.version not in self.versions:
            if options.kind == SHARED:
                raise plain_error(
                    f"{symbol.file.name}: no version script defines the version"
                    f" '{readable(symbol.version)}' of '{readable(symbol.plain_name())}'"
                )
            self.versions[symbol.version] = []

    def _binds_locally(self, symbol: LinkSymbol) -> bool:
        options = self.options
        # No distance leads from a library to an absolute address, so the loader must supply it.
        if symbol.binding == elf.STB_GNU_UNIQUE or symbol.section is None:
            return False
        is_function = symbol.kind in (model.FUNCTION, model.INDIRECT_FUNCTION)
        return (
            options.symbolic
            or len(options.dynamic_lists) > 0
            or (options.symbolic_functions and is_function)
        )

    def _replaces_library_symbol(self, symbol: LinkSymbol) -> bool:
        """A program's own `malloc` must be the one that the C library calls."""
        return any(
            library.contents.find(symbol.name, b"") is not None for library in self.libraries
        )
