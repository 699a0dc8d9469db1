"""Operators: their results' types, by Free Pascal's rules for 64-bit machines, and folding."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.codegen.folding import fold_integers, order_satisfies
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.declarations.typed_constants import is_constant
from coachwhip.frontend.pascal.expressions.conversions import is_untyped_pointer
from coachwhip.frontend.pascal.expressions.costs import IMPOSSIBLE
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import (
    DIVISION_BY_ZERO,
    after,
    library_call,
    retyped,
    wrapped,
)
from coachwhip.frontend.pascal.model.symbols import Body, Variable
from coachwhip.frontend.pascal.model.tree import (
    Binary,
    Brackets,
    Checked,
    Constant,
    Expression,
    Not,
    Part,
    RealConstant,
    RoutineUse,
    ShortCircuit,
    TypeUse,
    Unary,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Structure, Type, element_of
from coachwhip.frontend.pascal.rules.values import check_class_test, check_pointer_math
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values import fixed_point
from coachwhip.frontend.pascal.values.wide_strings import is_wide
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, I64, U32, U64
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_OPERATIONS: Final = {
    tk.EQUAL: op.EQUAL,
    tk.NOT_EQUAL: op.NOT_EQUAL,
    tk.LESS: op.LESS,
    tk.GREATER: op.GREATER,
    tk.LESS_EQUAL: op.LESS_EQUAL,
    tk.GREATER_EQUAL: op.GREATER_EQUAL,
    tk.PLUS: op.ADD,
    tk.MINUS: op.SUBTRACT,
    tk.STAR: op.MULTIPLY,
    tk.SLASH: op.DIVIDE,
    tk.DIV: op.DIVIDE,
    tk.MOD: op.REMAINDER,
    tk.AND: op.AND,
    tk.OR: op.OR,
    tk.XOR: op.XOR,
    tk.SHL: op.SHIFT_LEFT,
    tk.SHR: op.SHIFT_RIGHT,
}


def _folded(operation: int, left: Constant, right: Constant) -> int:
    return fold_integers(operation, left.value, right.value, 64)


def _is_natural(node: Expression) -> bool:
    return node.value >= 0 if isinstance(node, Constant) else not node.type.is_signed()


def _is_reference(type_: Type) -> bool:
    return ty.POINTER <= type_.kind <= ty.PROCEDURAL or type_.kind == ty.DYNAMIC_ARRAY


@final
class Operators:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._standard: Final = parser.standard
        self._build: Final = parser.build
        self._conversions: Final = parser.conversions

    def unary(self, token: int, node: Expression, position: int) -> Expression:
        node = self._conversions.operand(node, position)
        type_, kind = node.type, node.type.kind
        if token == tk.NOT and kind == ty.BOOLEAN:
            result = self._standard.boolean
            truth = Constant(result, int(not node.value)) if isinstance(node, Constant) else None
            return self._conversions.convert(truth or Not(result, node), type_, position)
        if token == tk.NOT and kind == ty.INTEGER:
            if not isinstance(node, Constant):
                whole = self._standard.integer(type_.size, type_.is_signed())
                return Unary(op.COMPLEMENT, retyped(node, whole))
            whole = type_ if type_.scalar == U64 else self._standard.int64
            return Constant(whole, wrapped(whole, ~node.value))
        if token != tk.NOT and kind == ty.INTEGER:
            if isinstance(node, Constant):
                if token == tk.MINUS and -node.value < self._standard.int64.low:
                    return self._build.word(wrapped(self._standard.int64, -node.value))
                return self._constant(-node.value, position) if token == tk.MINUS else node
            if token == tk.PLUS:
                return node if type_.size == 8 else self._build.wide(node)
            node = self._conversions.convert(node, self._standard.int64, position)
            if self._parser.is_on(sw.OVERFLOW_CHECKS):
                return self.integers(op.SUBTRACT, self._build.word(0), node, position)
            return Unary(op.NEGATE, node)
        if token != tk.NOT and kind == ty.REAL:
            if token == tk.PLUS:
                return node
            if isinstance(node, RealConstant):
                return RealConstant(type_, node.value.negated())
            return Unary(op.NEGATE, node)
        return self._overloaded(token, [node], position)

    def binary(self, token: int, left: Expression, right: Expression, position: int) -> Expression:
        conversions = self._conversions
        if token == tk.IS or token == tk.AS:
            return self._class_test(token, conversions.operand(left, position), right, position)
        if token == tk.IN:
            left = conversions.operand(left, position)
            is_set = isinstance(right, (Brackets, RoutineUse)) or right.type.kind == ty.SET
            if left.type.is_ordinal() and is_set:
                return self._parser.sets.contains(left, right, position)
        if left.type.kind == ty.PROCEDURAL and isinstance(right, RoutineUse) and right.is_address:
            if conversions.cost(right, left.type) != IMPOSSIBLE:
                right = conversions.convert(right, left.type, position)
        if left.type.kind == ty.DYNAMIC_ARRAY and isinstance(right, Brackets):
            right = conversions.convert(right, left.type, position)
        if right.type.kind == ty.DYNAMIC_ARRAY and isinstance(left, Brackets):
            left = conversions.convert(left, right.type, position)
        if isinstance(left, Brackets) or isinstance(right, Brackets):
            routine = self._parser.overloads.operator(tk.spelling(token), [left, right], None)
            if routine is not None and max(left.type.kind, right.type.kind) != ty.SET:
                if isinstance(left.type, Structure) or isinstance(right.type, Structure):
                    return self._parser.calls.call_routine(routine, [left, right], position)
        if right.type.kind != ty.NIL or self._parser.is_on(sw.BARE_PROCEDURES):
            left = conversions.operand(left, position)
        left, right = conversions.value(left, position), conversions.operand(right, position)
        if left.type.kind == ty.DYNAMIC_ARRAY:  # for these alone, the user's operator comes first
            routine = self._parser.overloads.operator(tk.spelling(token), [left, right], None)
            if routine is not None:
                return self._parser.calls.call_routine(routine, [left, right], position)
        result = self._built_in(token, left, right, position)
        if result is not None and result.type.kind == ty.POINTER:
            check_pointer_math(self._parser, result.type, position)
        return self._overloaded(token, [left, right], position) if result is None else result

    def is_built_in(self, token: int, types: list[Type]) -> bool:
        """Whether the operator has a meaning for these types that no overload can replace."""
        if len(types) == 1:
            kinds = (ty.INTEGER, ty.BOOLEAN if token == tk.NOT else ty.REAL)
            return types[0].kind in kinds
        if token == tk.IN:
            return (
                ty.are_related_ordinals(types[0], element_of(types[1])) and types[1].kind == ty.SET
            )
        if ty.DYNAMIC_ARRAY in (types[0].kind, types[1].kind):
            return False
        if types[0].kind == ty.CLASS and token != tk.EQUAL and token != tk.NOT_EQUAL:
            return False
        parser = self._parser
        outer, parser.body = parser.body, Body(parser.body.routine)  # takes any temporaries
        left, right = [VariableUse(Variable("", each, 0, parser.body)) for each in types]
        result = self._built_in(token, left, right, 0)
        parser.body = outer
        return result is not None

    def _overloaded(self, token: int, operands: list[Expression], position: int) -> Expression:
        parser = self._parser
        routine = parser.overloads.operator(tk.spelling(token), operands, None)
        if routine is not None:
            return parser.calls.call_routine(routine, operands, position)
        if token == tk.NOT_EQUAL and parser.overloads.operator("=", operands, None) is not None:
            return self.unary(tk.NOT, self._overloaded(tk.EQUAL, operands, position), position)
        types = " and ".join([operand.type.described() for operand in operands])
        raise parser.error(position, f"'{tk.spelling(token)}' cannot be applied to {types}")

    def _built_in(
        self, token: int, left: Expression, right: Expression, position: int
    ) -> Expression | None:
        first, second = left.type.kind, right.type.kind
        operation = _OPERATIONS.get(token, op.NONE)
        is_comparison = operation >= op.FIRST_CONDITION
        if first == ty.SET and second == ty.SET:
            return self._parser.sets.binary(token, left, right)
        if operation == op.NONE:
            return None
        if first == ty.INTEGER and second == ty.INTEGER and token != tk.SLASH:
            if is_comparison:
                return self.compare_ordinals(operation, left, right)
            return self.integers(operation, left, right, position)
        if first in (ty.INTEGER, ty.REAL) and second in (ty.INTEGER, ty.REAL):
            is_real = is_comparison or token in (tk.PLUS, tk.MINUS, tk.STAR, tk.SLASH)
            return self._reals(operation, left, right, position) if is_real else None
        if first == ty.BOOLEAN and second == ty.BOOLEAN:
            return self._booleans(operation, left, right)
        if is_comparison and ty.are_related_ordinals(left.type, right.type):
            return self.compare_ordinals(operation, left, right)
        strings = self._parser.strings
        wide = self._parser.wide_strings
        if (is_wide(left.type) or is_wide(right.type)) and not first == second == ty.POINTER:
            if wide.is_text(left.type) and wide.is_text(right.type):
                if is_comparison:
                    return wide.compare(operation, left, right)
                if token == tk.PLUS:
                    return wide.concatenate(left, right)
        if strings.is_text(left.type) and strings.is_text(right.type):
            if first != ty.POINTER or second != ty.POINTER:
                if is_comparison:
                    return strings.compare(operation, left, right)
                if token == tk.PLUS:
                    return strings.concatenate(left, right)
        if is_comparison:
            if second == ty.NIL and ty.is_characters(left.type, ty.ARRAY):
                left = self._build.address(left)
            return self._compare_addresses(operation, left, right)
        if token == tk.PLUS and first == ty.DYNAMIC_ARRAY and ty.are_equal(left.type, right.type):
            return self._parser.intrinsics.sequences.join_arrays([left, right], position)
        return self._address_arithmetic(token, left, right)

    # Integers

    def _constant(self, value: int, position: int) -> Expression:
        standard = self._standard
        if not standard.int64.low <= value <= standard.qword.high:
            raise self._parser.error(position, "this constant does not fit in 64 bits")
        return self._build.integer(value)

    def integers(
        self, operation: int, left: Expression, right: Expression, position: int
    ) -> Expression:
        if operation == op.SHIFT_LEFT or operation == op.SHIFT_RIGHT:
            return self._shift(operation, left, right)
        is_division = operation >= op.DIVIDE
        if is_division and isinstance(right, Constant) and right.value == 0:
            raise self._parser.error(position, "division by zero")
        type_ = self._result_type(operation, left, right)
        if isinstance(left, Constant) and isinstance(right, Constant):
            value = _folded(operation, left, right)
            if op.AND <= operation <= op.XOR and 8 in (left.type.size, right.type.size):
                value = wrapped(type_, value)
            elif operation == op.DIVIDE and right.value == 1:
                return left
            return self._constant(value, position)
        is_safe = left.type.size + right.type.size <= 8
        left, right = retyped(left, type_), retyped(right, type_)
        if is_division and not isinstance(right, Constant):
            steps: list[Expression] = []
            right = self._build.reusable(right, steps)
            test = self._build.compare(op.NOT_EQUAL, right, Constant(type_, 0))
            right = after(steps, Checked(test, right, DIVISION_BY_ZERO, position))
        elif self._parser.is_on(sw.OVERFLOW_CHECKS) and not is_safe:
            if operation in (op.ADD, op.SUBTRACT, op.MULTIPLY):
                return self._parser.expansions.checked(operation, left, right, position)
        return Binary(type_, operation, left, right)

    def _result_type(self, operation: int, left: Expression, right: Expression) -> Type:
        standard = self._standard
        first, second = left.type, right.type
        scalars = (first.scalar, second.scalar)
        if operation >= op.DIVIDE:
            is_unsigned = U64 in scalars and _is_natural(left) and _is_natural(right)
            return standard.qword if is_unsigned else standard.int64
        if op.AND <= operation <= op.XOR:
            size = max(first.size, second.size)
            if first.is_signed() == second.is_signed():
                return standard.integer(size, first.is_signed())
            if operation == op.AND and (U64 in scalars or (U32 in scalars and size == 4)):
                return standard.integer(size, False)
            if operation == op.AND and size < 8:
                low, high = min(first.low, second.low), max(first.high, second.high)
                return standard.smallest_integer(low, high)
        if I64 in scalars:
            return standard.int64
        if U64 in scalars:
            return standard.qword
        is_signed = first.is_signed() or second.is_signed() or operation == op.SUBTRACT
        return standard.int64 if is_signed else standard.qword

    def _shift(self, operation: int, left: Expression, right: Expression) -> Expression:
        standard = self._standard
        type_ = standard.integer(max(left.type.size, 4), left.type.is_signed())
        if isinstance(left, Constant) and isinstance(right, Constant):
            bits, count = wrapped(standard.qword, left.value), right.value & 63
            bits = bits << count if operation == op.SHIFT_LEFT else bits >> count
            value = wrapped(type_ if type_.size == 8 else standard.int64, bits)
            return self._build.integer(value)
        count_mask = Constant(standard.longint, type_.size * 8 - 1)
        if isinstance(right, Constant):
            right = Constant(standard.longint, right.value & count_mask.value)
        unsigned = standard.integer(type_.size, False)
        shifted = Binary(unsigned, operation, retyped(left, unsigned), right)
        return retyped(shifted, type_)

    def compare_ordinals(self, condition: int, left: Expression, right: Expression) -> Expression:
        standard = self._standard
        if isinstance(left, Constant):
            if isinstance(right, Constant):
                return self._build.truth(order_satisfies(left.value - right.value, condition))
            return self.compare_ordinals(op.mirrored(condition), right, left)
        first = standard.integer(left.type.size, left.type.is_signed())
        second = standard.integer(right.type.size, right.type.is_signed())
        if isinstance(right, Constant) and first.low <= right.value <= first.high:
            type_ = first
        elif isinstance(right, Constant) and first.scalar == U64 and right.type.size < 8:
            type_ = first  # as with fpc, a small negative number then counts as a large one
        elif isinstance(right, Constant) and first.size == 8:
            return after([left], self._build.truth(order_satisfies(-right.value, condition)))
        else:
            type_ = standard.smallest_integer(
                min(first.low, second.low), max(first.high, second.high)
            )
            if U64 in (first.scalar, second.scalar) and I64 not in (first.scalar, second.scalar):
                type_ = standard.qword
        return Binary(standard.boolean, condition, retyped(left, type_), retyped(right, type_))

    # The other types

    def _reals(
        self, operation: int, left: Expression, right: Expression, position: int
    ) -> Expression:
        first, second = left.type, right.type
        if first.scale or second.scale:
            return self._fixed_point(operation, left, right, position)
        if first.kind != ty.REAL:
            first = second if second.kind == ty.REAL else self._standard.double
        type_ = second if second.kind == ty.REAL and second.size > first.size else first
        if isinstance(left, RealConstant) and isinstance(right, RealConstant):
            if self._parser.scanner.directives.has_excess_precision:
                type_ = self._standard.extended
        left, right = self._conversions.real(left, type_), self._conversions.real(right, type_)
        is_comparison = operation >= op.FIRST_CONDITION
        if not isinstance(left, RealConstant) or not isinstance(right, RealConstant):
            if operation == op.DIVIDE:
                return self._parser.expansions.quotient(left, right, position)
            return Binary(
                self._standard.boolean if is_comparison else type_, operation, left, right
            )
        if not is_comparison:
            exact = reals.combine(operation, left.value, right.value)
            return self._conversions.rounded(RealConstant(type_, exact))
        order = reals.order(left.value, right.value)
        holds = operation == op.NOT_EQUAL if order is None else order_satisfies(order, operation)
        return self._build.truth(holds)

    def _fixed_point(
        self, operation: int, left: Expression, right: Expression, position: int
    ) -> Expression:
        standard, real = self._standard, self._conversions.real
        type_ = fixed_point.result_type(standard, left.type, right.type)
        is_comparison = operation >= op.FIRST_CONDITION
        if not type_.scale or (is_constant(left) and is_constant(right)):
            left, right = real(left, standard.extended), real(right, standard.extended)
            outcome = self._reals(operation, left, right, position)
            return outcome if is_comparison else real(outcome, type_)
        is_multiple = operation == op.MULTIPLY and ty.INTEGER in (left.type.kind, right.type.kind)
        if fixed_point.is_exact(left) and fixed_point.is_exact(right):
            if is_comparison or operation == op.ADD or operation == op.SUBTRACT:
                result = standard.boolean if is_comparison else type_
                return Binary(result, operation, real(left, type_), real(right, type_))
            if is_multiple and not fixed_point.is_held_by_extended(standard):
                return Binary(type_, operation, left, right)
        if is_multiple and left.type.kind == ty.INTEGER:
            left, right = right, left
        is_scaling = operation == op.MULTIPLY or operation == op.DIVIDE
        is_plain = is_multiple or (is_scaling and isinstance(right, Constant))
        left = fixed_point.real_count(standard, left, type_.scale)
        right = fixed_point.real_count(standard, right, 1 if is_plain else type_.scale)
        count = self._reals(operation, left, right, position)
        if is_scaling and not is_plain:
            inverse = op.DIVIDE if operation == op.MULTIPLY else op.MULTIPLY
            count = fixed_point.rescaled(inverse, count, type_.scale)
        return count if is_comparison else fixed_point.rounded(count, type_)

    def _booleans(self, operation: int, left: Expression, right: Expression) -> Expression | None:
        boolean = self._standard.boolean
        left = self._conversions.convert(left, boolean, 0)
        right = self._conversions.convert(right, boolean, 0)
        if operation >= op.FIRST_CONDITION:
            return self.compare_ordinals(operation, left, right)
        if not op.AND <= operation <= op.XOR:
            return None
        if isinstance(left, Constant) and isinstance(right, Constant):
            return Constant(boolean, _folded(operation, left, right))
        if operation == op.XOR or self._parser.is_on(sw.COMPLETE_BOOLEANS):
            return Binary(boolean, operation, left, right)
        return ShortCircuit(boolean, operation == op.OR, left, right)

    def _compare_addresses(
        self, condition: int, left: Expression, right: Expression
    ) -> Expression | None:
        conversions, pointer = self._conversions, self._standard.pointer
        if not _is_reference(left.type) or not _is_reference(right.type):
            return None
        if left.type.kind in (ty.CLASS, ty.INTERFACE) and condition > op.NOT_EQUAL:
            return None
        if left.type.kind != right.type.kind or left.type.kind == ty.CLASS:
            costs = [conversions.cost(left, right.type), conversions.cost(right, left.type)]
            if max(costs) == IMPOSSIBLE:
                return None
        if left.type.scalar == BLOCK:  # methods are compared by their code alone
            left = Part(pointer, left, 0)
        if right.type.scalar == BLOCK:
            right = Part(pointer, right, 0)
        qword = self._standard.qword
        return self.compare_ordinals(condition, retyped(left, qword), retyped(right, qword))

    def _address_arithmetic(
        self, token: int, left: Expression, right: Expression
    ) -> Expression | None:
        build, int64 = self._build, self._standard.int64
        if token == tk.PLUS and left.type.kind == ty.INTEGER:
            left, right = right, left
        left, right = self._decayed(left), self._decayed(right)
        if left.type.kind == ty.NIL and right.type.kind != ty.INTEGER:
            left = retyped(left, self._standard.pointer)
        if left.type.kind != ty.POINTER or (token != tk.PLUS and token != tk.MINUS):
            return None
        if is_untyped_pointer(left.type) and right.type.kind == ty.POINTER:
            left = retyped(left, right.type)  # as in `@Items[5] - First`
        size = build.word(max(element_of(left.type).size, 1))
        if right.type.kind == ty.INTEGER:
            distance = self._unchecked(op.MULTIPLY, build.wide(right), size)
            return self._unchecked(_OPERATIONS[token], left, distance)
        if token == tk.MINUS and right.type.kind in (ty.POINTER, ty.NIL):
            difference = self._unchecked(op.SUBTRACT, build.wide(left), build.wide(right))
            if size.value == 1 or element_of(right.type).size != size.value:
                return difference
            return Binary(int64, op.DIVIDE, difference, size)
        return None

    def _decayed(self, node: Expression) -> Expression:
        """An array of characters stands for the address of its first."""
        type_ = node.type
        if ty.is_characters(type_, ty.ARRAY):
            return retyped(self._build.address(node), self._standard.pchar)
        if type_.kind == ty.ARRAY and is_wide(type_):
            return retyped(self._build.address(node), self._standard.pointer_to(element_of(type_)))
        return node

    def _unchecked(self, operation: int, left: Expression, right: Expression) -> Expression:
        if isinstance(left, Constant) and isinstance(right, Constant):
            return Constant(left.type, wrapped(left.type, _folded(operation, left, right)))
        return Binary(left.type, operation, left, right)

    def _class_test(
        self, token: int, instance: Expression, class_: Expression, position: int
    ) -> Expression:
        conversions = self._conversions
        if instance.type.kind == ty.INTERFACE:
            if isinstance(class_, TypeUse) and isinstance(class_.named, Structure):
                if class_.named.kind == ty.INTERFACE and class_.named.is_managed:
                    if instance.type.is_managed:
                        return self._parser.interfaces.ask(token, instance, class_.named, position)
            instance = library_call(
                "InstanceOf", [instance], self._standard.declared("tobject").type
            )
        if isinstance(class_, TypeUse) and instance.type.kind == ty.CLASS:
            if isinstance(class_.named, Structure) and class_.named.kind == ty.INTERFACE:
                return self._parser.interfaces.query(token, instance, class_.named, position)
        class_ = conversions.operand(class_, position)
        if not isinstance(instance.type, Structure) or instance.type.kind != ty.CLASS:
            raise conversions.mismatch(instance, "an instance of a class", position)
        if class_.type.kind != ty.CLASS_REFERENCE:
            raise conversions.mismatch(class_, "a class", position)
        check_class_test(self._parser, instance.type, element_of(class_.type), position)
        if token == tk.IS:
            return library_call("Is", [instance, class_], self._standard.boolean)
        place = self._build.source_place(position)
        return library_call("As", [instance, class_, place], element_of(class_.type))
