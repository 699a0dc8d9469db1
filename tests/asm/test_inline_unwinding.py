"""`.cfi_` directives in an `asm` statement add to the unwind rules of its function."""

import pytest

from scripts.run_programs import emulator_for

RETURN_ADDRESS = {"x86_64": "rip", "aarch64": "x30", "riscv64": "ra"}

DEPTH = r"""
    #include <execinfo.h>
    #include <stdio.h>
    __attribute__((noinline)) int depth(void) { void *frames[20]; return backtrace(frames, 20); }
"""


@pytest.mark.slow
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("machine", RETURN_ADDRESS)
def test_undefined_return_address_ends_a_backtrace(machine, level, cc, write, run):
    source = r"""
        __attribute__((noinline)) void report(int early) {
            int before = depth();
            if (early) return;
            __asm__(".cfi_remember_state; .cfi_undefined RETURN_ADDRESS");
            int within = depth();
            __asm__ volatile(".cfi_restore_state" : : "r"(within));
            printf("%d %d %d\n", before > 2, within, depth() == before);
        }
        int main(int count, char **words) { report(count); report(count - 1); }
    """.replace("RETURN_ADDRESS", RETURN_ADDRESS[machine])
    cc(f"--target={machine}", level, "-static", write("a.c", DEPTH + source))
    assert run(*emulator_for(machine), "./a.out").stdout == "1 2 1\n"


def test_adjustments_count_from_the_compiled_frame(run_c):
    source = r"""
        __attribute__((noinline)) int pushing(void) {
            int plain = depth(), pushed;
            __asm__ volatile("sub $32, %%rsp; .cfi_adjust_cfa_offset 32; call depth;"
                             "add $32, %%rsp; .cfi_adjust_cfa_offset -32"
                : "=a"(pushed) : : "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11");
            return pushed == plain && depth() == plain;
        }
        int main(void) { printf("%d", pushing()); }
    """
    assert run_c(DEPTH + source, "-O2").stdout == "1"
