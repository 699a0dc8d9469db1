"""The flags that are ignored and those that are refused, as docs/usage.md lists them.

A name that ends in `*` stands for every flag that starts so. Each table is one string, because a
command looks at a handful of its entries and building a set would cost more.
"""

from __future__ import annotations

from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

# These permit or tune optimisations, diagnostics and hardening. `-fno-NAME` is ignored as well.
IGNORED_EITHER_WAY: Final = (
    " -falign-* -fassociative-math -fasynchronous-unwind-tables -fbuiltin* -fcaller-saves"
    " -fcf-protection* -fcolor-diagnostics -fconserve-stack -fcrossjumping -fcx-limited-range"
    " -fdefer-pop -fdelete-null-pointer-checks -fdiagnostics-* -fdump-* -fdwarf2-cfi-asm"
    " -fearly-inlining -feliminate-unused-debug-types -ferror-limit=* -fexceptions"
    " -fexcess-precision=* -fexpensive-optimizations -ffast-math -ffat-lto-objects"
    " -ffinite-math-only -ffloat-store -ffp-contract=* -fgcse* -fgraphite* -fident"
    " -fif-conversion* -finline* -fipa-* -fivopts -fjump-tables -floop-* -flto* -fmath-errno"
    " -fmax-errors=* -fmerge-* -fmessage-length=* -fmodulo-sched -fomit-frame-pointer"
    " -fopenmp-simd -foptimize-* -fpch-* -fpeel-loops -fplt -fpredictive-commoning"
    " -fprefetch-loop-arrays -frandom-seed=* -freciprocal-math -frecord-gcc-switches"
    " -frename-registers -freorder-* -frounding-math -fschedule-* -fsemantic-interposition"
    " -fshow-column -fsignaling-nans -fsigned-zeros -fstack-check* -fstack-clash-protection"
    " -fstrength-reduce -fstrict-* -ftls-model=* -ftracer -ftrack-macro-expansion* -ftrapping-math"
    " -ftree-* -funit-at-a-time -funroll-* -funsafe-math-optimizations -funswitch-loops"
    " -funwind-tables -fuse-linker-plugin -fvar-tracking* -fvect-cost-model* -fverbose-asm"
    " -fvisibility-inlines-hidden -fweb -fwhole-program -fworking-directory -fwrapv*"
    " -maes -mavx* -mbmi* -mcrc32 -mcx16 -mf16c -mfma* -mlzcnt -mmmx -momit-leaf-frame-pointer"
    " -mpclmul -mpopcnt -msha -msse3 -msse4* -mssse3 "
)

# These ask for what is always so, or for nothing that a program can see.
IGNORED: Final = (
    " -fasm -fdollars-in-identifiers -fexec-charset=UTF-8 -fextended-identifiers"
    " -finput-charset=UTF-8 -fsigned-bitfields -fuse-ld=* -m64 -march=* -masm=att -mcmodel=small"
    " -mfpmath=sse -mieee-fp -mred-zone -msse -msse2 -mtls-dialect=* -mtune=*"
    " -no-canonical-prefixes"
    " -pass-exit-codes -pipe -Qunused-arguments -shared-libgcc -static-libgcc -static-libstdc++ "
)

# These change a program's meaning or layout, or ask for a feature that is not there.
# `-fno-NAME` asks for what is always so, and is ignored.
REFUSED: Final = (
    " --coverage -fanalyzer -fblocks -fcall-* -fdirectives-only -fexec-charset=* -ffixed-*"
    " -fgnu-tm -finput-charset=* -finstrument-functions* -fleading-underscore -fms-extensions"
    " -fnon-call-exceptions -fopenacc -fopenmp -fpack-struct* -fpcc-struct-return"
    " -fplan9-extensions -fplugin* -fprofile-* -fsanitize* -fshort-enums -fshort-wchar"
    " -fsingle-precision-constant -fsplit-stack -fsso-struct=* -ftest-coverage -ftrapv"
    " -ftrivial-auto-var-init=* -funsigned-bitfields -fwide-exec-charset=* -fzero-call-used-regs=*"
    " -m16 -m32 -mabi=* -masm=* -mcmodel=* -mfpmath=* -mgeneral-regs-only -mlong-double-*"
    " -mms-bitfields -mno-80387 -mno-red-zone -mno-sse -mno-sse2 -msoft-float -mx32 -p -pg"
    " -C -CC -dD -dI -dN -dU -H -save-temps* -specs* -traditional* -trigraphs "
)


def check_is_harmless(flag: str, target_defaults: str = "") -> None:
    """Raise an error unless `flag`, which nothing has acted on, can be ignored."""
    if _is_listed(flag, IGNORED) or _is_listed(flag, target_defaults):
        return
    if _is_listed(flag, REFUSED):
        raise plain_error(f"command-line option '{flag}' is not supported")
    is_negated = flag.startswith(("-fno-", "-mno-"))
    name = flag[:2] + flag[5:] if is_negated else flag
    if not (_is_listed(name, IGNORED_EITHER_WAY) or _is_listed(name, REFUSED)):
        raise plain_error(f"unrecognized command-line option '{flag}'")


def _is_listed(flag: str, table: str) -> bool:
    if " " not in flag and f" {flag} " in table:
        return True
    return any(f" {flag[:length]}* " in table for length in range(3, min(len(flag), 32) + 1))
