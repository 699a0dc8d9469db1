"""Built-in functions that are really language features: types, hints and the stack."""

from __future__ import annotations

from coachwhip.codegen.assembly_statement import AssemblyOperand, AssemblyStatement
from coachwhip.codegen.values import ADDRESS
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.types import (
    ARRAY,
    COMPLEX,
    CONST,
    FLOAT,
    POINTER,
    RECORD,
    VECTOR,
    VOID,
    CType,
    qualified,
    tag_of,
    unqualified,
)
from coachwhip.platform import operations as op
from coachwhip.platform import preserved_registers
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
        call.converted(call.types.pointer_to(qualified(call.types.void, CONST)))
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
    _allocate_until_return(call, call.parser.attributes.checked_alignment(alignment, call.position))
    return call.types.void_pointer


def _allocate_until_return(call: Call, alignment: i64) -> None:
    call.parser.objects.allocate_on_stack(alignment)
    call.parser.jumps.keep_stack()
    call.parser.constants.effects += 1


def _save_registers(call: Call) -> CType:
    """`unwind_init` puts its callers' registers on the stack, where a collector will scan them."""
    parser = call.parser
    if parser.platform.is_wasm:
        raise call.error("is not supported for WebAssembly")
    stores = preserved_registers.stores_for(parser.platform.machine)
    statement = AssemblyStatement("\n".join(stores).encode(), call.position, parser.diagnostics)
    statement.is_extended = True
    statement.clobbers.append("memory")
    call.give(call.types.size, len(stores) * preserved_registers.REGISTER_SIZE)
    _allocate_until_return(call, 1)
    call.generator.assembly.add_operand(statement, AssemblyOperand("", "r", call.position))
    call.generator.assembly.run(statement)
    return call.give_nothing()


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
    "unwind_init": _save_registers,
    "frame_address": _frame_address,
    "return_address": _frame_address,
}
