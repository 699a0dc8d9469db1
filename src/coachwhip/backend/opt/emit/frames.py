"""Lays out a function's frame, and says how to reach what is in it.

From the stack pointer up come the arguments of calls, the spill slots, the slots of each scope with
the small ones first, and the stack canary.
"""

from __future__ import annotations

from coachwhip.arch.extension import Frame
from coachwhip.arch.operand import Memory
from coachwhip.backend.opt.allocate.allocation import FIRST_SLOT, SLOT_SIZE
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.backend.opt.ir.storage import INCOMING, LOCAL, OUTGOING, Scope, Slot
from coachwhip.objfile.binary import align_up
from coachwhip.platform import operations as op
from coachwhip.support.native import Final, final, i64

_MOVE_STACK: Final = (op.ALLOCATE, op.RESTORE_STACK)
_NEED_FRAME_POINTER: Final = (op.FRAME_ADDRESS, ir.NEXT_VARIADIC, ir.PUSH_EXTENDED, ir.POP_EXTENDED)


@final
class FrameLayout:
    """It is made before registers are allocated, since that needs to know of a frame pointer."""

    def __init__(self, function: Function, context: Context) -> None:
        self._function: Final = function
        self._context: Final = context
        self._description: Final = context.description
        self._alignment: Final = context.machine.convention.least_stack_alignment
        self.frame: Final = Frame(context.machine)
        self.outgoing_size: i64 = 0
        self.outgoing_alignment: i64 = 0  # if it is stricter than the stack's
        self.canary: i64 = -1
        self._survey()

    def _survey(self) -> None:
        frame, function = self.frame, self._function
        needs_pointer = self._context.options.keeps_frame_pointer
        for block in function.blocks:
            for instruction in block.instructions:
                opcode = instruction.opcode
                if opcode == ir.CALL or opcode == ir.ASSEMBLY or opcode == ir.THREAD_ADDRESS:
                    frame.makes_calls = True
                    needs_pointer = needs_pointer or _names_slot_in_assembly(instruction)
                elif opcode in _MOVE_STACK:
                    frame.moves_stack_pointer = True
                elif opcode in _NEED_FRAME_POINTER:
                    needs_pointer = True
        for address in function.slots:
            if address.slot.kind == OUTGOING:
                self.outgoing_size = max(
                    self.outgoing_size, align_up(address.slot.size, self._alignment)
                )
                if address.slot.alignment > self._alignment:
                    self.outgoing_alignment = max(self.outgoing_alignment, address.slot.alignment)
                    frame.moves_stack_pointer = True
        frame.is_variadic = function.variadic_area is not None
        frame.has_frame_pointer = needs_pointer or frame.is_variadic or frame.moves_stack_pointer

    def lay_out(self, spill_slots: i64, changed: i64) -> None:
        function, frame = self._function, self.frame
        bottom = self.outgoing_size + spill_slots * SLOT_SIZE
        size = self._place_locals(bottom)
        has_buffer = size > bottom or frame.moves_stack_pointer
        if function.is_protected and (has_buffer or self._context.options.stack_protector == "all"):
            self.canary = align_up(size, SLOT_SIZE)
            size = self.canary + SLOT_SIZE
            frame.makes_calls = True
        frame.size = size
        frame.saved = changed & self._context.extension.preserved
        self._context.extension.lay_out(frame)
        for address in function.slots:
            if address.slot.kind == INCOMING:
                address.slot.offset = frame.arguments

    def _place_locals(self, bottom: i64) -> i64:
        """Give the top."""
        slots = sorted([a.slot for a in self._function.slots if a.slot.kind == LOCAL], key=_size_of)
        for slot in slots:
            scope = _lasting_scope(slot.scope)
            slot.offset = align_up(scope.size, slot.alignment)
            scope.size = slot.offset + max(slot.size, i64(1))
            scope.alignment = max(scope.alignment, slot.alignment)
        top = bottom
        for slot in slots:
            slot.offset += _start_of(_lasting_scope(slot.scope), bottom)
            top = max(top, slot.offset + max(slot.size, i64(1)))
        return top

    def at(self, offset: i64, memory: Memory) -> Memory:
        """The place this far above where the prologue left the stack pointer."""
        if self.frame.moves_stack_pointer:
            return self.by_frame_pointer(offset, memory)
        return memory.at(self._description.stack_pointer, offset)

    def by_frame_pointer(self, offset: i64, memory: Memory) -> Memory:
        return memory.at(self._description.frame_pointer, offset - self.frame.frame_pointer)

    def slot(self, slot: Slot, offset: i64, memory: Memory) -> Memory:
        if slot.kind == OUTGOING:
            return memory.at(self._description.stack_pointer, offset)
        return self.at(slot.offset + offset, memory)

    def spill_slot(self, location: i64, memory: Memory) -> Memory:
        return self.at(self.outgoing_size + (FIRST_SLOT - location) * SLOT_SIZE, memory)


def _names_slot_in_assembly(instruction: Instruction) -> bool:
    """The text may move the stack pointer."""
    return instruction.opcode == ir.ASSEMBLY and any(
        v.opcode == ir.SLOT for v in instruction.inputs
    )


def _size_of(slot: Slot) -> int:
    return slot.size


def _lasting_scope(scope: Scope) -> Scope:
    while scope.is_merged and scope.parent is not None:
        scope = scope.parent
    return scope


def _start_of(scope: Scope, bottom: i64) -> i64:
    path: list[Scope] = []
    outer: Scope | None = scope
    while outer is not None and outer.start < 0:
        path.append(outer)
        outer = outer.parent
    end = bottom if outer is None else outer.start + outer.size
    for inner in reversed(path):
        inner.start = align_up(end, inner.alignment)
        end = inner.start + inner.size
    return scope.start
