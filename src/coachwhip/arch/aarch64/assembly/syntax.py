"""A64 instructions in the syntax of GNU as."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64 import relocation_types as r
from coachwhip.arch.aarch64 import relocations
from coachwhip.arch.aarch64.assembly import general_readers, vector_readers
from coachwhip.arch.aarch64.assembly.fields import TYPES_BY_NAME, InstructionField
from coachwhip.arch.aarch64.assembly.forms import Form, Table
from coachwhip.arch.aarch64.assembly.names import REGISTER_NAMES, REGISTERS
from coachwhip.arch.aarch64.assembly.operands import MismatchError, Operands, require, split_words
from coachwhip.arch.aarch64.relocations import NAME_PREFIX, RULES
from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.syntax import Field, Host, Syntax
from coachwhip.objfile.binary import put32
from coachwhip.objfile.frame_opcodes import DEF_CFA
from coachwhip.objfile.frames import FrameConventions
from coachwhip.platform.description import EM_AARCH64
from coachwhip.support.native import Final, final, i64

READERS: Final = {**general_readers.READERS, **vector_readers.READERS}
DWARF_V0: Final = 64
FRAMES: Final = FrameConventions(
    pointer_size=8,
    data_alignment=-8,
    return_column=a.LR,
    entry_offset=0,
    entry_rules=bytes([DEF_CFA, a.SP, 0]),
    pc_relative_32=r.R_PREL32,
)
# In data: by size, and whether the field is measured from its own place.
DATA_TYPES: Final = {
    (size, is_distance): TYPES_BY_NAME[("PREL" if is_distance else "ABS") + str(8 * size)]
    for size in (2, 4, 8)
    for is_distance in (False, True)
}


@final
class A64Syntax(Syntax):
    def __init__(self) -> None:
        super().__init__(EM_AARCH64, FRAMES)
        self.code_alignment = 4
        self.comment = "//"
        self.directive_aliases = {
            ".word": ".4byte",
            ".inst": ".4byte",
            ".xword": ".8byte",
            ".dword": ".8byte",
            ".align": ".p2align",
        }
        self._table: Final = Table()
        self._register_aliases: Final[dict[str, str]] = {}
        self._descriptor = ""  # what `.tlsdesccall` said of the next instruction

    def instruction(self, host: Host, cursor: Cursor) -> None:
        mnemonic = cursor.word().lower()
        if not mnemonic:
            raise cursor.expected("an instruction")
        forms = self._table.forms(mnemonic)
        if not forms:
            self._name_register(mnemonic, cursor)
            return
        operands = Operands(host, split_words(cursor), self._register_aliases)
        for form in forms:
            try:
                word = _encode(form, operands)
            except MismatchError:
                continue
            self._emit(host, word, operands)
            return
        raise StatementError(f"'{mnemonic}' has no form that takes these operands")

    def _emit(self, host: Host, word: int, operands: Operands) -> None:
        put32(host.output().data, word)
        if operands.late is not None:
            host.fill_later(operands.late[0], operands.late[1])
        if self._descriptor:
            field = InstructionField(RULES[r.R_TLSDESC_CALL].bits, r.R_TLSDESC_CALL)
            host.fill_later(field, host.expression(Cursor(self._descriptor)))
            self._descriptor = ""

    def _name_register(self, alias: str, cursor: Cursor) -> None:
        """`alias .req register`"""
        if not cursor.accept(".req"):
            raise StatementError(f"unknown instruction '{alias}'")
        name = cursor.word().lower()
        name = self._register_aliases.get(name, name)
        if name not in REGISTER_NAMES:
            raise StatementError(f"'{name}' is not a register")
        self._register_aliases[alias] = name

    def directive(self, name: str, cursor: Cursor) -> bool:
        if name in (".arch", ".arch_extension", ".cpu", ".ltorg", ".pool"):
            cursor.rest()
        elif name == ".tlsdesccall":
            self._descriptor = cursor.rest()
        elif name == ".unreq":
            self._register_aliases.pop(cursor.word().lower(), None)
        else:
            return False
        return True

    def padding(self, size: i64) -> bytes:
        return bytes(size % 4) + a.NOP.to_bytes(4, "little") * (int(size) // 4)

    def relocation(self, field: Field, operator: str, pc_relative: bool) -> i64:
        if operator:
            raise StatementError(f"'@{operator}' is not supported on AArch64")
        if not isinstance(field, InstructionField):
            if (field.size, pc_relative) not in DATA_TYPES:
                raise StatementError(f"no relocation fills a {field.size}-byte field")
            return DATA_TYPES[field.size, pc_relative]
        if not field.variant or pc_relative != field.pc_relative:
            raise StatementError("this operand must be a number, or a symbol with an ':operator:'")
        return field.variant

    def relocation_meaning(self, type_: i64) -> tuple[str, int, bool] | None:
        for (size, is_distance), candidate in DATA_TYPES.items():
            if candidate == type_:
                return "", size, is_distance
        return None

    def relocation_name(self, type_: i64) -> str:
        return relocations.name_of(type_)

    def relocation_named(self, name: str) -> i64:
        if not name.startswith(NAME_PREFIX) or name[len(NAME_PREFIX) :] not in TYPES_BY_NAME:
            raise StatementError(f"unknown relocation '{name}'")
        return TYPES_BY_NAME[name[len(NAME_PREFIX) :]]

    def is_thread_local(self, operator: str) -> bool:
        return False

    def dwarf_register(self, name: str) -> i64:
        for kind in "XWvqds":
            if name in REGISTERS[kind]:
                return REGISTERS[kind][name] + (0 if kind.isupper() else DWARF_V0)
        raise StatementError(f"'{name}' is not a register that unwinding can describe")


def _encode(form: Form, operands: Operands) -> int:
    operands.restart()
    word = form.bits
    for item in form.items:
        if item.positions:
            number = operands.register(item.name)
            for position in item.positions:
                word |= number << position
        else:
            word ^= READERS[item.name](operands, word, item.arguments)
    require(operands.at_end())
    return word


def create() -> Syntax:
    return A64Syntax()
