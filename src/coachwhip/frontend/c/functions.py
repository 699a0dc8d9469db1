"""Function definitions (C17 6.9.1). An inline one is compiled only if something needs it."""

from __future__ import annotations

from coachwhip.codegen.cells import INLINE, INTERNAL, Global
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import variable_arrays
from coachwhip.frontend.c.attributes import has
from coachwhip.frontend.c.conversions import RETURN
from coachwhip.frontend.c.declarators import Declarator
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.lookahead import mark_addressed_names
from coachwhip.frontend.c.protection import Protection
from coachwhip.frontend.c.scopes import DECLARED, INLINE_ONLY, Binding, Body, symbol_of
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import VOID, CType, Signature, shape_or_none, signature_of
from coachwhip.platform.scalars import BLOCK, I32, is_narrow
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.inlining import Inlining
    from coachwhip.frontend.c.parser import Parser

_KEPT: Final = ("used", "constructor", "destructor", "export_name")


def _is_kept(function: Binding) -> bool:
    attributes = function.attributes
    return attributes is not None and any(attributes.has(word) for word in _KEPT)


@final
class Functions:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._scopes: Final = parser.scopes
        self._generator: Final = parser.generator
        self._reach: Final = parser.generator.reach
        self.current: Binding | None = None
        self.inlined: Inlining | None = None  # the call that is being expanded in place
        self.number: i64 = 0  # of the body being compiled, as `Name.addressed_in` has it
        self.addresses_everything = False
        self._result = parser.types.void
        self._waiting: Final[list[Binding]] = []
        self._needed: Final[list[Binding]] = []
        self._protection: Final = Protection(parser)

    def innermost(self) -> Binding | None:
        """The function in whose text the cursor is."""
        return self.current if self.inlined is None else self.inlined.function

    def is_out_of_order(self) -> bool:
        """Whether the cursor is in a body that was put aside, and file scope may have grown."""
        function = self.innermost()
        return function is not None and function.body is not None

    def definition(self, specifiers: Specifiers, declarator: Declarator) -> None:
        parser, cursor = self._parser, self._cursor
        name = declarator.name
        assert name is not None
        position = declarator.position
        if self._scopes.depth:
            raise parser.error(position, "nested functions are not supported")
        if specifiers.storage == tk.TYPEDEF or declarator.type is specifiers.type:
            raise parser.error(position, "a function definition cannot use or make a typedef")
        parser.declarations.check_specifiers(specifiers, declarator)
        type_ = declarator.type
        if not signature_of(type_).has_prototype:
            from coachwhip.frontend.c.old_style import declaration_list

            type_ = declaration_list(parser, declarator, name)
        if cursor.kind != tk.LEFT_BRACE:
            raise cursor.expected("'{' or ';'")
        function = parser.linkage.declare(specifiers, declarator, name)
        body = Body(type_, cursor.at, position)
        body.packing = parser.pragmas.packing
        if self._is_inline_only(function, specifiers):
            self._inline_definition(function, body)
            return
        if function.body is not None and function.body.private_copy is not None:
            self._generator.define_alias(function.body.private_copy, symbol_of(function), False)
        function.body = None
        parser.linkage.begin_definition(function, position)
        is_local = symbol_of(function).linkage == INTERNAL
        if is_local and function.is_inline and not function.is_needed and not _is_kept(function):
            self._defer(function, body)
            return
        self._compile(function, body, symbol_of(function))

    def _is_inline_only(self, function: Binding, specifiers: Specifiers) -> bool:
        if not specifiers.is_inline or symbol_of(function).linkage == INTERNAL:
            return False
        if self._parser.linkage.has_gnu_inline_rules(function, None):
            return not function.forces_gnu_definition
        return not function.forces_definition

    def _inline_definition(self, function: Binding, body: Body) -> None:
        """Programs count on such a body being inlined, so calls get a copy of their own."""
        if function.state != DECLARED:
            raise self._parser.linkage.conflict(function, body.position, "is defined twice")
        function.state = INLINE_ONLY
        function.is_needed = False
        body.private_copy = Global(function.name.spelling + b".inline", INTERNAL, True)
        self._defer(function, body)

    def _defer(self, function: Binding, body: Body) -> None:
        cursor = self._cursor
        function.body = body
        self._waiting.append(function)
        cursor.seek(cursor.closer_of(cursor.at + 1, tk.LEFT_BRACE, tk.RIGHT_BRACE) + 1)
        cursor.keep_past_tokens()

    def need(self, function: Binding) -> None:
        if not function.is_needed:
            function.is_needed = True
            if function.body is not None:
                self._needed.append(function)

    def compile_waiting_bodies(self) -> None:
        parser = self._parser
        for function in self._waiting:
            if function.state == INLINE_ONLY and self._became_external(function):
                parser.linkage.begin_definition(function, function.position)
                self.need(function)
            elif function.state != INLINE_ONLY and _is_kept(function):
                self.need(function)
            elif parser.dialect.check_unused_inline and not self._is_only_inlined(function):
                self.need(function)
        index = 0
        while index < len(self._needed):
            function = self._needed[index]
            index += 1
            if function.body is not None and not self._is_only_inlined(function):
                self._compile_waiting(function, function.body)

    def note_uses_in_skipped_bodies(self) -> None:
        """What an inline function names counts as used, even if nothing calls that function."""
        cursor = self._cursor
        for function in self._waiting:
            if function.body is not None and not function.is_needed:
                start = function.body.start + 1
                for index in range(start, cursor.closer_of(start, tk.LEFT_BRACE, tk.RIGHT_BRACE)):
                    if cursor.kind_at(index) == tk.IDENTIFIER:
                        binding = self._parser.names.name_of(cursor.token_at(index)).binding
                        if binding is not None:
                            binding.is_used = True

    def _is_only_inlined(self, function: Binding) -> bool:
        return (
            function.state == INLINE_ONLY
            and has(function.attributes, "always_inline")
            and (signature_of(function.type).is_variadic)
        )

    def _became_external(self, function: Binding) -> bool:
        if self._parser.linkage.has_gnu_inline_rules(function, None):
            return function.forces_gnu_definition
        return function.forces_definition

    def _compile_waiting(self, function: Binding, body: Body) -> None:
        self._parser.pragmas.packing = body.packing
        self._cursor.seek(body.start)
        copy = body.private_copy
        if copy is not None and function.state == INLINE_ONLY:
            if self._parser.linkage.has_gnu_inline_rules(function, None):
                body.private_copy = None  # inside, its name means the external function
            self._compile(function, body, copy)
            body.private_copy = copy
            return
        self._compile(function, body, symbol_of(function))
        if copy is not None:
            self._generator.define_alias(copy, symbol_of(function), False)

    # Bodies

    def _compile(self, function: Binding, body: Body, symbol: Global) -> None:
        """After an error in a body, the declarations that follow still make sense."""
        parser, cursor = self._parser, self._cursor
        self.number += 1
        end, self.addresses_everything = mark_addressed_names(cursor, parser.names, self.number)
        self.current = function
        if function.is_inline:
            symbol.traits = symbol_of(function).traits | INLINE
        self._result = body.type.base.plain
        parser.jumps.begin_function()
        parser.statements.warns_of_unused = parser.diagnostics.enabled(
            "unused-variable"
        ) or parser.diagnostics.enabled("unused-parameter")
        try:
            self._prologue(function, body, symbol, end)
            parser.statements.block_items(False)
            self._epilogue(function)
        except CompileError:
            if not parser.recovery.abandon_body(end):
                raise
        self.current = None
        cursor.seek(end + 1)

    def _prologue(self, function: Binding, body: Body, symbol: Global, end: i64) -> None:
        parser, generator = self._parser, self._generator
        signature = signature_of(body.type)
        result = self._result
        if result.kind != VOID and not result.is_complete():
            raise parser.error(body.position, f"return type {quoted(result)} is incomplete")
        generator.begin_function(
            symbol, result.scalar, shape_or_none(result), signature.is_variadic
        )
        if parser.debugging is not None:
            parser.debugging.begin_function(function, body.position)
        self._scopes.enter()
        for tag in signature.inner_tags or []:
            self._scopes.declare_tag(tag)
            for enumerator in tag.enumerators:
                self._scopes.declare(enumerator)
        for parameter in signature.parameters:
            self._receive(parameter)
        generator.begin_body(signature.is_variadic)
        kind = generator.stack_protector
        if kind and not has(function.attributes, "no_stack_protector"):
            if kind == "all" or self._protection.is_wanted(signature, end):
                generator.protect_frame()
        self._prepare_parameters(signature)
        if parser.debugging is not None:
            parser.debugging.begin_body()

    def _receive(self, parameter: Binding) -> None:
        type_ = parameter.type if parameter.passed_as is None else parameter.passed_as
        if not type_.is_complete():
            message = f"parameter '{parameter.name.text()}' has incomplete type {quoted(type_)}"
            raise self._parser.error(parameter.position, message)
        parameter.is_parameter = True
        has_address = self._parser.objects.needs_address(parameter)
        if has_address and type_.alignment > type_.plain.alignment:
            parameter.passed_as = type_.plain  # callers ignore a typedef's alignment
        parameter.cell = self._generator.parameter(type_.scalar, shape_or_none(type_), has_address)
        if parameter.name.spelling:
            self._scopes.declare(parameter)

    def _prepare_parameters(self, signature: Signature) -> None:
        parser, generator = self._parser, self._generator
        for parameter in signature.parameters:
            type_ = parameter.type
            if parameter.passed_as is not None:
                received = parameter.cell
                parser.objects.allocate(parameter)
                generator.places.push_value(received, parameter.passed_as.scalar)
                parser.conversions.convert(parameter.passed_as.plain, type_.plain)
                parser.assignments.initialize(parameter.cell, type_.plain)
            elif is_narrow(type_.scalar):
                generator.extend_parameter(parameter.cell, type_.scalar)
            written = type_ if parameter.written_type is None else parameter.written_type
            if written.is_variably_modified:
                unseen = signature.parameters[signature.parameters.index(parameter) :]
                variable_arrays.evaluate_parameter(
                    parser, written, unseen if signature.has_prototype else []
                )
            if parser.debugging is not None and parameter.name.spelling:
                parser.debugging.local(parameter, True)

    def _epilogue(self, function: Binding) -> None:
        parser, generator = self._parser, self._generator
        position = self._cursor.position()
        if self._reach.is_live:
            if parser.debugging is not None:
                parser.debugging.statement(position)
            parser.jumps.run_cleanups()
            if function.name.spelling == b"main" and self._result.scalar == I32:
                generator.stack.push_constant(I32, 0)
                generator.calls.return_value()
            else:
                if self._result.kind != VOID and not parser.recovery.has_failed():
                    parser.warn(position, "return-type", "control reaches end of non-void function")
                generator.calls.return_nothing()
        parser.jumps.end_function()
        if parser.statements.warns_of_unused:
            parser.statements.warn_of_unused()
        self._scopes.leave()
        if parser.debugging is not None:
            parser.debugging.end_function(position)
        generator.end_function()

    def return_statement(self) -> None:
        parser, cursor, generator = self._parser, self._cursor, self._generator
        position = cursor.position()
        cursor.advance()
        result = self._result if self.inlined is None else self.inlined.result
        if cursor.kind == tk.SEMICOLON:
            if result.kind != VOID and parser.dialect.year >= 1999:
                self._warn_of_return(position, "with no value, in a function returning a value")
            result = parser.types.void
        else:
            self._returned_value(result, position)
        if self.inlined is not None:
            self.inlined.leave(result.kind != VOID)
            return
        if parser.jumps.exits is not None:
            if result.kind != VOID:
                parser.conversions.hold(result)
            parser.jumps.run_cleanups()
        if result.kind == VOID:
            generator.calls.return_nothing()
            return
        if result.scalar == BLOCK:
            generator.calls.describe_block(shape_of(result))
        generator.calls.return_value()

    def _returned_value(self, result: CType, position: i64) -> None:
        parser = self._parser
        type_ = parser.expressions.expression_value()
        if result.kind == VOID:
            if type_.kind != VOID:
                self._warn_of_return(position, "with a value, in a function returning void")
            self._generator.stack.drop()
        elif type_ is not result:
            parser.conversions.assign(type_, result, RETURN, position)

    def _warn_of_return(self, position: i64, problem: str) -> None:
        """Unlike the rest of -Wreturn-type, this needs no flag."""
        option = "return-type" if self._parser.diagnostics.enabled("return-type") else ""
        self._parser.warn(position, option, f"'return' {problem}")
