import pytest

pytestmark = pytest.mark.slow


def printing(declarations, arguments, format_="%d"):
    body = f'int main(void) {{ printf("{format_}", {arguments}); }}'
    return {"main.c": f"#include <stdio.h>\n{declarations}\n{body}"}


def test_variable_is_shared_under_all_its_names(build_and_run, library, dynamic_kind):
    library(
        "a",
        """int value = 3; extern int twin __attribute__((alias("value")));
        const int constant = 40;
        int read_twin(void) { return twin; }""",
    )
    main = printing(
        "extern int value; extern const int constant; int read_twin(void);",
        "(value += constant, read_twin())",
    )
    assert build_and_run(main, *dynamic_kind, "-la") == "43"


def test_function_has_one_address_everywhere(build_and_run, library, dynamic_kind):
    library("a", "int f(void) { return 5; } void *address(void) { return f; }")
    main = printing(
        "int f(void); void *address(void); int (*const table[])(void) = {f};",
        "address() == f, table[0] == f, f()",
        "%d %d %d",
    )
    assert build_and_run(main, *dynamic_kind, "-la") == "1 1 5"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], "22"),
        (["-Wl,-Bsymbolic-functions"], "12"),
        (["-Wl,-Bsymbolic"], "11"),
        (["-fvisibility=protected"], "11"),
        (["-Wl,--dynamic-list=list"], "21"),
    ],
)
def test_program_replaces_what_the_library_lets_it(build_and_run, library, write, flags, expected):
    write("list", "{ f; };")
    library(
        "a", "int v = 1; int f(void) { return 1; } int g(void) { return f() * 10 + v; }", *flags
    )
    main = printing("int v = 2; int f(void) { return 2; } int g(void);", "g()")
    assert build_and_run(main, "-la") == expected


def test_program_exports_only_what_is_wanted(build_and_run, library, inspect):
    library("a", "int back(void); int call(void) { return back(); }")
    main = printing("int call(void); int back(void) { return 4; } int spare;", "call()")
    assert build_and_run(main, "-la") == "4"
    assert inspect().exports() == {"back"}
    build_and_run(main, "-la", "-rdynamic")
    assert {"back", "spare", "main"} <= inspect().exports()
    build_and_run(main, "-la", "-Wl,--export-dynamic-symbol=sp*")
    assert inspect().exports() == {"back", "spare"}


@pytest.mark.parametrize("style", ["gnu", "sysv", "both"])
def test_every_symbol_is_found_through_the_hash_table(build_and_run, library, style):
    names = [f"a_rather_long_name_{number}" for number in range(500)]
    library("a", "".join(f"int {name} = 1;" for name in names), f"-Wl,--hash-style={style}")
    main = printing(f"extern int {', '.join(names)};", " + ".join(names))
    assert build_and_run(main, "-fPIC", "-la") == "500"


def test_as_needed_keeps_only_the_libraries_in_use(build_and_run, library, inspect):
    library("used", "int indirect(void); int used(void) { return indirect(); }")
    library("indirect", "int indirect(void) { return 1; }")
    library("weak", "int maybe(void) { return 1; }")
    main = printing("int used(void), maybe(void) __attribute__((weak));", "used() + !!maybe")
    libraries = ["-lused", "-lindirect", "-lweak"]
    assert build_and_run(main, "-Wl,--as-needed", *libraries) == "1"
    assert inspect().needed() == ["libused.so", "libindirect.so", "libc.so.6"]
    assert build_and_run(main, "-Wl,--no-as-needed", *libraries) == "2"


def test_soname_and_run_path(library, link, write, inspect):
    library("a", "int f;", "-Wl,-soname,liba.so.1")
    write("main.c", "extern int f; int main(void) { return f; }")
    link("main.c", "liba.so", "-Wl,-rpath,/a,-rpath=/b,-z,now")
    assert inspect("a.out").needed()[0] == "liba.so.1"
    assert inspect("a.out").tags("DT_RUNPATH")[0].runpath == "/a:/b"
    assert inspect("a.out").tags("DT_FLAGS")[0]["d_val"] == 8
    link("main.c", "liba.so", "-Wl,-rpath,/a,--disable-new-dtags")
    assert inspect("a.out").tags("DT_RPATH")[0].rpath == "/a"


def test_old_programs_keep_the_old_version(build_and_run, library, write, run, inspect):
    write("one.map", "V1 { global: f; local: *; };")
    library("a", "int f(void) { return 1; }", "-Wl,--version-script=one.map")
    main = printing("int f(void);", "f()")
    assert build_and_run(main, "-la") == "1"
    write(
        "two.map",
        '# two\r\nV1 { global: f; local: *; };\r\nV2 { extern "C" { f; "g" }; h?; /**/ } V1;',
    )
    source = """__asm__(".symver old, f@V1; .symver new, f@@V2");
        int old(void) { return 10; } int new(void) { return 20; } int g, h1, hidden;"""
    library("a", source, "-Wl,--version-script=two.map")
    assert inspect("liba.so").exports() == {"f", "g", "h1"}
    assert run("./program").stdout == "10"
    assert build_and_run(main, "-la") == "20"
    assert build_and_run(printing('__asm__(".symver f, f@V1"); int f(void);', "f()"), "-la") == "10"
    run("gcc", "main.c", "-L.", "-la", "-Wl,-rpath,$ORIGIN", "-o", "theirs")
    assert run("./theirs").stdout == "10"


def test_unloading_a_library_runs_its_exit_handlers(build_and_run, library):
    source = """#include <stdio.h>
        #include <stdlib.h>
        static void handler(void) { printf("handler "); }
        __attribute__((constructor)) static void start(void) { atexit(handler); }
        __attribute__((destructor)) static void stop(void) { printf("destructor "); }"""
    library("a", source, "-nostartfiles")
    main = printing("#include <dlfcn.h>", 'dlclose(dlopen("liba.so", RTLD_NOW))')
    assert build_and_run(main) == "destructor handler 0"


def test_exclude_libs_hides_an_archive(library, gcc, run, write, inspect):
    write("inner.c", "int inner(void) { return 1; }")
    gcc("-c", "-fPIC", "inner.c")
    run("ar", "rc", "libinner.a", "inner.o")
    source = "int inner(void); int outer(void) { return inner(); }"
    library("a", source, "-linner")
    assert inspect("liba.so").exports() == {"inner", "outer"}
    library("a", source, "-linner", "-Wl,--exclude-libs,ALL")
    assert inspect("liba.so").exports() == {"outer"}


def test_text_relocations_work_with_a_warning(build_and_run, link, refused):
    table = ".section .rodata\n.globl table\ntable: .quad value\n"
    sources = printing("int value = 6; extern int *table;", "*table") | {"b.s": table}
    assert build_and_run(sources) == "6"
    assert "DT_TEXTREL" in link(*sources).stderr
    assert "read-only section" in refused(sources, "-Wl,-z,text")


def test_loose_ends_are_errors_where_gnu_ld_makes_them_so(library, refused, link):
    source = "void missing(void); void f(void) { missing(); }"
    library("a", source)
    assert "reference to 'missing'" in refused({"a.c": source}, "-shared", "-fPIC", "-Wl,-z,defs")
    error = refused({"main.c": "void f(void); int main(void) { f(); }"}, "liba.so")
    assert "undefined reference to 'missing'\n  wanted by liba.so" in error
    link("main.c", "liba.so", "-Wl,--allow-shlib-undefined")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("V1 { f; }", "v.map:1: expected ';'"),
        ("V1 { f; };\nV2 { g; } V0;", "v.map:2: version 'V0' is not defined"),
        ('{ extern "C++" { a::*; }; };', 'extern "C++" is not supported'),
        ("V1 { /* f; };", "unterminated comment"),
    ],
)
def test_bad_version_script(refused, write, script, message):
    write("v.map", script)
    assert message in refused({"a.c": "int f;"}, "-shared", "-Wl,--version-script=v.map")


@pytest.mark.parametrize("where", ["-Wl,-rpath,$ORIGIN/inner", "-Wl,-rpath,${ORIGIN}/inner"])
def test_library_of_a_library_calls_back_into_the_program(
    where, build_and_run, library, refused, tmp_path
):
    library("b", "int callback(void); int inner(void) { return callback() + 1; }")
    library("a", "int inner(void); int outer(void) { return inner(); }", "-lb", where)
    (tmp_path / "inner").mkdir()
    (tmp_path / "libb.so").rename(tmp_path / "inner/libb.so")
    main = printing("int outer(void); int callback(void) { return 6; }", "outer()")
    assert build_and_run(main, "-la") == "7"
    error = refused(printing("int outer(void), inner(void);", "outer() + inner()"), "./liba.so")
    assert "inner/libb.so defines it, but is not on the command line" in error


def test_loose_end_is_found_once_every_library_is(library, link, refused, write):
    library("b", "int inner;")
    library("a", "extern int inner, lost; int f(void) { return inner + lost; }", "-lb")
    main = printing("int f(void);", "f()")
    assert "reference to 'lost'" in refused(main, "liba.so", "-Wl,-rpath-link,.")
    link(*main, "liba.so")  # libb.so is nowhere in sight, and might define it


@pytest.mark.parametrize("name", ["liba.so", "liba.a"])
def test_search_passes_over_a_library_for_another_machine(
    name, build_and_run, library, refused, gcc, run, write, tmp_path
):
    gcc("-m32", "-c", write("narrow/a.c", "int value = 32;"), "-o", "narrow/a.o")
    run("ar", "rc", "narrow/liba.a", "narrow/a.o")
    if name == "liba.so":
        (tmp_path / "narrow/a.o").rename(tmp_path / "narrow/liba.so")
    main = printing("extern int value;", "value")
    assert f"narrow/{name} is for another machine" in refused(main, "-Lnarrow", "-la")
    library("a", "int value = 64;")
    assert build_and_run(main, "-Lnarrow", "-la") == "64"
