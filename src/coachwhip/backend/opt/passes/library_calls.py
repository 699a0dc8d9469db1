"""Does in line what some calls to the C library would, where that takes a few instructions."""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, current
from coachwhip.backend.opt.ir.numbers import width_of
from coachwhip.backend.opt.ir.opcodes import POINTER, value_type
from coachwhip.codegen.cells import EXTERNAL
from coachwhip.codegen.folding import signed_word
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, size_of, unsigned_of_size
from coachwhip.support.native import Final, i64

_LARGEST_MOVE: Final = 32
_LARGEST_FILL: Final = 32
_ARGUMENT_TYPES: Final[dict[bytes, list[int]]] = {
    b"memcpy": [POINTER, POINTER, I64],
    b"memmove": [POINTER, POINTER, I64],
    b"memset": [POINTER, I32, I64],
    b"strlen": [POINTER],
    b"abs": [I32],
    b"labs": [I64],
    b"llabs": [I64],
    b"fabs": [F64],
    b"fabsf": [F32],
    b"pow": [F64, F64],
    b"powf": [F32, F32],
}
_TWO: Final[dict[int, int]] = {F32: 0x4000_0000, F64: 0x4000_0000_0000_0000}
_ROOTS: Final[dict[bytes, int]] = {
    **{b"sqrt": F64, b"sqrtf": F32},
    **{b"system._sqrtdouble": F64, b"system._sqrtsingle": F32},  # Pascal's
}


def expand_library_calls(function: Function, context: Context) -> None:
    if not context.options.knows_library:
        return
    builder = Builder(function)
    has_expanded = False
    for block in function.blocks:
        for instruction in block.instructions:
            if _is_known(instruction):
                _expand_in(block, builder, context)
                has_expanded = True
                break
    if has_expanded:
        function.sweep()


def _is_library_call(call: Instruction) -> bool:
    if call.opcode != ir.CALL or call.inputs[0].opcode != ir.GLOBAL:
        return False
    symbol = call.inputs[0].symbol
    return symbol.linkage == EXTERNAL and not symbol.is_defined


def _is_known(call: Instruction) -> bool:
    if call.opcode != ir.CALL:
        return False
    types = _ARGUMENT_TYPES.get(call.inputs[0].symbol.name)
    if types is None or not _is_library_call(call):
        return False
    return types == [int(argument.type) for argument in call.inputs[1:]]


def _expand_in(block: Block, builder: Builder, context: Context) -> None:
    instructions = builder.rebuild(block)
    for index, instruction in enumerate(instructions):
        if instruction.opcode == ir.DELETED:
            continue
        if _is_known(instruction):
            builder.position = instruction.position
            name = instruction.inputs[0].symbol.name
            value = _expansion(name, [current(a) for a in instruction.inputs[1:]], builder, context)
            if value is not None:
                while instructions[index + 1].opcode == ir.RECEIVE:
                    index += 1
                    receiver = instructions[index]
                    receiver.replace_with(builder.as_type(receiver.type, value))
                context.count("library-calls.expanded")
                continue
            context.count("library-calls.declined.arguments")
        builder.keep(instruction)


def _expansion(
    name: bytes, arguments: list[Instruction], builder: Builder, context: Context
) -> Instruction | None:
    first = arguments[0]
    if name == b"strlen":
        text = first.symbol.literal
        if text is None or b"\0" not in text:
            return None
        return builder.function.constant(I64, text.index(b"\0"))
    if len(arguments) == 1:
        return _absolute(first, builder)
    if len(arguments) == 2:
        is_square = arguments[1].is_number(_TWO[first.type])
        return builder.binary(op.MULTIPLY, first.type, first, first) if is_square else None
    size = arguments[2].number
    if arguments[2].opcode != ir.CONSTANT or not 0 <= size <= context.description.inline_copy_limit:
        return None
    if name == b"memcpy":
        builder.copy(first, arguments[1], size)
    elif name == b"memset" and arguments[1].is_number(0):
        builder.copy(first, None, size)
    elif name == b"memset" and arguments[1].opcode == ir.CONSTANT and size <= _LARGEST_FILL:
        pattern = signed_word(int(arguments[1].number & 0xFF) * 0x0101_0101_0101_0101)
        for offset, mode in _words(size):
            builder.store(mode, first, offset, builder.function.constant(value_type(mode), pattern))
    elif name == b"memmove" and size <= _LARGEST_MOVE:
        words = [builder.load(mode, arguments[1], offset) for offset, mode in _words(size)]
        for word in words:
            builder.store(word.mode, first, word.number, word)
    else:
        return None
    return first


def _words(size: i64) -> list[tuple[i64, i64]]:
    words: list[tuple[i64, i64]] = []
    offset: i64 = 0
    while offset < size:
        words.append((offset, unsigned_of_size(size - offset)))
        offset += size_of(words[-1][1])
    return words


def _absolute(value: Instruction, builder: Builder) -> Instruction:
    if value.type >= F32:
        return builder.unary(ir.ABSOLUTE, value)
    last = width_of(value.type) - 1
    sign = builder.with_number(op.SHIFT_RIGHT, value.type, value, last)
    flipped = builder.binary(op.XOR, value.type, value, sign)
    return builder.binary(op.SUBTRACT, value.type, flipped, sign)


def expand_square_roots(function: Function, context: Context) -> None:
    """The library is still called if the root is a NaN, since it may set `errno`.

    Comparing the argument with zero instead would raise FE_INVALID for a quiet NaN.
    """
    if not context.options.knows_library:
        return
    has_expanded = False
    for block in function.blocks[:]:
        for index in range(i64(len(block.instructions)) - 3, -1, -1):
            call, receiver = block.instructions[index], block.instructions[index + 1]
            if not _is_library_call(call) or receiver.opcode != ir.RECEIVE:
                continue
            type_ = _ROOTS.get(call.inputs[0].symbol.name, 0)
            if len(call.inputs) == 2 and call.inputs[1].type == type_ and receiver.type == type_:
                if block.instructions[index + 2].opcode != ir.RECEIVE:
                    _guard_root(function, block, index)
                    context.count("square-roots.expanded")
                    has_expanded = True
    if has_expanded:
        function.sweep()


def _guard_root(function: Function, block: Block, index: i64) -> None:
    join = function.split_block(block, index + 2)
    slow, fast = function.new_block(), function.new_block()
    slow.is_unlikely = True
    receiver, call = block.instructions.pop(), block.instructions.pop()
    value = call.inputs[1]
    builder = Builder(function)
    builder.block, builder.position = block, call.position
    root = builder.unary(ir.SQUARE_ROOT, value)
    builder.branch(op.NOT_EQUAL, value.type, [root, root], slow, fast)
    slow.instructions = [call.copy_to(slow), receiver.copy_to(slow)]
    join.phis.append(Instruction(ir.PHI, value.type, [slow.instructions[1], root], join))
    function.end_with_jump(slow, join)
    function.end_with_jump(fast, join)
    receiver.replace_with(join.phis[0])
