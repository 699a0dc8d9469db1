"""Source as people really save it gives the clean file's result."""

import pytest

C_FILES = {
    "main.c": b"""#include "part.h"
#include <stdio.h> // NOTE
/* NOTE */ int main(void) {
    printf("%d %d %s|" "a\\
b\\n", TWICE(__LINE__), line, "TEXT"); // NOTE
}
""",
    "part.h": b"""#ifndef PART
#define PART /* NOTE */
#define TWICE(x) \\
    ((x) * 2)
int line = __LINE__;
#endif // NOTE
""",
}
PASCAL_FILES = {
    "main.pas": b"""{$mode objfpc}
uses Part; // NOTE
{ NOTE } begin
  {$if defined(FPC)
    and (Two = 2)} {$i step.inc} {$endif};
  WriteLn({$i %LINE%}, ' TEXT|ab') (* NOTE *)
end.
""",
    "part.pas": b"unit Part; // NOTE\ninterface\nconst Two = 2;\nimplementation\nend.\n",
    "step.inc": b"Write(Two * 4, ' ')\n// NOTE\n",
}
FORMS = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "lone cr": lambda text: text.replace(b"\n", b"\r"),
    "lone cr but for the last": lambda text: text.rstrip().replace(b"\n", b"\r") + b"\n",
    "mixed": lambda text: text.replace(b"NOTE\n", b"NOTE\r").replace(b";\n", b";\r\n"),
    "bom": lambda text: b"\xef\xbb\xbf" + text,
    "no last newline": lambda text: text.rstrip(),
    "tabs": lambda text: text.replace(b"  ", b"\t").replace(b"e ", b"e\t").replace(b"f ", b"f\t"),
    "form feeds": lambda text: b"\f" + text.replace(b";\n", b";\f\n") + b"\f\n",
    "latin-1": lambda text: text.replace(b"NOTE", b"\xe9\x85\xff").replace(b"TEXT", b"\xe9\xa0"),
    "utf-8": lambda text: text.replace(b"NOTE", "é\u2028".encode()).replace(b"TEXT", "é€".encode()),
}
LANGUAGES = {"c": ("cc", C_FILES, b"10 5"), "pascal": ("pc", PASCAL_FILES, b"8 6")}
FOLDERS = ["my café", 'a "b" #1 $2', "caf\udce9"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_form_changes_nothing(language, form, write, whip, run):
    tool, files, numbers = LANGUAGES[language]
    folder = FOLDERS[list(FORMS).index(form) % len(FOLDERS)]
    main, *_ = [write(f"{folder}/{name}", FORMS[form](text)) for name, text in files.items()]
    assert whip(tool, "-g", main, "-o./program").stderr == ""
    text = FORMS[form](b"TEXT") if form in ("latin-1", "utf-8") else b"TEXT"
    assert run("./program", text=False).stdout == numbers + b" " + text + b"|ab\n"


@pytest.mark.parametrize("form", FORMS)
def test_form_changes_nothing_in_assembly_and_scripts(form, write, whip):
    files = {
        "a.s": b'# NOTE\n.globl shown, hidden\nshown: nop\n.include "b.s"\n',
        "b.s": b"# NOTE\nhidden: nop\n",
        "inputs": b"# NOTE\nINPUT(a.o)\n",
        "versions": b"# NOTE\n{ global: shown; local: *; };\n",
    }
    for name, text in files.items():
        write(name, FORMS[form](text))
    whip("as", "a.s", "-o", "a.o")
    whip("ld", "-shared", "inputs", "--version-script=versions")
    assert whip("nm", "-Dj", "a.out").stdout == "shown\n"
    assert "hidden" in whip("nm", "a.out").stdout


def test_assembly_in_utf_16_is_named(write, whip):
    write("a.s", "nop\n".encode("utf-16"))
    assert "UTF-16" in whip("as", "a.s", check=False, text=False).stderr.decode(errors="replace")


@pytest.mark.parametrize("folder", [*FOLDERS, "back\\slash", "back\\ slash"])
def test_paths_are_quoted_as_by_gcc(folder, write, cc, gcc):
    write(f"{folder}/a.h", "char *header = __FILE__;\n")
    write(f"{folder}/a.c", '#include "a.h"\nchar *source = __FILE__;\n')
    for flags in ["-MM", "-MP", "-MQ", f"{folder}/a.o"], ["-E", "-P"]:
        assert (
            cc(f"{folder}/a.c", *flags).stdout.split()
            == gcc(f"{folder}/a.c", *flags).stdout.split()
        )
    write(f"{folder}/a.h", "int wrong = ;\n")
    cc("-E", f"{folder}/a.c", "-o", "a.i")
    for compiler in cc, gcc:
        assert f"{folder}/a.h:1:" in compiler("-c", "a.i", check=False).stderr


def test_assembler_reads_a_quoted_path_back(write, cc):
    path = 'a "b\\c/é.S'
    write(path, "frob\n")
    assert cc("-c", path, check=False).stderr.startswith(f"{path}:1:")


def test_stray_character_that_cannot_be_seen_is_spelled(reject_c):
    assert "stray '\\32'" in reject_c("int n = \x1a;")
