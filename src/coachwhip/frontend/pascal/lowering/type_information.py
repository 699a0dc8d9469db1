"""What `TypeInfo` points to, laid out as the unit TypInfo declares it.

Every unit that needs a type's information defines it, and the linker keeps one copy.
"""

from __future__ import annotations

import math

from coachwhip.codegen.cells import WEAK, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.folding import signed_word
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.calls.calling import FIRST_METHOD
from coachwhip.frontend.pascal.declarations.layout import aligned
from coachwhip.frontend.pascal.lowering.statics import Statics, as_short
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Field, Property, Routine, Symbol
from coachwhip.frontend.pascal.model.tree import Constant
from coachwhip.frontend.pascal.model.type_kinds import type_kind
from coachwhip.frontend.pascal.model.types import WORD, Ordinal, Structure, Type, element_of
from coachwhip.platform.scalars import F32, F64, F80
from coachwhip.support.native import Final

# Offsets in `TTypeData`
_MIN_VALUE: Final = 8
_MIN_INT64_VALUE: Final = 16  # or an interface's GUID
_BASE_TYPE: Final = 32
_CLASS_TYPE: Final = 40  # or a second type
_SIZE: Final = 48
_COUNT: Final = 56
_MEMBERS: Final = 64
_DESCRIPTION: Final = 72
_UNIT_NAME: Final = 80

# Offsets in `TPropInfo`
_INDEX: Final = 32
_DEFAULT: Final = 36
_NAME_INDEX: Final = 40
_PROCS: Final = 42
_NAME: Final = 43
_PROPERTY_SIZE: Final = 304
_IS_INDEXED: Final = 1 << 6

_FLOAT_TYPES: Final = {F32: 0, F64: 1, F80: 2}


def information(generator: Generator, statics: Statics, type_: Type) -> Global:
    symbol = statics.named(b"information." + type_.identity().encode(), False)
    if symbol.is_defined:
        return symbol
    symbol.is_defined, symbol.linkage, symbol.alignment = True, WEAK, WORD
    data = Data()
    heading = bytes([type_kind(type_)]) + as_short(type_.name.encode())
    data.put_bytes(0, heading)
    start = aligned(len(heading), WORD)
    data.put_integer(start, 1, _subkind(type_))
    _put_bounds(data, start, type_)
    for offset, other in ((_BASE_TYPE, _base(type_)), (_CLASS_TYPE, _second(type_))):
        if other is not None:
            data.put_address(start + offset, WORD, information(generator, statics, other), 0)
    is_dynamic = type_.kind == ty.DYNAMIC_ARRAY
    data.put_integer(start + _SIZE, WORD, element_of(type_).size if is_dynamic else type_.size)
    data.put_address(start + _DESCRIPTION, WORD, statics.description(type_), 0)
    unit_name = type_.unit_name if isinstance(type_, Structure) else ""
    unit = as_short((unit_name or type_.full_name().partition(".")[0]).encode())
    data.put_bytes(start + _UNIT_NAME, unit)
    size = aligned(start + _UNIT_NAME + len(unit), WORD)
    if type_.kind == ty.ENUMERATION:
        data.put_address(start + _MEMBERS, WORD, statics.names(type_), 0)
    elif type_.kind == ty.ARRAY:
        rows = _dimensions(type_)
        data.put_integer(start + _COUNT, WORD, math.prod(row.high - row.low + 1 for row in rows))
        data.put_integer(start + _MEMBERS, WORD, len(rows))
    elif isinstance(type_, Structure) and (type_.kind == ty.CLASS or type_.extended):
        if type_.kind == ty.CLASS:
            data.put_address(start + _CLASS_TYPE, WORD, statics.named(type_.table_name, False), 0)
        data.put_integer(start + _COUNT, WORD, len(type_.published))
        data.put_address(start + _MEMBERS, WORD, symbol, size)
        for index, property_ in enumerate(type_.published.values()):
            data.put_address(size, WORD, information(generator, statics, property_.type), 0)
            _put_property(statics, data, size, property_, index)
            size += _PROPERTY_SIZE
    generator.define_data(symbol, size, data, True)
    return symbol


def _put_bounds(data: Data, start: int, type_: Type) -> None:
    if isinstance(type_, Structure):
        data.put_bytes(start + _MIN_INT64_VALUE, type_.guid.to_bytes(2 * WORD, "little"))
        return
    bounds = (type_.low, type_.high)
    if type_.kind == ty.BOOLEAN and type_.is_signed() and type_.size < WORD:
        bounds = (-1 << 31, (1 << 31) - 1)
    for index, bound in enumerate(bounds):
        data.put_integer(start + _MIN_VALUE + 4 * index, 4, signed_word(bound))
        data.put_integer(start + _MIN_INT64_VALUE + WORD * index, WORD, signed_word(bound))


def _dimensions(array: Type) -> list[Type]:
    """The array, and the unnamed ones inside it."""
    element = element_of(array)
    return [array, *(_dimensions(element) if element.kind == ty.ARRAY and not element.name else [])]


def _second(type_: Type) -> Type | None:
    """A helper's `ExtendedInfo`, or a dynamic array's `ElType`."""
    if isinstance(type_, Structure):
        return type_.extended
    element = element_of(type_)
    return element if type_.kind == ty.DYNAMIC_ARRAY and element.is_managed else None


def _subkind(type_: Type) -> int:
    """`OrdType`, `FloatType` or `MaxLength`."""
    if type_.kind == ty.REAL:
        return _FLOAT_TYPES.get(type_.scalar, 3 if type_.original.name == "Comp" else 4)
    if type_.kind == ty.SET:
        return {1: 1, 2: 3, 4: 5}.get(type_.size, 1)
    if type_.kind == ty.INTEGER:
        return ty.integer_scalar(type_.size, type_.fits_signed()) - 1
    return type_.high if type_.kind == ty.SHORT_STRING else min(type_.scalar, 8) - 1


def _base(type_: Type) -> Type | None:
    if isinstance(type_, Structure):
        return type_.parent
    if isinstance(type_, Ordinal):
        return type_.base if type_.kind == ty.ENUMERATION else None
    element = element_of(_dimensions(type_)[-1] if type_.kind == ty.ARRAY else type_)
    return element if element.kind < ty.UNTYPED else None


def _put_property(statics: Statics, data: Data, at: int, property_: Property, number: int) -> None:
    procs = _put_accessor(statics, data, at + WORD, property_.reader)
    procs |= _put_accessor(statics, data, at + 2 * WORD, property_.writer) << 2
    procs |= _put_accessor(statics, data, at + 3 * WORD, property_.stored) << 4
    if property_.stored is None:
        data.put_integer(at + 3 * WORD, WORD, int(property_.is_stored))
    if isinstance(property_.index, Constant):
        procs |= _IS_INDEXED
        data.put_integer(at + _INDEX, 4, signed_word(property_.index.value))
    data.put_integer(at + _DEFAULT, 4, signed_word(property_.default))
    data.put_integer(at + _NAME_INDEX, 2, number)
    data.put_integer(at + _PROCS, 1, procs)
    data.put_bytes(at + _NAME, as_short(property_.name.encode()))


def _put_accessor(statics: Statics, data: Data, at: int, accessor: Symbol | None) -> int:
    """Give `ptField`, `ptStatic`, `ptVirtual` or `ptConst`."""
    if isinstance(accessor, Field):
        data.put_integer(at, WORD, accessor.offset)
        return 0
    if not isinstance(accessor, Routine):
        return 3
    if accessor.slot < 0:
        data.put_address(at, WORD, statics.named(accessor.link_name, True), 0)
        return 1
    data.put_integer(at, WORD, FIRST_METHOD + accessor.slot * WORD)
    return 2
