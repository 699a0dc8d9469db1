"""Turns machine code back into text, for `whip objdump` and `-S`."""

from __future__ import annotations

from coachwhip.arch.parts import create_part
from coachwhip.support.native import Final

# Stands in a field that has a relocation, so that the field can be found in the text.
MARKER: Final = 0x71717171


class Decoded:
    """One instruction. Its mnemonic is empty for a byte that begins none."""

    def __init__(self, address: int, code: bytes, mnemonic: str, operands: str) -> None:
        self.address = address
        self.code = code
        self.mnemonic = mnemonic
        self.operands = operands
        self.end = address + len(code)

    def text(self) -> str:
        return f"{self.mnemonic}\t{self.operands}".rstrip()


class Disassembler:
    preamble: tuple[str, ...] = ()  # the directives that begin a listing

    def decode(self, code: bytes, address: int) -> list[Decoded]:
        """Decode all the bytes, which begin at this address."""
        raise NotImplementedError

    def branch_target(self, instruction: Decoded) -> int | None:
        """Where a direct jump or call leads."""
        raise NotImplementedError

    def data_target(self, instruction: Decoded) -> int | None:
        """The address of an operand that is given as a distance from the instruction."""
        raise NotImplementedError

    def branch_text(self, instruction: Decoded, target: str) -> str:
        """Text that gives a direct jump or call its present size; empty if there is none."""
        raise NotImplementedError

    def relocated_text(self, instruction: Decoded, type_: int, target: str) -> str:
        """Text for an instruction with one relocation, where that is not `symbol@operator`."""
        return ""

    def spellings(self, instruction: Decoded, references: list[str], late: str) -> list[Spelling]:
        """Texts that may assemble to the instruction, the plainest first.

        `references` replace the markers, in the order of their fields. `late` is a name that can
        stand for a number which is to be defined afterwards, and so gets a field of full size.
        """
        raise NotImplementedError


class Spelling:
    def __init__(self, statements: list[str], late_value: int | None = None) -> None:
        self.statements = statements
        self.late_value = late_value


def disassembler_for(elf_machine: int) -> Disassembler:
    disassembler = create_part(elf_machine, "disassembly")
    assert isinstance(disassembler, Disassembler)
    return disassembler
