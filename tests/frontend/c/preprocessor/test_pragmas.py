from coachwhip.frontend.c.tokens import KIND_MASK, PRAGMA, position_of


def test_the_parser_gets_only_its_own_pragmas(begin, drain):
    preprocessor = begin(
        '#pragma  pack(push,/**/1)\n#pragma STDC FP_CONTRACT ON\n_Pragma("weak f")'
    )
    assert [(t & KIND_MASK, preprocessor.names.text_of(t)) for t in drain(preprocessor)] == [
        (PRAGMA, "pack(push, 1)"),
        (PRAGMA, "weak f"),
    ]


def test_a_pragma_in_an_argument_lands_where_the_argument_does(expand):
    source = '#define P(x) _Pragma(#x)\n#define f(a, b) 1 a 2 a\nf(P(pack()), P(GCC error "no"))'
    assert expand(source) == "1 pack() 2 pack()"


def test_messages(messages):
    source = '#define V "1"\n#pragma message("v" V)\n#pragma GCC warning "w"\n#pragma odd one'
    assert messages(source, "-Wall") == [
        "test.c:2:2: note: #pragma message: v1",
        "test.c:3:2: warning: w",
        "test.c:4:2: warning: ignoring '#pragma odd one'",
    ]


def test_diagnostic_pragmas_apply_by_position(begin, drain, write):
    write("h.h", 'b\n#pragma GCC diagnostic error "-Wunused"\nc')
    source = """
        #define DO(x) _Pragma(#x)
        #define QUIET(x) DO(GCC diagnostic push) DO(GCC diagnostic ignored "-Wunused-label") \\
            x DO(GCC diagnostic pop)
        a
        #pragma GCC diagnostic push
        #include "h.h"
        d QUIET(e) f
        #pragma GCC diagnostic pop
        g"""
    preprocessor = begin(source, "-Wall")
    diagnostics = preprocessor.diagnostics
    for token in drain(preprocessor):
        diagnostics.warn(position_of(token), "unused-label", preprocessor.names.text_of(token))
    assert " ".join(f"{d.message}:{d.severity}" for d in diagnostics.reported) == (
        "a:warning b:warning c:error d:error f:error g:warning"
    )
