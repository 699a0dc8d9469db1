"""Built-in functions that are really language features: types, variadics, hints, the stack."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import ADDRESS, CELL
from coachwhip.frontend.c import complex_numbers, lanes
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    COMPLEX,
    FLOAT,
    INTEGER,
    POINTER,
    RECORD,
    VECTOR,
    VOID,
    CType,
    signature_of,
    tag_of,
    unqualified,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

# The numbers that `__builtin_classify_type` gives
_TYPE_CLASSES: Final = {VOID: 0, FLOAT: 8, POINTER: 5, COMPLEX: 9, RECORD: 12, VECTOR: -1}


def _offsetof(call: Call) -> CType:
    parser, cursor = call.parser, call.parser.cursor
    type_ = call.type_name()
    call.next()
    call.give(call.types.size, 0)
    while True:
        member = parser.expressions.named_member(type_)
        if member.width >= 0:
            raise call.error("is applied to a bit-field")
        call.arithmetic.binary_constant(op.ADD, member.offset)
        type_ = member.type
        while cursor.accept(tk.LEFT_BRACKET):
            index = parser.expressions.expression_value()
            if type_.kind != ARRAY or not index.is_integer():
                raise call.error("has an invalid subscript")
            type_ = type_.base
            parser.conversions.convert(index, call.types.size)
            call.arithmetic.binary_constant(op.MULTIPLY, type_.size)
            call.arithmetic.binary(op.ADD)
            cursor.expect(tk.RIGHT_BRACKET)
        if not cursor.accept(tk.DOT):
            return call.types.size


def _types_compatible(call: Call) -> CType:
    first, second = unqualified(call.type_name()), unqualified(call.type_name())
    return call.give(call.types.integer, i64(match_unqualified(first, second)))


def _choose(call: Call) -> CType:
    takes_first = call.constant() != 0
    if not takes_first:
        call.unevaluated()
    call.next()
    type_ = call.parser.expressions.assignment()
    if takes_first:
        call.unevaluated()
    return type_


def _is_constant(call: Call) -> CType:
    constants = call.parser.constants
    outer = constants.begin_unevaluated()
    call.value()
    top = call.stack.top
    is_string = top.kind == ADDRESS and call.parser.primaries.literal_on_top() is not None
    is_constant = (top.is_constant() or is_string) and constants.effects == outer[2]
    constants.end_unevaluated(outer)
    return call.give(call.types.integer, i64(is_constant))


def _classify_type(call: Call) -> CType:
    type_ = call.unevaluated()
    number = _TYPE_CLASSES.get(POINTER if type_.kind >= ARRAY else type_.kind, 1)
    if type_.kind == RECORD and tag_of(type_).keyword == tk.UNION:
        number += 1
    return call.give(call.types.integer, number)


def _first_argument(call: Call) -> CType:
    """A hint, which gives its first argument."""
    is_pointer = call.word == "assume_aligned" or call.word.endswith("_addr")
    if is_pointer:
        call.value()
        type_ = call.types.void_pointer
    else:
        type_ = call.converted(call.types.long)
    call.drop_the_rest()
    return type_


def _expect(call: Call) -> CType:
    call.converted(call.types.long)
    call.converted(call.types.long)
    call.generator.flow.expect()
    return call.types.long


def _prefetch(call: Call) -> CType:
    if call.value().kind == POINTER:
        call.generator.calls.prefetch()
    else:
        call.stack.drop()
    return _nothing(call)


def _nothing(call: Call) -> CType:
    call.drop_the_rest()
    return call.give_nothing()


def _trap(call: Call) -> CType:
    call.generator.flow.trap()
    return call.give_nothing()


def _place_in_source(call: Call) -> CType:
    parser = call.parser
    sources = parser.diagnostics.sources
    location = sources.locate(sources.outermost(call.position))
    if call.word == "LINE":
        return call.give(call.types.integer, location.line)
    function = parser.functions.innermost()
    name = b"" if function is None else function.name.spelling
    text = location.path.encode("utf-8", "surrogateescape") if call.word == "FILE" else name
    return parser.conversions.value(parser.primaries.push_string(text + b"\0", call.types.char))


def _ask_processor(call: Call) -> CType:
    from coachwhip.frontend.c.builtins.processor import expand

    return expand(call)


# The stack


def _alloca(call: Call) -> CType:
    call.converted(call.types.size)
    alignment = call.constant() // 8 if call.word != "alloca" else 1
    call.parser.objects.allocate_on_stack(
        call.parser.attributes.checked_alignment(alignment, call.position)
    )
    call.parser.jumps.keep_stack()
    call.parser.constants.effects += 1
    return call.types.void_pointer


def _frame_address(call: Call) -> CType:
    pointer = call.types.size
    level = call.constant()
    if not 0 <= level < 1000:
        raise call.error("is given an invalid level")
    if call.parser.platform.is_wasm:
        raise call.error("is not supported for WebAssembly")
    call.generator.calls.intrinsic(op.FRAME_ADDRESS, 0, pointer.scalar)
    offsets = [0] * level + ([pointer.size] if call.word == "return_address" else [])
    for offset in offsets:
        call.places.dereference(pointer.scalar)
        call.places.select(offset, pointer.scalar)
        call.places.load()
    return call.types.void_pointer


# Variable arguments


def _list_type(call: Call) -> CType:
    binding = call.parser.linkage.find(call.parser.names.intern(b"__builtin_va_list"))
    assert binding is not None
    return binding.type


def _push_list_address(call: Call) -> tuple[Cell, Cell] | None:
    """Where the list is an array, a parameter declared as one is a pointer.

    Where it is a pointer, a variable may have no address. Return that, and the copy that stands in.
    """
    list_type = _list_type(call)
    if list_type.kind == ARRAY:
        given = call.value()
        if given.kind == POINTER and given.base.plain is list_type.base:
            return None
    else:
        call.next()
        if call.parser.expressions.assignment().plain is list_type:
            original = call.stack.top.cell
            needs_copy = call.stack.top.kind == CELL
            if needs_copy:
                call.places.load()
                call.parser.conversions.to_scratch(list_type)
            call.places.take_address()
            return (original, call.stack.top.cell) if needs_copy else None
    raise call.error("needs a 'va_list'")


def _update_list(call: Call, variable_and_copy: tuple[Cell, Cell] | None) -> None:
    if variable_and_copy is not None:
        call.places.push(variable_and_copy[0], call.generator.pointer)
        call.places.push_value(variable_and_copy[1], call.generator.pointer)
        call.places.assign()


def _va_start(call: Call) -> CType:
    function = call.parser.functions.current
    if function is None or not signature_of(function.type).is_variadic:
        raise call.error("is used in a function with fixed arguments")
    if call.parser.functions.inlined is not None:
        raise call.error("is not supported in an 'always_inline' function")
    copied = _push_list_address(call)
    while call.has_more():
        call.unevaluated()
    call.generator.calls.start_variadic()
    _update_list(call, copied)
    return call.give_nothing()


def _va_arg(call: Call) -> CType:
    copied = _push_list_address(call)
    type_ = call.type_name().plain
    if type_.size < 0 or type_.kind >= ARRAY:
        raise call.error(f"cannot fetch a value of type {quoted(type_)}")
    passed = call.types.double if type_ is call.types.single else type_
    passed = call.types.promoted(passed) if passed.is_integer() else passed
    call.generator.calls.next_variadic(shape_of(passed))
    _update_list(call, copied)
    call.places.dereference(passed.scalar)
    call.places.load()
    call.parser.conversions.hold(passed)
    if passed is not type_:
        call.parser.conversions.convert(passed, type_)
    call.parser.constants.effects += 1
    return type_


def _va_copy(call: Call) -> CType:
    copied = _push_list_address(call)
    call.places.dereference(BLOCK)
    _push_list_address(call)
    call.places.dereference(BLOCK)
    call.places.load()
    call.places.store_block(_list_type(call).size)
    call.stack.drop()
    _update_list(call, copied)
    return call.give_nothing()


def _argument_pack(call: Call) -> CType:
    inlined = call.parser.functions.inlined
    if inlined is None:
        raise call.error("is supported only in an 'extern inline' function that is 'always_inline'")
    if call.word == "va_arg_pack_len":
        return call.give(call.types.integer, len(inlined.unnamed))
    inlined.has_packed_arguments = True
    return call.give_nothing()


# Complex numbers and vectors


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
    "offsetof": _offsetof,
    "types_compatible_p": _types_compatible,
    "choose_expr": _choose,
    "constant_p": _is_constant,
    "classify_type": _classify_type,
    "expect": _expect,
    "expect_with_probability": _first_argument,
    "assume_aligned": _first_argument,
    "extract_return_addr": _first_argument,
    "frob_return_addr": _first_argument,
    "prefetch": _prefetch,
    "va_end": _nothing,
    "trap": _trap,
    "unreachable": _trap,
    "LINE": _place_in_source,
    "FILE": _place_in_source,
    "FUNCTION": _place_in_source,
    **{"cpu_" + word: _ask_processor for word in ("init", "is", "supports")},
    **{"ia32_" + word: _ask_processor for word in ("pause", "lfence", "mfence", "sfence", "rdtsc")},
    "alloca": _alloca,
    "alloca_with_align": _alloca,
    "frame_address": _frame_address,
    "return_address": _frame_address,
    "va_start": _va_start,
    "va_arg": _va_arg,
    "va_copy": _va_copy,
    "va_arg_pack": _argument_pack,
    "va_arg_pack_len": _argument_pack,
    "complex": _complex,
    "convertvector": _convert_vector,
    "shuffle": _shuffle,
    **{name + end: _complex_part for name in ("creal", "cimag", "conj") for end in ("", "f", "l")},
}
