"""The seam between the back ends and an instruction set.

A Machine is a description, as data, and an emitter that allocates nothing: it takes bare register
numbers and filled-in memory operands. A set of registers is a bit mask. The emitter may change its
two scratch registers, but not before it has read a memory operand that is based on one.

A load-store machine leaves out the methods with `memory` in their names, and those for F80.
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.convention import Convention
from coachwhip.arch.operand import Memory
from coachwhip.objfile.model import Section
from coachwhip.platform.scalars import Shape
from coachwhip.support.native import Final, final, i64, vec

FORWARD: Final = -1  # as a jump's destination: it will be patched
REGISTER_LIMIT: Final = 62
UNWIND_DATA_UNIT: Final = -8  # of the offsets of saved registers, on every machine

# 2 is a primitive root of 67, so each single bit leaves a remainder of its own.
_MODULUS: Final = 67
_BIT_BY_REMAINDER: Final = vec[i64]([0] * _MODULUS)
for _bit in range(REGISTER_LIMIT):
    _BIT_BY_REMAINDER[(1 << _bit) % _MODULUS] = _bit


def lowest(mask: i64) -> i64:
    return _BIT_BY_REMAINDER[(mask & -mask) % _MODULUS]


def bit(register: i64) -> i64:
    return i64(1) << register


@final
class Fixed:
    """The registers of an operation that cannot use just any."""

    def __init__(self, inputs: list[int], result: i64, also_clobbers: i64 = 0) -> None:
        self.inputs: Final = inputs
        self.result: Final = result
        clobbers = also_clobbers | i64(1) << result
        for register in inputs:
            clobbers |= i64(1) << register
        self.clobbers: Final = clobbers


@final
class Description:
    def __init__(
        self,
        *,
        integer_registers: i64,
        float_registers: i64,
        scratch: i64,
        float_scratch: i64,
        frame_pointer: i64,
        stack_pointer: i64,
        callee_register: i64,
        pointer: i64,
        near_frame_size: i64,
        variadic_area_size: i64,
        inline_copy_limit: i64,
        absolute_relocation: i64,
        relative_relocation: i64,
        offset_relocation: i64,
        thread_offset_relocation: i64,
        code_unit: i64,
        unwind_preamble: bytes,
        dwarf_registers: list[int],
        stack_arguments_offset: i64 = 16,
        thread_offset_bias: i64 = 0,
        is_load_store: bool = False,
        extends_words: bool = False,
    ) -> None:
        # The registers free for allocation. A call clobbers them all.
        self.integer_registers: Final = integer_registers
        self.float_registers: Final = float_registers
        self.scratch: Final = scratch
        self.float_scratch: Final = float_scratch
        self.frame_pointer: Final = frame_pointer
        self.stack_pointer: Final = stack_pointer
        self.callee_register: Final = callee_register  # holds the address for an indirect call
        self.pointer: Final = pointer  # the type of an address
        # How far below the frame pointer the shortest encodings reach.
        self.near_frame_size: Final = near_frame_size
        # Above the frame pointer, unless a function's `prologue` says otherwise.
        self.stack_arguments_offset: Final = stack_arguments_offset
        self.variadic_area_size: Final = variadic_area_size
        self.inline_copy_limit: Final = inline_copy_limit
        self.absolute_relocation: Final = absolute_relocation  # a whole address, in data
        self.relative_relocation: Final = relative_relocation  # 32 bits, from the field itself
        # For debug information: 32 bits into a section, and a pointer's width into a module's
        # thread-local storage, or 0 if linkers have no such relocation.
        self.offset_relocation: Final = offset_relocation
        self.thread_offset_relocation: Final = thread_offset_relocation
        self.thread_offset_bias: Final = thread_offset_bias  # which that one subtracts
        self.code_unit: Final = code_unit  # every instruction's size is a multiple of it
        # The CIE of our functions has `code_unit` and `UNWIND_DATA_UNIT` as its factors, then this.
        self.unwind_preamble: Final = unwind_preamble
        self.dwarf_registers: Final = dwarf_registers  # DWARF's number for each of ours
        # Only loads and stores reach memory, and arithmetic has a destination of its own.
        self.is_load_store: Final = is_load_store
        # 32-bit values are sign-extended to 64, so narrowing to 32 bits goes through `convert`.
        self.extends_words: Final = extends_words


class Machine:
    def __init__(self, description: Description, convention: Convention) -> None:
        self.description: Final = description
        self.convention: Final = convention

    # What fits

    def fits_immediate(self, type_: i64, number: i64) -> bool:
        raise NotImplementedError

    def updates_memory(self, operation: i64, type_: i64) -> bool:
        """Whether one instruction applies the operation to memory in place."""
        return False

    def fixed_registers(self, operation: i64, has_constant: bool) -> Fixed | None:
        """The constraints of an integer operation or an intrinsic, for `fixed_operation`."""
        raise NotImplementedError

    def variadic_registers(self) -> Fixed:
        """The constraints of `start_variadic` and `next_variadic`."""
        raise NotImplementedError

    def thread_address_registers(self, shared: bool) -> Fixed:
        raise NotImplementedError

    # Position

    def switch_to(self, section: Section) -> None:
        raise NotImplementedError

    def position(self) -> i64:
        raise NotImplementedError

    def instruction_count(self) -> i64:
        raise NotImplementedError

    def align(self, alignment: i64) -> None:
        raise NotImplementedError

    def before_assembly(self) -> None:
        """Inline assembly of unknown length comes next."""

    def no_operation(self) -> None:
        raise NotImplementedError

    # Moving data. Loading a narrow integer extends it to 32 bits.

    def move(self, type_: i64, destination: i64, source: i64) -> None:
        raise NotImplementedError

    def load_constant(self, type_: i64, destination: i64, number: i64) -> None:
        """Load an integer, or a float's zero. It may change the condition flags."""
        raise NotImplementedError

    def load(self, type_: i64, destination: i64, memory: Memory) -> None:
        raise NotImplementedError

    def load_address(self, destination: i64, memory: Memory) -> None:
        raise NotImplementedError

    def store(self, type_: i64, memory: Memory, source: i64) -> None:
        raise NotImplementedError

    def store_constant(self, type_: i64, memory: Memory, number: i64) -> None:
        raise NotImplementedError

    def refer_to(self, memory: Memory, symbol: i64, offset: i64) -> None:
        """Fill in an operand for a symbol that is in the same module as the code."""
        raise NotImplementedError

    def load_imported_address(self, destination: i64, symbol: i64) -> None:
        """Load the address of a symbol that may be in another module."""
        raise NotImplementedError

    def thread_address(self, symbol: i64, shared: bool) -> None:
        raise NotImplementedError

    def copy(self, destination: Memory, source: Memory | None, size: i64) -> None:
        """Copy, or clear, at most `inline_copy_limit` bytes. No operand is based on a scratch."""
        raise NotImplementedError

    # Arithmetic. A destination may be the left operand, but not the right one alone.

    def unary(self, operation: i64, type_: i64, destination: i64, source: i64) -> None:
        raise NotImplementedError

    def binary(self, operation: i64, type_: i64, destination: i64, left: i64, right: i64) -> None:
        raise NotImplementedError

    def binary_constant(
        self, operation: i64, type_: i64, destination: i64, left: i64, number: i64
    ) -> None:
        raise NotImplementedError

    def binary_memory(
        self, operation: i64, type_: i64, destination: i64, left: i64, right: Memory
    ) -> None:
        raise NotImplementedError

    def update_memory(self, operation: i64, type_: i64, memory: Memory, right: i64) -> None:
        raise NotImplementedError

    def update_memory_constant(
        self, operation: i64, type_: i64, memory: Memory, number: i64
    ) -> None:
        raise NotImplementedError

    def fixed_operation(self, operation: i64, type_: i64) -> None:
        raise NotImplementedError

    def convert(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        raise NotImplementedError

    def load_widened(self, destination: i64, source_type: i64, memory: Memory) -> None:
        """Load an integer and extend it to 64 bits."""
        raise NotImplementedError

    # Conditions. Only stores come between a comparison and the `branch` or `set_if` that uses it.

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        raise NotImplementedError

    def compare_constant(self, condition: i64, type_: i64, left: i64, number: i64) -> None:
        raise NotImplementedError

    def compare_memory(self, condition: i64, type_: i64, left: i64, right: Memory) -> None:
        raise NotImplementedError

    def compare_memory_constant(
        self, condition: i64, type_: i64, left: Memory, number: i64
    ) -> None:
        raise NotImplementedError

    def set_if(self, condition: i64, type_: i64, destination: i64) -> None:
        raise NotImplementedError

    def branch(self, condition: i64, type_: i64, destination: i64) -> None:
        raise NotImplementedError

    def jump(self, destination: i64) -> None:
        raise NotImplementedError

    def patch_jump(self, end: i64, destination: i64) -> None:
        """Aim the FORWARD jump or branch that ends at `end`."""
        raise NotImplementedError

    def jump_indirect(self, register: i64) -> None:
        raise NotImplementedError

    def jump_through_table(self, index: i64, table: i64) -> None:
        """Jump by a table of `relative_relocation`s. The index is a U32 in a spare register."""
        raise NotImplementedError

    # F80 values live in memory and visit a stack of their own, where a result is also returned.

    def push_extended(self, memory: Memory) -> None:
        raise NotImplementedError

    def pop_extended(self, memory: Memory) -> None:
        raise NotImplementedError

    def push_converted(self, type_: i64, register: i64) -> None:
        raise NotImplementedError

    def pop_converted(self, type_: i64, register: i64) -> None:
        raise NotImplementedError

    def operate_extended(self, operation: i64) -> None:
        """Negate the top, or combine or compare the top two; the right operand is on top."""
        raise NotImplementedError

    # Functions

    def prologue(self, is_variadic: bool) -> i64:
        """Return how far above the frame pointer the stack arguments are."""
        raise NotImplementedError

    def epilogue(self) -> None:
        raise NotImplementedError

    def store_stack_guard(self, canary: Memory) -> None:
        """Copy the C library's secret word to a frame slot, and leave it in no register."""
        raise NotImplementedError

    def compare_stack_guard(self, canary: Memory) -> None:
        """Compare a frame slot with that word, for a `branch` on equality."""
        raise NotImplementedError

    def patch_frame_size(self, function_start: i64, size: i64) -> None:
        raise NotImplementedError

    def describe_unwinding(self, out: BytesWriter, epilogue_ends: vec[i64]) -> None:
        """Write a function's call frame instructions. Offsets count from its start."""
        raise NotImplementedError

    def call(self, symbol: i64, is_variadic: bool) -> None:
        """Call a symbol, or `callee_register` for NO_SYMBOL, as the convention now stands."""
        raise NotImplementedError

    def save_variadic_registers(self, area: i64) -> None:
        """Store the argument registers that the convention has left at this frame offset."""
        raise NotImplementedError

    def start_variadic(self, area: i64) -> None:
        """Fill in an argument list to follow what `save_variadic_registers` last saw."""
        raise NotImplementedError

    def next_variadic(self, shape: Shape, spare: i64) -> None:
        """Find the next argument. One that is in pieces is joined at frame offset `spare`."""
        raise NotImplementedError
