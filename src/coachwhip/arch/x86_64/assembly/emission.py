"""Encodes an instruction whose form is chosen."""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.arch.operand import NO_REGISTER, PC_RELATIVE, Memory
from coachwhip.arch.syntax import Branch, Field, Host
from coachwhip.arch.x86_64.assembly.forms import (
    ADDRESS_SIZE,
    DEFAULT_64,
    RELAXABLE,
    UNSIZED,
    VEX,
    VEX_L,
)
from coachwhip.arch.x86_64.assembly.matching import Match, wrapped
from coachwhip.arch.x86_64.assembly.operands import Operand
from coachwhip.arch.x86_64.assembly.registers import GENERAL, HIGH_BYTE, INSTRUCTION_POINTER
from coachwhip.arch.x86_64.assembly.relocations import RELAXABLE_LOAD, RELAXABLE_REX_LOAD
from coachwhip.arch.x86_64.encoder import BYTE_REG, BYTE_RM, PREFIX_66, REX_W, Encoder
from coachwhip.arch.x86_64.vex import vex_prefix
from coachwhip.support.native import Final, final, i64

SEGMENT_PREFIXES: Final = b"\x26\x2e\x36\x3e\x64\x65"
OPERAND_SIZE: Final = 0x66
REX_64: Final = b"\x48"
LEA: Final = 0x8D
WIDE_DISPLACEMENT: Final = 0x7FFF_FFFF  # holds the place of one that must take four bytes
SHORT_JUMP: Final = Field(1, pc_relative=True, bias=-1, is_branch=True)
NEAR_JUMP: Final = Field(4, pc_relative=True, bias=-4, is_branch=True)


@final
class Prefixes:
    """What was written before a mnemonic."""

    def __init__(self) -> None:
        self.bytes = b""
        self.wide_displacement = False


@final
class Instruction:
    """Sorts operands into the parts of an encoding, then writes those in order."""

    def __init__(self, host: Host, match: Match, prefixes: Prefixes) -> None:
        self._host: Final = host
        self._match: Final = match
        self._prefixes: Final = prefixes
        self._encoder: Final = Encoder(host.output())
        self._code: i64 = _sized_code(match)
        self._reg: i64 = match.form.digit
        self._rm: i64 = NO_REGISTER
        self._in_opcode: i64 = NO_REGISTER
        self._vex_source: i64 = 0
        self._memory: Operand | None = None
        self._overrides = b""
        self._last_bytes = match.form.after
        self._values: Final[list[tuple[Operand, Field]]] = []

    def emit(self) -> None:
        form = self._match.form
        operands = self._match.operands
        for index in range(len(operands)):
            self._place(form.operands[index].lstrip("*"), operands[index])
        if form.operands == ["Jr"]:
            self._jump(operands[0])
            return
        self._write_prefixes()
        self._check_registers()
        self._write_opcode_and_operands()
        self._encoder.out.write(self._last_bytes)
        for operand, field in self._values:
            self._write_value(operand, field)

    def _place(self, kind: str, operand: Operand) -> None:
        letter = kind[0]
        register = operand.register
        if register is not None:
            is_byte = register.size == 1 and register.file == GENERAL
            if letter in "GVPSCDF":
                self._reg = register.number
                self._code |= BYTE_REG if is_byte else 0
            if letter in "EWQRUNTF":
                self._rm = register.number
                self._code |= BYTE_RM if is_byte else 0
            elif letter == "Z":
                self._in_opcode = register.number
                self._code |= BYTE_RM if is_byte else 0
            elif letter in "BH":
                self._vex_source = register.number
            elif letter == "L":
                self._last_bytes = bytes([register.number << 4])
        elif letter == "I":
            size = self._match.immediate_size(kind)
            is_extended = kind == "Iz" and self._match.size == 8
            self._values.append((operand, Field(size, signed=is_extended)))
        elif letter == "J":
            self._values.append((operand, SHORT_JUMP if kind == "Jb" else NEAR_JUMP))
        elif letter != "$":
            self._place_memory(letter, operand)

    def _place_memory(self, letter: str, operand: Operand) -> None:
        if letter == "O":
            self._values.append((operand, Field(8)))
        elif letter not in "XY":
            self._memory = operand
        segment = operand.segment
        if segment is not None and letter != "Y" and segment.name != _default_segment(operand):
            self._overrides = bytes([SEGMENT_PREFIXES[segment.number]]) + self._overrides
        if operand.address_size() == 4 and ADDRESS_SIZE not in self._overrides:
            self._overrides += bytes([ADDRESS_SIZE])

    def _jump(self, operand: Operand) -> None:
        assert operand.expression is not None
        before = self._prefixes.bytes
        long = before + self._match.form.after
        if self._prefixes.wide_displacement:
            self._encoder.out.write(long)
            self._write_value(operand, NEAR_JUMP)
        else:
            short = before + bytes([self._code & 0xFF])
            forms = [(short + bytes(1), SHORT_JUMP), (long + bytes(4), NEAR_JUMP)]
            self._host.branch(Branch(forms), operand.expression)

    def _needs_rex(self) -> bool:
        for operand in self._match.operands:
            for register in (operand.register, operand.base, operand.index):
                if register is None or register.file == HIGH_BYTE:
                    continue
                if register.number >= (4 if register.size == 1 else 8):
                    return True
        return self._code & REX_W != 0

    def _check_registers(self) -> None:
        for operand in self._match.operands:
            register = operand.register
            if register is not None and register.file == HIGH_BYTE and self._needs_rex():
                raise StatementError(
                    f"'%{register.name}' cannot be used in an instruction that needs a REX prefix"
                )

    def _write_prefixes(self) -> None:
        """In GNU as's order: segment, address size, operand size, and then the others."""
        out = self._encoder.out
        written = self._prefixes.bytes
        if REX_64 in written:  # a REX prefix counts only if it is the last, so there is just one
            if self._match.form.flags & VEX:
                raise StatementError("'rex64' cannot go before a VEX instruction")
            written = written.replace(REX_64, b"")
            self._code |= REX_W
        others = written.lstrip(SEGMENT_PREFIXES)
        out.write(self._match.form.before + written[: len(written) - len(others)] + self._overrides)
        if others and self._code & PREFIX_66 and not self._match.form.flags & VEX:
            out.append(OPERAND_SIZE)
            self._code &= ~PREFIX_66
        out.write(others)

    def _write_opcode_and_operands(self) -> None:
        memory = self._address(self._memory) if self._memory is not None else Memory()
        if self._match.form.flags & VEX:
            self._write_vex(memory)
        if self._memory is not None:
            self._encoder.memory(self._code, self._reg, memory, 0)
            if memory.offset == WIDE_DISPLACEMENT:
                self._fill_displacement(self._memory)
        elif self._rm != NO_REGISTER:
            self._encoder.registers(self._code, self._reg, self._rm)
        elif self._in_opcode != NO_REGISTER:
            self._encoder.register_in_opcode(self._code, self._in_opcode)
        else:
            self._encoder.plain(self._code)

    def _write_vex(self, memory: Memory) -> None:
        is_256 = self._match.vector_size == 32 or self._match.form.flags & VEX_L != 0
        index = max(memory.index, 0)
        rm = max(self._rm, memory.base, 0)
        self._encoder.out.write(
            vex_prefix(self._code, is_256, self._reg, self._vex_source, index, rm)
        )
        self._code &= 0xFF
        self._reg &= 7
        self._rm = _low_bits(self._rm)
        memory.base = _low_bits(memory.base)
        memory.index = _low_bits(memory.index)

    def _address(self, operand: Operand) -> Memory:
        memory = Memory()
        base = operand.base
        if base is not None:
            memory.base = PC_RELATIVE if base.file == INSTRUCTION_POINTER else base.number
        if operand.index is not None:
            memory.index = operand.index.number
            memory.shift = operand.shift
        if operand.constant is None or self._prefixes.wide_displacement:
            memory.offset = WIDE_DISPLACEMENT
        else:
            memory.offset = self._displacement(operand, operand.constant)
        return memory

    def _displacement(self, operand: Operand, value: int) -> i64:
        value = wrapped(value, 8)
        if not self._displacement_field(operand).holds(value):
            raise StatementError(f"the displacement {value:#x} does not fit in 32 bits")
        return wrapped(value, 4)

    def _displacement_field(self, operand: Operand) -> Field:
        """Where only 32 bits of the address count, the displacement's sign does not."""
        is_narrow_lea = self._match.form.code == LEA and self._match.size < 8
        return Field(4, signed=operand.address_size() == 8 and not is_narrow_lea)

    def _fill_displacement(self, operand: Operand) -> None:
        encoder = self._encoder
        value = self._displacement(operand, operand.constant or 0)
        encoder.section.patch32(encoder.position() - 4, value)
        if operand.constant is not None:
            return
        assert operand.expression is not None
        if operand.base is None or operand.base.file != INSTRUCTION_POINTER:
            self._host.fill_later(self._displacement_field(operand), operand.expression)
            return
        following = len(self._last_bytes) + sum([field.size for _, field in self._values])
        variant: i64 = 0
        if self._match.form.flags & RELAXABLE and self._match.size >= 4:
            variant = RELAXABLE_REX_LOAD if self._needs_rex() else RELAXABLE_LOAD
        field = Field(4, pc_relative=True, bias=-4 - following, variant=variant)
        self._host.fill_later(field, operand.expression)

    def _write_value(self, operand: Operand, field: Field) -> None:
        size = int(field.size)
        if operand.constant is not None and not field.is_branch:
            value = wrapped(operand.constant, size)
            self._encoder.out.write(value.to_bytes(size, "little", signed=True))
        else:
            assert operand.expression is not None
            self._encoder.section.pad(size)
            self._host.fill_later(field, operand.expression)


def _sized_code(match: Match) -> i64:
    form = match.form
    code = form.code
    if match.size <= 1 or form.flags & UNSIZED:
        return code
    if 1 in form.sizes:
        code |= 1
    if match.size == 2:
        code |= PREFIX_66
    elif match.size == 8 and not form.flags & DEFAULT_64:
        code |= REX_W
    return code


def _default_segment(operand: Operand) -> str:
    base = operand.base
    return "ss" if base is not None and base.name[1:] in ("sp", "bp") else "ds"


def _low_bits(register: i64) -> i64:
    return register & 7 if register >= 0 else register
