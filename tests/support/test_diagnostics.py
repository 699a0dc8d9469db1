import pytest

from coachwhip.support.diagnostics import Diagnostics, WarningOptions, plain_error
from coachwhip.support.positions import SourceMap
from coachwhip.support.suggestions import did_you_mean


def diagnostics_for(text, *flags):
    options = WarningOptions()
    for flag in flags:
        options.apply(flag)
    sources = SourceMap()
    return Diagnostics(sources, options), sources.add_file("list.c", text).start


def test_an_error_underlines_its_token():
    diagnostics, start = diagnostics_for(b"\r\n/* \xe9 */ head->nxt = 0;\r\n")
    error = diagnostics.error(start + 16, "no member 'nxt'")
    assert diagnostics.failed()
    assert diagnostics.render(error.diagnostics[0], False).splitlines() == [
        "list.c:2:15: error: no member 'nxt'",
        "    2 | /* \ufffd */ head->nxt = 0;",
        "      |               ^~~",
    ]
    assert "\x1b[1;31merror:" in diagnostics.render(error.diagnostics[0], True)


def test_an_error_may_have_no_place():
    diagnostics, _ = diagnostics_for(b"")
    assert diagnostics.render(plain_error("no input").diagnostics[0], False) == "error: no input\n"


@pytest.mark.parametrize(
    ("option", "flags", "expected"),
    [
        ("overflow", "", ["warning"]),
        ("overflow", "-w -Werror", []),
        ("overflow", "-Wno-overflow", []),
        ("", "-Werror", ["error"]),
        ("unused-variable", "", []),
        ("unused-variable", "-Wall", ["warning"]),
        ("unused-variable", "-Wno-unused-variable -Wall", []),
        ("unused-variable", "-Wall -Wno-unused", []),
        ("unused-variable", "-Werror=unused-variable", ["error"]),
        ("unused-variable", "-Wno-error=unused-variable -Wall -Werror", ["warning"]),
        ("unused-variable", "-Wno-error=unused-variable", []),
        ("unused-parameter", "-Wall", []),
        ("unused-parameter", "-Wall -Wextra", ["warning"]),
        ("format-security", "-Wformat=2", ["warning"]),
        ("format", "-Wall -Wformat=0", []),
    ],
)
def test_flags_decide_a_warnings_severity(option, flags, expected):
    diagnostics, start = diagnostics_for(b"x", *flags.split())
    diagnostics.warn(start, option, "message")
    assert [diagnostic.severity for diagnostic in diagnostics.reported] == expected
    assert diagnostics.enabled(option) == bool(expected)


def test_suggestions_must_be_close():
    assert did_you_mean("nxt", ["value", "next"]) == "; did you mean 'next'?"
    assert did_you_mean("nxt", ["value"]) == ""
