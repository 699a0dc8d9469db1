"""The `__atomic` and `__sync` built-in functions. Every memory order is given the strongest."""

from __future__ import annotations

from coachwhip.frontend.c import atomics
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import POINTER, CType
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import U8, VOID
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

_OPERATORS: Final = {
    "add": tk.PLUS,
    "sub": tk.MINUS,
    "and": tk.AMPERSAND,
    "or": tk.PIPE,
    "xor": tk.CARET,
    "nand": tk.TILDE,
}
_SIZE_SUFFIXES: Final = ("_1", "_2", "_4", "_8", "_16")


def generic_name(name: str) -> str:
    """What a name with a size, such as `__atomic_load_8`, is a case of. Any other stays."""
    if not _size_in(name):
        return name
    stem = name.rpartition("_")[0]
    if stem + "_n" in EXPANSIONS:
        return stem + "_n"
    is_sized = "fetch" in stem or (stem.startswith("__sync") and stem != "__sync_synchronize")
    return stem if is_sized else name


def _size_in(name: str) -> i64:
    """The bytes that the name says its object has, or 0."""
    if ord(name[len(name) - 1]) > ord("9") or not name.endswith(_SIZE_SUFFIXES):
        return 0
    return int(name.rpartition("_")[2])


def _is_by_address(call: Call) -> bool:
    return call.name.startswith("__atomic") and not generic_name(call.name).endswith("_n")


def _place(call: Call) -> CType:
    """A name with a size takes whatever is pointed to for an unsigned integer."""
    type_ = call.place().plain
    size = _size_in(call.name)
    if size:
        type_ = call.types.integer_of_size(size, False)
        call.places.select(0, type_.scalar)
    return type_


def _object(call: Call, may_be_any: bool) -> CType:
    type_ = _place(call)
    call.parser.constants.effects += 1
    if type_.size <= 0 or not (may_be_any or type_.is_integer() or type_.kind == POINTER):
        raise call.error("needs a pointer to an integer or a pointer")
    return type_


def _same_place(call: Call, type_: CType) -> None:
    if call.place().size not in (type_.size, -1) and not _size_in(call.name):
        raise call.error("needs pointers to objects of one size")
    call.places.select(0, type_.scalar)


def _operand(call: Call, type_: CType) -> None:
    if _is_by_address(call):
        _same_place(call, type_)
        call.places.load()
    else:
        call.parser.conversions.cast(call.value(), type_, call.position)


def _deliver(call: Call, type_: CType) -> CType:
    """Return the value on top, or store it where the next argument points."""
    if not _is_by_address(call):
        call.drop_the_rest()
        return type_
    _same_place(call, type_)
    call.stack.swap()
    call.parser.assignments.store(type_)
    call.stack.drop()
    call.drop_the_rest()
    return call.give_nothing()


def _load(call: Call) -> CType:
    type_ = _object(call, _is_by_address(call))
    atomics.load(call.parser, type_)
    return _deliver(call, type_)


def _exchange(call: Call) -> CType:
    type_ = _object(call, _is_by_address(call))
    _operand(call, type_)
    atomics.exchange(call.parser, type_)
    if "store" not in call.name:
        return _deliver(call, type_)
    call.stack.drop()
    call.drop_the_rest()
    return call.give_nothing()


def _compare_exchange(call: Call) -> CType:
    type_ = _object(call, _is_by_address(call))
    _same_place(call, type_)
    _operand(call, type_)
    call.drop_the_rest()
    atomics.compare_exchange(call.parser, type_)
    call.parser.conversions.convert(call.types.integer, call.types.boolean)
    return call.types.boolean


def _compare_and_swap(call: Call) -> CType:
    type_ = _object(call, False)
    _operand(call, type_)
    call.parser.conversions.to_scratch(type_)
    expected = call.stack.top.cell
    _operand(call, type_)
    call.drop_the_rest()
    atomics.compare_exchange(call.parser, type_)
    if "bool" in call.name:
        call.parser.conversions.convert(call.types.integer, call.types.boolean)
        return call.types.boolean
    call.stack.drop()
    call.places.push_value(expected, type_.scalar)
    return type_


def _update(call: Call) -> CType:
    """A pointer counts as an integer here: the operand is not scaled."""
    words = generic_name(call.name).split("_")[3:]
    wants_old = words[0] == "fetch"
    type_ = _object(call, False)
    work = call.types.size if type_.kind == POINTER else type_
    call.parser.conversions.cast(call.value(), work, call.position)
    call.drop_the_rest()
    operator = _OPERATORS[words[-1] if wants_old else words[0]]
    atomics.update(call.parser, operator, work, work, wants_old, call.position)
    return type_


def _flag(call: Call) -> CType:
    sets = call.name == "__atomic_test_and_set"
    type_ = _place(call)
    if call.name.startswith("__atomic"):
        type_ = call.types.unsigned_char
        call.places.select(0, U8)
    call.drop_the_rest()
    call.give(type_, i64(sets))
    atomics.exchange(call.parser, type_)
    if sets:
        call.parser.conversions.convert(type_, call.types.boolean)
        return call.types.boolean
    call.stack.drop()
    return call.give_nothing()


def _fence(call: Call) -> CType:
    call.drop_the_rest()
    call.generator.calls.intrinsic(op.FENCE, 0, VOID)
    return call.types.void


def _is_lock_free(call: Call) -> CType:
    call.converted(call.types.size)
    size = call.stack.top
    call.drop_the_rest()
    if size.is_constant():
        size.set_constant(U8, i64(atomics.is_lock_free(size.number)))
    else:
        call.give(call.types.void_pointer, 0)
        call.generator.calls.call_routine(b"__atomic_is_lock_free", 2, U8)
    return call.types.boolean


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    **dict.fromkeys(["__atomic_load", "__atomic_load_n"], _load),
    **dict.fromkeys(["__atomic_store", "__atomic_store_n"], _exchange),
    **dict.fromkeys(["__atomic_exchange", "__atomic_exchange_n"], _exchange),
    **dict.fromkeys(
        ["__atomic_compare_exchange", "__atomic_compare_exchange_n"], _compare_exchange
    ),
    **dict.fromkeys(["__atomic_test_and_set", "__atomic_clear", "__sync_lock_release"], _flag),
    **dict.fromkeys(
        ["__atomic_thread_fence", "__atomic_signal_fence", "__sync_synchronize"], _fence
    ),
    **dict.fromkeys(["__atomic_always_lock_free", "__atomic_is_lock_free"], _is_lock_free),
    **dict.fromkeys(
        ["__sync_bool_compare_and_swap", "__sync_val_compare_and_swap"], _compare_and_swap
    ),
    "__sync_lock_test_and_set": _exchange,
    **{
        pattern.format(word): _update
        for pattern in (
            "__atomic_fetch_{}",
            "__atomic_{}_fetch",
            "__sync_fetch_and_{}",
            "__sync_{}_and_fetch",
        )
        for word in _OPERATORS
    },
}
