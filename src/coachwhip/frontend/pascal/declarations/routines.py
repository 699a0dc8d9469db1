"""Declares routines, and gives each body its parameters and its work on entry and exit."""

from __future__ import annotations

from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import all_of, library_call
from coachwhip.frontend.pascal.model.symbols import Body, Routine, Scope, Variable
from coachwhip.frontend.pascal.model.tree import (
    EXIT,
    Binary,
    Block,
    Choice,
    Evaluate,
    Expression,
    If,
    Leave,
    Part,
    RoutineUse,
    Sequence,
    Statement,
    Store,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Signature, Structure, Type
from coachwhip.frontend.pascal.rules.routines import (
    check_overload,
    check_repeated,
    names_other_types,
)
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_LARGEST_COPIED_CONSTANT: Final = 16  # Free Pascal passes a `const` record of this size by value


def _hides(routine: Routine, previous: Routine) -> bool:
    """Whether an implementation's overloads end here, and those of the interface start."""
    return previous.is_exported and not routine.is_exported


@final
class Routines:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self.declared: Final[list[Routine]] = []
        self.class_constructors: Final[list[Routine]] = []
        self.class_destructors: Final[list[Routine]] = []

    def declaration(self) -> None:
        parser = self._parser
        heading = parser.headings.heading(parser.accept(tk.CLASS), None)
        if heading is None:
            return
        if heading.owner is not None and parser.body is not parser.main:
            parser.error(heading.position, "a method's body cannot be inside a routine")
        routine = self._announced(heading)
        if routine is None:
            routine = heading
            self.introduce(routine)
        elif "external" in heading.directives:
            self._forward(routine, heading)
            return
        for name in heading.public_names:
            self._publish(name, routine)
        if "external" in heading.directives:
            routine.is_defined = True
        elif not parser.in_interface and "forward" not in heading.directives:
            if heading.signature.is_variadic:
                raise parser.error(heading.position, "only an external routine can be 'varargs'")
            routine.is_defined = True
            self._define(routine, heading.position)

    def _publish(self, name: bytes, routine: Routine) -> None:
        if (name, routine) not in self._parser.unit.public_names:
            self._parser.unit.public_names.append((name, routine))
            self._standard.foreign_names.add(name)

    def exports(self) -> None:
        parser = self._parser
        while True:
            position, symbol = parser.scanner.position, parser.symbol()
            is_named = parser.accept_word("name")
            name = parser.expressions.text() if is_named else symbol.name.encode()
            if isinstance(symbol, Routine):
                self._export_routine(symbol, parser.export_prefix + name, position)
            elif isinstance(symbol, Variable):
                self._export_variable(symbol, parser.export_prefix + name, position)
            else:
                raise parser.error(position, "only a routine or a variable can be exported")
            if not parser.accept(tk.COMMA):
                break
        parser.expect(tk.SEMICOLON)

    def _export_routine(self, routine: Routine, name: bytes, position: int) -> None:
        parser = self._parser
        if routine.previous is not None:
            raise parser.error(position, "only a routine with no overloads can be exported")
        if "local" in routine.directives:
            parser.error(position, f"'{routine.name}' is 'local', so it cannot be exported")
        if routine.is_exported or "external" in routine.directives:  # its code is elsewhere
            inner = routine
            routine = Routine(inner.name, inner.signature, position, sy.ORDINARY)
            routine.link_name = parser.link_name(routine.name)
            self._forward(routine, inner)
        self._publish(name, routine)

    def _export_variable(self, variable: Variable, name: bytes, position: int) -> None:
        unit = self._parser.unit
        if name == variable.link_name:
            return
        if variable not in unit.statics or variable.is_per_thread:
            what = "a 'threadvar'" if variable.is_per_thread else "a variable from elsewhere"
            raise self._parser.error(position, f"exporting {what} is not supported")
        variable.is_exported = variable.has_address = True
        unit.public_variables[name] = variable
        self._standard.foreign_names.add(name)

    def _forward(self, routine: Routine, external: Routine) -> None:
        """A routine that was declared earlier turns out to be external, so its body calls that."""
        parser = self._parser
        if routine.signature.is_variadic or external.signature.is_variadic:
            raise parser.error(external.position, "a 'varargs' routine is external from the first")
        if not external.signature.parameters:
            external.signature = routine.signature
        routine.is_defined = True
        outer = parser.body
        body = parser.body = Body(routine)
        parser.unit.bodies.append(body)
        scopes = len(parser.scopes)
        parser.scopes.append(Scope())
        self._receive(body)
        given: list[Expression] = [VariableUse(each) for each in body.locals if each.is_parameter]
        call = parser.calls.call_routine(external, given, external.position)
        if body.result is not None:
            call = parser.assignments.store(VariableUse(body.result), call, external.position)
        self.on_entry(call)
        del parser.scopes[scopes:]
        parser.body = outer

    def define_if_same(self, routine: Routine, heading: Routine) -> bool:
        """Parse a body for a specialised routine, if this heading is its."""
        is_short = not heading.signature.parameters and self._parser.is_on(sw.BORLAND)
        is_alone = routine.previous is None and "overload" not in routine.directives
        if not routine.signature.matches(heading.signature) and not (is_short and is_alone):
            return False
        for index, parameter in enumerate(heading.signature.parameters):
            routine.signature.parameters[index].name = parameter.name
        self._define(routine, heading.position)
        return True

    def introduce(self, routine: Routine) -> None:
        parser = self._parser
        if routine.lacks_result:
            raise parser.error(
                routine.position, f"the function '{routine.name}' has no result type"
            )
        symbols, key = parser.scopes[-1].symbols, routine.name.lower()
        last = symbols.get(key)
        visibility = routine.own_visibility = parser.structures.visibility
        if isinstance(last, Routine):
            check_overload(parser, routine, last)
            last.visibility = routine.visibility = min(last.visibility, visibility)
            if last.is_exported and not parser.in_interface and routine.owner is None:
                routine.previous = last  # other units must not come to see this one
                symbols[key] = routine
            else:
                while last.previous is not None and not _hides(last, last.previous):
                    last = last.previous
                routine.previous, last.previous = last.previous, routine
        else:
            parser.declare(routine)
        if parser.body is not parser.main and routine.owner is None:
            routine.outer = None if routine.link_name else parser.body
        is_helper = parser.unit is self._standard.system and key.startswith("_")
        routine.is_exported = parser.in_interface or is_helper
        if not routine.link_name:
            owner = "" if routine.owner is None else routine.owner.name + "."
            routine.link_name = parser.link_name(owner + key)
        self.declared.append(routine)
        if key == "class constructor" or key == "class destructor":
            is_first = key == "class constructor"
            (self.class_constructors if is_first else self.class_destructors).append(routine)

    def _announced(self, heading: Routine) -> Routine | None:
        """The earlier declaration that this heading repeats."""
        parser, owner = self._parser, heading.owner
        symbols = parser.scopes[-1].symbols if owner is None else owner.members
        symbol = symbols.get(heading.name.lower())
        waiting: list[Routine] = []
        while isinstance(symbol, Routine):
            if not symbol.is_defined and not parser.in_interface:
                waiting.append(symbol)
            symbol = symbol.previous
        matching = [each for each in waiting if each.signature.matches(heading.signature)]
        for routine in [
            each for each in matching if not names_other_types(each, heading)
        ] + matching:
            check_repeated(parser, routine, heading)
            for index, parameter in enumerate(heading.signature.parameters):
                routine.signature.parameters[index].name = parameter.name
            routine.result_name = heading.result_name
            return routine
        is_short = not heading.signature.parameters and "overload" not in heading.directives
        if len(waiting) == 1 and is_short and (parser.is_on(sw.BORLAND) or heading.lacks_result):
            is_procedure = waiting[0].signature.result is NO_TYPE is heading.signature.result
            if heading.lacks_result or is_procedure or heading.kind == sy.CONSTRUCTOR:
                check_repeated(parser, waiting[0], heading)
                return waiting[0]
        if owner is not None:
            message = f"{owner.name} declares no method '{heading.name}' like this"
            raise parser.error(heading.position, message)
        return None

    def check_defined(self, first: int) -> None:
        """Every routine declared from the `first` on must have a body by now."""
        for routine in self.declared[first:]:
            if not routine.is_defined:
                self._parser.error(routine.position, f"'{routine.name}' is never given a body")
        del self.declared[first:]

    # Bodies

    def _define(self, routine: Routine, position: int) -> None:
        parser = self._parser
        outer, structure, scopes = parser.body, parser.structure, len(parser.scopes)
        declared = len(self.declared)
        parser.descend()
        body = parser.body = Body(routine)
        routine.position = position
        parser.unit.bodies.append(body)
        if routine.outer is not None:
            outer.has_nested = True
        if routine.owner is not None:
            parser.structure = routine.owner
            extended = routine.owner.extended
            if isinstance(extended, Structure):
                parser.scopes.append(Scope(extended))
            parser.scopes.extend([Scope(each) for each in routine.owner.enclosing()])
        parser.scopes.append(Scope())
        self._receive(body)
        parser.declarations.declarations()
        self.check_defined(declared)
        if parser.scanner.kind == tk.ASM:
            raise parser.unsupported("'asm' blocks")
        body.begin_position = parser.scanner.position
        if "nostackframe" in routine.directives:
            parser.error(body.begin_position, "only an 'asm' block can do without a stack frame")
        parser.expect(tk.BEGIN)
        self.statements()
        parser.statements.end()
        parser.expect(tk.SEMICOLON)
        del parser.scopes[scopes:]
        parser.body, parser.structure = outer, structure
        parser.depth -= 1

    def statements(self) -> None:
        parser = self._parser
        parser.body.statements.append(parser.statements.sequence())
        parser.body.end_position = parser.scanner.position
        parser.statements.check_labels()
        stored = [each for each in parser.body.locals if each.uses > 0 and not each.is_indirect]
        if sum([each.type.size for each in stored]) > limits.LARGEST_FRAME:
            parser.error(parser.body.end_position, "this routine's variables take more than 1 GB")
        parser.warnings.check_body(parser.body)

    def on_entry(self, step: Expression) -> None:
        self._parser.body.statements.append(Evaluate(0, step))

    def _input(self, name: str, type_: Type, is_indirect: bool) -> Variable:
        variable = self._build.local(name, type_, self._parser.body.routine.position)
        variable.is_indirect = is_indirect
        self._parser.body.inputs.append(variable)
        return variable

    def _receive(self, body: Body) -> None:
        parser, routine, pointer = self._parser, body.routine, self._standard.pointer
        signature, owner = routine.signature, routine.owner
        symbols = parser.scopes[-1].symbols
        if signature.result is not NO_TYPE and routine.kind != sy.CONSTRUCTOR:
            if signature.returns_in_memory():
                body.result = self._input("Result", signature.result, True)
            else:
                body.result = self._build.local("Result", signature.result, routine.position)
            body.result.is_unset = True
            if signature.result.is_managed and not signature.result.has_operators:
                self.on_entry(parser.assignments.finalize(VariableUse(body.result)))
            elif signature.result.kind == ty.SHORT_STRING:
                length = self._build.part(self._standard.byte, VariableUse(body.result), 0)
                self.on_entry(Store(length, self._build.word(0)))
            if parser.is_on(sw.RESULT) or routine.result_name:
                parser.scopes[-1].symbols[routine.result_name.lower() or "result"] = body.result
                if not parser.is_on(sw.DELPHI):  # a parameter may be called `Result`
                    parser.scopes.append(Scope())
                    symbols = parser.scopes[-1].symbols
        if owner is not None and routine.has_self():
            type_ = owner.extended or owner
            is_indirect = type_.kind != ty.CLASS and routine.kind != sy.CLASS_METHOD
            if routine.kind == sy.CLASS_METHOD:
                type_ = type_.reference if isinstance(type_, Structure) else pointer
            body.self_ = symbols["self"] = self._input("Self", type_, is_indirect)
            if routine.takes_table():
                body.table = self._input("", pointer, False)
        for parameter in signature.parameters:
            variable = self._parameter(parameter, signature)
            variable.is_parameter = True
            variable.is_unset = parameter.mode == ty.OUT
            variable.is_read_only = parameter.mode in (ty.CONST, ty.CONST_REFERENCE)
            variable.position = parameter.position
            parser.declare(variable)
        if routine.outer is not None:
            body.link = self._input("", pointer, False)
        made = None if owner is None else owner.extended or owner
        if isinstance(made, Structure) and made.kind != ty.RECORD and routine.takes_table():
            self._construct_or_destroy(body, made)

    def _parameter(self, parameter: Parameter, signature: Signature) -> Variable:
        build, type_ = self._build, parameter.type
        is_copied = parameter.mode == ty.BY_VALUE and (parameter.is_indirect or type_.is_managed)
        if parameter.mode == ty.CONST and type_.kind == ty.RECORD and not type_.is_managed:
            is_copied = type_.size <= _LARGEST_COPIED_CONSTANT
        is_by_value = parameter.mode <= ty.CONST and signature.is_as_in_c(type_)
        is_copied = is_copied or is_by_value
        is_array = type_.kind == ty.OPEN_ARRAY
        name = "" if is_copied and not is_array else parameter.name
        given = self._input(name, type_, parameter.is_indirect and not is_by_value)
        if parameter.has_bound:
            given.bound = self._input("", self._standard.int64, False)
        if not is_copied:
            return given
        if given.bound is not None:
            copy = VariableUse(
                build.local("", ty.reference_to(ty.DYNAMIC_ARRAY, ty.element_of(type_)), 0)
            )
            arguments = [build.address(copy), build.description(copy.type)]
            arguments += [
                build.address(VariableUse(given)),
                build.plus(VariableUse(given.bound), 1),
            ]
            variable = build.local(name, type_, parameter.position)
            variable.is_indirect, variable.bound, given.name = True, given.bound, ""
            made = Sequence(library_call("ArrayFrom", arguments), copy)
            self.on_entry(Store(VariableUse(variable, self._standard.pointer), made))
            return variable
        variable = build.local(parameter.name, type_, parameter.position)
        if type_.has_operators:
            self.on_entry(Store(VariableUse(variable), VariableUse(given)))
            details = [build.address(VariableUse(variable)), build.description(type_)]
            self.on_entry(library_call("RetainMany", [*details, build.word(1)]))
        elif type_.is_managed or type_.kind == ty.SHORT_STRING:
            self.on_entry(
                self._parser.assignments.store(VariableUse(variable), VariableUse(given), 0)
            )
        else:
            self.on_entry(Store(VariableUse(variable), VariableUse(given)))
        return variable

    def _construct_or_destroy(self, body: Body, owner: Structure) -> None:
        """Do what belongs to the outermost call of a constructor or destructor."""
        build = self._build
        assert body.self_ is not None and body.table is not None
        instance, table = VariableUse(body.self_), VariableUse(body.table)
        first: Expression
        last: Expression
        checks: list[Statement] = []
        if body.routine.kind == sy.DESTRUCTOR:
            if owner.kind == ty.OBJECT:
                return
            first = library_call("BeforeDestruction", [instance])
            last = library_call("FreeInstance", [instance])
        elif owner.kind == ty.OBJECT:
            first, last = self._construct_object(body, owner, instance, table)
        else:
            body.result = body.self_
            guard = build.address(VariableUse(build.local("", self._standard.unfinished, 0)))
            first = Store(instance, library_call("Construct", [instance, table, guard], owner))
            is_missing = build.compare(op.EQUAL, instance, build.nil())
            checks.append(If(0, is_missing, Leave(0, EXIT), None))
            last = library_call("Constructed", [instance, guard])
        is_outermost = build.compare(op.NOT_EQUAL, table, build.nil())
        body.statements.append(If(0, is_outermost, Block([Evaluate(0, first), *checks]), None))
        body.epilogue.append(If(0, is_outermost, Evaluate(0, last), None))

    def _construct_object(
        self, body: Body, owner: Structure, instance: Expression, given: Expression
    ) -> tuple[Expression, Expression]:
        """The first and last steps. Between them a guard undoes it all if an exception passes."""
        build, pointer = self._build, self._standard.pointer
        body.result = build.local("", self._standard.boolean, 0)
        self.on_entry(Store(VariableUse(body.result), build.truth(True)))
        table = Binary(pointer, op.AND, given, build.word(-2))
        guard = VariableUse(build.local("", self._standard.unfinished_object, 0))
        contents = [build.address(instance), given, self._destructor(owner, instance)]
        steps: list[Expression] = [Store(build.table_of(instance), table)]
        steps += [Store(Part(pointer, guard, ty.WORD * n), each) for n, each in enumerate(contents)]
        kept = Choice(VariableUse(body.result), table, build.nil())  # none after `Fail`
        done = Store(Part(pointer, guard, 0), build.nil())
        return all_of(steps), Sequence(done, Store(build.table_of(instance), kept))

    def _destructor(self, owner: Structure | None, instance: Expression) -> Expression:
        """The code of the nearest that takes no arguments, or nil."""
        while owner is not None:
            for member in owner.members.values():
                if isinstance(member, Routine) and member.kind == sy.DESTRUCTOR:
                    if not member.signature.parameters and "abstract" not in member.directives:
                        use = RoutineUse([member], instance, 0)
                        use.is_address = True
                        return self._parser.calls.plain_value(use)
            owner = owner.parent
        return self._build.nil()
