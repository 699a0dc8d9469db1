import random

import pytest

from coachwhip.support.positions import POSITION_LIMIT, OutOfPositionsError, SourceMap


def test_lines_and_columns_are_right_in_any_order():
    generator = random.Random(1)
    text = bytes(generator.choices(b"abcdef\n\x8a\x0b", k=5000))
    sources = SourceMap()
    files = [sources.add_file(name, text) for name in ("a.c", "b.c")]
    for offset in [*range(0, 5001, 7), *generator.choices(range(5001), k=500)]:
        file = generator.choice(files)
        location = sources.locate(file.start + offset)
        assert (location.path, location.line, location.column) == (
            file.path,
            text.count(b"\n", 0, offset) + 1,
            offset - text.rfind(b"\n", 0, offset),
        )


def test_an_expanded_token_is_located_where_the_outermost_macro_was_used():
    sources = SourceMap()
    header = sources.add_file("a.h", b"#define A x y", 0, True)
    main = sources.add_file("a.c", b"\n  A")
    definition = sources.add_definition(header.start + 8)
    sources.add_body_token(header.start + 10)
    sources.add_body_token(header.start + 12)
    position = main.start + 3
    for _ in range(300):
        position = sources.add_expansion(definition, 2, position) + 1
    location = sources.locate(position)
    assert (location.path, location.line, location.column) == ("a.c", 2, 3)
    assert sources.written_at(position) == header.start + 12
    assert sources.in_system_header(position) and not sources.in_system_header(main.start)


def test_running_out_of_positions_is_an_error():
    with pytest.raises(OutOfPositionsError):
        SourceMap().add_expansion(0, POSITION_LIMIT, 1)
