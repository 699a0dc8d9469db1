"""Chooses instructions, by folding into each one what the machine can do as a part of it.

Address arithmetic folds into an access, a load into arithmetic or a comparison, and a shift or
product into an addition. What is folded stays an input, marked as such, and leaves its block. An
operation that needs particular registers gets a `Site`.
"""

from __future__ import annotations

from coachwhip.arch.machine import Fixed, bit
from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import NO_BLOCK, Block, Function, Instruction, Site
from coachwhip.backend.opt.ir.numbers import bit_length
from coachwhip.backend.opt.ir.opcodes import POINTER
from coachwhip.codegen.folding import wrapped
from coachwhip.codegen.values import OFFSET_LIMIT
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, U8, U16, U32, VOID, is_signed, size_of
from coachwhip.support.native import Final, final, i64


def select_instructions(function: Function, context: Context) -> None:
    """It needs the counts of uses, and keeps them."""
    selector = _Selector(function, context)
    for block in function.blocks:
        selector.survey(block)
    for index in range(i64(len(function.blocks)) - 1, -1, -1):
        selector.select_in(function.blocks[index])
    function.sweep()
    context.add("select.addresses", selector.addresses)
    context.add("select.memory-operands", selector.memory_operands)


@final
class _Selector:
    """It goes backwards, so it meets a value after its uses. A mark counts the effects before."""

    def __init__(self, function: Function, context: Context) -> None:
        self._function: Final = function
        self._context: Final = context
        self._machine: Final = context.machine
        self._extension: Final = context.extension
        self._reads_memory: Final = not context.description.is_load_store
        self._accesses: Final[dict[Instruction, int]] = {}  # by their address, if they are near it
        self.addresses: i64 = 0
        self.memory_operands: i64 = 0

    def select_in(self, block: Block) -> None:
        self._test_existing_mask(block)
        selected: list[Instruction] = []
        for index in range(i64(len(block.instructions)) - 1, -1, -1):
            instruction = block.instructions[index]
            if not instruction.uses:
                for value in instruction.inputs:
                    value.uses -= 1
                continue
            if not instruction.is_folded:
                self._select(instruction)
                selected.append(instruction)
            elif instruction.opcode == ir.LOAD:
                self._fold_address(instruction)
        selected.reverse()
        block.instructions = selected

    def _test_existing_mask(self, block: Block) -> None:
        """If the block has the bits that its branch looks for, their operands need not last."""
        branch = block.terminator()
        if branch.opcode != ir.BRANCH or branch.condition < op.NO_COMMON_BITS:
            return
        for it in block.instructions:
            if it.opcode == op.AND and it.uses and not it.is_folded and it.inputs == branch.inputs:
                branch.condition = (
                    op.EQUAL if branch.condition == op.NO_COMMON_BITS else op.NOT_EQUAL
                )
                _change_inputs(branch, [it, self._function.constant(it.type, 0)])
                return

    def survey(self, block: Block) -> None:
        effects: i64 = 0
        for instruction in block.instructions:
            instruction.mark = effects
            if instruction.has_effect():
                effects += 1
            if instruction.opcode == ir.LOAD or instruction.opcode == ir.STORE:
                address = instruction.inputs[0]
                if address.opcode == op.ADD and address.uses > 1 and _is_near(block, address.block):
                    self._accesses[address] = self._accesses.get(address, 0) + 1

    def _select(self, it: Instruction) -> None:
        opcode = it.opcode
        if opcode == ir.LOAD or opcode == ir.PREFETCH:
            self._fold_address(it)
        elif opcode == ir.STORE:
            self._fold_update(it)
            self._fold_address(it)
        elif opcode == ir.BRANCH or opcode == ir.COMPARE:
            self._fold_compared_load(it)
        elif ir.is_binary(opcode):
            self._select_binary(it)
        elif opcode == ir.EXTEND:
            self._fold_extended_load(it)
        elif opcode == ir.CALL or opcode == ir.TAIL_CALL:
            self._select_call(it)
        elif opcode == ir.COPY_BLOCK or opcode == ir.ZERO_BLOCK:
            self._select_block_write(it)
        elif op.COPY <= opcode < ir.EXTEND:
            _fix_registers(it, self._machine.fixed_registers(opcode, False))
        elif opcode == ir.START_VARIADIC:
            _fix_registers(it, self._machine.variadic_registers())
        elif opcode == ir.THREAD_ADDRESS:
            fixed = self._machine.thread_address_registers(self._context.options.shared)
            it.site = Site([NO_REGISTER], fixed.clobbers)
            it.site.result = fixed.result

    def _select_call(self, call: Instruction) -> None:
        """A function that has been emitted is known to leave some registers alone."""
        old, context = call.site, self._context
        assert old is not None
        clobbers = ~context.extension.preserved
        callee = context.definition_of(call.inputs[0].symbol)
        if (
            callee is not None
            and context.is_final(callee.function.symbol)
            and old.variadic_floats < 0
        ):
            clobbers &= callee.clobbers
            for register in old.registers:
                clobbers |= 0 if register == NO_REGISTER else bit(register)
        call.site = Site(old.registers, clobbers)
        call.site.variadic_floats = old.variadic_floats

    def _select_block_write(self, write: Instruction) -> None:
        if write.number > self._machine.description.inline_copy_limit:
            opcode: i64 = op.COPY if write.opcode == ir.COPY_BLOCK else op.ZERO
            size = self._function.constant(POINTER, write.number)
            write.become(opcode, VOID, [*write.inputs, size])
            _fix_registers(write, self._machine.fixed_registers(opcode, False))
            return
        for index, address in enumerate(write.inputs):
            if _has_offset(address) and not address.inputs[0].is_floating():
                write.inputs[index] = _folded_address([address.inputs[0]], address)
                write.inputs[index].number = address.inputs[1].number

    # Addresses

    def _fold_address(self, access: Instruction) -> None:
        total = access.inputs[0]
        if total.opcode != op.ADD or total.inputs[1].opcode == ir.CONSTANT:
            return
        if total.uses > 1:
            if self._accesses.get(total, 0) != total.uses:
                return
        elif total.block.loop is not access.block.loop:
            return
        base, index = _base_and_index(total)
        shift = _shift_of(index)
        if not self._extension.takes_index(access.mode, shift, access.number):
            shift = 0
        if not self._extension.takes_index(access.mode, shift, access.number):
            return
        if total.uses > 1:
            self._accesses[total] -= 1
        access.inputs[0] = _folded_address([base, index.inputs[0] if shift else index], total)
        access.inputs[0].shift = shift
        self.addresses += 1

    def _select_sum(self, it: Instruction) -> bool:
        """Make an addition into address arithmetic, if that saves an instruction."""
        left, right = it.inputs[0], it.inputs[1]
        offset: i64 = 0
        total = it
        if right.opcode == ir.CONSTANT:
            if not _has_offset(it):
                return False
            if self._has_fixed_address(left):
                it.replace_with(_displaced(left, right.number))
                return True
            if left.opcode != op.ADD or not self._is_part_of(left, it):
                return False
            offset, total = right.number, left
        base, index = _base_and_index(total)
        shift = _shift_of(index) if self._is_part_of(index, it) else 0
        if index.opcode == ir.CONSTANT or (total is it and not shift and base.opcode != ir.SLOT):
            return False
        if not self._extension.takes_index(VOID, shift, offset):
            return False
        _change_inputs(it, [base, index.inputs[0] if shift else index])
        it.opcode, it.shift, it.number = ir.ADDRESS, shift, offset
        return True

    def _has_fixed_address(self, value: Instruction) -> bool:
        if value.opcode == ir.GLOBAL:
            return not self._context.symbols.may_be_imported(value.symbol)
        return value.opcode == ir.SLOT

    def _is_part_of(self, value: Instruction, user: Instruction) -> bool:
        return value.uses == 1 and value.block is user.block

    # Arithmetic

    def _select_binary(self, it: Instruction) -> None:
        opcode, right = it.opcode, it.inputs[1]
        if it.type < F32:
            if opcode >= op.DIVIDE:
                _fix_registers(it, self._machine.fixed_registers(opcode, False))
                return
            if opcode >= op.SHIFT_LEFT and right.opcode == ir.EXTEND and right.uses == 1:
                self._narrow_count(it, right)
            if self._extension.combines and self._combine(it):
                return
            if opcode == op.ADD and self._select_sum(it):
                return
            if right.opcode == ir.CONSTANT:
                self._select_with_constant(it, right.number)
                return
        if not self._reads_memory or opcode == op.SHIFT_LEFT or opcode == op.SHIFT_RIGHT:
            return
        if (
            op.commutes(opcode)
            and not self._may_fold(right, it)
            and self._may_fold(it.inputs[0], it)
        ):
            it.inputs.reverse()
        if self._may_fold(it.inputs[1], it) and it.inputs[1].mode >= I32:
            self._fold(it.inputs[1])

    def _narrow_count(self, shift: Instruction, extension: Instruction) -> None:
        """A shift reads only the low bits of its count, so that need not be extended."""
        count = extension.inputs[0]
        if count.opcode != ir.LOAD and not count.is_floating():
            _change_inputs(shift, [shift.inputs[0], count])

    def _select_with_constant(self, it: Instruction, number: i64) -> None:
        left = it.inputs[0]
        if it.opcode == op.MULTIPLY and number in (3, 5, 9):
            shift = bit_length(number) - 1
            if self._extension.takes_index(VOID, shift, 0):
                _change_inputs(it, [left, left])
                it.opcode, it.shift = ir.ADDRESS, shift
        elif it.opcode == op.AND and number in (0xFF, 0xFFFF, 0xFFFF_FFFF):
            it.become(ir.EXTEND, U8 if number == 0xFF else U16 if number == 0xFFFF else U32, [left])
            self._fold_extended_load(it)

    def _combine(self, it: Instruction) -> bool:
        opcode, left, right = it.opcode, it.inputs[0], it.inputs[1]
        if opcode == op.AND and right.opcode == ir.CONSTANT:
            mask = right.number
            if mask <= 0 or mask >> 62 or mask & (mask + 1) or not self._is_part_of(left, it):
                return False
            if not left.has_constant(op.SHIFT_RIGHT):
                return False
            left.is_folded = left.inputs[1].number + bit_length(mask) <= size_of(it.type) * 8
            return left.is_folded
        if opcode > op.SUBTRACT or opcode == op.MULTIPLY or right.opcode == ir.CONSTANT:
            return False
        if op.commutes(opcode) and not self._is_combinable(right, it):
            left, right = right, left
        if not self._is_combinable(right, it):
            return False
        it.inputs = [left, right]
        right.is_folded = True
        return True

    def _is_combinable(self, value: Instruction, user: Instruction) -> bool:
        if not self._is_part_of(value, user):
            return False
        if value.opcode == op.MULTIPLY:
            return user.opcode == op.ADD or user.opcode == op.SUBTRACT
        return (
            value.has_constant(op.SHIFT_LEFT)
            and 0 < value.inputs[1].number < size_of(value.type) * 8
        )

    # Loads

    def _may_fold(self, load: Instruction, user: Instruction) -> bool:
        if load.opcode != ir.LOAD or load.is_volatile:
            return False
        return self._is_part_of(load, user) and load.mark == user.mark

    def _fold(self, load: Instruction) -> None:
        load.is_folded = True
        self.memory_operands += 1

    def _fold_extended_load(self, extension: Instruction) -> None:
        """The load takes the extension's place, so it need not move."""
        load = extension.inputs[0]
        if load.opcode != ir.LOAD or load.uses > 1 or load.is_volatile:
            return
        if size_of(extension.mode) <= size_of(load.mode):
            load.mode = extension.mode
        elif is_signed(load.mode) and not is_signed(extension.mode):
            return
        load.type = extension.type
        load.uses = 2  # what uses it now has been selected, and must not fold it
        extension.replace_with(load)

    def _fold_compared_load(self, test: Instruction) -> None:
        if not self._reads_memory or test.mode >= F32:
            return
        left, right = test.inputs[0], test.inputs[1]
        if right.opcode == ir.CONSTANT:
            if self._may_fold(left, test) and self._fits_in_memory(test, left, right.number):
                test.mode = left.mode if left.mode < I32 else test.mode
                self._fold(left)
        elif self._may_fold(right, test) and right.mode >= I32:
            self._fold(right)
        elif self._may_fold(left, test) and left.mode >= I32:
            test.inputs.reverse()
            test.condition = op.mirrored(test.condition)
            self._fold(left)

    def _fits_in_memory(self, test: Instruction, load: Instruction, number: i64) -> bool:
        if load.mode >= I32:
            return self._machine.fits_immediate(load.mode, number)
        if wrapped(load.mode, number) != number:
            return False
        return is_signed(test.mode) or (not is_signed(load.mode))

    def _fold_update(self, store: Instruction) -> None:
        result = store.inputs[1]
        opcode = result.opcode
        if not ir.is_binary(opcode) or store.is_volatile or not self._is_part_of(result, store):
            return
        if not self._machine.updates_memory(opcode, store.mode):
            return
        load, operand = result.inputs[0], result.inputs[1]
        if op.commutes(opcode) and not _is_same_place(load, store):
            load, operand = operand, load
        if not _is_same_place(load, store) or not self._may_fold(load, store):
            return
        if operand.opcode == ir.CONSTANT:
            if not self._machine.fits_immediate(store.mode, operand.number):
                return
        elif store.mode < I32:
            return
        store.opcode, store.condition = ir.UPDATE, opcode
        _change_inputs(store, [store.inputs[0], operand])
        self.memory_operands += 1


def _is_near(block: Block, earlier: Block) -> bool:
    """Whether it is the same, or comes straight after and from nowhere else."""
    return block is earlier or (len(block.predecessors) == 1 and block.predecessors[0] is earlier)


def _fix_registers(instruction: Instruction, fixed: Fixed | None) -> None:
    if fixed is not None:
        instruction.site = Site(fixed.inputs, fixed.clobbers)
        instruction.site.result = fixed.result


def _change_inputs(instruction: Instruction, inputs: list[Instruction]) -> None:
    for value in inputs:
        value.uses += 1
    for value in instruction.inputs:
        value.uses -= 1
    instruction.inputs = inputs


def _folded_address(inputs: list[Instruction], instead_of: Instruction) -> Instruction:
    address = Instruction(ir.ADDRESS, POINTER, [instead_of], instead_of.block)
    address.is_folded = True
    _change_inputs(address, inputs)
    return address


def _displaced(address: Instruction, offset: i64) -> Instruction:
    displaced = Instruction(address.opcode, POINTER, [], NO_BLOCK)
    displaced.symbol, displaced.slot, displaced.number = address.symbol, address.slot, offset
    return displaced


def _has_offset(value: Instruction) -> bool:
    return value.has_constant(op.ADD) and -OFFSET_LIMIT < value.inputs[1].number < OFFSET_LIMIT


def _shift_of(index: Instruction) -> i64:
    if index.has_constant(op.SHIFT_LEFT) and 0 < index.inputs[1].number <= 4:
        return index.inputs[1].number
    return 0


def _base_and_index(total: Instruction) -> tuple[Instruction, Instruction]:
    left, right = total.inputs[0], total.inputs[1]
    if right.opcode in (ir.SLOT, ir.GLOBAL) or (_shift_of(left) and not _shift_of(right)):
        if right.opcode != ir.CONSTANT:
            return right, left
    return left, right


def _is_same_place(load: Instruction, store: Instruction) -> bool:
    if load.opcode != ir.LOAD or load.inputs[0] is not store.inputs[0]:
        return False
    return load.number == store.number and size_of(load.mode) == size_of(store.mode)
