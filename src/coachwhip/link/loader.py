"""Find and read the inputs, in the order of the command line.

As in GNU ld, an archive supplies what is undefined when it is reached, and the archives of a
group are searched until none has more to give.
"""

from __future__ import annotations

import os

from coachwhip.link.model import COMMON, InputLibrary, InputObject
from coachwhip.link.object_reader import read_object
from coachwhip.link.options import (
    GROUP_END,
    GROUP_START,
    LIBRARY,
    RELOCATABLE,
    InputMode,
    LinkOptions,
)
from coachwhip.link.script import ScriptReader
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile import elf, model
from coachwhip.objfile.archive import Archive, is_archive
from coachwhip.objfile.binary import get16
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.shared_library import SharedLibrary
from coachwhip.objfile.source import ByteSource, file_source, memory_source
from coachwhip.platform.linking import library_folders
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

_MAX_SCRIPT_DEPTH: Final = 32
_BITCODE_MAGIC: Final = b"BC\xc0\xde"


@final
class _OpenArchive:
    def __init__(self, archive: Archive) -> None:
        self.archive: Final = archive
        self.name: Final = os.path.basename(archive.source.name)
        self.loaded: Final[set[int]] = set()
        self.index: Final = archive.index()
        for name in [name for name in self.index if b"@@" in name]:
            self.index.setdefault(name.partition(b"@@")[0], self.index[name])
            self.index.setdefault(name.replace(b"@@", b"@"), self.index[name])


@final
class Loader:
    def __init__(self, options: LinkOptions, elf_machine: i64, table: SymbolTable) -> None:
        self.options: Final = options
        self.elf_machine: Final = elf_machine
        self.table: Final = table
        self.folders: Final = [self._rooted(folder) for folder in options.library_folders]
        if options.search_system_folders:
            self.folders.extend(library_folders(options.platform, options.sysroot))
        self.archives: Final[dict[str, _OpenArchive]] = {}
        self.groups: Final[list[list[_OpenArchive]]] = []
        self.script_depth: i64 = 0
        self.passed_over: Final[list[str]] = []  # by the last search

    def load_inputs(self) -> None:
        for item in self.options.inputs:
            if item.kind == GROUP_START:
                self.groups.append([])
            elif item.kind == GROUP_END:
                self._end_group()
            elif item.kind == LIBRARY:
                self._add_library(item.name, item.mode)
            else:
                self._add_path(item.name, item.mode, item.name)
        while self.groups:
            self._end_group()

    def add_object(self, source: ByteSource, archive: str = "") -> InputObject:
        file = self._open_elf(source)
        if file.type != elf.ET_REL:
            raise source.error("not a relocatable object")
        return read_object(file, archive, self.table, self.options.strip_debug)

    def add_helper(self, source: ByteSource) -> None:
        """Add a support library's object, or a shared library for use if it is needed."""
        file = self._open_elf(source)
        if file.type == elf.ET_DYN:
            self._add_shared_library(file, InputMode(True), os.path.basename(source.name))
        else:
            self.add_object(source)

    def search_archives_again(self) -> None:
        """Let late objects use the archives on the command line."""
        self._search_group(list(self.archives.values()))

    def open_dependency(self, name: str, folders: list[str]) -> SharedLibrary | None:
        """A library that another needs, from `folders` or the search path."""
        source = self._search([name], [""] if "/" in name else folders + self.folders)
        if source is None or not source.head.startswith(elf.MAGIC):
            return None
        return SharedLibrary(self._open_elf(source))

    def _rooted(self, path: str) -> str:
        for marker in ("=", "$SYSROOT"):
            if path.startswith(marker):
                return self.options.sysroot + path[len(marker) :]
        return path

    def _search(self, names: list[str], folders: list[str]) -> ByteSource | None:
        """Pass over what is for another machine, such as the 32-bit contents of some /usr/lib."""
        self.passed_over.clear()
        for folder in folders:
            for name in names:
                path = os.path.join(folder, name)
                if os.path.isfile(path):
                    source = file_source(path)
                    if not self._is_foreign(source):
                        return source
                    self.passed_over.append(path)
        return None

    def _is_foreign(self, source: ByteSource) -> bool:
        head = Archive(source).start_of_first_member() if is_archive(source) else source.head
        if not head.startswith(elf.MAGIC):
            return b"OUTPUT_FORMAT(elf32-" in head
        is_wide = head.startswith(elf.MAGIC + b"\2\1")
        return len(head) >= elf.HEADER_SIZE and not (
            is_wide and get16(head, 18) == self.elf_machine
        )

    def _add_library(self, name: str, mode: InputMode) -> None:
        if name.startswith(":"):
            names = [name[1:]]
        elif mode.static or self.options.kind == RELOCATABLE:
            names = [f"lib{name}.a"]
        else:
            names = [f"lib{name}.so", f"lib{name}.a"]
        source = self._search(names, self.folders)
        if source is None:
            notes = "".join([f"\n  {path} is for another machine" for path in self.passed_over])
            wanted = " or ".join(names)
            raise plain_error(f"cannot find -l{name}: no {wanted} in the search path{notes}")
        self._add_file(source, mode, os.path.basename(source.name))

    def _add_path(self, path: str, mode: InputMode, default_soname: str) -> None:
        data = self.options.in_memory.get(path)
        if data is not None:
            self.add_object(memory_source(path, data))
        else:
            self._add_file(file_source(path), mode, default_soname)

    def _add_file(self, source: ByteSource, mode: InputMode, default_soname: str) -> None:
        self.options.files_read.append(source.name)
        if mode.is_raw_data:
            from coachwhip.link.raw_data import as_object

            self.add_object(as_object(source, self.elf_machine))
        elif is_archive(source):
            self._add_archive(source, mode)
        elif source.head.startswith(elf.MAGIC) or b"\0" in source.head:
            file = self._open_elf(source)
            if file.type == elf.ET_REL:
                read_object(file, "", self.table, self.options.strip_debug)
            else:
                self._add_shared_library(file, mode, default_soname)
        else:
            self._run_script(ScriptReader(source), mode)

    def _open_elf(self, source: ByteSource) -> ElfFile:
        if source.head.startswith(_BITCODE_MAGIC):
            raise source.error("object holds only LLVM bitcode; compile it without -flto")
        file = ElfFile(source)
        if file.machine != self.elf_machine:
            machine = self.options.platform.machine
            raise source.error(f"file is for ELF machine {file.machine}, not for {machine}")
        return file

    def _add_shared_library(self, file: ElfFile, mode: InputMode, default_soname: str) -> None:
        contents = SharedLibrary(file) if file.type == elf.ET_DYN else None
        if contents is None or contents.is_program:
            raise file.source.error("cannot link with an executable")
        if mode.static or self.options.kind == RELOCATABLE:
            raise file.source.error("attempted static link of a shared library")
        soname = contents.soname or os.fsencode(default_soname)
        self.table.add_library(InputLibrary(contents, soname), mode.as_needed)

    def _add_archive(self, source: ByteSource, mode: InputMode) -> None:
        opened = self.archives.get(source.name)
        if opened is None:
            opened = self.archives[source.name] = _OpenArchive(Archive(source))
            archive = opened.archive
            if archive.is_thin:
                self.options.files_read.extend([archive.path_of(m) for m in archive.members()])
        if mode.whole_archive:
            for member in opened.archive.members():
                if member.offset not in opened.loaded:
                    opened.loaded.add(member.offset)
                    self.add_object(opened.archive.open(member), opened.name)
        else:
            self._search_group([opened])
            if self.groups:
                self.groups[-1].append(opened)

    def _end_group(self) -> None:
        if not self.groups:
            raise plain_error("'--end-group' has no '--start-group' before it")
        archives = self.groups.pop()
        self._search_group(archives)
        if self.groups:
            self.groups[-1].extend(archives)

    def _search_group(self, archives: list[_OpenArchive]) -> None:
        """Each round looks up only the names that the round before it brought."""
        table = self.table
        table.newly_wanted.clear()
        for opened in archives:
            is_smaller = len(opened.index) < len(table.wanted)
            self._load_members(opened, list(opened.index) if is_smaller else list(table.wanted))
        while table.newly_wanted:
            names = table.newly_wanted.copy()
            table.newly_wanted.clear()
            for opened in archives:
                self._load_members(opened, names)

    def _load_members(self, opened: _OpenArchive, names: list[bytes]) -> None:
        wanted = self.table.wanted
        index = opened.index
        offers = [(index[name], name) for name in names if name in index and name in wanted]
        for offset, name in sorted(offers):
            if offset in opened.loaded or name not in wanted:
                continue
            source = opened.archive.open(opened.archive.member_at(offset))
            if wanted[name].state != COMMON or _initializes(source, name):
                opened.loaded.add(offset)
                self.add_object(source, opened.name)

    def _run_script(self, script: ScriptReader, mode: InputMode) -> None:
        """Follow a script that names other inputs, as glibc's `libc.so` does."""
        self.script_depth += 1
        if self.script_depth > _MAX_SCRIPT_DEPTH:
            raise script.error("linker scripts include each other without end")
        while not script.at_end():
            if not script.accept(";"):
                self._run_command(script, script.word(), mode)
        self.script_depth -= 1

    def _run_command(self, script: ScriptReader, command: str, mode: InputMode) -> None:
        if command == "INPUT":
            self._add_listed(script, mode)
        elif command == "GROUP":
            self.groups.append([])
            self._add_listed(script, mode)
            self._end_group()
        elif command == "SEARCH_DIR":
            self.folders.extend([self._rooted(folder) for folder in _arguments(script)])
        elif command in ("ENTRY", "EXTERN"):
            for name in _arguments(script):
                self.table.require(os.fsencode(name))
                if command == "ENTRY" and not self.options.entry:
                    self.options.entry = os.fsencode(name)
        elif command in ("OUTPUT_FORMAT", "OUTPUT_ARCH"):
            _arguments(script)  # each file that the script names is checked by itself
        elif command.isupper() and command.isidentifier():
            raise script.error(f"the linker script command '{command}' is not supported")
        else:
            raise script.error("file format not recognized, and not a supported linker script")

    def _add_listed(self, script: ScriptReader, mode: InputMode, is_nested: bool = False) -> None:
        script.expect("(")
        while not script.accept(")"):
            name = script.word()
            if name == "AS_NEEDED" and not is_nested:
                self._add_listed(script, InputMode(True, mode.whole_archive, mode.static), True)
            elif name.startswith("-l"):
                self._add_library(name[2:], mode)
            else:
                self._add_path(self._find_listed(script, name), mode, name)
            script.accept(",")

    def _find_listed(self, script: ScriptReader, name: str) -> str:
        sysroot = self.options.sysroot
        if name.startswith("/"):
            is_inside = os.path.abspath(script.name).startswith(os.path.abspath(sysroot) + "/")
            return sysroot + name if sysroot and is_inside else name
        for path in (os.path.join(os.path.dirname(script.name), name), self._rooted(name)):
            if os.path.isfile(path):
                return path
        source = self._search([name], self.folders)
        if source is None:
            raise script.error(f"cannot find {name}")
        return source.name


def _arguments(script: ScriptReader) -> list[str]:
    words: list[str] = []
    script.expect("(")
    while not script.accept(")"):
        words.append(script.word())
        script.accept(",")
    return words


def _initializes(member: ByteSource, name: bytes) -> bool:
    """Whether a member has a variable that would replace a common symbol."""
    return any(
        entry.name == name
        and entry.binding == model.GLOBAL
        and entry.section >= 0
        and entry.kind != model.FUNCTION
        for entry in ElfFile(member).symbols()
    )
