"""Turns the slots whose addresses go nowhere into SSA values.

Each run of bytes that accesses overlap in becomes one variable, so the fields of an aggregate part
company. An access to some of a variable shifts and masks. Phis go in the iterated dominance
frontier of a variable's stores, where it is live.
"""

from __future__ import annotations

from heapq import heappop, heappush

from coachwhip.backend.opt.analysis.order import dominance_preorder
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.numbers import low_mask, shifted_left
from coachwhip.backend.opt.ir.opcodes import unsigned, value_type
from coachwhip.backend.opt.ir.storage import LOCAL
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, size_of
from coachwhip.support.native import Final, final, i64, vec

_IN_MEMORY: Final = -1  # as the mark of a slot or an access; otherwise that is an index
_NUMBER_BITS: Final = 28


@final
class _Variable:
    def __init__(self, accesses: list[Instruction], offset: i64, size: i64, type_: i64) -> None:
        self.accesses: Final = accesses  # in the order of the code
        self.offset: Final = offset
        self.size: Final = size
        self.type: Final = type_  # a value's bits beyond `size` are undefined
        # The values that it has in the blocks that dominate the one in hand, and those blocks.
        self.values: Final[list[Instruction]] = []
        self.blocks: Final[list[Block]] = []

    def value_in(self, block: Block, function: Function) -> Instruction:
        blocks = self.blocks
        while blocks and not blocks[len(blocks) - 1].dominates(block):
            blocks.pop()
            self.values.pop()
        return self.values[len(blocks) - 1] if blocks else function.undefined(self.type)

    def read_in(self, block: Block, function: Function) -> Instruction:
        """What was never assigned reads as zero, which is in the range of every narrow type."""
        value = self.value_in(block, function)
        return function.constant(self.type, 0) if value.opcode == ir.UNDEFINED else value

    def assign(self, value: Instruction, block: Block) -> None:
        self.values.append(value)
        self.blocks.append(block)


def promote_slots(function: Function, context: Context) -> None:
    if not function.slots:
        return
    preorder = dominance_preorder(function)
    variables: list[_Variable] = []
    for accesses in _accesses_by_slot(function, context):
        if accesses:
            _divide(accesses, variables, context)
    if not variables:
        return
    context.add("promote.variables", len(variables))
    placer = _PhiPlacer(function)
    for index in range(i64(len(variables))):
        for access in variables[index].accesses:
            access.mark = index
        placer.place(variables[index], index)
    builder = Builder(function)
    for block in preorder:
        _rename(block, variables, builder)
    function.sweep_phis()


def _accesses_by_slot(function: Function, context: Context) -> list[list[Instruction]]:
    """Nothing for a slot that has any use but a plain load or store."""
    accesses: list[list[Instruction]] = []
    for address in function.slots:
        slot = address.slot
        is_pinned = slot.kind != LOCAL or (slot.is_variable and function.calls_setjmp)
        address.mark = _IN_MEMORY if is_pinned else len(accesses)
        accesses.append([])
    for block in function.blocks:
        for phi in block.phis:
            phi.mark = _IN_MEMORY
            _pin_slots(phi, 0)
        for instruction in block.instructions:
            instruction.mark = _IN_MEMORY
            opcode = instruction.opcode
            if (opcode != ir.LOAD and opcode != ir.STORE) or instruction.is_volatile:
                _pin_slots(instruction, 0)
                continue
            _pin_slots(instruction, 1)
            address = instruction.inputs[0]
            if address.opcode == ir.SLOT and address.mark != _IN_MEMORY:
                accesses[address.mark].append(instruction)
    for index in range(i64(len(accesses))):
        if function.slots[index].mark == _IN_MEMORY:
            accesses[index].clear()
            context.count("promote.declined.address-is-used")
    return accesses


def _pin_slots(user: Instruction, first: i64) -> None:
    for value in user.inputs:
        if value.opcode == ir.SLOT and first <= 0:
            value.mark = _IN_MEMORY
        first -= 1


def _offset(access: Instruction) -> int:
    return access.number


def _divide(accesses: list[Instruction], variables: list[_Variable], context: Context) -> None:
    first = accesses[0]
    size = size_of(first.mode)
    is_uniform = True
    for access in accesses:
        is_uniform = is_uniform and access.number == first.number and size_of(access.mode) == size
    if is_uniform:
        variables.append(_Variable(accesses, first.number, size, value_type(first.mode)))
        return
    runs = _overlapping_runs(accesses)
    members: list[list[Instruction]] = [[] for _ in runs]
    for access in accesses:
        members[access.mark].append(access)
        access.mark = _IN_MEMORY
    for index, (start, end) in enumerate(runs):
        size = end - start
        first = members[index][0]
        is_whole = all(size_of(access.mode) == size for access in members[index])
        if size > 8 and not is_whole:
            context.count("promote.declined.wider-than-a-register")
            continue
        type_: i64 = value_type(first.mode) if is_whole else I32 if size <= 4 else I64
        variables.append(_Variable(members[index], start, size, type_))


def _overlapping_runs(accesses: list[Instruction]) -> list[tuple[i64, i64]]:
    """Give the start and end of each, and mark each access with the index of its own."""
    runs: list[tuple[i64, i64]] = []
    for access in sorted(accesses, key=_offset):
        end = access.number + size_of(access.mode)
        if runs and access.number < runs[-1][1]:
            runs[-1] = (runs[-1][0], max(end, runs[-1][1]))
        else:
            runs.append((access.number, end))
        access.mark = len(runs) - 1
    return runs


@final
class _PhiPlacer:
    """Its tables are by block, and hold the index of the last variable that they were true of."""

    def __init__(self, function: Function) -> None:
        count = len(function.blocks)
        self._blocks: Final = function.blocks
        self._is_reached = vec[i64]([-1] * count)
        self._stores = vec[i64]([-1] * count)
        self._is_live = vec[i64]([-1] * count)
        self._has_phi = vec[i64]([-1] * count)

    def place(self, variable: _Variable, index: i64) -> None:
        storing: list[Block] = []
        reading: list[Block] = []
        for access in variable.accesses:
            block = access.block
            if self._stores[block.number] == index:
                continue
            is_read = access.opcode == ir.LOAD or size_of(access.mode) < variable.size
            if is_read and self._is_live[block.number] != index:
                self._is_live[block.number] = index
                reading.append(block)
            if access.opcode == ir.STORE:
                self._stores[block.number] = index
                storing.append(block)
        if reading and not _is_assigned_once(storing, reading):
            self._spread_liveness(reading, index)
            self._add_phis(storing, variable.type, index)

    def _spread_liveness(self, waiting: list[Block], index: i64) -> None:
        for live in waiting:  # which grows
            for block in live.predecessors:
                if self._stores[block.number] != index and self._is_live[block.number] != index:
                    self._is_live[block.number] = index
                    waiting.append(block)

    def _add_phis(self, storing: list[Block], type_: i64, index: i64) -> None:
        """Follow each definition, after those it dominates, to its frontier (Sreedhar, Gao)."""
        roots = sorted([_lowest_first(block) for block in storing])
        while roots:
            root = self._blocks[heappop(roots) & ((1 << _NUMBER_BITS) - 1)]
            waiting = [root]
            for reached in waiting:  # which grows
                for block in reached.successors:
                    number = block.number
                    if self._is_live[number] != index or self._has_phi[number] == index:
                        continue
                    passes_on = self._stores[number] != index
                    if block is root or not root.dominates(block):
                        self._add_phi(block, type_, index)
                        if passes_on:
                            heappush(roots, _lowest_first(block))
                    elif passes_on and self._is_reached[number] != index:
                        self._is_reached[number] = index
                        waiting.append(block)

    def _add_phi(self, block: Block, type_: i64, index: i64) -> None:
        self._has_phi[block.number] = index
        phi = Instruction(ir.PHI, type_, [], block)
        phi.inputs = [phi] * len(block.predecessors)
        phi.mark = index
        block.phis.append(phi)


def _is_assigned_once(storing: list[Block], reading: list[Block]) -> bool:
    """And before every read, so that it needs no phi."""
    if len(storing) != 1:
        return False
    for block in reading:
        if block is storing[0] or not storing[0].dominates(block):
            return False
    return True


def _lowest_first(block: Block) -> int:
    return (block.tree_end - block.tree_start) << _NUMBER_BITS | block.number


def _rename(block: Block, variables: list[_Variable], builder: Builder) -> None:
    function = builder.function
    for phi in block.phis:
        if phi.mark != _IN_MEMORY:
            variables[phi.mark].assign(phi, block)
    for instruction in builder.rebuild(block):
        instruction.update_inputs()
        if instruction.mark == _IN_MEMORY:
            builder.keep(instruction)
            continue
        variable = variables[instruction.mark]
        builder.position = instruction.position
        if instruction.opcode == ir.LOAD:
            value = _extracted(instruction, variable, builder)
            value.uses += 1
            instruction.replace_with(value)
        else:
            variable.assign(_inserted(instruction, variable, builder), block)
    for successor in block.successors:
        if successor.phis:
            place = successor.predecessor_index(block)
            for phi in successor.phis:
                if phi.mark != _IN_MEMORY:
                    phi.inputs[place] = variables[phi.mark].value_in(block, function)


def _extracted(load: Instruction, variable: _Variable, builder: Builder) -> Instruction:
    value = variable.read_in(builder.block, builder.function)
    shift = (load.number - variable.offset) * 8
    if shift:
        value = builder.with_number(op.SHIFT_RIGHT, unsigned(value.type), value, shift)
    value = builder.as_type(load.type, value)
    return builder.extend(I32, load.mode, value) if load.mode < I32 else value


def _inserted(store: Instruction, variable: _Variable, builder: Builder) -> Instruction:
    type_ = variable.type
    value = builder.as_type(type_, store.inputs[1])
    if size_of(store.mode) == variable.size:
        return value
    shift = (store.number - variable.offset) * 8
    mask = low_mask(size_of(store.mode) * 8)
    value = builder.with_number(op.AND, type_, value, mask)
    value = builder.with_number(op.SHIFT_LEFT, type_, value, shift)
    others = variable.read_in(builder.block, builder.function)
    others = builder.with_number(op.AND, type_, others, ~shifted_left(mask, shift))
    return builder.binary(op.OR, type_, others, value)
