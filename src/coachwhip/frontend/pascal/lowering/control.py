"""Lowers statements and whole routines.

`try` links a record into System's list of frames and calls `SetJmp`, which returns again when an
exception reaches that record.
"""

from __future__ import annotations

from coachwhip.codegen.cells import RETURNS_TWICE, Cell, Label
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.values import NO_CELL, Case
from coachwhip.frontend.pascal.calls.foreign import shape_of
from coachwhip.frontend.pascal.lowering.frames import Frames
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.lowering.statics import Statics
from coachwhip.frontend.pascal.lowering.values import Values
from coachwhip.frontend.pascal.lowering.waiting import waits
from coachwhip.frontend.pascal.model import tree
from coachwhip.frontend.pascal.model.building import library_call
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import Body, Variable
from coachwhip.frontend.pascal.model.tree import Statement
from coachwhip.frontend.pascal.model.types import ADDRESS, WORD
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, I32, U8, VOID
from coachwhip.support.native import Final, final

_TRY_RECORD_SIZE: Final = 25 * WORD + 4 * WORD  # System's `TTryFrame`

# What a jump may have to leave
_LOOP: Final = 0
_PROTECTED: Final = 1  # the first part of a `try`
_HANDLER: Final = 2  # an `except` part
_CLEAN_UP: Final = 3  # a `finally` part

# Why a `finally` part runs. A jump is the next number, plus its kind.
_FINISHED: Final = 0
_RAISED: Final = 1
_JUMPED: Final = 2


@final
class _Region:
    def __init__(self, kind: int) -> None:
        self.kind: Final = kind
        self.end: Final = Label()  # of a loop; or the start of the `finally` part
        self.next: Final = Label()
        self.record: Cell = NO_CELL
        self.selector: Variable | None = None
        self.jumps: Final[list[int]] = []  # the kinds that go by way of the `finally` part


@final
class Control:
    def __init__(
        self, generator: Generator, statics: Statics, standard: Standard, observer: Observer
    ) -> None:
        self._generator: Final = generator
        self._reach: Final = generator.reach
        self._flow: Final = generator.flow
        self._stack: Final = generator.stack
        self._statics: Final = statics
        self._observer: Final = observer
        self._frames: Final = Frames(generator, statics)
        self._values: Final = Values(generator, statics, self._frames, standard)
        self.all_loops_may_wait = standard.has_threads
        self._regions: Final[list[_Region]] = []
        self._exit = Label()
        self._has_labels = False
        self._is_in_prologue = False
        self.position = 0  # of the last statement or routine that was begun
        statics.named(b"system.setjmp", True).traits |= RETURNS_TWICE

    def routine(self, body: Body) -> None:
        generator, signature = self._generator, body.routine.signature
        self.position = body.routine.position
        result = VOID if signature.returns_in_memory() else signature.result.scalar
        shape = shape_of(signature.result) if result == BLOCK else None
        generator.begin_function(self._statics.named(body.routine.link_name, True), result, shape)
        self._observer.begin_routine(body)
        self._frames.enter(body)
        self._exit = Label()
        self._has_labels = len(body.labels) > 0
        self._is_in_prologue = True
        self._observer.describe_locals(body, self._frames.record_cell())
        self._statements(body.statements)
        self._reach.place(self._exit)
        self._mark(body.end_position)
        self._statements(body.epilogue)
        self._frames.leave()
        if body.result is None or result == VOID:
            generator.calls.return_nothing()
        else:
            self._values.value(tree.VariableUse(body.result))
            if shape is not None:
                generator.calls.describe_block(shape)
            generator.calls.return_value()
        self._values.emit_failures()
        self._observer.target.end_function(body.end_position)
        generator.end_function()

    def _mark(self, position: int) -> None:
        if position and self._generator.wants_debug and self._reach.is_live:
            if self._is_in_prologue:
                self._is_in_prologue = False
                self._observer.target.begin_body()
            self._observer.target.statement(position)

    def _statements(self, statements: list[Statement]) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, node: Statement) -> None:
        self.position = node.position or self.position
        self._mark(node.position)
        if isinstance(node, tree.Evaluate):
            self._values.effect(node.expression)
            self._generator.end_statement()
        elif isinstance(node, tree.Block):
            self._statements(node.statements)
        elif isinstance(node, tree.If):
            self._if(node)
        elif isinstance(node, tree.Loop):
            self._loop(node)
        elif isinstance(node, tree.Leave):
            self._leave(node.how)
        elif isinstance(node, tree.Case):
            self._case(node)
        elif isinstance(node, tree.Try):
            self._try(node)
        elif isinstance(node, tree.Labelled):
            self._reach.place_entry(node.label.label, True)
            if self._generator.optimises and self.all_loops_may_wait:
                self._forget_memory()
        elif isinstance(node, tree.Goto):
            self._flow.jump(node.label.label)

    def _branch(self, test: tree.Expression, when: bool, label: Label) -> None:
        self._values.branch(test, when, label)
        self._generator.end_statement()

    def _if(self, node: tree.If) -> None:
        end = Label()
        rest: Statement | None = node
        while isinstance(rest, tree.If):
            if rest is not node:
                self._mark(rest.position)
            otherwise = Label()
            self._branch(rest.test, False, otherwise)
            self._statement(rest.then)
            if rest.otherwise is not None:
                self._flow.jump(end)
            self._reach.place(otherwise)
            rest = rest.otherwise
        if rest is not None:
            self._statement(rest)
        self._reach.place(end)

    def _loop(self, node: tree.Loop) -> None:
        region, top = _Region(_LOOP), Label()
        if node.tests_first:
            self._branch(node.test, False, region.end)
        self._reach.place_entry(top, self._has_labels or self._reach.is_live)
        if node.step is not None:
            self._values.effect(node.step)
        may_wait = self.all_loops_may_wait and node.step is None
        if self._generator.optimises and (may_wait or waits(node)):
            self._forget_memory()
        self._inside(region, node.body)
        self._reach.place(region.next)
        self._mark(node.test_position)
        self._branch(node.test, True, top)
        self._reach.place(region.end)

    def _forget_memory(self) -> None:
        """Pascal has no `volatile`, so a loop may wait for a thread or a signal to set anything.

        The optimiser reads memory afresh after a volatile access.
        """
        places = self._generator.places
        places.push(self._generator.literal(b"\0", 1), U8)
        places.mark_volatile()
        places.load()
        self._stack.drop()

    def _inside(self, region: _Region, statement: Statement) -> None:
        self._regions.append(region)
        self._statement(statement)
        self._regions.pop()

    def _case(self, node: tree.Case) -> None:
        flow, reach = self._flow, self._reach
        scalar = max(node.selector.type.scalar, I32)
        dispatch, otherwise, end = Label(), Label(), Label()
        self._values.value_as(node.selector, scalar)
        flow.carry()
        flow.jump(dispatch)
        self._generator.end_statement()
        labels = [Label() for _ in node.arms]
        for index, arm in enumerate(node.arms):
            reach.place_entry(labels[index], dispatch.is_used)
            self._statement(arm)
            flow.jump(end)
        if node.otherwise is not None:
            reach.place_entry(otherwise, dispatch.is_used)
            self._statement(node.otherwise)
            flow.jump(end)
        flow.receive(dispatch, scalar)
        self._mark(node.position)
        cases = [
            Case(signed_word(low), signed_word(high), labels[arm]) for low, high, arm in node.ranges
        ]
        flow.switch(cases, end if node.otherwise is None else otherwise)
        self._generator.end_statement()
        reach.place(end)

    # Exceptions

    def _call(self, name: str) -> None:
        self._values.effect(library_call(name, []))

    def _leave(self, how: int) -> None:
        for region in reversed(self._regions):
            if region.kind == _LOOP and how != tree.EXIT:
                self._flow.jump(region.end if how == tree.BREAK else region.next)
                return
            if region.kind == _HANDLER:
                self._call("EndHandler")
            elif region.kind == _CLEAN_UP:
                skip = self._unless_selected(region, _RAISED)
                self._call("EndHandler")
                self._reach.place(skip)
            elif region.kind == _PROTECTED:
                self._frames.unlink(region.record)
                if region.selector is not None:
                    if how not in region.jumps:
                        region.jumps.append(how)
                    self._select(region, _JUMPED + how)
                    self._flow.jump(region.end)
                    return
        self._flow.jump(self._exit)

    def _select(self, region: _Region, reason: int) -> None:
        assert region.selector is not None
        self._frames.push_variable(region.selector, False)
        self._stack.push_constant(I32, reason)
        self._generator.places.assign()

    def _unless_selected(self, region: _Region, reason: int) -> Label:
        assert region.selector is not None
        self._values.value(tree.VariableUse(region.selector))
        self._stack.push_constant(I32, reason)
        return self._flow.compare_and_branch(op.NOT_EQUAL, True)

    def _try(self, node: tree.Try) -> None:
        generator, frames, flow = self._generator, self._frames, self._flow
        region = _Region(_PROTECTED)
        region.selector = node.selector
        region.record = generator.new_storage(_TRY_RECORD_SIZE, WORD)
        frames.push_routine(b"system.setjmp")
        frames.push_routine(b"system._entertry")
        generator.places.push(region.record, BLOCK)
        generator.places.take_address()
        generator.calls.call(1, ADDRESS, None, False)
        generator.calls.call(1, I32, None, False)
        raised = flow.branch(True)
        generator.end_statement()
        self._inside(region, node.body)
        frames.unlink(region.record)
        if node.selector is not None:
            self._select(region, _FINISHED)
        flow.jump(region.end)
        self._reach.place(raised)
        if node.selector is None:
            self._inside(_Region(_HANDLER), node.handler)
            self._call("EndHandler")
            self._reach.place(region.end)
            return
        self._select(region, _RAISED)
        self._reach.place(region.end)
        clean_up = _Region(_CLEAN_UP)
        clean_up.selector = node.selector
        self._inside(clean_up, node.handler)
        skip = self._unless_selected(region, _RAISED)
        self._call("Unwind")
        flow.trap()
        self._reach.place(skip)
        for how in region.jumps:
            skip = self._unless_selected(region, _JUMPED + how)
            self._leave(how)
            self._reach.place(skip)
