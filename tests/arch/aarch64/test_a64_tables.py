"""Every form in the instruction tables, with random operands, against GNU as."""

import random

from coachwhip.arch.aarch64.assembly.forms import ELEMENTS, Table
from coachwhip.arch.aarch64.assembly.names import OPTIONS, REGISTERS, SYSTEM_REGISTERS


class Sampler:
    """Writes an operand for each reader."""

    def __init__(self, mnemonic, form, rng):
        self.mnemonic = mnemonic
        self.form = form
        self.rng = rng
        self.width = 64 if form.bits >> 31 else 32

    def line(self):
        return f"{self.mnemonic} " + ", ".join(filter(None, map(self.operand, self.form.items)))

    def pick(self, *choices):
        return self.rng.choice(choices)

    def between(self, low, high):
        return self.pick(low, high, self.rng.randint(low, high))

    def register(self, kind):
        if kind.endswith("."):
            return f"v{self.between(0, 31)}.{kind[:-1]}"
        return self.pick(*REGISTERS[kind])

    def element(self, letter):
        return f"{self.register(letter + '.')}[{self.between(0, 15 >> ELEMENTS.index(letter))}]"

    def operand(self, item):
        if item.positions:
            return self.register(item.name)
        return getattr(self, "read_" + item.name)(*item.arguments)

    def read_addend(self):
        number = self.between(1, 4095)
        return self.pick(f"#{number}", f"{-number}", f"#{number}, lsl #12", f"{number << 12}")

    def read_shift(self, count):
        name = self.pick(*["lsl", "lsr", "asr", "ror"][: int(count)])
        return self.pick("", f"{name} #{self.between(0, self.width - 1)}")

    def read_extended(self):
        name = self.pick("uxtb", "uxth", "uxtw", "sxtb", "sxth", "sxtw")
        kind, name = self.pick(("w", name), ("x", "sxtx") if self.width == 64 else ("w", name))
        return f"{self.register(kind)}, {name} {self.pick('', '#1', '4')}"

    def read_mask(self):
        size = self.pick(*[size for size in (2, 4, 8, 16, 32, 64) if size <= self.width])
        run = "1" * self.between(1, size - 1)
        turn = self.between(0, size - 1)
        bits = run.zfill(size)[turn:] + run.zfill(size)[:turn]
        return hex(int(bits * (self.width // size), 2))

    read_inverted_mask = read_mask

    def read_constant(self):
        number = self.between(0, 0xFFFF) << 16 * self.between(0, self.width // 16 - 1)
        return f"#{self.pick(number, ~number)}"

    def read_wide(self):
        return f"#{self.between(0, 0xFFFF)}, lsl {16 * self.between(0, self.width // 16 - 1)}"

    def read_bit(self, position=None):
        return f"#{self.between(0, self.width - 1)}"

    read_left = read_right = read_bit

    def read_extraction(self):
        lowest = self.between(0, self.width - 1)
        return f"{lowest}, {self.between(1, self.width - lowest)}"

    read_insertion = read_extraction

    def read_condition(self):
        return self.pick(*"eq ne cs hs cc lo mi pl vs vc hi ls ge lt gt le".split())

    def read_unsigned(self, position, count):
        is_state = self.mnemonic == "msr"
        return f"#{self.between(0, 1 if is_state else 2 ** int(count) - 1)}"

    def read_tested(self, width):
        return f"#{self.between(0, int(width) - 1)}"

    def read_label(self, use):
        return "elsewhere" if use == "adrp" else f".{4 * self.between(-8000, 8000):+}"

    def read_name(self, kind):
        return self.pick(*OPTIONS[kind])

    def read_system(self):
        return self.pick(*SYSTEM_REGISTERS, "s3_1_c11_c0_2")

    def read_base(self):
        return f"[{self.register('X')}{self.pick('', ', #0')}]"

    def read_unscaled(self):
        return f"[{self.register('X')}, {self.between(-256, 255)}]"

    def read_offset_address(self, scale):
        return self.pick(
            self.read_base(),
            self.read_unscaled(),
            f"[sp, #{self.between(0, 4095) << int(scale)}]",
            f"[x3, {self.register('x')}{self.pick('', ', sxtx', ', lsl #0', f', lsl {scale}')}]",
            f"[x4, {self.register('w')}, {self.pick('uxtw', 'sxtw', f'sxtw #{scale}')}]",
        )

    def read_address(self, scale):
        indexed = [self.read_unscaled() + "!", f"[x7], #{self.between(-256, 255)}"]
        return self.pick(*indexed, *[self.read_offset_address(scale) for _ in range(4)])

    def read_pair(self, scale):
        offset = self.between(-64, 63) << int(scale)
        return self.pick("[x1]", f"[sp, {offset}]", f"[x2, #{offset}]!", f"[x30], {offset}")

    def read_real(self, kind):
        magnitude = self.between(16, 31) * 2.0 ** self.between(-7, 0)
        return f"#{self.pick(magnitude, -magnitude):e}"

    def read_zero(self):
        return "#0.0" if self.mnemonic.startswith("f") else "#0"

    def read_fraction(self):
        return f"#{self.between(1, self.width)}"

    def read_upper(self, position):
        return self.register("d.") + "[1]"

    def read_lane(self, letter, position=None):
        return self.element(letter)

    read_factor = read_source_lane = read_lane

    def read_lane_size(self, letter):
        return ""

    read_no_shift = read_lane_size

    def read_up(self, letter):
        return f"#{self.between(0, (8 << ELEMENTS.index(letter)) - 1)}"

    def read_down(self, letter):
        return f"#{self.between(1, 8 << ELEMENTS.index(letter))}"

    def read_byte(self, size):
        amount = 8 * self.between(0, int(size) - 1)
        return f"#{self.between(0, 255)}" + (f", lsl {amount}" if amount else "")

    def read_byte_then_ones(self):
        return f"#{self.between(0, 255)}, msl {self.pick(8, 16)}"

    def read_byte_mask(self):
        return "#0x" + "".join(self.pick("00", "ff") for _ in range(8))

    def register_list(self, kind, count):
        first = self.between(0, 28)
        names = [f"v{first + index}.{kind}" for index in range(count)]
        return "{" + (f"{names[0]} - {names[-1]}" if count > 2 else ", ".join(names)) + "}"

    def stepping(self, size):
        return f"[{self.register('X')}]" + self.pick("", ", x9", f", #{size}")

    def read_table(self):
        return self.register_list("16b", self.between(1, 4))

    def read_structures(self, kind, members):
        count = self.between(1, 4) if members == "1" else int(members)
        size = count * int(kind[:-2]) << ELEMENTS.index(kind[-2])
        return f"{self.register_list(kind[:-1], count)}, {self.stepping(size)}"

    def read_replicated(self, kind):
        return f"{self.register_list(kind[:-1], 1)}, {self.stepping(1 << ELEMENTS.index(kind[-2]))}"

    def read_one_lane(self, letter):
        scale = ELEMENTS.index(letter)
        index = self.between(0, 15 >> scale)
        return f"{self.register_list(letter, 1)}[{index}], {self.stepping(1 << scale)}"


def test_every_form_assembles_as_gnu_does(assemble_both):
    table, rng = Table(), random.Random(1)
    lines = [
        Sampler(mnemonic, form, rng).line()
        for mnemonic in table.rows
        for form in table.forms(mnemonic)
        for _ in range(6)
    ]
    assert len(lines) > 9000
    ours, theirs = [
        elf.get_section_by_name(".text").data() for elf in assemble_both("\n".join(lines))
    ]
    assert len(ours) == len(theirs) == 4 * len(lines)
    words = [(ours[at : at + 4], theirs[at : at + 4]) for at in range(0, len(ours), 4)]
    wrong = [
        f"{line}: {mine[::-1].hex()}, not {gnu[::-1].hex()}"
        for line, (mine, gnu) in zip(lines, words, strict=True)
        if mine != gnu
    ]
    assert not wrong, "\n".join(wrong)
