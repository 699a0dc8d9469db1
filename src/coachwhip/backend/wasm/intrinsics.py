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
    reader: Operands,
    operation: int,
    type_: int,
    given: list[Operand],
) -> None:
    if operation == op.TRAP:
        code.end(TRAP)
    elif operation == op.COPY or operation == op.ZERO:
        reader.push_as(given[0], I32)
        reader.push_as(given[1] if operation == op.COPY else Operand(), I32)
        reader.push_as(given[-1], I32)
        reader.move_bytes(operation == op.ZERO)
    elif operation == op.ALLOCATE:
        frame.get_stack_pointer()
        reader.push_as(given[0], I32)
        code.emit(opcodes.I32_SUB)
        code.apply(opcodes.I32_AND, I32, -STACK_ALIGNMENT)
        frame.set_stack_pointer()
        frame.get_stack_pointer()
    elif operation == op.SAVE_STACK:
        frame.get_stack_pointer()
    elif operation == op.RESTORE_STACK:
        reader.push_as(given[0], I32)
        frame.set_stack_pointer()
    elif operation == op.FRAME_ADDRESS:
        raise plain_error("WebAssembly has no frame or return addresses")
    elif operation != op.FENCE:
        _read_and_modify(code, reader, operation, type_, given)


def _read_and_modify(
    code: Code, reader: Operands, operation: int, type_: int, given: list[Operand]
) -> None:
    reader.push_as(given[0], I32)
    address = code.keep(I32)
    code.get(address)
    reader.load(type_, 0)
    old = code.keep(type_)
    code.get(address)
    reader.push_as(given[-1], type_)
    if operation == op.ATOMIC_ADD:
        code.get(old)
        code.integer(opcodes.I32_ADD, type_)
    elif operation == op.ATOMIC_COMPARE_EXCHANGE:
        code.get(old)
        code.get(old)
        reader.push_as(given[1], type_)
        if is_narrow(type_):
            reader.extend(type_)
        code.emit(opcodes.I32_EQ + (opcodes.TO_I64_COMPARISON if type_ >= I64 else 0))
        code.emit(opcodes.SELECT)
    reader.store(type_, 0)
    code.get(old)
