"""The named operations. A module has one thread, so the atomic ones are plain loads and stores."""

from __future__ import annotations

from coachwhip.backend.wasm.code import TRAP, Code
from coachwhip.backend.wasm.frame import STACK_ALIGNMENT, ShadowFrame
from coachwhip.backend.wasm.operands import Operands
from coachwhip.codegen.values import Operand
from coachwhip.objfile.wasm import opcodes
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, is_narrow
from coachwhip.support.diagnostics import plain_error


def emit_intrinsic(
    code: Code,
    frame: ShadowFrame,
    operands: Operands,
    operation: int,
    type_: int,
    inputs: list[Operand],
) -> None:
    if operation == op.TRAP:
        code.end(TRAP)
    elif operation == op.COPY or operation == op.ZERO:
        operands.push_as(inputs[0], I32)
        operands.push_as(inputs[1] if operation == op.COPY else Operand(), I32)
        operands.push_as(inputs[-1], I32)
        operands.move_bytes(operation == op.ZERO)
    elif operation == op.ALLOCATE:
        frame.get_stack_pointer()
        operands.push_as(inputs[0], I32)
        code.emit(opcodes.I32_SUB)
        code.apply(opcodes.I32_AND, I32, -STACK_ALIGNMENT)
        frame.set_stack_pointer()
        frame.get_stack_pointer()
    elif operation == op.SAVE_STACK:
        frame.get_stack_pointer()
    elif operation == op.RESTORE_STACK:
        operands.push_as(inputs[0], I32)
        frame.set_stack_pointer()
    elif operation == op.FRAME_ADDRESS:
        raise plain_error("WebAssembly has no frame or return addresses")
    elif operation != op.FENCE:
        _read_and_modify(code, operands, operation, type_, inputs)


def _read_and_modify(
    code: Code, operands: Operands, operation: int, type_: int, inputs: list[Operand]
) -> None:
    operands.push_as(inputs[0], I32)
    address = code.keep(I32)
    code.get(address)
    operands.load(type_, 0)
    old = code.keep(type_)
    code.get(address)
    operands.push_as(inputs[-1], type_)
    if operation == op.ATOMIC_ADD:
        code.get(old)
        code.integer(opcodes.I32_ADD, type_)
    elif operation == op.ATOMIC_COMPARE_EXCHANGE:
        code.get(old)
        code.get(old)
        operands.push_as(inputs[1], type_)
        if is_narrow(type_):
            operands.extend(type_)
        code.emit(opcodes.I32_EQ + (opcodes.TO_I64_COMPARISON if type_ >= I64 else 0))
        code.emit(opcodes.SELECT)
    operands.store(type_, 0)
    code.get(old)
