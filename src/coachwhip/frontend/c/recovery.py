"""Going on after an error, to report more, but never one that only echoes an earlier one.

The rest of a simple statement, a body or an external declaration is passed over. So is every later
declaration that uses a name that was left undeclared by that. Where the end of what failed is not
certain, the compilation stops.
"""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import TYPEDEF
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_MOST_ERRORS: Final = 50
_UNCERTAIN: Final = -1


@final
class Recovery:
    """Each `abandon_` method says whether parsing can go on."""

    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._error_count: i64 = 0
        self.lacks_declarations = False
        self._missing: Final[set[Name]] = set()  # what those may have declared

    def has_failed(self) -> bool:
        return self._error_count > 0

    def _count_error(self) -> bool:
        if not self._parser.diagnostics.failed():
            return False  # a back end's refusal, which is reported only once it leaves the parser
        self._error_count += 1
        return self._error_count < _MOST_ERRORS and self._parser.functions.inlined is None

    def _leave_expression(self) -> None:
        parser = self._parser
        parser.generator.abandon_expression()
        parser.declarators.prototype_depth = 0
        parser.constants.in_static_initializer = False

    def _leave_blocks(self) -> None:
        parser = self._parser
        while parser.scopes.depth:
            parser.scopes.leave()
        self._cursor.nesting = 0
        parser.statements.break_to = parser.statements.continue_to = None
        parser.switches.current = None
        self._leave_expression()

    def abandon_statement(self, start: i64) -> bool:
        cursor = self._cursor
        index = start
        while cursor.kind_at(index) != tk.SEMICOLON:
            kind = cursor.kind_at(index)
            if kind in (tk.LEFT_BRACE, tk.RIGHT_BRACE, tk.END) or (
                index > start and tk.IF <= kind <= tk.RETURN
            ):
                return False
            index += 1
        if not self._count_error():
            return False
        self._leave_expression()
        cursor.seek(index + 1)
        return True

    def abandon_body(self, end: i64) -> bool:
        if not self._count_error() or self._cursor.kind_at(end) == tk.END:
            return False
        self._leave_blocks()
        return True

    # File scope

    def abandon_declaration(self, start: i64) -> bool:
        if self._parser.functions.current is not None or not self._count_error():
            return False
        end = self._declaration_end(start)
        if end == _UNCERTAIN or end + 1 < self._cursor.at:
            return False
        self._leave_blocks()
        self.lacks_declarations = True
        return self._pass_over(start, end)

    def pass_over_dependants(self) -> bool:
        """Move to a declaration that can be judged without those that failed, if there is one."""
        cursor = self._cursor
        while cursor.kind != tk.END and cursor.kind != tk.PRAGMA:
            end = self._declaration_end(cursor.at)
            if end == _UNCERTAIN:
                return False
            is_old_style_body = cursor.kind == tk.LEFT_BRACE
            if not is_old_style_body and not self._uses_missing_name(cursor.at, end):
                break
            if not self._pass_over(cursor.at, end):
                return False
        return True

    def _declaration_end(self, start: i64) -> i64:
        """The index of the `;` or the body's `}`, if the brackets before it are balanced."""
        cursor = self._cursor
        closers: list[i64] = []
        outermost = start
        expects_body = True
        index = start
        while True:
            kind = cursor.kind_at(index)
            if kind == tk.LEFT_PAREN or kind == tk.LEFT_BRACE:
                outermost = outermost if closers else index
                closers.append(kind + 1)
            elif kind == tk.RIGHT_PAREN or kind == tk.RIGHT_BRACE or kind == tk.END:
                if not closers or closers.pop() != kind:
                    return _UNCERTAIN
                if not closers and kind == tk.RIGHT_BRACE and expects_body:
                    return index
                if not closers:
                    expects_body = self._are_parameters(start, outermost)
            elif not closers:
                if kind == tk.SEMICOLON:
                    return index
                expects_body = False
            index += 1

    def _are_parameters(self, start: i64, opener: i64) -> bool:
        cursor = self._cursor
        if opener == start or cursor.kind_at(opener) != tk.LEFT_PAREN:
            return False
        before = cursor.kind_at(opener - 1)
        follows_name = before == tk.IDENTIFIER or before == tk.RIGHT_PAREN
        return follows_name and cursor.kind_at(opener + 1) != tk.STAR

    def _name_at(self, index: i64) -> Name:
        return self._parser.names.name_of(self._cursor.token_at(index))

    def _uses_missing_name(self, start: i64, end: i64) -> bool:
        for index in range(start, end):
            if self._cursor.kind_at(index) == tk.IDENTIFIER:
                if self._name_at(index) in self._missing:
                    return True
        return False

    def _pass_over(self, start: i64, end: i64) -> bool:
        """Note the names that a declaration may have been meant to give to file scope."""
        cursor = self._cursor
        inner_end = start  # of the parameters, members or body that `index` is among
        for index in range(start, end):
            kind = cursor.kind_at(index)
            if kind == tk.IDENTIFIER and self._follows_tag_keyword(start, index):
                if cursor.kind_at(index + 1) == tk.LEFT_BRACE and not self._note_tag(index):
                    return False
            elif index < inner_end:
                continue
            elif kind == tk.IDENTIFIER:
                binding = self._name_at(index).binding
                if binding is None or binding.kind != TYPEDEF:
                    self._missing.add(self._name_at(index))
            elif self._are_parameters(start, index):
                inner_end = cursor.closer_of(index + 1, kind, tk.RIGHT_PAREN)
            elif kind == tk.LEFT_BRACE and not self._may_hold_enumerators(index):
                inner_end = cursor.closer_of(index + 1, kind, tk.RIGHT_BRACE)
        cursor.seek(end + 1)
        return True

    def _follows_tag_keyword(self, start: i64, index: i64) -> bool:
        return index > start and tk.STRUCT <= self._cursor.kind_at(index - 1) <= tk.ENUM

    def _note_tag(self, index: i64) -> bool:
        """Say whether the type is new. An older one may be reached through other names."""
        name = self._name_at(index)
        self._missing.add(name)
        tag = name.tag
        if tag is None or tag.type.is_complete():
            return True
        return tag.first_position == tk.position_of(self._cursor.token_at(index))

    def _may_hold_enumerators(self, brace: i64) -> bool:
        cursor = self._cursor
        end = cursor.find(brace + 1, tk.SEMICOLON, tk.LEFT_BRACE, tk.RIGHT_BRACE)
        return cursor.kind_at(end) == tk.RIGHT_BRACE
