"""`whip nm`: list symbols, as GNU nm does in the C locale."""

from __future__ import annotations

import os

from coachwhip.driver.terminal import PROGRAM, report, show
from coachwhip.objfile import elf, model
from coachwhip.objfile.archive import Archive, is_archive
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.model import Symbol
from coachwhip.objfile.shared_library import SharedLibrary
from coachwhip.objfile.source import ByteSource, file_source
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final, final
from coachwhip.support.version import VERSION

USAGE: Final = """\
usage: whip nm [FLAGS] [FILE...]

  -g, --extern-only      -n, --numeric-sort     -A, --print-file-name
  -u, --undefined-only   -p, --no-sort          -S, --print-size
  -U, --defined-only     -r, --reverse-sort     -t, --radix=d|o|x
  -W, --no-weak              --size-sort        -f, --format=bsd|posix|just-symbols
  -D, --dynamic              --quiet            -B, -P, -j: those three formats

@FILE reads arguments from a file.
"""

LETTERS: Final = {
    "A": "print-file-name",
    "o": "print-file-name",
    "B": "format=bsd",
    "P": "format=posix",
    "j": "format=just-symbols",
    "D": "dynamic",
    "g": "extern-only",
    "n": "numeric-sort",
    "v": "numeric-sort",
    "p": "no-sort",
    "r": "reverse-sort",
    "S": "print-size",
    "u": "undefined-only",
    "U": "defined-only",
    "W": "no-weak",
    "h": "help",
    "V": "version",
}
LETTERS_WITH_VALUE: Final = {"f": "format", "t": "radix"}
LONG_FLAGS: Final = ("size-sort", "quiet", "no-demangle", "radix=d", "radix=o", "radix=x")


def main(arguments: list[str]) -> int:
    flags, paths = _parse(arguments)
    if "help" in flags:
        show(USAGE)
        return 0
    if "version" in flags:
        show(f"coachwhip nm {VERSION} (compatible with GNU nm)\n")
        return 0
    lister = _Lister(flags, len(paths) > 1)
    for path in paths or ["a.out"]:
        try:
            lister.list_file(file_source(path))
        except CompileError as error:
            lister.complain(error)
    return lister.status


def _parse(arguments: list[str]) -> tuple[dict[str, str], list[str]]:
    """Each flag by its long name, with its value; and the files."""
    words: list[str] = []
    paths: list[str] = []
    rest = arguments[::-1]
    while rest:
        argument = rest.pop()
        if argument[2:] in LETTERS_WITH_VALUE.values() and rest:
            words.append(f"{argument[2:]}={rest.pop()}")
        elif argument.startswith("--"):
            words.append("format=posix" if argument == "--portability" else argument[2:])
        elif argument.startswith("-"):
            words += _expand_letters(argument[1:], rest)
        else:
            paths.append(argument)
    for word in words:
        if word not in LONG_FLAGS and word not in LETTERS.values():
            raise plain_error(f"nm does not support '--{word}'")
    return {word.partition("=")[0]: word.partition("=")[2] for word in words}, paths


def _expand_letters(letters: str, rest: list[str]) -> list[str]:
    words: list[str] = []
    for index, letter in enumerate(letters):
        if letter in LETTERS_WITH_VALUE:
            value = letters[index + 1 :] or (rest.pop() if rest else "")
            return [*words, f"{LETTERS_WITH_VALUE[letter]}={value}"]
        if letter not in LETTERS:
            raise plain_error(f"nm does not support '-{letter}'")
        words.append(LETTERS[letter])
    return words


def type_letter(file: ElfFile, symbol: Symbol) -> str:
    is_variable = symbol.kind == model.OBJECT
    if symbol.section == model.COMMON:
        return "C"
    if symbol.section == model.UNDEFINED:
        return "U" if symbol.binding != model.WEAK else "v" if is_variable else "w"
    if symbol.kind == model.INDIRECT_FUNCTION:
        return "i"
    if symbol.binding == model.WEAK:
        return "V" if is_variable else "W"
    if symbol.binding == elf.STB_GNU_UNIQUE:
        return "u"
    letter = "a" if symbol.section < 0 else _section_letter(file.sections[symbol.section])
    return letter if symbol.binding == model.LOCAL else letter.upper()


def _section_letter(header: elf.SectionHeader) -> str:
    if header.flags & model.EXECUTE:
        return "t"
    if header.type == model.NOBITS:
        return "b"
    if header.flags & model.ALLOC:
        return "d" if header.flags & model.WRITE else "r"
    return "N" if header.name.startswith(b".debug") else "n"


def _value(symbol: Symbol) -> int:
    if symbol.section == model.COMMON:
        return symbol.size
    return 0 if symbol.section == model.UNDEFINED else int(symbol.value) % 2**64


@final
class _Lister:
    def __init__(self, flags: dict[str, str], has_many_files: bool) -> None:
        self.flags: Final = flags
        self.format: Final = flags.get("format", "bsd")
        self.has_titles: Final = self.format != "just-symbols" and "print-file-name" not in flags
        self.has_many_files: Final = has_many_files
        self.status = 0

    def complain(self, error: CompileError) -> None:
        report(f"{PROGRAM}: {error}\n")
        self.status = 1

    def list_file(self, source: ByteSource) -> None:
        is_posix = self.format == "posix"
        if not is_archive(source):
            file = ElfFile(source)
            if self.has_many_files:
                self._show_title(source.name)
            self._list_symbols(file, source.name)
            return
        archive = Archive(source)
        if self.has_many_files and self.format == "bsd":
            show(f"\n{source.name}:\n")
        for member in archive.members():
            contents = archive.open(member)
            if not contents.head.startswith(elf.MAGIC):
                report(f"{PROGRAM}: {contents.name}: file format not recognized\n")
                continue
            name = f"{source.name}[{member.name}]" if is_posix else f"{source.name}:{member.name}"
            self._show_title(name if is_posix else member.name)
            self._list_symbols(ElfFile(contents), name)

    def _show_title(self, name: str) -> None:
        if self.has_titles:
            show(f"{name}:\n" if self.format == "posix" else f"\n{name}:\n")

    def _list_symbols(self, file: ElfFile, file_name: str) -> None:
        is_dynamic = "dynamic" in self.flags
        symbols = file.symbols(elf.SHT_DYNSYM if is_dynamic else elf.SHT_SYMTAB)[1:]
        if not symbols:
            if "quiet" not in self.flags:
                report(f"{PROGRAM}: {file.source.name}: no symbols\n")
            return
        library = SharedLibrary(file) if is_dynamic else None
        prefix = ""
        if "print-file-name" in self.flags:
            prefix = file_name + (": " if self.format == "posix" else ":")
        chosen = self._sorted([symbol for symbol in symbols if self._is_wanted(symbol)])
        show("".join(f"{prefix}{self._line(file, item, library)}\n" for item in chosen))

    def _is_wanted(self, symbol: Symbol) -> bool:
        flags = self.flags
        is_undefined = symbol.section == model.UNDEFINED
        return not (
            symbol.kind in (model.SECTION, elf.STT_FILE)
            or ("extern-only" in flags and symbol.binding == model.LOCAL)
            or ("undefined-only" in flags and not is_undefined)
            or ("defined-only" in flags and is_undefined)
            or ("no-weak" in flags and symbol.binding == model.WEAK)
            or ("size-sort" in flags and (is_undefined or symbol.size == 0))
        )

    def _sorted(self, symbols: list[Symbol]) -> list[Symbol]:
        flags = self.flags
        if "no-sort" in flags:
            return symbols

        def key(symbol: Symbol) -> tuple[int, bytes]:
            if "numeric-sort" in flags:
                is_undefined = symbol.section == model.UNDEFINED
                return -1 if is_undefined else _value(symbol), symbol.name
            return symbol.size if "size-sort" in flags else 0, symbol.name

        return sorted(symbols, key=key, reverse="reverse-sort" in flags)

    def _line(self, file: ElfFile, symbol: Symbol, library: SharedLibrary | None) -> str:
        name = os.fsdecode(symbol.name + _version_suffix(symbol, library))
        if self.format == "just-symbols":
            return name
        letter = type_letter(file, symbol)
        radix = self.flags.get("radix", "x")
        is_undefined = symbol.section == model.UNDEFINED
        value = _value(symbol)
        if self.format == "posix":
            size = f"{symbol.size:{radix}}" if symbol.size else ""
            return f"{name} {letter} " + (" " * 8 if is_undefined else f"{value:{radix}} {size}")
        numbers = [value]
        if "print-size" in self.flags:
            numbers += [symbol.size] if symbol.size else []
        elif "size-sort" in self.flags:
            numbers = [symbol.size]
        columns = " ".join(f"{number:016{radix}}" for number in numbers)
        return f"{' ' * 16 if is_undefined else columns} {letter} {name}"


def _version_suffix(symbol: Symbol, library: SharedLibrary | None) -> bytes:
    version = b"" if library is None else library.version(symbol)
    if library is None or not version or version == symbol.name:
        return b""
    is_default = library.is_default(symbol) and version in library.own_versions
    return (b"@@" if is_default else b"@") + version
