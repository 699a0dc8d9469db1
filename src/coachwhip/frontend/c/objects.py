"""Gives objects their storage and their initial values (C17 6.2.4, 6.5.2.5)."""

from __future__ import annotations

from coachwhip.codegen.cells import INTERNAL, Cell, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.folding import set_bits
from coachwhip.codegen.values import ADDRESS, MEMORY, Operand
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import variable_arrays
from coachwhip.frontend.c.conversions import INITIALIZATION
from coachwhip.frontend.c.destinations import Destination, Image, Storage
from coachwhip.frontend.c.scopes import INDIRECT, STATIC, Binding, symbol_of
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    CONST,
    INCOMPLETE,
    POINTER,
    VARIABLE,
    VOLATILE,
    CType,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import BLOCK, VOID
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

LARGEST_FRAME: Final = 1 << 30
_LARGEST_REMEMBERED: Final = 4096


def is_read_only(type_: CType) -> bool:
    return type_.element().qualifiers & (CONST | VOLATILE) == CONST


@final
class Objects:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._constants: Final = parser.constants
        self._generator: Final = parser.generator
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places
        # What other static initializers may copy, as gcc lets them.
        self.constant_images: Final[dict[Global, Data]] = {}
        self.constexpr_cells: Final[set[Cell]] = set()
        self.block_literals: Final[set[Cell]] = set()  # automatic, though kept as images
        self._static_locals: i64 = 0
        self._first_readings: Final[dict[tuple[Binding | None, i64], Global]] = {}

    def alignment_of(self, type_: CType, binding: Binding | None) -> i64:
        alignment = type_.alignment
        if type_.kind == ARRAY and type_.size >= 16:
            alignment = max(alignment, self._parser.platform.max_alignment)
        if binding is not None and binding.attributes is not None:
            alignment = max(alignment, binding.attributes.alignment)
        return alignment

    def check_complete(self, binding: Binding) -> None:
        """An object needs a size, unless it is an array that its initializer will measure."""
        type_ = binding.type
        if type_.size == INCOMPLETE and (type_.kind != ARRAY or self._cursor.kind != tk.ASSIGN):
            message = f"'{binding.name.text()}' has incomplete type {quoted(type_)}"
            raise self._parser.error(binding.position, message)

    # Static duration

    def static_local(self, binding: Binding, is_thread_local: bool, name: bytes | None) -> None:
        """However often its text is parsed, a declaration makes one object."""
        if binding.type.size == VARIABLE:
            message = f"storage size of '{binding.name.text()}' is not constant"
            raise self._parser.error(binding.position, message)
        self._static_locals += 1
        symbol = Global(binding.name.spelling + f".{self._static_locals}".encode(), INTERNAL, False)
        symbol.is_thread_local = is_thread_local
        binding.kind = STATIC
        binding.symbol = symbol
        function = self._parser.functions.innermost()
        first = symbol
        if not self._generator.reach.is_silenced():
            first = self._first_readings.setdefault((function, self._cursor.at), symbol)
        if first is symbol:
            symbol.name = name or symbol.name
            if binding.attributes is not None:
                symbol.section = binding.attributes.words.get("section", b"")
                symbol.is_retained = binding.attributes.has("retain")
        self.define_static(binding)
        binding.symbol = first

    def define_static(self, binding: Binding) -> None:
        """Define the object, with the initializer that follows if one does."""
        self.check_complete(binding)
        symbol = symbol_of(binding)
        symbol.is_defined = True
        image = None
        if self._cursor.accept(tk.ASSIGN):
            image = Image(self._parser)
            binding.type = self._fill(image, binding.type)
        type_ = binding.type
        symbol.alignment = self.alignment_of(type_, binding)
        symbol.extent = type_.size if image is None else max(type_.size, image.extent)
        if not self._generator.reach.is_silenced():
            data = None if image is None else image.data
            self._generator.define_data(symbol, symbol.extent, data, is_read_only(type_))
        if image is not None and is_read_only(type_) and symbol.extent <= _LARGEST_REMEMBERED:
            self.constant_images[symbol] = image.data
            if type_.kind <= POINTER and not image.data.addresses:
                binding.constant = Operand()
                bits = int.from_bytes(image.data.contents.getvalue(), "little")
                set_bits(binding.constant, type_.scalar, bits)

    def _fill(self, image: Image, type_: CType) -> CType:
        outer = self._constants.begin_unevaluated()
        self._constants.in_static_initializer = True
        type_ = self._parser.initializers.initialize(image, type_)
        self._constants.restore(outer)
        return type_

    def define_literal(self, type_: CType, image: Image, least_alignment: i64 = 1) -> Global:
        symbol = Global(b"", INTERNAL, False)
        symbol.alignment = max(type_.alignment, least_alignment)
        symbol.extent = max(type_.size, image.extent)
        self._generator.define_data(symbol, symbol.extent, image.data, is_read_only(type_))
        self.constant_images[symbol] = image.data
        return symbol

    def fold_read(self, type_: CType) -> None:
        """As gcc does, let a static initializer read a scalar out of a constant object."""
        value = self._stack.top
        symbol = value.cell
        if value.kind != MEMORY or value.scale or not isinstance(symbol, Global):
            return
        image = self.constant_images.get(symbol)
        if symbol.literal is not None and 0 <= value.number < len(symbol.literal):
            contents = symbol.literal[value.number : value.number + type_.size]
        elif image is not None and 0 <= value.number < symbol.extent:
            part = image.part(value.number, type_.size)
            if part.addresses:
                if 0 in part.addresses and type_.size == self._parser.platform.pointer_size:
                    value.set_cell(ADDRESS, type_.scalar, part.addresses[0][0])
                    value.number = part.addresses[0][1]
                return
            contents = part.contents.getvalue()
        else:
            return
        set_bits(value, type_.scalar, int.from_bytes(contents, "little"))

    # Automatic duration

    def needs_address(self, binding: Binding) -> bool:
        return (
            binding.name.addressed_in == self._parser.functions.number
            or binding.is_addressed_early
            or binding.type.kind > POINTER
            or binding.type.qualifiers & (VOLATILE | ATOMIC) != 0
            or self._parser.functions.addresses_everything
            or (binding.attributes is not None and binding.attributes.cleanup is not None)
        )

    def allocate(self, binding: Binding) -> None:
        if self.needs_address(binding):
            alignment = self.alignment_of(binding.type, binding)
            binding.cell = self._storage(binding.type, alignment, binding.position)
        else:
            binding.cell = self._generator.new_variable(binding.type.scalar)

    def _storage(self, type_: CType, alignment: i64, position: i64) -> Cell:
        if type_.size + alignment + self._generator.frame_size() > LARGEST_FRAME:
            raise self._parser.error(position, "local objects exceed the limit of 1 GB")
        cell = self._generator.new_storage(type_.size, alignment)
        cell.extent = type_.size
        return cell

    def automatic(self, binding: Binding) -> None:
        """Allocate the object, and run the initializer that follows if one does."""
        cursor = self._cursor
        type_ = binding.type
        if type_.size < 0:
            self.check_complete(binding)
            if type_.size == VARIABLE:
                self._variable_array(binding)
                return
            cursor.advance()
            binding.type = self._measured(type_)
        elif not cursor.accept(tk.ASSIGN):
            self.allocate(binding)
            return
        self.allocate(binding)
        if type_.kind > POINTER or (cursor.kind == tk.LEFT_BRACE and self.needs_address(binding)):
            self._run_initializer(binding.cell, binding.type)
        else:
            self._initialize_scalar(binding)

    def automatic_from_top(self, binding: Binding) -> None:
        """Allocate the object, and pop its initial value."""
        self.check_complete(binding)
        self.allocate(binding)
        self._parser.assignments.initialize(binding.cell, binding.type.plain)

    def _initialize_scalar(self, binding: Binding) -> None:
        parser, cursor = self._parser, self._cursor
        type_ = binding.type.plain
        position = cursor.position()
        self._places.push(binding.cell, type_.scalar)
        if cursor.kind == tk.LEFT_BRACE:
            self._places.push_scratch(type_.scalar, type_.size, type_.alignment)
            self._run_initializer(self._stack.top.cell, type_)
            self._places.load()
        else:
            source = parser.expressions.assignment_value()
            if source is not type_:
                parser.conversions.assign(source, type_, INITIALIZATION, position)
        if binding.type.qualifiers == CONST and self._stack.top.is_constant():
            binding.constant = Operand()
            binding.constant.take(self._stack.top)
        self._places.assign()

    def _measured(self, array: CType) -> CType:
        """Read the initializer once for the array's length, and come back to its start."""
        parser = self._parser
        start = self._cursor.at
        outer = self._constants.begin_unevaluated()
        parser.scopes.enter()
        array = parser.initializers.initialize(Destination(parser), array)
        parser.scopes.leave()
        self._constants.restore(outer)
        self._cursor.seek(start)
        return array

    def _run_initializer(self, cell: Cell, type_: CType) -> None:
        storage = Storage(self._parser, cell)
        if type_.kind == ARRAY or self._cursor.kind == tk.LEFT_BRACE:
            storage.clear(0, type_.size)
        self._parser.initializers.initialize(storage, type_)

    def _variable_array(self, binding: Binding) -> None:
        parser, generator = self._parser, self._generator
        cursor = self._cursor
        pointer = generator.pointer
        parser.jumps.restore_stack_on_exit()
        binding.kind = INDIRECT
        binding.cell = generator.new_variable(pointer)
        self._places.push(binding.cell, pointer)
        variable_arrays.push_size(parser, binding.type)
        self.allocate_on_stack(self.alignment_of(binding.type, binding))
        self._places.assign()
        if cursor.accept(tk.ASSIGN):
            if cursor.kind != tk.LEFT_BRACE or cursor.peek() != tk.RIGHT_BRACE:
                raise cursor.error("a variable-length array can be initialized only by '{}'")
            cursor.seek(cursor.at + 2)
            self._places.push_value(binding.cell, pointer)
            variable_arrays.push_size(parser, binding.type)
            generator.calls.intrinsic(op.ZERO, 2, VOID)
            self._stack.drop()

    def allocate_on_stack(self, alignment: i64) -> None:
        """Replace a size with the address of that much of the stack."""
        generator = self._generator
        slack = alignment - 1 if alignment > self._parser.platform.max_alignment else 0
        generator.arithmetic.binary_constant(op.ADD, slack)
        generator.calls.intrinsic(op.ALLOCATE, 1, generator.pointer)
        if slack:
            generator.arithmetic.binary_constant(op.ADD, slack)
            generator.arithmetic.binary_constant(op.AND, -alignment)

    def compound_literal(self, type_: CType, specifiers: Specifiers) -> CType:
        parser = self._parser
        position = self._cursor.position()
        if type_.size == VARIABLE or (type_.size == INCOMPLETE and type_.kind != ARRAY):
            raise parser.error(position, f"a compound literal cannot have type {quoted(type_)}")
        self._check_literal(type_, specifiers)
        is_static = parser.functions.current is None or specifiers.storage == tk.STATIC
        if is_static or self._constants.in_static_initializer:
            image = Image(parser)
            type_ = self._fill(image, type_)
            symbol = self.define_literal(type_, image, specifiers.alignment)
            if not is_static:
                self.block_literals.add(symbol)
            self._places.push(symbol, type_.scalar)
            return type_
        is_checked = type_.size == INCOMPLETE and self._generator.reach.is_silenced()
        if is_checked:  # in one reading, or nested literals would take exponential time
            type_ = parser.initializers.initialize(Destination(parser), type_)
        elif type_.size == INCOMPLETE:
            type_ = self._measured(type_)
        is_repeated = parser.jumps.ways_back > 0 and self._generator.reach.is_live
        if is_repeated:
            self._generator.expect_reentry()
        cell = self._storage(type_, max(type_.alignment, specifiers.alignment), position)
        if is_repeated:
            self._initialize_again(cell, type_, position)
        elif not is_checked:
            self._run_initializer(cell, type_)
        if specifiers.storage == tk.REGISTER:
            parser.conversions.register_cells.add(cell)
        self._places.push(cell, type_.scalar)
        return type_

    def _initialize_again(self, literal: Cell, type_: CType, position: i64) -> None:
        """Each evaluation gives the same object, whose last value the initializers may read."""
        draft = self._storage(type_, type_.alignment, position)
        self._run_initializer(draft, type_)
        self._places.push(literal, BLOCK)
        self._places.push_value(draft, BLOCK)
        self._places.store_block(type_.size)
        self._stack.drop()

    def _check_literal(self, type_: CType, specifiers: Specifiers) -> None:
        parser = self._parser
        if 0 < specifiers.alignment < type_.alignment:
            problem = "'_Alignas' cannot reduce the alignment of"
        elif specifiers.is_thread_local or specifiers.is_constexpr:
            problem = "'thread_local' and 'constexpr' are not supported in"
        elif specifiers.storage not in (0, tk.STATIC, tk.REGISTER) or specifiers.is_inferred:
            problem = "invalid storage class for"
        elif specifiers.is_inline or specifiers.is_noreturn:
            problem = "function specifier on"
        else:
            return
        raise parser.error(specifiers.position, f"{problem} a compound literal")
