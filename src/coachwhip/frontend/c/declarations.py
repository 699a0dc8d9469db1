"""Declarations, at file scope and in blocks (C17 6.7)."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import Attributes, has, merged
from coachwhip.frontend.c.compatibility import are_compatible
from coachwhip.frontend.c.declarators import NAMED, Declarator
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import LOCAL, STATIC, TYPEDEF, Binding, symbol_of
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.types import (
    ARRAY,
    CONST,
    FUNCTION,
    RECORD,
    CType,
    qualified,
    realigned,
    signature_of,
    tag_of,
)
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Declarations:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._scopes: Final = parser.scopes
        self._linkage: Final = parser.linkage
        self._objects: Final = parser.objects

    def declaration(self) -> None:
        """Parse a declaration, or at file scope a function definition."""
        parser, cursor = self._parser, self._cursor
        if cursor.kind == tk.STATIC_ASSERT:
            self.static_assertion()
            return
        specifiers = parser.specifiers.parse()
        if cursor.accept(tk.SEMICOLON):
            if specifiers.is_inline or specifiers.is_noreturn:
                raise parser.error(specifiers.position, "function specifier in empty declaration")
            return
        if not specifiers.has_type and not specifiers.is_inferred:
            parser.declarators.warn_of_implicit_int(specifiers.position)
        is_first = True
        while True:
            declarator = parser.declarators.parse(specifiers, NAMED)
            if is_first and declarator.type.kind == FUNCTION and self._starts_body():
                parser.functions.definition(specifiers, declarator)
                return
            self._declare(specifiers, declarator)
            is_first = False
            if specifiers.is_inferred or not cursor.accept(tk.COMMA):
                break
        if cursor.kind != tk.SEMICOLON:
            raise cursor.expected("';'" if specifiers.is_inferred else "',' or ';'")
        cursor.advance()

    def _starts_body(self) -> bool:
        cursor = self._cursor
        if cursor.kind == tk.LEFT_BRACE or cursor.kind == tk.REGISTER:
            return True
        return not self._scopes.depth and self._parser.specifiers.starts_type(cursor.token)

    def static_assertion(self) -> None:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        holds = parser.constants.integer("expression in static assertion") != 0
        message = "static assertion failed"
        if cursor.accept(tk.COMMA):
            message += f': "{parser.primaries.plain_string().decode("utf-8", "replace")}"'
        cursor.expect(tk.RIGHT_PAREN)
        cursor.expect(tk.SEMICOLON)
        if not holds:
            raise parser.error(position, message)

    def declare_once(self, binding: Binding) -> None:
        """Declare something without linkage, which its scope may have only once (C17 6.7p3)."""
        earlier = self._scopes.declared_here(binding.name)
        if earlier is not None:
            is_alike = earlier.kind == binding.kind or max(earlier.kind, binding.kind) <= STATIC
            problem = (
                "is declared twice" if is_alike else "redeclared as a different kind of symbol"
            )
            raise self._linkage.conflict(earlier, binding.position, problem)
        self._scopes.declare(binding)

    def _declare(self, specifiers: Specifiers, declarator: Declarator) -> None:
        name = declarator.name
        assert name is not None
        storage = specifiers.storage
        if specifiers.is_inferred:
            declarator.type = self._inferred_type(specifiers, declarator)
        if specifiers.is_constexpr:
            declarator.type = qualified(declarator.type, CONST)
        self.check_specifiers(specifiers, declarator)
        if specifiers.alignment > 0:
            asked = Attributes(specifiers.position)
            asked.alignment = self._parser.declarators.asked_alignment(specifiers, declarator)
            declarator.attributes = merged(declarator.attributes, asked)
        if storage == tk.TYPEDEF:
            self._typedef(specifiers, declarator, name)
        elif declarator.type.kind == FUNCTION:
            self._linkage.declare(specifiers, declarator, name)
            self._reject_initializer(declarator, "a function")
        elif not self._scopes.depth:
            self._file_scope_object(specifiers, declarator, name)
        elif storage == tk.EXTERN:
            self._linkage.declare(specifiers, declarator, name)
            self._reject_initializer(declarator, "'extern'")
        else:
            self._local_object(specifiers, declarator, name)

    def _reject_initializer(self, declarator: Declarator, what: str) -> None:
        if self._cursor.kind == tk.ASSIGN:
            raise self._cursor.error(f"{declarator.label()} is {what}, and cannot be initialized")

    def check_specifiers(self, specifiers: Specifiers, declarator: Declarator) -> None:
        """C17 6.7.1p3 to p7, 6.7.5p2, 6.7.6.2p2, 6.9p2"""
        storage, type_ = specifiers.storage, declarator.type
        in_block = self._scopes.depth > 0
        is_function = type_.kind == FUNCTION and storage != tk.TYPEDEF
        is_automatic = storage == tk.AUTO or storage == tk.REGISTER
        if is_automatic and not in_block and declarator.assembler_name is not None:
            problem = "is a global register variable, which is not supported"
        elif (is_automatic and (is_function or not in_block)) or (
            is_function and in_block and storage == tk.STATIC
        ):
            problem = "has an invalid storage class"
        elif specifiers.is_thread_local and (
            is_function or is_automatic or storage == tk.TYPEDEF or (in_block and not storage)
        ):
            problem = "cannot be thread-local"
        elif specifiers.alignment >= 0 and (is_function or storage in (tk.TYPEDEF, tk.REGISTER)):
            problem = "cannot be given an alignment"
        elif type_.is_variably_modified and (not in_block or is_function or storage == tk.EXTERN):
            problem = "has a variably modified type " + (
                "and linkage" if in_block else "at file scope"
            )
        elif specifiers.is_constexpr and (is_function or self._cursor.kind != tk.ASSIGN):
            problem = "is 'constexpr', so must be an object with an initializer"
        elif specifiers.is_constexpr and (specifiers.is_thread_local or storage == tk.EXTERN):
            problem = "is 'constexpr', so cannot be 'extern' or thread-local"
        else:
            return
        raise self._parser.error(declarator.position, f"{declarator.label()} {problem}")

    def _inferred_type(self, specifiers: Specifiers, declarator: Declarator) -> CType:
        """For `auto` and `__auto_type`. An automatic object's value is left on the stack."""
        parser, cursor = self._parser, self._cursor
        if (
            cursor.kind != tk.ASSIGN
            or specifiers.has_type
            or declarator.type is not specifiers.type
        ):
            raise cursor.error("an inferred type needs a plain name and an initializer")
        start = cursor.at
        cursor.advance()
        if self._is_initialized_first(specifiers):
            if parser.debugging is not None:
                parser.debugging.statement(declarator.position)
            type_ = parser.expressions.assignment_value()
            parser.generator.stack.settle(parser.generator.stack.depth)
            return qualified(type_, specifiers.type.qualifiers)
        type_ = parser.primaries.skip_operand()
        cursor.seek(start)
        if type_.kind > RECORD:
            type_ = parser.types.pointer_to(type_ if type_.kind == FUNCTION else type_.base)
        return qualified(type_.plain, specifiers.type.qualifiers)

    def _is_initialized_first(self, specifiers: Specifiers) -> bool:
        """Whether the initializer runs before the object's name comes into scope."""
        return (
            specifiers.is_inferred
            and self._scopes.depth > 0
            and specifiers.storage in (0, tk.AUTO, tk.REGISTER)
            and not specifiers.is_constexpr
        )

    def _typedef(self, specifiers: Specifiers, declarator: Declarator, name: Name) -> None:
        self._reject_initializer(declarator, "a typedef")
        type_ = declarator.type
        attributes = declarator.attributes
        if attributes is not None and attributes.alignment:
            type_ = realigned(type_, attributes.alignment)
        if type_.kind == RECORD and has(attributes, "transparent_union"):
            tag_of(type_).is_transparent = True
        earlier = self._scopes.declared_here(name)
        if earlier is not None and earlier.kind == TYPEDEF:
            if type_.is_variably_modified or not _is_same(earlier.type, type_):
                raise self._linkage.conflict(earlier, declarator.position, "has conflicting types")
            return
        binding = Binding(TYPEDEF, name, type_, declarator.position)
        binding.written_as = specifiers.typedef
        self.declare_once(binding)
        if type_.is_variably_modified:
            self._parser.jumps.forbid_entry()

    def _file_scope_object(
        self, specifiers: Specifiers, declarator: Declarator, name: Name
    ) -> None:
        if specifiers.is_constexpr:
            specifiers.storage = tk.STATIC
        entity = self._linkage.declare(specifiers, declarator, name)
        if self._cursor.kind == tk.ASSIGN:
            self._linkage.begin_definition(entity, declarator.position)
            entity.is_constexpr = specifiers.is_constexpr
            if specifiers.is_constexpr:
                self._check_constexpr(entity)
                self._objects.constexpr_cells.add(symbol_of(entity))
            self._objects.define_static(entity)
        elif specifiers.storage != tk.EXTERN:
            self._linkage.define_tentatively(entity)

    def _check_constexpr(self, binding: Binding) -> None:
        from coachwhip.frontend.c.constexpr import check_constexpr

        self._objects.check_complete(binding)
        check_constexpr(self._parser, binding)

    def _local_object(self, specifiers: Specifiers, declarator: Declarator, name: Name) -> None:
        parser = self._parser
        binding = Binding(LOCAL, name, declarator.type, declarator.position)
        binding.written_as = specifiers.typedef
        binding.is_register = specifiers.storage == tk.REGISTER
        binding.is_constexpr = specifiers.is_constexpr
        if declarator.assembler_name is not None and binding.is_register:
            named = Attributes(declarator.position)
            named.words["register"] = declarator.assembler_name
            declarator.attributes = merged(declarator.attributes, named)
        binding.attributes = declarator.attributes
        self.declare_once(binding)
        if specifiers.is_constexpr:
            self._check_constexpr(binding)
        if specifiers.storage == tk.STATIC:
            self._objects.static_local(
                binding, specifiers.is_thread_local, declarator.assembler_name
            )
        else:
            if parser.debugging is not None and self._cursor.kind == tk.ASSIGN:
                parser.debugging.statement(binding.position)
            if self._is_initialized_first(specifiers):
                self._objects.automatic_from_top(binding)
            elif has(binding.attributes, "register") and self._cursor.kind != tk.ASSIGN:
                from coachwhip.frontend.c.assembly import take_register

                self._objects.automatic(binding)
                take_register(parser, binding)
            else:
                self._objects.automatic(binding)
            parser.generator.end_statement()
            if binding.is_register and binding.type.kind == ARRAY:
                parser.conversions.register_cells.add(binding.cell)
            if binding.attributes is not None and binding.attributes.cleanup is not None:
                parser.jumps.clean_up_on_exit(binding)
        if binding.is_constexpr:
            self._objects.constexpr_cells.add(binding.symbol or binding.cell)
        if binding.type.is_variably_modified:
            parser.jumps.forbid_entry()
        if parser.debugging is not None:
            parser.debugging.local(binding, False)


def _is_same(old: CType, new: CType) -> bool:
    if not are_compatible(old, new):
        return False
    while old.plain is not new.plain and old.base is not old:
        if old.length != new.length:
            return False
        if old.kind == FUNCTION:
            if signature_of(old).has_prototype != signature_of(new).has_prototype:
                return False
        old, new = old.base, new.base
    return old.tag is new.tag
