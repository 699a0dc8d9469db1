"""Decodes RV64GC with capstone."""

from __future__ import annotations

import re
import struct

import capstone

from coachwhip.arch.disassembly import Decoded, Disassembler, Spelling
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as r
from coachwhip.arch.riscv64.assembly.names import REGISTER_NAMES
from coachwhip.arch.riscv64.assembly.operands import OPERATORS
from coachwhip.arch.riscv64.compression import NO_SHORT_FORM, compressed
from coachwhip.arch.riscv64.formats import i_type, u_type
from coachwhip.arch.riscv64.registers import RA
from coachwhip.support.native import Final

BRANCH: Final = re.compile(r"(c\.)?(b[a-z]+|j|jal)")
DISPLACED: Final = re.compile(r"0(\(\w+\))?$")
OPERATOR_NAMES: Final = {type_: name for (name, _), type_ in OPERATORS.items()}
# A call as it is before linking
CALL: Final = struct.pack("<II", u_type(rv.AUIPC, RA, 0), i_type(rv.JALR, RA, RA, 0))


def _uncompressed(text: str) -> list[str]:
    return [".option norvc", text, ".option rvc"]


class RiscvDisassembler(Disassembler):
    preamble = (".option\tnorelax",)  # a listing's tables hold distances in its code as numbers

    def __init__(self) -> None:
        mode = capstone.CS_MODE_RISCV64 | capstone.CS_MODE_RISCVC
        self._engine = capstone.Cs(capstone.CS_ARCH_RISCV, mode)

    def decode(self, code: bytes, address: int) -> list[Decoded]:
        instructions = []
        offset = 0
        while offset < len(code):
            if code.startswith(CALL, offset):
                instruction = Decoded(address + offset, CALL, "call", "")
            else:
                size = 4 if code[offset] & 3 == 3 else 2
                instruction = self._one(code[offset : offset + size], address + offset)
            instructions.append(instruction)
            offset += len(instruction.code)
        return instructions

    def _one(self, code: bytes, address: int) -> Decoded:
        for _, _, mnemonic, operands in self._engine.disasm_lite(code, address, 1):
            if BRANCH.fullmatch(mnemonic):
                registers, space, distance = operands.rpartition(" ")
                operands = f"{registers}{space}{address + int(distance, 0):#x}"
            return Decoded(address, code, mnemonic, operands)
        return Decoded(address, code, "", "")

    def branch_target(self, instruction: Decoded) -> int | None:
        if BRANCH.fullmatch(instruction.mnemonic):
            return int(instruction.operands.rpartition(" ")[2], 0)
        return None

    def data_target(self, instruction: Decoded) -> int | None:
        return None

    def branch_text(self, instruction: Decoded, target: str) -> str:
        registers, space, _ = instruction.operands.rpartition(" ")
        text = f"{instruction.mnemonic}\t{registers}{space}{target}"
        has_short_form = instruction.mnemonic in ("j", "beqz", "bnez")
        return "; ".join(_uncompressed(text)) if has_short_form else text

    def relocated_text(self, instruction: Decoded, type_: int, target: str) -> str:
        if instruction.code == CALL:
            return f"call\t{target}" if type_ == r.R_CALL_PLT else ""
        if type_ not in OPERATOR_NAMES or len(instruction.code) != 4:
            return ""
        reference = f"%{OPERATOR_NAMES[type_]}({target})"
        word = int.from_bytes(instruction.code, "little")
        if word & (rv.FUNCT3_MASK | 0xFFF << 20) == rv.ADDI:  # which is shown as a move
            destination, source = REGISTER_NAMES[word >> 7 & 31], REGISTER_NAMES[word >> 15 & 31]
            return f"addi\t{destination}, {source}, {reference}"
        before, space, last = instruction.operands.rpartition(" ")
        if not DISPLACED.fullmatch(last):
            return ""
        return f"{instruction.mnemonic}\t{before}{space}{reference}{last[1:]}"

    def spellings(self, instruction: Decoded, references: list[str], late: str) -> list[Spelling]:
        text = instruction.text()
        word = int.from_bytes(instruction.code, "little")
        is_shortest = len(instruction.code) != 4 or compressed(word) == NO_SHORT_FORM
        return [Spelling([text] if is_shortest else _uncompressed(text))]


def create() -> Disassembler:
    return RiscvDisassembler()
