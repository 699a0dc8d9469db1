"""RISC-V instructions, with the pseudo-instructions and options of the assembly manual."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64 import relocation_types as r
from coachwhip.arch.riscv64.assembly import table
from coachwhip.arch.riscv64.assembly.emission import (
    LONG,
    SHORT,
    SHORTEST,
    Instruction,
    accepts,
    expression_in,
    number_in,
)
from coachwhip.arch.riscv64.assembly.names import REGISTERS, RELOCATION_NAMES, RELOCATION_PREFIX
from coachwhip.arch.riscv64.assembly.operands import NO_RELOCATION, Bits, Operand, split_operands
from coachwhip.arch.riscv64.fields import I_TYPE, S_TYPE, U_TYPE
from coachwhip.arch.riscv64.formats import constant_instructions, i_type, s_type, u_type
from coachwhip.arch.riscv64.registers import RA, SP, T1, ZERO
from coachwhip.arch.syntax import Field, Host, Syntax
from coachwhip.objfile.frame_opcodes import DEF_CFA
from coachwhip.objfile.frames import FrameConventions
from coachwhip.platform.description import EM_RISCV
from coachwhip.support.native import Final, final, i64

FRAMES: Final = FrameConventions(
    pointer_size=8,
    data_alignment=-4,
    return_column=RA,
    entry_offset=0,
    entry_rules=bytes([DEF_CFA, SP, 0]),
    pc_relative_32=r.R_32_PCREL,
)

# By size, and whether the field is measured from its own place.
DATA_RELOCATIONS: Final = {(4, False): r.R_32, (8, False): r.R_64, (4, True): r.R_32_PCREL}
# What each puts after AUIPC, and the relocation of the AUIPC.
ADDRESS_LOADS: Final[dict[str, tuple[int, int]]] = {
    "lla": (rv.ADDI, r.R_PCREL_HI20),
    "lga": (rv.LD, r.R_GOT_HI20),
    "la.tls.ie": (rv.LD, r.R_TLS_GOT_HI20),
    "la.tls.gd": (rv.ADDI, r.R_TLS_GD_HI20),
}
THREAD_OFFSETS: Final = {
    ".dtprelword": Field(4, variant=r.R_TLS_DTPREL32, is_thread_local=True),
    ".dtpreldword": Field(8, variant=r.R_TLS_DTPREL64, is_thread_local=True),
}


@final
class RiscvSyntax(Syntax):
    def __init__(self) -> None:
        super().__init__(EM_RISCV, FRAMES)
        self.directive_aliases = {
            ".align": ".p2align",
            ".half": ".short",
            ".word": ".long",
            ".dword": ".quad",
            # These write to the output, as only instructions can.
            ".dtprelword": "dtprelword",
            ".dtpreldword": "dtpreldword",
        }
        self._instructions: Final = table.instructions()
        self._aliases: Final = table.aliases()
        self._length: i64 = SHORTEST
        self._is_position_independent = True
        self._saved_options: Final[list[tuple[i64, bool]]] = []

    def instruction(self, host: Host, cursor: Cursor) -> None:
        name = cursor.word().lower()
        if not name:
            raise cursor.expected("an instruction")
        if name in THREAD_OFFSETS:
            offset = host.expression(cursor)
            host.output().pad(THREAD_OFFSETS[name].size)
            host.fill_later(THREAD_OFFSETS[name], offset)
        elif not self.directive(name, cursor):
            length: i64 = SHORT if name.startswith("c.") else self._length
            if not self._assemble(host, name, split_operands(cursor.rest()), length):
                raise self._mismatch(name)

    def _mismatch(self, name: str) -> StatementError:
        names = [*self._instructions, *[key[0] for key in self._aliases], *ADDRESS_LOADS]
        if name in names or name in ("li", "la", "call", "tail", "jump", "unimp"):
            return StatementError(f"'{name}' has no form that takes these operands")
        return StatementError(f"unknown instruction '{name}'; only RV64GC is supported")

    def _assemble(self, host: Host, name: str, operands: list[Operand], length: i64) -> bool:
        kinds = "".join([operand.kind for operand in operands])
        entry = self._instructions.get(name)
        if name == "add" and kinds == "rrre" and operands[3].text.startswith("%tprel_add"):
            operands = operands[:3]  # it only marks what a linker might leave out
        if name == "c.lui" and kinds == "re":
            operands[1] = Operand(f"({operands[1].text})&0xfffff")
        if entry is not None and accepts(entry[1], operands):
            instruction = Instruction(host, entry[0], length)
            instruction.take(entry[1], operands)
            instruction.emit()
            return True
        statements = self._aliases.get((name, kinds))
        if statements is None:
            return self._macro(host, name, operands, kinds)
        for statement in statements:
            meant, _, pattern = statement.partition(" ")
            substituted = [_substituted(piece, operands) for piece in pattern.split(",") if piece]
            if not self._assemble(host, meant, substituted, length):
                return False
        return True

    def _macro(self, host: Host, name: str, operands: list[Operand], kinds: str) -> bool:
        """The names that stand for several instructions."""
        registers = [operand.register for operand in operands]
        if name == "la":
            name = "lga" if self._is_position_independent else "lla"
        if name in ("unimp", "c.unimp") and not kinds:
            host.output().data.write(b"\x73\x10\x00\xc0" if self._length == LONG else b"\0\0")
        elif name == "li" and kinds == "re":
            self._load_number(host, registers[0], number_in(host, operands[1].text))
        elif name in ADDRESS_LOADS and len(kinds) == 2 and kinds[0] == "r":
            opcode, relocation = ADDRESS_LOADS[name]
            word = i_type(opcode, registers[0], registers[0], 0)
            self._pair(host, registers[0], relocation, operands[1].source, word, I_TYPE)
        elif name in ("call", "tail") and len(kinds) == 1:
            link: i64 = RA if name == "call" else ZERO
            _call(host, link, RA if name == "call" else T1, operands[0].source)
        elif name == "call" and len(kinds) == 2 and kinds[0] == "r":
            _call(host, registers[0], T1, operands[1].source)
        elif name == "jump" and kinds == "er":
            _call(host, ZERO, registers[1], operands[0].source)
        else:
            return self._access_symbol(host, name, operands, kinds)
        return True

    def _load_number(self, host: Host, register: i64, value: int) -> None:
        if not -(1 << 63) <= value < 1 << 64:
            raise StatementError(f"the value {value} does not fit in 64 bits")
        for word in constant_instructions(register, (value + (1 << 63)) % (1 << 64) - (1 << 63)):
            Instruction(host, word, self._length).emit()

    def _access_symbol(self, host: Host, name: str, operands: list[Operand], kinds: str) -> bool:
        """`ld a0, symbol`, or with a last register for the address, `sd a0, symbol, t0`."""
        opcode, letters = self._instructions.get(name, (0, ""))
        wanted = {"dl": "re", "Dl": "fer", "tw": "rer", "Tw": "fer"}.get(letters)
        if kinds != wanted or name == "jalr":
            return False
        data = operands[0].register
        upper = data if kinds == "re" else operands[2].register
        is_load = letters[1] == "l"
        word = i_type(opcode, data, upper, 0) if is_load else s_type(opcode, data, upper, 0)
        place: i64 = I_TYPE if is_load else S_TYPE
        self._pair(host, upper, r.R_PCREL_HI20, operands[1].text, word, place)
        return True

    def _pair(
        self, host: Host, upper: i64, relocation: i64, symbol: str, word: i64, place: i64
    ) -> None:
        label = expression_in(host, ".")
        first = Instruction(host, u_type(rv.AUIPC, upper, 0), LONG)
        first.fill(Bits(U_TYPE, relocation), expression_in(host, symbol))
        first.emit()
        second = Instruction(host, word, LONG)
        second.fill(Bits(place, r.R_PCREL_LO12_I if place == I_TYPE else r.R_PCREL_LO12_S), label)
        second.emit()

    def directive(self, name: str, cursor: Cursor) -> bool:
        if name == ".attribute":
            cursor.rest()
        elif name == ".option":
            self._option(cursor.rest())
        else:
            return False
        return True

    def _option(self, option: str) -> None:
        if option in ("rvc", "norvc"):
            self._length = SHORTEST if option == "rvc" else LONG
        elif option in ("pic", "nopic"):
            self._is_position_independent = option == "pic"
        elif option == "push":
            self._saved_options.append((self._length, self._is_position_independent))
        elif option == "pop":
            if not self._saved_options:
                raise StatementError("'.option pop' has no '.option push' before it")
            self._length, self._is_position_independent = self._saved_options.pop()
        elif option not in ("relax", "norelax", "csr-check", "no-csr-check"):
            raise StatementError(f"'.option {option}' is not supported")

    def padding(self, size: i64) -> bytes:
        return bytes(size & 1) + b"\x01\0" * (size >> 1 & 1) + b"\x13\0\0\0" * (size >> 2)

    def relocation(self, field: Field, operator: str, pc_relative: bool) -> i64:
        if operator and not (operator == "plt" and field.variant in (r.R_CALL_PLT, r.R_JAL)):
            raise StatementError(f"'@{operator}' is not supported here")
        if field.variant == NO_RELOCATION:
            raise StatementError("a symbol needs an operator here, such as '%lo'")
        if field.variant and pc_relative == field.pc_relative:
            return field.variant
        type_ = None if field.variant else DATA_RELOCATIONS.get((int(field.size), pc_relative))
        if type_ is None:
            place = "PC-relative" if pc_relative else "absolute"
            raise StatementError(f"no relocation fills this {field.size}-byte {place} field")
        return type_

    def relocation_meaning(self, type_: i64) -> tuple[str, int, bool] | None:
        for (size, pc_relative), candidate in DATA_RELOCATIONS.items():
            if candidate == type_:
                return "", size, pc_relative
        return None

    def relocation_name(self, type_: i64) -> str:
        name = RELOCATION_NAMES[type_] if type_ < len(RELOCATION_NAMES) else "-"
        return RELOCATION_PREFIX + (f"UNKNOWN_{type_}" if name == "-" else name)

    def relocation_named(self, name: str) -> i64:
        short = name.removeprefix(RELOCATION_PREFIX)
        if short in (name, "-") or short not in RELOCATION_NAMES:
            raise StatementError(f"unknown relocation '{name}'")
        return RELOCATION_NAMES.index(short)

    def is_thread_local(self, operator: str) -> bool:
        return False

    def dwarf_register(self, name: str) -> i64:
        if name not in REGISTERS:
            raise StatementError(f"'{name}' is not a register that unwinding can describe")
        return REGISTERS[name]


def _substituted(pattern: str, operands: list[Operand]) -> Operand:
    first, *rest = pattern.split("$")
    return Operand(first + "".join([operands[int(part[0])].source + part[1:] for part in rest]))


def _call(host: Host, link: i64, upper: i64, symbol: str) -> None:
    first = Instruction(host, u_type(rv.AUIPC, upper, 0), LONG)
    first.fill(Bits(U_TYPE, r.R_CALL_PLT), expression_in(host, symbol))
    first.emit()
    Instruction(host, i_type(rv.JALR, link, upper, 0), LONG).emit()


def create() -> Syntax:
    return RiscvSyntax()
