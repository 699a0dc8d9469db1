"""Built-in functions that make and take apart vectors and complex numbers."""

from __future__ import annotations

from coachwhip.frontend.c import complex_numbers, lanes
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import (
    FLOAT,
    INTEGER,
    VECTOR,
    CType,
)
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable


def _complex(call: Call) -> CType:
    real = call.value()
    if call.value() is not real or real.kind != FLOAT:
        raise call.error("needs two values of one floating type")
    return lanes.join(call.parser, call.types.complex_of(real), 0)


def _complex_part(call: Call) -> CType:
    types = call.types
    suffix = call.word[4:] if call.word.startswith("conj") else call.word[5:]
    real = types.single if suffix == "f" else types.long_double if suffix else types.double
    type_ = call.converted(types.complex_of(real))
    if call.word.startswith("conj"):
        return complex_numbers.unary(call.parser, tk.TILDE, type_)
    return complex_numbers.part(call.parser, type_, call.word.startswith("cimag"), call.position)


def _vector_argument(call: Call) -> CType:
    type_ = call.value()
    if type_.kind != VECTOR:
        raise call.error("needs vectors")
    return type_


def _convert_vector(call: Call) -> CType:
    source = _vector_argument(call)
    whole = call.stack.top
    target = call.type_name().plain
    if target.kind != VECTOR or target.length != source.length:
        raise call.error("needs a vector type of the same length")
    for index in range(source.length):
        lanes.push_lane(call.parser, whole, source.base, index)
        call.parser.conversions.convert(source.base, target.base)
    return lanes.join(call.parser, target, 1)


def _shuffle(call: Call) -> CType:
    """The lanes to choose from are laid side by side, and indexed by the mask's."""
    parser, stack = call.parser, call.stack
    arguments = [(_vector_argument(call), stack.top)]
    while call.has_more():
        arguments.append((_vector_argument(call), stack.top))
    type_ = arguments[0][0]
    mask_type, mask = arguments.pop()
    if len(arguments) not in (1, 2) or mask_type.base.kind != INTEGER:
        raise call.error("needs one or two vectors and a mask")
    if mask_type.length != type_.length or arguments[-1][0] is not type_:
        raise call.error("needs vectors of one length")
    for _, whole in arguments:
        for index in range(type_.length):
            lanes.push_lane(parser, whole, type_.base, index)
    choices = lanes.join(parser, call.types.vector_of(type_.base, type_.length * len(arguments)), 0)
    table = stack.top
    for index in range(type_.length):
        stack.push_copy(table)
        call.places.take_address()
        lanes.push_lane(parser, mask, mask_type.base, index)
        parser.conversions.convert(mask_type.base, call.types.size)
        call.arithmetic.binary_constant(op.AND, choices.length - 1)
        call.places.index(type_.base.size)
        call.places.dereference(type_.base.scalar)
        call.places.load()
    return lanes.join(parser, type_, len(arguments) + 2)


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    "complex": _complex,
    "convertvector": _convert_vector,
    "shuffle": _shuffle,
    **{name + end: _complex_part for name in ("creal", "cimag", "conj") for end in ("", "f", "l")},
}
