"""`whip ar`: make, change and list archives, with the letters of GNU ar."""

from __future__ import annotations

import os

from coachwhip.api.files import protect_inputs, read_file, write_file
from coachwhip.driver.terminal import PROGRAM, report, show, write_output
from coachwhip.objfile.archive import Archive, is_archive
from coachwhip.objfile.archive_writer import write_archive
from coachwhip.objfile.source import ByteSource, file_source, memory_source
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final
from coachwhip.support.version import VERSION

# Meson looks here for "[D]", "[T]" and "@<".
USAGE: Final = """\
usage: whip ar [-]OPERATION[MODIFIERS] [ANCHOR] ARCHIVE [FILE...]

Operations
  r    replace or add files            t    list members
  q    add files at the end            x    extract members
  d    delete members                  p    print members
  m    move members                    s    write the symbol index

Modifiers
  [a]  put files after ANCHOR          [s]  write the symbol index (the default)
  [b]  put files before ANCHOR; [i]    [S]  write no symbol index
  [c]  create without saying so        [T]  make a thin archive; --thin
  [D]  zero times and owners (always)  [u]  same as without: members have no times
  [v]  say what is done

@<file> reads arguments from a file.
"""

OPERATIONS: Final = "dmpqrtx"
MODIFIERS: Final = "abcDilosSTuv"


def main(arguments: list[str]) -> int:
    if "--help" in arguments or arguments == ["-h"]:
        show(USAGE)
    elif "--version" in arguments or arguments in (["-V"], ["V"]):
        show(f"coachwhip ar {VERSION} (compatible with GNU ar)\n")
    else:
        letters, operands = _split_arguments(arguments)
        _Archiver(letters, operands).run()
    return 0


def _split_arguments(arguments: list[str]) -> tuple[str, list[str]]:
    letters = ""
    rest = arguments[::-1]
    while rest and (not letters.strip("T") or rest[-1].startswith("-")):
        word = rest.pop()
        if word == "--thin":
            letters += "T"
        elif word.startswith("--plugin"):  # for gcc's intermediate code, which we don't link
            rest = rest if "=" in word else rest[:-1]
        elif word.startswith("--"):
            raise plain_error(f"ar does not support '{word}'")
        else:
            letters += word.removeprefix("-")
    for letter in letters:
        if letter not in OPERATIONS + MODIFIERS:
            raise plain_error(f"ar does not support the letter '{letter}'")
    return letters, rest[::-1]


@final
class _Archiver:
    def __init__(self, letters: str, operands: list[str]) -> None:
        operations = {letter for letter in letters if letter in OPERATIONS}
        if len(operations) > 1 or (not operations and "s" not in letters):
            raise plain_error("ar takes one of the operations d, m, p, q, r, s, t and x")
        has_anchor = any(letter in letters for letter in "abi")
        if len(operands) < (2 if has_anchor else 1):
            raise plain_error("no archive is named")
        self.letters: Final = letters
        self.operation: Final = operations.pop() if operations else "s"
        self.anchor: Final = operands.pop(0) if has_anchor else ""
        self.path: Final = operands[0]
        self.files: Final = operands[1:]
        self.is_thin = "T" in letters
        self.members: list[tuple[str, ByteSource]] = []

    def run(self) -> None:
        self._read()
        if self.operation in "tpx":
            self._give_out()
            if "s" not in self.letters:
                return
        elif self.operation in "rq":
            self._add()
        elif self.operation in "dm":
            taken = self._take_out()
            if self.operation == "m":
                self._insert(taken)
        self._write()

    def _write(self) -> None:
        """An archive that is changed keeps its permissions, as under GNU ar."""
        old = os.stat(self.path) if os.path.isfile(self.path) else None
        write_file(self.path, write_archive(self.members, self.is_thin, "S" not in self.letters))
        if old is not None and os.stat(self.path).st_mode != old.st_mode:
            os.chmod(self.path, old.st_mode & 0o777)

    def _read(self) -> None:
        if self.operation in "rq" and not (
            os.path.exists(self.path) and os.stat(self.path).st_size
        ):
            if "c" not in self.letters:
                report(f"{PROGRAM}: creating {self.path}\n")
            return
        archive = Archive(file_source(self.path))
        members = archive.members()
        if self.is_thin and members and not archive.is_thin:
            raise plain_error(f"{self.path}: cannot turn an ordinary archive into a thin one")
        self.is_thin = self.is_thin or archive.is_thin
        self.members = [(member.name, archive.open(member)) for member in members]

    def _member_name(self, path: str) -> str:
        if not self.is_thin:
            return os.path.basename(path)
        if os.path.isabs(path):
            return path
        # The system resolves `..` after it follows links.
        folder = os.path.realpath(os.path.dirname(path) or ".")
        home = os.path.realpath(os.path.dirname(self.path) or ".")
        return os.path.relpath(os.path.join(folder, os.path.basename(path)), home)

    def _shown_name(self, name: str) -> str:
        return os.path.join(os.path.dirname(self.path), name) if self.is_thin else name

    def _say(self, action: str, name: str) -> None:
        if "v" in self.letters:
            show(f"{action} - {name}\n")

    def _positions(self) -> dict[str, list[int]]:
        """Where the members of each name are, the first last."""
        positions: dict[str, list[int]] = {}
        for position in reversed(range(len(self.members))):
            positions.setdefault(self.members[position][0], []).append(position)
        return positions

    def _add(self) -> None:
        # Each file replaces one old member. Two files of one name, from two folders, both stay.
        replaceable = self._positions() if self.operation == "r" else {}
        added: list[tuple[str, ByteSource]] = []
        for path, source in self._new_members():
            name = self._member_name(path)
            positions = replaceable.get(name)
            self._say("r" if positions else "a", path)
            if positions:
                self.members[positions.pop()] = (name, source)
            else:
                added.append((name, source))
        self._insert(added)

    def _new_members(self) -> list[tuple[str, ByteSource]]:
        """The files to add. A thin archive takes in the members of another, not the archive."""
        protect_inputs(self.files, [self.path])
        result: list[tuple[str, ByteSource]] = []
        for path in self.files:
            source = memory_source(path, read_file(path))
            if not (self.is_thin and is_archive(source)):
                result.append((path, source))
                continue
            inner = Archive(source)
            if not inner.is_thin:
                raise plain_error(f"{path}: a thin archive cannot hold an ordinary one")
            result += [(inner.path_of(member), inner.open(member)) for member in inner.members()]
        return result

    def _insert(self, members: list[tuple[str, ByteSource]]) -> None:
        position = len(self.members)
        anchors = self._positions().get(self._member_name(self.anchor)) if self.anchor else None
        if anchors:
            position = anchors[-1] + (1 if "a" in self.letters else 0)
        self.members[position:position] = members

    def _select(self) -> list[int]:
        """The members that the command names. Only `d` takes a missing one lightly."""
        positions = self._positions()
        chosen: list[int] = []
        for path in self.files:
            candidates = positions.get(self._member_name(path))
            if candidates:
                chosen.append(candidates.pop())
            elif self.operation != "d":
                raise plain_error(f"{self.path}: no member is named '{path}'")
        return chosen

    def _take_out(self) -> list[tuple[str, ByteSource]]:
        chosen = self._select()
        taken = [self.members[position] for position in chosen]
        for name, _ in taken:
            self._say(self.operation, name)
        gone = set(chosen)
        self.members = [item for index, item in enumerate(self.members) if index not in gone]
        return taken

    def _give_out(self) -> None:
        chosen = [self.members[index] for index in self._select()] if self.files else self.members
        for name, source in chosen:
            if self.operation == "p":
                write_output(source.load())
            elif self.operation == "x":
                self._extract(name, source)
            elif "v" in self.letters:
                show(f"rw-r--r-- 0/0 {source.size:6} Jan  1 00:00 1970 {self._shown_name(name)}\n")
            else:
                show(self._shown_name(name) + "\n")

    def _extract(self, name: str, source: ByteSource) -> None:
        if self.is_thin:
            raise plain_error(f"{self.path}: a thin archive holds nothing to extract")
        if "/" in name or "\0" in name or name in ("", ".", ".."):
            raise plain_error(f"{self.path}: member {name!r} is not a plain file name")
        protect_inputs([self.path], [name])
        self._say("x", name)
        write_file(name, source.load())
