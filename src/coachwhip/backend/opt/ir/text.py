"""Prints a function as text, which `parser.py` reads back, or as a graph for Graphviz.

function larger
  slot $0 size 16 align 8
b0:
  %0:i32 = receive #7
  %1:i64 = load.u8 $0 #4
  branch.i32 less %0, 10 -> b1, b2
b1 unlikely:
  call @report in 10, %1 in 7, 1L in 6
  ...

After its opcode an instruction has its mode, if that is not its type, its condition, its inputs and
its number. A constant is an I32, an I64 with `L`, or the bits of a float with `F` or `D`. `in`
gives an input's register, and brackets hold what selection has folded.
"""

from __future__ import annotations

from collections.abc import Sequence

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform import scalars

TYPE_NAMES = "void i8 u8 i16 u16 i32 u32 i64 u64 f32 f64 f80 f128".split()
SLOT_KINDS = ["local", "incoming", "outgoing"]
SUFFIXES = {
    scalars.I32: "",
    scalars.I64: "L",
    scalars.F32: "F",
    scalars.F64: "D",
    scalars.F128: "Q",
}
OPCODE_NAMES = {
    number: name.lower()
    for module in (op, ir)
    for name, number in vars(module).items()
    if name.isupper()
    and isinstance(number, int)
    and name not in ("FIRST_CONDITION", "POINTER", *vars(scalars))
}


class Printer:
    """Blocks, values and slots are numbered in the order in which they are listed."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.blocks = [block for block in function.blocks if block.instructions]
        self._names: dict[object, str] = {}
        self._name_all("b", self.blocks)
        self._name_all("$", [address.slot for address in function.slots])
        everything = [each for block in self.blocks for each in block.phis + block.instructions]
        self._name_all("%", [each for each in everything if each.type != scalars.VOID])

    def _name_all(self, prefix: str, things: Sequence[object]) -> None:
        self._names.update({thing: f"{prefix}{index}" for index, thing in enumerate(things)})

    def name(self, thing: object) -> str:
        return self._names.get(thing, "?")

    def title(self) -> str:
        return self.function.symbol.name.decode("latin-1")

    def slot_lines(self) -> list[str]:
        return [
            f"  slot {self.name(slot)} size {slot.size} align {slot.alignment}"
            + (f" {SLOT_KINDS[slot.kind]}" if slot.kind else "")
            for slot in [address.slot for address in self.function.slots]
        ]

    def block_lines(self, block: Block) -> list[str]:
        lines = [self.name(block) + (" unlikely:" if block.is_unlikely else ":")]
        if block is self.function.gate:
            lines[0] += " ; the gate"
        for instruction in block.phis + block.instructions:
            is_value = instruction.type != scalars.VOID
            result = f"{self.name(instruction)}:{TYPE_NAMES[instruction.type]} = "
            lines.append("  " + (result if is_value else "") + self._operation(instruction))
        if block.successors:
            lines[-1] += " -> " + ", ".join(self.name(each) for each in block.successors)
        for case in block.cases or []:
            target = self.name(block.successors[case.successor])
            lines.append(f"  case {case.low} {case.high} {target}")
        return lines

    def _operation(self, it: Instruction) -> str:
        words = [OPCODE_NAMES[it.opcode]]
        if it.mode not in (it.type, scalars.VOID):
            words[0] += "." + TYPE_NAMES[it.mode]
        if it.is_volatile:
            words.append("volatile")
        if it.condition:
            words.append(OPCODE_NAMES[it.condition])
        if it.inputs:
            words.append(", ".join(self._input(it, index) for index in range(len(it.inputs))))
        if it.shift:
            words.append(f"<<{it.shift}")
        if it.number or it.opcode == ir.RECEIVE:
            words.append(f"#{it.number}")
        return " ".join(words)

    def _input(self, user: Instruction, index: int) -> str:
        text = self._value(user.inputs[index])
        if user.opcode == ir.PHI:
            return f"{text} from {self.name(user.block.predecessors[index])}"
        if user.site is not None and user.site.registers[index] != NO_REGISTER:
            return f"{text} in {user.site.registers[index]}"
        return text

    def _value(self, value: Instruction) -> str:
        offset = f"{value.number:+}" if value.number else ""
        if value.opcode == ir.CONSTANT:
            return f"{value.number}{SUFFIXES[value.type]}"
        if value.opcode == ir.GLOBAL:
            return f"@{value.symbol.name.decode('latin-1')}{offset}"
        if value.opcode == ir.SLOT:
            return self.name(value.slot) + offset
        if value.opcode == ir.UNDEFINED:
            return f"undefined:{TYPE_NAMES[value.type]}"
        return f"[{self._operation(value)}]" if value.is_folded else self.name(value)


def function_text(function: Function) -> str:
    printer = Printer(function)
    lines = [f"function {printer.title()}", *printer.slot_lines()]
    lines += [line for block in printer.blocks for line in printer.block_lines(block)]
    return "\n".join(lines) + "\n"


def graphviz_text(function: Function, moment: str) -> str:
    printer = Printer(function)
    lines = [f'digraph "{_escaped(printer.title())} after {moment}" {{']
    lines.append('  node [shape=box fontname="monospace"];')
    for block in printer.blocks:
        label = "".join(_escaped(line) + "\\l" for line in printer.block_lines(block))
        lines.append(f'  {printer.name(block)} [label="{label}"];')
        lines += [f"  {printer.name(block)} -> {printer.name(to)};" for to in block.successors]
    return "\n".join([*lines, "}\n"])


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')
