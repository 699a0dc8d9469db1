from coachwhip.frontend.c.preprocessor.printer import macro_definitions, preprocessed_text
from coachwhip.frontend.c.tokens import position_of


def test_tokens_are_never_glued_together(begin, expand):
    source = '#define I(x) x\nI(+)+ I(a)b I(1)I(.) I(/)* I(/)/ I(.)I(.). I(L)"s" I(<): I(1e)+ I(-)>'
    assert expand(preprocessed_text(begin(source), False)) == expand(source)


def test_lines_keep_their_shape(begin):
    source = '#define f(x) x\nint a;\n\n  b = f(1\n+2)*3;\nf\nc _Pragma("omp x") d\n'
    assert preprocessed_text(begin(source), False).decode().splitlines()[:4] == [
        "int a;",
        "  b = 1 +2*3;",
        "f",
        "c",
    ]
    assert b"\n#pragma omp x\n" in preprocessed_text(begin(source), False)


def test_markers_name_every_file_and_its_standing(begin, write):
    write("s/a.h", "#define A\n")
    text = preprocessed_text(begin("x\n#include <a.h>\ny", system_folders=["s"]), True)
    assert text == b'# 1 "test.c"\nx\n# 1 "s/a.h" 1 3 4\n# 3 "test.c" 2\ny\n'


def test_the_output_reads_back_with_the_same_lines(begin, drain, write):
    def places(preprocessor):
        sources = preprocessor.diagnostics.sources
        positions = [position_of(token) for token in drain(preprocessor)]
        return [
            (sources.locate(at).path, sources.locate(at).line, sources.in_system_header(at))
            for at in positions
        ]

    write("s/a.h", "\n\nb\n#pragma pack(1)\nc")
    source = "a\n#include <a.h>\nd" + "\n" * 20 + 'e\n#line 3 "x\\"y"\n/*\n*/ f'
    text = preprocessed_text(begin(source, system_folders=["s"]), True)
    assert places(begin(text, preprocessed=True)) == places(begin(source, system_folders=["s"]))


def test_assembly_source_keeps_comments_dollars_and_lines(begin):
    source = "#define N 4\n#define L(x) .L ## x: #1\n# a comment\nL(a) mov $N, \\\n%eax\n1: jmp 1b"
    assert preprocessed_text(begin(source, assembler=True), False).decode().splitlines() == [
        " # a comment",
        ".La: #1 mov $4, %eax",
        "1: jmp 1b",
    ]


def test_definitions_are_listed_as_written(begin):
    lines = [
        "#define a 1 + 2",
        "#define b(x,y) #x x ## y",
        "#define c(x,...) __VA_OPT__(x y) , ## __VA_ARGS__",
        "#define d(rest...) rest",
    ]
    assert macro_definitions(begin("\n".join(lines), preprocessed=True)).decode().split("\n") == [
        *lines,
        "",
    ]
