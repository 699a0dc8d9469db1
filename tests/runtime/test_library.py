"""The runtime library stands in for libgcc: one object from gcc prints the same with either."""

import re
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from coachwhip.api import runtime
from coachwhip.platform.x86_64 import X86_64_LINUX

pytestmark = pytest.mark.slow

PROGRAMS = Path(__file__).parent / "programs"
EXACT_FLAGS = ["-w", "-O1", "-fexceptions", "-frounding-math", "-fsignaling-nans"]
DIVIDES = "int main(int argc) { return ((__int128)argc << 100) / ((__int128)1 << 100) - 1; }"


@pytest.fixture
def links_as_gcc_does(cc, gcc, run):
    def compare(source, *flags, compile_flags=EXACT_FLAGS):
        gcc("-c", *compile_flags, source, "-o", "test.o")
        gcc("test.o", "-o", "theirs", *flags, "-lm", "-latomic")
        cc("test.o", "-o", "ours", *flags, "-lm", "-latomic")
        expected = run("./theirs").stdout
        assert expected
        assert run("./ours").stdout.splitlines() == expected.splitlines()

    return compare


def needed_libraries(path):
    with open(path, "rb") as file:
        tags = ELFFile(file).get_section_by_name(".dynamic").iter_tags("DT_NEEDED")
        return [tag.needed for tag in tags]


@pytest.mark.parametrize("name", ["integers", "floats", "complex", "atomics"])
def test_routines(name, links_as_gcc_does):
    links_as_gcc_does(PROGRAMS / f"{name}.c", "-static")


def test_index_lists_what_each_file_defines(whip, write):
    index = runtime.read_index()
    paths = {file: runtime.source_path(X86_64_LINUX, file) for file in set(index.values())}
    for file in [file for file, path in paths.items() if path]:
        write("helper.o", runtime.compile_source(X86_64_LINUX, paths[file]))
        defined = whip("nm", "-g", "--defined-only", "-j", "helper.o").stdout.split()
        assert set(defined) == {name for name in index if index[name] == file}


def test_static_libraries_of_the_system_lack_nothing(gcc, run):
    def symbols(flag, *libraries):
        paths = [gcc(f"-print-file-name={name}").stdout.strip() for name in libraries]
        return set(run("nm", "-g", "-j", flag, *paths).stdout.split())

    script = Path(gcc("-print-file-name=libm.a").stdout.strip()).read_text()
    wanted = symbols("-u", "libc.a", "libstdc++.a", re.search(r"libm-[\d.]+a", script)[0])
    wanted &= symbols("--defined-only", "libgcc.a", "libgcc_eh.a")
    assert len(wanted) > 30
    assert wanted - runtime.read_index().keys() == set()


@pytest.mark.parametrize("flags", [[], ["-static"], ["-static-pie"]], ids=str)
def test_unwinding_through_gccs_frames(flags, links_as_gcc_does):
    links_as_gcc_does(PROGRAMS / "threads.c", *flags)


def test_unwinding_through_our_frames(agrees_with_gcc):
    agrees_with_gcc((PROGRAMS / "threads.c").read_text(), "-static", "-w")


@pytest.mark.parametrize("flags", [[], ["-static"]], ids=str)
def test_objects_from_gxx(flags, links_as_gcc_does):
    links_as_gcc_does(PROGRAMS / "exceptions.cc", "-lstdc++", *flags, compile_flags=["-O2"])


def test_only_an_unwinder_comes_from_the_systems_libgcc(cc, gcc, write, tmp_path):
    cc("-w", write("divides.c", DIVIDES))
    assert needed_libraries(tmp_path / "a.out") == ["libc.so.6"]
    gcc("-c", *EXACT_FLAGS, PROGRAMS / "threads.c")
    cc("threads.o")
    assert needed_libraries(tmp_path / "a.out") == ["libc.so.6", "libgcc_s.so.1"]


def test_processor_features(links_as_gcc_does, agrees_with_gcc, write):
    features = """cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 sse4a fma4 xop fma
        avx512f bmi bmi2 aes pclmul avx512vl avx512bw avx512dq avx512cd avx512vbmi avx512ifma
        avx512vpopcntdq avx512vbmi2 gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 adx abm
        clflushopt clwb cmpxchg16b cmpxchg8b f16c fsgsbase fxsave lahf_lm lm lzcnt movbe osxsave
        prfchw rdpid rdrnd rdseed sha vaes xsave xsavec xsaveopt xsaves amx-tile avxvnni avx512fp16
        x86-64 x86-64-v2 x86-64-v3 x86-64-v4"""
    questions = [f'supports("{name}")' for name in features.split()] + ['is("intel")', 'is("amd")']
    body = "".join(f"SHOW(__builtin_cpu_{question})\n" for question in questions)
    source = '#include <stdio.h>\n#define SHOW(x) printf("%s %d\\n", #x, !!x);\n'
    source += f"int main() {{ __builtin_cpu_init(); {body} }}"
    links_as_gcc_does(write("features.c", source))
    agrees_with_gcc(source)


def test_question_about_the_processor_that_has_no_answer(reject_c):
    source = 'int f(void) { return __builtin_cpu_is("znver2"); }'
    assert "does not know 'znver2'" in reject_c(source)
    assert "only on x86-64" in reject_c(source, "--target=aarch64-linux-gnu")


def test_overflow_aborts_under_ftrapv(cc, gcc, write, run):
    source = "int main(int n) { volatile int big = 1 << 29; return -big * (n + 3) == 0; }"
    gcc("-c", "-ftrapv", "-w", write("trap.c", source))
    cc("trap.o")
    assert run("./a.out", check=False).returncode == 0
    assert run("./a.out", "more", check=False).returncode == -6


def test_a_programs_own_routine_wins(run_c):
    source = """
        int __popcountdi2(long value) { return 42; }
        int __bswapsi2(int);
        int main(void) { return __popcountdi2(1) + __bswapsi2(1 << 24); }
    """
    assert run_c(source, check=False).returncode == 43


def test_a_library_does_not_export_its_routines(cc, whip, write):
    source = "__int128 f(__int128 a, __int128 b) { return a / b; }"
    cc("-shared", "-fPIC", write("f.c", source), "-o", "libf.so")
    assert "__divti3" in whip("nm", "libf.so").stdout
    assert "__divti3" not in whip("nm", "-D", "libf.so").stdout


@pytest.mark.parametrize("flags", [[], ["-static"]], ids=str)
def test_link_without_gccs_files(flags, cc, gcc, run, write, tmp_path):
    """The system root holds nothing but the C library."""
    libraries = Path(gcc("-print-file-name=libc.so").stdout.strip()).resolve().parent
    root = tmp_path / "root"
    for folder in (libraries, Path("/lib", libraries.name), Path("/lib64")):
        copy = root / folder.relative_to("/")
        copy.mkdir(parents=True, exist_ok=True)
        for pattern in ("*crt?.o", "libc[._]*", "libm[.-]*", "libmvec*", "ld-linux*"):
            for path in folder.glob(pattern):
                (copy / path.name).symlink_to(path.resolve())
    (root / "usr/include").symlink_to("/usr/include")
    source = r"""
        #include <complex.h>
        #include <stdio.h>
        int main(int argc, char **argv) {
            double complex z = argc + 2 * I;
            printf("%g %d\n", creal(cpow(z, 2) * z), (int)(((__int128)argc << 100) % 1000));
        }"""
    environment = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    trace = cc(f"--sysroot={root}", write("a.c", source), "-lm", "-Wl,-t", *flags, env=environment)
    assert all(line.startswith(str(root)) for line in trace.stdout.splitlines())
    assert run("./a.out").stdout == "-11 376\n"


def test_frame_whose_size_is_an_expression(cc, write, run):
    """The CFA is rsp + abs(-16), by way of DW_OP_rot, which turns `x rsp 16` into `16 x rsp`."""
    rule = "0x0f, 11, 0x30, 0x77, 0, 0x09, 0xf0, 0x19, 0x17, 0x16, 0x13, 0x22, 0x96"
    write(
        "through.s",
        f""".globl through; through: .cfi_startproc; push %rax; .cfi_escape {rule}
        call *%rdi; pop %rcx; ret; .cfi_endproc""",
    )
    source = """
        #include <execinfo.h>
        int through(int (*)(void));
        static int depth(void) { void *addresses[32]; return backtrace(addresses, 32); }
        int main(void) { return through(depth) - depth(); }
    """
    cc("-static", write("a.c", source), "through.s")
    assert run("./a.out", check=False).returncode == 1
