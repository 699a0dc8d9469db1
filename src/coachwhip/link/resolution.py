"""The first half of a link: read the inputs until every name has its definition.

Nothing here knows of addresses, so the result serves a file, a relocatable object or memory alike.
"""

from __future__ import annotations

from coachwhip.arch.linking import LinkingMachine
from coachwhip.link.indirect import add_indirect_libraries
from coachwhip.link.loader import Loader
from coachwhip.link.model import DEFINED, UNDEFINED, InputLibrary, InputObject
from coachwhip.link.options import RELOCATABLE, SHARED, LinkOptions
from coachwhip.link.padding import trim_padding
from coachwhip.link.provided import DSO_HANDLE, dso_handle_object, without_provided
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import model
from coachwhip.objfile.source import memory_source, readable
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

DEFAULT_ENTRY: Final = b"_start"


def resolve(options: LinkOptions, machine: LinkingMachine, table: SymbolTable) -> None:
    """Fill `table` from the inputs."""
    if not options.inputs:
        raise plain_error("no input files")
    for name in options.undefined + options.required:
        table.require(name)
    if options.entry or options.kind not in (SHARED, RELOCATABLE):
        table.require(options.entry or DEFAULT_ENTRY)
    loader = Loader(options, machine.elf_machine, table)
    loader.load_inputs()
    if options.kind != RELOCATABLE:
        _add_helpers(options, table, loader)
        _add_dso_handle(options, machine, table, loader)
    for file in table.objects:
        _accept_code(file, machine, options.kind != RELOCATABLE)
    table.finish()
    if table.duplicates and not options.allow_multiple_definitions:
        raise plain_error("\n".join(table.duplicates))
    if options.kind != SHARED or not _allows_loose_ends_in_libraries(options):
        add_indirect_libraries(table, loader)


def _accept_code(file: InputObject, machine: LinkingMachine, is_final: bool) -> None:
    problem = machine.incompatibility(file.elf_flags)
    if problem and any(item.flags & model.EXECUTE and item.size for item in file.sections):
        raise plain_error(f"{file.name}: {problem}")
    if machine.padding_type and is_final:
        trim_padding(file, machine)


def _add_helpers(options: LinkOptions, table: SymbolTable, loader: Loader) -> None:
    """Ask for the routines that compilers expect of a support library."""
    supply = options.supply_helpers
    if supply is None:
        return
    supplied: set[str] = set()
    while True:
        wanted = [item for item in table.wanted.values() if item.is_required]
        missing = without_provided([item.name for item in wanted if item.state == UNDEFINED])
        objects = [pair for pair in supply(missing) if pair[0] not in supplied] if missing else []
        if not objects:
            return
        for name, data in objects:
            supplied.add(name)
            loader.add_helper(memory_source(name, data))
        loader.search_archives_again()


def _add_dso_handle(
    options: LinkOptions, machine: LinkingMachine, table: SymbolTable, loader: Loader
) -> None:
    symbol = table.globals.get(DSO_HANDLE)
    if symbol is not None and symbol.is_referenced and symbol.state != DEFINED:
        data = dso_handle_object(machine, options.kind == SHARED)
        loader.add_object(memory_source("(linker)", data))
        # Destructors run backwards, and the library's own should come before its exit handlers.
        table.objects.insert(0, table.objects.pop())


def check_references(options: LinkOptions, table: SymbolTable) -> None:
    """Check the references that come from the command line and from shared libraries."""
    for name in options.required:
        if table.is_missing(name):
            raise plain_error(f"required symbol '{readable(name)}' is not defined")
    for name, text in table.use_warnings.items():
        symbol = table.globals.get(name)
        if symbol is not None and symbol.is_referenced:
            options.warnings.append(f"use of '{readable(name)}': {readable(text)}")
    # What a library gets from one that was not found is the loader's to check.
    if _allows_loose_ends_in_libraries(options) or not table.knows_every_library:
        return
    loaded = table.loaded_libraries()
    for library in table.needed_libraries():
        for entry in library.references:
            if entry.binding == model.WEAK or table.globals[entry.name].is_exported:
                continue
            version = library.contents.version(entry)
            if not any(_satisfies(other, entry.name, version) for other in loaded):
                raise plain_error(
                    f"undefined reference to '{readable(entry.name)}'\n  wanted by {library.name}"
                )


def _allows_loose_ends_in_libraries(options: LinkOptions) -> bool:
    is_allowed = options.allow_undefined_in_libraries
    return options.kind == SHARED if is_allowed is None else is_allowed


def _satisfies(library: InputLibrary, name: bytes, version: bytes) -> bool:
    """The loader also takes a definition from a library that has no versions."""
    contents = library.contents
    return contents.find(name, version if contents.own_versions else b"") is not None
