"""Built-in functions that ask which processor runs the program, or name one of its instructions."""

from __future__ import annotations

from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.cells import EXTERNAL, Global
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import CType, Signature, function_returning
from coachwhip.platform import operations as op
from coachwhip.platform import processors


def expand(call: Call) -> CType:
    if not processors.can_be_asked(call.parser.platform):
        raise call.error("is supported only on x86-64")
    if call.word == "cpu_init":
        return _initialize(call)
    if call.word in processors.INSTRUCTIONS:
        return _instruction(call)
    call.next()
    name = call.parser.primaries.plain_string().decode("utf-8", "replace")
    place = processors.place_of_feature(name)
    if call.word == "cpu_supports" and place is not None:
        _load_word(call, place[0], place[1])
        call.arithmetic.binary_constant(op.SHIFT_RIGHT, place[2])
        call.arithmetic.binary_constant(op.AND, 1)
    elif call.word == "cpu_is" and name in processors.MAKERS:
        _load_word(call, processors.MODEL, 0)
        call.give(call.types.integer, processors.MAKERS[name])
        call.arithmetic.compare(op.EQUAL)
    else:
        raise call.error(f"does not know '{name}'")
    return call.types.integer


def _initialize(call: Call) -> CType:
    parser = call.parser
    type_ = function_returning(call.types.integer, Signature([], True, False))
    name = parser.names.intern(processors.INITIALIZER.encode())
    parser.calls.push_function(parser.linkage.new_entity(name, type_, EXTERNAL, call.position))
    return parser.calls.emit(type_, 0, call.position)


def _instruction(call: Call) -> CType:
    template, constraint, clobbers = processors.INSTRUCTIONS[call.word]
    statement = AssemblyStatement(template, call.position, call.parser.diagnostics)
    statement.is_extended = True
    statement.clobbers.extend(clobbers.split())
    if not constraint:
        call.generator.assembly.run(statement)
        return call.give_nothing()
    type_ = call.types.unsigned_long_long
    call.places.push_scratch(type_.scalar, type_.size, type_.alignment)
    call.stack.duplicate()
    output = AssemblyOperand("", constraint, call.position)
    output.size = type_.size
    call.generator.assembly.add_operand(statement, output)
    call.generator.assembly.run(statement)
    call.parser.constants.effects += 1
    call.places.load()
    return type_


def _load_word(call: Call, variable: str, offset: int) -> None:
    scalar = call.types.integer.scalar
    call.places.push_global(Global(variable.encode(), EXTERNAL, False), scalar)
    call.places.select(offset, scalar)
    call.places.load()
