"""Quick looks over tokens that have yet to be parsed. Each errs on the safe side."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.cursor import Cursor
from coachwhip.frontend.c.names import Name, NameTable
from coachwhip.support.native import i64


def mark_addressed_names(cursor: Cursor, names: NameTable, mark: i64) -> tuple[i64, bool]:
    """Give `mark` to each name that follows a unary `&` in the block at the cursor.

    Return the index of the block's closing brace, and whether some `&` has an operand that could be
    any name.
    """
    index = cursor.at
    depth: i64 = 0
    is_opaque = False
    while True:
        index = cursor.find(index, tk.AMPERSAND, tk.LEFT_BRACE, tk.RIGHT_BRACE)
        kind = cursor.kind_at(index)
        if kind == tk.AMPERSAND:
            before = cursor.kind_at(index - 1)
            if before > tk.IDENTIFIER and before != tk.RIGHT_BRACKET:
                is_opaque = _mark_operand(cursor, names, index + 1, mark) or is_opaque
        elif kind == tk.LEFT_BRACE:
            depth += 1
        elif kind == tk.RIGHT_BRACE:
            depth -= 1
            if depth == 0:
                return index, is_opaque
        else:
            return index, is_opaque
        index += 1


def _mark_operand(cursor: Cursor, names: NameTable, index: i64, mark: i64) -> bool:
    while cursor.kind_at(index) == tk.LEFT_PAREN:
        index += 1
    kind = cursor.kind_at(index)
    if kind != tk.IDENTIFIER:
        return kind in (tk.GENERIC, tk.EXTENSION, tk.REAL)
    name = names.name_of(cursor.token_at(index))
    index += 1
    if cursor.kind_at(index) == tk.LEFT_PAREN:
        return name.spelling == b"__builtin_choose_expr"
    if cursor.kind_at(index) != tk.ARROW and cursor.kind_at(index) != tk.LEFT_BRACKET:
        name.addressed_in = mark
    return False


def may_change(cursor: Cursor, names: NameTable, block: i64, variable: Name) -> bool:
    """Whether the block at an index may assign to a variable, or take its address."""
    for index in range(block + 1, cursor.closer_of(block + 1, tk.LEFT_BRACE, tk.RIGHT_BRACE)):
        kind = cursor.kind_at(index)
        if kind == tk.ASM:
            return True
        if kind != tk.IDENTIFIER or names.name_of(cursor.token_at(index)) is not variable:
            continue
        before, after = index - 1, index + 1
        while cursor.kind_at(before) == tk.LEFT_PAREN:
            before -= 1
        while cursor.kind_at(after) == tk.RIGHT_PAREN:
            after += 1
        if cursor.kind_at(before) in (tk.AMPERSAND, tk.PLUS_PLUS, tk.MINUS_MINUS):
            return True
        kind = cursor.kind_at(after)
        if kind in (tk.PLUS_PLUS, tk.MINUS_MINUS) or tk.ASSIGN <= kind <= tk.PIPE_ASSIGN:
            return True
    return False


def may_hold_label(cursor: Cursor) -> bool:
    """Whether the rest of the loop statement at the cursor has a label in it."""
    index = cursor.at
    depth: i64 = 0
    awaited_colons: i64 = 0
    switch_end: i64 = 0  # the cases before it belong to a switch inside the loop
    open_dos: i64 = 0
    is_in_header = cursor.kind != tk.WHILE and cursor.kind != tk.DO  # at the test of a `for`
    while True:
        kind = cursor.kind_at(index)
        index += 1
        if (kind == tk.CASE or kind == tk.DEFAULT) and index > switch_end:
            return True
        if kind == tk.QUESTION or kind == tk.CASE:
            awaited_colons += 1
        elif kind == tk.COLON:
            if awaited_colons:
                awaited_colons -= 1
            elif cursor.kind_at(index - 2) == tk.IDENTIFIER:
                return True
        elif kind == tk.SWITCH and index > switch_end:
            body = cursor.closer_of(index + 1, tk.LEFT_PAREN, tk.RIGHT_PAREN) + 1
            if cursor.kind_at(body) == tk.LEFT_BRACE:
                switch_end = cursor.closer_of(body + 1, tk.LEFT_BRACE, tk.RIGHT_BRACE)
        elif kind == tk.LEFT_BRACE or kind == tk.LEFT_PAREN:
            depth += 1
        elif kind == tk.RIGHT_BRACE or kind == tk.RIGHT_PAREN:
            depth = max(depth - 1, i64(0))
        elif kind == tk.DO and depth == 0:
            open_dos += 1
        elif kind == tk.END:
            return False
        if depth == 0 and (kind == tk.SEMICOLON or kind == tk.RIGHT_BRACE):
            following = cursor.kind_at(index)
            if is_in_header:
                is_in_header = kind != tk.SEMICOLON
            elif following == tk.WHILE and open_dos:
                open_dos -= 1
            elif following >= tk.FIRST_KEYWORD and following != tk.ELSE:
                return False
            elif following in (tk.IDENTIFIER, tk.RIGHT_BRACE):
                return False
