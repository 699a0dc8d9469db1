"""What `load` links, and how long it stays."""

import gc
import os
import sys
import textwrap
import zlib

import pytest

import coachwhip
from bench import workloads
from coachwhip.support.version import build_kind

LIFE = """
#include <stdlib.h>
void note(const char *);
int printf(const char *, ...);
int numbers[2] = {1, 2};
int *address(void) { return numbers; }
static void leave(void) { note("atexit"); }
__attribute__((constructor)) static void second(void) { note("second"); atexit(leave); }
__attribute__((constructor(200))) static void first(void) { note("first"); }
__attribute__((destructor)) static void last(void) { note("destructor"); }
"""


@pytest.fixture
def python(run, write):
    """python(text) runs a script in a process of its own."""
    path = os.pathsep.join([os.path.dirname(coachwhip.__path__[0]), *sys.path])

    def run_script(text, *before, **options):
        script = write("script.py", "import coachwhip\n" + textwrap.dedent(text))
        return run(*before, sys.executable, script, env={"PYTHONPATH": path}, **options)

    return run_script


@pytest.fixture
def without_collector():
    gc.disable()
    yield
    gc.enable()


def is_mapped(address):
    with open("/proc/self/maps") as maps:
        ranges = [line.split()[0].split("-") for line in maps if "coachwhip" in line]
    return any(int(low, 16) <= address < int(high, 16) for low, high in ranges)


def test_sources_of_every_kind_link_together(write, gcc):
    write("include/a.h", "struct pair { int a, b; }; int from_text(void), from_object(void);")
    path = write("a b.c", '#include "a.h"\nint f(struct pair p) { return p.b + from_text(); }')
    gcc("-c", "-fPIC", write("object.c", "int from_object(void) { return 100; }"))
    sources = [
        "struct pair; static int f; int from_object(void), from_bytes(void);"
        " int from_text(void) { return f + N + from_object() + from_bytes(); }",
        path,
        str(path.with_name("object.o")),
        coachwhip.compile("int from_bytes(void) { return 1000; }"),
    ]
    lib = coachwhip.load(sources, include_dirs=[path.parent / "include"], defines={"N": 10}, opt=2)
    assert lib.f(lib.pair(0, 1)) == 1111


def test_header_alone_binds_an_installed_library():
    z = coachwhip.load("#include <zlib.h>", libraries=["z"])
    data = b"coachwhip " * 50
    out, size = bytearray(600), z.uLongf(600)
    assert z.compress2(out, size, data, len(data), z.Z_BEST_COMPRESSION) == z.Z_OK
    assert zlib.decompress(out[: size.value]) == data
    back = bytearray(len(data))
    stream = z.z_stream(next_in=out, avail_in=size.value, next_out=back, avail_out=len(back))
    assert z.inflateInit_(stream, z.ZLIB_VERSION, z["sizeof(z_stream)"]) == z.Z_OK
    assert (z.inflate(stream, z.Z_FINISH), z.inflateEnd(stream)) == (z.Z_STREAM_END, z.Z_OK)
    assert back == data


def test_libraries_are_found_in_folders_by_path_and_in_archives(write, gcc, run, tmp_path):
    for name in ("one", "two", "three"):
        source = write(f"{name}.c", f"int {name}(void) {{ return {len(name)}; }}")
        gcc("-fPIC", source, *(["-c"] if name == "three" else ["-shared", "-o", f"lib{name}.so"]))
    run("ar", "rc", "libthree.a", "three.o")
    libraries = ["one", tmp_path / "libtwo.so", "three"]
    header = "int one(void), two(void), three(void);"
    lib = coachwhip.load(header, libraries=libraries, library_dirs=[tmp_path])
    assert (lib.one(), lib.two(), lib.three()) == (3, 3, 5)
    with pytest.raises(coachwhip.CompileError, match="cannot find -lone"):
        coachwhip.load(header, libraries=["one"])


def test_python_sees_the_variables_that_the_c_library_uses(monkeypatch):
    lib = coachwhip.load("#include <math.h>\nextern char **environ;")
    monkeypatch.setenv("COACHWHIP_TEST", "1")
    entries = []
    while lib.environ[len(entries)]:
        entries.append(bytes(lib.environ[len(entries)]))
    assert (b"COACHWHIP_TEST=1" in entries, lib.cos(0)) == (True, 1)


def test_each_library_has_its_own_names():
    source = "int n = N; int getpid(void) { return n++; } int f(void) { return getpid(); }"
    libraries = [coachwhip.load(source, defines={"N": number}) for number in range(3)]
    assert [lib.f() for lib in libraries * 2] == [0, 1, 2, 1, 2, 3]


@pytest.mark.parametrize(
    "survivor",
    [
        pytest.param(lambda lib: lib, id="library"),
        pytest.param(lambda lib: lib.address, id="function"),
        pytest.param(lambda lib: lib.printf, id="variadic function"),
        pytest.param(lambda lib: lib.numbers, id="variable"),
        pytest.param(lambda lib: lib.address(), id="result"),
        pytest.param(lambda lib: lib["int *"](), id="out parameter"),
        pytest.param(lambda lib: lib.div_t(), id="structure"),
    ],
)
def test_library_goes_with_the_last_reference(survivor, without_collector):
    notes = []
    lib = coachwhip.load(LIFE, symbols={"note": notes.append})
    address = int(lib.address())
    kept = survivor(lib)
    del lib
    assert (notes, is_mapped(address)) == ([b"first", b"second"], True)
    del kept
    assert (notes[2:], is_mapped(address)) == ([b"atexit", b"destructor"], False)


def test_library_in_a_cycle_serves_the_finalizers_of_the_cycle():
    notes = []
    users = []

    class User:
        def __init__(self, function):
            self.function = function

        def __del__(self):
            notes.append(self.function()[1])

    lib = coachwhip.load(LIFE, symbols={"note": lambda text, users=users: notes.append(text)})
    address = int(lib.address())
    users.append(User(lib.address))
    del lib, users
    gc.collect()
    assert (2 in notes, b"destructor" in notes, is_mapped(address)) == (True, True, False)


def test_destructors_run_when_python_exits(python):
    printed = python(f"lib = coachwhip.load({LIFE!r}, symbols={{'note': print}})")
    assert printed.stdout.split() == ["b'first'", "b'second'", "b'atexit'", "b'destructor'"]
    assert printed.stderr == ""


def test_exception_in_a_constructor_comes_out_of_load():
    source = "void f(void); __attribute__((constructor)) void start(void) { f(); }"
    with pytest.raises(ZeroDivisionError):
        coachwhip.load(source, symbols={"f": lambda: 1 / 0})


def test_exception_in_a_destructor_is_reported(monkeypatch):
    lost = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: lost.append(report.exc_type))
    source = "void f(void); __attribute__((destructor)) void stop(void) { f(); }"
    coachwhip.load(source, symbols={"f": lambda: 1 / 0})
    assert lost == [ZeroDivisionError]


def test_memory_is_never_writable_and_executable(python):
    script = """
    import os
    descriptors = os.listdir("/proc/self/fd")
    lib = coachwhip.load("int n; int f(int (*g)(void)) { return g(); }")
    assert lib.f(lambda: 3) == 3
    assert os.listdir("/proc/self/fd") == descriptors
    print(open("/proc/self/maps").read())
    """
    permissions = {line.split()[1] for line in python(script).stdout.splitlines() if line}
    assert "r-xp" in permissions
    assert not [mode for mode in permissions if "wx" in mode]


@pytest.mark.parametrize(
    ("message", "assembly"),
    [
        ("writable and executable", '.section .mixed,"awx"; .byte 0'),
        ("executable stack", '.section .note.GNU-stack,"x"'),
        ("read-only section", ".text; here: .quad here"),
    ],
)
def test_code_that_needs_such_memory_is_refused(message, assembly, write):
    with pytest.raises(coachwhip.CompileError, match=message):
        coachwhip.load(write("a.s", assembly + "\n"))


@pytest.mark.slow
def test_gdb_stops_in_loaded_code_and_forgets_it_afterwards(python):
    script = """
    import os, signal
    source = "int square(int n) {\\n int result = n * n;\\n return result;\\n}"
    lib = coachwhip.load(source, debug=True, filename="square.c")
    lib.square(7)
    del lib
    os.kill(os.getpid(), signal.SIGTRAP)
    """
    commands = ["set breakpoint pending on", "break square.c:3", "run", "print result", "backtrace"]
    commands += ["maintenance info jit", "continue", "echo DROPPED", "info address square"]
    flags = [word for command in commands for word in ("-ex", command)]
    result = python(script, "gdb", "-nx", "-batch", *flags, "--args", check=False)
    before, _, after = result.stdout.partition("DROPPED")
    assert "square (n=7) at square.c:3" in before
    assert "$1 = 49" in before and "jit_code_entry" in before
    assert "Py_RunMain" in before
    assert "Cannot remove breakpoints" not in result.stdout + result.stderr
    assert 'No symbol "square"' in result.stderr + after


@pytest.mark.slow
def test_sqlite_answers_a_query_through_a_python_callback():
    sqlite = coachwhip.load(workloads.source_file("sqlite"))
    rows = []

    def on_row(context, count, values, names):
        rows.append({bytes(names[i]): bytes(values[i]) for i in range(count)})
        return 0

    def shout(context, count, values):
        text = bytes(sqlite.sqlite3_value_text(values[0])).upper()
        sqlite.sqlite3_result_text(context, text, -1, sqlite.SQLITE_TRANSIENT)

    db = sqlite["sqlite3 *"]()
    assert sqlite.sqlite3_open(":memory:", db) == sqlite.SQLITE_OK
    sqlite.sqlite3_create_function(db, "shout", 1, sqlite.SQLITE_UTF8, None, shout, None, None)
    query = """create table t(k, v); insert into t values ('a', 1), ('b', 2), ('a', 40);
        select shout(k) as key, sum(v) as total from t group by k"""
    assert sqlite.sqlite3_exec(db, query, on_row, None, None) == sqlite.SQLITE_OK
    assert rows == [{b"key": b"A", b"total": b"41"}, {b"key": b"B", b"total": b"2"}]
    assert sqlite.sqlite3_close(db) == sqlite.SQLITE_OK


@pytest.mark.slow
def test_ten_thousand_loads_leave_memory_flat(python):
    count = 10000 if build_kind() == "compiled" else 1000
    script = f"""
    import gc, os
    SOURCE = '''
    struct pair {{ int a, b; }};
    _Thread_local int calls;
    int host(int);
    __attribute__((destructor)) static void stop(void) {{}}
    int f(struct pair *p) {{ return calls++ + host(p->b) + N; }}
    '''

    def usage_after(count):
        for number in range(count):
            lib = coachwhip.load(SOURCE, defines={{"N": number}}, symbols={{"host": abs}})
            assert lib.f(lib.pair(0, -1)) == lib.N + 1
        gc.collect()
        resident = int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        return resident, open("/proc/self/maps").read().count("memfd")

    print(*usage_after(500), *usage_after({count}))
    """
    settled, mappings, final, final_mappings = map(int, python(script).stdout.split())
    assert final - settled < 2_000_000
    assert final_mappings == mappings
