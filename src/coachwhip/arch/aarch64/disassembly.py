"""Decodes A64 with capstone."""

from __future__ import annotations

import re

import capstone

from coachwhip.arch.aarch64.assembly.fields import SPELLINGS
from coachwhip.arch.aarch64.relocation_types import R_TLSDESC_CALL
from coachwhip.arch.disassembly import Decoded, Disassembler, Spelling

DIRECT = re.compile(r"bl?|b\.\w+|[ct]bn?z")
LAST_NUMBER = re.compile(r"#(-?(?:0x[0-9a-f]+|[0-9]+))(?:, lsl #\d+)?$")
OPERATORS = {type_: key for key, type_ in reversed(SPELLINGS.items())}


class Aarch64Disassembler(Disassembler):
    def __init__(self) -> None:
        self._engine = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)

    def decode(self, code: bytes, address: int) -> list[Decoded]:
        instructions = []
        for start in range(0, len(code), 4):
            word = code[start : start + 4]
            found = [item[2:] for item in self._engine.disasm_lite(word, address + start)]
            instructions.append(Decoded(address + start, word, *(found[0] if found else ("", ""))))
        return instructions

    def _target(self, instruction: Decoded) -> int | None:
        found = LAST_NUMBER.search(instruction.operands)
        return (int(found[1], 0) + 2**63) % 2**64 - 2**63 if found else None

    def branch_target(self, instruction: Decoded) -> int | None:
        return self._target(instruction) if DIRECT.fullmatch(instruction.mnemonic) else None

    def data_target(self, instruction: Decoded) -> int | None:
        is_literal = instruction.mnemonic.startswith("ldr") and "[" not in instruction.operands
        return self._target(instruction) if is_literal or instruction.mnemonic == "adr" else None

    def branch_text(self, instruction: Decoded, target: str) -> str:
        return LAST_NUMBER.sub(lambda _: target, instruction.text())

    def relocated_text(self, instruction: Decoded, type_: int, target: str) -> str:
        if type_ == R_TLSDESC_CALL:
            return f".tlsdesccall\t{target}; {instruction.text()}"
        if type_ not in OPERATORS or OPERATORS[type_][0] == "wide":
            return ""
        use, operator = OPERATORS[type_]
        operand = f":{operator}:{target}" if operator else target
        if use.startswith("LDST"):
            return instruction.text().replace("]", f", {operand}]")
        return self.branch_text(instruction, operand) if "#" in instruction.operands else ""

    def spellings(self, instruction: Decoded, references: list[str], late: str) -> list[Spelling]:
        return [Spelling([instruction.text()])]


def create() -> Disassembler:
    return Aarch64Disassembler()
