"""The grammar of statements, but for loops."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import all_of, is_place, library_call, retyped
from coachwhip.frontend.pascal.model.symbols import GotoLabel, Scope
from coachwhip.frontend.pascal.model.tree import (
    Block,
    Call,
    Case,
    Constant,
    Evaluate,
    Expanded,
    Expression,
    Goto,
    If,
    Labelled,
    Leave,
    Leaving,
    RoutineUse,
    Sequence,
    ShortCircuit,
    Slice,
    Statement,
    Store,
    StringConstant,
    Try,
    TypeUse,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, element_of
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.platform import operations as op
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_MOST_MESSAGES: Final = 50
_OPENERS: Final = (tk.BEGIN, tk.CASE, tk.TRY, tk.REPEAT)
_CLOSERS: Final = (tk.END, tk.UNTIL)
_FOLLOWERS: Final = (tk.SEMICOLON, tk.END, tk.ELSE, tk.UNTIL, tk.EXCEPT, tk.FINALLY)
_STARTERS: Final = (tk.IDENTIFIER, tk.IF, tk.FOR, tk.WHILE, tk.WITH, *_OPENERS)
_COMPOUND_OPERATORS: Final = [tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH]


def _ends_in_call(node: Expression) -> bool:
    return node.has_call if isinstance(node, Sequence) else isinstance(node, Call)


def _constructs(node: Expression) -> bool:
    if isinstance(node, Sequence):
        return _constructs(node.value) or _constructs(node.first)
    return isinstance(node, Call) and node.constructs_in_place


def _codes(text: Expression) -> list[int]:
    """The characters of a constant."""
    if isinstance(text, Constant):
        return [text.value]
    value = text.value if isinstance(text, StringConstant) else b""
    if not text.type.is_wide_string():
        return list(value)
    return [int.from_bytes(value[at : at + 2], "little") for at in range(0, len(value), 2)]


@final
class Statements:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._build: Final = parser.build
        self._expressions: Final = parser.expressions
        self._regions = 0

    def sequence(self) -> Block:
        statements = [self.statement()]
        while self._parser.accept(tk.SEMICOLON) or self._lacks_semicolon():
            statements.append(self.statement())
        return Block(statements)

    def _lacks_semicolon(self) -> bool:
        """Report it, if another statement starts here."""
        parser, scanner = self._parser, self._scanner
        if scanner.kind not in _STARTERS or (scanner.key and parser.find(scanner.key) is None):
            return False
        parser.expected("';'")
        parser.is_lost = False
        return True

    def end(self, closer: int = tk.END) -> None:
        if self._scanner.kind == tk.ELSE:
            self._parser.is_lost = True
            message = "this 'else' has no 'if'; there must be no ';' before 'else'"
            raise self._parser.error(self._scanner.position, message)
        if self._scanner.kind != closer:
            raise self._parser.expected(f"';' or {tk.described(closer)}")
        self._scanner.advance()

    def statement(self) -> Statement:
        parser = self._parser
        body, depth, scopes = parser.body, parser.depth, len(parser.scopes)
        temporaries = len(body.busy_temporaries)
        token = self._scanner.kind
        parser.descend()
        try:
            statement = self._statement(token)
        except CompileError:
            is_hopeless = parser.is_lost or token in _OPENERS or not self._skip_statement()
            if is_hopeless or len(self._scanner.diagnostics.reported) > _MOST_MESSAGES:
                parser.is_lost = True
                raise
            del parser.scopes[scopes:]
            statement = Block([])
        parser.depth = depth
        while len(body.busy_temporaries) > temporaries:
            body.free_temporaries.append(body.busy_temporaries.pop())
        return statement

    def _skip_statement(self) -> bool:
        """After an error, find where the statement ends."""
        scanner = self._scanner
        depth = 0
        while scanner.kind != tk.END_OF_FILE:
            if depth == 0 and scanner.kind in _FOLLOWERS and scanner.kind != tk.ELSE:
                return True
            depth += int(scanner.kind in _OPENERS) - int(scanner.kind in _CLOSERS)
            scanner.advance()
        return False

    def _statement(self, token: int) -> Statement:
        parser, scanner = self._parser, self._scanner
        position = scanner.position
        if token == tk.IDENTIFIER or token == tk.INTEGER:
            if parser.body.labels and scanner.next_is((b":",)) and not scanner.next_is((b":=",)):
                return self._labelled(position)
            if scanner.key in ("otherwise", "finalization") and not parser.find(scanner.key):
                return Block([])
            return self._simple(position)
        if token in _FOLLOWERS or token == tk.FINALIZATION:
            return Block([])
        if parser.accept(tk.BEGIN):
            block = self.sequence()
            self.end()
            return block
        if token == tk.IF:
            return self._if()
        if token == tk.FOR or token == tk.WHILE or token == tk.REPEAT:
            return parser.loops.loop(position)
        if parser.accept(tk.CASE):
            return self._case(position)
        if parser.accept(tk.WITH):
            return self._with(position)
        if parser.accept(tk.TRY):
            return self._try(position)
        if parser.accept(tk.RAISE):
            return Evaluate(position, self._raise(position))
        if parser.accept(tk.GOTO):
            label = self._label()
            label.jumps.append((parser.body.region, position))
            return Goto(position, label)
        if token == tk.ASM:
            raise parser.unsupported("'asm' blocks")
        if token not in (tk.OPEN, tk.AT, tk.STRING, tk.FILE):
            raise parser.expected("a statement")
        return self._simple(position)

    def _if(self) -> Statement:
        """A chain of `else if` may be of any length, so it is not read by recursion."""
        parser = self._parser
        arms: list[tuple[int, Expression, Statement]] = []
        has_else = True
        while has_else and self._scanner.kind == tk.IF:
            position: int = self._scanner.position
            self._scanner.advance()
            test = self._expressions.condition()
            parser.expect(tk.THEN)
            arms.append((position, test, self.statement()))
            has_else = parser.accept(tk.ELSE)
        chain = self.statement() if has_else else None
        for position, test, then in reversed(arms):
            chain = If(position, test, then, chain)
        assert chain is not None
        return chain

    def _simple(self, position: int) -> Statement:
        parser = self._parser
        parser.designators.statement_position = position
        node = self._expressions.factor()
        if tk.ASSIGN <= self._scanner.kind <= tk.SLASH_ASSIGN:
            if isinstance(node, RoutineUse):
                raise parser.error(position, f"'{node.candidates[0].name}' is not a variable")
            steps: list[Expression] = []
            if self._scanner.kind != tk.ASSIGN:
                parser.warnings.updated(node)
                node = self._build.hold_place(parser.assignments.writable(node, position), steps)
            at = self._scanner.position
            if (
                isinstance(node, VariableUse)
                and node.type.has_operators
                and parser.accept(tk.ASSIGN)
            ):
                return Evaluate(position, parser.assignments.assign_in_place(node, at))
            steps.append(parser.assignments.assign(node, self.assigned_value(node), at))
            return Evaluate(position, steps[0] if len(steps) == 1 else all_of(steps))
        if isinstance(node, Expanded):
            return node.statement
        if isinstance(node, Leaving):
            return Block([Evaluate(position, node.first), Leave(0, node.how)])
        if isinstance(node, RoutineUse) and not node.is_address:
            node = parser.calls.call(node, [])
        elif isinstance(node.type, Signature) and not _ends_in_call(node):
            node = parser.calls.call_value(node, [], position)
        elif (node.type is not NO_TYPE and not node.has_call) or isinstance(node, TypeUse):
            raise parser.expected("':='")
        elif isinstance(node, (RoutineUse, Slice)):
            raise parser.expected("a statement")
        if (
            node.type is not NO_TYPE
            and parser.is_on(sw.RESULTS_MUST_BE_USED)
            and not _constructs(node)
        ):
            parser.error(position, "under {$X-} a function's result must be used")
        return Evaluate(position, parser.assignments.discarded(node))

    def assigned_value(self, current: Expression) -> Expression:
        """Read `:=` or the like of `+=`, and the expression after it."""
        token, position = self._scanner.kind, self._scanner.position
        self._scanner.advance()
        value = self._expressions.expression()
        if token == tk.ASSIGN:
            return value
        operator = _COMPOUND_OPERATORS[token - tk.PLUS_ASSIGN]
        return self._parser.operators.binary(operator, current, value, position)

    # Labels

    def label_name(self) -> str:
        number = self._scanner.integer
        return str(number) if self._parser.accept(tk.INTEGER) else self._parser.identifier()

    def _label(self) -> GotoLabel:
        parser, position = self._parser, self._scanner.position
        name = self.label_name()
        label = parser.find(name.lower())
        if not isinstance(label, GotoLabel):
            raise parser.error(position, f"'{name}' is not declared as a label")
        if label.body is not parser.body:
            if parser.is_on(sw.FAR_JUMPS):
                raise parser.error(position, "a jump out of a routine is not supported")
            raise parser.error(position, f"the label '{name}' belongs to another routine")
        return label

    def _labelled(self, position: int) -> Statement:
        label = self._label()
        self._parser.expect(tk.COLON)
        if label.region >= 0:
            raise self._parser.error(position, f"the label '{label.name}' is already placed")
        label.region = self._parser.body.region
        return Block([Labelled(label), self.statement()])

    def check_labels(self) -> None:
        for label in self._parser.body.labels:
            for region, position in label.jumps:
                if label.region < 0:
                    self._parser.error(position, f"the label '{label.name}' is never placed")
                elif region != label.region:
                    self._parser.error(position, "'goto' cannot enter or leave a 'try' statement")

    # Case and with

    def _case(self, position: int) -> Statement:
        parser, scanner = self._parser, self._scanner
        selector = self._expressions.value()
        parser.expect(tk.OF)
        if selector.type.is_string() or selector.type.is_wide_string():
            return self._string_case(selector, position)
        selector = parser.conversions.ordinal(selector, position)
        if selector.type.kind == ty.BOOLEAN:
            selector = parser.conversions.convert(selector, parser.standard.boolean, position)
        case = Case(position, selector)
        labels: list[tuple[int, int, int, int]] = []
        while self._has_arm():
            while True:
                at: int = scanner.position
                low = self._case_value(selector)
                high = self._case_value(selector) if parser.accept(tk.DOTS) else low
                if low > high:
                    parser.error(at, "this range is empty")
                labels.append((low, high, len(case.arms), at))
                if not parser.accept(tk.COMMA):
                    break
            parser.expect(tk.COLON)
            case.arms.append(self.statement())
            if not parser.accept(tk.SEMICOLON):
                break
        for low, high, arm, at in sorted(labels):
            if case.ranges and low <= case.ranges[-1][1]:
                parser.error(at, "this value has another label in the same 'case'")
            case.ranges.append((low, high, arm))
        case.otherwise = self._otherwise()
        return case

    def _has_arm(self) -> bool:
        while self._parser.accept(tk.SEMICOLON):
            pass
        return self._scanner.kind not in (tk.ELSE, tk.END) and self._scanner.key != "otherwise"

    def _otherwise(self) -> Statement | None:
        is_there = self._parser.accept(tk.ELSE) or self._parser.accept_word("otherwise")
        otherwise = self.sequence() if is_there else None
        self.end()
        return otherwise

    def _case_value(self, selector: Expression) -> int:
        position = self._scanner.position
        value = self._expressions.value_of(selector.type)
        if not isinstance(value, Constant):
            raise self._parser.error(position, "expected a constant")
        return value.value

    def _case_text(self, selector: Expression) -> Expression:
        position = self._scanner.position
        text = self._expressions.value()
        if not isinstance(text, (StringConstant, Constant)):
            raise self._parser.error(position, "expected a constant string")
        if self._parser.is_on(sw.UTF8_SOURCE) and not selector.type.is_wide_string():
            return self._parser.wide_strings.narrowed(text)
        return text

    def _string_case(self, selector: Expression, position: int) -> Statement:
        parser, compare = self._parser, self._parser.operators.binary
        steps: list[Expression] = []
        selector = self._build.reusable(selector, steps)
        arms: list[tuple[Expression, Statement]] = []
        labels: list[tuple[list[int], list[int], int]] = []
        depth = parser.depth
        while self._has_arm():
            test: Expression = self._build.truth(False)
            while True:
                parser.descend()
                at = self._scanner.position
                low = high = self._case_text(selector)
                if parser.accept(tk.DOTS):
                    high = self._case_text(selector)
                    above = compare(tk.GREATER_EQUAL, selector, low, position)
                    below = compare(tk.LESS_EQUAL, selector, high, position)
                    matches: Expression = ShortCircuit(test.type, False, above, below)
                else:
                    matches = compare(tk.EQUAL, selector, low, position)
                first, last = _codes(low), _codes(high)
                if first > last:
                    parser.error(at, "this range is empty")
                else:
                    labels.append((first, last, at))
                test = ShortCircuit(test.type, True, test, matches)
                if not parser.accept(tk.COMMA):
                    break
            parser.expect(tk.COLON)
            parser.depth = depth
            arms.append((test, self.statement()))
            if not parser.accept(tk.SEMICOLON):
                break
        labels.sort()
        for before, label in zip(labels, labels[1:], strict=False):
            if label[0] <= before[1]:
                later = max(before[2], label[2])
                parser.error(later, "this value has another label in the same 'case'")
        chain = self._otherwise() or Block([])
        for test, arm in reversed(arms):
            chain = If(0, test, arm, chain)
        return Block([Evaluate(position, all_of(steps)), chain])

    def _with(self, position: int) -> Statement:
        parser, build = self._parser, self._build
        outer = len(parser.scopes)
        steps: list[Expression] = []
        while len(parser.scopes) == outer or parser.accept(tk.COMMA):
            parser.descend()
            at = self._scanner.position
            subject = self._expressions.value()
            type_ = subject.type
            structure = element_of(type_) if type_.kind == ty.CLASS_REFERENCE else type_
            if not isinstance(structure, Structure):
                raise parser.conversions.mismatch(subject, "a record, an object or a class", at)
            if type_.kind == ty.RECORD or type_.kind == ty.OBJECT:
                subject = subject if is_place(subject) else parser.assignments.copy(subject, type_)
                subject = build.hold_place(subject, steps)
            elif not isinstance(subject, VariableUse):  # Free Pascal follows a variable's changes
                subject = build.hold(subject, steps)
            subject.is_property = False  # as with Free Pascal, its fields can be changed here
            parser.scopes.append(Scope(structure, subject))
        parser.expect(tk.DO)
        body = self.statement()
        del parser.scopes[outer:]
        return Block([Evaluate(position, all_of(steps)), body])

    # Exceptions

    def _enter_region(self) -> None:
        self._regions += 1
        self._parser.body.region = self._regions

    def _try(self, position: int) -> Statement:
        parser, body = self._parser, self._parser.body
        selector = self._build.temporary(parser.standard.longint).variable
        outer = body.region
        self._enter_region()
        body.try_depth += 1
        protected = self.sequence()
        body.try_depth -= 1
        self._enter_region()
        if parser.accept(tk.FINALLY):
            statement = Try(position, protected, self.sequence(), selector)
        elif parser.accept(tk.EXCEPT):
            body.handler_depth += 1
            handler = self._handlers() if self._scanner.key == "on" else self.sequence()
            body.handler_depth -= 1
            statement = Try(position, protected, handler, None)
        else:
            raise parser.expected("';', 'except' or 'finally'")
        body.region = outer
        self.end()
        return statement

    def _handlers(self) -> Statement:
        parser, scanner, build = self._parser, self._scanner, self._build
        position = scanner.position
        if not parser.accept_word("on"):
            if parser.accept(tk.ELSE):
                return self.sequence()
            return Evaluate(0, library_call("Unwind", []))
        name = ""
        if scanner.next_is((b":",)):
            name = parser.identifier()
            parser.expect(tk.COLON)
        class_ = parser.types.named()
        if not isinstance(class_, Structure) or class_.kind != ty.CLASS:
            raise parser.error(position, "expected a class after 'on'")
        parser.expect(tk.DO)
        parser.descend()
        parser.scopes.append(Scope())
        variable = build.local(name, class_, position)
        parser.declare(variable)
        handler = self.statement()
        parser.scopes.pop()
        while parser.accept(tk.SEMICOLON):
            pass
        caught = library_call("Caught", [build.table(class_)], class_)
        exception = build.use(variable)
        test = Sequence(
            Store(exception, caught), build.compare(op.NOT_EQUAL, exception, build.nil())
        )
        return If(position, test, handler, self._handlers())

    def _raise(self, position: int) -> Expression:
        parser, build = self._parser, self._build
        parser.body.raises = True
        if self._scanner.kind in _FOLLOWERS:
            if not parser.body.handler_depth:
                raise parser.error(position, "'raise' with no exception belongs after 'except'")
            return library_call("RaiseAgain", [])
        exception = self._expressions.value()
        if exception.type.kind != ty.CLASS:
            raise parser.conversions.mismatch(exception, "an instance of a class", position)
        address: Expression = build.nil()
        if parser.accept_word("at"):
            address = retyped(self._expressions.value_of(parser.standard.pointer), address.type)
            if parser.accept(tk.COMMA):
                self._expressions.value_of(parser.standard.pointer)
        return library_call("Raise", [exception, address, build.source_place(position)])
