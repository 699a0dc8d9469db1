"""Decodes x86-64 with capstone."""

from __future__ import annotations

import re

import capstone

from coachwhip.arch.disassembly import MARKER, Decoded, Disassembler, Spelling
from coachwhip.support.native import Final

BRANCH: Final = re.compile(r"(bnd )?(j[a-z]+|loop[a-z]*|call[q]?|xbegin)")
NUMBER: Final = re.compile(r"0x[0-9a-f]+|[0-9]+")
IMMEDIATE: Final = re.compile(r"\$(-?(?:0x[0-9a-f]+|[0-9]+))")
RIP_RELATIVE: Final = re.compile(r"(-?(?:0x[0-9a-f]+|[0-9]+))?\(%rip\)")
# The prefixes that pad the sequences for thread-locals, and that capstone does not show.
# GNU as warns of a `data16` that stands alone.
PADDING: Final = {0x66: ".byte 0x66", 0x48: "rex64"}
CALL: Final = 0xE8
JUMP: Final = 0xE9
ESCAPE: Final = 0x0F


class X86Disassembler(Disassembler):
    def __init__(self) -> None:
        self._engine = capstone.Cs(capstone.CS_ARCH_X86, capstone.CS_MODE_64)
        self._engine.syntax = capstone.CS_OPT_SYNTAX_ATT
        self._engine.skipdata = True

    def decode(self, code: bytes, address: int) -> list[Decoded]:
        instructions = []
        for at, size, mnemonic, operands in self._engine.disasm_lite(code, address):
            encoding = code[at - address : at - address + size]
            text = ("", "") if mnemonic == ".byte" else (mnemonic, operands)
            instructions.append(Decoded(at, encoding, *text))
        return instructions

    def branch_target(self, instruction: Decoded) -> int | None:
        if BRANCH.fullmatch(instruction.mnemonic) and NUMBER.fullmatch(instruction.operands):
            return int(instruction.operands, 0)
        return None

    def data_target(self, instruction: Decoded) -> int | None:
        found = RIP_RELATIVE.search(instruction.operands)
        return instruction.end + int(found[1] or "0", 0) if found else None

    def branch_text(self, instruction: Decoded, target: str) -> str:
        shape = (instruction.code[0], len(instruction.code))
        if shape == (CALL, 5):
            return f"call\t{target}"
        if shape in ((JUMP, 5), (ESCAPE, 6)):
            return f"{{disp32}} {instruction.mnemonic}\t{target}"
        return f"{instruction.mnemonic}\t{target}" if len(instruction.code) == 2 else ""

    def spellings(self, instruction: Decoded, references: list[str], late: str) -> list[Spelling]:
        text = self._with_references(instruction, references)
        found = [Spelling([text]), Spelling(["{disp32} " + text])]
        immediate = IMMEDIATE.search(text)
        if immediate:
            widened = text.replace(immediate[0], "$" + late, 1)
            found.append(Spelling([widened], int(immediate[1], 0)))
        for count, byte in enumerate(instruction.code):
            if byte not in PADDING:
                break
            found.append(Spelling([*(PADDING[b] for b in instruction.code[: count + 1]), text]))
        return found

    def _with_references(self, instruction: Decoded, references: list[str]) -> str:
        if references and self.branch_target(instruction) is not None:
            return f"{instruction.mnemonic.removesuffix('q')}\t{references[0]}"
        text = instruction.text()
        for reference in reversed(references):  # an immediate is written first and encoded last
            text = text.replace(hex(MARKER), reference, 1)
        return text


def create() -> Disassembler:
    return X86Disassembler()
