"""Every jump arrives, however far its label and however many are open at once."""

import random

import pytest

from coachwhip.arch.machine import FORWARD
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.registers import A0, T6
from coachwhip.objfile.model import PROGBITS, ObjectFile


def signed(value, bits):
    return value - (1 << bits) if value >> bits - 1 else value


def follow(data, position):
    """Where the branch, JAL or AUIPC and JALR at this position leads."""
    word = int.from_bytes(data[position : position + 4], "little")
    bits = f"{word:032b}"
    if word & 0x7F == rv.BRANCH:
        return position + signed(int(bits[0] + bits[24] + bits[1:7] + bits[20:24] + "0", 2), 13)
    if word & 0x7F == rv.JAL:
        return position + signed(int(bits[0] + bits[12:20] + bits[11] + bits[1:11] + "0", 2), 21)
    assert word & 0x7F == rv.AUIPC
    low = signed(int.from_bytes(data[position + 4 : position + 8], "little") >> 20, 12)
    return position + signed(word & ~0xFFF, 32) + low


@pytest.mark.parametrize(("steps", "density"), [(3_000, 1.0), (70_000, 1.0), (280_000, 0.002)])
def test_open_jumps_reach_labels_ahead_and_behind(steps, density):
    chance = random.Random(steps)
    object_file = ObjectFile(243, b"")
    code = Encoder(object_file, object_file.section(b".text", PROGBITS, 0))
    waiting, aimed = [], {}

    def place_label(ends):
        destination = chance.choice([code.position(), code.position(), 0])
        for end in ends:
            code.veneers.patch(end, destination)
            aimed[end] = destination
        code.immediate(rv.XORI, A0, T6, 1)

    place_label([])
    for _ in range(steps):
        if chance.random() >= density:
            code.immediate(rv.XORI, A0, T6, 1)
            continue
        if chance.random() < 0.7:
            code.branch(rv.BLT, A0, T6, FORWARD)
        else:
            code.jump(FORWARD)
        waiting.append(code.position())
        if chance.random() < 0.05:
            place_label([waiting.pop(chance.randrange(len(waiting)))])
    while waiting:
        place_label(waiting[-50:])
        del waiting[-50:]
    code.veneers.end_function()

    data = code.out.getvalue()
    lengths = set()
    for end, destination in aimed.items():
        chain = [end - 4]
        while chain[-1] != destination:
            assert len(chain) <= 4
            chain.append(follow(data, chain[-1]))
        lengths.add(len(chain))
    assert len(lengths) >= 2
