"""The Target that writes each operation of a unit as a C statement."""

from __future__ import annotations

from coachwhip.backend.csource import spelling, symbols
from coachwhip.backend.csource.assembly import write_assembly
from coachwhip.backend.csource.body import Body
from coachwhip.backend.csource.lines import Lines
from coachwhip.backend.csource.output import CFile
from coachwhip.backend.csource.spelling import EXACT, HELD
from coachwhip.codegen.assembly_statement import AssemblyStatement
from coachwhip.codegen.cells import FRAME, NEVER_INLINE, VARIABLE, Cell, Global, Label
from coachwhip.codegen.data import Data
from coachwhip.codegen.target import Target
from coachwhip.codegen.values import ADDRESS, NO_CELL, Case, Operand, Value
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import (
    BLOCK,
    F128,
    I32,
    U64,
    VOID,
    Shape,
    unsigned_of_size,
)
from coachwhip.support.diagnostics import Diagnostics, plain_error
from coachwhip.support.native import Final, final, i64, vec

_ATOMICS: Final[dict[int, str]] = {
    op.ATOMIC_EXCHANGE: "__atomic_exchange_n({}, __ATOMIC_SEQ_CST)",
    op.ATOMIC_ADD: "__atomic_fetch_add({}, __ATOMIC_SEQ_CST)",
    op.ATOMIC_COMPARE_EXCHANGE: "__sync_val_compare_and_swap({})",
}


@final
class Writer(Target):
    def __init__(self, file: CFile, diagnostics: Diagnostics) -> None:
        super().__init__()
        word = unsigned_of_size(file.platform.pointer_size)
        body = Body(file.symbols, word)
        lines = Lines(diagnostics.sources, body)
        self.optimises = True
        self.debug = lines
        self._file: Final = file
        self._symbols: Final = file.symbols
        self._diagnostics: Final = diagnostics
        self._word: Final = word
        self._lines: Final = lines
        self._shape_names: Final[dict[Shape, str]] = {}
        # The current function
        self._body = body
        self._function = Global(b"", 0, True)
        self._result = ""
        self._parameters: Final[list[tuple[str, Cell]]] = []
        self._is_variadic = False
        self._exported: Final[list[str]] = []  # a case for each label that has an address
        self._jumps_indirectly = False
        self._allocates = False
        self._second_returns: Final[list[int]] = []  # where such calls are in the body's text

    def _refuse(self, what: str) -> None:
        self._diagnostics.error(self._lines.position, f"{what} cannot be written as C")

    def _type_of(self, type_: i64, shape: Shape | None) -> str:
        if shape is None:
            return HELD[type_]
        name = self._shape_names.get(shape)
        if name is None:
            name = self._shape_names[shape] = self._file.shapes.name(shape)
            if not name:
                self._refuse("passing a small structure with this gap in it")
            elif self._file.platform.is_wasm and shape.bit_fields:
                if len(shape.fields) + len(shape.bit_fields) - shape.unnamed_bit_fields <= 1:
                    self._refuse("for WebAssembly, passing a lone member with bit-fields")
        return name

    # The unit

    def define_data(self, symbol: Global, size: i64, data: Data | None, read_only: bool) -> None:
        entity = self._symbols.define(symbol, symbols.DATA)
        entity.size, entity.data, entity.is_read_only = size, data, read_only
        if data is not None:
            for target, _ in data.addresses.values():
                self._symbols.entity(target)

    def define_common(self, symbol: Global, size: i64) -> None:
        self._symbols.define(symbol, symbols.COMMON).size = size

    def define_alias(self, symbol: Global, original: Global, is_resolver: bool) -> None:
        if is_resolver:
            raise plain_error("the attribute 'ifunc' cannot be written as C")
        self._symbols.define(symbol, symbols.ALIAS).original = self._symbols.entity(original)

    def run_at_start_or_exit(self, function: Global, at_exit: bool, priority: i64) -> None:
        word = "destructor" if at_exit else "constructor"
        self._symbols.entity(function).attributes.append(
            word if priority < 0 else f"{word}({priority})"
        )

    def declare_function(
        self, function: Global, parameters: list[Shape], result: Shape | None, is_variadic: bool
    ) -> None:
        entity = self._symbols.entity(function)
        if not entity.calls:
            types = [self._type_of(BLOCK, shape) for shape in parameters]
            entity.signature = _signature(self._type_of(VOID, result), types, is_variadic)

    def import_function(self, function: Global, module: bytes, name: bytes) -> None:
        text = f"import_module({spelling.quoted(module)}), import_name({spelling.quoted(name)})"
        self._symbols.entity(function).attributes.append(text)

    def export_function(self, function: Global, name: bytes) -> None:
        self._symbols.entity(function).attributes.append(f"export_name({spelling.quoted(name)})")

    def top_level_assembly(self, statement: AssemblyStatement) -> None:
        self._file.add_assembly(statement.template)

    def finish(self) -> None:
        self._symbols.end_unit()

    # Functions and their locals

    def begin_function(
        self, symbol: Global, result: i64, shape: Shape | None, is_variadic: bool
    ) -> None:
        self._body = self._lines.body = Body(self._symbols, self._word)
        self._function = symbol
        self._result = self._type_of(result, shape)
        self._is_variadic = is_variadic
        self._jumps_indirectly = self._allocates = False
        self._parameters.clear()
        self._exported.clear()
        self._second_returns.clear()

    def parameter(self, type_: i64, shape: Shape | None, has_address: bool) -> Cell:
        in_memory = has_address or shape is not None
        cell = self._body.new_cell(FRAME if in_memory else VARIABLE, type_, "p", "")
        self._parameters.append((self._type_of(type_, shape), cell))
        return cell

    def begin_body(self, is_variadic: bool) -> None:
        if is_variadic and not self._parameters:
            self._parameters.append(("empty", self._body.new_cell(FRAME, BLOCK, "p", "")))

    def end_function(self) -> None:
        body, entity = self._body, self._symbols.define(self._function, symbols.CODE)
        types = [type_ for type_, _ in self._parameters]
        entity.signature = _signature(self._result, types, self._is_variadic)
        named = [f"{type_} {body.name(cell)}" for type_, cell in self._parameters]
        heading = _signature(self._result, named, self._is_variadic).replace("@", entity.mark)
        if self._allocates:
            self._keep_chunks()
        body.add(" __builtin_trap();")
        if self._jumps_indirectly:
            cases = "".join(self._exported)
            body.add(f" dispatch: switch (where) {{{cases} }} __builtin_trap();")
        body.text.extend([f" L{n}: {text}" for n, text in enumerate(body.labels) if text])
        text = f"{self._lines.heading}{heading} {{{body.declarations()}{''.join(body.text)} }}\n"
        entity.pieces = text.split(symbols.MARK)

    def _keep_chunks(self) -> None:
        """A jump back to `setjmp` gives back the stack that was taken since."""
        body = self._body
        body.fixed("chunks", "struct chunk *@ = 0, **top = &@")
        for index in self._second_returns:
            saved = body.fixed(f"top{index}", "struct chunk **volatile @")
            body.text[index] = f" {saved} = top;{body.text[index]} top = {saved}; *top = 0;"

    def frame_size(self) -> i64:
        return self._body.storage_size

    def new_variable(self, type_: i64) -> Cell:
        return self._body.new_cell(VARIABLE, type_, "v", HELD[type_] + " @ = 0")

    def new_storage(self, size: i64, alignment: i64) -> Cell:
        self._body.storage_size += size
        return self._body.new_cell(FRAME, BLOCK, "m", _storage(size, alignment))

    def new_scratch(self, size: i64, alignment: i64) -> Cell:
        return self._body.scratch(_storage(size, alignment))

    def end_statement(self) -> None:
        self._body.end_statement()

    # Values

    def load(self, operand: Operand) -> Cell:
        return self._body.computed(operand.type, self._body.read(operand))

    def store(self, place: Operand, value: Operand) -> None:
        self._body.write(place, self._body.read(value))

    def update(self, operation: i64, place: Operand, right: Operand) -> None:
        self._body.write(place, self._binary(operation, place, right))

    def copy(self, place: Operand, source: Operand, size: i64) -> None:
        body = self._body
        if size:
            text = f" COPY({body.location(place)}, {body.location(source)}, {size})"
            body.add_access(text, place.flags | source.flags)

    def zero(self, place: Operand, size: i64) -> None:
        if size:
            self._body.add(f" __builtin_memset((void *){self._body.location(place)}, 0, {size});")

    def convert(self, type_: i64, operand: Operand) -> Cell:
        value = self._body.read(operand)
        return self._body.computed(type_, spelling.conversion(type_, operand.type, value))

    def unary(self, operation: i64, operand: Operand) -> Cell:
        value = self._body.read(operand)
        return self._body.computed(operand.type, spelling.unary(operation, operand.type, value))

    def _binary(self, operation: i64, left: Operand, right: Operand) -> str:
        return spelling.binary(operation, left.type, self._body.read(left), self._body.read(right))

    def binary(self, operation: i64, left: Operand, right: Operand) -> Cell:
        return self._body.computed(left.type, self._binary(operation, left, right))

    def _test(self, condition: i64, left: Operand, right: Operand) -> str:
        body = self._body
        return spelling.comparison(condition, left.type, body.read(left), body.read(right))

    def compare(self, condition: i64, left: Operand, right: Operand) -> Cell:
        return self._body.computed(I32, self._test(condition, left, right))

    def intrinsic(self, operation: i64, type_: i64, operands: list[Operand]) -> Cell:
        body = self._body
        values = [body.read(operand) for operand in operands]
        if operation in _ATOMICS:
            exact = EXACT[(type_ + 1) & -2]  # unsigned
            arguments = [f"(whole{exact} *){values[0]}", *[f"({exact}){v}" for v in values[1:]]]
            return body.computed(type_, _ATOMICS[operation].format(", ".join(arguments)))
        if operation == op.FRAME_ADDRESS:
            if self._file.platform.machine not in ("x86_64", "aarch64"):
                self._refuse(f"on {self._file.platform.machine}, a frame or return address")
            self._function.traits |= NEVER_INLINE
            return body.computed(type_, "(word)__builtin_frame_address(0)")
        if op.ALLOCATE <= operation <= op.RESTORE_STACK:
            return self._move_stack(operation, values)
        if operation == op.COPY:
            body.add(f" if ({values[2]}) (void)MEMMOVE({', '.join(values)});")
        elif operation == op.ZERO:
            body.add(f" (void)MEMSET({values[0]}, 0, {values[1]});")
        elif operation == op.FENCE:
            body.add(" __atomic_thread_fence(__ATOMIC_SEQ_CST);")
        else:
            assert operation == op.TRAP
            body.add(" __builtin_trap();")
        return NO_CELL

    def _move_stack(self, operation: i64, values: list[str]) -> Cell:
        body = self._body
        self._allocates = True
        if operation == op.SAVE_STACK:
            return body.computed(self._word, "(word)top")
        if operation == op.RESTORE_STACK:
            body.add(f" top = (struct chunk **){values[0]};")
            return NO_CELL
        address = body.temporary(self._word)
        body.add(f" ALLOCATE({body.name(address)}, {values[0]})")
        return address

    def expect(self, operand: Operand, likely: i64) -> Cell:
        value = self._body.read(operand)
        if operand.type > self._word:  # wider than the built-in's `long`
            return self._body.computed(operand.type, value)
        hint = f"__builtin_expect({value}, {spelling.integer(operand.type, likely)})"
        return self._body.computed(operand.type, hint)

    def prefetch(self, address: Operand) -> None:
        self._body.add(f" __builtin_prefetch((void *){self._body.read(address)});")

    def thread_address(self, symbol: Global, pointer: i64) -> Cell:
        return self._body.computed(pointer, "(word)" + self._symbols.entity(symbol).mark)

    def assembly(self, statement: AssemblyStatement) -> None:
        self._file.note_names_in(statement.template)
        write_assembly(self._body, statement, self._file.platform.machine)

    # Control

    def place(self, label: Label) -> None:
        self._body.add(f" {self._body.label(label)}:;")
        self._body.labels[label.position] = ""

    def place_entry(self, label: Label) -> None:
        self.place(label)

    def export_label(self, label: Label, symbol: Global) -> None:
        """A label's address is a number, as a table outside the function could hold no other."""
        entity = self._symbols.define(symbol, symbols.LABEL)
        entity.size = len(self._symbols.definitions)
        self._exported.append(f" case {entity.size}: goto {self._body.label(label)};")

    def redirect(self, label: Label, destination: Label) -> None:
        body = self._body
        body.label(label)
        text = f"goto {body.label(destination)};"
        body.labels[label.position] = text

    def jump(self, label: Label) -> None:
        self._body.add(f" goto {self._body.label(label)};")

    def jump_indirect(self, address: Operand) -> None:
        body = self._body
        self._jumps_indirectly = True
        body.add(f" {body.fixed('where', 'word @')} = {body.read(address)}; goto dispatch;")

    def branch(self, condition: i64, left: Operand, right: Operand, label: Label) -> None:
        test = self._test(condition, left, right)
        self._body.add(f" if ({test}) goto {self._body.label(label)};")

    def _carrier(self, type_: i64) -> str:
        """One serves all integers, since a constant may be received as a narrower type."""
        held = HELD[max(type_, i64(U64))]
        return self._body.fixed("carried" + held, held + " @ = 0")

    def carry(self, value: Operand) -> None:
        self._body.add(f" {self._carrier(value.type)} = {self._body.read(value)};")

    def receive(self, type_: i64) -> Cell:
        return self._body.computed(type_, self._carrier(type_))

    def switch(self, value: Operand, cases: list[Case], default: Label) -> None:
        body, type_ = self._body, value.type
        body.add(f" switch ({spelling.signed(type_, body.read(value))}) {{")
        for case in cases:
            values = spelling.signed(type_, spelling.integer(type_, case.low))
            if case.high != case.low:
                values += " ... " + spelling.signed(type_, spelling.integer(type_, case.high))
            body.add(f" case {values}: goto {body.label(case.label)};")
        body.add(f" default: goto {body.label(default)}; }}")

    # Calls

    def _passed(self, value: Operand) -> tuple[str, str]:
        """The type and the text of an argument or a result."""
        body, shape = self._body, value.shape
        if value.type < F128:
            return HELD[value.type], body.read(value)
        assert shape is not None
        type_ = self._type_of(value.type, shape)
        copy = body.name(body.scratch(type_ + " @"))
        if shape.size:
            body.add(f" COPY(&{copy}, {body.location(value)}, {shape.size})")
        return type_, copy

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
        body, function = self._body, stack[callee]
        passed = [self._passed(stack[depth]) for depth in range(callee + 1, last + 1)]
        if unnamed and unnamed == len(passed):
            passed.insert(0, ("empty", "(empty){}"))
        types = [type_ for type_, _ in passed[: len(passed) - unnamed]]
        result_type = self._type_of(result, shape)
        signature = _signature(result_type, types, is_variadic)
        symbol = function.cell
        is_direct = function.kind == ADDRESS and not function.number and not function.scale
        may_return_twice = False
        if is_direct and isinstance(symbol, Global) and symbol.is_function:
            text = self._symbols.callee(symbol, signature)
            may_return_twice = symbol.returns_twice()
        else:
            text = f"(({signature.replace('@', '(*)')}){body.read(function)})"
        text += f"({', '.join([value for _, value in passed])})"
        cell = NO_CELL
        if shape is not None:
            cell = body.scratch(result_type + " @")
        elif result != VOID:
            cell = body.temporary(result)
        if may_return_twice:
            self._second_returns.append(len(body.text))
        body.add(f" {text};" if cell is NO_CELL else f" {body.name(cell)} = {text};")
        return cell

    def return_(self, value: Operand | None) -> None:
        body = self._body
        if value is not None and value.type != VOID:
            body.add(f" return {self._passed(value)[1]};")
        elif self._result == "void":
            body.add(" return;")
        else:
            body.add(f" return {body.fixed('nothing', 'static ' + self._result + ' @')};")

    def _list(self, address: Operand) -> str:
        return "*(__builtin_va_list *)" + self._body.read(address)

    def start_variadic(self, list_address: Operand) -> None:
        last = self._body.name(self._parameters[-1][1])
        self._body.add(f" __builtin_va_start({self._list(list_address)}, {last});")

    def next_variadic(self, list_address: Operand, shape: Shape) -> Cell:
        body, type_ = self._body, self._type_of(BLOCK, shape)
        name = body.name(body.scratch(type_ + " @"))
        body.add(f" {name} = __builtin_va_arg({self._list(list_address)}, {type_});")
        return body.computed(self._word, f"(word)&{name}")


def _storage(size: i64, alignment: i64) -> str:
    return f"u8 @[{max(size, i64(1))}] ALIGNED({alignment})"


def _signature(result: str, parameters: list[str], is_variadic: bool) -> str:
    if not parameters:
        return result + " @(void)"
    return f"{result} @({', '.join(parameters)}{', ...' if is_variadic else ''})"
