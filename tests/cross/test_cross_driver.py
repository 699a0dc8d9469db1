"""Choosing a target, and finding its C library and its emulator."""

import sys

import pytest

HELLO = "#include <stdio.h>\nint main(int n, char **words) { puts(words[1]); return n; }\n"


def test_run_starts_the_emulator(target, whip, write):
    write("hello.c", HELLO)
    result = whip("run", target.flag, "hello.c", "two words", check=False)
    assert (result.stdout, result.returncode) == ("two words\n", 2)


def test_missing_emulator_is_named(target, whip, write):
    write("hello.c", HELLO)
    result = whip("run", target.flag, "hello.c", check=False, env={"PATH": ""})
    assert result.returncode == 1 and "install qemu-user" in result.stderr
    assert "needs qemu-user" in whip("targets", env={"PATH": ""}).stdout


def test_targets_are_listed(target, whip):
    [line] = [line for line in whip("targets").stdout.splitlines() if target.triple in line]
    assert line.endswith(f"links; runs under qemu-{target.machine}")


@pytest.mark.parametrize("source", [HELLO, "int main(void) {}"], ids=["header", "start file"])
def test_missing_c_library_says_what_to_install(target, write, tmp_path, source):
    write("hello.c", source)
    result = target.cc(f"--sysroot={tmp_path}", "hello.c", check=False)
    package = {"aarch64": "arm64"}.get(target.machine, target.machine)
    assert result.returncode == 1 and f"libc6-dev-{package}-cross" in result.stderr


def test_root_with_the_loader_of_musl_means_musl(target, write, tmp_path):
    write(f"lib/ld-musl-{target.machine}.so.1", "")
    answer = target.cc(f"--sysroot={tmp_path}", "-dumpmachine").stdout
    assert answer == f"{target.machine}-linux-musl\n"


def test_type_and_limit_macros_are_those_of_gcc(target):
    ours, theirs = (
        dict(line.split(" ", 2)[1:] for line in tool("-dM", "-E", "-").stdout.splitlines())
        for tool in (target.cc, target.gcc)
    )
    endings = ("_TYPE__", "_WIDTH__", "_MANT_DIG__", "_UNSIGNED__", "ALIGNMENT__")
    names = [name for name in ours if name.endswith(endings) or name.startswith("__SIZEOF_")]
    assert len(names) > 60
    assert {name: ours[name] for name in names} == {name: theirs.get(name) for name in names}


@pytest.mark.parametrize("spelling", ["arm64", "aarch64-linux", "aarch64-unknown-linux-gnu"])
def test_other_spellings_of_a_triple(cc, spelling):
    assert cc("-target", spelling, "-dumpmachine").stdout == "aarch64-linux-gnu\n"


@pytest.mark.parametrize("triple", ["mips-linux-gnu", "aarch64-apple-darwin"])
def test_unknown_target_is_refused(cc, triple):
    result = cc(f"--target={triple}", "-dumpmachine", check=False)
    assert result.returncode == 1 and "riscv64-linux-gnu" in result.stderr


def test_object_of_another_machine_is_refused(target, cc, write):
    write("hello.c", HELLO)
    cc("-c", "hello.c")
    result = target.cc("hello.o", check=False)
    assert result.returncode == 1 and f"not for {target.machine}" in result.stderr


def test_native_build_imports_nothing_of_other_machines(run, write):
    write("hello.c", HELLO + '__asm__("nop");')
    script = (
        "import sys; from coachwhip.driver.main import main;"
        "main(['cc', '-g', 'hello.c']); print(*sys.modules)"
    )
    modules = run(sys.executable, "-c", script).stdout
    assert "arch.x86_64.linking" in modules
    assert not [name for name in modules.split() if "aarch64" in name or "riscv" in name]
    assert "cross_" not in modules


@pytest.mark.parametrize("flag", ["-msse2", "-m64", "-march=x86-64", "-march=rv64imac"])
def test_flag_for_another_processor_is_refused(target, flag):
    result = target.cc(flag, "-E", "-", check=False)
    assert result.returncode == 1 and f"'{flag}' is not supported for this target" in result.stderr


def test_flag_for_this_processor_is_taken(target):
    name = {"aarch64": "armv8.2-a+crc", "riscv64": "rv64gc_zba"}[target.machine]
    assert target.cc(f"-march={name}", "-mtune=generic", "-E", "-").stderr == ""
