"""Turns a switch whose cases only choose an integer constant into a load from a table."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.order import order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.backend.opt.ir.numbers import fits, log2, magnitude
from coachwhip.backend.opt.ir.opcodes import POINTER, unsigned
from coachwhip.codegen.cells import INTERNAL, Global
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, I8, I16, I32, I64, size_of
from coachwhip.support.native import Final, i64

_FEWEST_CASES: Final = 4
_ENTRIES_PER_CASE: Final = 8
_MOST_TABLES: Final = 3


def tabulate_switches(function: Function, context: Context) -> None:
    order_blocks(function)
    for block in function.blocks[:]:
        if block.cases is not None and len(block.successors) > _FEWEST_CASES:
            if _tabulate(block, Builder(function)):
                context.count("tabulate-switches.tables")
            else:
                context.count("tabulate-switches.declined.not-constants")


def _outcome_of(arm: Block) -> tuple[Block | None, list[Instruction]] | None:
    """The block that an empty arm leads to, or None if it returns, and the values that it gives."""
    if len(arm.instructions) > 1 or arm.phis:
        return None
    last = arm.terminator()
    if last.opcode == ir.RETURN:
        return None, last.inputs
    if last.opcode != ir.JUMP:
        return None
    join = arm.successors[0]
    place = join.predecessor_index(arm)
    return join, [phi.inputs[place] for phi in join.phis]


def _arms_by_value(block: Block) -> list[Block]:
    """From the lowest case to the highest, or nothing if they are too sparse."""
    cases, mode = block.cases or [], block.terminator().mode
    low = magnitude(mode, cases[0].low)
    span = magnitude(mode, cases[-1].high) - low + 1
    if span > len(cases) * _ENTRIES_PER_CASE:
        return []
    arms = [block.successors[0]] * span
    for case in cases:
        for value in range(magnitude(mode, case.low), magnitude(mode, case.high) + 1):
            arms[value - low] = block.successors[case.successor]
    return arms


def _tabulate(block: Block, builder: Builder) -> bool:
    model = _outcome_of(block.successors[1])
    arms = [] if model is None else _arms_by_value(block)
    if model is None or not arms:
        return False
    join, first = model
    columns: list[list[Instruction]] = [[] for _ in first]
    for arm in arms:
        outcome = _outcome_of(arm)
        if outcome is None or outcome[0] is not join or len(outcome[1]) != len(first):
            return False
        for column, value in zip(columns, outcome[1], strict=True):
            column.append(value)
    varying = [column for column in columns if len(set(column)) > 1]
    if len(varying) > _MOST_TABLES or not all(_are_integers(column) for column in varying):
        return False
    function, sample = builder.function, block.successors[1].terminator()
    index = _check_range(block, len(arms), builder)
    values = [_looked_up(each, index, builder) if each in varying else each[0] for each in columns]
    if join is None:
        builder.add(ir.RETURN, sample.type, sample.mode, values).site = sample.site
    else:
        function.end_with_jump(builder.block, join)
        for phi, value in zip(join.phis, values, strict=True):
            phi.inputs.append(value)
    return True


def _are_integers(values: list[Instruction]) -> bool:
    type_ = values[0].type
    return type_ < F32 and all(v.opcode == ir.CONSTANT and v.type == type_ for v in values)


def _check_range(block: Block, span: i64, builder: Builder) -> Instruction:
    """Replace the switch with a branch to its default. Give the index, in the next block."""
    function, switch, default = builder.function, block.instructions.pop(), block.successors[0]
    low = magnitude(switch.mode, (block.cases or [])[0].low)
    for arm in block.successors[1:]:
        arm.remove_predecessor(block)
    inside = function.new_block()
    block.successors, block.cases = [default], None
    function.link(block, inside)
    builder.block, builder.position = block, switch.position
    distance = builder.with_number(op.ADD, switch.mode, switch.inputs[0], signed_word(-low))
    operands = [distance, function.constant(distance.type, span - 1)]
    builder.add(ir.BRANCH, switch.type, unsigned(distance.type), operands).condition = op.GREATER
    builder.block = inside
    return builder.as_type(I64, distance)


def _looked_up(constants: list[Instruction], index: Instruction, builder: Builder) -> Instruction:
    numbers = [int(constant.number) for constant in constants]
    mode = next(each for each in (I8, I16, I32, I64) if fits(min(numbers), max(numbers), each))
    table = Global(b"", INTERNAL, False)
    table.alignment = size = size_of(mode)
    table.literal = b"".join([number.to_bytes(size, "little", signed=True) for number in numbers])
    offset = builder.with_number(op.SHIFT_LEFT, I64, index, log2(I64, size))
    address = builder.binary(op.ADD, POINTER, builder.function.address_of(table), offset)
    value = builder.load(mode, address, 0)
    return value if value.type == constants[0].type else builder.extend(I64, I32, value)
