"""Getting past text that yields no tokens: splices, comments and false groups.

Most bytes of a typical header are of this sort, so the long loops go a word at a time. They find
a byte by subtracting one from each byte of `word ^ wanted`; only the first mark is exact.
"""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.support.native import Final, i64
from coachwhip.support.words import NEWLINES, ONES, first_marked, leading_spaces, word_at

LINE_FEED: Final = 10
BACKSLASH: Final = 92
SLASHES: Final = 0x2F2F2F2F2F2F2F2F
APOSTROPHES: Final = 0x2727272727272727
QUOTE_BITS: Final = 0x0505050505050505  # turns `"`, and harmlessly `#` and `&`, into `'`
NOT_FOUND: Final = -1


class UnterminatedCommentError(Exception):
    def __init__(self, offset: int) -> None:
        super().__init__("unterminated comment")
        self.offset = offset


def byte_at(text: bytes, at: i64) -> i64:
    if 0 <= at < i64(len(text)):
        return text[at]
    return LINE_FEED


def is_blank(byte: i64) -> bool:
    return byte == 32 or (9 <= byte <= 13 and byte != LINE_FEED) or byte == 0


def after_splices(text: bytes, at: i64) -> i64:
    """Skip any backslash-newline pairs at `at`. As in gcc, blanks may come between the two."""
    while byte_at(text, at) == BACKSLASH:
        end = at + 1
        while is_blank(byte_at(text, end)):
            end += 1
        if end == len(text) or text[end] != LINE_FEED:
            break
        at = end + 1
    return at


def splice_start(text: bytes, newline: i64) -> i64:
    """Return the index of the backslash that splices this newline, or NOT_FOUND."""
    at = newline - 1
    while at >= 0:
        byte = byte_at(text, at)
        if byte == BACKSLASH:
            return at
        if not is_blank(byte):
            break
        at -= 1
    return NOT_FOUND


def block_comment_end(text: bytes, first: i64) -> i64:
    """Return the index after the `*/` of a comment whose inside starts at `first`, or NOT_FOUND."""
    size: i64 = len(text)
    at = first + 1
    while at < size:
        marks: i64 = 0
        while 0 <= at < size - 8:
            difference = read_i64_le(text, at) ^ SLASHES
            marks = (difference - ONES & ~difference) >> 7 & ONES
            if marks:
                at += first_marked(marks)
                break
            at += 8
        if byte_at(text, at) == ord("/"):
            before = at - 1
            while before >= first and byte_at(text, before) == LINE_FEED:
                before = splice_start(text, before) - 1
            if before >= first and byte_at(text, before) == ord("*"):
                return at + 1
        at += 1
    return NOT_FOUND


def line_end(text: bytes, at: i64) -> i64:
    """Return the index of the next newline that is not spliced, or the length of the text."""
    while True:
        difference = word_at(text, at) ^ NEWLINES
        marks = (difference - ONES & ~difference) >> 7 & ONES
        if marks == 0:
            at += 8
            continue
        at += first_marked(marks)
        if at == len(text) or splice_start(text, at) == NOT_FOUND:
            return at
        at += 1


def after_comment(text: bytes, slash: i64) -> i64:
    """Skip the comment that this slash starts, if it starts one."""
    second = after_splices(text, slash + 1)
    byte = byte_at(text, second)
    if byte == ord("/"):
        return line_end(text, second)
    if byte != ord("*"):
        return slash
    end = block_comment_end(text, second + 1)
    if end == NOT_FOUND:
        raise UnterminatedCommentError(slash)
    return end


def after_blanks(text: bytes, at: i64) -> i64:
    """Skip blanks, splices and comments, but stay on the logical line."""
    while True:
        byte = byte_at(text, at)
        if is_blank(byte):
            end = at + 1
        elif byte == ord("/"):
            end = after_comment(text, at)
        elif byte == BACKSLASH:
            end = after_splices(text, at)
        else:
            return at
        if end == at:
            return at
        at = end


def closing_quote(text: bytes, opening: i64) -> i64:
    """Return the index of the matching quote, or of the end of the line if there is none."""
    quote: i64 = text[opening]
    at = opening + 1
    while True:
        byte = byte_at(text, at)
        if byte == quote or byte == LINE_FEED:
            return at
        if byte != BACKSLASH:
            at += 1
        elif after_splices(text, at) > at:
            at = after_splices(text, at)
        else:
            at = after_splices(text, at + 1)
            if byte_at(text, at) != LINE_FEED:
                at += 1


def next_directive(text: bytes, at: i64) -> i64:
    """Return the index of the next `#` or `%:` that starts a line after this one, or NOT_FOUND.

    Only newlines, comments and quotes matter on the way.
    """
    size: i64 = len(text)
    while at < size:
        word = read_i64_le(text, at) if 0 <= at < size - 8 else word_at(text, at)
        zeros = (word ^ NEWLINES) - ONES | (word ^ SLASHES) - ONES
        zeros |= ((word | QUOTE_BITS) ^ APOSTROPHES) - ONES
        marks = (zeros & ~word) >> 7 & ONES
        if marks == 0:
            at += 8
            continue
        index = first_marked(marks)
        byte = word >> index * 8 & 0xFF
        at += index
        if byte == LINE_FEED:
            at += 1
            if at < size and splice_start(text, at - 1) == NOT_FOUND:
                at = _after_indentation(text, at)
                if _is_hash(text, at):
                    return at
        elif byte == ord("/"):
            at = max(after_comment(text, at), at + 1)
        elif byte == ord('"') or byte == ord("'"):
            at = closing_quote(text, at)
            if byte_at(text, at) != LINE_FEED:
                at += 1
        else:
            at += 1
    return NOT_FOUND


def _after_indentation(text: bytes, at: i64) -> i64:
    word = word_at(text, at)
    spaces = leading_spaces(word)
    while spaces == 8:
        at += 8
        word = word_at(text, at)
        spaces = leading_spaces(word)
    byte = word >> spaces * 8 & 0xFF
    if byte == ord("/") or byte == BACKSLASH or is_blank(byte):
        return after_blanks(text, at + spaces)
    return at + spaces


def _is_hash(text: bytes, at: i64) -> bool:
    byte = byte_at(text, at)
    if byte == ord("%"):
        return byte_at(text, after_splices(text, at + 1)) == ord(":")
    return byte == ord("#")
