"""Initializers (C17 6.7.9): which part of an object each value is for."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.conversions import INITIALIZATION
from coachwhip.frontend.c.destinations import Destination, Image, Storage
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    INCOMPLETE,
    INTEGER,
    RECORD,
    VECTOR,
    CType,
    Member,
    array_of,
    tag_of,
)
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_LONGEST_IMAGE: Final = 1 << 31


@final
class Level:
    """An aggregate that is being filled, and the part of it that comes next."""

    def __init__(self, type_: CType, offset: i64, outer: Level | None) -> None:
        self.type: Final = type_
        self.offset: Final = offset
        self.outer: Final = outer  # if this one has no braces of its own
        self.index: i64 = 0
        self.previous: i64 = -1  # the index of the part that was last given a value
        self.member: Member | None = None
        self.is_full = False
        self.move_to(0)

    def move_to(self, index: i64) -> None:
        if self.type.kind == RECORD:
            members = tag_of(self.type).members
            while index < len(members) and _is_padding(members[index]):
                index += 1
            self.is_full = index >= len(members)
            self.member = None if self.is_full else members[index]
        else:
            self.is_full = 0 <= self.type.length <= index
        self.index = index

    def advance(self) -> None:
        self.previous = self.index
        if self.is_union():
            self.is_full = True
        else:
            self.move_to(self.index + 1)

    def is_union(self) -> bool:
        return self.type.kind == RECORD and tag_of(self.type).keyword == tk.UNION

    def part_type(self) -> CType:
        return self.type.base if self.member is None else self.member.type

    def part_offset(self) -> i64:
        if self.member is None:
            return self.offset + self.index * self.type.base.size
        return self.offset + self.member.offset


@final
class Range:
    """GNU's designator `[a ... b]`."""

    def __init__(self, level: Level, count: i64) -> None:
        self.level: Final = level
        self.count: Final = count
        self.stride: Final = level.type.base.size


def _is_padding(member: Member) -> bool:
    return member.name is None and member.width >= 0


@final
class Initializers:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._stack: Final = parser.generator.stack

    def initialize(self, destination: Destination, type_: CType) -> CType:
        """Parse a whole initializer. Return the type, with its length if it had none."""
        length: i64 = 0
        position = self._cursor.position()
        destination.whole = type_
        if self._cursor.kind == tk.LEFT_BRACE:
            length = self._braced(destination, type_, 0, None)
        else:
            source = self._parser.expressions.assignment()
            if type_.kind != ARRAY:
                self._put(destination, source, type_, 0, None, position)
            elif self._is_string(source):
                length = self._put_string(destination, source, type_, 0, position)
            else:
                raise self._parser.error(position, "an array needs a list or a string literal")
        if type_.kind != ARRAY or type_.length != INCOMPLETE:
            return type_
        array = array_of(type_.base, length)
        array.alignment = type_.alignment
        return array

    def _braced(
        self, destination: Destination, type_: CType, offset: i64, field: Member | None
    ) -> i64:
        """Return how many elements an array was given."""
        cursor = self._cursor
        cursor.descend()
        cursor.advance()
        length: i64 = 0
        if cursor.kind == tk.RIGHT_BRACE:
            if field is not None:
                self._stack.push_constant(type_.scalar, 0)
                destination.put_value(type_, offset, field, cursor.position())
        elif type_.kind < VECTOR:
            self._braced_scalar(destination, type_, offset, field)
        elif self._starts_with_string(type_):
            position = cursor.position()
            source = self._parser.expressions.assignment()
            length = self._put_string(destination, source, type_, offset, position)
            if cursor.accept(tk.COMMA) and cursor.kind != tk.RIGHT_BRACE:
                raise cursor.error(f"excess elements in the initializer of {quoted(type_)}")
        else:
            length = self._list(destination, Level(type_, offset, None))
        cursor.expect(tk.RIGHT_BRACE)
        cursor.ascend()
        return length

    def _braced_scalar(
        self, destination: Destination, type_: CType, offset: i64, field: Member | None
    ) -> None:
        cursor = self._cursor
        position = cursor.position()
        if cursor.kind == tk.LEFT_BRACE:
            self._braced(destination, type_, offset, field)
        elif cursor.kind == tk.DOT or cursor.kind == tk.LEFT_BRACKET:
            raise cursor.error(f"designator in an initializer for {quoted(type_)}")
        else:
            source = self._parser.expressions.assignment()
            self._put(destination, source, type_, offset, field, position)
        self._skip_excess()

    def _starts_with_string(self, type_: CType) -> bool:
        if type_.kind != ARRAY or type_.base.kind != INTEGER:
            return False
        cursor = self._cursor
        index = cursor.at
        while cursor.kind_at(index) == tk.LEFT_PAREN:
            index += 1
        if cursor.kind_at(index) != tk.STRING:
            return False
        while cursor.kind_at(index) == tk.STRING or cursor.kind_at(index) == tk.RIGHT_PAREN:
            index += 1
        return cursor.kind_at(index) == tk.COMMA or cursor.kind_at(index) == tk.RIGHT_BRACE

    def _skip_excess(self) -> None:
        while self._cursor.accept(tk.COMMA) and self._cursor.kind != tk.RIGHT_BRACE:
            self._skip_one()

    def _skip_one(self) -> None:
        cursor = self._cursor
        self._parser.warn(cursor.position(), "", "excess elements in initializer")
        if cursor.kind == tk.LEFT_BRACE:
            self._skip_list()
        else:
            self._parser.primaries.skip_operand()

    def _skip_list(self) -> None:
        cursor = self._cursor
        cursor.descend()
        cursor.advance()
        while cursor.kind != tk.RIGHT_BRACE:
            if self._is_designator():
                cursor.seek(cursor.closer_of(cursor.at, tk.LEFT_BRACE, tk.RIGHT_BRACE))
            elif cursor.kind == tk.LEFT_BRACE:
                self._skip_list()
            else:
                self._parser.primaries.skip_operand()
            if not cursor.accept(tk.COMMA):
                break
        cursor.expect(tk.RIGHT_BRACE)
        cursor.ascend()

    def _list(self, destination: Destination, outermost: Level) -> i64:
        cursor = self._cursor
        level = outermost
        length: i64 = 0
        while cursor.kind != tk.RIGHT_BRACE:
            if self._is_designator():
                level = self._designated(destination, outermost)
            else:
                while level.is_full and level.outer is not None:
                    level = level.outer
                    level.advance()
                if level.is_full:
                    self._skip_one()
                else:
                    level = self._element(destination, level)
            length = max(length, outermost.index + i64(level is not outermost))
            if not cursor.accept(tk.COMMA):
                break
        return length

    def _element(self, destination: Destination, level: Level) -> Level:
        """Give the next part its value. Return the level that was reached, moved on."""
        position = self._cursor.position()
        type_ = self._part(destination, level)
        if self._cursor.kind == tk.LEFT_BRACE:
            self._forget(destination, level.part_offset(), type_)
            self._braced(destination, type_, level.part_offset(), _bit_field(level))
            level.advance()
            return level
        source = self._parser.expressions.assignment()
        while type_.kind >= VECTOR and not self._fills(source, type_):
            level = Level(type_, level.part_offset(), level)
            if level.is_full:
                self._parser.warn(position, "", "excess elements in initializer")
                self._stack.drop()
                return level
            type_ = self._part(destination, level)
        if type_.kind == ARRAY:
            self._forget(destination, level.part_offset(), type_)
            self._put_string(destination, source, type_, level.part_offset(), position)
        else:
            self._put(destination, source, type_, level.part_offset(), _bit_field(level), position)
        level.advance()
        return level

    def _part(self, destination: Destination, level: Level) -> CType:
        type_ = level.part_type()
        if destination.chosen_members and level.is_union():
            self._switch_member(destination, level, level.index)
        if level.type.size == INCOMPLETE and level.type is not destination.whole:
            # An element of a flexible array takes all its room, however little is given to it.
            self._reach(destination, level.part_offset() + type_.size, self._cursor.position())
        if type_.size == INCOMPLETE:
            if isinstance(destination, Storage):
                raise self._cursor.error("non-static initialization of a flexible array member")
            cursor = self._cursor
            has_list = cursor.kind == tk.LEFT_BRACE and cursor.peek() != tk.RIGHT_BRACE
            if level.offset or (has_list and level.type.plain is not destination.whole.plain):
                raise self._cursor.error("initialization of a nested flexible array member")
        return type_

    def _forget(self, destination: Destination, offset: i64, type_: CType) -> None:
        """Undo earlier initializers for a part that is given a whole new one."""
        if offset < destination.extent and type_.kind >= VECTOR and type_.size > 0:
            destination.clear(offset, type_.size)

    def _fills(self, source: CType, aggregate: CType) -> bool:
        if aggregate.kind == ARRAY:
            return aggregate.base.kind == INTEGER and self._is_string(source)
        return source.plain is aggregate.plain or source.kind == VECTOR == aggregate.kind

    def _is_string(self, source: CType) -> bool:
        return source.kind == ARRAY and self._parser.primaries.literal_on_top() is not None

    def _put(
        self,
        destination: Destination,
        source: CType,
        type_: CType,
        offset: i64,
        field: Member | None,
        position: i64,
    ) -> None:
        conversions = self._parser.conversions
        type_ = type_.plain
        source = conversions.value(source)
        destination.inspect(source, type_, field, position)
        conversions.assign(source, type_, INITIALIZATION, position)
        size = type_.size if field is None else (field.first_bit + field.width + 7) >> 3
        self._reach(destination, offset + size, position)
        destination.put_value(type_, offset, field, position)

    def _reach(self, destination: Destination, end: i64, position: i64) -> None:
        if end > destination.extent:
            destination.extent = end
            if end > _LONGEST_IMAGE and isinstance(destination, Image):
                raise self._parser.error(position, "initialized data exceeds the limit of 2 GB")

    def _put_string(
        self, destination: Destination, source: CType, array: CType, offset: i64, position: i64
    ) -> i64:
        text = self._parser.primaries.literal_on_top()
        assert text is not None
        self._stack.drop()
        unit = array.base
        if (
            unit.kind != INTEGER
            or unit.size != source.base.size
            or (unit.size > 1 and unit.scalar != source.base.scalar)
        ):
            message = f"cannot initialize {quoted(array)} from a string of {quoted(source.base)}"
            raise self._parser.error(position, message)
        if 0 <= array.length < source.length:
            if array.length < source.length - 1:
                self._parser.warn(
                    position, "", f"initializer string is too long for {quoted(array)}"
                )
            text = text[: array.size]
        self._reach(destination, offset + len(text), position)
        destination.put_bytes(offset, text)
        return source.length

    # Designators

    def _is_designator(self) -> bool:
        kind = self._cursor.kind
        if kind == tk.IDENTIFIER:
            return self._cursor.peek() == tk.COLON  # GNU's old form
        return kind == tk.DOT or kind == tk.LEFT_BRACKET

    def _designated(self, destination: Destination, level: Level) -> Level:
        """Of a range, the last element is initialized, and what it was given is then copied."""
        cursor = self._cursor
        ranges: list[Range] = []
        first = level
        separator: i64 = tk.COLON if cursor.kind == tk.IDENTIFIER else tk.ASSIGN
        while True:
            if cursor.accept(tk.LEFT_BRACKET):
                count = self._index_designator(level)
                if count > 1:
                    ranges.append(Range(level, count))
            else:
                cursor.accept(tk.DOT)
                level = self._member_designator(destination, level)
            if cursor.kind != tk.DOT and cursor.kind != tk.LEFT_BRACKET:
                break
            level = Level(self._part(destination, level), level.part_offset(), level)
        if level is first and level.type.kind == ARRAY:
            cursor.accept(tk.ASSIGN)  # GNU's old form has none
        else:
            cursor.expect(separator)
        level = self._element(destination, level)
        if ranges and level.previous >= 0:
            level.move_to(level.previous)
            self._repeat_part(destination, level, ranges)
            level.advance()
        return level

    def _repeat_part(self, destination: Destination, level: Level, ranges: list[Range]) -> None:
        """Give the same part of each other element the value that this one has."""
        offset, type_, field = level.part_offset(), level.part_type(), _bit_field(level)
        chosen = destination.chosen_members
        if chosen:
            self._repeat_choices(destination, level, ranges)
            for within, union in _unions_within(type_, {}):
                inner = within + int(offset)
                for distance in _distances(ranges):
                    chosen[inner - distance, union] = _chosen_member(destination, inner, union)
        if field is not None:
            for distance in _distances(ranges):
                destination.copy_bits(offset, offset - distance, field)
        elif type_.size > 0:
            _repeat(destination, offset, type_.size, ranges)

    def _repeat_choices(self, destination: Destination, level: Level, ranges: list[Range]) -> None:
        """In each other element, the unions around the part take the member that it lies in."""
        outer = level.outer
        ranges = [range_ for range_ in ranges if range_.level is not level]
        if ranges and outer is not None:
            self._repeat_choices(destination, outer, ranges)
            if level.is_union():
                for distance in _distances(ranges):
                    other = Level(level.type, level.offset - distance, None)
                    self._switch_member(destination, other, level.index)

    def _index_designator(self, level: Level) -> i64:
        """Move to the last index, and return how many there are."""
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        if level.type.kind != ARRAY:
            raise cursor.error(f"array index in an initializer for {quoted(level.type)}")
        first = last = parser.constants.size("array index in initializer")
        if cursor.accept(tk.ELLIPSIS):
            last = parser.constants.size("array index in initializer")
        cursor.expect(tk.RIGHT_BRACKET)
        if last < first:
            raise parser.error(position, "empty index range in initializer")
        most = _LONGEST_IMAGE // max(level.type.base.size, i64(1))
        if first < 0 or last >= (most if level.type.length < 0 else level.type.length):
            raise parser.error(position, "array index in initializer exceeds array bounds")
        level.move_to(last)
        return last - first + 1

    def _member_designator(self, destination: Destination, level: Level) -> Level:
        if level.type.kind != RECORD:
            raise self._cursor.error(f"member name in an initializer for {quoted(level.type)}")
        name = self._parser.expressions.named_member(level.type).name
        assert name is not None
        while True:
            tag = tag_of(level.type)
            index = tag.by_name[name].index
            if level.is_union():
                self._switch_member(destination, level, index)
            level.move_to(index)
            if tag.members[index].name is name:
                return level
            level = Level(level.part_type(), level.part_offset(), level)

    def _switch_member(self, destination: Destination, union: Level, index: i64) -> None:
        """A union forgets what another of its members was given."""
        if _chosen_member(destination, union.offset, union.type.plain) != index:
            self._forget(destination, union.offset, union.type)
            destination.chosen_members[union.offset, union.type.plain] = index

    def cast_to_union(self, source: CType, union: CType) -> bool:
        """GNU C: replace a value with a union that holds it, if it has a member of that type."""
        tag = tag_of(union)
        if tag.keyword != tk.UNION:
            return False
        if not any(match_unqualified(member.type.plain, source) for member in tag.members):
            return False
        generator = self._parser.generator
        position = self._cursor.position()
        if self._parser.constants.in_static_initializer:
            image = Image(self._parser)
            image.put_value(source, 0, None, position)
            cell = self._parser.objects.define_literal(union, image)
            generator.places.push_value(cell, BLOCK)
            return True
        generator.places.push_scratch(BLOCK, union.size, union.alignment)
        scratch = self._stack.top.cell
        generator.places.zero(union.size)
        Storage(self._parser, scratch).put_value(source, 0, None, position)
        generator.places.push_value(scratch, BLOCK)
        return True


def _repeat(destination: Destination, offset: i64, size: i64, ranges: list[Range]) -> None:
    """Copy the last element of nested ranges to the rest, by doubling where they lie together."""
    while ranges and ranges[-1].stride == size:
        whole = ranges.pop().count * size
        while size < whole:
            more = min(size, whole - size)
            destination.copy(offset, offset - more, more)
            offset -= more
            size += more
    for distance in reversed(_distances(ranges)):
        destination.copy(offset, offset - distance, size)


def _distances(ranges: list[Range]) -> list[int]:
    """How far before the last element of nested ranges each of the others lies."""
    distances = [0]
    for range_ in ranges:
        steps = range(range_.count)
        distances = [step * int(range_.stride) + inner for step in steps for inner in distances]
    return distances[1:]


def _chosen_member(destination: Destination, offset: int, union: CType) -> int:
    """The index of the member that the union holds: until it is told, the first with a value."""
    return destination.chosen_members.get((offset, union), Level(union, offset, None).index)


def _unions_within(
    type_: CType, known: dict[CType, list[tuple[int, CType]]]
) -> list[tuple[int, CType]]:
    """Each with its offset, and once however many members lead to it."""
    if type_ in known:
        return known[type_]
    unions: list[tuple[int, CType]] = []
    if type_.kind == ARRAY and type_.size > 0:
        stride: int = type_.base.size
        in_first = _unions_within(type_.base, known)
        unions = [(at + n * stride, union) for at, union in in_first for n in range(type_.length)]
    elif type_.kind == RECORD and type_.size > 0:
        tag = tag_of(type_)
        unions = [(0, type_.plain)] if tag.keyword == tk.UNION else []
        for member in tag.members:
            start: int = member.offset
            unions += [(start + at, union) for at, union in _unions_within(member.type, known)]
    known[type_] = list(dict.fromkeys(unions))
    return known[type_]


def _bit_field(level: Level) -> Member | None:
    member = level.member
    return member if member is not None and member.width >= 0 else None
