import signal

import pytest

pytestmark = pytest.mark.slow

HELLO = '#include <stdio.h>\nint main(void) { printf("hello %d\\n", 42); }'


def test_each_kind_runs_and_satisfies_binutils(build_and_run, run, kind):
    assert build_and_run({"a.c": HELLO}, *kind, "-g") == "hello 42\n"
    assert run("readelf", "--all", "--debug-dump=info,frames", "program").stderr == ""
    assert run("strip", "program").stderr == ""
    assert run("./program").stdout == "hello 42\n"


def test_links_with_nothing_of_gcc(gcc, whip, run, write, inspect):
    write(
        "a.c",
        """#include <stdio.h>
        #include <stdlib.h>
        static void bye(void) { puts("bye"); }
        int main(void) { return atexit(bye); }""",
    )
    gcc("-c", "a.c")
    start, opening, closing = (
        gcc(f"-print-file-name={name}").stdout.strip() for name in ("Scrt1.o", "crti.o", "crtn.o")
    )
    whip("ld", "-pie", start, opening, "a.o", "-lc", closing, "-o", "program")
    assert run("./program").stdout == "bye\n"
    assert inspect().needed() == ["libc.so.6"]


def test_constructors_run_by_priority_and_then_in_order(build_and_run, kind):
    first = """#include <stdio.h>
        __attribute__((constructor)) static void a(void) { putchar('a'); }
        __attribute__((constructor(300))) static void b(void) { putchar('3'); }
        __attribute__((destructor(200))) static void c(void) { putchar('z'); }
        static int early;
        static void pre(void) { early = 1; }
        __attribute__((section(".preinit_array"), used)) static void (*p)(void) = pre;
        int main(void) { putchar(early ? 'm' : '?'); }"""
    second = """#include <stdio.h>
        __attribute__((constructor)) static void a(void) { putchar('b'); }
        __attribute__((constructor(200))) static void b(void) { putchar('2'); }
        __attribute__((destructor)) static void c(void) { putchar('y'); }"""
    old_style = """#include <stdio.h>
        static void c(void) { putchar('c'); }
        static void d(void) { putchar('d'); }
        __attribute__((section(".ctors"), used, aligned(8))) static void (*p[])(void) = {d, c};"""
    sources = {"a.c": first, "b.c": second, "c.c": old_style}
    assert build_and_run(sources, *kind, "-Wl,--gc-sections") == "23abcdmyz"


def test_section_bounds_are_defined_and_keep_their_section(build_and_run, kind):
    main = """#include <stdio.h>
        extern int __start_items[], __stop_items[];
        extern char __executable_start[], etext[], edata[], end[];
        __attribute__((section("items"), used)) static int a = 1;
        int zero;
        int main(void) {
            int sum = 0;
            for (int *p = __start_items; p < __stop_items; p++) sum += *p;
            char *places[] = {__executable_start, (char *)main, etext, edata, (char *)&zero, end};
            for (int i = 0; i < 5; i++) sum += 100 * (places[i] > places[i + 1]);
            printf("%d", sum);
        }"""
    other = '__attribute__((section("items"), used)) static int b = 20;'
    assert build_and_run({"a.c": main, "b.c": other}, *kind, "-Wl,--gc-sections") == "21"


def test_indirect_function_has_one_address(build_and_run, kind):
    definition = """static int seven(void) { return 7; }
        static void *choose(void) { return seven; }
        int f(void) __attribute__((ifunc("choose")));
        int (*pointer)(void) = f;"""
    main = """#include <stdio.h>
        extern int f(void), (*pointer)(void);
        int main(void) { printf("%d %d %d", f(), pointer(), pointer == f); }"""
    assert build_and_run({"a.c": main, "b.c": definition}, *kind) == "7 7 1"


def test_large_alignments_hold_in_memory(build_and_run, kind):
    source = """#include <stdio.h>
        _Alignas(65536) char data[1] = {1}, zeros[1];
        int main(void) {
            char *volatile a = data, *volatile b = zeros;
            printf("%ld %d", ((long)a | (long)b) & 65535, *a + *b);
        }"""
    assert build_and_run({"a.c": source}, *kind) == "0 1"


@pytest.mark.parametrize("flags", [["-mcmodel=large"], ["-mcmodel=medium"], ["-fno-plt", "-O2"]])
def test_other_code_models(build_and_run, flags):
    main = """#include <stdio.h>
        extern char big[]; int get(void);
        int relay(void) { return get(); }
        int main(void) { big[99999] = 5; printf("%d", relay()); }"""
    other = "char big[100000]; int get(void) { return big[99999]; }"
    assert build_and_run({"a.c": main, "b.c": other}, "-fPIC", *flags) == "5"


def test_relocated_constants_are_read_only(link, write, run, kind):
    write(
        "a.c",
        """int x;
        __attribute__((section(".data.rel.ro"))) int *volatile p = &x;
        int main(void) { p = 0; }""",
    )
    link(*kind, "a.c")
    assert run("./a.out", check=False).returncode == -signal.SIGSEGV
    link(*kind, "a.c", "-Wl,-z,norelro")
    run("./a.out")


def test_stack_is_executable_only_on_request(build_and_run, link, write, inspect):
    build_and_run({"a.c": HELLO, "b.s": "nop\n"})
    assert inspect().segments("PT_GNU_STACK")[0]["p_flags"] == 6
    write("c.s", '.section .note.GNU-stack,"x",@progbits\n')
    assert "requires an executable stack" in link("a.c", "c.s").stderr
    assert inspect("a.out").segments("PT_GNU_STACK")[0]["p_flags"] == 7


def test_gc_sections_drops_code_and_its_undefined_references(build_and_run, inspect, kind):
    source = HELLO + "\nvoid missing(void); void unused(void) { missing(); } void kept(void) {}"
    flags = ["-g", "-ffunction-sections", "-Wl,--gc-sections,-u,kept"]
    assert build_and_run({"a.c": source}, *kind, *flags) == "hello 42\n"
    assert {"unused", "kept"} & set(inspect().symbols()) == {"kept"}


def test_exceptions_cross_objects_that_share_templates(build_and_run, kind):
    shared = """#include <stdexcept>
        #include <string>
        template <class T> void fail(T) { throw std::runtime_error(std::string("th") + "rown"); }
        inline int &counter() { static int count; return count; }
        struct Guard { ~Guard() { counter()++; } };
        """
    main = """#include <iostream>
        void other();
        int main() {
            try { other(); } catch (std::exception &e) { std::cout << e.what(); }
            try { Guard guard; fail(1); } catch (...) { std::cout << counter(); }
        }"""
    sources = {"a.cc": shared + main, "b.cc": shared + "void other() { Guard guard; fail(2); }"}
    flags = ["-g", "-ffunction-sections", "-Wl,--gc-sections"]
    assert build_and_run(sources, *kind, *flags, driver="g++") == "thrown2"


def test_equal_strings_are_stored_once(build_and_run, kind):
    main = """#include <stdio.h>
        const char *first(void), *second(void), *table[] = {"one", "shared text"};
        int main(void) { printf("%s %s %d", table[0], first(), second() == table[1]); }"""
    other = """const char *first(void) { return "two"; }
        const char *second(void) { return "shared text"; }"""
    assert build_and_run({"a.c": main, "b.c": other}, "-O2", *kind) == "one two 1"


@pytest.mark.parametrize("flags", [[], ["-gz"], ["-gdwarf-4"]])
def test_debug_information_is_relocated(build_and_run, inspect, run, flags):
    build_and_run(
        {"a.c": HELLO, "b.c": "int x;\n\nint twice(int n) { return 2 * n; }"}, "-g", *flags
    )
    address = hex(inspect().symbols()["twice"]["st_value"])
    name, place = run("addr2line", "-sfe", "program", address).stdout.split()
    assert (name, place) == ("twice", "b.c:3")


def test_many_debug_strings_are_stored_once(build_and_run, inspect, run):
    names = [f"a_member_with_a_long_name_{number}" for number in range(3000)]
    structure = f"struct wide {{ int {', '.join(names)}; }}"
    sources = {"a.c": f"{structure} a;\n{HELLO}", "b.c": f"int first; {structure} b;"}
    build_and_run(sources, "-g")
    strings = inspect().elf.get_section_by_name(".debug_str").data()
    assert strings.count(names[-1].encode()) == 1
    assert run("readelf", "--debug-dump=info", "program").stdout.count(names[-1]) == 2


def test_output_does_not_depend_on_the_hash_seed(link, gcc, write, tmp_path, inspect):
    write("a.c", HELLO)
    gcc("-c", "a.c")
    for seed in "12":
        link(
            "-static",
            "a.o",
            "-Wl,--build-id,--gc-sections",
            "-o",
            seed,
            env={"PYTHONHASHSEED": seed},
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    (note,) = inspect("1").elf.get_section_by_name(".note.gnu.build-id").iter_notes()
    assert int(note["n_desc"], 16) != 0


def test_stripping(build_and_run, inspect):
    for flag, expected in [("-Wl,-S", {".symtab"}), ("-s", set())]:
        assert build_and_run({"a.c": HELLO}, "-g", flag) == "hello 42\n"
        names = {section.name for section in inspect().elf.iter_sections()}
        assert names & {".symtab", ".debug_info"} == expected


def test_freestanding_program_with_its_own_entry(link, write, run):
    write("a.s", ".globl go\ngo: mov $60, %eax\nmov $9, %edi\nsyscall\n")
    link("-nostdlib", "-static", "a.s", "-Wl,-e,go")
    assert run("./a.out", check=False).returncode == 9
    assert "cannot find entry symbol '_start'" in link("-nostdlib", "-static", "a.s").stderr


def test_partial_link_can_be_finished_by_either_linker(link, write, run):
    shared = "inline int &count() { static int n; return n; } static int own() { return %d; }\n"
    write("a.cc", shared % 1 + "int a() { count()++; throw own(); }")
    write("b.cc", shared % 20 + 'const char *b() { count() += own(); return "b"; }')
    write(
        "main.cc",
        shared % 300
        + """#include <cstdio>
        int a(); const char *b();
        int main() { try { a(); } catch (int n) { puts(b()); printf("%d", n + count() + own()); } }
        """,
    )
    link("-r", "-g", "-O1", "a.cc", "b.cc", "-o", "both.o")
    run("g++", "main.cc", "both.o", "-o", "theirs")
    link("main.cc", "both.o", "-o", "ours", driver="g++")
    assert run("./theirs").stdout == run("./ours").stdout == "b\n322"
