"""`while`, `repeat` and the kinds of `for`, which all become one kind of loop."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import all_of, library_call, retyped
from coachwhip.frontend.pascal.model.tree import (
    Block,
    Brackets,
    Constant,
    Element,
    Evaluate,
    Expression,
    If,
    Length,
    Loop,
    Not,
    Part,
    ShortCircuit,
    Statement,
    Store,
    Try,
    TypeUse,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.frontend.pascal.rules.values import check_no_gaps
from coachwhip.frontend.pascal.rules.variables import check_counter
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Loops:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._expressions: Final = parser.expressions

    def loop(self, position: int) -> Statement:
        parser = self._parser
        if parser.accept(tk.WHILE):
            test = self._expressions.condition()
            loop = Loop(position, self._body(), test, position)
            loop.tests_first = True
            return loop
        if parser.accept(tk.REPEAT):
            parser.body.loop_depth += 1
            body = parser.statements.sequence()
            parser.body.loop_depth -= 1
            at = parser.scanner.position
            parser.statements.end(tk.UNTIL)
            return Loop(0, body, Not(self._standard.boolean, self._expressions.condition()), at)
        parser.expect(tk.FOR)
        at = parser.scanner.position
        parser.designators.statement_position = 0
        name = parser.find(parser.scanner.key)
        try:
            counter = self._expressions.factor()
        except CompileError:
            parser.skip_to((tk.DO,))
            return self._body()
        if parser.accept(tk.IN):
            return self._for_in(parser.assignments.writable(counter, at), position)
        counter = parser.assignments.writable(counter, at)
        if not counter.type.is_ordinal():
            raise parser.conversions.mismatch(counter, "an ordinal variable", at)
        check_counter(parser, counter, name, at)
        parser.expect(tk.ASSIGN)
        return self._for(counter, position)

    def _body(self) -> Statement:
        parser = self._parser
        parser.expect(tk.DO)
        parser.body.loop_depth += 1
        body = parser.statements.statement()
        parser.body.loop_depth -= 1
        return body

    def _for(self, counter: Expression, position: int) -> Statement:
        parser, build = self._parser, self._build
        steps: list[Expression] = []
        first = build.hold(self._limit(counter.type), steps)
        step = -1 if parser.accept(tk.DOWNTO) else 1
        if step == 1:
            parser.expect(tk.TO)
        last = build.hold(self._limit(counter.type), steps)
        loop = self.counted(counter, first, last, step, self._guarded_body(counter), position)
        return Block([Evaluate(position, all_of(steps)), loop])

    def _limit(self, type_: Type) -> Expression:
        parser, position = self._parser, self._parser.scanner.position
        limit = self._expressions.expression()
        if isinstance(limit, Constant) and limit.type.kind == type_.kind == ty.INTEGER:
            if not type_.low <= limit.value <= type_.high:
                message = f"{limit.value} is outside the counter's range, {type_.low}..{type_.high}"
                parser.error(position, message)
                return Constant(type_, type_.low)
        return parser.conversions.convert(limit, type_, position)

    def _guarded_body(self, counter: Expression) -> Statement:
        """The body, which must not change the counter."""
        is_guarded = not self._parser.is_turbo()
        variable = counter.variable if isinstance(counter, VariableUse) and is_guarded else None
        if variable is not None:
            variable.is_counter = True
        try:
            return self._body()
        finally:
            if variable is not None:
                variable.is_counter = False

    def counted(
        self,
        counter: Expression,
        first: Expression,
        last: Expression,
        step: int,
        body: Statement,
        position: int,
    ) -> Statement:
        """The counter never passes the last value, which may be the last of its type."""
        build, operators = self._build, self._parser.operators
        before = op.LESS if step > 0 else op.GREATER
        loop = Loop(0, body, build.compare(before, counter, last), position)
        loop.step = Store(counter, build.plus(counter, step))
        start = Evaluate(0, Store(counter, build.plus(first, -step)))
        runs = operators.compare_ordinals(
            op.LESS_EQUAL if step > 0 else op.GREATER_EQUAL, first, last
        )
        return If(0, runs, Block([start, loop]), None)

    def _for_in(self, item: Expression, position: int) -> Statement:
        parser, build, int64 = self._parser, self._build, self._standard.int64
        at = parser.scanner.position
        subject = self._expressions.expression()
        index = build.temporary(int64)
        steps: list[Expression] = []
        test: Expression = build.truth(True)
        if isinstance(subject, TypeUse) and isinstance(subject.named, ty.Container):
            named = subject.named
            subject = TypeUse(named.element if named.kind == ty.SET else named.index)
        if isinstance(subject, TypeUse) and subject.named.is_ordinal():
            type_: Type = subject.named
            check_no_gaps(parser, type_, "be looped over", at)
            last: Expression = build.word(type_.high)
            current = retyped(index, type_)
        else:
            if isinstance(subject, Brackets) and not self._is_set(subject, item.type):
                subject = parser.conversions.array(subject, item.type)
                subject = parser.assignments.copy(subject, subject.type)
            subject = parser.conversions.operand(subject, at)
            made = self._enumerator(subject, item.type, position)
            if made is not None:
                return self._enumerate(item, made, position)
            subject = self._flattened(subject, item.type)
            subject = self._kept(subject, steps, at)
            type_ = subject.type
            if type_.kind == ty.SET:
                last = build.word(type_.high if element_of(type_) is not ty.NO_TYPE else -1)
                current = retyped(index, item.type)
                test = parser.sets.contains(current, subject, at)
            else:
                last, current = self._last_and_element(subject, index, at)
        last = build.hold(last, steps)
        fetch = Evaluate(0, parser.assignments.store(item, current, at))
        body = If(0, test, Block([fetch, self._guarded_body(item)]), None)
        loop = self.counted(index, build.word(type_.low), last, 1, body, position)
        return Block([Evaluate(position, all_of(steps)), loop, *self._release(subject)])

    def _last_and_element(
        self, subject: Expression, index: Expression, at: int
    ) -> tuple[Expression, Expression]:
        """The last index of a string or an array, and what it has at `index`."""
        build, standard, type_ = self._build, self._standard, subject.type
        if type_.is_string() or type_.is_wide_string():
            is_short = type_.kind == ty.SHORT_STRING
            length = (
                Part(standard.byte, subject, 0) if is_short else Length(standard.int64, subject)
            )
            last = build.plus(build.wide(length), -1)
            return last, Element(element_of(type_), subject, index, -int(is_short))
        last = build.high_bound(subject)
        if isinstance(type_, ty.Container) and type_.bits:
            return last, self._parser.indexing.element(subject, retyped(index, type_.index), at)
        return last, Element(element_of(type_), subject, index, type_.low)

    def _enumerator(self, subject: Expression, wanted: Type, position: int) -> Expression | None:
        """None if the compiler itself steps through the subject."""
        parser = self._parser
        operator = parser.overloads.operator("enumerator", [subject], None)
        if operator is not None and self._suits(operator.signature.result, wanted):
            return parser.calls.call_routine(operator, [subject], position)
        if isinstance(subject.type, Structure) or parser.member_of(subject.type, "getenumerator"):
            return self._member(subject, "GetEnumerator", position)
        return None

    def _release(self, kept: Expression) -> list[Statement]:
        """Otherwise the loop's reference would share the array, or keep an instance alive."""
        if kept.type.kind not in (ty.DYNAMIC_ARRAY, ty.LONG_STRING, ty.INTERFACE):
            return []
        return [Evaluate(0, self._parser.assignments.finalize(kept))]

    def _suits(self, enumerator: Type, wanted: Type) -> bool:
        """An operator whose items are of another type gives way to `GetEnumerator`."""
        parser = self._parser
        current = parser.member_of(enumerator, "enumerator current")
        current = current or parser.member_of(enumerator, "current")
        return (
            current is None or parser.conversions.cost(Expression(current.type, False), wanted) >= 0
        )

    def _flattened(self, subject: Expression, wanted: Type) -> Expression:
        """An array of arrays gives their elements, unless the variable is for whole rows."""
        type_ = subject.type
        while type_.kind == ty.ARRAY and element_of(type_).kind == ty.ARRAY:
            row = element_of(type_)
            if self._parser.conversions.cost(Expression(row, False), wanted) >= 0:
                break
            if ty.element_bits(row):
                break
            count = (type_.high - type_.low + 1) * (row.high - row.low + 1)
            type_ = ty.array_of(element_of(row), self._standard.int64, 1, count)
        return subject if type_ is subject.type else Part(type_, subject, 0)

    def _is_set(self, list_: Brackets, wanted: Type) -> bool:
        return wanted.is_ordinal() and all([first.type.is_ordinal() for first, _ in list_.items])

    def _kept(self, subject: Expression, steps: list[Expression], position: int) -> Expression:
        """What the loop reads, which stays the same whatever its body assigns."""
        parser, build, type_ = self._parser, self._build, subject.type
        if type_.kind == ty.ARRAY or type_.kind == ty.OPEN_ARRAY:
            return build.hold_place(subject, steps)
        if type_.kind == ty.LITERAL or type_.kind == ty.CHARACTER:
            type_ = self._standard.ansistring
        elif type_.kind not in (ty.SET, ty.DYNAMIC_ARRAY, ty.LONG_STRING) and not type_.is_string():
            raise parser.conversions.mismatch(subject, "something to loop over", position)
        copy = build.temporary(type_)
        steps.append(parser.assignments.store(copy, subject, position))
        return copy

    def _member(self, instance: Expression, name: str, position: int) -> Expression:
        members = self._parser.members
        member = members.named_member(instance, "enumerator " + name.lower(), position)
        member = member or members.named_member(instance, name.lower(), position)
        if member is None:
            message = f"{instance.type.described()} has no '{name}', which 'for in' needs"
            raise self._parser.error(position, message)
        return member

    def _enumerate(self, item: Expression, made: Expression, position: int) -> Statement:
        parser, build = self._parser, self._build
        enumerator = build.temporary(made.type)
        selector = build.temporary(self._standard.longint).variable
        is_class = made.type.kind == ty.CLASS
        start = Evaluate(position, parser.assignments.store(enumerator, made, position))
        moved = self._member(enumerator, "MoveNext", position)
        test = parser.conversions.convert(moved, self._standard.boolean, position)
        if made.type.kind == ty.CLASS or made.type.kind == ty.INTERFACE:
            exists = build.compare(op.NOT_EQUAL, enumerator, build.nil())
            test = ShortCircuit(test.type, False, exists, test)
        current = self._member(enumerator, "Current", position)
        parser.body.try_depth += int(is_class)
        fetch = Evaluate(0, parser.assignments.assign(item, current, position))
        loop = Loop(0, Block([fetch, self._body()]), test, position)
        parser.body.try_depth -= int(is_class)
        loop.tests_first = True
        if not is_class:
            return Block([start, loop, *self._release(enumerator)])
        return Block(
            [start, Try(0, loop, Evaluate(0, library_call("Free", [enumerator])), selector)]
        )
