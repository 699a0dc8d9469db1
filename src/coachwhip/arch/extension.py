"""What the optimiser needs of an instruction set, beyond its Machine. -O0 never loads this."""

from __future__ import annotations

from coachwhip.arch.machine import UNWIND_DATA_UNIT, Machine
from coachwhip.arch.operand import NO_REGISTER, Memory
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile.model import Section
from coachwhip.support.native import Final, final, i64, mypyc_attr

ALWAYS: Final = 0  # the form of a jump with no condition


@final
class Frame:
    """A function's stack frame, and the notes that tell an unwinder how it changes.

    From the stack pointer up, it has `size` bytes for the back end, the saved registers, and then
    the caller's stack arguments, whose address is the canonical frame address.
    """

    def __init__(self, machine: Machine) -> None:
        self._machine: Final = machine
        self.size: i64 = 0
        self.saved: i64 = 0  # the preserved registers that the function changes
        self.makes_calls = False
        self.has_frame_pointer = False
        self.moves_stack_pointer = False
        self.is_variadic = False
        # From `Extension.lay_out`: how far above the stack pointer these are.
        self.arguments: i64 = 0
        self.frame_pointer: i64 = 0
        self.notes: Final[list[tuple[i64, bytes]]] = []  # each holds from its position on

    def _note(self, opcode: i64, numbers: list[i64]) -> None:
        encoded = [int(opcode)]
        for number in numbers:
            while number >= 0x80:
                encoded.append(number & 0x7F | 0x80)
                number >>= 7
            encoded.append(number)
        self.notes.append((self._machine.position(), bytes(encoded)))

    def note_distance(self, distance: i64) -> None:
        """The canonical frame address is now this far above the register that it is found by."""
        self._note(cfa.DEF_CFA_OFFSET, [distance])

    def note_base(self, register: i64, distance: i64) -> None:
        self._note(cfa.DEF_CFA, [self._machine.description.dwarf_registers[register], distance])

    def note_saved(self, register: i64, depth: i64) -> None:
        """The caller's value of a register is this far below the canonical frame address."""
        number: i64 = self._machine.description.dwarf_registers[register]
        if number < cfa.INLINE_OPERAND_LIMIT:
            self._note(cfa.OFFSET | number, [-depth // UNWIND_DATA_UNIT])
        else:
            self._note(cfa.OFFSET_EXTENDED, [number, -depth // UNWIND_DATA_UNIT])

    def note_restored(self, register: i64) -> None:
        number: i64 = self._machine.description.dwarf_registers[register]
        if number < cfa.INLINE_OPERAND_LIMIT:
            self._note(cfa.RESTORE | number, [])
        else:
            self._note(cfa.RESTORE_EXTENDED, [number])

    def remember_state(self) -> None:
        self._note(cfa.REMEMBER_STATE, [])

    def recall_state(self) -> None:
        self._note(cfa.RESTORE_STATE, [])


def frame_instructions(notes: list[tuple[i64, bytes]], code_unit: i64) -> bytes:
    """Join a frame's notes, whose positions now count from the function's start."""
    parts: list[bytes] = []
    reached: i64 = 0
    for position, note in notes:
        advance = int((position - reached) // code_unit)
        if advance > 0xFF:
            parts.append(bytes([cfa.ADVANCE_LOC4]) + advance.to_bytes(4, "little"))
        elif advance >= cfa.INLINE_OPERAND_LIMIT:
            parts.append(bytes([cfa.ADVANCE_LOC1, advance]))
        elif advance:
            parts.append(bytes([cfa.ADVANCE_LOC | advance]))
        parts.append(note)
        reached = position
    return b"".join(parts)


@mypyc_attr(allow_interpreted_subclasses=True)  # or the optimiser would load every machine
class Extension:
    """Like the Machine, it allocates nothing, and may change the scratch registers."""

    def __init__(
        self, machine: Machine, order: list[int], preserved: i64, first_float: i64
    ) -> None:
        self.machine: Final = machine
        self.order: Final = order  # all the registers that may be allocated, best first
        self.preserved: Final = preserved  # those of them that a call does not change
        self.float_registers: Final = i64(-1) << first_float
        self.count_register: i64 = NO_REGISTER  # where a shift needs its count
        self.selects = False  # it has `select`
        self.rotates = False  # it has `rotate`
        self.combines = False  # it has `binary_shifted`, `multiply_add` and `extract`
        self.has_extremes = False  # it has `extreme`
        self.loads_unaligned = False  # at full speed
        self.copies_epilogues = False  # one is about as short as a jump to it
        self.function_alignment: i64 = 1
        self.loop_alignment: i64 = 1

    def use_features(self, features: list[bytes]) -> None:
        """Take note of the optional instructions that the next function may use."""

    # What fits in one instruction

    def takes_constant(self, operation: i64, type_: i64, number: i64) -> bool:
        """As the right operand of an integer operation or condition."""
        raise NotImplementedError

    def stores_constant(self, type_: i64, number: i64) -> bool:
        raise NotImplementedError

    def takes_index(self, type_: i64, shift: i64, offset: i64) -> bool:
        """In an access to this type, or for VOID in `add_scaled`."""
        raise NotImplementedError

    # Arithmetic

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        """Like the Machine's, but it may take longer to choose."""
        self.machine.binary_constant(operation, type_, destination, left, number)

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        """Like the Machine's, but it may choose what runs faster."""
        self.machine.unary(operation, type_, destination, source)

    def extend(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        """Extend the low bits of a register to 32 or 64."""
        raise NotImplementedError

    def shift(self, operation: i64, type_: i64, destination: i64, left: i64, count: i64) -> None:
        """It may change `count_register`. The registers need not differ."""
        self.machine.binary(operation, type_, destination, left, count)

    def prefetch(self, memory: Memory) -> None:
        pass

    def rotate(self, type_: i64, destination: i64, source: i64, count: i64) -> None:
        raise NotImplementedError

    def reinterpret(self, type_: i64, destination: i64, source: i64) -> None:
        raise NotImplementedError

    def square_root(self, type_: i64, destination: i64, source: i64) -> None:
        raise NotImplementedError

    def absolute(self, type_: i64, destination: i64, source: i64) -> None:
        """Clear the sign of a float."""
        raise NotImplementedError

    def extreme(
        self, condition: i64, type_: i64, destination: i64, first: i64, second: i64
    ) -> None:
        """The first float if it is LESS, or GREATER, than the second; otherwise the second."""
        raise NotImplementedError

    def add_scaled(self, type_: i64, destination: i64, terms: Memory) -> None:
        """Add up an address that `takes_index` allows, as an integer of this type."""
        raise NotImplementedError

    def binary_shifted(
        self, operation: i64, type_: i64, destination: i64, left: i64, right: i64, shift: i64
    ) -> None:
        """An addition, subtraction or logical operation with `right << shift`."""
        raise NotImplementedError

    def multiply_add(
        self, operation: i64, type_: i64, destination: i64, left: i64, first: i64, second: i64
    ) -> None:
        """Add `first * second` to `left`, or subtract it."""
        raise NotImplementedError

    def extract(self, type_: i64, destination: i64, source: i64, first: i64, width: i64) -> None:
        """A field of bits, without sign."""
        raise NotImplementedError

    def select(
        self, condition: i64, mode: i64, type_: i64, destination: i64, if_true: i64, if_false: i64
    ) -> None:
        """Follow a comparison of integers."""
        raise NotImplementedError

    # Jumps are written last, when their distances are known. A distance is from a jump's start.

    def branch_form(self, condition: i64, type_: i64) -> i64:
        """Follow a comparison: a number that stands for the branch on it."""
        raise NotImplementedError

    def bit_test_form(self, condition: i64, register: i64, bit: i64) -> i64:
        """The form of a branch on one bit that needs no comparison, or ALWAYS if there is none."""
        return ALWAYS

    def jump_size(self, form: i64, distance: i64) -> i64:
        raise NotImplementedError

    def write_jump(self, section: Section, at: i64, form: i64, size: i64, distance: i64) -> None:
        """Fill in the bytes that `jump_size` asked for, for this distance or a greater one."""
        raise NotImplementedError

    def pad(self, size: i64) -> None:
        """Emit instructions that do nothing."""
        raise NotImplementedError

    # Functions

    def lay_out(self, frame: Frame) -> None:
        raise NotImplementedError

    def prologue(self, frame: Frame) -> None:
        raise NotImplementedError

    def epilogue(self, frame: Frame) -> None:
        """Undo the prologue. It changes no register that carries an argument or a result."""
        raise NotImplementedError

    def return_(self) -> None:
        raise NotImplementedError

    def tail_call(self, symbol: i64) -> None:
        raise NotImplementedError
