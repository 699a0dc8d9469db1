"""Turns a function's last call to itself into a loop.

The result may first be added to something, or multiplied: integers wrap, so the order makes no
difference, and a total is carried round the loop and applied at each return instead.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.effects import calls_itself
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.storage import OUTGOING
from coachwhip.backend.opt.passes.tail_calls import needs_frame, results_after
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32
from coachwhip.support.native import Final, final, i64

_MOST_STEPS: Final = 8


@final
class _Tail:
    """A call, and the steps that lead from its result to what is returned."""

    def __init__(self, call: Instruction) -> None:
        self.call: Final = call
        self.steps: Final[list[Instruction]] = []
        self.terms: Final[list[Instruction]] = []  # the other operand of each


def remove_tail_recursion(function: Function, context: Context) -> None:
    definition = context.definition_of(function.symbol)
    if definition is not None and definition not in definition.callees:
        return
    if not context.options.tail_calls or not context.is_final(function.symbol):
        return
    order_blocks(function)
    tails = [tail for block in function.blocks for tail in _tails_in(function, block)]
    if not tails:
        return
    steps = [step for tail in tails for step in tail.steps]
    if needs_frame(function):
        context.count("tail-recursion.declined.frame-in-use")
    elif steps and not _may_accumulate(function, steps):
        context.count("tail-recursion.declined.mixed-results")
    else:
        _make_loop(function, tails, steps[0] if steps else None)
        context.add("tail-recursion.loops", len(tails))


def _parameters(function: Function) -> list[Instruction]:
    count: i64 = 0
    while function.entry.instructions[count].opcode == ir.RECEIVE:
        count += 1
    return function.entry.instructions[:count]


def _tails_in(function: Function, block: Block) -> list[_Tail]:
    """There is at most one."""
    index: i64 = len(block.instructions) - 2
    while index >= 0 and not block.instructions[index].has_effect():
        index -= 1
    if index < 0 or not calls_itself(function, block.instructions[index]):
        return []
    tail, results = _Tail(block.instructions[index]), results_after(block)
    if results is None or tail.call.inputs[-1].slot.kind == OUTGOING:
        return []
    if any(tail.call.input_in(each.number) is None for each in _parameters(function)):
        return []
    after = block.instructions[index + 1 : -1]
    if len(after) > _MOST_STEPS:
        return []
    if all(each.opcode == ir.RECEIVE for each in after):
        is_unchanged = all(value in after and value.number == place for value, place in results)
        return [tail] if is_unchanged else []
    value = after[0]
    if len(results) != 1 or value.opcode != ir.RECEIVE or value.number != results[0][1]:
        return []
    for step in after[1:]:
        if step.opcode not in (op.ADD, op.MULTIPLY) or step.type >= F32 or value not in step.inputs:
            return []
        term = step.inputs[1 if step.inputs[0] is value else 0]
        if term in after:
            return []
        tail.steps.append(step)
        tail.terms.append(term)
        value = step
    return [tail] if value is results[0][0] else []


def _may_accumulate(function: Function, steps: list[Instruction]) -> bool:
    first = steps[0]
    if any(step.opcode != first.opcode or step.type != first.type for step in steps):
        return False
    return all(
        [value.type for value in block.terminator().inputs] in ([first.type], [])
        for block in function.blocks
        if block.terminator().opcode == ir.RETURN
    )


def _make_loop(function: Function, tails: list[_Tail], step: Instruction | None) -> None:
    entry, builder, parameters = function.entry, Builder(function), _parameters(function)
    head = function.split_block(entry, len(parameters))
    entry.instructions = [parameter.copy_to(entry) for parameter in parameters]
    for parameter, receiver in zip(parameters, entry.instructions, strict=True):
        head.phis.append(Instruction(ir.PHI, parameter.type, [receiver], head))
    function.end_with_jump(entry, head)
    if step is not None:
        identity = function.constant(step.type, i64(step.opcode == op.MULTIPLY))
        head.phis.append(Instruction(ir.PHI, step.type, [identity], head))
    for tail in tails:
        block = builder.block = tail.call.block
        builder.position = tail.call.position
        del block.instructions[block.instructions.index(tail.call) :]
        for successor in block.successors:
            successor.remove_predecessor(block)
        block.successors = []
        for parameter, phi in zip(parameters, head.phis, strict=False):
            argument = tail.call.input_in(parameter.number)
            assert argument is not None
            phi.inputs.append(builder.as_type(phi.type, argument))
        if step is not None:
            total = head.phis[-1]
            for term in tail.terms:
                total = builder.binary(step.opcode, step.type, total, term)
            head.phis[-1].inputs.append(total)
        function.end_with_jump(block, head)
    order_blocks(function)
    if step is not None:
        _apply_at_returns(step.opcode, head.phis[-1], builder)
    for parameter, phi in zip(parameters, head.phis, strict=False):
        parameter.replace_with(phi)
    function.sweep()


def _apply_at_returns(operation: i64, total: Instruction, builder: Builder) -> None:
    for block in builder.function.blocks:
        return_ = block.terminator()
        if return_.opcode == ir.RETURN and return_.inputs:
            builder.block, builder.position = block, return_.position
            block.instructions.pop()
            return_.inputs[0] = builder.binary(operation, total.type, total, return_.inputs[0])
            builder.keep(return_)
