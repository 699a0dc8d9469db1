"""Reads the objects that can never change, for `simplify`."""

from __future__ import annotations

from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Instruction
from coachwhip.backend.opt.ir.opcodes import POINTER
from coachwhip.codegen.folding import signed_word, wrapped
from coachwhip.platform.scalars import F64, size_of
from coachwhip.support.native import i64


def is_read_only(address: Instruction, context: Context) -> bool:
    symbol = address.symbol
    return address.opcode == ir.GLOBAL and (
        symbol.literal is not None or symbol in context.read_only
    )


def constant_at(load: Instruction, builder: Builder, context: Context) -> Instruction | None:
    """What a load from a global is sure to give."""
    symbol = load.inputs[0].symbol
    start, end = load.number, load.number + size_of(load.mode)
    if start < 0 or load.mode > F64:
        return None
    if symbol.literal is not None:
        if end > len(symbol.literal):
            return None
        return _constant(load, symbol.literal[start:end], builder, context)
    known = context.read_only.get(symbol)
    if known is None or end > known[0] or not context.is_final(symbol) or symbol.section:
        return None
    data = known[1]
    if data is None:
        return _constant(load, b"", builder, context)
    if start in data.addresses and load.mode == POINTER:
        target, addend = data.addresses[start]
        context.count("simplify.constant-loads")
        return builder.offset(builder.function.address_of(target), addend)
    if any(offset in data.addresses for offset in range(start - size_of(POINTER) + 1, end)):
        return None
    contents = data.part(start, end - start).contents.getvalue()
    return _constant(load, contents, builder, context)


def _constant(load: Instruction, bits: bytes, builder: Builder, context: Context) -> Instruction:
    number: i64 = wrapped(load.mode, signed_word(int.from_bytes(bits, "little")))
    context.count("simplify.constant-loads")
    return builder.function.constant(load.type, number)
