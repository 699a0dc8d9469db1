"""Declarations of records, objects and classes: their ancestors, fields and methods."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.declarations.headings import ROUTINE_STARTS
from coachwhip.frontend.pascal.declarations.layout import Layout, aligned
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import (
    Routine,
    Scope,
    TypeName,
)
from coachwhip.frontend.pascal.model.types import WORD, Structure, Type
from coachwhip.frontend.pascal.rules import helpers, members
from coachwhip.frontend.pascal.rules.names import check_field_name
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.bit_packing import BITS, UNPACKED
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_KINDS: Final = {
    tk.RECORD: ty.RECORD,
    tk.OBJECT: ty.OBJECT,
    tk.CLASS: ty.CLASS,
    tk.INTERFACE: ty.INTERFACE,
}
_NOT_FIELDS: Final = (*ROUTINE_STARTS, tk.CONST, tk.TYPE, tk.PROPERTY)
_VISIBILITIES: Final = {
    "public": sy.PUBLIC,
    "published": sy.PUBLIC,
    "protected": sy.PROTECTED,
    "private": sy.PRIVATE,
}


def helper_key(type_: Type) -> str:
    """What a scope calls its last helper for a type."""
    return "helper for " + type_.identity()


def _take_from(parent: Structure, structure: Structure) -> None:
    structure.parent = parent
    structure.fields.extend(parent.fields)
    structure.virtuals.extend(parent.virtuals)
    structure.table_offset = parent.table_offset
    structure.implemented.extend(parent.implemented)
    structure.interfaces.extend(parent.interfaces)
    structure.published.update(parent.published)
    structure.handlers.update(parent.handlers)
    structure.publishes = structure.publishes or parent.publishes
    structure.is_managed = parent.is_managed


@final
class Structures:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self.visibility = sy.PUBLIC

    def enter_outer_scope(self) -> Scope:
        """The constants of an enumeration inside a record are declared outside it."""
        scopes = self._parser.scopes
        scopes.append([scope for scope in scopes if scope.structure is None][-1])
        return scopes[-1]

    def at_visibility(self) -> bool:
        key = self._scanner.key
        is_word = key in _VISIBILITIES or key == "strict"
        is_member = self._parser.scopes[-1].structure is not None
        return is_word and is_member and not self._scanner.next_is((b":", b",", b"="))

    def structure(self, token: int, name: str, packing: int, position: int) -> Type:
        parser, scanner = self._parser, self._scanner
        is_helper, written = self.at_helper(), token
        token = tk.RECORD if is_helper else token
        if not name and token != tk.RECORD and token != tk.OBJECT:
            raise parser.error(position, "a class or an interface needs a name of its own")
        if token != tk.RECORD and parser.body is not parser.main:
            parser.error(position, f"{tk.described(token)} cannot be declared inside a routine")
        structure = self._declare(_KINDS[token], name, position)
        if is_helper:
            self._extend(structure, written)
        if token == tk.INTERFACE:
            if not parser.is_on(sw.CLASSES):
                parser.error(position, "an interface needs {$mode objfpc} or {$mode delphi}")
            structure.is_managed = not parser.is_on(sw.CORBA_INTERFACES)
        structure.is_forward = structure.scalar != BLOCK and scanner.kind == tk.SEMICOLON
        if structure.is_forward:
            return structure
        interfaces = [] if token == tk.RECORD else self._inherit(structure)
        if token == tk.INTERFACE:
            parser.interfaces.read_guid(structure)
        limit = 1 if packing != UNPACKED else scanner.directives.record_alignment
        parent = structure.parent
        layout = Layout(WORD if token == tk.CLASS else 0, 1, limit)
        if parent is not None:
            layout = Layout(parent.instance_size, parent.alignment, limit)
        layout.packs_bits = packing == BITS and token == tk.RECORD
        if scanner.kind != tk.SEMICOLON:
            outer, visibility = parser.structure, self.visibility
            parser.structure, self.visibility = structure, sy.PUBLIC
            parser.scopes.append(Scope(structure))
            self._members(structure, layout)
            parser.scopes.pop()
            parser.structure, self.visibility = outer, visibility
            parser.expect(tk.END)
        self._implement(structure, interfaces, layout, position)
        self._finish(structure, layout)
        return structure

    def descendant(self, name: str, parent: Structure, position: int) -> Structure:
        """For `type T = type U`, where U is a class."""
        structure = self._declare(ty.CLASS, name, position)
        _take_from(parent, structure)
        self._finish(structure, Layout(parent.instance_size, parent.alignment, 1))
        return structure

    def at_helper(self) -> bool:
        return self._scanner.key == "helper" and not self._scanner.next_is((b":", b",", b";"))

    def _extend(self, helper: Structure, token: int) -> None:
        parser = self._parser
        helpers.check_allowed(parser, token)
        self._scanner.advance()
        if parser.accept(tk.OPEN):
            position, parent = self._scanner.position, parser.types.named()
            if not isinstance(parent, Structure) or parent.extended is None:
                raise parser.error(position, f"{parent.described()} is not a helper")
            helper.parent = parent
            parser.expect(tk.CLOSE)
        parser.expect(tk.FOR)
        position = self._scanner.position
        if parser.generics.is_next(None):
            parser.error(position, "a specialisation needs a name of its own to have a helper")
        extended = helper.extended = parser.types.named()
        scope = self.enter_outer_scope()
        parser.scopes.pop()
        symbol = scope.symbols[helper_key(extended)] = TypeName("", helper, 0)
        symbol.owner, symbol.visibility = helper.outer, self.visibility
        helpers.check_extension(parser, helper, token, position)
        parser.standard.has_helpers = True

    def _declare(self, kind: int, name: str, position: int) -> Structure:
        parser = self._parser
        earlier = parser.scopes[-1].symbols.get(name.lower())
        if earlier is not None and isinstance(earlier.type, Structure):
            if kind == earlier.type.kind and not earlier.type.is_complete:
                return earlier.type
        structure = Structure(kind, name, parser.unit.key)
        structure.unit_name = parser.unit.name
        structure.outer = parser.scopes[-1].structure
        structure.publishes = kind == ty.CLASS and parser.is_on(sw.PUBLISHING)
        structure.tag = parser.type_tag(name or "record")
        if name:
            parser.declare(TypeName(name, structure, position))
        if kind != ty.RECORD:
            structure.table_name = parser.link_name(name + ".table")
            parser.declarations.classes.append((structure, position))
        return structure

    def _inherit(self, structure: Structure) -> list[Structure]:
        """Read the parent, and give the interfaces that are listed after it."""
        parser, scanner = self._parser, self._scanner
        while scanner.key in ("abstract", "sealed") and not scanner.next_is((b":", b",")):
            structure.is_sealed = structure.is_sealed or scanner.key == "sealed"
            structure.is_abstract = structure.is_abstract or scanner.key == "abstract"
            if structure.is_sealed and structure.is_abstract:
                parser.error(scanner.position, "a class cannot be both abstract and sealed")
            scanner.advance()
        parent: Type | None = None
        position = scanner.position
        listed: list[Type] = []
        if parser.accept(tk.OPEN):
            while not listed or parser.accept(tk.COMMA):
                listed.append(parser.types.named())
            parser.expect(tk.CLOSE)
        if listed and (structure.kind != ty.CLASS or listed[0].kind != ty.INTERFACE):
            parent = listed.pop(0)
        elif structure.kind == ty.CLASS:
            structure.table_offset = 0
            parent = parser.standard.root("tobject")
        elif structure.is_managed:
            parent = parser.standard.root("iunknown")
        interfaces: list[Structure] = []
        for each in listed:
            is_right = each.kind == ty.INTERFACE and structure.kind == ty.CLASS
            if not isinstance(each, Structure) or not is_right or not each.is_complete:
                raise parser.error(position, f"{each.described()} cannot be implemented here")
            if each in interfaces:
                parser.error(position, f"{each.name} is listed twice")
            interfaces.append(each)
        structure.interfaces.extend(interfaces)
        if parent is None:
            return interfaces
        if not isinstance(parent, Structure) or parent.kind != structure.kind:
            raise parser.error(position, f"{parent.described()} cannot be a parent here")
        if not parent.is_complete or parent.is_sealed:
            problem = "is sealed" if parent.is_sealed else "is not completely declared"
            raise parser.error(position, f"{parent.name} {problem}")
        _take_from(parent, structure)
        return interfaces

    def _implement(
        self, structure: Structure, interfaces: list[Structure], layout: Layout, position: int
    ) -> None:
        """Each needs a hidden field, unless an ancestor has one or a property stands in."""
        parser = self._parser
        for interface in interfaces:
            if parser.interfaces.delegated(structure, interface):
                continue
            inherited = [
                each.offset for each in structure.implemented if each.interface is interface
            ]
            offset = max([0, *inherited]) or layout.place(WORD, WORD)
            parser.interfaces.implement(structure, interface, offset, position)
        parser.interfaces.check_delegations(structure)

    def _finish(self, structure: Structure, layout: Layout) -> None:
        if structure.kind == ty.OBJECT and structure.table_offset < 0:
            for member in structure.members.values():
                if isinstance(member, Routine) and (member.slot >= 0 or member.takes_table()):
                    structure.table_offset = layout.place(WORD, WORD)
                    break
        if structure.kind == ty.CLASS:
            layout.alignment = max(layout.alignment, min(WORD, layout.limit))
        structure.instance_size = aligned(layout.size, layout.alignment)
        if structure.extended is not None:
            structure.size = WORD
        elif structure.scalar == BLOCK:
            structure.size = structure.instance_size
            structure.alignment = layout.alignment
            parts = [field.type for field in structure.fields]
            has_own = any([key in structure.members for key in ty.MANAGEMENT])
            structure.has_operators = has_own or any([part.has_operators for part in parts])
            holds_managed = any([part.is_managed for part in parts])
            structure.is_managed = structure.has_operators or holds_managed
        structure.is_complete = True
        if structure.kind == ty.OBJECT or structure.kind == ty.CLASS:
            self._parser.unit.structures.append(structure)

    def _members(self, structure: Structure, layout: Layout) -> None:
        parser, scanner = self._parser, self._scanner
        are_static, are_per_thread, is_publishing = False, False, structure.publishes
        takes_fields, is_published = True, False
        while scanner.kind != tk.END:
            is_of_class = parser.accept(tk.CLASS) or parser.accept_word("class")
            token = scanner.kind
            is_word = not scanner.next_is((b":", b",")) or scanner.next_is((b":=",))
            if is_of_class or token in _NOT_FIELDS:
                members.check_member(parser, structure, is_of_class)
                takes_fields = token not in ROUTINE_STARTS and token != tk.PROPERTY
            elif token == tk.THREADVAR:
                members.check_member(parser, structure, False)
            if self.at_visibility():
                is_strict = parser.accept_word("strict")
                members.check_visibility(parser, structure)
                is_publishing = is_published = scanner.key == "published"
                self.visibility = _VISIBILITIES.get(parser.identifier().lower(), sy.PUBLIC)
                self.visibility += 2 * int(is_strict)
                are_static, takes_fields = False, True
            elif token in ROUTINE_STARTS or (is_of_class and scanner.key == "operator"):
                self._method(structure, is_of_class, is_publishing)
            elif token == tk.PROPERTY or (scanner.key == "property" and is_word):
                declared = parser.properties.declaration(structure, is_of_class)
                if is_of_class and is_published:
                    parser.error(declared.position, "a class property cannot be published")
                if is_publishing and not is_of_class and not declared.signature.parameters:
                    structure.published[declared.name.lower()] = declared
            elif parser.accept(tk.VAR) or parser.accept(tk.THREADVAR):
                are_static, are_per_thread = is_of_class, token == tk.THREADVAR
                takes_fields = True
            elif parser.accept(tk.CONST):
                parser.declarations.constants()
            elif parser.accept(tk.TYPE):
                parser.declarations.types()
            elif token == tk.CASE and structure.kind == ty.RECORD:
                self._variants(structure, layout)
            elif scanner.key == "generic" and is_word:
                scanner.advance()
            elif not parser.accept(tk.SEMICOLON):
                if not takes_fields and scanner.next_is((b":", b",")):
                    message = "a field after a method or property needs 'var' or a new section"
                    parser.error(scanner.position, message)
                takes_fields = True
                count = len(structure.fields)
                self._fields(structure, layout, are_static, are_per_thread)
                if is_publishing:
                    structure.published_members.extend(structure.fields[count:])

    def _fields(
        self, structure: Structure, layout: Layout, are_static: bool, are_per_thread: bool = False
    ) -> None:
        parser, scanner = self._parser, self._scanner
        names = parser.identifiers()
        parser.expect(tk.COLON)
        type_ = parser.types.denoter("") if are_static else parser.types.complete()
        helpers.check_not_helper(parser, type_, names[0][1])
        parser.skip_hints()
        if scanner.kind != tk.END and scanner.kind != tk.CLOSE:
            parser.expect(tk.SEMICOLON)
            if type_.kind == ty.PROCEDURAL and parser.headings.conventions(type_):
                parser.accept(tk.SEMICOLON)
            if scanner.key == "static" and scanner.next_is((b";",)):
                are_static = parser.accept_word("static")
        for name, position in names:
            if structure.extended is not None and not are_static:
                raise parser.error(position, "a helper cannot have fields")
            if structure.kind == ty.INTERFACE:
                raise parser.error(position, "an interface cannot have fields")
            check_field_name(parser, name, position, structure)
            if are_static:
                variable = parser.declarations.static(name, type_, position)
                variable.is_per_thread = are_per_thread
                parser.declare(variable)
            else:
                field = layout.field(name, type_, position)
                parser.declare(field)
                structure.fields.append(field)

    def _variants(self, structure: Structure, layout: Layout) -> None:
        parser, scanner = self._parser, self._scanner
        position = scanner.position
        parser.descend()
        parser.expect(tk.CASE)
        if scanner.kind == tk.IDENTIFIER and scanner.next_is((b":",)):
            name = parser.identifier()
            parser.expect(tk.COLON)
            type_ = parser.types.complete()
            structure.fields.append(layout.field(name, type_, position))
            parser.declare(structure.fields[-1])
        else:
            type_ = parser.types.complete()
        if not type_.is_ordinal():
            parser.error(position, f"a variant is chosen by an ordinal, not {type_.described()}")
        parser.expect(tk.OF)
        first = len(structure.fields)
        size, alignment = 0, 1
        while scanner.kind != tk.END and scanner.kind != tk.CLOSE:
            parser.expressions.bound()
            if parser.accept(tk.COMMA) or parser.accept(tk.DOTS):
                continue
            parser.expect(tk.COLON)
            parser.expect(tk.OPEN)
            variant = Layout(layout.size if layout.packs_bits else 0, 1, layout.limit)
            variant.packs_bits = layout.packs_bits
            while not parser.accept(tk.CLOSE):
                if scanner.kind == tk.CASE:
                    self._variants(structure, variant)
                else:
                    self._fields(structure, variant, False)
            size, alignment = max(size, variant.size), max(alignment, variant.alignment)
            parser.accept(tk.SEMICOLON)
        if layout.packs_bits:  # the variants started at the next whole byte
            start, layout.size, layout.spare_bits = 0, max(size, layout.size), 0
        else:
            start = layout.place(aligned(size, alignment), alignment)
        for field in structure.fields[first:]:
            field.offset += start
            if field.type.is_managed:
                raise parser.error(
                    field.position, "a variant cannot hold what is reference-counted"
                )
        parser.depth -= 1

    def _method(self, structure: Structure, is_of_class: bool, is_published: bool) -> None:
        parser = self._parser
        if structure.kind == ty.CLASS and parser.interfaces.method_resolution(structure):
            return
        method = parser.headings.heading(is_of_class, structure)
        if method is None:
            return
        parser.routines.introduce(method)
        members.check_method(parser, method, structure)
        if is_published:
            structure.published_members.append(method)
        directives = method.directives
        if method.message:
            earlier = structure.handlers.get(method.message)
            if earlier is not None and earlier.owner is structure:
                parser.error(method.position, f"'{earlier.name}' already handles this message")
            structure.handlers[method.message] = method
        if "enumerator movenext" in directives:
            structure.members["enumerator movenext"] = method
        if structure.extended is not None:
            return
        if structure.kind == ty.INTERFACE:
            directives.update(("virtual", "abstract"))
        if "override" in directives or (structure.kind == ty.OBJECT and "virtual" in directives):
            inherited = members.overridden(parser, method, structure)
            if inherited is not None:
                method.slot = inherited.slot
                structure.virtuals[method.slot] = method
        elif structure.kind == ty.CLASS and structure.parent is not None:
            parser.warnings.check_hiding(method, structure.parent)
        if method.slot < 0 and "virtual" in directives:
            method.slot = len(structure.virtuals)
            structure.virtuals.append(method)
        method.is_defined = "abstract" in directives
