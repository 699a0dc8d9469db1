"""The flags that are ignored and those that are refused, as docs/usage.md lists them.

A name that ends in `*` stands for every flag that starts so. Each table is one string, because a
command looks at a handful of its entries and building a set would cost more.
"""

from __future__ import annotations

from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

# These permit or tune optimisations, diagnostics and hardening. `-fno-NAME` is ignored as well.
IGNORED_EITHER_WAY: Final = (
    " -faggressive-loop-optimizations -falign-* -fallow-store-data-races -fassociative-math"
    " -fasynchronous-unwind-tables -fauto-inc-dec -fbit-tests -fbranch-count-reg"
    " -fcaller-saves -fcf-protection* -fcheck-new -fcode-hoisting -fcolor-diagnostics"
    " -fcompare-elim -fconserve-stack -fcprop-registers -fcrossjumping -fcse-* -fcx-limited-range"
    " -fdce -fdebug-types-section -fdefer-pop -fdelete-null-pointer-checks -fdevirtualize*"
    " -fdiagnostics-* -fdse -fdump-* -fdwarf2-cfi-asm -fearly-inlining"
    " -feliminate-unused-debug-symbols -feliminate-unused-debug-types -ferror-limit=* -fexceptions"
    " -fexcess-precision=* -fexpensive-optimizations -ffast-math -ffat-lto-objects -ffinite-loops"
    " -ffinite-math-only -ffloat-store -fforce-addr -fforward-propagate -ffp-contract=* -fgcse*"
    " -fgraphite* -fguess-branch-probability -fhoist-adjacent-loads -fident -fif-conversion*"
    " -findirect-inlining -finline* -fipa-* -fira-* -fisolate-erroneous-paths-* -fivopts"
    " -fjump-tables -flifetime-dse* -floop-* -flto* -fmath-errno -fmax-errors=* -fmerge-*"
    " -fmessage-length=* -fmodulo-sched* -fmove-loop-* -fopenmp-simd"
    " -fopt-info* -foptimize-* -fpartial-inlining -fpch-* -fpeel-loops -fpeephole* -fplt"
    " -fpredictive-commoning -fprefetch-loop-arrays -fprintf-return-value -frandom-seed=*"
    " -freciprocal-math -frecord-gcc-switches -free -fregmove -frename-registers -freorder-*"
    " -frerun-* -frtti -fsched* -fsection-anchors -fsel-sched-*"
    " -fselective-scheduling* -fsemantic-interposition -fshow-column -fshrink-wrap*"
    " -fsignaling-nans -fsigned-zeros -fsplit-ivs-in-unroller -fsplit-loops -fsplit-paths"
    " -fsplit-wide-types -fssa-* -fstack-check* -fstack-clash-protection -fstack-reuse=*"
    " -fstore-merging -fstrength-reduce -fstrict-* -ftabstop=* -fthread-jumps -fthreadsafe-statics"
    " -ftls-model=* -ftracer -ftrack-macro-expansion* -ftrapping-math -ftree-* -funit-at-a-time"
    " -funroll-* -funsafe-math-optimizations -funswitch-loops -funwind-tables -fuse-linker-plugin"
    " -fvar-tracking* -fvariable-expansion-in-unroller -fvect-cost-model* -fverbose-asm"
    " -fvisibility-inlines-hidden -fvpt -fweb -fwhole-program -fworking-directory -fwrapv* -mabm"
    " -maccumulate-outgoing-args -madx -maes -mavx* -mbmi* -mcrc32 -mcx16 -mf16c -mfma* -mfxsr"
    " -mgfni -minline-all-stringops -mlzcnt -mmmx -mmovbe -momit-leaf-frame-pointer -mpclmul"
    " -mpopcnt -mprefer-* -mrdrnd -mrdseed -msahf -msha -mshstk -msse3 -msse4* -mssse3 -mvaes"
    " -mvpclmulqdq -mvzeroupper -mxsave* "
)

# These ask for what is always so, or for nothing that a program can see.
IGNORED: Final = (
    " -fasm -fdollars-in-identifiers -fexec-charset=UTF-8 -fextended-identifiers"
    " -fexec-charset=utf-8 -finput-charset=utf-8"
    " -finput-charset=UTF-8 -freg-struct-return -fsigned-bitfields -fuse-ld=*"
    " -fzero-initialized-in-bss -m64 -m80387 -march=* -masm=att -mcmodel=small -mfpmath=sse"
    " -mhard-float -mieee-fp -mred-zone -msse -msse2 -mtls-dialect=* -mtune=*"
    " -no-canonical-prefixes -pass-exit-codes -pipe -Qunused-arguments -shared-libgcc"
    " -static-libgcc -static-libstdc++ "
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
    """Raise an error unless `flag`, which nothing has acted on, can be ignored.

    The `-m` flags above are x86-64's. Another target takes only those that it lists itself.
    """
    if target_defaults and flag.startswith("-m"):
        if not _is_listed(flag, target_defaults):
            raise plain_error(f"command-line option '{flag}' is not supported for this target")
        return
    if _is_listed(flag, IGNORED):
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
