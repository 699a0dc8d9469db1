"""Expands an `always_inline` function that has no external definition, by parsing its body again.

The C library's fortified functions depend on it: they ask how large their arguments' objects are.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Cell, Label
from coachwhip.codegen.values import Value
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.sizes import measured_value
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.lookahead import may_change
from coachwhip.frontend.c.scopes import LOCAL, Binding
from coachwhip.frontend.c.types import VOID, CType, signature_of
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Inlining:
    def __init__(self, parser: Parser, function: Binding) -> None:
        self._parser: Final = parser
        self.function: Final = function
        self.outer: Final = parser.functions.inlined
        self.result: Final = function.type.base.plain
        self.end: Final = Label()
        self.exits: Final = parser.jumps.exits
        self.returned: Cell | None = None
        self.unnamed: Final[list[tuple[Value, CType]]] = []
        # By parameter that never changes, the sizes of the object and the member that it points to.
        self.extents: Final[dict[Cell, tuple[i64, i64]]] = {}
        self.has_packed_arguments = False

    def take_unnamed_arguments(self, position: i64) -> list[tuple[Value, CType]]:
        """Pop `__builtin_va_arg_pack()`, and give the arguments that it stands for."""
        if not self.has_packed_arguments:
            raise self._parser.conversions.void_value(position)
        self.has_packed_arguments = False
        self._parser.generator.stack.drop()
        return self.unnamed

    def push_unnamed_arguments(self, position: i64) -> None:
        generator = self._parser.generator
        for value, type_ in self.take_unnamed_arguments(position):
            generator.stack.push_copy(value)
            generator.places.load()
            if type_.scalar == BLOCK:
                generator.calls.describe_block(shape_of(type_))

    def leave(self, has_value: bool) -> None:
        if has_value:
            assert self.returned is not None
            self._parser.assignments.initialize(self.returned, self.result)
        self._parser.jumps.leave_to(self.end, self.exits)


def can_inline(parser: Parser, function: Binding) -> bool:
    """A call to a function from within its own expansion is an ordinary one."""
    if function.body is None or parser.functions.current is None:
        return False
    signature = signature_of(function.body.type)
    if not signature.has_prototype:
        return False
    if any(parameter.type.is_variably_modified for parameter in signature.parameters):
        return False
    active = parser.functions.inlined
    while active is not None and active.function is not function:
        active = active.outer
    return active is None


def inline(parser: Parser, function: Binding) -> CType:
    generator, cursor = parser.generator, parser.cursor
    stack = generator.stack
    inlining = Inlining(parser, function)
    result = inlining.result
    parser.constants.effects += 1
    cursor.descend()
    stack.push_void()  # keeps the body's statements from freeing the caller's temporaries
    depth = stack.depth
    parameters = _arguments(parser, inlining)
    if result.kind != VOID:
        inlining.returned = generator.new_storage(result.size, result.alignment)
    stack.settle(stack.depth)
    _body(parser, inlining, parameters)
    generator.reach.place(inlining.end)
    while stack.depth >= depth:
        stack.drop()
    if inlining.returned is None:
        stack.push_void()
    else:
        generator.places.push_value(inlining.returned, result.scalar)
    cursor.ascend()
    return result


def _arguments(parser: Parser, inlining: Inlining) -> list[Binding]:
    cursor, generator = parser.cursor, parser.generator
    function = inlining.function
    assert function.body is not None
    signature = signature_of(function.body.type)
    check = parser.calls.format_check(function)
    parameters: list[Binding] = []
    cursor.advance()
    while cursor.accept(tk.COMMA) if parameters else cursor.kind != tk.RIGHT_PAREN:
        position = cursor.position()
        type_, whole, part = measured_value(parser)
        if len(parameters) < len(signature.parameters):
            declared = signature.parameters[len(parameters)]
            type_ = parser.calls.pass_as(type_, declared.type.plain, len(parameters) + 1, position)
            if check is not None:
                check.argument(type_, position)
            parameters.append(_bind(parser, declared))
            if not may_change(cursor, parser.names, function.body.start, declared.name):
                inlining.extents[parameters[-1].cell] = (whole, part)
        elif signature.is_variadic and type_.kind == VOID and inlining.outer is not None:
            inlining.unnamed.extend(inlining.outer.take_unnamed_arguments(position))
        elif signature.is_variadic:
            type_ = parser.conversions.promote_argument(type_, position)
            if check is not None:
                check.argument(type_, position)
            parser.conversions.to_scratch(type_)
            inlining.unnamed.append((generator.stack.top, type_))
        else:
            raise parser.error(position, f"too many arguments to function '{function.name.text()}'")
    if len(parameters) < len(signature.parameters):
        raise cursor.error(f"too few arguments to function '{function.name.text()}'")
    if check is not None:
        check.finish()
    cursor.expect(tk.RIGHT_PAREN)
    return parameters


def _bind(parser: Parser, declared: Binding) -> Binding:
    """Pop an argument into a local that has the parameter's name."""
    type_ = declared.type
    parameter = Binding(LOCAL, declared.name, type_, declared.position)
    parameter.is_used = True
    parameter.cell = parser.generator.new_storage(type_.size, type_.alignment)
    parser.assignments.initialize(parameter.cell, type_.plain)
    return parameter


def _body(parser: Parser, inlining: Inlining, parameters: list[Binding]) -> None:
    """The body sees file scope and its parameters, and none of the caller's names or loops."""
    functions, statements, jumps = parser.functions, parser.statements, parser.jumps
    assert inlining.function.body is not None
    resume = parser.cursor.at
    caller = (functions.addresses_everything, statements.break_to, statements.continue_to)
    labels, switch, debugging = jumps.visible, parser.switches.current, parser.debugging
    functions.addresses_everything, functions.inlined = True, inlining
    statements.break_to = statements.continue_to = parser.switches.current = parser.debugging = None
    jumps.visible = {}
    packing, parser.pragmas.packing = parser.pragmas.packing, inlining.function.body.packing
    hidden = parser.scopes.hide_blocks()
    exits = statements.enter_block()
    for parameter in parameters:
        parser.scopes.declare(parameter)
    parser.cursor.seek(inlining.function.body.start)
    statements.block_items(False)
    statements.leave_block(exits)
    parser.scopes.show_blocks(hidden)
    parser.cursor.seek(resume)
    functions.addresses_everything, statements.break_to, statements.continue_to = caller
    jumps.visible, parser.switches.current, parser.debugging = labels, switch, debugging
    functions.inlined, parser.pragmas.packing = inlining.outer, packing
