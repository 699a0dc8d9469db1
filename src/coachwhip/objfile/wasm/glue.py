"""Small functions that the compiler and the linker make up."""

from __future__ import annotations

from coachwhip.objfile.wasm import model, opcodes
from coachwhip.objfile.wasm.encoding import signature_of, unsigned
from coachwhip.objfile.wasm.model import Chunk, Relocation, Symbol

PROCEDURE = signature_of(b"", opcodes.NO_TYPE)
_TYPE_NAMES = {
    opcodes.I32_TYPE: "i32",
    opcodes.I64_TYPE: "i64",
    opcodes.F32_TYPE: "f32",
    opcodes.F64_TYPE: "f64",
}
_ZERO_SIZES = {opcodes.I32_TYPE: 1, opcodes.I64_TYPE: 1, opcodes.F32_TYPE: 4, opcodes.F64_TYPE: 8}


class Glue:
    """A function without locals."""

    def __init__(self) -> None:
        self._code = bytearray(1)
        self._relocations: list[Relocation] = []

    def emit(self, *code: int) -> None:
        self._code.extend(code)

    def zero(self, type_: int) -> None:
        self.emit(opcodes.I32_CONST + opcodes.I32_TYPE - type_, *bytes(_ZERO_SIZES[type_]))

    def call(self, function: Symbol, signature: bytes) -> None:
        self._refer(opcodes.CALL, model.FUNCTION_INDEX_LEB, function, signature)

    def address(self, function: Symbol) -> None:
        self._refer(opcodes.I32_CONST, model.TABLE_INDEX_SLEB, function, b"")

    def _refer(self, opcode: int, type_: int, symbol: Symbol, signature: bytes) -> None:
        self._relocations.append(Relocation(type_, len(self._code) + 1, symbol, 0, signature))
        self.emit(opcode, *model.PADDED_ZERO)

    def finish(self, name: bytes, signature: bytes) -> Symbol:
        self.emit(opcodes.END)
        symbol = Symbol(model.FUNCTION, name, model.LOCAL)
        symbol.define(Chunk(name, bytes(self._code), self._relocations, signature))
        return symbol


def parts_of(signature: bytes) -> tuple[bytes, bytes]:
    """The types of the parameters, and those of the results."""
    start, count = 2, signature[1]
    if count >= 0x80:
        start, count = 3, count & 0x7F | signature[2] << 7
    return signature[start : start + count], signature[start + count + 1 :]


def spelled(signature: bytes) -> str:
    parameters, results = (
        ", ".join(_TYPE_NAMES.get(type_, "?") for type_ in part) for part in parts_of(signature)
    )
    return f"({parameters}) -> {results or 'void'}"


def trap(name: bytes, signature: bytes) -> Symbol:
    glue = Glue()
    glue.emit(opcodes.UNREACHABLE)
    return glue.finish(name, signature)


def adapter(function: Symbol, signature: bytes) -> Symbol:
    """Lets a function be called with another signature, as old C does and WebAssembly forbids.

    What is missing is zero, and what is spare is dropped. If two types disagree, it traps.
    """
    name = function.name + b".adapter"
    given, wanted = parts_of(signature)
    taken, returned = parts_of(function.signature)
    agree = given[: len(taken)] == taken[: len(given)]
    if not agree or (wanted and returned and wanted != returned):
        return trap(name, signature)
    if not _TYPE_NAMES.keys() >= {*taken, *wanted}:
        return trap(name, signature)
    glue = Glue()
    for index, type_ in enumerate(taken):
        if index < len(given):
            glue.emit(opcodes.LOCAL_GET, *unsigned(index))
        else:
            glue.zero(type_)
    glue.call(function, function.signature)
    for type_ in b"" if returned else wanted:
        glue.zero(type_)
    glue.emit(opcodes.RETURN)
    return glue.finish(name, signature)
