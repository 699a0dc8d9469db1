import pytest


@pytest.fixture
def expand(cc):
    def words(text, *flags, **options):
        return cc("-E", "-P", *flags, "-", input=text, **options).stdout.split()

    return words


def test_macros_apply_in_order(expand):
    assert expand("A B C", "-DA", "-DB=2", "-UB", "-Wp,-DC=3") == ["1", "B", "3"]


def test_folders_are_searched_in_the_order_of_their_kinds(expand, write):
    kinds = ["quote", "plain", "cpath", "system", "after"]
    for kind in kinds:
        write(f"{kind}/h.h", kind + ("\n#include_next <h.h>" if kind != "after" else ""))
    flags = "-idirafter after -isystem system -I plain -iquote quote".split()
    assert expand('#include "h.h"', *flags, env={"CPATH": "cpath"}) == kinds


def test_sysroot_moves_the_system_headers_but_not_ours(expand, write):
    write("root/usr/include/stdio.h", "#include <iso646.h>\nelsewhere and")
    assert expand("#include <stdio.h>", "--sysroot=root") == ["elsewhere", "&&"]


def test_nostdinc_leaves_no_standard_folder(cc):
    result = cc("-E", "-nostdinc", "-", input="#include <stddef.h>", check=False)
    assert result.returncode == 1 and "stddef.h" in result.stderr


def test_forced_include_comes_first(expand, write):
    write("first.h", "one\n#define X three")
    assert expand("two X", "-include", "first.h") == ["one", "two", "three"]


def test_date_comes_from_source_date_epoch(expand, cc):
    words = expand("__DATE__ __TIME__", env={"SOURCE_DATE_EPOCH": "86461"})
    assert words == ['"Jan', "2", '1970"', '"00:01:01"']
    result = cc("-E", "-", env={"SOURCE_DATE_EPOCH": "soon"}, check=False)
    assert "SOURCE_DATE_EPOCH must be" in result.stderr


@pytest.mark.parametrize(
    "flags",
    ["", "-fPIC -O2", "-fno-pie -Os", "-fpie -pthread", "-ffreestanding -std=c99", "-ansi -O"]
    + ["-funsigned-char -fstack-protector-strong", "-fgnu89-inline -fstack-protector-all"],
)
def test_flags_define_the_macros_that_they_do_in_gcc(flags, expand, gcc):
    probe = (
        "__PIC__ __OPTIMIZE__ __OPTIMIZE_SIZE__ _REENTRANT __STDC_HOSTED__ __STRICT_ANSI__"
        " __STDC_VERSION__ __CHAR_UNSIGNED__ __SSP_STRONG__ __SSP_ALL__ __GNUC_GNU_INLINE__ __PIE__"
    )
    expected = gcc("-E", "-P", "-fPIE", *flags.split(), "-", input=probe).stdout.split()
    assert expand(probe, *flags.split()) == expected


def test_macro_list_shows_the_claimed_gcc_version(cc):
    lines = cc("-E", "-dM", "-fgnuc-version=7.1", "-").stdout.splitlines()
    assert {"#define __GNUC__ 7", "#define __GNUC_MINOR__ 1"} <= set(lines)


@pytest.mark.parametrize(
    ("flags", "file"),
    [
        ("-MM", None),
        ("-MM -MP -MT a$ -MQ b$", None),
        ("-MM -MG -DGENERATED", None),
        ("-MM -o rule", "rule"),
        ("-MMD -c", "a.d"),
        ("-MMD -c -o src/b.o", "src/b.d"),
        ("-MMD -o program", "program.d"),
        ("-MMD -MF rule -MT target -c", "rule"),
        ("-Wp,-MMD,rule -c", "rule"),
    ],
)
def test_make_rules_match_gcc(flags, file, cc, gcc, write, tmp_path):
    write("src/odd $#.h", '#ifdef GENERATED\n#include "later.h"\n#endif\n')
    write("src/a.c", '#include <stddef.h>\n#include "odd $#.h"\nint main(void) { return 0; }')

    def rule(compiler):
        text = compiler(*flags.split(), "src/a.c").stdout
        if file:
            text = (tmp_path / file).read_text()
            (tmp_path / file).unlink()
        return sorted(text.replace("\\\n", "").split())

    assert rule(cc) == rule(gcc) != []


def test_full_rule_lists_system_headers(cc, write):
    write("a.c", "#include <errno.h>")
    assert "/usr/include/errno.h" in cc("-M", "a.c").stdout.split()


def test_preprocessed_text_is_not_expanded_again(cc, write):
    write("done.c", "int unix;")
    assert cc("-c", "done.c", check=False).returncode == 1
    cc("-c", "-fpreprocessed", "done.c")


def test_equals_sign_stands_for_the_system_root(cc, write):
    write("root/extra/h.h", "found")
    assert "found" in cc("-E", "--sysroot=root", "-I=/extra", "-", input="#include <h.h>").stdout


def test_header_to_precompile_is_checked_and_then_read_as_text(cc, write, run, tmp_path):
    write("all.h", "enum { STATUS = 3 };")
    cc("all.h")
    assert (tmp_path / "all.h.gch").exists()
    cc("-Winvalid-pch", "-include", "all.h", write("a.c", "int main() { return STATUS; }"), "all.h")
    assert run("./a.out", check=False).returncode == 3
    assert "bad.h:1" in cc("-x", "c-header", "-c", write("bad.h", "int int;"), check=False).stderr
