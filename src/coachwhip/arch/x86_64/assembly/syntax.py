"""x86-64 instructions in AT&T syntax."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Field, Host, Syntax
from coachwhip.arch.x86_64.assembly import relocations
from coachwhip.arch.x86_64.assembly.emission import Instruction, Prefixes
from coachwhip.arch.x86_64.assembly.forms import (
    VEX,
    Form,
    Table,
    floating_and_vector_table,
    general_table,
)
from coachwhip.arch.x86_64.assembly.matching import Match
from coachwhip.arch.x86_64.assembly.operands import Operand, OperandParser
from coachwhip.arch.x86_64.assembly.registers import VECTOR, register_named
from coachwhip.arch.x86_64.opcodes import NOPS
from coachwhip.arch.x86_64.relocation_types import R_PC32
from coachwhip.objfile.frame_opcodes import DEF_CFA, OFFSET
from coachwhip.objfile.frames import FrameConventions
from coachwhip.platform.description import EM_X86_64
from coachwhip.support.native import Final, final, i64

PREFIXES: Final = {
    "lock": b"\xf0",
    "rep": b"\xf3",
    "repe": b"\xf3",
    "repz": b"\xf3",
    "xrelease": b"\xf3",
    "repne": b"\xf2",
    "repnz": b"\xf2",
    "xacquire": b"\xf2",
    "bnd": b"\xf2",
    "notrack": b"\x3e",
    "data16": b"\x66",
    "addr32": b"\x67",
    "rex64": b"\x48",
    "es": b"\x26",
    "cs": b"\x2e",
    "ss": b"\x36",
    "ds": b"\x3e",
    "fs": b"\x64",
    "gs": b"\x65",
}

# In the order of their DWARF numbers (psABI, figure 3.36). The vector registers follow.
DWARF_REGISTERS: Final = "rax rdx rcx rbx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15 rip".split()
DWARF_RSP: Final = 7
DWARF_RIP: Final = 16
FRAMES: Final = FrameConventions(
    pointer_size=8,
    data_alignment=-8,
    return_column=DWARF_RIP,
    entry_offset=8,
    entry_rules=bytes([DEF_CFA, DWARF_RSP, 8, OFFSET | DWARF_RIP, 1]),
    pc_relative_32=R_PC32,
)


@final
class AttSyntax(Syntax):
    def __init__(self) -> None:
        super().__init__(EM_X86_64, FRAMES)
        self._parser: Final = OperandParser()
        # Most inline assembly needs only the first table, so the second is read on demand.
        self._tables: Final[list[Table]] = []
        self._candidates: Final[dict[tuple[str, int], list[tuple[Form, int]]]] = {}

    def instruction(self, host: Host, cursor: Cursor) -> None:
        prefixes = Prefixes()
        mnemonic = _read_mnemonic(cursor, prefixes)
        if not mnemonic:
            host.output().data.write(prefixes.bytes)
            return
        if not self._forms(mnemonic, 0) and not self._forms(mnemonic, 1):
            raise StatementError(f"unknown instruction '{mnemonic}'")
        operands = self._parser.operands(host, cursor)
        match = self._match(mnemonic, operands, 0) or self._match(mnemonic, operands, 1)
        if match is None:
            raise StatementError(f"'{mnemonic}' has no form that takes these operands")
        if match.size_is_guessed:
            host.warn(f"'{mnemonic}' has no size suffix and no register operand; using 32 bits")
        Instruction(host, match, prefixes).emit()

    def _forms(self, mnemonic: str, table: int) -> list[tuple[Form, int]]:
        forms = self._candidates.get((mnemonic, table))
        if forms is None:
            if table == len(self._tables):
                self._tables.append(floating_and_vector_table() if table else general_table())
            forms = self._candidates[mnemonic, table] = self._tables[table].candidates(mnemonic)
        return forms

    def _match(self, mnemonic: str, operands: list[Operand], table: int) -> Match | None:
        for form, suffix_size in self._forms(mnemonic, table):
            if len(form.operands) == len(operands):
                match = Match(form, operands, suffix_size)
                if match.fits() and (match.vector_size < 32 or form.flags & VEX):
                    return match
        return None

    def directive(self, name: str, cursor: Cursor) -> bool:
        if name == ".intel_syntax" or (name == ".att_syntax" and cursor.accept("noprefix")):
            raise StatementError("Intel syntax is not supported; write AT&T syntax")
        if name in (".code16", ".code16gcc", ".code32"):
            raise StatementError(f"'{name}' is not supported; only 64-bit code is")
        if name in (".att_syntax", ".code64", ".arch"):
            cursor.rest()
            return True
        return False

    def padding(self, size: i64) -> bytes:
        longest = len(NOPS) - 1
        return NOPS[longest] * (int(size) // longest) + NOPS[size % longest]

    def relocation(self, field: Field, operator: str, pc_relative: bool) -> i64:
        return relocations.relocation_type(field, operator, pc_relative)

    def relocation_meaning(self, type_: i64) -> tuple[str, int, bool] | None:
        return relocations.meaning(type_)

    def relocation_name(self, type_: i64) -> str:
        return relocations.name_of(type_)

    def relocation_named(self, name: str) -> i64:
        return relocations.type_named(name)

    def is_thread_local(self, operator: str) -> bool:
        return operator in relocations.THREAD_LOCAL_OPERATORS

    def dwarf_register(self, name: str) -> i64:
        if name in DWARF_REGISTERS:
            return DWARF_REGISTERS.index(name)
        register = register_named(name)
        if register is None or register.file != VECTOR:
            raise StatementError(f"'%{name}' is not a register that unwinding can describe")
        return len(DWARF_REGISTERS) + register.number


def _read_mnemonic(cursor: Cursor, prefixes: Prefixes) -> str:
    """Read prefixes and then a mnemonic, which is empty if the prefixes stand alone."""
    while not cursor.at_end():
        if cursor.accept("{disp32}"):
            prefixes.wide_displacement = True
            continue
        word = cursor.word().lower()
        if not word:
            raise cursor.expected("an instruction")
        if word not in PREFIXES:
            return word
        prefixes.bytes += PREFIXES[word]
    return ""


def create() -> Syntax:
    return AttSyntax()
