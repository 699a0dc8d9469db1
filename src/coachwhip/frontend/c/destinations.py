"""Where an initializer's values go: into an object's image, or into code that stores them."""

from __future__ import annotations

from coachwhip.codegen.cells import GLOBAL, Cell, Global
from coachwhip.codegen.data import Data
from coachwhip.codegen.values import ADDRESS, CONSTANT, MEMORY, Value
from coachwhip.frontend.c.types import CType, Member
from coachwhip.platform.scalars import BLOCK, F80
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


class Destination:
    """This one keeps nothing, and so serves to count an array's elements."""

    def __init__(self, parser: Parser) -> None:
        self.parser: Final = parser
        self.extent: i64 = 0  # how far anything has been written
        self.chosen_members: Final[dict[tuple[int, CType], int]] = {}  # of unions, by offset
        self.whole = parser.types.void  # the object's type

    def inspect(self, source: CType, type_: CType, field: Member | None, position: i64) -> None:
        """See the value on top before it is converted for `put_value`."""

    def put_value(self, type_: CType, offset: i64, field: Member | None, position: i64) -> None:
        """Pop a value of `type_` into the object, or into the bit-field `field` at `offset`."""
        self.parser.generator.stack.drop()

    def put_bytes(self, offset: i64, text: bytes) -> None:
        pass

    def clear(self, offset: i64, size: i64) -> None:
        pass

    def copy(self, source: i64, offset: i64, size: i64) -> None:
        """Repeat a part of the object elsewhere in it."""

    def copy_bits(self, source: i64, offset: i64, field: Member) -> None:
        """The same for a bit-field."""


@final
class Image(Destination):
    """For an object of static duration."""

    def __init__(self, parser: Parser) -> None:
        super().__init__(parser)
        self.data: Final = Data()
        self._effects: Final = parser.constants.effects

    def put_value(self, type_: CType, offset: i64, field: Member | None, position: i64) -> None:
        stack = self.parser.generator.stack
        value = stack.top
        is_pure = not value.operation and self.parser.constants.effects == self._effects
        if is_pure and value.kind == CONSTANT:
            self._put_constant(value, type_.size, offset, field)
        elif not is_pure or field is not None or not self._put_symbolic(value, type_.size, offset):
            raise self.parser.error(position, "initializer element is not constant")
        stack.drop()

    def _put_constant(self, value: Value, size: i64, offset: i64, field: Member | None) -> None:
        if field is not None:
            self.data.put_bits(offset * 8 + field.first_bit, field.width, value.number)
        elif value.type < F80:
            self.data.put_integer(offset, size, value.number)
        else:
            self.data.put_integer(offset, 8, value.number)
            self.data.put_integer(offset + 8, size - 8, value.high)

    def _put_symbolic(self, value: Value, size: i64, offset: i64) -> bool:
        """Put an address, or the contents of something that can never change."""
        symbol = value.cell
        if value.scale or symbol.storage != GLOBAL or not isinstance(symbol, Global):
            return False
        if value.kind == ADDRESS:
            if symbol in self.parser.objects.block_literals:
                return False
            self.data.put_address(offset, size, symbol, value.number)
            return True
        if value.kind != MEMORY or value.number < 0:
            return False
        if symbol.literal is not None:
            self.data.put_bytes(offset, symbol.literal[value.number : value.number + size])
            return True
        known = self.parser.objects.constant_images.get(symbol)
        if known is not None:
            self.data.put_data(offset, size, known.part(value.number, size))
        return known is not None

    def put_bytes(self, offset: i64, text: bytes) -> None:
        self.data.put_bytes(offset, text)

    def clear(self, offset: i64, size: i64) -> None:
        self.data.clear(offset, size)

    def copy(self, source: i64, offset: i64, size: i64) -> None:
        self.data.put_data(offset, size, self.data.part(source, size))

    def copy_bits(self, source: i64, offset: i64, field: Member) -> None:
        value = self.data.bits(source * 8 + field.first_bit, field.width)
        self.data.put_bits(offset * 8 + field.first_bit, field.width, value)


@final
class Storage(Destination):
    """For an automatic object."""

    def __init__(self, parser: Parser, cell: Cell) -> None:
        super().__init__(parser)
        self._cell: Final = cell

    def _push(self, offset: i64, scalar: i64) -> None:
        places = self.parser.generator.places
        places.push(self._cell, scalar)
        places.select(offset, scalar)

    def put_value(self, type_: CType, offset: i64, field: Member | None, position: i64) -> None:
        generator = self.parser.generator
        self._push(offset, type_.scalar)
        if field is not None:
            generator.places.select_bits(field.first_bit, field.width, type_.scalar)
        generator.stack.swap()
        self.parser.assignments.store(type_)
        generator.stack.drop()

    def put_bytes(self, offset: i64, text: bytes) -> None:
        generator = self.parser.generator
        self._push(offset, BLOCK)
        generator.places.push_value(generator.literal(text, 1), BLOCK)
        generator.places.store_block(len(text))
        generator.stack.drop()

    def clear(self, offset: i64, size: i64) -> None:
        self._push(offset, BLOCK)
        self.parser.generator.places.zero(size)

    def copy(self, source: i64, offset: i64, size: i64) -> None:
        generator = self.parser.generator
        self._push(offset, BLOCK)
        self._push(source, BLOCK)
        generator.places.load()
        generator.places.store_block(size)
        generator.stack.drop()

    def copy_bits(self, source: i64, offset: i64, field: Member) -> None:
        places, type_ = self.parser.generator.places, field.type.plain
        self._push(source, type_.scalar)
        places.select_bits(field.first_bit, field.width, type_.scalar)
        places.load()
        self.put_value(type_, offset, field, 0)
