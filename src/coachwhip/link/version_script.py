"""Version scripts and dynamic lists: which symbols a library exports, and under what version."""

from __future__ import annotations

import os
from fnmatch import fnmatchcase

from coachwhip.link.script import ScriptReader
from coachwhip.objfile.source import file_source
from coachwhip.support.native import Final, final


@final
class Assignment:
    """What a script says of the symbols that match one pattern."""

    def __init__(self, version: bytes, is_local: bool) -> None:
        self.version: Final = version
        self.is_local: Final = is_local


@final
class VersionScript:
    """A dynamic list is read as a script with one unnamed version."""

    def __init__(self, paths: list[str]) -> None:
        self.versions: Final[dict[bytes, list[bytes]]] = {}  # each with those it builds on
        self.exact: Final[dict[bytes, Assignment]] = {}
        self._wildcards: Final[list[tuple[bytes, Assignment]]] = []
        for path in paths:
            script = ScriptReader(file_source(path))
            while not script.at_end():
                self._read_version(script)

    def add(self, pattern: bytes, assignment: Assignment, is_literal: bool = False) -> None:
        if is_literal or not any(special in pattern for special in (b"*", b"?", b"[")):
            earlier = self.exact.get(pattern)
            if earlier is None or earlier.is_local:
                self.exact[pattern] = assignment
        else:
            self._wildcards.append((pattern, assignment))

    def match(self, name: bytes) -> Assignment | None:
        """An exact name beats a pattern, which beats `*`; then global beats local."""
        best = self.exact.get(name)
        if best is not None:
            return best
        best_rank = 0
        for pattern, assignment in self._wildcards:
            rank = (0 if pattern == b"*" else 2) + (0 if assignment.is_local else 1)
            if rank >= best_rank and fnmatchcase(name, pattern):
                best = assignment
                best_rank = rank
        return best

    def _read_version(self, script: ScriptReader) -> None:
        version = b""
        if not script.accept("{"):
            version = os.fsencode(script.word())
            if version in self.versions:
                raise script.error(f"version '{os.fsdecode(version)}' is defined twice")
            script.expect("{")
        self._read_patterns(script, Assignment(version, False), False)
        parents: list[bytes] = []
        while not script.accept(";"):
            if script.at_end():
                raise script.error("expected ';'")
            parent = script.word()
            if os.fsencode(parent) not in self.versions:
                raise script.error(f"version '{parent}' is not defined")
            parents.append(os.fsencode(parent))
        if version:
            self.versions[version] = parents

    def _read_patterns(self, script: ScriptReader, assignment: Assignment, is_nested: bool) -> None:
        while not script.accept("}"):
            word = script.word(":")
            is_literal = script.was_quoted
            if word in ("global", "local") and script.accept(":"):
                assignment = Assignment(assignment.version, word == "local")
                continue
            if word == "extern" and not is_literal and not is_nested:
                language = script.word()
                if language != "C":
                    raise script.error(f'extern "{language}" is not supported; use mangled names')
                script.expect("{")
                self._read_patterns(script, assignment, True)
            else:
                self.add(os.fsencode(word), assignment, is_literal)
            if not script.accept(";"):
                script.expect("}")
                return
