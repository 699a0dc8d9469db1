"""What the assembler needs from a machine, and what it offers in return.

A `Syntax` turns one instruction into bytes. It hands whatever depends on a symbol to its `Host`,
which owns expressions, labels and layout.
"""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor
from coachwhip.arch.parts import create_part
from coachwhip.objfile.frames import FrameConventions
from coachwhip.objfile.model import Section
from coachwhip.support.native import Final, final, i64, mypyc_attr


class Expression:
    """An operand's arithmetic, which only the host can evaluate."""


@mypyc_attr(allow_interpreted_subclasses=True)  # or x86-64 would load other machines' fields
class Field:
    """A kind of place, in data or in an instruction, that holds an expression's value.

    A machine whose fields are some of the bits of a word overrides `holds` and `merged`.
    """

    def __init__(
        self,
        size: i64,
        *,
        signed: bool = False,
        pc_relative: bool = False,
        bias: i64 = 0,
        is_branch: bool = False,
        variant: i64 = 0,
        is_thread_local: bool = False,
    ) -> None:
        self.size: Final = size
        self.signed: Final = signed or pc_relative
        self.pc_relative: Final = pc_relative
        # What to add to a distance measured from the field, for the one the processor wants.
        self.bias: Final = bias
        self.is_branch: Final = is_branch
        # The machine's own note, for choosing a relocation.
        self.variant: Final = variant
        self.is_thread_local: Final = is_thread_local  # whether its symbol must be

    def holds(self, value: int) -> bool:
        bits = int(self.size) * 8
        if self.signed:
            return -(1 << (bits - 1)) <= value < 1 << (bits - 1)
        return -(1 << bits) < value < 1 << bits

    def merged(self, blank: int, value: int) -> int:
        """The field's bytes, as a little-endian number, once they hold the value."""
        return value

    def filled(self, code: bytes, value: int) -> bytes:
        """`code`, which ends with this field, with the value put in."""
        start = len(code) - self.size
        number = self.merged(int.from_bytes(code[start:], "little"), value)
        return code[:start] + (number & ((1 << 8 * int(self.size)) - 1)).to_bytes(
            self.size, "little"
        )


@final
class Branch:
    """A jump's encodings, from the shortest up. Each is code that ends with a blank field."""

    def __init__(self, forms: list[tuple[bytes, Field]]) -> None:
        self.forms: Final = forms


class Host:
    """The assembler, as a machine's syntax sees it."""

    def output(self) -> Section:
        """Where the next instruction's bytes go."""
        raise NotImplementedError

    def expression(self, cursor: Cursor) -> Expression:
        raise NotImplementedError

    def constant(self, expression: Expression) -> int | None:
        """The expression's value, if it is a number and already known."""
        raise NotImplementedError

    def fill_later(self, field: Field, expression: Expression) -> None:
        """Make the last bytes of the output a field that will hold this expression."""
        raise NotImplementedError

    def branch(self, branch: Branch, target: Expression) -> None:
        """Add a jump whose encoding is chosen when its distance is known."""
        raise NotImplementedError

    def literal(self, size: i64, value: Expression) -> Expression:
        """Put a value at the end of the section, and return its address."""
        raise NotImplementedError

    def warn(self, message: str) -> None:
        raise NotImplementedError


class Syntax:
    """One machine's assembly language."""

    def __init__(self, elf_machine: i64, frames: FrameConventions) -> None:
        self.elf_machine: Final = elf_machine
        self.frames: Final = frames
        self.code_alignment: i64 = 1  # the least that a section of instructions has
        self.comment = "#"  # what starts one within a line; `//` always does
        # The common directives that this machine calls by other names, by those names.
        self.directive_aliases: dict[str, str] = {}

    def instruction(self, host: Host, cursor: Cursor) -> None:
        """Assemble the instruction at the cursor."""
        raise NotImplementedError

    def directive(self, name: str, cursor: Cursor) -> bool:
        """Obey a directive that only this machine has, or return False."""
        raise NotImplementedError

    def padding(self, size: i64) -> bytes:
        """Instructions that do nothing."""
        raise NotImplementedError

    def relocation(self, field: Field, operator: str, pc_relative: bool) -> i64:
        """The type of relocation that fills a field with `symbol@operator`."""
        raise NotImplementedError

    def relocation_meaning(self, type_: i64) -> tuple[str, int, bool] | None:
        """The operator, the field's size and whether it is PC-relative, if those can say it."""
        raise NotImplementedError

    def relocation_name(self, type_: i64) -> str:
        raise NotImplementedError

    def relocation_named(self, name: str) -> i64:
        raise NotImplementedError

    def is_thread_local(self, operator: str) -> bool:
        """Whether `symbol@operator` implies that the symbol is thread-local."""
        raise NotImplementedError

    def dwarf_register(self, name: str) -> i64:
        raise NotImplementedError


def syntax_for(elf_machine: i64) -> Syntax:
    syntax = create_part(elf_machine, "assembly.syntax")
    assert isinstance(syntax, Syntax)
    return syntax
