"""`Pack` and `Unpack`, which copy a whole packed array from or to a run of another's elements."""

from __future__ import annotations

from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import all_of, retyped
from coachwhip.frontend.pascal.model.tree import Binary, Block, Evaluate, Expanded, Expression
from coachwhip.frontend.pascal.model.types import Container
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def transfer(parser: Parser, call: Invocation) -> Expression:
    """`Pack(Plain, Start, Packed)` or `Unpack(Packed, Plain, Start)` (ISO 7185 6.6.5.4)."""
    build, int64, at = parser.build, parser.standard.int64, call.position
    call.count(3, 3)
    packs = call.name == "pack"
    plain = call.value(0) if packs else call.variable(1)
    packed = call.variable(2) if packs else call.value(0)
    plain_type, packed_type = plain.type, packed.type
    if not isinstance(plain_type, Container) or not ty.ARRAY <= plain_type.kind <= ty.OPEN_ARRAY:
        raise call.mismatch(plain, "an array")
    if not isinstance(packed_type, Container) or packed_type.kind != ty.ARRAY:
        raise call.mismatch(packed, "a packed array")
    is_static = plain_type.kind == ty.ARRAY
    index_type = plain_type.index if is_static else int64
    start, last = call.value(1 if packs else 2), packed_type.high - packed_type.low
    if not ty.are_related_ordinals(start.type, index_type):
        raise call.mismatch(start, "an index of type " + index_type.described())
    start = build.wide(start)
    if is_static:
        for end in (start, build.plus(start, last)):
            parser.conversions.check_constant(end, plain_type.low, plain_type.high, at)
        start = build.in_range(start, plain_type.low, plain_type.high - last, at)

    steps: list[Expression] = []
    start = build.hold(start, steps)
    plain, packed = build.reusable(plain, steps), build.reusable(packed, steps)
    done = build.temporary(int64)
    index = retyped(Binary(int64, op.ADD, done, start), index_type)
    loose = parser.indexing.element(plain, index, at, not is_static)
    index = retyped(build.plus(done, packed_type.low), packed_type.index)
    tight = parser.indexing.element(packed, index, at, False)
    copy = parser.assignments.assign(tight if packs else loose, loose if packs else tight, at)
    loop = parser.loops.counted(done, build.word(0), build.word(last), 1, Evaluate(0, copy), at)
    return Expanded(Block([Evaluate(at, all_of(steps)), loop]))
