"""Both sides of a call: arguments, parameters, results and variadic lists."""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.backend.common.frame import frame_cell
from coachwhip.backend.wasm import abi
from coachwhip.backend.wasm.code import RETURN, Code
from coachwhip.backend.wasm.frame import STACK_ALIGNMENT, ShadowFrame
from coachwhip.backend.wasm.operands import Operands
from coachwhip.backend.wasm.symbols import Symbols
from coachwhip.codegen.cells import Cell, Global
from coachwhip.codegen.values import ADDRESS, CELL, MEMORY, NO_CELL, Operand, Value
from coachwhip.objfile.binary import align_up
from coachwhip.objfile.wasm import model, opcodes
from coachwhip.objfile.wasm.encoding import signature_of
from coachwhip.platform.scalars import BLOCK, F128, U32, U64, U128, VOID, Shape, size_of
from coachwhip.support.native import Final, final, i64, vec


def _operand(kind: i64, type_: i64, cell: Cell, offset: i64 = 0) -> Operand:
    operand = Operand()
    operand.set_cell(kind, type_, cell)
    operand.number = offset
    return operand


def _shape_of(argument: Operand) -> Shape | None:
    return argument.shape if argument.type >= F128 else None


@final
class Caller:
    def __init__(
        self, code: Code, frame: ShadowFrame, operands: Operands, symbols: Symbols
    ) -> None:
        self._code: Final = code
        self._frame: Final = frame
        self._operands: Final = operands
        self._symbols: Final = symbols
        self._types: Final = BytesWriter()

    def call(
        self,
        stack: vec[Value],
        callee: i64,
        last: i64,
        result: i64,
        shape: Shape | None,
        is_variadic: bool,
        unnamed: i64,
    ) -> Cell:
        code, operands, types = self._code, self._operands, self._types
        types.truncate(0)
        returned = abi.returned_as(result, shape)
        storage = NO_CELL
        offset: i64 = 0
        if shape is not None:
            storage = self._frame.scratch(shape.size, shape.alignment)
            if returned == BLOCK:
                self._pass(_operand(ADDRESS, U32, storage))
            elif returned != VOID:
                offset = operands.push_base(_operand(MEMORY, returned, storage))
        for index in range(callee + 1, last - unnamed + 1):
            self._pass(stack[index])
        if is_variadic:
            self._pass_unnamed([stack[index] for index in range(last - unnamed + 1, last + 1)])
        self._transfer(stack[callee], signature_of(types.getvalue(), abi.result_type(returned)))
        if returned == VOID or returned == BLOCK:
            return storage
        if shape is None:
            return code.result(result)
        operands.store(returned, offset)
        return storage

    def _transfer(self, callee: Operand, signature: bytes) -> None:
        code, function = self._code, callee.cell
        is_plain = callee.kind == ADDRESS and not callee.number and not callee.scale
        if is_plain and isinstance(function, Global) and function.is_function:
            symbol = self._symbols.symbol(function)
            code.emit_relocated(opcodes.CALL, model.FUNCTION_INDEX_LEB, symbol, 0, signature)
            return
        self._operands.push(callee)
        table = self._symbols.table
        code.emit_relocated(opcodes.CALL_INDIRECT, model.TYPE_INDEX_LEB, table, 0, signature)
        code.emit(0)

    def _pass(self, argument: Operand) -> None:
        operands = self._operands
        shape = _shape_of(argument)
        passed = argument.type if shape is None else abi.passed_as(shape)
        abi.add_parameter(self._types, passed)
        if shape is None:
            operands.push(argument)
        elif passed == BLOCK:
            operands.push(self._copy(argument, shape))
        elif passed == U128:
            self._code.save_result()
            operands.load(U64, operands.push_base(argument))
            operands.load(U64, operands.push_base(argument) + 8)
        elif passed != VOID:
            operands.load(passed, operands.push_base(argument))

    def _copy(self, argument: Operand, shape: Shape) -> Operand:
        address = _operand(ADDRESS, U32, self._frame.scratch(shape.size, shape.alignment))
        self._operands.copy(address, argument, shape.size)
        return address

    def _pass_unnamed(self, arguments: list[Operand]) -> None:
        """They go in a buffer, whose address is one more argument."""
        slots: list[tuple[Operand, int, int]] = []
        end: i64 = 0
        for argument in arguments:
            shape = _shape_of(argument)
            if shape is not None and abi.passed_as(shape) == VOID:
                continue
            if shape is not None and abi.passed_as(shape) == BLOCK:
                argument, shape = self._copy(argument, shape), None
            size = size_of(argument.type) if shape is None else shape.size
            start = align_up(end, max(size, i64(abi.VARIADIC_SLOT)))
            slots.append((argument, start, size))
            end = start + size
        if not slots:
            self._code.constant(U32, 0)
            abi.add_parameter(self._types, U32)
            return
        buffer = self._frame.scratch(end, STACK_ALIGNMENT)
        for value, offset, length in slots:
            place = _operand(MEMORY, value.type, buffer, offset)
            if value.type >= F128:
                self._operands.copy(place, value, length)
            else:
                self._operands.assign(place, value)
        self._pass(_operand(ADDRESS, U32, buffer))

    def next_variadic(self, list_address: Operand, shape: Shape) -> None:
        code, operands = self._code, self._operands
        passed = abi.passed_as(shape)
        size: i64 = 0
        if passed != VOID:
            size = size_of(U32) if passed == BLOCK else align_up(shape.size, abi.VARIADIC_SLOT)
        operands.push(list_address)
        cursor = code.keep(U32)
        code.get(cursor)
        operands.load(U32, 0)
        if size > abi.VARIADIC_SLOT:
            code.add(size - 1)
            code.apply(opcodes.I32_AND, U32, -size)
        argument = code.keep(U32)
        code.get(cursor)
        code.get(argument)
        code.add(size)
        operands.store(U32, 0)
        code.get(argument)
        if passed == BLOCK:
            operands.load(U32, 0)


@final
class Callee:
    """The function that is being compiled. Its first locals are its parameters."""

    def __init__(
        self, code: Code, frame: ShadowFrame, operands: Operands, result: i64, shape: Shape | None
    ) -> None:
        self._code: Final = code
        self._frame: Final = frame
        self._operands: Final = operands
        self._shape: Final = shape
        self._returned: Final = abi.returned_as(result, shape)
        self._stores: Final[list[tuple[Operand, Cell]]] = []
        self._result_address: Final = code.new_variable(U32) if self._returned == BLOCK else NO_CELL
        self._unnamed_address = NO_CELL
        self.result_type: Final = abi.result_type(self._returned)
        self.parameter_types = b""

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        if shape is None:
            if not has_address:
                return self._code.new_variable(type_)
            storage = self._frame.storage(size_of(type_), size_of(type_))
        else:
            type_ = abi.passed_as(shape)
            if type_ == BLOCK:
                storage = frame_cell(0)
                storage.register = self._code.new_local(U32)
                return storage
            storage = self._frame.storage(shape.size, shape.alignment)
        if type_ == U128:
            self._stores.append((_operand(MEMORY, U64, storage), self._code.new_variable(U64)))
            self._stores.append((_operand(MEMORY, U64, storage, 8), self._code.new_variable(U64)))
        elif type_ != VOID:
            self._stores.append((_operand(MEMORY, type_, storage), self._code.new_variable(type_)))
        return storage

    def begin_body(self, is_variadic: bool) -> None:
        if is_variadic:
            self._unnamed_address = self._code.new_variable(U32)
        self.parameter_types = self._code.local_types.getvalue()
        for place, received in self._stores:
            self._operands.assign(place, _operand(CELL, place.type, received))

    def start_variadic(self, list_address: Operand) -> None:
        self._operands.push(list_address)
        self._code.read(self._unnamed_address)
        self._operands.store(U32, 0)

    def return_(self, value: Operand | None) -> None:
        operands, returned, shape = self._operands, self._returned, self._shape
        if value is None or returned == VOID:
            if self.result_type != opcodes.NO_TYPE:
                self._code.constant(returned, 0)
        elif shape is None:
            operands.push_as(value, returned)
        elif returned == BLOCK:
            operands.copy(_operand(MEMORY, BLOCK, self._result_address), value, shape.size)
        else:
            operands.load(returned, operands.push_base(value))
        self._code.end(RETURN)
