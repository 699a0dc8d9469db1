"""The object that `load` returns: every name of the C source is an attribute."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from coachwhip.api.foreign.converter import INCOMPLETE, Converter, in_context
from coachwhip.api.foreign.declarations import Declarations
from coachwhip.api.foreign.functions import FunctionPointer, Signature
from coachwhip.api.foreign.numbers import Integer
from coachwhip.api.foreign.pointers import OpenArray, pointer_to
from coachwhip.api.foreign.resident import Resident
from coachwhip.api.foreign.stubs import dispatcher
from coachwhip.api.foreign.values import refuse_to_pickle
from coachwhip.codegen.cells import INTERNAL
from coachwhip.frontend.c import scopes
from coachwhip.frontend.c.queries import Constant
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import CType
from coachwhip.support.diagnostics import CompileError


class Library:
    """Loaded C. Its functions, variables, types and constants are attributes.

    `library["struct point *"]` is the class of any type. There are no methods to hide a C name.
    """

    __slots__ = ("_whip_names", "__dict__", "__weakref__")
    _whip_names: _Names
    __reduce__ = refuse_to_pickle

    def __init__(self, resident: Resident, files: list[Declarations]) -> None:
        object.__setattr__(self, "_whip_names", _Names(resident, files))

    def __getattr__(self, name: str) -> Any:
        found = self._whip_names.find(name)
        if isinstance(found, _Variable):
            return found.get()
        return vars(self).setdefault(name, found)

    def __setattr__(self, name: str, value: Any) -> None:
        found = self._whip_names.find(name)
        if not isinstance(found, _Variable):
            raise AttributeError(f"'{name}' is not a variable")
        try:
            found.set(value)
        except (TypeError, OverflowError) as error:
            raise in_context(error, name) from None

    def __getitem__(self, text: str) -> Any:
        if not isinstance(text, str):
            raise TypeError(f"expected the name of a C type, not {type(text).__name__}")
        try:
            found = self._whip_names.find(text)
        except AttributeError as error:
            raise KeyError(str(error)) from None
        return found.get() if isinstance(found, _Variable) else found

    def __dir__(self) -> list[str]:
        return sorted({name for file in self._whip_names.files for name in file.names()})

    def __repr__(self) -> str:
        return f"<coachwhip.Library at {self._whip_names.resident.module.mapping.base:#x}>"


class _Variable:
    """Its address is looked up at each use, since each thread may have its own."""

    def __init__(self, resident: Resident, locate: Callable[[], int], type_: Converter) -> None:
        self.resident = resident
        self.locate = locate
        self.type = type_

    def get(self) -> Any:
        if self.type.size == INCOMPLETE:
            return pointer_to(self.type).at(self.locate(), self.resident)
        return self.type.read(self.locate(), self.resident)

    def set(self, value: Any) -> None:
        self.type.write(self.locate(), value, self.resident)


class _Names:
    def __init__(self, resident: Resident, files: list[Declarations]) -> None:
        self.resident = resident
        self.files = files
        self.found: dict[str, Any] = {}

    def find(self, text: str) -> Any:
        if text not in self.found:
            try:
                self.found.setdefault(text, self._search(text))
            except TypeError as error:
                raise AttributeError(f"'{text}' cannot be used from Python: {error}") from None
        return self.found[text]

    def _search(self, text: str) -> Any:
        """Of several files, the one that knows most about the name has the say."""
        if text == "errno":
            locate = partial(dispatcher().find, b"saved_errno")
            return _Variable(self.resident, locate, Integer("int", 4, True))
        problem = f"the library does not declare '{text}'"
        meanings = []
        for file in self.files:
            try:
                meaning = _meaning(file, text)
            except CompileError as error:
                reason = error.diagnostics[0].message
                problem = f"'{text}' is not a constant or a type: {reason}"
            else:
                meanings += [] if meaning is None else [(file, meaning)]
        if not meanings:
            raise AttributeError(problem)
        file, meaning = max(meanings, key=lambda pair: _completeness(pair[1]))
        if isinstance(meaning, Binding):
            return self._linked(file, meaning)
        if isinstance(meaning, CType):
            return _class_of(file.converter(meaning))
        if meaning.is_text:
            unit = meaning.type.size
            return (
                meaning.data if unit == 1 else meaning.data.decode(f"utf-{8 * unit}-le", "replace")
            )
        return file.converter(meaning.type).decode(meaning.data, self.resident)

    def _linked(self, file: Declarations, binding: Binding) -> Any:
        name = binding.name.text()
        symbol = scopes.symbol_of(binding)
        module = self.resident.module
        if symbol.linkage == INTERNAL:
            raise AttributeError(f"'{name}' is static")
        if symbol.is_defined and symbol.name not in module.exports:
            raise AttributeError(f"'{name}' is hidden")
        address = module.find(symbol.name)
        if not address:
            raise AttributeError(f"'{name}' is declared, but no source or library defines it")
        type_ = file.converter(binding.type)
        if isinstance(type_, Signature):
            return type_.bind(address, name, self.resident)
        return _Variable(self.resident, partial(module.find, symbol.name), type_)


def _meaning(file: Declarations, text: str) -> Binding | Constant | CType | None:
    """A tag serves as a plain name too, unless something else has that name."""
    if text.isidentifier() and not (
        file.has_macro(text) or file.binding(text) or file.is_keyword(text)
    ):
        return file.tagged(text)
    return file.meaning(text)


def _completeness(meaning: Binding | Constant | CType) -> int:
    if isinstance(meaning, Binding):
        symbol = scopes.symbol_of(meaning)
        return -1 if symbol.linkage == INTERNAL else 1 + symbol.is_defined
    if isinstance(meaning, CType):
        while meaning.base is not meaning:
            meaning = meaning.base
        return meaning.is_complete()
    return 1


def _class_of(type_: Converter) -> Any:
    if isinstance(type_, OpenArray):
        return type_.holding
    if isinstance(type_, Signature):
        type_ = FunctionPointer(type_.name, type_)
    return type_.cast if isinstance(type_, FunctionPointer) else type_.python_class
