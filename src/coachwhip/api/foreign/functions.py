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
from coachwhip.api.foreign.numbers import Integer, Real, Word
from coachwhip.api.foreign.passing import Passing
from coachwhip.api.foreign.pointers import (
    UNTYPED_POINTERS,
    Address,
    Target,
    checked_address,
    function_address,
    identity_of,
    pointer_to,
)
from coachwhip.api.foreign.stubs import Frame, dispatcher, load_stub
from coachwhip.api.foreign.values import Pointer

Function = Callable[..., Any]

_METH_FASTCALL = 0x80
_new_builtin = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_char_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))
_METHOD_DEFINITION = struct.Struct("PPiP")

# What the arguments that match `...` are passed as
_INTEGER = Word()
_DOUBLE = Real("double")
_LONG_DOUBLE = Real("long double")
_TEXT = pointer_to(Integer("char", 1, True, is_char=True).const)
_DATA = pointer_to(Void().const)


class CFunction(NamedTuple):
    """The `__self__` of a built-in function. runtime/python/calls.c reads the first four items."""

    plan: bytes
    encode: Callable[[int, Any], tuple[bytes, Kept]]
    decode: Callable[[int, bytes], Any]
    find_library: Callable[[], Any]
    borrowed: object  # what the plan has the addresses of
    whip_identity: Identity


class VariadicFunction(NamedTuple):
    """The same, for a function that has a form for each list of classes that it is called with."""

    forms: dict[tuple[type, ...], CFunction]
    make_form: Callable[..., CFunction]
    whip_identity: Identity


class Identity(NamedTuple):
    """The collector never empties a tuple, so the `PyMethodDef` outlasts its function."""

    signature: Signature
    address: int
    definition: bytes
    name: bytes
    declaration: bytes
    owners: tuple[object, ...]


class Signature(Converter):
    """A function type."""

    def __init__(
        self,
        name: str,
        result: Converter,
        parameters: list[tuple[str, Converter]],
        is_variadic: bool,
    ) -> None:
        super().__init__(name, INCOMPLETE, 1)
        self.result = result
        self.labels = [label for label, _ in parameters]
        self.parameters = [type_ for _, type_ in parameters]
        self.is_variadic = is_variadic
        self.frame = Frame(result, self.parameters)

    def bind(self, address: int, name: str, owner: Any) -> Function:
        """The function at an address."""
        entry = dispatcher().find(b"call_variadic" if self.is_variadic else b"call_c")
        title, manual = name.encode(), self._declaration(name).encode()
        definition = _METHOD_DEFINITION.pack(
            address_of(title), entry, _METH_FASTCALL, address_of(manual)
        )
        identity = Identity(self, address, definition, title, manual, (owner, self.resident()))
        function: CFunction | VariadicFunction
        if self.is_variadic:
            forms: dict[tuple[type, ...], CFunction] = {}
            function = VariadicFunction(forms, partial(self._add_form, forms, identity), identity)
        else:
            function = self._form(self.frame, identity)
        builtin: Function = _new_builtin(definition, function, None)
        return builtin

    def _form(self, frame: Frame, identity: Identity) -> CFunction:
        name, resident = identity.name.decode(), self.resident()
        stub = load_stub(frame.caller_text(len(self.parameters) if self.is_variadic else None))
        if resident is not None and resident.is_debugged:
            stub.show_to_debuggers()
            dispatcher().show_to_debuggers()
        releases_lock = resident is not None and name in resident.releasing
        title = address_of(identity.name)
        return CFunction(
            plan=frame.plan(identity.address, stub.find(b"stub"), title, releases_lock),
            encode=partial(self._convert, frame, name),
            decode=partial(frame.decode, self.resident),
            find_library=self.resident,
            borrowed=(stub, frame),
            whip_identity=identity,
        )

    def _add_form(
        self, forms: dict[tuple[type, ...], CFunction], identity: Identity, *classes: type
    ) -> CFunction:
        named = len(self.parameters)
        if len(classes) < named:
            name = identity.name.decode()
            raise TypeError(f"{name}() takes {named} or more arguments ({len(classes)} given)")
        frame = Frame(self.result, [*self.parameters, *map(_promoted, classes[named:])])
        return forms.setdefault(classes, self._form(frame, identity))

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


class FunctionPointer(Address):
    def __init__(self, name: str, signature: Signature) -> None:
        super().__init__(name)
        self.signature = signature
        self.resident = signature.resident

    def locate(self, value: Any, keep: bool = False) -> Target:
        address = function_address(value)
        if address is not None:
            given = getattr(identity_of(value), "signature", self.signature)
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
        address = resident.callbacks.address_for(self.signature.frame, value, keep)
        return address, Owner(value)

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
        return Passing(kind=passing.POINTER, callbacks=self.signature.frame.callbacks)

    def matches(self, other: Converter) -> bool:
        return isinstance(other, FunctionPointer) and self.signature.matches(other.signature)


def _declared(type_: Converter, name: str) -> str:
    if "(*)" in type_.name:
        return type_.name.replace("(*)", f"(*{name})", 1)
    return type_.name + name if type_.name.endswith("*") or not name else f"{type_.name} {name}"


def _promoted(given: type) -> Converter:
    """The type that a value of this class is passed as, where it matches `...`."""
    if issubclass(given, ctypes.c_longdouble):
        return _LONG_DOUBLE
    if issubclass(given, ctypes._SimpleCData) and not issubclass(given, UNTYPED_POINTERS):
        return _DOUBLE if issubclass(given, ctypes.c_float | ctypes.c_double) else _INTEGER
    if issubclass(given, numbers.Real) and not issubclass(given, numbers.Integral):
        return _DOUBLE
    if hasattr(given, "real") and not hasattr(given, "__len__"):
        return _INTEGER  # which refuses those of NumPy's scalars that would pass for buffers
    return _TEXT if issubclass(given, str) else _DATA
