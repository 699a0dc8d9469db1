"""The allocation checker finds the faults that it is there for."""

import pytest

from coachwhip.arch.machines import create_machine
from coachwhip.backend.opt.allocate.allocation import Allocation
from coachwhip.backend.opt.allocate.checker import check_allocation
from coachwhip.backend.opt.ir.parser import parse
from coachwhip.backend.opt.unit import Unit
from coachwhip.codegen.options import CodeOptions
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.targets import platform_named
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.positions import SourceMap
from coachwhip.support.warning_options import WarningOptions

SWAPS_ACROSS_A_CALL = """
function f
start:
  %x:i64 = receive #7
  %y:i64 = receive #6
  jump -> head
head:
  %a:i64 = phi %x from start, %b from head
  %b:i64 = phi %y from start, %a from head
  call @g in 10, %a in 7
  %again:i32 = receive #0
  branch.i32 equal %again, 0 -> done, head
done:
  %difference:i64 = subtract %a, %b
  return %difference in 0
"""
ONLY_VOLATILE_REGISTERS = 0b1100_0111


@pytest.fixture
def allocated():
    platform = platform_named("x86_64-linux-gnu")
    object_file = ObjectFile(platform.elf_machine, b"test")
    diagnostics = Diagnostics(SourceMap(), WarningOptions())
    unit = Unit(create_machine(platform, object_file), object_file, CodeOptions(), diagnostics)
    function = parse(SWAPS_ACROSS_A_CALL)[0]
    unit.pipeline.run(unit.pipeline.lower, function)
    allocation = Allocation(function, ONLY_VOLATILE_REGISTERS, unit.context)
    allocation.run()
    return function, allocation, unit.context


def test_losing_any_list_of_moves_is_noticed(allocated):
    allocation = allocated[1]
    check_allocation(*allocated)
    lists = [m for m in allocation.moves_at + allocation.on_entry + allocation.on_exit if m]
    assert len(lists) >= 2
    for moves in lists:
        kept = moves[:]
        moves.clear()
        with pytest.raises(AssertionError, match="allocated wrongly"):
            check_allocation(*allocated)
        moves.extend(kept)
