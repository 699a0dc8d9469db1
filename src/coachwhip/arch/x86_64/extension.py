"""What the optimiser needs of x86-64, beyond its Machine."""

from __future__ import annotations

from coachwhip.arch.extension import ALWAYS, Extension, Frame
from coachwhip.arch.machine import Machine, bit
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64 import relocation_types as relocations
from coachwhip.arch.x86_64.encoder import MAP_0F, MAP_0F38, PREFIX_66, PREFIX_F3, REX_W, fits_byte
from coachwhip.arch.x86_64.fixed import shift_digit
from coachwhip.arch.x86_64.instructions import arithmetic_immediate, shift_immediate
from coachwhip.arch.x86_64.machine import X86Machine, flags_for, load_form
from coachwhip.objfile.model import Section
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, U64, is_signed
from coachwhip.support.native import Final, final, i64, u8

_RBX: Final = 3
_VOLATILE: Final = [x.RAX, x.RDX, x.RCX, x.RSI, x.RDI, x.R8, x.R9, x.R10]
_PRESERVED: Final = [_RBX, x.RBP, 14, 15, 13, 12]  # R12 and R13 take longer address modes
_WORD: Final = 8
_STACK_ALIGNMENT: Final = 16
_LONGEST_NOP: Final = 9  # that the manual recommends

_ROL: Final = 0
_SHIFT_RM_1: Final = 0xD1
_CMOVCC: Final = MAP_0F | 0x40
_SQRTS: Final = MAP_0F | 0x51
_ANDPS: Final = MAP_0F | 0x54
_MINS: Final = MAP_0F | 0x5D
_MAXS: Final = MAP_0F | 0x5F
_PCMPEQD: Final = PREFIX_66 | MAP_0F | 0x76
_SHIFT_DWORDS: Final = PREFIX_66 | MAP_0F | 0x72
_SHIFT_QWORDS: Final = PREFIX_66 | MAP_0F | 0x73
_PSRL: Final = 2
_PSLL: Final = 6
_PREFETCH: Final = MAP_0F | 0x18
_T0: Final = 1
_VEX3: Final = 0xC4
_SHIFT_X: Final = 0xF7

# A branch's form is its condition code with this added, or one of two that need two jumps.
_CONDITIONAL: Final = 0x10
_IF_FLOATS_EQUAL: Final = 0x20
_IF_FLOATS_DIFFER: Final = 0x21


def create(machine: Machine) -> Extension:
    assert isinstance(machine, X86Machine)
    return X86Extension(machine)


@final
class X86Extension(Extension):
    def __init__(self, machine: X86Machine) -> None:
        order = [*_VOLATILE, *_PRESERVED, *range(x.XMM0, x.XMM15)]
        super().__init__(machine, order, sum([1 << each for each in _PRESERVED]), x.XMM0)
        self._code: Final = machine.code
        self._memory: Final = Memory()
        self.count_register = x.RCX
        self.selects = self.rotates = self.loads_unaligned = self.copies_epilogues = True
        self.has_extremes = True
        self.function_alignment = self.loop_alignment = 16

    def use_features(self, features: list[bytes]) -> None:
        self.count_register = NO_REGISTER if b"bmi2" in features else x.RCX

    def takes_constant(self, operation: i64, type_: i64, number: i64) -> bool:
        return self.machine.fits_immediate(type_, number)

    def stores_constant(self, type_: i64, number: i64) -> bool:
        return type_ <= F64 and self.machine.fits_immediate(min(type_, U64), number)

    def takes_index(self, type_: i64, shift: i64, offset: i64) -> bool:
        return shift <= 3

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        if operation == op.SHIFT_LEFT and number == 1:
            self.machine.binary(op.ADD, type_, destination, left, left)
        elif operation == op.SHIFT_LEFT and number <= 3 and destination != left:
            terms = self._memory.at(NO_REGISTER, 0)
            terms.index, terms.shift = left, number
            self.add_scaled(type_, destination, terms)
        elif operation == op.SHIFT_RIGHT and number == 1:
            self.machine.move(type_, destination, left)
            self._code.registers(
                _SHIFT_RM_1 | x.wide(type_), shift_digit(operation, type_), destination
            )
        else:
            narrowest = I32 if operation == op.AND and number >= 0 else type_
            self.machine.binary_constant(operation, narrowest, destination, left, number)

    def extend(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        if source_type >= I32:
            self.machine.convert(type_, destination, source_type, source)
        else:
            wide: i64 = x.wide(type_) if is_signed(source_type) else 0
            self._code.registers(load_form(source_type) | wide, destination, source)

    def shift(self, operation: i64, type_: i64, destination: i64, left: i64, count: i64) -> None:
        machine = self.machine
        if self.count_register == NO_REGISTER:
            self._shift_by_any(operation, type_, destination, left, count)
            return
        is_exchange = left == x.RCX and count == destination
        work: i64 = x.R11 if destination == x.RCX or is_exchange else destination
        if count == work:
            machine.move(I32, x.RCX, count)
            machine.move(type_, work, left)
        else:
            machine.move(type_, work, left)
            machine.move(I32, x.RCX, count)
        self._code.registers(x.SHIFT_RM_CL | x.wide(type_), shift_digit(operation, type_), work)
        machine.move(type_, destination, work)

    def _shift_by_any(self, operation: i64, type_: i64, result: i64, left: i64, count: i64) -> None:
        """SHLX, SARX or SHRX. The VEX prefix has its register fields inverted."""
        prefix: i64 = 1 if operation == op.SHIFT_LEFT else 2 if is_signed(type_) else 3
        self._code.plain(_VEX3)
        self._code.byte(~(result >> 3 << 7 | left >> 3 << 5) & 0xE0 | MAP_0F38 >> 8)
        self._code.byte(i64(type_ >= I64) << 7 | (~count & 15) << 3 | prefix)
        self._code.byte(_SHIFT_X)
        self._code.byte(0xC0 | (result & 7) << 3 | left & 7)

    def prefetch(self, memory: Memory) -> None:
        self._code.memory(_PREFETCH, _T0, memory, 0)

    def rotate(self, type_: i64, destination: i64, source: i64, count: i64) -> None:
        self.machine.move(type_, destination, source)
        shift_immediate(self._code, _ROL, type_, destination, count)

    def reinterpret(self, type_: i64, destination: i64, source: i64) -> None:
        narrowing: i64 = ~REX_W if type_ == I32 or type_ == F32 else -1
        if type_ >= F32:
            self._code.registers(x.MOVQ_X_RM & narrowing, destination, source)
        else:
            self._code.registers(x.MOVQ_RM_X & narrowing, source, destination)

    def square_root(self, type_: i64, destination: i64, source: i64) -> None:
        self.machine.move(type_, destination, source)  # or it would wait for the old upper part
        self._code.registers(x.scalar(_SQRTS, type_), destination, destination)

    def absolute(self, type_: i64, destination: i64, source: i64) -> None:
        self._shift_ones(type_, _PSRL, 1)
        self.machine.move(type_, destination, source)
        self._code.registers(_ANDPS, destination, x.XMM15)

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        if operation == op.TRAILING_ZEROS:  # TZCNT, which a processor that lacks it runs as BSF
            self._code.registers(PREFIX_F3 | x.BSF | x.wide(type_), destination, source)
        elif type_ == F32 or type_ == F64:
            self._shift_ones(type_, _PSLL, 31 if type_ == F32 else 63)
            self.machine.move(type_, destination, source)
            self._code.registers(x.XORPS, destination, x.XMM15)
        else:
            self.machine.unary(operation, type_, destination, source)

    def _shift_ones(self, type_: i64, digit: i64, count: i64) -> None:
        """Make a mask in the scratch register. That waits for no operand."""
        self._code.registers(_PCMPEQD, x.XMM15, x.XMM15)
        self._code.registers(_SHIFT_DWORDS if type_ == F32 else _SHIFT_QWORDS, digit, x.XMM15)
        self._code.byte(count)

    def extreme(
        self, condition: i64, type_: i64, destination: i64, first: i64, second: i64
    ) -> None:
        work: i64 = x.XMM15 if destination == second else destination
        self.machine.move(type_, work, first)
        self._code.registers(
            x.scalar(_MINS if condition == op.LESS else _MAXS, type_), work, second
        )
        self.machine.move(type_, destination, work)

    def add_scaled(self, type_: i64, destination: i64, terms: Memory) -> None:
        self._code.memory(x.LEA | x.wide(type_), destination, terms, 0)

    def select(
        self, condition: i64, mode: i64, type_: i64, destination: i64, if_true: i64, if_false: i64
    ) -> None:
        if destination == if_true:
            condition, if_true = op.negated(condition), if_false
        else:
            self.machine.move(type_, destination, if_false)
        form = _CMOVCC | flags_for(condition, mode) | x.wide(type_)
        self._code.registers(form, destination, if_true)

    def branch_form(self, condition: i64, type_: i64) -> i64:
        if type_ >= F32 and condition <= op.NOT_EQUAL:
            return _IF_FLOATS_EQUAL if condition == op.EQUAL else _IF_FLOATS_DIFFER
        return _CONDITIONAL | flags_for(condition, type_)

    def jump_size(self, form: i64, distance: i64) -> i64:
        if form < _IF_FLOATS_EQUAL:
            return 2 if fits_byte(distance - 2) else 5 if form == ALWAYS else 6
        if fits_byte(distance - 2) and fits_byte(distance - 4):
            return 4
        return 8 if form == _IF_FLOATS_EQUAL else 12

    def write_jump(self, section: Section, at: i64, form: i64, size: i64, distance: i64) -> None:
        """Unordered operands set the zero flag too, and parity tells them apart."""
        if form < _IF_FLOATS_EQUAL:
            _write_jump(section, at, form, size, distance)
            return
        is_equal = form == _IF_FLOATS_EQUAL
        first: i64 = 2 if is_equal else size // 2
        _write_jump(section, at, _CONDITIONAL | x.PARITY, first, size if is_equal else distance)
        code: i64 = x.EQUAL if is_equal else x.NOT_EQUAL
        _write_jump(section, at + first, _CONDITIONAL | code, size - first, distance - first)

    def pad(self, size: i64) -> None:
        while size > 0:
            length = min(size, i64(_LONGEST_NOP))
            self._code.out.write(x.NOPS[length])
            size -= length

    # The return address is followed by the pushed registers, with the frame pointer first.

    def _pushed(self, frame: Frame) -> list[int]:
        pushed = [each for each in _PRESERVED if frame.saved & bit(each)]
        return [x.RBP, *[r for r in pushed if r != x.RBP]] if frame.has_frame_pointer else pushed

    def lay_out(self, frame: Frame) -> None:
        above: i64 = (len(self._pushed(frame)) + 1) * _WORD
        frame.arguments = above + frame.size
        if frame.size or frame.makes_calls or frame.moves_stack_pointer:
            frame.arguments = (frame.arguments + _STACK_ALIGNMENT - 1) & -_STACK_ALIGNMENT
        frame.size = frame.arguments - above
        frame.frame_pointer = frame.arguments - 2 * _WORD

    def prologue(self, frame: Frame) -> None:
        depth: i64 = _WORD
        for register in self._pushed(frame):
            self._code.register_in_opcode(x.PUSH_R, register)
            depth += _WORD
            if not frame.has_frame_pointer or register == x.RBP:
                frame.note_distance(depth)
            frame.note_saved(register, depth)
            if frame.has_frame_pointer and register == x.RBP:
                self.machine.move(I64, x.RBP, x.RSP)
                frame.note_base(x.RBP, depth)
        if frame.size:
            arithmetic_immediate(self._code, x.SUB, U64, x.RSP, frame.size)
            if not frame.has_frame_pointer:
                frame.note_distance(frame.arguments)

    def epilogue(self, frame: Frame) -> None:
        depth = frame.arguments - frame.size
        if frame.moves_stack_pointer:
            self.machine.load_address(x.RSP, self._memory.at(x.RBP, 2 * _WORD - depth))
        elif frame.size:
            arithmetic_immediate(self._code, x.ADD, U64, x.RSP, frame.size)
            if not frame.has_frame_pointer:
                frame.note_distance(depth)
        for register in reversed(self._pushed(frame)):
            self._code.register_in_opcode(x.POP_R, register)
            depth -= _WORD
            if not frame.has_frame_pointer:
                frame.note_distance(depth)
            elif register == x.RBP:
                frame.note_base(x.RSP, depth)

    def return_(self) -> None:
        self._code.plain(x.RET)

    def tail_call(self, symbol: i64) -> None:
        self._code.plain(x.JMP_REL32)
        self._code.relocated_dword(relocations.R_PLT32, symbol, -4)


def _write_jump(section: Section, at: i64, form: i64, size: i64, distance: i64) -> None:
    data = section.data
    if size == 2:
        data[at] = u8(x.JMP_REL8) if form == ALWAYS else u8(x.JCC_REL8 | form & 0xF)
        data[at + 1] = u8((distance - size) & 0xFF)
        return
    if form == ALWAYS:
        data[at] = u8(x.JMP_REL32)
    else:
        data[at] = 0x0F
        data[at + 1] = u8((x.JCC_REL32 | form & 0xF) & 0xFF)
    section.patch32(at + size - 4, distance - size)
