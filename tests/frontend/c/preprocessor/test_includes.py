import pytest


def test_folders_are_searched_in_order(expand, write):
    for folder in "qisa":
        write(
            f"{folder}/h.h", f"{folder}\n#if __has_include_next(<h.h>)\n#include_next <h.h>\n#endif"
        )
    write("h.h", "here\n#include_next <h.h>")
    folders = {
        "quote_folders": ["q"],
        "include_folders": ["s", "i", "absent", "i/"],
        "system_folders": ["s"],
        "after_folders": ["a"],
    }
    assert expand('#include "h.h"', **folders) == "here q i s a"
    assert expand("#include <h.h>", **folders) == "i s a"


def test_a_quoted_name_starts_beside_the_including_file(expand, write):
    write("a dir/a.h", '#include "b.h"')
    write("a dir/b.h", "__FILE__ __FILE_NAME__ __BASE_FILE__ __INCLUDE_LEVEL__")
    assert expand('#include "a dir/a.h"') == '"a dir/b.h" "b.h" "test.c" 2'


def test_macros_expand_only_outside_a_written_name(expand, write):
    write("linux/a.h", "1")
    write("b.h", "2")
    source = """
        #if __has_include(<linux/a.h>) && !__has_include("linux")
        #include <linux//a.h>
        #endif
        #define NAME(x) <x.h>
        #if __has_include(NAME(b))
        #include NAME(b)
        #endif"""
    assert expand(source, include_folders=["."]) == "1 2"


@pytest.mark.parametrize(
    ("header", "times_read"),
    [
        ("/* c */\n#ifndef G\n#define G\n#if 1\n#else\n#endif\n#endif\n", 1),
        ("#if !defined(G)\n#define G\n#endif", 1),
        ("#pragma once\n", 1),
        ("#ifndef G\n#define G\n#else\n#endif", 2),
        ("#ifndef G\n#define G\n#endif\nx", 2),
        ("x\n#ifndef G\n#define G\n#endif", 2),
        ("#ifndef G\n#define G\n#endif\n#define H", 2),
        ("#if !defined G || 1\n#define G\n#endif", 2),
        ("#ifndef G\n#endif", 2),
    ],
)
def test_only_a_guarded_header_is_read_once(begin, drain, write, header, times_read):
    write("h.h", header)
    preprocessor = begin('#include "h.h"\n' * 2)
    drain(preprocessor)
    assert [file.path for file in preprocessor.diagnostics.sources.files].count("h.h") == times_read
    assert [header.path for header in preprocessor.dependencies] == ["h.h"]


def test_once_knows_a_file_by_another_path(expand, write):
    write("d/h.h", "#pragma once\nx")
    assert expand('#include "d/h.h"\n#include "d/../d/h.h"') == "x"


def test_files_that_come_before_the_main_one(expand, write):
    write("system/stdc-predef.h", "#define P 1")
    write("macros.h", "#define M 2\ndropped")
    write("forced.h", "P M")
    settings = {"forced_includes": ["forced.h"], "macro_includes": ["macros.h"]}
    assert expand("end", system_folders=["system"], **settings) == "1 2 end"


def test_a_header_that_includes_itself_is_stopped(reject, write):
    write("h.h", '#include "h.h"')
    assert "nested more than 200 deep" in reject('#include "h.h"').message


def test_a_conditional_cannot_span_files(reject, write):
    write("h.h", "#endif")
    assert str(reject('#if 1\n#include "h.h"')) == "h.h:1:2: error: #endif without #if"


def test_missing_libc_headers_get_advice(reject):
    assert "libc6-dev" in reject("#include <stdio.h>").notes[0].message
    assert reject("#include <zlib.h>").notes == []


def test_system_headers_do_not_warn_unless_they_ask(messages, write):
    write("s/a.h", "#define A 1\n#define A 2\n#warning old")
    write("b.h", "#pragma GCC system_header\n#define A 3")
    assert messages('#include <a.h>\n#include "b.h"', system_folders=["s"]) == [
        "s/a.h:3:2: warning: #warning old"
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('#embed "data"', "0 , 10 , 255"),
        ('#embed "data" limit(1 + 1) prefix(a,) __suffix__(,(z))', "a , 0 , 10 , ( z )"),
        ('#embed "data" limit(0) prefix(a) if_empty(none)', "none"),
        ('#if __has_embed("data") == 1 && __has_embed("data" limit(0)) == 2\nyes\n#endif', "yes"),
        ('#if !__has_embed("absent") && !__has_embed("data" a::b(1))\nyes\n#endif', "yes"),
    ],
)
def test_embed(expand, write, line, expected):
    write("data", b"\0\n\xff")
    assert expand(line) == expected


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ("size(1)", "unsupported #embed parameter 'size'"),
        ("limit(1) limit(1)", "duplicate"),
        ("limit(-1)", "must not be negative"),
        ("limit(1", "missing ')'"),
        ("limit", "expected '('"),
    ],
)
def test_bad_embed_parameters(reject, write, parameters, message):
    write("data", "a")
    assert message in reject(f'#embed "data" {parameters}').message
