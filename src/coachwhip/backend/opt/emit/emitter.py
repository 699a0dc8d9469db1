"""Emits one function: its prologue, its blocks in order, its calls, jumps and returns."""

from __future__ import annotations

from coachwhip.arch.extension import ALWAYS
from coachwhip.arch.machine import bit
from coachwhip.arch.operand import NO_REGISTER, NO_SYMBOL, Memory
from coachwhip.backend.opt.allocate.allocation import Allocation, Move
from coachwhip.backend.opt.analysis.frequency import ONCE
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.emit.draft import Draft, Gap, new_label
from coachwhip.backend.opt.emit.frames import FrameLayout
from coachwhip.backend.opt.emit.layout import Layout
from coachwhip.backend.opt.emit.moves import Mover
from coachwhip.backend.opt.emit.operations import Operations
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, Site
from coachwhip.backend.opt.ir.numbers import log2
from coachwhip.backend.opt.ir.opcodes import POINTER
from coachwhip.codegen.cells import EXTERNAL, Global
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import VOID
from coachwhip.support.native import Final, final, i64

_OWN_EPILOGUE: Final = ONCE // 6  # how often a return must run to get one
_ALIGNED_LOOP: Final = ONCE * 3


@final
class Emitter:
    def __init__(
        self, function: Function, allocation: Allocation, frames: FrameLayout, context: Context
    ) -> None:
        mover = Mover(frames, context)
        self.section: Final = context.symbols.code_section(function.symbol)
        self.draft: Final = Draft(context.extension, context.symbols.object_file, self.section)
        self.lines: Final[list[tuple[i64, i64]]] = []  # offsets in the draft, and source positions
        self.result_registers: i64 = 0
        self._function: Final = function
        self._allocation: Final = allocation
        self._frames: Final = frames
        self._context: Final = context
        self._machine: Final = context.machine
        self._extension: Final = context.extension
        self._mover: Final = mover
        self._operations: Final = Operations(allocation, frames, mover, context)
        self._layout: Final = Layout(function, allocation)
        self._labels: Final = [new_label() for _ in function.blocks]
        self._epilogue: Final = new_label()
        self._last_return = function.entry
        self._overrun: Gap | None = None
        self._position: i64 = 0
        self._has_frame = False  # in the block being emitted

    def emit(self) -> None:
        function, blocks = self._function, self._layout.arrange()
        returns = [
            block
            for block in blocks
            if block.terminator().opcode == ir.RETURN and not function.is_before_frame(block)
        ]
        if returns:
            self._last_return = max(returns, key=_frequency_of)
        aligned = self._loop_tops(blocks)
        if function.gate is None:
            self._prologue()
        for index in range(i64(len(blocks))):
            block = blocks[index]
            if self._has_frame and function.is_before_frame(block):
                self._frames.frame.recall_state()
                self._has_frame = False
            if block in aligned:
                self.draft.align(self._extension.loop_alignment)
            self.draft.add(self._labels[block.number])
            self._emit_block(block, blocks[index + 1] if index + 1 < len(blocks) else None)
        if self._overrun is not None:
            self.draft.add(self._overrun)
            handler = Global(b"__stack_chk_fail", EXTERNAL, True)
            self._machine.call(self._context.symbols.number(handler), False)
        alignment: i64 = (
            1 if self._context.options.favours_size else self._extension.function_alignment
        )
        self.draft.finish(max(alignment, self._function.symbol.alignment))
        self._define_labels()

    def _loop_tops(self, blocks: list[Block]) -> set[Block]:
        tops: set[Block] = set()
        if self._extension.loop_alignment == 1 or self._context.options.favours_size:
            return tops
        for index in range(i64(len(blocks))):
            blocks[index].mark = index
        for block in blocks:
            if block.frequency >= _ALIGNED_LOOP:
                for successor in block.successors:
                    target = self._layout.destination(successor)
                    if (
                        target.mark <= block.mark
                        and target.frequency > blocks[target.mark - 1].frequency * 2
                    ):
                        tops.add(target)
        return tops

    def _label_of(self, block: Block) -> Gap:
        return self._labels[self._layout.destination(block).number]

    def _define_labels(self) -> None:
        """A label that no indirect jump can reach is only compared, so any address serves."""
        symbols = self._context.symbols
        for symbol in self._function.labels:
            symbols.define(symbol, self.section, self.draft.start, 0)
        for block in self._function.blocks:
            if block.label is not None:
                symbols.define(block.label, self.section, self._label_of(block).position, 0)
            if block.cases is not None:
                self._write_table(block)

    def _write_table(self, block: Block) -> None:
        cases, symbols = block.cases or [], self._context.symbols
        targets = [block.successors[0]] * (cases[-1].high + 1)
        for case in cases:
            for index in range(case.low, case.high + 1):
                targets[index] = block.successors[case.successor]
        section = symbols.read_only_data()
        start = section.align(4)
        section.pad(len(targets) * 4)
        symbols.define(block.terminator().symbol, section, start, 0)
        relocation = self._context.description.relative_relocation
        for index in range(i64(len(targets))):
            addend = self._label_of(targets[index]).position + index * 4
            section.relocate(start + index * 4, relocation, self.section.symbol, addend)

    def _prologue(self) -> None:
        function, frames, machine = self._function, self._frames, self._machine
        self._extension.prologue(frames.frame)
        self._has_frame = True
        if frames.outgoing_alignment:
            self._reserve_outgoing()
        if function.variadic_area is not None:
            named = machine.convention
            named.integers_used, named.floats_used, named.stack_size = function.named_arguments
            machine.save_variadic_registers(self._frame_offset(function.variadic_area))
        if frames.canary >= 0:
            machine.store_stack_guard(frames.at(frames.canary, Memory()))

    def _frame_offset(self, address: Instruction) -> i64:
        return address.slot.offset - self._frames.frame.frame_pointer

    def _reserve_outgoing(self) -> None:
        """Make room for the arguments of calls, below a stack pointer that has moved."""
        frames, pointer = self._frames, self._context.description.stack_pointer
        if frames.outgoing_size:
            self._machine.binary_constant(
                op.SUBTRACT, POINTER, pointer, pointer, frames.outgoing_size
            )
        if frames.outgoing_alignment:
            self._machine.binary_constant(
                op.AND, POINTER, pointer, pointer, -frames.outgoing_alignment
            )

    def _move(self, moves: list[Move] | None) -> None:
        if moves:
            self._mover.move_at_once(moves)

    def _emit_block(self, block: Block, following: Block | None) -> None:
        allocation = self._allocation
        self._move(allocation.on_entry[block.number])
        received: list[Move] = []
        for instruction in block.instructions:
            point = instruction.serial
            if instruction.opcode == ir.RECEIVE:
                location = allocation.location(instruction, point + 1)
                received.append(Move(instruction.number, location, instruction))
                continue
            if received:
                self._move(received)
                received = []
            if instruction.position != self._position and instruction.position:
                self._position = instruction.position
                self.lines.append((self._machine.position(), instruction.position))
            self._move(allocation.moves_at[point])
            self._move(allocation.moves_at[point + 1])
            self._operations.point = point
            if instruction.site is not None:
                self._emit_fixed(instruction, instruction.site)
            elif instruction.opcode >= ir.JUMP:
                self._emit_terminator(instruction, following)
            elif instruction.opcode == ir.FREE_ASSEMBLY:
                self._emit_free_assembly(instruction)
            else:
                self._operations.emit(instruction)

    # Instructions with fixed registers

    def _emit_fixed(self, it: Instruction, site: Site) -> None:
        machine, opcode = self._machine, it.opcode
        is_call = opcode == ir.CALL or opcode == ir.TAIL_CALL
        symbol: i64 = NO_SYMBOL
        if is_call and it.inputs[0].opcode == ir.GLOBAL and not it.inputs[0].number:
            symbol = self._context.symbols.number(it.inputs[0].symbol)
        self._move_inputs(it, site, i64(symbol != NO_SYMBOL))
        if opcode == ir.CALL:
            machine.convention.floats_used = site.variadic_floats
            machine.call(symbol, site.variadic_floats >= 0)
        elif opcode == ir.RETURN:
            self._return(it.block, site)
        elif opcode == ir.TAIL_CALL:
            self._leave(True, symbol)
        else:
            self._emit_special(it, site)
        if it.type != VOID:
            self._mover.move(site.result, self._allocation.location(it, it.serial + 1), it)

    def _move_inputs(self, it: Instruction, site: Site, first: i64) -> None:
        moves: list[Move] = []
        for index in range(first, i64(len(it.inputs))):
            value, register = it.inputs[index], site.registers[index]
            if register != NO_REGISTER:
                moves.append(Move(self._operations.location(value), register, value))
        self._move(moves)

    def _emit_special(self, it: Instruction, site: Site) -> None:
        machine, opcode = self._machine, it.opcode
        if opcode == ir.THREAD_ADDRESS:
            number = self._context.symbols.number(it.inputs[0].symbol)
            machine.thread_address(number, self._context.options.shared)
        elif opcode == ir.START_VARIADIC:
            assert self._function.variadic_area is not None
            machine.start_variadic(self._frame_offset(self._function.variadic_area))
        elif site.shape is not None:
            machine.next_variadic(site.shape, self._frame_offset(it.inputs[1]))
        elif it.fragment is not None:
            offsets = [int(self._frame_offset(value) + value.number) for value in it.inputs]
            self.draft.assemble(it.fragment, site.registers, offsets)
        else:
            machine.fixed_operation(opcode, it.mode)
            if opcode == op.ALLOCATE:
                self._reserve_outgoing()

    def _emit_free_assembly(self, it: Instruction) -> None:
        assert it.fragment is not None
        registers = [int(self._operations.location(value)) for value in it.inputs]
        if it.type != VOID:
            registers.append(self._allocation.location(it, it.serial + 1))
        if it.number:
            self._mover.move(registers[0], registers[-1], it.inputs[0])
        self.draft.assemble(it.fragment, registers, [])

    # Leaving a block

    def _return(self, block: Block, site: Site) -> None:
        for register in site.registers:
            self.result_registers |= bit(register)
        if block is self._last_return and self._has_frame:
            self.draft.add(self._epilogue)
        elif not self._deserves_epilogue(block):
            self.draft.jump(ALWAYS, self._epilogue)
            return
        self._leave(False, NO_SYMBOL)

    def _deserves_epilogue(self, block: Block) -> bool:
        frame = self._frames.frame
        if not self._has_frame:
            return True
        if not (frame.size or frame.saved or frame.makes_calls or frame.has_frame_pointer):
            return True
        is_short = self._extension.copies_epilogues and not self._context.options.favours_size
        return is_short and block.frequency >= _OWN_EPILOGUE

    def _leave(self, calls: bool, symbol: i64) -> None:
        frames, extension = self._frames, self._extension
        if frames.canary >= 0:
            if self._overrun is None:
                self._overrun = new_label()
            self._machine.compare_stack_guard(frames.at(frames.canary, Memory()))
            self.draft.jump(extension.branch_form(op.NOT_EQUAL, POINTER), self._overrun)
        if self._has_frame:
            frames.frame.remember_state()
            extension.epilogue(frames.frame)
        if not calls:
            extension.return_()
        elif symbol == NO_SYMBOL:
            self._machine.jump_indirect(self._context.description.callee_register)
        else:
            extension.tail_call(symbol)
        if self._has_frame:
            frames.frame.recall_state()

    def _emit_terminator(self, it: Instruction, following: Block | None) -> None:
        block, opcode = it.block, it.opcode
        if opcode == ir.JUMP:
            if block is self._function.gate:
                self._frames.frame.remember_state()
                self._prologue()
            self._move(self._allocation.on_exit[block.number])
            self._go_on(block, following)
        elif opcode == ir.BRANCH:
            self._branch(it, following)
        elif opcode == ir.JUMP_INDIRECT:
            self._machine.jump_indirect(self._operations.location(it.inputs[0]))
        else:
            assert opcode == ir.UNREACHABLE
            self._machine.fixed_operation(op.TRAP, VOID)

    def _go_on(self, block: Block, following: Block | None) -> None:
        """A jump to a return or an indirect jump gets a copy of it, which is predicted apart."""
        target = self._layout.destination(block.successors[0])
        last = target.terminator()
        if target is following or not self._layout.is_bare(target):
            self._go_to(target, following)
        elif last.opcode == ir.JUMP_INDIRECT:
            self._machine.jump_indirect(self._allocation.location(last.inputs[0], last.serial))
        elif last.opcode == ir.RETURN and last.site is not None and self._deserves_epilogue(block):
            self._operations.point = last.serial
            self._move_inputs(last, last.site, 0)
            self._leave(False, NO_SYMBOL)
        else:
            self._go_to(target, following)

    def _go_to(self, successor: Block, following: Block | None) -> None:
        if self._layout.destination(successor) is not following:
            self.draft.jump(ALWAYS, self._label_of(successor))

    def _branch(self, branch: Instruction, following: Block | None) -> None:
        first, second = branch.block.successors[0], branch.block.successors[1]
        is_inverted = self._layout.destination(first) is following
        if not is_inverted and self._layout.destination(second) is not following:
            is_inverted = second.frequency > first.frequency
        if is_inverted:
            first, second = second, first
        form = self._bit_test(branch, is_inverted)
        if form == ALWAYS:
            condition = self._operations.compare(branch)
            form = self._extension.branch_form(condition ^ i64(is_inverted), branch.mode)
        self.draft.jump(form, self._label_of(first))
        self._go_to(second, following)

    def _bit_test(self, branch: Instruction, is_inverted: bool) -> i64:
        condition, mask = branch.condition ^ i64(is_inverted), branch.inputs[1]
        if not self._extension.combines or mask.opcode != ir.CONSTANT:
            return ALWAYS
        index = log2(branch.mode, mask.number)
        if condition < op.NO_COMMON_BITS or index < 0:
            return ALWAYS
        return self._extension.bit_test_form(
            condition, self._operations.location(branch.inputs[0]), index
        )


def _frequency_of(block: Block) -> int:
    return block.frequency
