"""Replaces calls with copies of the functions that they call.

The unit optimises callees first, so a body is judged by its size after its own inlining. One is
inlined if it must be, if it is hardly larger than the call, if this is its only use, or if it is
small and the call is not cold. Growth of the caller is limited, but for what must be inlined.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.effects import calls_itself
from coachwhip.backend.opt.analysis.frequency import ONCE, estimate_frequencies
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context, Definition
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.passes.body_copies import BodyCopy, fits_parameters
from coachwhip.codegen.cells import ALWAYS_INLINE, COLD, INLINE, NEVER_INLINE
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, i64

RECURSIVE: Final = "recursive"

# Sizes, in instructions, by level: of a function that is declared inline, and of any other.
_LIMITS: Final[dict[int, tuple[int, int]]] = {1: (24, 0), 2: (70, 16), 3: (160, 40)}
_LARGEST_CALLER: Final = 4000
_LARGEST_FORCED: Final = 200_000
# Each level of a chain of calls optimises all the levels below it again.
_DEEPEST: Final = 32
_LARGEST_FRAME: Final = 512  # bytes that a callee may bring to a caller that might not need them
_COLD: Final = ONCE // 40
_FRAME_BOUND: Final = (op.ALLOCATE, op.SAVE_STACK, op.FRAME_ADDRESS)


def size_of_body(function: Function) -> i64:
    size: i64 = 0
    for block in function.blocks:
        for instruction in block.instructions:
            opcode = instruction.opcode
            if opcode == ir.CALL:
                size += len(instruction.inputs) + 1
            elif opcode == ir.SWITCH:
                size += len(block.successors) + 2
            elif opcode == ir.BRANCH:
                size += 2
            elif opcode not in (ir.RECEIVE, ir.JUMP, ir.RETURN, ir.TRUNCATE):
                size += 1
    return size


def obstacle_to_inlining(function: Function, context: Context) -> str:
    if function.symbol.traits & NEVER_INLINE:
        return "noinline"
    if not context.may_inline(function.symbol):
        return "may-be-replaced"
    if function.variadic_area is not None or function.calls_setjmp or function.labels:
        return "needs-its-frame"
    obstacle = ""
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.opcode in _FRAME_BOUND:
                return "needs-its-frame"
            if calls_itself(function, instruction):
                obstacle = RECURSIVE
    return obstacle


def inline_calls(function: Function, context: Context) -> None:
    order_blocks(function)
    size: i64 = -1
    chosen: list[tuple[Instruction, Function]] = []
    for block in function.blocks:
        for call in block.instructions:
            if call.opcode != ir.CALL:
                continue
            callee = context.definition_of(call.inputs[0].symbol)
            if callee is None:
                continue
            if size < 0:
                size = size_of_body(function)
                estimate_frequencies(function)
            reason = _objection(call, function, size, callee, context)
            if reason:
                context.count("inline.declined." + reason)
            else:
                chosen.append((call, callee.function))
                size += callee.size
    # Last first, so that splitting a block moves each instruction once.
    for call, body in reversed(chosen):
        BodyCopy(function, call, body, body.blocks, context).replace_call()
        _recount_references(context.definitions[body.symbol])
        function.inlining_depth = max(function.inlining_depth, body.inlining_depth + 1)
        context.count("inline.calls")
    if chosen:
        function.sweep()


def _recount_references(callee: Definition) -> None:
    """If the body is now unused, its references have only moved."""
    callee.references -= 1
    if callee.references > 0 or callee.is_root:
        for other in callee.callees:
            other.references += 1


def _objection(
    call: Instruction, caller: Function, size: i64, callee: Definition, context: Context
) -> str:
    body = callee.function
    if not callee.is_ready:
        return RECURSIVE
    if callee.obstacle:
        return callee.obstacle
    if caller.calls_setjmp:
        return "returns-twice"
    if not fits_parameters(call, body):
        return "wrong-arguments"
    if body.symbol.traits & ALWAYS_INLINE and size < _LARGEST_FORCED:
        return ""
    if not context.options.inlines or body.symbol.section != caller.symbol.section:
        return "forbidden"
    if body.symbol.features and body.symbol.features != caller.symbol.features:
        return "other-instructions"
    return _objection_to_cost(call, size, callee, context)


def _objection_to_cost(call: Instruction, size: i64, callee: Definition, context: Context) -> str:
    options, body = context.options, callee.function
    traits = body.symbol.traits
    growth = callee.size - len(call.inputs) - 1
    if growth <= 1:
        return ""
    if size + growth > _LARGEST_CALLER and (growth > 20 or size > 4 * _LARGEST_CALLER):
        return "caller-too-large"
    if body.inlining_depth >= _DEEPEST:
        return "too-deep"
    if sum([address.slot.size for address in body.slots]) > _LARGEST_FRAME:
        return "frame-too-large"
    if callee.references == 1 and not callee.is_root:
        return "cold" if traits & COLD else ""
    if options.favours_size or call.block.frequency < _COLD or traits & COLD:
        return "cold"
    declared, undeclared = _LIMITS[min(options.level, 3)]
    limit: i64 = declared if traits & INLINE else undeclared
    for argument in call.inputs:
        if argument.opcode == ir.CONSTANT or argument.opcode == ir.SLOT:
            limit += limit // 5
    if call.block.loop is not None and call.block.frequency > ONCE:
        limit += limit // 2
    return "" if growth <= limit else "too-large"
