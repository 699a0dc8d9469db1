"""Statements and blocks (C17 6.8)."""

from __future__ import annotations

from coachwhip.codegen.cells import Label
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import has
from coachwhip.frontend.c.jumps import Exit
from coachwhip.frontend.c.lookahead import may_hold_label
from coachwhip.frontend.c.scopes import INDIRECT, STATIC
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import CType
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Loop:
    """Where `break` or `continue` goes."""

    def __init__(self, label: Label, exits: Exit | None) -> None:
        self.label: Final = label
        self.exits: Final = exits


@final
class Statements:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._scopes: Final = parser.scopes
        self._expressions: Final = parser.expressions
        self._jumps: Final = parser.jumps
        self._generator: Final = parser.generator
        self._stack: Final = parser.generator.stack
        self._reach: Final = parser.generator.reach
        self._flow: Final = parser.generator.flow
        self.break_to: Loop | None = None
        self.continue_to: Loop | None = None
        self.warns_of_unused = False

    def _mark(self, position: i64) -> None:
        debugging = self._parser.debugging
        if debugging is not None:
            debugging.statement(position)

    # Blocks

    def enter_block(self) -> Exit | None:
        self._scopes.enter()
        self._generator.enter_scope()
        if self._parser.debugging is not None:
            self._parser.debugging.enter_scope()
        return self._jumps.exits

    def leave_block(self, exits: Exit | None) -> None:
        jumps = self._jumps
        if jumps.exits is not exits:
            jumps.run_exits(jumps.exits, exits)
            jumps.exits = exits
        if self.warns_of_unused:
            self.warn_of_unused()
        if self._parser.debugging is not None:
            self._parser.debugging.leave_scope()
        self._generator.leave_scope()
        self._scopes.leave()

    def warn_of_unused(self) -> None:
        for binding in self._scopes.innermost():
            if binding.is_used or binding.kind > STATIC or binding.has_linkage:
                continue
            if self._parser.recovery.has_failed():  # its use may have been passed over
                return
            if not has(binding.attributes, "unused") and not has(binding.attributes, "used"):
                kind = "parameter" if binding.is_parameter else "variable"
                message = f"unused {kind} '{binding.name.text()}'"
                self._parser.warn(binding.position, f"unused-{kind}", message)

    def _compound_statement(self) -> None:
        exits = self.enter_block()
        self.block_items(False)
        self.leave_block(exits)
        self._cursor.advance()

    def block_items(self, wants_value: bool) -> CType | None:
        """Parse from a `{` up to its `}`. A last expression's value stays if it is wanted."""
        cursor = self._cursor
        cursor.advance()
        hidden = self._jumps.local_label_declarations() if cursor.kind == tk.LABEL else None
        type_: CType | None = None
        while cursor.kind != tk.RIGHT_BRACE:
            if self._starts_declaration():
                self._parser.declarations.declaration()
            elif self._starts_label():
                self._label()
            elif wants_value and self._starts_expression():
                type_ = self._valued_statement()
            else:
                self._unlabelled_statement()
        if hidden is not None:
            self._jumps.forget_local_labels(hidden)
        return type_

    def _starts_declaration(self) -> bool:
        cursor = self._cursor
        kind = cursor.kind
        if kind == tk.IDENTIFIER:
            following = cursor.peek()
            if following == tk.IDENTIFIER:
                return True
            if following == tk.STAR and cursor.name().binding is None:
                return True  # most likely a type that is not known
            return following != tk.COLON and self._parser.specifiers.starts_type(cursor.token)
        if kind == tk.EXTENSION:
            return self._follows_extension()
        if kind == tk.LEFT_BRACKET:
            return self._follows_standard_attributes()
        return kind >= tk.FIRST_SPECIFIER or kind == tk.STATIC_ASSERT

    def _follows_extension(self) -> bool:
        """Whether a declaration does. If not, the last `__extension__` starts an expression."""
        cursor = self._cursor
        while cursor.kind == tk.EXTENSION:
            cursor.advance()
        last = cursor.at - 1
        cursor.descend()
        is_declaration = self._starts_declaration()
        cursor.ascend()
        if not is_declaration:
            cursor.seek(last)
        return is_declaration

    def _follows_standard_attributes(self) -> bool:
        """Whether a declaration does. If not, they are a statement's, and are passed over."""
        start = self._cursor.at
        if not self._parser.attributes.are_next():
            return False
        self._parser.attributes.parse(None)
        if not self._starts_declaration():
            return False
        self._cursor.seek(start)
        return True

    def statement_expression(self) -> CType:
        """GNU's `({ ... })`"""
        parser, stack = self._parser, self._stack
        if parser.functions.current is None:
            raise self._cursor.error("a statement expression is allowed only inside a function")
        stack.push_void()  # keeps the statements inside from freeing the expression's temporaries
        stack.settle(stack.depth)
        outer_switch, parser.switches.current = parser.switches.current, None
        exits = self.enter_block()
        self._jumps.enter_expression()
        type_ = self.block_items(True)
        self._jumps.leave_expression()
        if type_ is None:
            type_ = parser.types.void
            stack.push_void()
        parser.conversions.hold(type_)
        self.leave_block(exits)
        self._cursor.advance()
        parser.switches.current = outer_switch
        stack.drop_under(1)
        return type_

    def _starts_expression(self) -> bool:
        kind = self._cursor.kind
        if kind >= tk.FIRST_KEYWORD:
            return kind >= tk.SIZEOF and kind != tk.ASM
        return kind != tk.SEMICOLON and kind != tk.LEFT_BRACE and kind != tk.PRAGMA

    def _valued_statement(self) -> CType | None:
        cursor = self._cursor
        type_ = self._expressions.expression_value()
        cursor.expect(tk.SEMICOLON)
        while cursor.kind == tk.SEMICOLON:
            cursor.advance()
        if cursor.kind == tk.RIGHT_BRACE:
            return type_
        self._stack.drop()
        return None

    # Statements

    def _starts_label(self) -> bool:
        kind = self._cursor.kind
        if kind == tk.IDENTIFIER:
            return self._cursor.peek() == tk.COLON
        return kind == tk.CASE or kind == tk.DEFAULT

    def _label(self) -> None:
        if self._cursor.kind == tk.IDENTIFIER:
            self._jumps.define_label()
        else:
            self._parser.switches.labels()

    def _statement(self) -> None:
        while self._starts_label():
            self._label()
        if self._cursor.kind == tk.LEFT_BRACE:
            self._unlabelled_statement()
        else:  # it is a block of its own, even without braces
            self._scopes.enter()
            self._unlabelled_statement()
            self._scopes.leave()

    def _unlabelled_statement(self) -> None:
        cursor = self._cursor
        kind = cursor.kind
        if kind == tk.SEMICOLON:
            cursor.advance()
        elif tk.IF <= kind <= tk.SWITCH or kind == tk.LEFT_BRACE:
            cursor.descend()
            self._structured_statement(kind)
            cursor.ascend()
        elif kind == tk.PRAGMA:
            self._parser.pragmas.obey()
        elif kind == tk.ATTRIBUTE or (kind == tk.LEFT_BRACKET and cursor.peek() == kind):
            self._parser.attributes.parse(None)
            cursor.descend()
            self._statement()
            cursor.ascend()
        else:
            self._simple_statement(kind)

    def _structured_statement(self, kind: i64) -> None:
        if kind == tk.LEFT_BRACE:
            self._compound_statement()
            return
        self._scopes.enter()
        if kind == tk.IF:
            self._if_statement()
        elif kind == tk.FOR:
            self._for_statement()
        elif kind == tk.WHILE:
            self._while_statement()
        elif kind == tk.DO:
            self._do_statement()
        elif kind == tk.SWITCH:
            self._switch_statement()
        else:
            raise self._cursor.error("'else' without a previous 'if'")
        self._scopes.leave()

    def _simple_statement(self, kind: i64) -> None:
        """An error in one of these leaves later statements as they were, so parsing goes on."""
        cursor = self._cursor
        start, nesting, depth = cursor.at, cursor.nesting, self._stack.depth
        scope_depth = self._scopes.depth
        self._mark(cursor.position())
        try:
            if kind == tk.RETURN:
                self._parser.functions.return_statement()
            elif tk.BREAK <= kind <= tk.GOTO:
                self._jump_statement(kind)
            elif kind == tk.ASM:
                from coachwhip.frontend.c.assembly import assembly_statement

                assembly_statement(self._parser)
            else:
                self._expressions.expression_value()
                self._stack.drop()
            cursor.expect(tk.SEMICOLON)
        except CompileError:
            if depth or not self._parser.recovery.abandon_statement(start):
                raise
            cursor.nesting = nesting
            while self._scopes.depth > scope_depth:
                self._scopes.leave()
        self._generator.end_statement()

    def _jump_statement(self, kind: i64) -> None:
        cursor = self._cursor
        if kind == tk.GOTO:
            cursor.advance()
            if cursor.accept(tk.STAR):
                self._jumps.computed_goto()
            else:
                self._flow.jump(self._jumps.destination())
            return
        loop = self.break_to if kind == tk.BREAK else self.continue_to
        if loop is None:
            where = "a loop or switch" if kind == tk.BREAK else "a loop"
            raise cursor.error(f"'{cursor.name().text()}' statement is not within {where}")
        self._jumps.leave_to(loop.label, loop.exits)
        cursor.advance()

    def _test(self) -> None:
        position = self._cursor.position()
        self._mark(position)
        self._parser.conversions.test(self._expressions.expression_value(), position)

    def _parenthesised_test(self) -> None:
        cursor = self._cursor
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        self._test()
        cursor.expect(tk.RIGHT_PAREN)

    def _branch(self, when: bool, destination: Label | None) -> Label:
        label = self._stack.branch(when, destination)
        self._generator.end_statement()
        return label

    def _if_statement(self) -> None:
        """A chain of `else if` is a loop, so that it can be of any length."""
        cursor = self._cursor
        end: Label | None = None
        while True:
            self._parenthesised_test()
            if not self._branch_directly():
                otherwise = self._branch(False, None)
                self._statement()
                if cursor.kind == tk.ELSE:
                    end = Label() if end is None else end
                    self._flow.jump(end)
                self._reach.place(otherwise)
            if not cursor.accept(tk.ELSE):
                break
            if cursor.kind != tk.IF:
                self._statement()
                break
        if end is not None:
            self._reach.place(end)

    def _branch_directly(self) -> bool:
        """Compile `if (test) break;` and the like as one branch."""
        cursor = self._cursor
        kind = cursor.kind
        if not tk.BREAK <= kind <= tk.GOTO or self._generator.serves_debugger:
            return False
        if kind == tk.GOTO:
            if cursor.peek() != tk.IDENTIFIER:
                return False
            cursor.advance()
            label = self._jumps.destination()
        else:
            loop = self.break_to if kind == tk.BREAK else self.continue_to
            if loop is None or loop.exits is not self._jumps.exits:
                return False
            cursor.advance()
            label = loop.label
        cursor.expect(tk.SEMICOLON)
        self._branch(True, label)
        return True

    def _loop_head(self) -> Label:
        head = Label()
        reach = self._reach
        reach.place_entry(head, not reach.is_live and may_hold_label(self._cursor))
        return head

    def _loop_body(self, end: Label, next_round: Label) -> None:
        outer_break, outer_continue = self.break_to, self.continue_to
        self.break_to = Loop(end, self._jumps.exits)
        self.continue_to = Loop(next_round, self._jumps.exits)
        self._statement()
        self.break_to, self.continue_to = outer_break, outer_continue

    def _while_clause(self) -> None:
        self._jumps.ways_back += 1
        self._parenthesised_test()
        self._jumps.ways_back -= 1

    def _while_statement(self) -> None:
        head = self._loop_head()
        self._while_clause()
        end = self._branch(False, None)
        self._loop_body(end, head)
        self._flow.jump(head)
        self._reach.place(end)

    def _do_statement(self) -> None:
        cursor = self._cursor
        head = self._loop_head()
        end, test = Label(), Label()
        cursor.advance()
        self._loop_body(end, test)
        if cursor.kind != tk.WHILE:
            raise cursor.expected("'while'")
        self._reach.place(test)
        self._while_clause()
        self._branch(True, head)
        self._reach.place(end)
        cursor.expect(tk.SEMICOLON)

    def _for_statement(self) -> None:
        """The third clause is parsed after the body, where its code belongs."""
        cursor = self._cursor
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        step_end = cursor.closer_of(cursor.at, tk.LEFT_PAREN, tk.RIGHT_PAREN)
        exits = self.enter_block()
        self._for_initialization()
        head = self._loop_head()
        if cursor.kind == tk.SEMICOLON:
            end = Label()
        else:
            self._jumps.ways_back += 1
            self._test()
            self._jumps.ways_back -= 1
            end = self._branch(False, None)
        cursor.expect(tk.SEMICOLON)
        step_start = cursor.at
        step = head if step_start == step_end else Label()
        cursor.seek(step_end + 1)
        self._loop_body(end, step)
        if step is not head:
            after = cursor.at
            cursor.seek(step_start)
            self._reach.place(step)
            self._jumps.ways_back += 1
            self._clause(tk.RIGHT_PAREN)
            self._jumps.ways_back -= 1
            cursor.seek(after)
        self._flow.jump(head)
        self._reach.place(end)
        self.leave_block(exits)

    def _for_initialization(self) -> None:
        if self._starts_declaration():
            self._parser.declarations.declaration()
            for binding in self._scopes.innermost():
                if binding.kind > INDIRECT and self._parser.dialect.year < 2023:
                    message = f"'{binding.name.text()}' in a 'for' is not an automatic variable"
                    raise self._parser.error(binding.position, message)
            tags = self._scopes.tags
            if tags and tags[-1].depth == self._scopes.depth and tags[-1].is_defined:
                if self._parser.dialect.year < 2023:
                    message = f"{quoted(tags[-1].type)} is declared in a 'for'"
                    raise self._parser.error(tags[-1].position, message)
        elif not self._cursor.accept(tk.SEMICOLON):
            self._clause(tk.SEMICOLON)

    def _clause(self, terminator: i64) -> None:
        self._mark(self._cursor.position())
        self._expressions.expression_value()
        self._stack.drop()
        self._generator.end_statement()
        self._cursor.expect(terminator)

    def _switch_statement(self) -> None:
        cursor, switches = self._cursor, self._parser.switches
        position = cursor.position()
        self._mark(position)
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        switch = switches.begin(self._expressions.expression_value(), position)
        cursor.expect(tk.RIGHT_PAREN)
        end = Label()
        outer_switch, outer_break = switches.current, self.break_to
        switches.current, self.break_to = switch, Loop(end, self._jumps.exits)
        self._statement()
        switches.current, self.break_to = outer_switch, outer_break
        self._flow.jump(end)
        switches.finish(switch, end, position)
        self._reach.place(end)
        self._generator.end_statement()
