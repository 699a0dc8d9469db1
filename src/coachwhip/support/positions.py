"""Source positions: one integer says where a token was written and how it got here.

Each inclusion of a file takes a range of positions, one for each byte. Each expansion of a macro
takes a range above `FIRST_EXPANSION`, one for each token of the body. Zero means nowhere.
"""

from __future__ import annotations

from coachwhip.support.native import Final, append, final, i64, mypyc_attr, vec
from coachwhip.support.words import count_newlines

FIRST_EXPANSION: Final = 1 << 29
POSITION_LIMIT: Final = 1 << 30
_MOST_FILES: Final = 1_000_000  # a few that each include the next twice would never end
BLOCK_SIZE: Final = 240  # bytes between the places whose line numbers are remembered
BYTE_ORDER_MARK: Final = b"\xef\xbb\xbf"
UTF_16_MARKS: Final = (b"\xff\xfe", b"\xfe\xff")


def with_newlines(text: bytes) -> bytes:
    """Turn each lone carriage return into a newline, which is what lines are counted by.

    No byte moves, and text that has none is not copied.
    """
    if b"\r" not in text or text.count(b"\r") == text.count(b"\r\n"):
        return text
    return b"\r\n".join([part.replace(b"\r", b"\n") for part in text.split(b"\r\n")])


class OutOfPositionsError(Exception):
    """The translation unit is too large for its positions to fit in a token."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Location:
    def __init__(self, path: str, line: i64, column: i64) -> None:
        self.path: Final = path
        self.line: Final = line
        self.column: Final = column  # in bytes, from 1


@final
class Region:
    """A stretch of a file and what it claims to be; `#line` starts a new one."""

    def __init__(self, offset: i64, path: str, line_shift: i64, is_system: bool) -> None:
        self.offset: Final = offset
        self.path: Final = path
        self.line_shift: Final = line_shift
        self.is_system: Final = is_system


@final
class SourceFile:
    """One inclusion of a file."""

    def __init__(
        self, path: str, text: bytes, start: i64, included_at: i64, is_system: bool
    ) -> None:
        self.path: Final = path
        self.text: Final = text
        self.start: Final = start
        self.included_at: Final = included_at
        self.regions: Final = [Region(0, path, 0, is_system)]
        self._block_lines = vec[i64]()
        self._last_offset: i64 = 0
        self._last_line: i64 = 1

    def physical_line(self, offset: i64) -> i64:
        if 0 <= offset - self._last_offset < BLOCK_SIZE:
            line = self._last_line + count_newlines(self.text, self._last_offset, offset)
        else:
            block = offset // BLOCK_SIZE
            line = self._block_line(block) + count_newlines(self.text, block * BLOCK_SIZE, offset)
        self._last_offset = offset
        self._last_line = line
        return line

    def _block_line(self, block: i64) -> i64:
        if len(self._block_lines) == 0:
            self._block_lines = append(self._block_lines, 1)
        known: i64 = len(self._block_lines) - 1
        while known < block:
            start = known * BLOCK_SIZE
            line = self._block_lines[known] + count_newlines(self.text, start, start + BLOCK_SIZE)
            self._block_lines = append(self._block_lines, line)
            known += 1
        return self._block_lines[block]

    def column(self, offset: i64) -> i64:
        """Return the column, or 0 far into a generated line, where finding it would be slow."""
        text = self.text
        start = offset
        while start > 0 and text[start - 1] != 10:
            start -= 1
            if offset - start > 1024:
                return 0
        return offset - start + 1

    def region_at(self, offset: i64) -> Region:
        low: i64 = 0
        high: i64 = len(self.regions)
        while high - low > 1:
            middle = (low + high) >> 1
            if self.regions[middle].offset <= offset:
                low = middle
            else:
                high = middle
        return self.regions[low]

    def line(self, offset: i64) -> i64:
        return self.physical_line(offset) + self.region_at(offset).line_shift

    def start_region(self, offset: i64, path: str, line: i64, is_system: bool) -> None:
        """Say that the text from `offset` on is line `line` of `path`."""
        self.regions.append(Region(offset, path, line - self.physical_line(offset), is_system))


@final
class SourceMap:
    def __init__(self) -> None:
        self.files: Final[list[SourceFile]] = []
        self.other_paths: Final[list[str]] = []  # of files that were read, but not as source
        self._file_starts = vec[i64]()
        self._next_in_file: i64 = 1
        self._last_file: i64 = 0
        # For each macro definition: the position of its name, then those of its body's tokens.
        self._written = vec[i64]()
        # For each expansion: its first position, and its definition << 32 | where it was invoked.
        self._expansion_starts = vec[i64]()
        self._expansion_origins = vec[i64]()
        self._next_in_expansion: i64 = FIRST_EXPANSION

    def add_file(
        self, path: str, text: bytes, included_at: i64 = 0, is_system: bool = False
    ) -> SourceFile:
        file = SourceFile(path, text, self._next_in_file, included_at, is_system)
        self._next_in_file += len(text) + 1
        if self._next_in_file > FIRST_EXPANSION:
            raise OutOfPositionsError("the source and its headers come to more than 512 MB")
        if len(self.files) == _MOST_FILES:
            raise OutOfPositionsError("files are included more than a million times")
        self.files.append(file)
        self._file_starts = append(self._file_starts, file.start)
        return file

    def paths_read(self) -> list[str]:
        return list(dict.fromkeys([file.path for file in self.files] + self.other_paths))

    def add_definition(self, name_position: i64) -> i64:
        """Start a macro definition, to be followed by `add_body_token` for each of its tokens."""
        self._written = append(self._written, name_position)
        return len(self._written) - 1

    def add_body_token(self, position: i64) -> None:
        self._written = append(self._written, position)

    def add_expansion(self, definition: i64, length: i64, invoked_at: i64) -> i64:
        """Return the position of the first body token in a new expansion."""
        start = self._next_in_expansion
        self._next_in_expansion = start + length
        if start + length >= POSITION_LIMIT:
            raise OutOfPositionsError("macros expand to more than 500 million tokens")
        self._expansion_starts = append(self._expansion_starts, start)
        self._expansion_origins = append(self._expansion_origins, definition << 32 | invoked_at)
        return start

    def invocation(self, position: i64) -> i64:
        """Return where the macro that produced the token at `position` was invoked."""
        index = _last_not_above(self._expansion_starts, position)
        return self._expansion_origins[index] & 0xFFFFFFFF

    def definition(self, position: i64) -> i64:
        """Return where the macro that produced the token has its name in `#define`."""
        index = _last_not_above(self._expansion_starts, position)
        return self._written[self._expansion_origins[index] >> 32]

    def written_at(self, position: i64) -> i64:
        """Return the place in a file where the token's characters stand."""
        if position < FIRST_EXPANSION:
            return position
        index = _last_not_above(self._expansion_starts, position)
        first = (self._expansion_origins[index] >> 32) + 1
        return self._written[first + position - self._expansion_starts[index]]

    def outermost(self, position: i64) -> i64:
        """Return the place in a file whose expansion led to the token."""
        while position >= FIRST_EXPANSION:
            position = self.invocation(position)
        return position

    def file_at(self, position: i64) -> SourceFile:
        """Return the inclusion that holds a position outside macro expansions."""
        file = self.files[self._last_file]
        if not file.start <= position <= file.start + len(file.text):
            self._last_file = _last_not_above(self._file_starts, position)
            file = self.files[self._last_file]
        return file

    def locate(self, position: i64) -> Location:
        position = self.outermost(position)
        if position == 0:
            return Location("", 0, 0)
        file = self.file_at(position)
        offset = position - file.start
        region = file.region_at(offset)
        line = file.physical_line(offset) + region.line_shift
        return Location(region.path, line, file.column(offset))

    def in_system_header(self, position: i64) -> bool:
        """Say whether the token was written in a system header, or expanded in one."""
        if position >= FIRST_EXPANSION:
            return self.in_system_header(self.written_at(position)) or self.in_system_header(
                self.outermost(position)
            )
        if position == 0:
            return False
        file = self.file_at(position)
        return file.region_at(position - file.start).is_system

    def reading_order(self, position: i64) -> list[int]:
        """Return a key that sorts positions in the order in which the compiler meets them."""
        key: list[int] = []
        position = self.outermost(position)
        while position != 0:
            key.append(position)
            position = self.file_at(position).included_at
        key.reverse()
        return key


def _last_not_above(ascending: vec[i64], value: i64) -> i64:
    """Search backwards in growing steps, since most questions are about recent entries."""
    high: i64 = len(ascending)
    step: i64 = 64
    low = high - 1
    while low > 0 and ascending[low] > value:
        high = low
        low = max(low - step, i64(0))
        step *= 8
    while high - low > 1:
        middle = (low + high) >> 1
        if ascending[middle] <= value:
            low = middle
        else:
            high = middle
    return low
