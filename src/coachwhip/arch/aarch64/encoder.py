"""Puts operands into instructions, one method for each layout (Arm ARM, chapter C4)."""

from __future__ import annotations

from librt.strings import BytesWriter, write_u32_le

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.immediates import DOES_NOT_FIT, bit_mask
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import as_i32
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64, u32

ADDEND_LIMIT: Final = 1 << 24  # two instructions add anything less
BRANCH_REACH: Final = 1 << 20
JUMP_REACH: Final = 1 << 27


@final
class Encoder:
    """Appends instructions to a section. `size` is SF or 0."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.out: BytesWriter = section.data
        self.instruction_count: i64 = 0

    def switch_to(self, section: Section) -> None:
        self.section = section
        self.out = section.data

    def position(self) -> i64:
        return len(self.out)

    def word(self, instruction: i64) -> None:
        self.instruction_count += 1
        write_u32_le(self.out, u32(instruction))

    def relocate_next(self, relocation: i64, symbol: i64, addend: i64) -> None:
        self.section.relocate(len(self.out), relocation, symbol, addend)

    def one(self, form: i64, rd: i64) -> None:
        self.word(form | rd & 31)

    def two(self, form: i64, rd: i64, rn: i64) -> None:
        self.word(form | (rn & 31) << 5 | rd & 31)

    def three(self, form: i64, rd: i64, rn: i64, rm: i64) -> None:
        self.two(form | (rm & 31) << 16, rd, rn)

    def four(self, form: i64, rd: i64, rn: i64, rm: i64, ra: i64) -> None:
        self.three(form | ra << 10, rd, rn, rm)

    def shifted(self, form: i64, rd: i64, rn: i64, rm: i64, shift: i64) -> None:
        """ADD or SUB (shifted register): the right operand is `rm << shift`."""
        self.three(form | shift << 10, rd, rn, rm)

    def extended(self, form: i64, rd: i64, rn: i64, rm: i64, option: i64, shift: i64) -> None:
        """ADD or SUB (extended register)."""
        self.three(form | a.EXTENDED | option << 13 | shift << 10, rd, rn, rm)

    def immediate(self, form: i64, rd: i64, rn: i64, imm12: i64) -> None:
        """ADD or SUB (immediate)."""
        self.two(form | imm12 << 10, rd, rn)

    def logical_immediate(self, form: i64, rd: i64, rn: i64, mask: i64) -> None:
        """AND, ORR, EOR or ANDS, with what `bit_mask` gave."""
        self.two(form ^ a.LOGICAL_IMMEDIATE | mask << 10, rd, rn)

    def bit_field(self, form: i64, rd: i64, rn: i64, immr: i64, imms: i64) -> None:
        """SBFM or UBFM, whose N bit repeats SF."""
        self.two(form | form >> 31 << 22 | immr << 16 | imms << 10, rd, rn)

    def move_wide(self, form: i64, rd: i64, imm16: i64, shift: i64) -> None:
        self.one(form | shift << 17 | imm16 << 5, rd)

    def set_if(self, rd: i64, condition: i64) -> None:
        """CSET."""
        self.three(a.CSINC | (condition ^ 1) << 12, rd, a.ZR, a.ZR)

    def unsigned_offset(self, form: i64, rt: i64, rn: i64, imm12: i64) -> None:
        """A load or store; the offset counts in units of its size."""
        self.two(form | a.UNSIGNED_OFFSET | imm12 << 10, rt, rn)

    def signed_offset(self, form: i64, rt: i64, rn: i64, imm9: i64) -> None:
        """A load or store that is UNSCALED or POST_INDEX."""
        self.two(form | (imm9 & 0x1FF) << 12, rt, rn)

    def register_offset(self, form: i64, rt: i64, rn: i64, rm: i64, is_scaled: bool) -> None:
        self.three(form | a.REGISTER_OFFSET | i64(is_scaled) << 12, rt, rn, rm)

    def pair(self, form: i64, rt: i64, rt2: i64, rn: i64, offset: i64) -> None:
        """LDP or STP of 64-bit registers."""
        self.two(form | (offset >> 3 & 0x7F) << 15 | rt2 << 10, rt, rn)

    def jump(self, destination: i64) -> None:
        self.word(jump_by(destination - len(self.out)))

    def branch(self, form: i64, destination: i64) -> None:
        """B.cond, CBZ or CBNZ, with the condition or register already in the form."""
        self.word(branch_by(form, destination - len(self.out)))

    def skip(self, form: i64) -> tuple[i64, i64]:
        """Jump or branch a short way forward, to where `land` is given the result."""
        self.word(form)
        return len(self.out) - 4, form

    def land(self, skipped: tuple[i64, i64]) -> None:
        at, form = skipped
        distance = len(self.out) - at
        self.section.patch32(at, jump_by(distance) if form == a.B else branch_by(form, distance))

    # Sequences

    def move_constant(self, size: i64, rd: i64, number: i64) -> None:
        if not size:
            number = as_i32(number)
        if 0 <= number <= 0xFFFF:
            self.move_wide(a.MOVZ, rd, number, 0)
            return
        width: i64 = 64 if size else 32
        zeros: i64 = 0
        ones: i64 = 0
        for shift in range(0, width, 16):
            zeros += i64(number >> shift & 0xFFFF == 0)
            ones += i64(number >> shift & 0xFFFF == 0xFFFF)
        mask = bit_mask(number, size != 0) if max(zeros, ones) < (width >> 4) - 1 else DOES_NOT_FIT
        if mask != DOES_NOT_FIT:
            self.logical_immediate(a.ORR | size, rd, a.ZR, mask)
            return
        filler: i64 = 0xFFFF if ones > zeros else 0
        is_first = True
        for shift in range(0, width, 16):
            part = number >> shift & 0xFFFF
            if part != filler or (number == -1 and is_first):
                if is_first:
                    self.move_wide((a.MOVN if filler else a.MOVZ) | size, rd, part ^ filler, shift)
                else:
                    self.move_wide(a.MOVK | size, rd, part, shift)
                is_first = False

    def add_constant(self, size: i64, rd: i64, rn: i64, number: i64) -> None:
        """Either register may be SP. It may change IP1, which `rn` is not."""
        if not -ADDEND_LIMIT < number < ADDEND_LIMIT:
            self.move_constant(size, a.IP1, number)
            self.extended(a.ADD | size, rd, rn, a.IP1, a.UXTX if size else a.UXTW, 0)
            return
        form = a.ADD_IMMEDIATE | size
        if number < 0:
            form = a.SUB_IMMEDIATE | size
            number = -number
        if number >> 12:
            self.immediate(form | a.SHIFT_12, rd, rn, number >> 12)
            rn = rd
        if number & 0xFFF or rd != rn:
            self.immediate(form, rd, rn, number & 0xFFF)


def jump_by(distance: i64) -> i64:
    if not -JUMP_REACH <= distance < JUMP_REACH:
        raise plain_error("a function of more than 128 MiB is not supported on AArch64")
    return a.B | distance >> 2 & 0x3FF_FFFF


def branch_by(form: i64, distance: i64) -> i64:
    return form | (distance >> 2 & 0x7FFFF) << 5
