"""Complex numbers and vectors live in memory, and are worked on a part at a time.

One whose parts are all constants is a literal, so that it can be folded and put in static data.
"""

from __future__ import annotations

from coachwhip.codegen.cells import Global
from coachwhip.codegen.folding import bits_of, set_bits
from coachwhip.codegen.values import MEMORY, Value
from coachwhip.frontend.c.destinations import Storage
from coachwhip.frontend.c.types import CType
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def push_lane(parser: Parser, whole: Value, lane: CType, index: i64) -> None:
    generator = parser.generator
    known = _known_bytes(parser, whole)
    if known is None:
        generator.stack.push_copy(whole)
        generator.places.select(index * lane.size, lane.scalar)
        generator.places.load()
        return
    start = whole.number + index * lane.size
    generator.stack.push_constant(lane.scalar, 0)
    bits = int.from_bytes(known[start : start + lane.size], "little")
    set_bits(generator.stack.top, lane.scalar, bits)


def _known_bytes(parser: Parser, whole: Value) -> bytes | None:
    symbol = whole.cell
    if whole.kind != MEMORY or whole.scale or not isinstance(symbol, Global):
        return None
    image = parser.objects.constant_images.get(symbol)
    if image is not None and parser.constants.in_static_initializer and not image.addresses:
        return image.contents.getvalue()
    return symbol.literal


def join(parser: Parser, type_: CType, spent: i64) -> CType:
    """Replace the lanes on top, and `spent` operands under them, with a value of `type_`."""
    generator = parser.generator
    stack = generator.stack
    lane = type_.base
    lanes = [stack.slots[stack.depth - back] for back in reversed(range(type_.length))]
    if all(value.is_constant() for value in lanes):
        mask = (1 << int(lane.size * 8)) - 1
        pieces = [(bits_of(value) & mask).to_bytes(lane.size, "little") for value in lanes]
        cell = generator.literal(b"".join(pieces), type_.alignment)
        generator.places.push_value(cell, BLOCK)
        stack.drop_under(type_.length + spent)
        return type_
    generator.places.push_scratch(BLOCK, type_.size, type_.alignment)
    scratch = stack.top.cell
    stack.drop()
    storage = Storage(parser, scratch)
    for index in reversed(range(type_.length)):
        storage.put_value(lane, index * lane.size, None, 0)
    generator.places.push_value(scratch, BLOCK)
    stack.drop_under(spent)
    return type_
