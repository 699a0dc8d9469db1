"""Replaces calls with copies of the functions that they call.

The unit optimises callees first, so a body is judged by its size after its own inlining. One is
inlined if it must be, if it is hardly larger than the call, if this is its only use, or if it is
small and the call is not cold. Growth of the caller is limited, but for what must be inlined.
"""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.analysis.frequency import ONCE, estimate_frequencies
from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context, Definition
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Site
from coachwhip.backend.opt.ir.positions import InlinedCall
from coachwhip.backend.opt.ir.storage import INCOMING, LOCAL, Scope, Slot
from coachwhip.codegen.cells import ALWAYS_INLINE, COLD, INLINE, NEVER_INLINE
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final, i64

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
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.opcode in _FRAME_BOUND:
                return "needs-its-frame"
            if instruction.opcode == ir.CALL and instruction.inputs[0].symbol is function.symbol:
                return "recursive"
    return ""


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
        _Copy(function, call, body, context).run()
        function.inlining_depth = max(function.inlining_depth, body.inlining_depth + 1)
        context.count("inline.calls")
    if chosen:
        function.sweep()


def _objection(
    call: Instruction, caller: Function, size: i64, callee: Definition, context: Context
) -> str:
    body = callee.function
    if not callee.is_ready:
        return "recursive"
    if callee.obstacle:
        return callee.obstacle
    if caller.calls_setjmp:
        return "returns-twice"
    if not _fits_parameters(call, body):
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


def _site_of(instruction: Instruction) -> Site:
    assert instruction.site is not None
    return instruction.site


def _fits_parameters(call: Instruction, body: Function) -> bool:
    for receiver in body.entry.instructions:
        if receiver.opcode != ir.RECEIVE:
            break
        if call.input_in(receiver.number) is None:
            return False
    for address in body.slots:
        if address.slot.kind == INCOMING:
            outgoing = call.input_in(NO_REGISTER)
            if outgoing is None:
                return False
            return outgoing.slot.size >= address.slot.size and outgoing.slot.alignment <= 16
    return True


@final
class _Copy:
    """One copy of a body. The mark of each of its blocks and values is the index of a twin."""

    def __init__(
        self, caller: Function, call: Instruction, body: Function, context: Context
    ) -> None:
        self._caller: Final = caller
        self._call: Final = call
        self._body: Final = body
        self._context: Final = context
        self._builder: Final = Builder(caller)
        self._inlined: Final = InlinedCall(body, call.position)
        self._twins: Final[list[Instruction]] = []
        self._blocks: Final[list[Block]] = []
        self._scopes: Final[dict[Scope, Scope]] = {}

    def run(self) -> None:
        caller, block = self._caller, self._call.block
        index: i64 = len(block.instructions) - 1
        while block.instructions[index] is not self._call:
            index -= 1
        after = index + 1
        while block.instructions[after].opcode == ir.RECEIVE:
            after += 1
        rest = caller.split_block(block, after)
        receivers = block.instructions[index + 1 :]
        del block.instructions[index:]
        self._builder.block, self._builder.position = block, self._call.position
        self._copy_slots()
        self._copy_blocks()
        caller.end_with_jump(block, self._blocks[self._body.entry.mark])
        self._return_to(rest, receivers)
        caller.is_protected = caller.is_protected or self._body.is_protected
        self._recount_references()

    def _recount_references(self) -> None:
        """If the body is now unused, its references have only moved."""
        callee = self._context.definitions[self._body.symbol]
        callee.references -= 1
        if callee.references > 0 or callee.is_root:
            for other in callee.callees:
                other.references += 1

    def _note_twin(self, original: Instruction, twin: Instruction) -> None:
        original.mark = len(self._twins)
        self._twins.append(twin)

    def _twin_of(self, value: Instruction) -> Instruction:
        if value.opcode == ir.CONSTANT:
            return self._caller.constant(value.type, value.number)
        if value.opcode == ir.GLOBAL:
            return self._caller.address_of(value.symbol)
        if value.opcode == ir.UNDEFINED:
            return self._caller.undefined(value.type)
        return self._twins[value.mark]

    def _scope_for(self, scope: Scope | None) -> Scope:
        path: list[Scope] = []
        while scope is not None and scope not in self._scopes:
            path.append(scope)
            scope = scope.parent
        outermost = _site_of(self._call).scope or self._caller.scope
        twin = outermost if scope is None else self._scopes[scope]
        for original in reversed(path):
            twin = self._scopes[original] = Scope(twin)
            twin.is_merged = original.is_merged
        return twin

    def _copy_slots(self) -> None:
        outgoing = self._call.input_in(NO_REGISTER)
        if outgoing is not None:
            outgoing.slot.kind = LOCAL
            outgoing.slot.alignment = min(outgoing.slot.alignment, i64(16))
        for address in self._body.slots:
            original = address.slot
            if original.kind == INCOMING and outgoing is not None:
                self._note_twin(address, outgoing)
                continue
            slot = Slot(original.size, original.alignment, self._scope_for(original.scope))
            slot.kind = original.kind
            self._note_twin(address, self._caller.add_slot(slot))

    def _copy_blocks(self) -> None:
        for original in self._body.blocks:
            original.mark = len(self._blocks)
            self._blocks.append(self._copy_instructions(original))
        for original in self._body.blocks:
            block = self._blocks[original.mark]
            block.predecessors = [self._blocks[other.mark] for other in original.predecessors]
            block.successors = [self._blocks[other.mark] for other in original.successors]
            self._connect(block.phis)
            self._connect(block.instructions)

    def _copy_instructions(self, original: Block) -> Block:
        block = self._caller.new_block()
        block.is_unlikely = original.is_unlikely
        block.cases = original.cases
        for phi in original.phis:
            block.phis.append(phi.copy_to(block))
            self._note_twin(phi, block.phis[-1])
        for instruction in original.instructions:
            is_parameter = original is self._body.entry and not block.instructions
            if is_parameter and instruction.opcode == ir.RECEIVE:
                argument = self._call.input_in(instruction.number)
                assert argument is not None
                self._note_twin(instruction, self._builder.as_type(instruction.type, argument))
                continue
            twin = instruction.copy_to(block)
            twin.position = self._context.positions.through(self._inlined, twin.position)
            if twin.opcode == ir.CALL:
                twin.site = self._site_for(_site_of(instruction))
            block.instructions.append(twin)
            self._note_twin(instruction, twin)
        return block

    def _site_for(self, original: Site) -> Site:
        site = Site(original.registers, original.clobbers)
        site.variadic_floats = original.variadic_floats
        site.scope = self._scope_for(original.scope)
        return site

    def _connect(self, instructions: list[Instruction]) -> None:
        for instruction in instructions:
            inputs = instruction.inputs
            for index in range(i64(len(inputs))):
                inputs[index] = self._twin_of(inputs[index])

    def _return_to(self, rest: Block, receivers: list[Instruction]) -> None:
        caller, builder = self._caller, self._builder
        rest.phis = [Instruction(ir.PHI, receiver.type, [], rest) for receiver in receivers]
        for block in self._blocks:
            if block.terminator().opcode != ir.RETURN:
                continue
            return_ = block.instructions.pop()
            builder.block = block
            for index, receiver in enumerate(receivers):
                value = return_.input_in(receiver.number) or caller.undefined(receiver.type)
                rest.phis[index].inputs.append(builder.as_type(receiver.type, value))
            caller.end_with_jump(block, rest)
        for index, receiver in enumerate(receivers):
            receiver.replace_with(rest.phis[index])
