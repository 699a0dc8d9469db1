"""The instructions whose encoding depends on their immediate, and jumps within one operation."""

from __future__ import annotations

from coachwhip.arch.operand import Memory
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64.encoder import BYTE_REG, REX_W, Encoder, fits_byte, fits_dword
from coachwhip.platform.scalars import I16, I32, I64, U8, as_i32
from coachwhip.support.native import i64, u8


def as_signed(type_: i64, number: i64) -> i64:
    """The value that a sign-extended immediate must have to give `number` in this type."""
    return number if type_ >= I64 else as_i32(number)


def move_immediate(code: Encoder, type_: i64, register: i64, number: i64) -> None:
    if number == 0:
        code.registers(x.ARITHMETIC_RM_R | x.XOR << 3, register, register)
    elif type_ < I64 or 0 < number <= 0xFFFF_FFFF:
        code.register_in_opcode(x.MOV_R_IMM, register)
        code.dword(number)
    elif fits_dword(number):
        code.registers(x.MOV_RM_IMM | REX_W, 0, register)
        code.dword(number)
    else:
        code.register_in_opcode(x.MOV_R_IMM | REX_W, register)
        code.qword(number)


def arithmetic_immediate(code: Encoder, digit: i64, type_: i64, register: i64, number: i64) -> None:
    number = as_signed(type_, number)
    if fits_byte(number):
        code.registers(x.ARITHMETIC_RM_IMM8 | x.wide(type_), digit, register)
        code.byte(number)
    else:
        code.registers(x.ARITHMETIC_RM_IMM | x.wide(type_), digit, register)
        code.dword(number)


def arithmetic_memory_immediate(
    code: Encoder, digit: i64, type_: i64, memory: Memory, number: i64
) -> None:
    number = as_signed(type_, number)
    if type_ >= I16 and fits_byte(number):
        code.memory(x.sized(x.ARITHMETIC_RM_IMM8, type_), digit, memory, 1)
        code.byte(number)
    else:
        memory_immediate(code, x.ARITHMETIC_RM_IMM, digit, type_, memory, number)


def memory_immediate(
    code: Encoder, form: i64, digit: i64, type_: i64, memory: Memory, number: i64
) -> None:
    """An instruction whose immediate is as wide as its operand, up to 32 bits."""
    form = x.sized(form, type_) & ~BYTE_REG
    if type_ >= I32:
        code.memory(form, digit, memory, 4)
        code.dword(number)
    elif type_ > U8:
        code.memory(form, digit, memory, 2)
        code.word(number)
    else:
        code.memory(form, digit, memory, 1)
        code.byte(number)


def shift_immediate(code: Encoder, digit: i64, type_: i64, register: i64, count: i64) -> None:
    code.registers(x.SHIFT_RM_IMM8 | x.wide(type_), digit, register)
    code.byte(count)


def flip_bit(code: Encoder, register: i64, bit: i64) -> None:
    code.registers(x.BIT_RM_IMM8 | REX_W, x.BTC, register)
    code.byte(bit)


def skip(code: Encoder, opcode: i64) -> i64:
    """Start a short forward jump, which `land` completes."""
    code.byte(opcode)
    code.byte(0)
    return code.position()


def land(code: Encoder, jump_end: i64) -> None:
    code.out[jump_end - 1] = u8(code.position() - jump_end)
