"""GNU `asm` statements, basic and extended."""

from __future__ import annotations

from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.cells import Label
from coachwhip.codegen.values import PLACE
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import ARRAY, FUNCTION, POINTER, VOID
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def top_level_assembly(parser: Parser) -> None:
    statement = _template(parser)
    parser.cursor.expect(tk.RIGHT_PAREN)
    parser.cursor.expect(tk.SEMICOLON)
    parser.generator.top_level_assembly(statement)


def assembly_statement(parser: Parser) -> None:
    cursor, generator = parser.cursor, parser.generator
    statement = _template(parser)
    statement.is_extended = cursor.kind == tk.COLON
    labels: list[Label] = []
    for section in "outputs", "inputs", "clobbers", "labels":
        if not cursor.accept(tk.COLON) or cursor.kind in (tk.COLON, tk.RIGHT_PAREN):
            continue
        while True:
            if section == "clobbers":
                statement.clobbers.append(parser.primaries.plain_string().decode("latin-1"))
            elif section == "labels":
                statement.exits.append(parser.names.text_of(cursor.token))
                labels.append(parser.jumps.destination())
            else:
                _operand(parser, statement, section == "outputs")
            if not cursor.accept(tk.COMMA):
                break
    cursor.expect(tk.RIGHT_PAREN)
    generator.assembly.run(statement)
    for index, label in enumerate(labels):
        generator.assembly.push_exit_taken(statement)
        generator.stack.push_constant(I32, index + 1)
        generator.arithmetic.compare(op.EQUAL)
        generator.flow.branch_to(True, label)


def take_register(parser: Parser, variable: Binding) -> None:
    """A variable that names a register starts with what the register holds."""
    if variable.attributes is None or not (
        variable.type.is_integer() or variable.type.kind == POINTER
    ):
        return
    statement = AssemblyStatement(b"", variable.position, parser.diagnostics)
    statement.is_extended = True
    operand = AssemblyOperand("", "=r", variable.position)
    operand.register = variable.attributes.words["register"].decode("latin-1")
    parser.generator.places.push(variable.cell, variable.type.scalar)
    parser.generator.assembly.add_operand(statement, operand)
    parser.generator.assembly.run(statement)


def _template(parser: Parser) -> AssemblyStatement:
    cursor = parser.cursor
    position = cursor.position()
    cursor.advance()
    while cursor.kind in (tk.VOLATILE, tk.INLINE, tk.GOTO):
        cursor.advance()
    cursor.expect(tk.LEFT_PAREN)
    return AssemblyStatement(parser.primaries.plain_string(), position, parser.diagnostics)


def _operand(parser: Parser, statement: AssemblyStatement, is_output: bool) -> None:
    cursor = parser.cursor
    name = ""
    if cursor.accept(tk.LEFT_BRACKET):
        name = cursor.identifier().text()
        cursor.expect(tk.RIGHT_BRACKET)
    position = cursor.position()
    operand = AssemblyOperand(name, parser.primaries.plain_string().decode("latin-1"), position)
    if operand.is_output != is_output:
        problem = "an output constraint lacks" if is_output else "an input constraint has"
        raise parser.error(position, f"{problem} '=' or '+'")
    cursor.expect(tk.LEFT_PAREN)
    start = cursor.at
    type_ = parser.expressions.expression()
    named = parser.expressions.sole_name(start)
    if named is not None and named.attributes is not None:
        operand.register = named.attributes.words.get("register", b"").decode("latin-1")
    cursor.expect(tk.RIGHT_PAREN)
    is_place = parser.generator.stack.top.flags & PLACE != 0
    if is_output:
        if type_.kind != ARRAY or not is_place:
            parser.assignments.check_modifiable(type_, "'asm' output", position)
    elif type_.kind == FUNCTION or not is_place or not _allows_only_memory(operand.constraint):
        type_ = parser.conversions.value(type_)
        if type_.kind == VOID:
            raise parser.conversions.void_value(position)
    operand.size = max(type_.size, 0)
    parser.generator.assembly.add_operand(statement, operand)


def _allows_only_memory(constraint: str) -> bool:
    return not constraint.strip("moV<>,%")
