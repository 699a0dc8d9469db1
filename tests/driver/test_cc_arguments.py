import re
from pathlib import Path

import pytest

from coachwhip.api import ignored_flags
from coachwhip.driver.cc.arguments import parse_arguments
from coachwhip.driver.response_files import expand_response_files
from coachwhip.support.diagnostics import CompileError


def parse(line):
    return parse_arguments(line.split())


def test_value_may_be_joined_or_separate():
    for line in ("-DA=1 -Iinc -UB -oout --sysroot=/s", "-D A=1 -I inc -U B -o out --sysroot /s/"):
        command = parse(line)
        assert command.settings.preprocessor.macros == [("D", "A=1"), ("U", "B")]
        assert command.settings.preprocessor.include_folders[0] == "inc"
        assert (command.output, command.settings.sysroot) == ("out", "/s")


def test_long_spellings():
    command = parse("--define-macro A=1 --include=a.h --output=out --std c99 --language c b.txt")
    options = command.settings.preprocessor
    assert (options.macros, options.forced_includes) == ([("D", "A=1")], ["a.h"])
    assert (command.output, command.settings.dialect.year) == ("out", 1999)
    assert command.sources()[0].language == "c"


def test_linker_flags_keep_their_place_among_the_files():
    command = parse("a.o -Wl,--whole-archive,x.a -l m -Xlinker -z -Xlinker now b.c -u f")
    words = "a.o --whole-archive x.a -lm -z now b.c -u f"
    assert [given.path for given in command.inputs] == words.split()


def test_language_lasts_until_the_next_x():
    command = parse("a.txt -x c b.txt c.s -x none d.s e.S f.i")
    languages = [source.language for source in command.sources()]
    assert languages == ["c", "c", "assembler", "assembler-with-cpp", "cpp-output"]


@pytest.mark.parametrize(
    ("flag", "year", "gnu"),
    [("-ansi", 1989, False), ("-std=gnu99", 1999, True), ("--std=c2x", 2023, False)],
)
def test_standard(flag, year, gnu):
    dialect = parse(flag).settings.dialect
    assert (dialect.year, dialect.gnu) == (year, gnu)


def test_last_of_opposite_flags_wins():
    settings = parse("-fPIC -g -fcommon -fstack-protector -fPIE -g0 -fno-common").settings
    assert (settings.code.shared, settings.code.debug, settings.dialect.common) == (False,) * 3
    assert settings.code.stack_protector == "default"


def test_flags_that_distributions_build_with_are_accepted():
    settings = parse(
        "-g -O3 -fwrapv -fPIC -Wall -fstack-protector-strong -Werror=format-security -pipe"
        " -fvisibility=hidden -Wp,-D_FORTIFY_SOURCE=2 -ffile-prefix-map=/b=. -flto=auto -m64"
        " -fno-semantic-interposition -fno-strict-overflow -fcf-protection -mtune=generic"
        " -fstack-clash-protection -grecord-gcc-switches --param=ssp-buffer-size=4 -fexceptions"
        " -mno-omit-leaf-frame-pointer -fno-short-enums -fno-builtin-malloc"
    ).settings
    assert settings.code.shared and settings.code.debug
    assert settings.preprocessor.macros == [("D", "_FORTIFY_SOURCE=2")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        *[
            (flag, f"option '{flag}' is not supported")
            for flag in "-fsanitize=address -fshort-enums -m32 -mno-sse -mno-red-zone -pg".split()
        ],
        *[
            (flag, f"unrecognized command-line option '{flag}'")
            for flag in "-fbogus -std=c++17 -Oops -fvisibility=dim --bogus -gstabs".split()
        ],
        ("a.cpp", "C++ is not supported"),
        ("a.pas", "is Pascal source; `whip pc` builds it"),
        ("-x c++ a.c", "language 'c++' is not supported"),
        ("a.c -o", "missing argument to '-o'"),
        ("-j0", "needs a positive number"),
        ("-fgnuc-version=x", "needs a version"),
    ],
)
def test_refusal_names_the_cause(line, message):
    with pytest.raises(CompileError, match=re.escape(message)):
        parse(line)


def test_manual_lists_every_ignored_and_refused_flag():
    manual = (Path(__file__).parents[2] / "docs" / "usage.md").read_text()
    tables = ignored_flags.IGNORED + ignored_flags.IGNORED_EITHER_WAY + ignored_flags.REFUSED
    assert set(tables.split()) <= set(manual.split())


def test_response_files_nest_and_quote(write):
    inner = write("inner", b"\xef\xbb\xbf-DA='1 2'\r\n\"b c.c\"\r\nd\\ e#.c")
    outer = write("outer", f"-c '@{inner}' -w")
    expanded = expand_response_files([f"@{outer}", "@absent"])
    assert expanded == ["-c", "-DA=1 2", "b c.c", "d e#.c", "-w", "@absent"]


@pytest.mark.parametrize(
    ("text", "message"), [("@r", "name itself"), ("'a", "no closing"), ("a\0", "not text")]
)
def test_bad_response_file(text, message, cc, write):
    write("r", text)
    assert message in cc("@r", check=False).stderr
