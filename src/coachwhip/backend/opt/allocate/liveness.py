"""Numbers a function's points, and finds each value's uses and segments.

A value is live from its uses back to its definition. That walk costs as much as the blocks that the
value is live in, and keeps no set for any block.
"""

from __future__ import annotations

from coachwhip.arch.machine import bit
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.allocate.ranges import NO_VALUE, Life, Timeline, Use, extend
from coachwhip.backend.opt.analysis.frequency import ONCE
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, VOID
from coachwhip.support.native import Final, append, final, i64, vec

_SPARSE: Final = 64  # blocks passed over for each one found, when sorting is quicker
_ALSO_IN_PLACE: Final = (ir.ROTATE, ir.EXTEND, ir.TRUNCATE, ir.ABSOLUTE, ir.EXTREME)


def clobbers_of(instruction: Instruction, context: Context) -> i64:
    if instruction.site is not None:
        return instruction.site.clobbers
    count_register = context.extension.count_register
    return bit(count_register) if count_register != NO_REGISTER and _has_count(instruction) else 0


def _has_count(instruction: Instruction) -> bool:
    is_shift = instruction.opcode == op.SHIFT_LEFT or instruction.opcode == op.SHIFT_RIGHT
    return is_shift and instruction.inputs[1].opcode != ir.CONSTANT


@final
class Liveness:
    """An instruction's mark is the index of its life, and its serial the point where it reads."""

    def __init__(self, function: Function, context: Context) -> None:
        self._context: Final = context
        self._reads_memory: Final = not context.description.is_load_store
        self.lives: Final[list[Life]] = []
        self.timeline: Final = Timeline(function.blocks, _count_pairs(function.blocks))
        self._point: i64 = 0
        self._weight: i64 = 0
        # By block: the index of the last value found to be live on entry, and on exit.
        self._live_in = vec[i64]([NO_VALUE] * len(function.blocks))
        self._live_out = vec[i64]([NO_VALUE] * len(function.blocks))

    def analyse(self) -> None:
        self._number()
        for block in self.timeline.blocks:
            self._note_uses(block)
        for life in self.lives:
            self._find_segments(life)
        for index in range(i64(len(self.lives)) - 1, -1, -1):
            self._pass_preference_back(self.lives[index])

    def _number(self) -> None:
        timeline, context = self.timeline, self._context
        # Even code that seldom runs takes room.
        least_weight: i64 = ONCE // 48 if self._reads_memory else ONCE // 6
        if context.options.favours_size:
            least_weight = ONCE
        pair: i64 = -1
        for block in timeline.blocks:
            pair += 1
            timeline.starts[block.number] = pair * 2
            timeline.weights[block.number] = block.frequency + least_weight
            timeline.block_numbers[pair] = block.number
            for phi in block.phis:
                self._add(phi, pair)
            for instruction in block.instructions:
                if instruction.opcode != ir.RECEIVE:
                    pair += 1
                    timeline.block_numbers[pair] = block.number
                    timeline.clobbers[pair] = clobbers_of(instruction, context)
                    if instruction.opcode == ir.CALL:
                        timeline.next_call[pair] = pair
                self._add(instruction, pair)
        timeline.starts[len(timeline.blocks)] = timeline.pairs * 2
        timeline.block_numbers[timeline.pairs] = len(timeline.blocks)
        for number in range(i64(len(timeline.blocks)) - 1, 0, -1):
            is_same = timeline.blocks[number - 1].loop is timeline.blocks[number].loop
            following = timeline.loop_changes[number] if is_same else timeline.starts[number]
            timeline.loop_changes[number - 1] = following
        for pair in range(timeline.pairs - 1, -1, -1):
            timeline.ever_clobbered |= timeline.clobbers[pair]
            following = timeline.next_clobber[pair + 1]
            timeline.next_clobber[pair] = pair if timeline.clobbers[pair] else following
            timeline.next_call[pair] = min(timeline.next_call[pair], timeline.next_call[pair + 1])

    def _add(self, instruction: Instruction, pair: i64) -> None:
        instruction.serial = pair * 2
        instruction.mark = NO_VALUE
        if instruction.type != VOID:
            instruction.mark = len(self.lives)
            self.lives.append(Life(instruction, instruction.mark, pair * 2 + 1))

    # Uses

    def _use(self, value: Instruction, point: i64, needs_register: bool) -> Use:
        life = self.lives[value.mark]
        use = Use(point, life.index, self._weight, needs_register or life.is_literal)
        life.uses.append(use)
        return use

    def _note_uses(self, block: Block) -> None:
        weights = self.timeline.weights
        for phi in block.phis:
            for index in range(i64(len(phi.inputs))):
                if not phi.inputs[index].is_floating():
                    self._weight = weights[block.predecessors[index].number]
                    self._note_edge(phi, phi.serial + 1, phi.inputs[index])
        self._weight = weights[block.number]
        for instruction in block.instructions:
            self._point = instruction.serial
            if instruction.site is not None:
                self._note_fixed(instruction, instruction.site.registers, instruction.site.result)
            elif instruction.opcode == ir.RECEIVE:
                self._note_fixed(instruction, [], instruction.number)
            else:
                self._note_free(instruction)
        for successor in block.successors:
            if successor.phis:
                place = successor.predecessor_index(block)
                for phi in successor.phis:
                    if not phi.inputs[place].is_floating():
                        self._note_edge(phi.inputs[place], self._point + 1, phi)

    def _note_edge(self, value: Instruction, point: i64, partner: Instruction) -> None:
        use = self._use(value, point, False)
        use.partner = partner.mark
        use.is_on_edge = True

    def _note_fixed(self, instruction: Instruction, registers: list[int], result: i64) -> None:
        """The emitter moves these from and to wherever they are."""
        for index in range(i64(len(instruction.inputs))):
            if not instruction.inputs[index].is_floating():
                self._prefer(
                    self._use(instruction.inputs[index], self._point, False), registers[index]
                )
        if instruction.type != VOID:
            self._prefer(self._use(instruction, self._point + 1, False), result)

    def _prefer(self, use: Use, register: i64) -> None:
        use.register = self.lives[use.value].preferred = register

    def _note_free(self, instruction: Instruction) -> None:
        opcode, point = instruction.opcode, self._point
        needs_registers = not self._may_read_slots(instruction)
        tied = _tied_input(instruction)
        for index in range(i64(len(instruction.inputs))):
            value = instruction.inputs[index]
            if value.is_folded:
                self._note_folded(value)
            elif not value.is_floating():
                use = self._use(value, point, needs_registers)
                if index == tied or (index == 1 and op.ADD <= opcode <= op.XOR):
                    use.partner = instruction.mark
                    use.avoids = self.timeline.clobbers[point >> 1]
                elif opcode == ir.FREE_ASSEMBLY:
                    use.end = point + 2  # it may be read after the result is written
                elif index == 1 and self.timeline.clobbers[point >> 1]:
                    self._prefer(use, self._context.extension.count_register)
        if instruction.type != VOID and opcode != ir.LITERAL:
            definition = self._use(instruction, point + 1, True)
            definition.avoids = self.timeline.clobbers[point >> 1]
            if tied != NO_VALUE:
                definition.partner = self._shortest_lived(instruction, tied)

    def _shortest_lived(self, instruction: Instruction, tied: i64) -> i64:
        """The input whose register the result is most likely to be able to take."""
        value = instruction.inputs[tied]
        if op.ADD <= instruction.opcode <= op.XOR and value.uses > 1:
            other = instruction.inputs[1]
            if other.uses == 1 and not other.is_floating() and not other.is_folded:
                return other.mark
        return NO_VALUE if value.is_floating() or value.is_folded else value.mark

    def _note_folded(self, part: Instruction) -> None:
        for value in part.inputs:
            if value.is_folded:
                self._note_folded(value)
            elif not value.is_floating():
                self._use(value, self._point, True)

    def _may_read_slots(self, instruction: Instruction) -> bool:
        opcode = instruction.opcode
        if opcode == ir.EXTEND:
            return True
        if not self._reads_memory:
            return False
        if opcode == ir.BRANCH or opcode == ir.COMPARE:
            return instruction.mode < F32 and not instruction.inputs[1].is_folded
        if not ir.is_binary(opcode) or _has_count(instruction):
            return False
        right = instruction.inputs[1]
        return not right.is_folded and (right.type < F32 or not right.is_floating())

    def _pass_preference_back(self, life: Life) -> None:
        if life.preferred != NO_REGISTER and life.uses:
            partner = life.uses[0].partner
            if partner != NO_VALUE and self.lives[partner].preferred == NO_REGISTER:
                self.lives[partner].preferred = life.preferred

    # Segments

    def _find_segments(self, life: Life) -> None:
        timeline, uses, index = self.timeline, life.uses, life.index
        home = timeline.block_at(life.born)
        end = uses[len(uses) - 1].end if uses else life.born + 1
        if end <= timeline.starts[home + 1]:
            for use in uses:
                end = max(end, use.end)
            extend(life.segments, life.born, end, index)
            return
        next_use: i64 = 0
        for number in self._live_blocks(life, home):
            start = life.born if number == home else timeline.starts[number]
            end = start + 1
            while next_use < len(uses) and uses[next_use].point < timeline.starts[number + 1]:
                end = max(end, uses[next_use].end)
                next_use += 1
            if self._live_out[number] == index:
                end = timeline.starts[number + 1]
            extend(life.segments, start, end, index)

    def _live_blocks(self, life: Life, home: i64) -> vec[i64]:
        """Their numbers, in order."""
        timeline, index = self.timeline, life.index
        found = vec[i64]([home])
        last = home
        self._live_in[home] = index
        for use in life.uses:
            number = timeline.block_at(use.point)
            if self._live_in[number] != index:
                self._live_in[number] = index
                found = append(found, number)
        visited: i64 = 1
        while visited < len(found):
            block = timeline.blocks[found[visited]]
            visited += 1
            last = max(last, block.number)
            for predecessor in block.predecessors:
                self._live_out[predecessor.number] = index
                if self._live_in[predecessor.number] != index:
                    self._live_in[predecessor.number] = index
                    found = append(found, predecessor.number)
        if last - home > len(found) * _SPARSE:
            return vec[i64](sorted([number for number in found]))
        count: i64 = 0
        for number in range(home, last + 1):
            if self._live_in[number] == index:
                found[count] = number
                count += 1
        return found


def _count_pairs(blocks: list[Block]) -> i64:
    pairs: i64 = len(blocks)
    for block in blocks:
        for instruction in block.instructions:
            pairs += i64(instruction.opcode != ir.RECEIVE)
    return pairs


def _tied_input(instruction: Instruction) -> i64:
    """The index of the input that is best in the result's register."""
    opcode = instruction.opcode
    if opcode == ir.SELECT:
        return 3
    if opcode == ir.FREE_ASSEMBLY:
        return 0 if instruction.number else NO_VALUE
    is_in_place = op.ADD <= opcode < op.CONVERT or opcode in _ALSO_IN_PLACE
    return 0 if is_in_place else NO_VALUE
