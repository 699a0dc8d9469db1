"""Puts expressions on the value stack.

As with Free Pascal, an operand that is just a variable is read after one that has a call.
"""

from __future__ import annotations

from coachwhip.codegen.cells import COLD, Global, Label
from coachwhip.codegen.folding import set_real, signed_word, wrapped
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.calls.foreign import shape_of
from coachwhip.frontend.pascal.lowering.frames import Frames
from coachwhip.frontend.pascal.lowering.statics import Statics, set_bytes
from coachwhip.frontend.pascal.model import tree
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import is_place
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.tree import Binary, Characters, Constant, Convert, Expression
from coachwhip.frontend.pascal.model.types import ADDRESS, WORD
from coachwhip.frontend.pascal.values import fixed_point
from coachwhip.frontend.pascal.values.bit_packing import reading
from coachwhip.frontend.pascal.values.strings import constant_text, join
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, I32, I64, U8, U64, VOID, size_of
from coachwhip.support.native import Final, final

_LAST_WRAPPING: Final = op.SUBTRACT  # the low bits of these depend on no higher bit


def _unwidened(node: Expression) -> Expression:
    """Look through conversions between integers that change no value."""
    while isinstance(node, Convert) and node.operand.type.is_ordinal() and node.type.is_ordinal():
        inner, outer = node.operand.type, node.type
        if inner.size >= outer.size or (inner.is_signed() and not outer.is_signed()):
            break
        node = node.operand
    return node


def _is_only_read(node: Expression) -> bool:
    while isinstance(node, Convert) and node.operand.type.size == node.type.size:
        node = node.operand
    return is_place(node)


def _fits_32_bits(node: Expression) -> bool:
    if isinstance(node, Constant):
        return 0 < node.value < 1 << 31
    type_ = _unwidened(node).type
    return type_.is_ordinal() and type_.scalar <= I32


@final
class Values:
    def __init__(
        self, generator: Generator, statics: Statics, frames: Frames, standard: Standard
    ) -> None:
        self._generator: Final = generator
        self._stack: Final = generator.stack
        self._places: Final = generator.places
        self._arithmetic: Final = generator.arithmetic
        self._flow: Final = generator.flow
        self._statics: Final = statics
        self._frames: Final = frames
        self._standard: Final = standard
        self._failures: Final[list[tuple[Label, int, int]]] = []  # with the code and position

    def effect(self, node: Expression) -> None:
        if isinstance(node, tree.Store):
            self._store(node)
        elif isinstance(node, tree.Sequence):
            self.effect(node.first)
            self.effect(node.value)
        elif isinstance(node, tree.ShortCircuit):
            end = Label()
            self.branch(node, False, end)
            self._generator.reach.place(end)
        elif node.has_call:
            self.value(node)
            self._stack.drop()

    def _store(self, node: tree.Store) -> None:
        type_ = node.place.type
        scalar = type_.scalar
        if node.value.has_call or (node.place.has_call and scalar != BLOCK):
            self.value_as(node.value, scalar)
            self.place(node.place)
            self._stack.swap()
        else:
            self.place(node.place)
            self.value_as(node.value, scalar)
        self._assign(type_)

    def _assign(self, type_: ty.Type) -> None:
        if type_.scalar != BLOCK:
            self._places.assign()
        elif type_.size:
            self._places.store_block(type_.size)
            self._stack.drop()
        else:
            self._stack.drop()
            self._stack.drop()

    # Places

    def place(self, node: Expression) -> None:
        places = self._places
        if isinstance(node, tree.VariableUse):
            self._frames.push_variable(node.variable, node.is_indirect)
        elif isinstance(node, tree.Part):
            self.place(node.whole)
            places.select(node.offset, node.type.scalar)
        elif isinstance(node, tree.Dereference):
            self.value(node.address)
            places.dereference(node.type.scalar)
        elif isinstance(node, tree.Element):
            self._element(node)
        elif isinstance(node, tree.Sequence):
            self.effect(node.first)
            self.place(node.value)
        elif isinstance(node, tree.Concatenation):
            result = tree.VariableUse(node.result)
            is_long = node.type.kind == ty.LONG_STRING
            capacity = None if is_long else Constant(self._standard.int64, node.type.high)
            address = tree.AddressOf(self._standard.pointer, result)
            self.effect(join(self._standard, address, capacity, node.parts))
            self.place(result)
        elif isinstance(node, tree.Aggregate):
            self._aggregate(node)
        elif isinstance(node, tree.ByValue):
            self.place(node.operand)
        elif isinstance(node, tree.Call):
            self._call(node)
        elif isinstance(node, tree.StringConstant):
            symbol = self._statics.text(node)[0]
            assert symbol is not None
            places.push(symbol, BLOCK)
        else:
            assert isinstance(node, Constant)
            places.push(self._generator.literal(set_bytes(node), WORD), BLOCK)

    def _element(self, node: tree.Element) -> None:
        index, size = node.index, node.type.size or int(node.type.kind == ty.UNTYPED)
        skipped = -node.low
        if isinstance(index, Binary) and isinstance(index.right, Constant):
            if index.operation == op.ADD or index.operation == op.SUBTRACT:
                skipped += index.right.value * (1 if index.operation == op.ADD else -1)
                index = index.left
        if index.has_call:
            self.value_as(index, I64)
        if node.array.type.scalar == BLOCK:
            self._address(node.array)
        else:
            self.value(node.array)
        if index.has_call:
            self._stack.swap()
        else:
            self.value_as(index, I64)
        self._places.index(size)
        self._arithmetic.binary_constant(op.ADD, signed_word(skipped * size))
        self._places.dereference(node.type.scalar)

    def _address(self, node: Expression) -> None:
        self.place(node)
        self._places.take_address()

    def _aggregate(self, node: tree.Aggregate) -> None:
        places, stack = self._places, self._stack
        places.push_scratch(BLOCK, max(node.type.size, 1), max(node.type.alignment, WORD))
        block = stack.top.cell
        stack.drop()
        with_calls = [part for part in node.parts if part[1].has_call]
        for offset, part in with_calls + [part for part in node.parts if not part[1].has_call]:
            self.value(part)
            if isinstance(part, Characters):
                places.push(block, BLOCK)
                places.select(offset + WORD, I64)
                stack.swap()
                places.assign()
            type_ = self._standard.pointer if isinstance(part, Characters) else part.type
            places.push(block, BLOCK)
            places.select(offset, type_.scalar)
            stack.swap()
            self._assign(type_)
        places.push(block, BLOCK)

    # Values

    def _push_address(self, symbol: Global | None, offset: int) -> None:
        if symbol is None:
            self._stack.push_constant(ADDRESS, 0)
        else:
            self._places.push(symbol, BLOCK)
            self._places.select(offset, BLOCK)
            self._places.take_address()

    def value_as(self, node: Expression, scalar: int) -> None:
        """Push a value converted to a machine type, computing no more bits than that needs."""
        if scalar <= U64:
            if isinstance(node, Constant):
                self._stack.push_constant(scalar, wrapped(scalar, signed_word(node.value)))
                return
            size = size_of(scalar)
            if isinstance(node, Convert) and node.operand.type.scalar <= U64:
                if size <= node.type.size:
                    self.value_as(node.operand, scalar)
                    return
            if isinstance(node, Binary) and node.operation <= _LAST_WRAPPING:
                if size <= node.type.size and node.type.scalar <= U64:
                    self._operate(node, max(scalar, I32))
                    self._arithmetic.convert(self._stack.top, scalar)
                    return
        self.value(node)
        if scalar != BLOCK:
            self._arithmetic.convert(self._stack.top, scalar)

    def value(self, node: Expression) -> None:
        stack, statics, scalar = self._stack, self._statics, node.type.scalar
        if isinstance(node, tree.VariableUse) or scalar == BLOCK:
            self.place(node)
            self._places.load()
        elif isinstance(node, Constant):
            self.value_as(node, scalar or I32)
        elif isinstance(node, Convert):
            self.value_as(node.operand, scalar)
        elif isinstance(node, Binary) and node.operation < op.FIRST_CONDITION:
            self._operate(node, self._working_scalar(node))
            self._arithmetic.convert(stack.top, scalar)
        elif isinstance(node, tree.Call):
            self._call(node)
        elif isinstance(node, (Binary, tree.Not, tree.ShortCircuit)):
            self._test(node)
            self._arithmetic.convert(stack.top, scalar)
        elif isinstance(node, tree.AddressOf):
            self._address(node.place)
        elif isinstance(node, tree.LinkAddress):
            self._push_address(statics.named(node.name, node.is_function), 0)
        elif isinstance(node, tree.Sequence):
            self.effect(node.first)
            self.value(node.value)
        elif isinstance(node, Characters):
            self._characters(node.operand)
        else:
            self._rarer_value(node, scalar)

    def _rarer_value(self, node: Expression, scalar: int) -> None:
        stack, statics = self._stack, self._statics
        if isinstance(node, tree.StringConstant):
            symbol, offset = statics.text(node)
            self._push_address(symbol, offset)
        elif isinstance(node, tree.RealConstant) and node.type.scale:
            self.value(fixed_point.count_of(node))
        elif isinstance(node, tree.RealConstant):
            stack.push_constant(scalar, 0)
            set_real(stack.top, scalar, node.value)
        elif isinstance(node, tree.Unary):
            self.value_as(node.operand, max(scalar, I32))
            self._arithmetic.unary(node.operation)
            self._arithmetic.convert(stack.top, scalar)
        elif isinstance(node, tree.BitField):
            self.value(reading(self._standard, node))
        elif isinstance(node, tree.Length):
            self.value(node.operand)
            self._length()
        elif isinstance(node, tree.Checked):
            failure = Label()
            self._failures.append((failure, node.code, node.position))
            self.branch(node.test, False, failure)
            self.value(node.value)
        elif isinstance(node, tree.Choice):
            self._test(node.test)
            if_false = self._flow.begin_choice()
            self.value_as(node.if_true, scalar)
            end = self._flow.otherwise(if_false)
            self.value_as(node.if_false, scalar)
            self._flow.end_choice(end)
        elif isinstance(node, tree.Description):
            subject = node.subject
            self._push_address(
                statics.names(subject) if node.of_names else statics.description(subject), 0
            )
        elif isinstance(node, tree.TypeInformation):
            self._push_address(statics.information(node.subject), 0)
        elif isinstance(node, tree.SourcePlace):
            self._push_address(statics.source_place(node.position), 0)
        elif isinstance(node, tree.FrameOf):
            self._frames.push_record(node.body)
            self._places.take_address()
        elif isinstance(node, tree.OwnFrame):
            self._generator.calls.intrinsic(op.FRAME_ADDRESS, 0, ADDRESS)
        elif isinstance(node, tree.Store):
            self._store(node)
            stack.push_void()
        else:
            self.place(node)
            self._places.load()

    def _working_scalar(self, node: Binary) -> int:
        """Dividing is much faster in 32 bits, where only -1 could make it overflow."""
        if node.operation >= op.DIVIDE and node.type.scalar == I64 and _fits_32_bits(node.left):
            divisor = _unwidened(node.right)
            if _fits_32_bits(divisor) and (isinstance(divisor, Constant) or divisor.type.low >= 0):
                return I32
        return max(node.type.scalar, I32)

    def _operate(self, node: Binary, scalar: int) -> None:
        is_shift = node.operation == op.SHIFT_LEFT or node.operation == op.SHIFT_RIGHT
        self._operands(node, scalar, I32 if is_shift else scalar)
        self._arithmetic.binary(node.operation)

    def _operands(self, node: Binary, left_scalar: int, right_scalar: int) -> None:
        left = node.left
        if node.right.has_call and not left.has_call and _is_only_read(left):
            self.value_as(node.right, right_scalar)
            self.value_as(left, left_scalar)
            self._stack.swap()
        else:
            self.value_as(left, left_scalar)
            self.value_as(node.right, right_scalar)

    def _length(self) -> None:
        """Replace a long string or dynamic array, which may be nil, with its length."""
        stack, flow = self._stack, self._flow
        stack.snapshot(stack.top)
        stack.duplicate()
        if_nil = flow.begin_choice()
        stack.duplicate()
        self._places.dereference(BLOCK)
        self._places.select(-WORD, I64)
        self._places.load()
        end = flow.otherwise(if_nil)
        stack.push_constant(I64, 0)
        flow.end_choice(end)
        stack.drop_under(1)

    def _characters(self, node: Expression) -> None:
        stack, places, type_ = self._stack, self._places, node.type
        text = constant_text(node)
        if text is not None:
            self._push_address(self._generator.literal(text + b"\0", 1), 0)
            stack.push_constant(I64, len(text))
        elif type_.kind == ty.CHARACTER:
            self.value(node)
            places.spill()
            places.take_address()
            stack.push_constant(I64, 1)
        elif type_.kind == ty.LONG_STRING:
            self.value(node)
            stack.snapshot(stack.top)
            stack.duplicate()
            self._length()
        elif type_.kind == ty.SHORT_STRING:
            self._address(node)
            stack.duplicate()
            places.dereference(U8)
            places.load()
            self._arithmetic.convert(stack.top, I64)
            stack.swap()
            self._arithmetic.binary_constant(op.ADD, 1)
            stack.swap()
        else:
            self._terminated_characters(node)

    def _terminated_characters(self, node: Expression) -> None:
        """A `PChar` ends at a zero, and so may an array that is indexed from zero."""
        stack, type_ = self._stack, node.type
        if type_.kind == ty.POINTER:
            self.value(node)
            stack.snapshot(stack.top)
        else:
            self._address(node)
        if type_.low != 0:
            stack.push_constant(I64, type_.size)
            return
        start = stack.top
        self._frames.push_routine(b"system._measure")
        stack.push_copy(start)
        if isinstance(node, tree.VariableUse) and node.variable.bound is not None:
            self.value(tree.VariableUse(node.variable.bound))
            self._arithmetic.binary_constant(op.ADD, 1)
        else:
            # C's array of unknown length has elements, but no size.
            is_endless = type_.kind == ty.POINTER or (type_.size == 0 and type_.high >= 0)
            stack.push_constant(I64, -1 if is_endless else type_.size)
        self._generator.calls.call(2, I64, None, False)

    def _call(self, node: tree.Call) -> None:
        stack, arguments = self._stack, node.arguments
        early: dict[int, int] = {}  # the arguments evaluated ahead, and their depths on the stack
        base = stack.depth
        if len(arguments) > 1 or not isinstance(node.callee, tree.LinkAddress):
            last = len(arguments) - 1
            for step in range(last + 1):
                index = last - step if node.is_backwards else step
                if arguments[index].has_call:
                    early[index] = stack.depth + 1
                    self.value(arguments[index])
        held = stack.depth - base
        self.value(node.callee)
        callee = stack.depth
        for index, argument in enumerate(arguments):
            if not early or index not in early:
                self.value(argument)
            else:
                stack.push_copy(stack.slots[early[index]])
                if isinstance(argument, Characters):
                    stack.push_copy(stack.slots[early[index] + 1])
            if isinstance(argument, tree.ByValue):
                self._generator.calls.describe_block(shape_of(argument.type))
        for depth in range(base + 1, base + 1 + held):  # so that they need not outlive the call
            stack.release(stack.slots[depth])
            stack.slots[depth].set_constant(VOID, 0)
        result, unnamed = node.type.scalar, node.unnamed
        shape = shape_of(node.type) if result == BLOCK else None
        self._generator.calls.call(
            stack.depth - callee, result, shape, unnamed >= 0, max(unnamed, 0)
        )
        stack.drop_under(held)

    # Conditions

    def _test(self, node: Expression) -> None:
        if isinstance(node, Binary) and node.operation >= op.FIRST_CONDITION:
            scalar = max(node.left.type.scalar, I32)
            self._operands(node, scalar, scalar)
            self._arithmetic.compare(node.operation)
        elif isinstance(node, tree.Not):
            self._test(node.operand)
            self._arithmetic.negate_test()
        elif isinstance(node, tree.ShortCircuit):
            self._test(node.left)
            decided = self._flow.branch(node.decides)
            self._test(node.right)
            self._flow.finish_short_circuit(node.decides, decided)
        elif isinstance(node, tree.Sequence):
            self.effect(node.first)
            self._test(node.value)
        else:
            self.value_as(node, max(node.type.scalar, I32))
            self._arithmetic.test()

    def branch(self, node: Expression, when: bool, label: Label) -> None:
        if isinstance(node, tree.Not):
            self.branch(node.operand, not when, label)
        elif isinstance(node, tree.Sequence):
            self.effect(node.first)
            self.branch(node.value, when, label)
        elif not isinstance(node, tree.ShortCircuit):
            self._test(node)
            self._flow.branch_to(when, label)
        elif node.decides == when:
            self.branch(node.left, when, label)
            self.branch(node.right, when, label)
        else:
            decided = Label()
            self.branch(node.left, node.decides, decided)
            self.branch(node.right, when, label)
            self._generator.reach.place(decided)

    def emit_failures(self) -> None:
        """The calls that failed checks jump to, which lie after the routine's code."""
        for label, code, position in self._failures:
            if label.is_used:
                self._generator.reach.place(label)
                self._statics.named(b"system._runerror", True).traits |= COLD
                self._frames.push_routine(b"system._runerror")
                self._stack.push_constant(I64, code)
                self._push_address(self._statics.source_place(position), 0)
                self._generator.calls.call(2, VOID, None, False)
                self._stack.drop()
                self._flow.trap()
        self._failures.clear()
