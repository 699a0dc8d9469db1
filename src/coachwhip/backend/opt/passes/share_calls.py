"""Uses the result of an earlier call for an equal one, if the function writes no memory.

The attributes `pure` and `const` say that it does not, or else its body does. One that reads memory
is shared only while nothing has been written. One that reads none and takes no argument, such as
what `errno` and `isspace` call, is made before its loop.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    LEAVES_ALONE,
    ONLY_READS,
    WRITES,
    is_plain_write,
    may_write_anything,
)
from coachwhip.backend.opt.analysis.frequency import estimate_frequencies
from coachwhip.backend.opt.analysis.loops import add_preheaders, find_loops, preheader_of
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.analysis.writes import Writes
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, current
from coachwhip.backend.opt.ir.storage import OUTGOING
from coachwhip.codegen.cells import WEAK
from coachwhip.support.native import Final, final, i64

_MOST_REMEMBERED: Final = 16  # calls to one function


def share_calls(function: Function, context: Context) -> None:
    order_blocks(function)
    quiet = [
        instruction
        for block in function.blocks
        for instruction in block.instructions
        if instruction.opcode == ir.CALL and _writes_nothing(instruction, context)
    ]
    if not quiet or function.calls_setjmp:
        return
    constant = dict.fromkeys([call.block for call in quiet if _is_constant(call, context)])
    if constant:
        add_preheaders(function)
        estimate_frequencies(function)
        for block in constant:
            _hoist_from(block, context)
    if len({call.inputs[0] for call in quiet}) < len(quiet):
        find_loops(function)
        _Sharer(context).run(function)
        function.sweep()


def _writes_nothing(call: Instruction, context: Context) -> bool:
    """This also notes in the call what is now known of its function."""
    if call.number == WRITES and call.inputs[-1].slot.kind != OUTGOING:
        callee = context.definition_of(call.inputs[0].symbol)
        if callee is not None and callee.only_reads:
            call.number = ONLY_READS
    return call.number != WRITES


def _only_result(block: Block, index: i64) -> Instruction | None:
    """Of the call at this index."""
    result = block.instructions[index + 1]
    if result.opcode != ir.RECEIVE:
        return None
    return None if block.instructions[index + 2].opcode == ir.RECEIVE else result


def _is_constant(call: Instruction, context: Context) -> bool:
    """Not one that may yet be inlined, since that puts the callee's slots in the call's scope."""
    if call.opcode != ir.CALL or call.number != LEAVES_ALONE or len(call.inputs) > 1:
        return False
    symbol = call.inputs[0].symbol
    return symbol.linkage != WEAK and context.definition_of(symbol) is None


def _hoist_from(block: Block, context: Context) -> None:
    best, loop = block, block.loop
    while loop is not None:
        preheader = preheader_of(loop)
        if preheader is not None and preheader.frequency < best.frequency:
            best = preheader
        loop = loop.parent
    if best is block:
        return
    for index, call in enumerate(block.instructions):
        result = _only_result(block, index) if _is_constant(call, context) else None
        if result is not None:
            best.append(call)
            best.append(result)
            context.count("share-calls.hoisted")
    block.instructions = [each for each in block.instructions if each.block is block]


@final
class _Made:
    def __init__(self, call: Instruction, result: Instruction, state: i64) -> None:
        self.call: Final = call
        self.result: Final = result
        self.state: Final = state


@final
class _Sharer:
    """It numbers the states of memory. A block's mark is the state at its end."""

    def __init__(self, context: Context) -> None:
        self._context: Final = context
        self._made: Final[dict[Instruction, list[_Made]]] = {}  # by function
        self._states: i64 = 0

    def run(self, function: Function) -> None:
        for block in function.blocks:
            block.mark = self._state_on_entry(block)
            for index in range(i64(len(block.instructions))):
                instruction = block.instructions[index]
                if is_plain_write(instruction) or may_write_anything(instruction):
                    block.mark = self._new_state()
                elif instruction.opcode == ir.CALL:
                    self._share(instruction, _only_result(block, index), block.mark)

    def _new_state(self) -> i64:
        self._states += 1
        return self._states

    def _state_on_entry(self, block: Block) -> i64:
        state: i64 = 0
        for source in block.predecessors:
            if source.number < block.number and state in (0, source.mark):
                state = source.mark
            elif not block.dominates(source):
                return self._new_state()
        loop = block.loop
        if loop is not None and loop.header is block:
            if not Writes(loop, self._context.aliased).are_none():
                return self._new_state()
        return state or self._new_state()

    def _share(self, call: Instruction, result: Instruction | None, state: i64) -> None:
        if result is None:
            return
        earlier = self._made.setdefault(call.inputs[0], [])
        for made in earlier[-_MOST_REMEMBERED:]:
            if made.call.block.dominates(call.block) and _is_same(made, call, result):
                if made.state == state or call.number == LEAVES_ALONE:
                    call.delete()
                    result.replace_with(made.result)
                    self._context.count("share-calls.shared")
                    return
                self._context.count("share-calls.declined.memory-changed")
        earlier.append(_Made(call, result, state))


def _is_same(made: _Made, call: Instruction, result: Instruction) -> bool:
    if made.result.type != result.type or made.result.number != result.number:
        return False
    return [current(each) for each in made.call.inputs] == [current(each) for each in call.inputs]
