"""Labels, `goto`, and what must be done on the way out of a scope (C17 6.8.1, 6.8.6.1)."""

from __future__ import annotations

from coachwhip.codegen.cells import INTERNAL, Cell, Global, Label
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import POINTER, CType, signature_of
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, VOID
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_INTO_EXPRESSION: Final = "jump into a statement expression"


@final
class Exit:
    """A declaration that matters to jumps: one of a chain that reaches out to the function."""

    def __init__(self, outer: Exit | None) -> None:
        self.outer: Final = outer
        self.stack_mark: Cell | None = None
        self.cleaned: Binding | None = None
        self.forbids_entry = False


@final
class NamedLabel:
    def __init__(self, name: Name, position: i64) -> None:
        self.name: Final = name
        self.position = position
        self.label: Final = Label()
        self.is_defined = False
        self.is_used = False
        self.is_silent = False  # it was seen in an operand that is not evaluated
        self.exits: Exit | None = None
        # The statement expression that it is in, and the latest begun before the first jump to it.
        self.expression: i64 = 0
        self.expression_at_first_jump: i64 = -1
        self.symbol: Global | None = None  # once its address has been taken
        # Earlier `goto`s: the exits in force, the place, and a detour that will run the exits.
        self.arrivals: Final[list[tuple[Exit | None, int, Label | None]]] = []


@final
class Jumps:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._generator: Final = parser.generator
        self._reach: Final = parser.generator.reach
        self.exits: Exit | None = None
        # Labels passed and loop clauses open. Each can repeat code without ending its block.
        self.ways_back: i64 = 0
        self.visible: dict[Name, NamedLabel] = {}
        self._labels: Final[list[NamedLabel]] = []
        # Statement expressions are numbered as they begin. 0 stands for the function's body.
        self._expression_count: i64 = 0
        self._open_expressions: Final[list[int]] = [0]

    def begin_function(self) -> None:
        self.exits = None
        self.ways_back = 0
        if self._labels:
            self.visible = {}
            self._labels.clear()
        if len(self._open_expressions) > 1:
            del self._open_expressions[1:]

    def enter_expression(self) -> None:
        self._expression_count += 1
        self._open_expressions.append(self._expression_count)

    def leave_expression(self) -> None:
        self._open_expressions.pop()

    # Ways out of a scope

    def _new_exit(self) -> Exit:
        self.exits = Exit(self.exits)
        return self.exits

    def forbid_entry(self) -> None:
        self._new_exit().forbids_entry = True

    def restore_stack_on_exit(self) -> None:
        size = self._parser.types.size.size
        mark = self._new_exit().stack_mark = self._generator.new_storage(size, size)
        self._save_stack(mark)

    def keep_stack(self) -> None:
        """What `alloca` has just given outlasts the variable-length arrays in scope."""
        exit_ = self.exits
        while exit_ is not None:
            if exit_.stack_mark is not None:
                self._save_stack(exit_.stack_mark)
            exit_ = exit_.outer

    def _save_stack(self, mark: Cell) -> None:
        generator = self._generator
        generator.places.push(mark, generator.pointer)
        generator.calls.intrinsic(op.SAVE_STACK, 0, generator.pointer)
        generator.places.assign()

    def clean_up_on_exit(self, variable: Binding) -> None:
        function = _cleanup_of(variable)
        signature = signature_of(function.type)
        if signature.has_prototype and len(signature.parameters) != 1:
            raise self._parser.error(variable.position, "a cleanup function takes one argument")
        function.is_used = variable.is_used = True
        self._new_exit().cleaned = variable

    def run_exits(self, inner: Exit | None, outer: Exit | None) -> None:
        """Emit the exits from `inner` outward, up to the first that is in force at `outer`."""
        while inner is not None and not _includes(outer, inner):
            self._run(inner)
            inner = inner.outer

    def run_cleanups(self) -> None:
        """Before a return. A saved stack pointer is not needed, and an overrun may have hit it."""
        exit_ = self.exits
        while exit_ is not None:
            if exit_.cleaned is not None:
                self._run(exit_)
            exit_ = exit_.outer

    def _run(self, exit_: Exit) -> None:
        parser, generator = self._parser, self._generator
        if exit_.stack_mark is not None:
            generator.places.push_value(exit_.stack_mark, generator.pointer)
            generator.calls.intrinsic(op.RESTORE_STACK, 1, VOID)
            generator.stack.drop()
        elif exit_.cleaned is not None:
            function = _cleanup_of(exit_.cleaned)
            parser.calls.push_function(function)
            parser.primaries.push(exit_.cleaned)
            generator.places.take_address()
            parser.calls.emit(function.type, 1, exit_.cleaned.position)
            generator.stack.drop()

    def leave_to(self, label: Label, exits: Exit | None) -> None:
        if self.exits is not exits:
            self.run_exits(self.exits, exits)
        self._generator.flow.jump(label)

    def check_entry(self, origin: Exit | None, target: Exit | None, position: i64) -> None:
        while target is not None and not _includes(origin, target):
            if target.forbids_entry:
                message = "jump into the scope of an identifier with a variably modified type"
                raise self._parser.error(position, message)
            target = target.outer

    # Labels

    def named_label(self) -> NamedLabel:
        position = self._cursor.position()
        name = self._cursor.identifier()
        label = self.visible.get(name)
        return self._new_label(name, position) if label is None else label

    def _new_label(self, name: Name, position: i64) -> NamedLabel:
        label = self.visible[name] = NamedLabel(name, position)
        self._labels.append(label)
        return label

    def local_label_declarations(self) -> dict[Name, NamedLabel | None]:
        """Parse GNU's `__label__`. Return what the names meant, for `forget_local_labels`."""
        cursor = self._cursor
        hidden: dict[Name, NamedLabel | None] = {}
        while cursor.accept(tk.LABEL):
            while True:
                position = cursor.position()
                name = cursor.identifier()
                hidden.setdefault(name, self.visible.get(name))
                self._new_label(name, position)
                if not cursor.accept(tk.COMMA):
                    break
            cursor.expect(tk.SEMICOLON)
        return hidden

    def forget_local_labels(self, hidden: dict[Name, NamedLabel | None]) -> None:
        for name, outer in hidden.items():
            if outer is None:
                del self.visible[name]
            else:
                self.visible[name] = outer

    def define_label(self) -> None:
        parser = self._parser
        position = self._cursor.position()
        named = self.named_label()
        self._cursor.advance()
        if self._cursor.kind == tk.ATTRIBUTE and parser.attributes.parse(None) is not None:
            named.is_used = True
        if self._reach.is_silenced():  # the same text may be parsed again, for its code
            named.is_silent = True
            return
        if named.is_defined:
            message = f"duplicate label '{named.name.text()}'"
            raise parser.diagnostics.error(position, message, named.position, "first defined here")
        named.expression = self._open_expressions[-1]
        if 0 <= named.expression_at_first_jump < named.expression:
            raise parser.error(named.position, _INTO_EXPRESSION)
        named.is_defined = True
        named.position = position
        named.exits = self.exits
        for origin, origin_position, _ in named.arrivals:
            self.check_entry(origin, self.exits, origin_position)
        self.ways_back += 1
        self._generator.expect_reentry()
        self._reach.place_entry(named.label, True)

    def destination(self) -> Label:
        """Parse a label's name, and give what a jump from here should aim at."""
        position = self._cursor.position()
        named = self.named_label()
        named.is_used = True
        if self._reach.is_silenced():
            return Label()
        if named.expression_at_first_jump < 0:
            named.expression_at_first_jump = self._expression_count
        if named.is_defined:
            if named.expression and named.expression not in self._open_expressions:
                raise self._parser.error(position, _INTO_EXPRESSION)
            self.check_entry(self.exits, named.exits, position)
            if self.exits is named.exits:
                return named.label
        if self.exits is None:
            if not named.arrivals or named.arrivals[-1][0] is not None:
                named.arrivals.append((None, position, None))
            return named.label
        detour = Label()
        named.arrivals.append((self.exits, position, detour))
        return detour

    def computed_goto(self) -> None:
        position = self._cursor.position()
        type_ = self._parser.expressions.expression_value()
        if type_.kind != POINTER:
            raise self._parser.error(position, "computed goto needs a pointer")
        self._generator.flow.jump_indirect()

    def label_address(self) -> CType:
        if self._parser.functions.current is None:
            raise self._cursor.error("label referenced outside of any function")
        self._cursor.advance()
        named = self.named_label()
        named.is_used = True
        if named.symbol is None:
            named.symbol = Global(b"", INTERNAL, True)
        self._generator.places.push(named.symbol, BLOCK)
        self._generator.places.take_address()
        return self._parser.types.void_pointer

    def is_label_on_top(self) -> bool:
        top = self._generator.stack.top
        return not top.is_constant() and any(named.symbol is top.cell for named in self._labels)

    def end_function(self) -> None:
        """Check the labels, and emit the detours."""
        for named in self._labels:
            word = named.name.text()
            if not named.is_defined:
                if named.is_used and not named.is_silent:
                    raise self._parser.error(named.position, f"label '{word}' used but not defined")
                if named.arrivals:
                    raise self._parser.error(named.arrivals[0][1], _INTO_EXPRESSION)
                continue
            if not named.is_used:
                self._parser.warn(named.position, "unused-label", f"label '{word}' is not used")
            if named.symbol is not None:
                self._generator.export_label(named.label, named.symbol)
            for origin, _, detour in named.arrivals:
                if detour is not None and detour.is_used:
                    self._reach.place_entry(detour, True)
                    self.run_exits(origin, named.exits)
                    self._reach.jump(named.label)


def _cleanup_of(variable: Binding) -> Binding:
    assert variable.attributes is not None and variable.attributes.cleanup is not None
    return variable.attributes.cleanup


def _includes(chain: Exit | None, wanted: Exit) -> bool:
    while chain is not None and chain is not wanted:
        chain = chain.outer
    return chain is not None
