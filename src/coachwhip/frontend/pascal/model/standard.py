"""The types and intrinsics that the System unit has without declaring them."""

from __future__ import annotations

from coachwhip.frontend.pascal.generics.templates import Specialisation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import (
    Alias,
    Intrinsic,
    Scope,
    Symbol,
    TypeName,
    Unit,
    Unsupported,
)
from coachwhip.frontend.pascal.model.tree import Constant
from coachwhip.frontend.pascal.model.types import NO_TYPE, WORD, Container, Ordinal, Structure, Type
from coachwhip.frontend.pascal.options import has_extended
from coachwhip.frontend.pascal.scanning.words import Words
from coachwhip.platform.description import Platform
from coachwhip.platform.scalars import BLOCK, F32, F64, F80, I64, U32
from coachwhip.support.native import Final, final

# The sizes of System's `TextRec` and `FileRec`
_TEXT_SIZE: Final = 640
_FILE_SIZE: Final = 376

_INTRINSICS: Final = (
    "abs addr assert assigned bitsizeof break chr concat continue copy dec default delete dispose"
    " exclude exit fail finalize high inc include initialize insert length low new odd ofs ord pi"
    " pred read readln readstr reset rewrite round setlength setstring sizeof slice sqr sqrt str"
    " get_frame get_pc_addr get_caller_addr get_caller_frame"
    " aligned unaligned gettypekind ismanagedtype typeinfo pack unpack"
    " succ trunc typeof val write writeln writestr"
)
_UNSUPPORTED: Final = (
    "Real48 WideStringManager"
    " SetCodePage StringCodePage SetTextCodePage GetTextCodePage SPtr"
    " SetMultiByteFileSystemCodePage SetMultiByteRTLFileSystemCodePage"
    " Dump_Stack StackTop StackBottom Seg CSeg DSeg SSeg IDispatch"
    " CLongDouble"
)
# Free Pascal's System has these. Ours leaves them to a unit, which a mention brings in.
OF_VARIANTS: Final = ("variant", "olevariant", "pvariant", "tvardata", "null", "unassigned")


@final
class Standard:
    """One set of these serves all the units of a build, so that their types are the same."""

    def __init__(self, platform: Platform, library: str) -> None:
        self.library: Final = library  # the folder of our own units
        self.platform: Final = platform
        self.scope: Final = Scope()
        self.objpas: Final = Scope()  # what the `objfpc` and `delphi` modes change
        self.system = Unit("System")
        self.words: Final = Words()
        self.has_converters = False  # until some unit overloads `:=` or `Explicit`
        self.has_helpers = False
        self.has_real_traps: Final = has_extended(platform)  # both come with the x87
        self.has_threads = False  # without them, a `threadvar` is an ordinary variable
        self.foreign_names: Final[set[bytes]] = set()  # that other languages see or define
        self.foreign_records: Final[dict[str, Structure]] = {}
        # What specialisations declare, by link name. Each unit that refers to one defines it.
        self.deferred: Final[dict[bytes, tuple[Symbol, Specialisation]]] = {}
        self.shared_enumerations: Final[dict[int, Type]] = {}  # of generics, by position
        self.shortint: Final = self._integer("ShortInt", 1, True)
        self.byte: Final = self._integer("Byte", 1, False)
        self.smallint: Final = self._integer("SmallInt", 2, True)
        self.word: Final = self._integer("Word", 2, False)
        self.longint: Final = self._integer("LongInt", 4, True)
        self.longword: Final = self._integer("LongWord", 4, False)
        self.int64: Final = self._integer("Int64", 8, True)
        self.qword: Final = self._integer("QWord", 8, False)
        self.integers: Final = [
            *[self.shortint, self.byte, self.smallint, self.word],
            *[self.longint, self.longword, self.int64, self.qword],
        ]
        self.boolean: Final = self._add(Ordinal(ty.BOOLEAN, "Boolean", 1, 0, 1))
        for name, size in [("Byte", 1), ("Word", 2), ("Long", 4), ("QWord", 8)]:
            signed = self.integer(size, True)  # these are true with all their bits set
            self._add(Ordinal(ty.BOOLEAN, name + "Bool", size, signed.low, signed.high))
            self._add(Ordinal(ty.BOOLEAN, f"Boolean{size * 8}", size, 0, 1))
        self.char: Final = self._add(Ordinal(ty.CHARACTER, "Char", 1, 0, 255))
        self.widechar: Final = self._add(Ordinal(ty.CHARACTER, "WideChar", 2, 0, 65535))
        self.single: Final = self._add(Type(ty.REAL, "Single", 4, 4, F32))
        self.double: Final = self._add(Type(ty.REAL, "Double", 8, 8, F64))
        self.extended: Final = self._add(
            Type(ty.REAL, "Extended", 10, 16, F80)
            if has_extended(platform)
            else Type(ty.REAL, "Extended", 8, 8, F64)
        )
        for name, scale in [("Currency", 10_000), ("Comp", 1)]:
            fixed = self._add(Type(ty.REAL, name, 8, 8, I64))
            fixed.scale, fixed.low, fixed.high = scale, self.int64.low, self.int64.high
        self.untyped: Final = Type(ty.UNTYPED, "untyped", 0, 1, BLOCK)
        self.nil: Final = Type(ty.NIL, "nil", WORD, WORD, ty.ADDRESS)
        self.literal: Final = Type(ty.LITERAL, "constant string", 0, 1, BLOCK)
        self.pointer: Final = self._add(ty.reference_to(ty.POINTER, self.untyped), "Pointer")
        self.pchar: Final = self._add(ty.reference_to(ty.POINTER, self.char), "PChar")
        self.ansistring: Final = self._add(ty.reference_to(ty.LONG_STRING, self.char), "AnsiString")
        self.unicodestring: Final = ty.reference_to(ty.LONG_STRING, self.widechar)
        self._add(self.unicodestring, "UnicodeString")
        self._add(ty.reference_to(ty.LONG_STRING, self.widechar), "WideString")
        self.shortstring: Final = self._add(ty.short_string(self.char, 255), "ShortString")
        self.openstring: Final = ty.short_string(self.char, 255)
        self.openstring.is_open = True
        self._add(self.openstring, "OpenString")
        self.text: Final = self._add(Type(ty.TEXT, "Text", _TEXT_SIZE, WORD, BLOCK))
        self.file: Final = self.file_of(self.untyped)
        self.file.name = "file"
        self._add(self.file_of(NO_TYPE), "TypedFile")
        self.empty_set: Final = Container(ty.SET, NO_TYPE, 4, 4, U32)
        self.empty_set.name = "empty set"
        # Holds an instance until its constructor returns, and destroys it if that never happens.
        self.unfinished: Final = Type(ty.CLASS, "", WORD, WORD, I64)
        # The same for an object, as System's `TUnfinishedObject`.
        self.unfinished_object: Final = Type(ty.OBJECT, "", 3 * WORD, WORD, BLOCK)
        self.unfinished.is_managed = self.unfinished_object.is_managed = True
        self._add_names()

    def _add(self, type_: Type, name: str = "") -> Type:
        type_.name = name or type_.name
        self.scope.symbols[type_.name.lower()] = TypeName(type_.name, type_, 0)
        return type_

    def _integer(self, name: str, size: int, is_signed: bool) -> Type:
        low = -(1 << size * 8 - 1) if is_signed else 0
        return self._add(Ordinal(ty.INTEGER, name, size, low, low + (1 << size * 8) - 1))

    def _add_names(self) -> None:
        symbols = self.scope.symbols
        for name in _INTRINSICS.split():
            symbols[name] = Intrinsic(name, NO_TYPE, 0)
        for name in _UNSUPPORTED.split():
            symbols[name.lower()] = Unsupported(name, "is not supported")
        for value, name in enumerate(["False", "True"]):
            symbols[name.lower()] = Alias(name, Constant(self.boolean, value), 0)
        symbols["_hasthreads"] = symbols["false"]
        for scope, integer in [(self.scope, self.smallint), (self.objpas, self.longint)]:
            scope.symbols["integer"] = TypeName("Integer", integer, 0)
            scope.symbols["pinteger"] = TypeName("PInteger", self.pointer_to(integer), 0)
            scope.symbols["maxint"] = Alias("MaxInt", Constant(integer, integer.high), 0)

    def enable_threads(self) -> None:
        """Before any implementation is read. System's asks `_HasThreads`."""
        self.has_threads = True
        self.scope.symbols["_hasthreads"] = Alias("", Constant(self.boolean, 1), 0)

    def objpas_unit(self) -> Unit:
        """For qualified names. What Free Pascal's unit of this name has, System has here."""
        unit = Unit("ObjPas")
        unit.scope.symbols.update(self.scope.symbols)
        unit.scope.symbols.update(self.objpas.symbols)
        return unit

    def integer(self, size: int, is_signed: bool) -> Type:
        return self.integers[ty.integer_scalar(size, is_signed) - 1]

    def smallest_integer(self, low: int, high: int) -> Type:
        for type_ in self.integers:
            if type_.low <= low and high <= type_.high:
                return type_
        return self.int64

    def pointer_to(self, target: Type) -> Type:
        return ty.reference_to(ty.POINTER, target)

    def file_of(self, element: Type) -> Type:
        return Container(ty.FILE, element, _FILE_SIZE, WORD, BLOCK)

    def declared(self, key: str) -> Symbol:
        """Something that the System unit's source declares."""
        return self.scope.symbols[key]

    def root(self, key: str) -> Structure | None:
        """`TObject` or `IUnknown`, once System has declared it."""
        symbol = self.scope.symbols.get(key)
        root = None if symbol is None else symbol.type
        return root if isinstance(root, Structure) and root.is_complete else None
