"""The runtime library stands in for each machine's libgcc."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from coachwhip.api import runtime

PROGRAMS = Path(__file__).parents[1] / "runtime" / "programs"
EXACT_FLAGS = ["-w", "-O1", "-fexceptions", "-frounding-math", "-fsignaling-nans"]
THIRDS = "int main(int n, char **words) { return (long double)n / 3 * 3 != 1; }"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["integers", "floats", "complex", "atomics", "threads"])
def test_object_from_gcc_prints_the_same_with_either_library(target, name):
    target.gcc("-c", *EXACT_FLAGS, PROGRAMS / f"{name}.c", "-o", "test.o")
    target.gcc("test.o", "-o", "theirs", "-static", "-lm", "-latomic")
    target.cc("test.o", "-o", "ours", "-static", "-lm")
    ours, theirs = (target.run(program).stdout.splitlines() for program in ("./ours", "./theirs"))
    assert len(ours) == len(theirs) > 0
    # These machines' libgcc rounds a complex quotient with fused multiplications.
    differing = [line for line, expected in zip(ours, theirs, strict=True) if line != expected]
    assert [line for line in differing if not re.fullmatch(r"__divdc3 \w+", line)] == []


@pytest.mark.slow
@pytest.mark.parametrize("target", ["aarch64"], indirect=True)
@pytest.mark.parametrize("protection", ["standard", "pac-ret+b-key"])
def test_unwinding_past_signed_addresses_and_scalable_vectors(target, write, protection):
    source = """
        #include <arm_sve.h>
        #include <execinfo.h>
        int depth(void *unused) { void *addresses[32]; return backtrace(addresses, 32); }
        int scalable(void) { svint8_t vector; return depth(&vector); }
        int main(void) { return scalable() - depth(0); }
    """
    flags = [f"-mbranch-protection={protection}", "-march=armv8-a+sve", "-fomit-frame-pointer"]
    target.gcc("-c", *flags, write("test.c", source))
    target.cc("-static", "test.o")
    assert target.run("./a.out", check=False).returncode == 1


def test_static_c_library_lacks_nothing(target, run):
    def symbols(flag, *libraries):
        paths = [target.gcc(f"-print-file-name={name}").stdout.strip() for name in libraries]
        return set(run(f"{target.triple}-nm", "-g", "-j", flag, *paths).stdout.split())

    wanted = symbols("-u", "libc.a", "libm.a")
    wanted &= symbols("--defined-only", "libgcc.a", "libgcc_eh.a")
    assert len(wanted) > 20
    assert wanted - runtime.read_index().keys() == set()


@pytest.mark.slow
@pytest.mark.parametrize("cache", ["folder", "file"], ids=["empty cache", "unwritable cache"])
def test_links_that_race_give_one_program(target, write, tmp_path, cache):
    write("file", "")  # even root cannot make a folder in it
    target.cc("-c", write("thirds.c", THIRDS))

    def link(output):
        result = target.cc("thirds.o", "-o", output, env={"XDG_CACHE_HOME": str(tmp_path / cache)})
        assert result.stderr == ""
        return (tmp_path / output).read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(link, "abcd"))) == 1
    assert target.run("./a").returncode == 0
    assert any(tmp_path.rglob(f"{target.triple}-quad*.o")) == (cache == "folder")


def test_narrow_atomics_from_gcc_link_without_its_libraries(target, write):
    source = r"""
        #include <stdio.h>
        #define SHOW(x) printf("%d ", x);
        #define UPDATE(name) \
            SHOW(__atomic_fetch_##name(p, -77, 5)) SHOW(__atomic_##name##_fetch(p, 91, 5)) \
            SHOW(__sync_fetch_and_##name(p, -3)) SHOW(__sync_##name##_and_fetch(p, 1234))
        #define CHECK(Type) { \
            static Type objects[3] = {1, -100, 3}, *p = objects + 1, expected; \
            UPDATE(add) UPDATE(sub) UPDATE(and) UPDATE(or) UPDATE(xor) UPDATE(nand) \
            SHOW(__atomic_exchange_n(p, -5, 5)) SHOW(__sync_val_compare_and_swap(p, -5, -6)) \
            SHOW(__atomic_compare_exchange_n(p, &expected, 7, 0, 5, 5)) SHOW(expected) \
            SHOW(__sync_bool_compare_and_swap(p, -6, 8)) SHOW(*p) SHOW(p[-1] + p[1]) }
        int main(void) { CHECK(signed char) CHECK(unsigned short) }
    """
    target.gcc("-c", "-w", write("test.c", source))
    target.gcc("test.o", "-latomic", "-o", "theirs")
    expected = target.run("./theirs").stdout
    for name in "test.o", "test.c":
        target.cc("-w", name, "-o", "ours")
        assert target.run("./ours").stdout == expected != ""


def test_code_that_a_program_writes_can_be_run(target, write):
    returns_42 = {"aarch64": "0x52800540, 0xd65f03c0", "riscv64": "0x02a00513, 0x8067"}
    source = """
        #include <string.h>
        #include <sys/mman.h>
        int main(void) {
            unsigned words[] = {WORDS};
            int rights = PROT_READ | PROT_WRITE | PROT_EXEC;
            char *code = mmap(0, 4096, rights, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            memcpy(code, words, sizeof words);
            __builtin___clear_cache(code, code + sizeof words);
            return ((int (*)(void))code)();
        }
    """
    target.cc(write("test.c", source), f"-DWORDS={returns_42[target.machine]}")
    assert target.run("./a.out", check=False).returncode == 42
