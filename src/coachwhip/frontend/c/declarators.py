"""Declarators and type names (C17 6.7.6, 6.7.7)."""

from __future__ import annotations

from coachwhip.codegen.folding import integer_of
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import variable_arrays
from coachwhip.frontend.c.attributes import Attributes, merged
from coachwhip.frontend.c.cursor import NESTING_LIMIT, TOO_DEEP
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import LOCAL, Binding
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    FUNCTION,
    INCOMPLETE,
    VARIABLE,
    VOID,
    Bound,
    CType,
    Signature,
    array_of,
    function_returning,
    qualified,
    realigned,
)
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, mypyc_attr

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# Where a declarator stands, which decides whether it has a name
NAMED: Final = 0
MEMBER: Final = 1
PARAMETER: Final = 2
ABSTRACT: Final = 3


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Declarator:
    def __init__(self, type_: CType, position: i64, attributes: Attributes | None) -> None:
        self.type = type_
        self.position = position
        self.attributes = attributes
        self.name: Name | None = None
        self.assembler_name: bytes | None = None
        # The array whose brackets held `static` or qualifiers, and those qualifiers.
        self.decorated_array: CType | None = None
        self.array_qualifiers: i64 = 0

    def take_attributes(self) -> Attributes | None:
        attributes, self.attributes = self.attributes, None
        return attributes

    def label(self) -> str:
        return "'<anonymous>'" if self.name is None else f"'{self.name.text()}'"


@final
class Declarators:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._scopes: Final = parser.scopes
        self._types: Final = parser.types
        self._specifiers: Final = parser.specifiers
        self._attributes: Final = parser.attributes
        self._no_name: Final = parser.names.intern(b"")
        self.prototype_depth: i64 = 0

    def parse(self, specifiers: Specifiers, context: i64) -> Declarator:
        cursor = self._cursor
        found = Declarator(specifiers.type, cursor.position(), specifiers.attributes)
        self._declarator(found, context)
        if found.type.plain.depth > NESTING_LIMIT:
            raise self._parser.error(found.position, TOO_DEEP)
        if cursor.kind == tk.ASM and context == NAMED:
            cursor.advance()
            cursor.expect(tk.LEFT_PAREN)
            found.assembler_name = self._parser.primaries.plain_string()
            cursor.expect(tk.RIGHT_PAREN)
        if cursor.kind == tk.ATTRIBUTE or found.attributes is not None:
            self.trailing_attributes(found)
        decorated = found.decorated_array
        if decorated is not None and (context != PARAMETER or decorated is not found.type):
            message = "'static' or a qualifier in an array declarator that is not a parameter's"
            raise self._parser.error(found.position, message)
        return found

    def trailing_attributes(self, found: Declarator) -> None:
        attributes = found.attributes = self._attributes.parse(found.attributes)
        if attributes is not None:
            found.type = self._attributes.retyped(found.type, attributes)

    def type_name(self) -> CType:
        specifiers = self._specifiers.parse()
        self._check_type_name(specifiers)
        return self._abstract_type(specifiers)

    def operand_type(self, specifiers: Specifiers) -> CType:
        """Parse the rest of `(type)`, whose specifiers may say more if a literal's `{` follows."""
        type_ = self._abstract_type(specifiers)
        self._cursor.expect(tk.RIGHT_PAREN)
        if self._cursor.kind != tk.LEFT_BRACE:
            self._check_type_name(specifiers)
        return type_

    def _check_type_name(self, specifiers: Specifiers) -> None:
        self.reject_storage_class(specifiers, "a type name")
        if specifiers.alignment >= 0:
            raise self._parser.error(specifiers.position, "alignment specified for a type name")

    def _abstract_type(self, specifiers: Specifiers) -> CType:
        if not specifiers.has_type:
            self.check_missing_type(specifiers, "a type name")
        if self._cursor.kind == tk.RIGHT_PAREN and specifiers.attributes is None:
            return specifiers.type
        found = self.parse(specifiers, ABSTRACT)
        if found.attributes is not None and found.attributes.alignment:
            return realigned(found.type, found.attributes.alignment)
        return found.type

    def parenthesised_type_name(self) -> CType:
        self._cursor.expect(tk.LEFT_PAREN)
        type_ = self.type_name()
        self._cursor.expect(tk.RIGHT_PAREN)
        return type_

    def check_missing_type(self, specifiers: Specifiers, what: str) -> None:
        """Some specifier must be there. If that is not a type, the type is `int`."""
        if self._cursor.position() == specifiers.position:
            if self._cursor.kind == tk.IDENTIFIER:
                raise self._specifiers.unknown_type()
            raise self._cursor.expected(what)
        self.warn_of_implicit_int(specifiers.position)

    def warn_of_implicit_int(self, position: i64) -> None:
        if self._parser.dialect.year >= 1999:
            self._parser.warn(position, "implicit-int", "type defaults to 'int'")

    def reject_storage_class(self, specifiers: Specifiers, what: str) -> None:
        if (
            specifiers.storage
            or specifiers.is_thread_local
            or specifiers.is_constexpr
            or specifiers.is_inferred
        ):
            raise self._parser.error(specifiers.position, f"storage class specified for {what}")
        if (specifiers.is_inline or specifiers.is_noreturn) and what != "a parameter":
            raise self._parser.error(specifiers.position, f"function specifier on {what}")

    def asked_alignment(self, specifiers: Specifiers, declarator: Declarator) -> i64:
        """What `_Alignas` and `aligned` ask for; 0 if nothing."""
        if 0 < specifiers.alignment < declarator.type.alignment:
            message = f"'_Alignas' cannot reduce the alignment of {declarator.label()}"
            raise self._parser.error(declarator.position, message)
        attributes = declarator.attributes
        return max(specifiers.alignment, 0 if attributes is None else attributes.alignment)

    def _declarator(self, found: Declarator, context: i64) -> None:
        cursor = self._cursor
        while cursor.kind == tk.STAR or cursor.kind == tk.ATTRIBUTE:
            if cursor.accept(tk.STAR):
                found.type = self._types.pointer_to(found.type)
            if cursor.kind >= tk.ATTRIBUTE or cursor.kind == tk.LEFT_BRACKET:
                self._pointer_qualifiers(found)
        if cursor.kind == tk.IDENTIFIER and context != ABSTRACT:
            found.position = cursor.position()
            found.name = cursor.name()
            cursor.advance()
        elif cursor.kind == tk.LEFT_PAREN and (context <= MEMBER or self._is_grouping()):
            self._group(found, context)
            return
        elif context == NAMED or (context == MEMBER and cursor.kind != tk.COLON):
            raise cursor.expected("an identifier or '('")
        if cursor.kind == tk.LEFT_PAREN or cursor.kind == tk.LEFT_BRACKET:
            found.type = self._suffixes(found.type, found)

    def _pointer_qualifiers(self, found: Declarator) -> None:
        """Inside a declarator, attributes before a `*` describe only the type that it points to."""
        cursor = self._cursor
        before = cursor.kind_at(cursor.at - 1)
        outer = found.take_attributes()
        qualifiers = self._qualifier_list(found)
        found.type = self._specifiers.checked_qualified(found.type, qualifiers, found.position)
        inner = found.take_attributes()
        if inner is not None and cursor.kind == tk.STAR and before in (tk.STAR, tk.LEFT_PAREN):
            found.type = self._attributes.retyped(found.type, inner)
            if inner.alignment and found.type.kind != FUNCTION:
                found.type = realigned(found.type, inner.alignment)
            inner = None
        found.attributes = merged(outer, inner)

    def _qualifier_list(self, found: Declarator) -> i64:
        cursor = self._cursor
        qualifiers: i64 = 0
        while True:
            if tk.CONST <= cursor.kind <= tk.ATOMIC:
                qualifiers |= i64(1) << (cursor.kind - tk.CONST)
                cursor.advance()
            elif self._attributes.are_next():
                found.attributes = self._attributes.parse(found.attributes)
            else:
                return qualifiers

    def _is_grouping(self) -> bool:
        """Whether this parenthesis holds a declarator, rather than parameters."""
        cursor = self._cursor
        index = cursor.at + 1
        while cursor.kind_at(index) == tk.ATTRIBUTE:
            index = cursor.closer_of(index + 2, tk.LEFT_PAREN, tk.RIGHT_PAREN) + 1
        kind = cursor.kind_at(index)
        if kind == tk.IDENTIFIER:
            return not self._specifiers.starts_type(cursor.token_at(index))
        if kind == tk.LEFT_BRACKET:
            return cursor.kind_at(index + 1) != kind
        return kind == tk.STAR or kind == tk.LEFT_PAREN

    def _group(self, found: Declarator, context: i64) -> None:
        """What follows the parentheses applies before what is in them, so it is read first."""
        cursor = self._cursor
        inside = cursor.at + 1
        cursor.descend()
        cursor.skip_parentheses()
        found.type = self._suffixes(found.type, found)
        end = cursor.at
        cursor.seek(inside)
        self._declarator(found, context)
        cursor.expect(tk.RIGHT_PAREN)
        cursor.seek(end)
        cursor.ascend()

    def _suffixes(self, type_: CType, found: Declarator) -> CType:
        cursor = self._cursor
        if cursor.kind != tk.LEFT_PAREN and cursor.kind != tk.LEFT_BRACKET:
            return type_
        cursor.descend()
        if cursor.kind == tk.LEFT_PAREN:
            type_ = self._function(type_, found)
        elif self._attributes.are_next():
            found.attributes = self._attributes.parse(found.attributes)
            type_ = self._suffixes(type_, found)
        else:
            type_ = self._array(type_, found)
        cursor.ascend()
        return type_

    # Arrays (C17 6.7.6.2)

    def _array(self, element: CType, found: Declarator) -> CType:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        cursor.advance()
        is_static = cursor.accept(tk.STATIC)
        qualifiers = self._qualifier_list(found)
        is_static = is_static or cursor.accept(tk.STATIC)
        length: i64 = INCOMPLETE
        bound = None
        if cursor.kind == tk.STAR and cursor.peek() == tk.RIGHT_BRACKET and not is_static:
            if not self.prototype_depth:
                raise cursor.error("'[*]' is allowed only in a function prototype")
            cursor.advance()
            length, bound = VARIABLE, Bound(-1)
        elif cursor.kind != tk.RIGHT_BRACKET or is_static:
            start = cursor.at
            length = self._array_length(position)
            if length == VARIABLE:
                bound = Bound(start)
                variable_arrays.keep_length(parser, bound)
        cursor.expect(tk.RIGHT_BRACKET)
        element = self._suffixes(element, found)
        array = self._checked_array(element, length, position)
        if array.size == VARIABLE:
            array.bound = Bound(-1) if bound is None else bound
            variable_arrays.compute_size(parser, array)
        if is_static or qualifiers:
            found.decorated_array = found.decorated_array or array
            found.array_qualifiers = qualifiers
        return array

    def _array_length(self, position: i64) -> i64:
        """Parse it, and leave it on the stack if it is VARIABLE."""
        parser = self._parser
        stack = parser.generator.stack
        effects = parser.constants.effects
        is_silenced = self.prototype_depth > 0
        was_live = parser.constants.silence() if is_silenced else False
        type_ = parser.expressions.assignment_value()
        if not type_.is_integer():
            raise parser.error(position, f"size of array has non-integer type {quoted(type_)}")
        is_constant = stack.top.is_constant() and parser.constants.effects == effects
        length = integer_of(stack.top) if is_constant else 0
        if is_constant or is_silenced:
            stack.drop()
        if is_silenced:
            parser.generator.reach.unsilence(was_live)
        if not is_constant:
            return VARIABLE
        if not 0 <= length <= parser.platform.largest_object:
            problem = "size of array is negative" if length < 0 else self._too_large()
            raise parser.error(position, problem)
        return length

    def _too_large(self) -> str:
        limit = "2**59" if self._parser.platform.pointer_size == 8 else "2**31 - 1"
        return f"size of array is too large; the limit is {limit} bytes"

    def _checked_array(self, element: CType, length: i64, position: i64) -> CType:
        if element.kind == FUNCTION:
            raise self._parser.error(position, "declaration of an array of functions")
        if not element.is_complete():
            message = f"array type has incomplete element type {quoted(element)}"
            raise self._parser.error(position, message)
        if element.size > 0:
            if length > self._parser.platform.largest_object // element.size:
                raise self._parser.error(position, self._too_large())
            if element.size & (element.alignment - 1):
                message = "alignment of array elements is greater than element size"
                raise self._parser.error(position, message)
        return array_of(element, length)

    # Functions (C17 6.7.6.3)

    def _function(self, result: CType, found: Declarator) -> CType:
        cursor = self._cursor
        position = cursor.position()
        cursor.advance()
        if cursor.kind == tk.VOID and cursor.peek() == tk.RIGHT_PAREN:
            cursor.advance()
            signature = Signature([], True, False)
        elif cursor.kind == tk.RIGHT_PAREN:
            signature = Signature([], self._parser.dialect.year >= 2023, False)
        elif self._starts_identifier_list():
            signature = self._identifier_list()
        else:
            signature = self._parameter_list()
        cursor.expect(tk.RIGHT_PAREN)
        result = self._suffixes(result, found)
        if result.kind >= ARRAY:
            returned = "an array" if result.kind == ARRAY else "a function"
            raise self._parser.error(position, f"a function cannot return {returned}")
        if result.qualifiers and not result.qualifiers & ATOMIC:
            result = result.plain
        function = function_returning(result, signature)
        for parameter in signature.parameters:
            function.depth = max(function.depth, parameter.type.plain.depth + 1)
        return function

    def _starts_identifier_list(self) -> bool:
        cursor = self._cursor
        if cursor.kind != tk.IDENTIFIER or self._specifiers.starts_type(cursor.token):
            return False
        return cursor.peek() == tk.COMMA or cursor.peek() == tk.RIGHT_PAREN

    def _identifier_list(self) -> Signature:
        cursor = self._cursor
        parameters: list[Binding] = []
        while not parameters or cursor.accept(tk.COMMA):
            position = cursor.position()
            if self._specifiers.starts_type(cursor.token):
                raise cursor.expected("a parameter's name")
            parameters.append(Binding(LOCAL, cursor.identifier(), self._types.integer, position))
        return Signature(parameters, False, False)

    def _parameter_list(self) -> Signature:
        cursor, scopes = self._cursor, self._scopes
        parameters: list[Binding] = []
        tag_count: i64 = len(scopes.tags)
        is_variadic = False
        scopes.enter()
        self.prototype_depth += 1
        while not is_variadic and (not parameters or cursor.accept(tk.COMMA)):
            if cursor.kind != tk.ELLIPSIS:
                parameters.append(self._parameter_declaration())
            elif parameters or self._parser.dialect.year >= 2023:
                cursor.advance()
                is_variadic = True
            else:
                raise cursor.error("a named parameter must come before '...'")
        if cursor.kind == tk.SEMICOLON and self._specifiers.starts_type(
            cursor.token_at(cursor.at + 1)
        ):
            raise cursor.error("expected ')' before ';'; forward parameters are not supported")
        self.prototype_depth -= 1
        signature = Signature(parameters, True, is_variadic)
        if len(scopes.tags) > tag_count:
            signature.inner_tags = scopes.tags[tag_count:]
        scopes.leave()
        for parameter in parameters:
            if parameter.type.kind == VOID and parameter.name is self._no_name:
                is_qualified = parameter.type.qualifiers != 0 or parameter.is_register
                if len(parameters) > 1 or is_variadic or is_qualified:
                    message = "'void' must be the only parameter, and unqualified"
                    raise self._parser.error(parameter.position, message)
                return Signature([], True, False)
        return signature

    def _parameter_declaration(self) -> Binding:
        specifiers = self._specifiers.parse()
        if not specifiers.has_type:
            self.check_missing_type(specifiers, "a parameter's type")
        parameter = self.parameter(specifiers, self.parse(specifiers, PARAMETER))
        if parameter.name is not self._no_name:
            self._parser.declarations.declare_once(parameter)
        return parameter

    def parameter(self, specifiers: Specifiers, declarator: Declarator) -> Binding:
        """Make the binding, with an array or function adjusted to a pointer."""
        type_ = declarator.type
        name = self._no_name if declarator.name is None else declarator.name
        position = specifiers.position if declarator.name is None else declarator.position
        binding = Binding(LOCAL, name, type_, position)
        binding.attributes = declarator.attributes
        binding.written_as = specifiers.typedef
        if type_.kind >= ARRAY:
            pointer = self._types.pointer_to(type_.base if type_.kind == ARRAY else type_)
            binding.type = qualified(pointer, declarator.array_qualifiers)
            binding.written_type = type_
        if specifiers.storage == tk.REGISTER:
            binding.is_register = True
        else:
            self.reject_storage_class(specifiers, "a parameter")
        if specifiers.alignment >= 0:
            raise self._parser.error(binding.position, "alignment specified for a parameter")
        return binding
