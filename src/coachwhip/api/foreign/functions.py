"""C functions as Python's built-in functions, and pointers to functions."""

from __future__ import annotations

import ctypes
import numbers
import struct
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.converter import INCOMPLETE, Converter, Void, in_context
from coachwhip.api.foreign.memory import Kept, Owner, address_of
from coachwhip.api.foreign.numbers import Integer, Real
from coachwhip.api.foreign.owner import Resident
from coachwhip.api.foreign.passing import Passing
from coachwhip.api.foreign.pointers import (
    UNTYPED_POINTERS,
    Address,
    Target,
    checked_address,
    function_address,
    pointer_to,
)
from coachwhip.api.foreign.stubs import Frame, dispatcher, load_stub
from coachwhip.api.foreign.values import Pointer

Function = Callable[..., Any]

_METH_FASTCALL = 0x80
_new_builtin = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_char_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))
_PLAN_HEAD = struct.Struct("PPPnnn")  # `struct plan` in runtime/python/calls.c
_METHOD_DEFINITION = struct.Struct("PPiP")

# What the arguments that match `...` are passed as
_INTEGER = Integer("long long", 8, True)
_UNSIGNED = Integer("unsigned long long", 8, False)
_DOUBLE = Real("double")
_LONG_DOUBLE = Real("long double")
_TEXT = pointer_to(Integer("char", 1, True, is_char=True).const)
_DATA = pointer_to(Void().const)


class CFunction(NamedTuple):
    """The `__self__` of a built-in function. runtime/python/calls.c reads the first three items.

    The collector never empties a tuple, so the function's definition outlasts the function.
    """

    plan: bytes
    convert_argument: Callable[[int, Any], tuple[bytes, Kept]]
    convert_result: Callable[[bytes], Any]
    definition: bytes
    texts: tuple[bytes, bytes]
    borrowed: object  # what the plan has the addresses of
    owners: tuple[object, ...]
    whip_signature: Signature
    whip_address: int


class Signature(Converter):
    """A function type."""

    def __init__(
        self,
        name: str,
        result: Converter,
        parameters: list[tuple[str, Converter]],
        is_variadic: bool,
        resident: Callable[[], Resident | None],
    ) -> None:
        super().__init__(name, INCOMPLETE, 1)
        self.result = result
        self.labels = [label for label, _ in parameters]
        self.parameters = [type_ for _, type_ in parameters]
        self.is_variadic = is_variadic
        self.resident = resident
        self.frame = Frame(result, self.parameters)

    def bind(self, address: int, name: str, owner: Any) -> Function:
        """The function at an address."""
        if self.is_variadic:
            return _Variadic(self, address, name, (owner, self.resident())).call
        return self.builtin(self.frame, address, name, (owner, self.resident()))

    def builtin(self, frame: Frame, address: int, name: str, owners: tuple[Any, ...]) -> Function:
        resident = owners[-1]
        places = zip([frame.result, *frame.arguments], [0, *frame.offsets], strict=True)
        table = [_placed(type_, offset) for type_, offset in places]
        stub = load_stub(frame.caller_text(len(self.parameters) if self.is_variadic else None))
        texts = name.encode(), self._declaration(name).encode()
        title, manual = map(address_of, texts)
        releases_lock = resident is not None and name in resident.releasing
        head = _PLAN_HEAD.pack(
            address, stub.find(b"stub"), title, len(frame.arguments), frame.size, releases_lock
        )
        entry = dispatcher().find(b"call_c")
        function = CFunction(
            plan=head + b"".join(map(bytes, table)),
            convert_argument=partial(self._convert, frame, name),
            convert_result=partial(_decode, frame.result.decode, resident or Owner()),
            definition=_METHOD_DEFINITION.pack(title, entry, _METH_FASTCALL, manual),
            texts=texts,
            borrowed=(stub, table),
            owners=owners,
            whip_signature=self,
            whip_address=address,
        )
        builtin: Function = _new_builtin(function.definition, function, None)
        return builtin

    def _declaration(self, name: str) -> str:
        words = [_declared(*pair) for pair in zip(self.parameters, self.labels, strict=True)]
        listed = ", ".join([*words, "..."] if self.is_variadic else words)
        return _declared(self.result, f"{name}({listed or 'void'})")

    def _convert(self, frame: Frame, name: str, index: int, value: Any) -> tuple[bytes, Kept]:
        kept: Kept = {}
        try:
            return frame.arguments[index].encode(value, kept, 0), kept
        except (TypeError, OverflowError) as error:
            label = self.labels[index] if index < len(self.labels) else ""
            place = f"{name}() argument {index + 1}" + (f" ({label})" if label else "")
            raise in_context(error, place) from None

    def matches(self, other: Converter) -> bool:
        if not isinstance(other, Signature) or other.is_variadic != self.is_variadic:
            return False
        ours, theirs = [self.result, *self.parameters], [other.result, *other.parameters]
        return len(ours) == len(theirs) and all(
            a.matches(b) for a, b in zip(ours, theirs, strict=True)
        )


class _Variadic:
    """Makes a built-in function for each list of types that it is called with."""

    def __init__(
        self, signature: Signature, address: int, name: str, owners: tuple[Any, ...]
    ) -> None:
        self.whip_signature = signature
        self.whip_address = address
        self.name = name
        self.owners = owners
        self.forms: dict[tuple[Converter, ...], Function] = {}

    def call(self, *arguments: Any) -> Any:
        signature = self.whip_signature
        named = len(signature.parameters)
        if len(arguments) < named:
            given = len(arguments)
            raise TypeError(f"{self.name}() takes {named} or more arguments ({given} given)")
        extra = tuple(map(_promoted, arguments[named:]))
        if extra not in self.forms:
            frame = Frame(signature.result, [*signature.parameters, *extra])
            self.forms[extra] = signature.builtin(frame, self.whip_address, self.name, self.owners)
        return self.forms[extra](*arguments)


class FunctionPointer(Address):
    def __init__(self, name: str, signature: Signature) -> None:
        super().__init__(name)
        self.signature = signature

    def locate(self, value: Any, keep: bool = False) -> Target:
        address = function_address(value)
        if address is not None:
            given = getattr(getattr(value, "__self__", None), "whip_signature", self.signature)
            if not self.signature.matches(given):
                raise self.mismatch(value, f"a function of type '{given.name}'")
            return address, Owner(value)
        if not callable(value):
            raise self.mismatch(value)
        if self.signature.is_variadic:
            raise TypeError(f"a Python callable cannot be a variadic '{self.name}'")
        resident = self.signature.resident()
        if resident is None:
            raise ReferenceError(f"the library that declared '{self.name}' has been unloaded")
        return resident.callbacks.address_for(self.signature.frame, value, keep), Owner(value)

    def cast(self, value: Any) -> Any:
        """The function at an address, or a callable's own address as C would call it."""
        address, owner = 0, Owner(value)
        if isinstance(value, Pointer | int):
            address = checked_address(int(value))
        elif value is not None:
            found = function_address(value)
            address = self.locate(value)[0] if found is None else found
        return self.signature.bind(address, "function", owner) if address else None

    def decode(self, data: bytes, owner: Any) -> Any:
        address = int.from_bytes(data, sys.byteorder)
        return self.signature.bind(address, "function", owner) if address else None

    def passing(self) -> Passing:
        return Passing(kind=passing.POINTER)

    def matches(self, other: Converter) -> bool:
        return isinstance(other, FunctionPointer) and self.signature.matches(other.signature)


def _placed(type_: Converter, offset: int) -> Passing:
    how = type_.passing()
    how.offset = offset
    how.size = type_.size
    return how


def _decode(decode: Callable[[bytes, Any], Any], owner: Any, data: bytes) -> Any:
    return decode(data, owner)


def _declared(type_: Converter, name: str) -> str:
    if "(*)" in type_.name:
        return type_.name.replace("(*)", f"(*{name})", 1)
    return type_.name + name if type_.name.endswith("*") or not name else f"{type_.name} {name}"


def _promoted(value: Any) -> Converter:
    """Every machine gives a variadic integer 64 bits, so `%d` and `%lld` read the same one."""
    if isinstance(value, ctypes.c_longdouble):
        return _LONG_DOUBLE
    if isinstance(value, ctypes._SimpleCData) and not isinstance(value, UNTYPED_POINTERS):
        value = value.value
    if isinstance(value, numbers.Integral):
        return _INTEGER if value < 1 << 63 else _UNSIGNED
    if isinstance(value, numbers.Real):
        return _DOUBLE
    return _TEXT if isinstance(value, str) else _DATA
