"""Makes instructions, and appends them to a list."""

from __future__ import annotations

from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.opcodes import POINTER, signless, value_type
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I32, I64, U32, VOID
from coachwhip.support.native import final, i64


@final
class Builder:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.block = function.entry
        self.position: i64 = 0

    def rebuild(self, block: Block) -> list[Instruction]:
        """Empty a block, and return what it held, for the caller to `keep` or replace in turn."""
        instructions = block.instructions
        block.instructions = []
        self.block = block
        return instructions

    def keep(self, instruction: Instruction) -> None:
        self.block.instructions.append(instruction)

    def add(self, opcode: i64, type_: i64, mode: i64, inputs: list[Instruction]) -> Instruction:
        instruction = Instruction(opcode, type_, inputs, self.block)
        instruction.mode = mode
        instruction.position = self.position
        instruction.uses = 1
        self.block.instructions.append(instruction)
        return instruction

    def unary(self, opcode: i64, value: Instruction) -> Instruction:
        return self.add(opcode, value.type, value.type, [value])

    def binary(self, opcode: i64, mode: i64, left: Instruction, right: Instruction) -> Instruction:
        if opcode < op.SHIFT_RIGHT:
            mode = signless(mode)
        return self.add(opcode, value_type(mode), mode, [left, right])

    def with_number(self, opcode: i64, mode: i64, left: Instruction, number: i64) -> Instruction:
        return self.binary(opcode, mode, left, self.function.constant(value_type(mode), number))

    def offset(self, address: Instruction, number: i64) -> Instruction:
        return self.with_number(op.ADD, POINTER, address, number) if number else address

    def compare(
        self, condition: i64, mode: i64, left: Instruction, right: Instruction
    ) -> Instruction:
        comparison = self.add(ir.COMPARE, I32, comparison_mode(condition, mode), [left, right])
        comparison.condition = condition
        return comparison

    def branch(
        self,
        condition: i64,
        mode: i64,
        operands: list[Instruction],
        if_true: Block,
        if_false: Block,
    ) -> None:
        self.add(ir.BRANCH, VOID, comparison_mode(condition, mode), operands).condition = condition
        self.function.link(self.block, if_true)
        self.function.link(self.block, if_false)

    def extend(self, type_: i64, mode: i64, value: Instruction) -> Instruction:
        return self.add(ir.EXTEND, type_, mode, [value])

    def as_type(self, type_: i64, value: Instruction) -> Instruction:
        """The same bits as another type, with high ones dropped or zeros added."""
        if value.type == type_:
            return value
        if value.type >= F32:
            bits: i64 = I32 if value.type == F32 else I64
            return self.as_type(type_, self.add(ir.REINTERPRET, bits, bits, [value]))
        if type_ >= F32:
            bits = I32 if type_ == F32 else I64
            return self.add(ir.REINTERPRET, type_, type_, [self.as_type(bits, value)])
        if type_ == I64:
            return self.extend(I64, U32, value)
        return self.add(ir.TRUNCATE, I32, I32, [value])

    def load(self, mode: i64, address: Instruction, offset: i64) -> Instruction:
        type_ = value_type(mode)
        load = self.add(ir.LOAD, type_, mode if mode < I32 else type_, [address])
        load.number = offset
        return load

    def store(
        self, mode: i64, address: Instruction, offset: i64, value: Instruction
    ) -> Instruction:
        store = self.add(ir.STORE, VOID, signless(mode), [address, value])
        store.number = offset
        return store

    def copy(self, destination: Instruction, source: Instruction | None, size: i64) -> Instruction:
        """Copy from `source`, or clear if there is none."""
        if source is None:
            instruction = self.add(ir.ZERO_BLOCK, VOID, VOID, [destination])
        else:
            instruction = self.add(ir.COPY_BLOCK, VOID, VOID, [destination, source])
        instruction.number = size
        return instruction


def comparison_mode(condition: i64, mode: i64) -> i64:
    if mode < I32:
        return I32
    return mode if is_ordering(condition) else signless(mode)


def is_ordering(condition: i64) -> bool:
    return op.LESS <= condition <= op.NOT_GREATER_EQUAL
