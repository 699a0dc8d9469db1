"""Puts a copy of a function's body in the place of a call, for the passes that inline."""

from __future__ import annotations

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Site
from coachwhip.backend.opt.ir.positions import InlinedCall
from coachwhip.backend.opt.ir.storage import INCOMING, LOCAL, Scope, Slot
from coachwhip.support.native import Final, final, i64


def fits_parameters(call: Instruction, body: Function) -> bool:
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


def _site_of(instruction: Instruction) -> Site:
    assert instruction.site is not None
    return instruction.site


@final
class BodyCopy:
    """Making one leaves the caller's blocks as they are, so the body may be the caller itself.

    The mark of each of the body's blocks and values is the index of its twin.
    """

    def __init__(
        self,
        caller: Function,
        call: Instruction,
        body: Function,
        blocks: list[Block],
        context: Context,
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
        self._conversions: Final = Block()  # of the arguments, until they take the call's place
        self._builder.block, self._builder.position = self._conversions, call.position
        self._copy_slots()
        self._copy_blocks(blocks)
        self._entry: Final = self._blocks[body.entry.mark]

    def replace_call(self) -> None:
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
        for conversion in self._conversions.instructions:
            conversion.block = block
            block.instructions.append(conversion)
        caller.end_with_jump(block, self._entry)
        self._return_to(rest, receivers)
        caller.is_protected = caller.is_protected or self._body.is_protected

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

    def _copy_blocks(self, originals: list[Block]) -> None:
        for original in originals:
            original.mark = len(self._blocks)
            self._blocks.append(self._copy_instructions(original))
        for original in originals:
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
