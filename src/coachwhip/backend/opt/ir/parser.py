"""Reads functions from the text that `text.py` prints, as it is before selection.

Names need not be numbers, and `;` starts a comment. Every global object is defined in the unit.
"""

from __future__ import annotations

import re

from coachwhip.arch.operand import NO_REGISTER
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block, CaseRange, Function, Instruction, Site
from coachwhip.backend.opt.ir.storage import Slot
from coachwhip.backend.opt.ir.text import OPCODE_NAMES, SLOT_KINDS, SUFFIXES, TYPE_NAMES
from coachwhip.codegen.cells import EXTERNAL, Global
from coachwhip.platform.scalars import VOID

OPCODES = {name: number for number, name in OPCODE_NAMES.items()}
TYPES_BY_SUFFIX = {suffix: type_ for type_, suffix in SUFFIXES.items()}
INSTRUCTION = re.compile(
    r"(?:(?P<name>%\w+):(?P<type>\w+) = )?(?P<opcode>\w+)(?:\.(?P<mode>\w+))?"
    r"(?P<volatile> volatile)?(?: (?!undefined)(?P<condition>[a-z_]+)\b)?"
    r"(?: (?P<inputs>(?:[^#\s-]|-\d).*?))??(?: #(?P<number>-?\d+))?(?: -> (?P<successors>.+))?"
)
CONSTANT = re.compile(r"(-?\d+)([LFDQ]?)")


def parse(text: str) -> list[Function]:
    parser = Parser()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            parser.read(line.partition(";")[0].strip())
        except (KeyError, ValueError, IndexError) as error:
            raise ValueError(f"line {number}: cannot read '{line.strip()}'") from error
    parser.end_function()
    return parser.functions


class Parser:
    def __init__(self) -> None:
        self.functions: list[Function] = []
        self._globals: dict[str, Global] = {}
        self._blocks: dict[str, Block] = {}
        self._values: dict[str, Instruction] = {}
        self._unresolved: list[tuple[Instruction, list[str]]] = []  # inputs may come later
        self._block = Block()

    def read(self, line: str) -> None:
        words = line.split()
        if not words:
            return
        if words[0] == "function":
            self.end_function()
            self.functions.append(Function(self._global(words[1], True)))
        elif words[0] == "slot":
            slot = Slot(int(words[3]), int(words[5]), self.functions[-1].scope)
            slot.kind = SLOT_KINDS.index(words[6]) if len(words) > 6 else 0
            self._values[words[1]] = self.functions[-1].add_slot(slot)
        elif words[0] == "case":
            successor = self._block.successors.index(self._blocks[words[3]])
            case = CaseRange(int(words[1]), int(words[2]), successor)
            self._block.cases = [*(self._block.cases or []), case]
        elif line.endswith(":"):
            self._block = self._block_named(words[0].rstrip(":"))
            self._block.is_unlikely = line.endswith(" unlikely:")
            self.functions[-1].blocks.remove(self._block)
            self.functions[-1].blocks.append(self._block)
        else:
            self._instruction(line)

    def _global(self, name: str, is_function: bool) -> Global:
        if name not in self._globals:
            self._globals[name] = Global(name.encode(), EXTERNAL, is_function)
            self._globals[name].is_defined = not is_function
        return self._globals[name]

    def _block_named(self, name: str) -> Block:
        if name not in self._blocks:
            function = self.functions[-1]
            self._blocks[name] = function.new_block() if self._blocks else function.entry
        return self._blocks[name]

    def _instruction(self, line: str) -> None:
        parts = INSTRUCTION.fullmatch(line)
        if parts is None:
            raise ValueError(line)
        type_ = TYPE_NAMES.index(parts["type"]) if parts["type"] else VOID
        it = Instruction(OPCODES[parts["opcode"]], type_, [], self._block)
        it.mode = TYPE_NAMES.index(parts["mode"]) if parts["mode"] else type_
        it.is_volatile = bool(parts["volatile"])
        it.condition = OPCODES[parts["condition"]] if parts["condition"] else 0
        it.number = int(parts["number"] or 0)
        (self._block.phis if it.opcode == ir.PHI else self._block.instructions).append(it)
        if parts["name"]:
            self._values[parts["name"]] = it
        self._unresolved.append((it, parts["inputs"].split(", ") if parts["inputs"] else []))
        for name in parts["successors"].split(", ") if parts["successors"] else []:
            self.functions[-1].link(self._block, self._block_named(name))

    def end_function(self) -> None:
        for it, inputs in self._unresolved:
            words = [text.split() for text in inputs]
            if it.opcode == ir.PHI:
                by_source = {self._blocks[source]: value for value, _, source in words}
                words = [[by_source[source]] for source in it.block.predecessors]
            is_call = it.opcode in (ir.CALL, ir.TAIL_CALL)
            it.inputs = [self._value(each[0], is_call and each is words[0]) for each in words]
            if is_call or it.opcode == ir.RETURN:
                registers = [int(each[2]) if len(each) > 1 else NO_REGISTER for each in words]
                it.site = Site(registers, -1 if is_call else 0)
        self._unresolved.clear()
        self._blocks.clear()
        self._values.clear()

    def _value(self, text: str, is_called: bool) -> Instruction:
        function = self.functions[-1]
        constant = CONSTANT.fullmatch(text)
        if constant is not None:
            return function.constant(TYPES_BY_SUFFIX[constant[2]], int(constant[1]))
        if text.startswith("@"):
            return function.address_of(self._global(text[1:], is_called))
        if text.startswith("undefined:"):
            return function.undefined(TYPE_NAMES.index(text.partition(":")[2]))
        if text not in self._values:
            raise ValueError(f"'{text}' is not defined")
        return self._values[text]
