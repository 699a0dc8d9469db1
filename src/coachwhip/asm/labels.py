"""The assembler's names, and the object file's symbols that stand behind them."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError, bytes_of, text_of
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Label
from coachwhip.objfile.model import UNDEFINED, ObjectFile, Symbol
from coachwhip.support.native import Final, final, i64

TEMPORARY: Final = ".L"


def is_temporary(name: str) -> bool:
    return name.startswith(TEMPORARY)


@final
class Labels:
    def __init__(self, object_file: ObjectFile) -> None:
        self._object_file: Final = object_file
        self.by_name: Final[dict[str, Label]] = {}
        self._with_symbols: Final[list[Label]] = []
        # For each number that is used as a label: its last definition, and its next.
        self._backward: Final[dict[int, Label]] = {}
        self._forward: Final[dict[int, Label]] = {}

    def named(self, name: str) -> Label:
        label = self.by_name.get(name)
        if label is None:
            label = self.by_name[name] = Label(name)
            if not is_temporary(name):
                self.symbol(label)
        return label

    def to_define(self, name: str, position: i64, may_redefine: bool = False) -> Label:
        """The label to give a meaning. If a name is set again, earlier uses keep the old one."""
        label = self.named(name)
        if may_redefine and label.expression is not None:
            label.symbol = None
            del self.by_name[name]
            label = self.named(name)
        if label.expression is not None or label.section() != UNDEFINED:
            raise StatementError(f"'{name}' is already defined")
        label.position = position
        return label

    def define_numbered(self, number: int) -> Label:
        label = self._backward[number] = self.forward(number)
        del self._forward[number]
        return label

    def backward(self, number: int) -> Label:
        if number not in self._backward:
            raise StatementError(f"there is no label '{number}:' before this")
        return self._backward[number]

    def forward(self, number: int) -> Label:
        if number not in self._forward:
            self._forward[number] = Label(f"{number}f")
        return self._forward[number]

    def name_for(self, symbol: Symbol) -> str:
        """A name by which assembly text can refer to any symbol of the object file."""
        name = text_of(symbol.name)
        if not name.isidentifier():
            name = f"{TEMPORARY}symbol.{symbol.number}"
        if name not in self.by_name:
            label = self.by_name[name] = Label(name)
            label.symbol = symbol
            self._with_symbols.append(label)
        return name

    def symbol(self, label: Label) -> Symbol:
        symbol = label.symbol
        if symbol is None:
            if self.by_name.get(label.name) is label:
                symbol = self._object_file.symbol(bytes_of(label.name))
            else:
                symbol = self._object_file.unnamed_symbol()
            label.symbol = symbol
            self._with_symbols.append(label)
        return symbol

    def is_missing(self, label: Label) -> bool:
        """Whether a label is undefined although no other file can define it."""
        if label.section() != UNDEFINED:
            return False
        if label.symbol is not None and not is_temporary(text_of(label.symbol.name)):
            return False
        return is_temporary(label.name) or self.by_name.get(label.name) is not label

    def define_symbols(self) -> None:
        """Copy the addresses of labels to the symbols made since the last call."""
        for label in self._with_symbols:
            symbol = label.symbol
            if symbol is not None and label.stream is not None:
                if symbol.section != UNDEFINED:
                    raise LocatedError(label.position, f"'{label.name}' is already defined")
                symbol.section = label.section()
                symbol.value = label.address()
        self._with_symbols.clear()
