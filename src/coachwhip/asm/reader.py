"""Supplies statements in order, through includes, macros, repetitions and conditions."""

from __future__ import annotations

from coachwhip.arch.cursor import SPACE, Cursor, StatementError, text_of
from coachwhip.asm.literals import read_name, read_string
from coachwhip.asm.macros import Macro, read_argument, substitute
from coachwhip.asm.source import LocatedError, Statement, statements_of_file
from coachwhip.asm.unit import Unit
from coachwhip.objfile.model import UNDEFINED
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import with_newlines

DEEPEST_NESTING: Final = 256
MOST_EXPANDED: Final = 10_000_000
REPETITIONS: Final = [".rept", ".irp", ".irpc"]
# For each test of a number: whether it holds below zero, at zero and above.
SIGN_TESTS: Final = {
    ".if": "+-+",
    ".ifne": "+-+",
    ".ifeq": "-+-",
    ".iflt": "+--",
    ".ifle": "++-",
    ".ifgt": "--+",
    ".ifge": "-++",
}


@final
class _Frame:
    """A file or an expansion that is being read."""

    def __init__(self, statements: list[Statement], is_macro: bool, conditions: int) -> None:
        self.statements: Final = statements
        self.is_macro: Final = is_macro
        self.conditions: Final = conditions  # how many were open at its start
        self.index: i64 = 0


@final
class Reader:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._frames: Final[list[_Frame]] = []
        self._macros: Final[dict[str, Macro]] = {}
        self._conditions: Final[list[int]] = []  # where each open one began
        self._macro_calls = 0
        self._expanded = 0

    def push(self, statements: list[Statement], is_macro: bool = False) -> None:
        if len(self._frames) >= DEEPEST_NESTING:
            raise StatementError("macros or includes are nested too deeply")
        self._frames.append(_Frame(statements, is_macro, len(self._conditions)))

    def next(self) -> Statement | None:
        while self._frames:
            frame = self._frames[-1]
            if frame.index < len(frame.statements):
                frame.index += 1
                return frame.statements[frame.index - 1]
            self._frames.pop()
        if self._conditions:
            raise LocatedError(self._conditions[-1], "this condition has no '.endif'")
        return None

    def call_macro(self, name: str, cursor: Cursor) -> bool:
        macro = self._macros.get(name) if self._macros else None
        if macro is None:
            return False
        values = macro.read_arguments(cursor)
        values["@"] = str(self._macro_calls)
        self._macro_calls += 1
        self._count_expanded(len(macro.body) + 1)
        self.push(substitute(macro.body, values, self._unit.syntax.comment), True)
        return True

    def obey(self, name: str, cursor: Cursor) -> bool:
        if name.startswith(".if"):
            self._conditions.append(self._unit.position)
            if not self._holds(name, cursor):
                self._skip_to_next_branch()
        elif name in (".else", ".elseif", ".endif"):
            if not self._conditions:
                raise StatementError(f"'{name}' without '.if'")
            cursor.rest()
            while name != ".endif":
                name = self._skip_branch()[0]
            self._conditions.pop()
        elif name == ".macro":
            self._define_macro(read_name(cursor).lower(), cursor)
        elif name == ".purgem":
            self._macros.pop(read_name(cursor).lower(), None)
        elif name == ".exitm":
            self._exit_macro()
        elif name in REPETITIONS:
            self._repeat(name, cursor)
        elif name in (".endm", ".endr"):
            raise StatementError(f"'{name}' ends nothing")
        elif name == ".include":
            path, text = self._unit.read_file(read_string(cursor))
            sources = self._unit.diagnostics.sources
            file = sources.add_file(path, with_newlines(text), self._unit.position)
            self.push(statements_of_file(file, self._unit.syntax.comment))
        elif name == ".end":
            self._frames.clear()
        else:
            return self._message(name, cursor)
        return True

    def _message(self, name: str, cursor: Cursor) -> bool:
        if name not in (".error", ".err", ".warning"):
            return False
        message = f"'{name}' reached" if cursor.at_end() else text_of(read_string(cursor))
        if name != ".warning":
            raise StatementError(message)
        self._unit.warn(message)
        return True

    def _holds(self, name: str, cursor: Cursor) -> bool:
        if name in SIGN_TESTS:
            value = self._unit.number(cursor)
            return SIGN_TESTS[name][0 if value < 0 else 1 if value == 0 else 2] == "+"
        if name in (".ifdef", ".ifndef", ".ifnotdef"):
            label = self._unit.labels.named(read_name(cursor))
            holds = label.expression is not None or label.section() != UNDEFINED
        elif name in (".ifb", ".ifnb"):
            holds = not cursor.rest()
        elif name in (".ifc", ".ifnc"):
            first = cursor.until(",")
            cursor.expect(",")
            holds = first.strip("'") == cursor.rest().strip("'")
        elif name in (".ifeqs", ".ifnes"):
            string = read_string(cursor)
            cursor.expect(",")
            holds = string == read_string(cursor)
        else:
            raise StatementError(f"unknown directive '{name}'")
        return holds != name.startswith(".ifn")

    def _skip_to_next_branch(self) -> None:
        while True:
            name, cursor = self._skip_branch()
            if name == ".endif":
                self._conditions.pop()
            if name != ".elseif" or self._unit.number(cursor) != 0:
                return

    def _skip_branch(self) -> tuple[str, Cursor]:
        """Skip to this condition's next `.else`, `.elseif` or `.endif`."""
        depth = 0
        while True:
            statement = self.next()
            assert statement is not None
            cursor = Cursor(statement.text)
            name = _leading_directive(cursor)
            if depth == 0 and name in (".else", ".elseif", ".endif"):
                self._unit.position = statement.position
                return name, cursor
            depth += name.startswith(".if") - (name == ".endif")

    def _body(self, openers: list[str], closer: str) -> list[Statement]:
        frame = self._frames[-1]
        start = frame.index
        depth = 0
        while frame.index < len(frame.statements):
            statement = frame.statements[frame.index]
            frame.index += 1
            cursor = Cursor(statement.text)
            name = _leading_directive(cursor)
            depth += (name in openers) - (name == closer)
            if depth < 0:
                labels = statement.text[: cursor.index - len(closer)].rstrip(SPACE)
                last = [Statement(labels, statement.position)] if labels else []
                return frame.statements[start : frame.index - 1] + last
        raise StatementError(f"this has no '{closer}'")

    def _define_macro(self, name: str, cursor: Cursor) -> None:
        if name in self._macros:
            raise StatementError(f"the macro '{name}' is already defined")
        self._macros[name] = Macro(name, cursor, self._body([".macro"], ".endm"))

    def _exit_macro(self) -> None:
        while self._frames:
            frame = self._frames.pop()
            if frame.is_macro:
                del self._conditions[frame.conditions :]
                return
        raise StatementError("'.exitm' outside a macro")

    def _repeat(self, name: str, cursor: Cursor) -> None:
        if name == ".rept":
            count = self._unit.number_between(cursor, 0, MOST_EXPANDED, "the count")
            body = self._body(REPETITIONS, ".endr")
            self._count_expanded(count * len(body))
            self.push(body * count)
            return
        parameter = read_name(cursor)
        cursor.accept(",")
        values = list(cursor.rest().strip('"')) if name == ".irpc" else []
        while not cursor.at_end():
            values.append(read_argument(cursor))
            cursor.accept(",")
        body = self._body(REPETITIONS, ".endr")
        self._count_expanded(len(values) * len(body))
        comment = self._unit.syntax.comment
        copies = [substitute(body, {parameter: value}, comment) for value in values or [""]]
        self.push([statement for copy in copies for statement in copy])

    def _count_expanded(self, count: int) -> None:
        self._expanded += count
        if self._expanded > MOST_EXPANDED:
            raise StatementError("macros and repetitions expand to over 10 million statements")


def _leading_directive(cursor: Cursor) -> str:
    word = cursor.word()
    while word and cursor.accept(":"):
        word = cursor.word()
    return word.lower()
