"""Functions and objects with linkage, each of which all its declarations share (C17 6.2.2)."""

from __future__ import annotations

from coachwhip.codegen import cells
from coachwhip.codegen.cells import EXTERNAL, INTERNAL, UNPLACED, WEAK, Global
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import Attributes, has, merged
from coachwhip.frontend.c.compatibility import are_compatible, composite
from coachwhip.frontend.c.declarators import Declarator
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import (
    DECLARED,
    DEFINED,
    FUNCTION,
    INLINE_ONLY,
    STATIC,
    TENTATIVE,
    Binding,
    symbol_of,
)
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import ARRAY, INCOMPLETE, VOID, CType, array_of, signature_of
from coachwhip.frontend.c.types import FUNCTION as FUNCTION_TYPE
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_NEVER_RETURN: Final = frozenset([b"abort", b"exit", b"_Exit"])  # however they are declared

_TRAITS: Final[dict[str, int]] = {
    "always_inline": cells.ALWAYS_INLINE,
    "cold": cells.COLD,
    "const": cells.CONST,
    "noinline": cells.NEVER_INLINE,
    "noipa": cells.NEVER_INLINE | cells.OPAQUE,
    "pure": cells.PURE,
    "returns_twice": cells.RETURNS_TWICE,
    "used": cells.KEPT,
}


@final
class Linkage:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scopes: Final = parser.scopes
        self._generator: Final = parser.generator
        self._unseen: Final[dict[Name, Binding]] = {}  # declared only inside blocks
        self._tentative: Final[list[Binding]] = []
        self._defined: Final[list[Binding]] = []
        self._aliases: Final[dict[Binding, bytes]] = {}  # with the name that each stands for
        self._weak_pragmas: Final[dict[Name, tuple[bytes, int]]] = {}
        self._new_names: Final[dict[Name, bytes]] = {}

    def find(self, name: Name) -> Binding | None:
        """What the name means at file scope, or else has been declared as in some block."""
        binding = name.binding
        while binding is not None and binding.depth > 0:
            binding = binding.shadowed
        if binding is None and self._unseen:
            return self._unseen.get(name)
        return binding

    def declare(self, specifiers: Specifiers, declarator: Declarator, name: Name) -> Binding:
        """Merge a declaration with the earlier ones, and bring the name into scope."""
        is_function = declarator.type.kind == FUNCTION_TYPE
        entity = self.find(name)
        if entity is not None and not entity.has_linkage and self._scopes.depth:
            entity = self._unseen.get(name)
        if entity is None:
            entity = self._first_declaration(specifiers, declarator, name)
        else:
            self._redeclare(entity, specifiers, declarator)
            visible = name.binding
            if visible is not None and not visible.has_linkage and not is_function:
                if symbol_of(entity).linkage == INTERNAL:  # C17 6.2.2p4, p7
                    problem = "is external here, but was declared static"
                    raise self.conflict(entity, declarator.position, problem)
        entity.written_as = specifiers.typedef
        if is_function:
            self._note_function_specifiers(entity, specifiers, declarator.attributes)
        if declarator.assembler_name is not None:
            self._set_name(
                entity, declarator.assembler_name.removeprefix(b"*"), declarator.position
            )
        if declarator.attributes is not None:
            self._apply_attributes(entity, declarator.attributes)
        if self._scopes.depth:
            return self._declare_in_block(entity, declarator.position)
        if name.binding is None:
            self._scopes.declare(entity)
        return entity

    def _first_declaration(
        self, specifiers: Specifiers, declarator: Declarator, name: Name
    ) -> Binding:
        linkage: i64 = INTERNAL if specifiers.storage == tk.STATIC else EXTERNAL
        entity = self.new_entity(name, declarator.type, linkage, declarator.position)
        symbol_of(entity).is_thread_local = specifiers.is_thread_local
        if declarator.type.base.kind == VOID and name.spelling in _NEVER_RETURN:
            entity.is_noreturn = linkage == EXTERNAL and self._parser.dialect.hosted
        if self._scopes.depth:
            self._unseen[name] = entity
        return entity

    def new_entity(self, name: Name, type_: CType, linkage: i64, position: i64) -> Binding:
        is_function = type_.kind == FUNCTION_TYPE
        entity = Binding(FUNCTION if is_function else STATIC, name, type_, position)
        entity.has_linkage = True
        symbol = entity.symbol = Global(name.spelling, linkage, is_function)
        if self._new_names:
            symbol.name = self._new_names.get(name, symbol.name)
        if self._weak_pragmas and name in self._weak_pragmas:
            symbol.linkage = WEAK
        if self._parser.pragmas.visibilities:
            symbol.visibility = self._parser.pragmas.visibilities[-1]
            entity.attributes = Attributes(position)
            entity.attributes.words["visibility"] = symbol.visibility.encode()
        return entity

    def declare_implicitly(self, name: Name, type_: CType, position: i64) -> Binding:
        entity = self._unseen.get(name)
        if entity is None or entity.kind != FUNCTION:
            entity = self._unseen[name] = self.new_entity(name, type_, EXTERNAL, position)
            entity.is_implicit = True
        return self._declare_in_block(entity, position) if self._scopes.depth else entity

    def _declare_in_block(self, entity: Binding, position: i64) -> Binding:
        """A binding is in one scope only, so a block gets its own for the same symbol."""
        earlier = self._scopes.declared_here(entity.name)
        if earlier is not None and not earlier.has_linkage:
            raise self.conflict(earlier, position, "redeclared with linkage")
        binding = Binding(entity.kind, entity.name, entity.type, position)
        binding.has_linkage = binding.is_needed = entity.is_used = True
        binding.symbol = entity.symbol
        binding.attributes = entity.attributes
        binding.is_noreturn = entity.is_noreturn
        if entity.kind == FUNCTION:
            binding.body = entity.body
            self._parser.functions.need(entity)
        self._scopes.declare(binding)
        return binding

    def conflict(self, earlier: Binding, position: i64, problem: str) -> CompileError:
        message = f"'{earlier.name.text()}' {problem}"
        note = "previous declaration is here" if earlier.position else ""
        return self._parser.diagnostics.error(position, message, earlier.position, note)

    def _redeclare(self, entity: Binding, specifiers: Specifiers, declarator: Declarator) -> None:
        position, type_ = declarator.position, declarator.type
        if entity.kind != (FUNCTION if type_.kind == FUNCTION_TYPE else STATIC):
            raise self.conflict(entity, position, "redeclared as a different kind of symbol")
        symbol = symbol_of(entity)
        if are_compatible(entity.type, type_) and self._suits_definition(entity, type_):
            entity.type = composite(self._parser.types, entity.type, type_)
        elif entity.is_implicit and (type_.base.size < 0 or not _returns_int(entity)):
            self._parser.warn(position, "", f"conflicting types for '{entity.name.text()}'")
            entity.type = type_
        else:
            problem = f"has conflicting types: {quoted(type_)} and {quoted(entity.type)}"
            raise self.conflict(entity, position, problem)
        entity.is_implicit = False
        if specifiers.is_thread_local != symbol.is_thread_local:
            raise self.conflict(entity, position, "is thread-local in only some declarations")
        if specifiers.storage == tk.STATIC and symbol.linkage != INTERNAL:
            if entity.state != INLINE_ONLY:
                raise self.conflict(entity, position, "is static, but was declared non-static")
            symbol.linkage = INTERNAL
        if not specifiers.storage and entity.kind == STATIC and symbol.linkage == INTERNAL:
            raise self.conflict(entity, position, "is non-static, but was declared static")

    def _suits_definition(self, entity: Binding, type_: CType) -> bool:
        """A prototype must have the promoted parameters of an earlier old-style definition."""
        if entity.kind != FUNCTION or entity.state == DECLARED:
            return True
        old, new = signature_of(entity.type), signature_of(type_)
        if old.has_prototype or not new.has_prototype:
            return True
        from coachwhip.frontend.c.old_style import are_passed_alike

        return are_passed_alike(self._parser, old.parameters, new.parameters)

    def _note_function_specifiers(
        self, function: Binding, specifiers: Specifiers, attributes: Attributes | None
    ) -> None:
        """C17 6.7.4p7, or GNU's older rule, in which `extern` has the opposite sense."""
        function.is_noreturn = function.is_noreturn or specifiers.is_noreturn
        function.is_inline = function.is_inline or specifiers.is_inline
        if self._scopes.depth:
            return
        is_extern = specifiers.storage == tk.EXTERN
        if specifiers.is_inline and self.has_gnu_inline_rules(function, attributes):
            function.forces_gnu_definition = function.forces_gnu_definition or not is_extern
        elif is_extern or not specifiers.is_inline:
            function.forces_definition = True

    def has_gnu_inline_rules(self, function: Binding, attributes: Attributes | None) -> bool:
        return (
            self._parser.dialect.gnu89_inline
            or has(attributes, "gnu_inline")
            or has(function.attributes, "gnu_inline")
        )

    def _set_name(self, entity: Binding, name: bytes, position: i64) -> None:
        symbol = symbol_of(entity)
        if symbol.name != name and symbol.home != UNPLACED:
            message = f"'{entity.name.text()}' is given an assembler name after it has been used"
            raise self._parser.error(position, message)
        symbol.name = name

    def _apply_attributes(self, entity: Binding, attributes: Attributes) -> None:
        entity.attributes = merged(entity.attributes, attributes)
        symbol = symbol_of(entity)
        words = attributes.words
        entity.is_noreturn = entity.is_noreturn or "noreturn" in words
        if entity.state == DEFINED and attributes.alignment > symbol.alignment:
            message = f"aligning '{entity.name.text()}' after its definition is not supported"
            raise self._parser.error(attributes.position, message)
        symbol.alignment = max(symbol.alignment, attributes.alignment)
        symbol.is_retained = symbol.is_retained or "retain" in words
        symbol.section = words.get("section", symbol.section)
        if self._generator.optimises:
            symbol.features = words.get("target", symbol.features)
            for word in words:
                symbol.traits |= _TRAITS.get(word, 0)
        if "visibility" in words:
            symbol.visibility = words["visibility"].decode()
        if "weakref" in words:
            self._set_name(entity, words["weakref"] or words.get("alias", b""), attributes.position)
            symbol.linkage = WEAK
            entity.state = DEFINED
        elif "weak" in words:
            if symbol.linkage == INTERNAL:
                message = f"weak declaration of '{entity.name.text()}' must be public"
                raise self._parser.error(attributes.position, message)
            symbol.linkage = WEAK
        if ("alias" in words and "weakref" not in words) or "ifunc" in words:
            self._alias(entity, words.get("alias") or words.get("ifunc", b""))

    def _alias(self, entity: Binding, original: bytes) -> None:
        self.begin_definition(entity, entity.position)
        self._aliases[entity] = original

    def define_tentatively(self, entity: Binding) -> None:
        """C17 6.9.2p2"""
        if entity.state == DECLARED:
            entity.state = TENTATIVE
            symbol_of(entity).is_defined = not self._is_common(entity)
            symbol_of(entity).extent = entity.type.size
            self._set_default_visibility(entity)
            self._tentative.append(entity)

    def begin_definition(self, entity: Binding, position: i64) -> None:
        if entity.state == DEFINED:
            raise self.conflict(entity, position, "is defined twice")
        entity.state = DEFINED
        entity.position = position
        symbol_of(entity).is_defined = True
        self._set_default_visibility(entity)
        self._defined.append(entity)

    def _set_default_visibility(self, entity: Binding) -> None:
        if not has(entity.attributes, "visibility"):
            symbol_of(entity).visibility = self._parser.dialect.visibility

    def _is_common(self, entity: Binding) -> bool:
        symbol = symbol_of(entity)
        if symbol.linkage != EXTERNAL or symbol.is_thread_local or symbol.section:
            return False
        if has(entity.attributes, "nocommon"):
            return False
        return self._parser.dialect.common or has(entity.attributes, "common")

    # Pragmas

    def make_weak(self, word: str, original: str, position: i64) -> None:
        name = self._parser.names.intern(word.encode())
        if original or name not in self._weak_pragmas:
            self._weak_pragmas[name] = (original.encode(), position)
        entity = self.find(name)
        if entity is not None and entity.has_linkage:
            symbol_of(entity).linkage = WEAK

    def rename(self, word: str, new_word: str) -> None:
        name = self._parser.names.intern(word.encode())
        self._new_names[name] = new_word.encode()
        entity = self.find(name)
        if entity is not None and entity.has_linkage:
            self._set_name(entity, new_word.encode(), entity.position)

    # The end of the unit

    def functions(self) -> list[Binding]:
        """Every function that the unit declares."""
        seen = [name.binding for name in self._parser.names.names]
        return [
            entity
            for entity in [*seen, *self._unseen.values()]
            if entity is not None and entity.kind == FUNCTION and entity.has_linkage
        ]

    def need_aliased_functions(self) -> None:
        for name, (original, position) in self._weak_pragmas.items():
            if original:
                entity = self.find(name) or self.new_entity(
                    name, self._parser.types.char, WEAK, position
                )
                self._alias(entity, original)
        for original in self._aliases.values():
            target = self._defined_as(original)
            if target is not None:
                target.is_used = True
                self._parser.functions.need(target)

    def _defined_as(self, name: bytes) -> Binding | None:
        entity = self.find(self._parser.names.intern(name))
        if entity is not None and entity.has_linkage and entity.state != DECLARED:
            return entity
        return next((e for e in self._defined if symbol_of(e).name == name), None)

    def finish(self) -> None:
        parser = self._parser
        for entity in self._tentative:
            if entity.state == TENTATIVE:
                self._define_as_zero(entity)
        for is_resolved in True, False:  # an alias may stand for an `ifunc`
            for entity in self._aliases:
                if has(entity.attributes, "ifunc") == is_resolved:
                    original = symbol_of(self._original_of(entity))
                    self._generator.define_alias(symbol_of(entity), original, is_resolved)
        for entity in self._defined:
            if entity.attributes is not None and entity.kind == FUNCTION:
                self._run_at_start_or_exit(symbol_of(entity), entity.attributes)
        self._warn_of_unused()
        if parser.debugging is not None:
            for entity in self._defined:
                if entity.kind == STATIC:
                    parser.debugging.global_object(entity)

    def _original_of(self, alias: Binding) -> Binding:
        """Follow a chain of aliases to its end."""
        entity = alias
        for _ in range(len(self._aliases)):
            name = self._aliases[entity]
            original = self._defined_as(name)
            if original is None:
                message = f"'{entity.name.text()}' is aliased to undefined symbol"
                raise self._parser.error(entity.position, f"{message} '{name.decode('latin-1')}'")
            if original not in self._aliases or has(original.attributes, "ifunc"):
                return original
            entity = original
        raise self._parser.error(
            alias.position, f"'{alias.name.text()}' leads to a cycle of aliases"
        )

    def _run_at_start_or_exit(self, function: Global, attributes: Attributes) -> None:
        for word in "constructor", "destructor":
            if attributes.has(word):
                priority = int(attributes.words.get(word + " priority", b"-1"))
                self._generator.run_at_start_or_exit(function, word == "destructor", priority)

    def _define_as_zero(self, entity: Binding) -> None:
        type_ = entity.type
        if type_.kind == ARRAY and type_.length == INCOMPLETE:
            message = f"array '{entity.name.text()}' is assumed to have one element"
            self._parser.warn(entity.position, "", message)
            entity.type = array_of(type_.base, 1)
        self._defined.append(entity)
        if not self._is_common(entity):
            self._parser.objects.define_static(entity)
            return
        self._parser.objects.check_complete(entity)
        symbol = symbol_of(entity)
        symbol.alignment = self._parser.objects.alignment_of(entity.type, entity)
        self._generator.define_common(symbol, entity.type.size)

    def _warn_of_unused(self) -> None:
        parser = self._parser
        diagnostics = parser.diagnostics
        if not diagnostics.enabled("unused-function") and not diagnostics.enabled(
            "unused-variable"
        ):
            return
        suspects = [entity for entity in self._defined if _seems_unused(entity)]
        if not suspects or diagnostics.failed():
            return
        parser.functions.note_uses_in_skipped_bodies()
        for entity in suspects:
            if not entity.is_used:
                option = "unused-function" if entity.kind == FUNCTION else "unused-variable"
                parser.warn(entity.position, option, f"'{entity.name.text()}' defined but not used")


def _seems_unused(entity: Binding) -> bool:
    if entity.is_used or entity.is_inline or symbol_of(entity).linkage != INTERNAL:
        return False
    excuses = ("unused", "used", "constructor", "destructor")
    return not entity.type.element().qualifiers and not any(
        has(entity.attributes, word) for word in excuses
    )


def _returns_int(function: Binding) -> bool:
    return not signature_of(function.type).has_prototype and function.type.base.name == "int"
