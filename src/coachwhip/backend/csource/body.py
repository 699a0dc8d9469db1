"""The function being written: its statements, its locals and labels, and its operands as text.

Every local is declared at the top. A cell's `home` is the index of its name, and its `register` is
set once the name has been used. A label's `position` is its number.
"""

from __future__ import annotations

from coachwhip.backend.csource.spelling import EXACT, HELD, identifier, integer, real
from coachwhip.backend.csource.symbols import Symbols
from coachwhip.codegen.cells import (
    FRAME,
    NOWHERE,
    TEMPORARY,
    UNPLACED,
    VARIABLE,
    Cell,
    Global,
    Label,
)
from coachwhip.codegen.values import ADDRESS, CELL, CONSTANT, VOLATILE, Operand
from coachwhip.platform.scalars import BLOCK, F32, F80, I32, I64, U32, U64
from coachwhip.support.native import Final, final, i64

_PREFIXES: Final = "- t t t t t t w w r d x".split()  # of temporaries; `f` would give `f32`


@final
class Body:
    def __init__(self, symbols: Symbols, word: i64) -> None:
        self.text: Final[list[str]] = []
        self.storage_size: i64 = 0
        self._symbols: Final = symbols
        self._word: Final = word
        self._names: Final[list[str]] = []
        self._declared: Final[list[tuple[Cell, str]]] = []  # with @ for the name
        self._fixed: Final[dict[str, str]] = {}  # the declaration of each name
        # What lasts for a statement, by its declaration: all there are, and how many are in use.
        self._pools: Final[dict[str, list[Cell]]] = {}
        self._in_use: Final[dict[str, int]] = {}
        self._temporaries: Final[list[list[Cell]]] = [[] for _ in _PREFIXES]
        self._temporaries_in_use: Final = [0 for _ in _PREFIXES]
        self.labels: Final[list[str]] = []  # what is to follow each, if it is never placed

    def add(self, statement: str) -> None:
        self.text.append(statement)

    def add_access(self, statement: str, flags: i64) -> None:
        self.add(f" BARRIER();{statement} BARRIER();" if flags & VOLATILE else statement)

    # Locals

    def new_cell(self, storage: i64, type_: i64, prefix: str, declaration: str) -> Cell:
        cell = Cell(storage, type_)
        cell.home = len(self._names)
        self._names.append(f"{prefix}{cell.home}")
        if declaration:
            self._declared.append((cell, declaration))
        return cell

    def rename(self, cell: Cell, name: bytes) -> None:
        if self._is_ours(cell) and cell.register == UNPLACED:
            self._names[cell.home] = f"{identifier(name)}_{cell.home}"

    def _is_ours(self, cell: Cell) -> bool:
        """A cell that was made while code could not be reached is not."""
        return not isinstance(cell, Global) and 0 <= cell.home < len(self._names)

    def name(self, cell: Cell) -> str:
        if not self._is_ours(cell):
            declaration = "u8 @[16] ALIGNED(16)" if cell.type == BLOCK else HELD[cell.type] + " @"
            return self.fixed(f"unset{cell.type}", declaration + " = {0}")
        cell.register = 0
        return self._names[cell.home]

    def fixed(self, name: str, declaration: str) -> str:
        """The function's one local of this name."""
        self._fixed[name] = declaration
        return name

    def scratch(self, declaration: str) -> Cell:
        pool = self._pools.setdefault(declaration, [])
        count = self._in_use.get(declaration, 0)
        self._in_use[declaration] = count + 1
        if count == len(pool):
            pool.append(self.new_cell(FRAME, BLOCK, "s", declaration))
        return pool[count]

    def temporary(self, type_: i64) -> Cell:
        type_ = U32 if type_ <= U32 else U64 if type_ <= U64 else type_
        pool, count = self._temporaries[type_], self._temporaries_in_use[type_]
        self._temporaries_in_use[type_] = count + 1
        if count == len(pool):
            pool.append(self.new_cell(TEMPORARY, type_, _PREFIXES[type_], HELD[type_] + " @"))
        return pool[count]

    def computed(self, type_: i64, expression: str) -> Cell:
        cell = self.temporary(type_)
        self.add(f" {self._names[cell.home]} = {expression};")
        return cell

    def end_statement(self) -> None:
        for type_ in range(U32, len(self._temporaries_in_use)):
            self._temporaries_in_use[type_] = 0
        if self._in_use:
            self._in_use.clear()

    def declarations(self) -> str:
        named = [(self._names[cell.home], text) for cell, text in self._declared]
        named += self._fixed.items()
        return "".join([f" {text.replace('@', name)};" for name, text in named])

    def label(self, label: Label) -> str:
        if label.position == UNPLACED:
            label.position = len(self.labels)
            self.labels.append("__builtin_trap();")
        return f"L{label.position}"

    # Operands. Each text binds as tightly as a cast.

    def _contents(self, cell: Cell, type_: i64) -> str:
        name = self.name(cell)
        if type_ >= F32 or (cell.type >= I64) == (type_ >= I64):
            return name
        return f"({HELD[type_]}){name}"

    def _start_of(self, cell: Cell) -> str:
        if isinstance(cell, Global):
            return self._symbols.entity(cell).mark
        return "(u8 *)&" + self.name(cell)

    def address(self, operand: Operand) -> str:
        """As a word, since C would object to a pointer that left its object on the way."""
        cell, offset = operand.cell, operand.number
        if cell.storage <= VARIABLE:
            text = self._contents(cell, self._word)
        else:
            text = "(word)0" if cell.storage == NOWHERE else "(word)" + self._start_of(cell)
        if operand.scale:
            text = f"{text} + {self._contents(operand.index, self._word)}"
            if operand.scale > 1:
                text = f"{text} * {operand.scale}"
        elif not offset:
            return text
        return f"({text} + {integer(self._word, offset)})" if offset else f"({text})"

    def location(self, operand: Operand) -> str:
        """The address of memory that is about to be used: a word or a pointer."""
        storage = operand.cell.storage
        if storage <= VARIABLE or storage == NOWHERE or operand.scale or operand.number < 0:
            return self.address(operand)
        start = self._start_of(operand.cell)
        return f"({start} + {operand.number})" if operand.number else start

    def read(self, operand: Operand) -> str:
        kind, type_ = operand.kind, operand.type
        if kind == CELL:
            return self._contents(operand.cell, type_)
        if kind == CONSTANT:
            return integer(type_, operand.number) if type_ <= U64 else real(operand)
        if kind == ADDRESS:
            text = self.address(operand)
            return text if HELD[type_] == HELD[self._word] else f"({HELD[type_]}){text}"
        view, location = EXACT[type_] if type_ < I32 else HELD[type_], self.location(operand)
        if type_ != F80 and not operand.flags & VOLATILE:
            return f"{'(u32)' if type_ < I32 else ''}AT({view}, {location})"
        name = self.name(self.temporary(type_))
        if type_ == F80:
            self.add_access(f" LOAD80({name}, {location})", operand.flags)
        else:
            self.add(f" GET({name}, {view}, {location})")
        return name

    def write(self, place: Operand, value: str) -> None:
        if place.kind == CELL:
            self.add(f" {self.name(place.cell)} = {value};")
            return
        view = EXACT[place.type] if place.type < I32 else HELD[place.type]
        if place.type < I32:
            value = f"({view})({value})"
        if place.type == F80:
            self.add_access(f" STORE80({self.location(place)}, {value})", place.flags)
        elif place.flags & VOLATILE:
            self.add(f" PUT({view}, {self.location(place)}, {value})")
        else:
            self.add(f" AT({view}, {self.location(place)}) = {value};")
