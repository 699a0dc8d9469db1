"""The instructions on general registers, and loads and stores. `forms` explains the notation."""

from __future__ import annotations

from coachwhip.support.native import Final

_ARITHMETIC: Final = """
add=11000000 sub=51000000 | int | R0 R5 addend
adds=31000000 subs=71000000 | int | r0 R5 addend
cmn=3100001f cmp=7100001f | int | R5 addend
add=0b000000 adds=2b000000 sub=4b000000 subs=6b000000 | int | r0 r5 r16 shift:3
cmn=2b00001f cmp=6b00001f | int | r5 r16 shift:3
neg=4b0003e0 negs=6b0003e0 | int | r0 r16 shift:3
add=0b200000 sub=4b200000 | int | R0 R5 extended
adds=2b200000 subs=6b200000 | int | r0 R5 extended
cmn=2b20001f cmp=6b20001f | int | R5 extended
adc=1a000000 adcs=3a000000 sbc=5a000000 sbcs=7a000000 | int | r0 r5 r16
ngc=5a0003e0 ngcs=7a0003e0 | int | r0 r16
and=0a000000 bic=0a200000 orr=2a000000 orn=2a200000 | int | r0 r5 r16 shift:4
eor=4a000000 eon=4a200000 ands=6a000000 bics=6a200000 | int | r0 r5 r16 shift:4
tst=6a00001f | int | r5 r16 shift:4
mvn=2a2003e0 | int | r0 r16 shift:4
and=12000000 orr=32000000 eor=52000000 | int | R0 r5 mask
bic=12000000 | int | R0 r5 inverted_mask
ands=72000000 | int | r0 r5 mask
tst=7200001f | int | r5 mask
mov=2a0003e0 | int | r0 r16
mov=11000000 | int | R0 R5
mov=52800000 | int | r0 constant
mov=320003e0 | int | R0 mask
movn=12800000 movz=52800000 movk=72800000 | int | r0 wide
adr=10000000 | | x0 label:adr
adrp=90000000 | | x0 label:adrp
sbfm=13000000 bfm=33000000 ubfm=53000000 | field | r0 r5 bit:16 bit:10
sbfx=13000000 bfxil=33000000 ubfx=53000000 | field | r0 r5 extraction
sbfiz=13000000 bfi=33000000 ubfiz=53000000 | field | r0 r5 insertion
asr=13000000 lsr=53000000 | field | r0 r5 right
lsl=53000000 | field | r0 r5 left
extr=13800000 | field | r0 r5 r16 bit:10
ror=13800000 | field | r0 r5,16 bit:10
sxtb=13001c00 sxth=13003c00 | field | r0 w5
sxtw=93407c00 | | x0 w5
uxtb=53001c00 uxth=53003c00 | | w0 w5
uxtw=2a0003e0 | | x0 w16
lsl=1ac02000 lsr=1ac02400 asr=1ac02800 ror=1ac02c00 udiv=1ac00800 sdiv=1ac00c00 | int | r0 r5 r16
lslv=1ac02000 lsrv=1ac02400 asrv=1ac02800 rorv=1ac02c00 | int | r0 r5 r16
mul=1b007c00 mneg=1b00fc00 | int | r0 r5 r16
madd=1b000000 msub=1b008000 | int | r0 r5 r16 r10
smull=9b207c00 smnegl=9b20fc00 umull=9ba07c00 umnegl=9ba0fc00 | | x0 w5 w16
smaddl=9b200000 smsubl=9b208000 umaddl=9ba00000 umsubl=9ba08000 | | x0 w5 w16 x10
smulh=9b407c00 umulh=9bc07c00 | | x0 x5 x16
rbit=5ac00000 rev16=5ac00400 clz=5ac01000 cls=5ac01400 | int | r0 r5
rev=5ac00800 | | w0 w5
rev32=dac00800 rev=dac00c00 rev64=dac00c00 | | x0 x5
crc32b=1ac04000 crc32h=1ac04400 crc32w=1ac04800 | | w0 w5 w16
crc32cb=1ac05000 crc32ch=1ac05400 crc32cw=1ac05800 | | w0 w5 w16
crc32x=9ac04c00 crc32cx=9ac05c00 | | w0 w5 x16
csel=1a800000 csinc=1a800400 csinv=5a800000 csneg=5a800400 | int | r0 r5 r16 condition
cinc=1a801400 cinv=5a801000 cneg=5a801400 | int | r0 r5,16 condition
cset=1a9f17e0 csetm=5a9f13e0 | int | r0 condition
ccmn=3a400000 ccmp=7a400000 | int | r5 r16 unsigned:0:4 condition
ccmn=3a400800 ccmp=7a400800 | int | r5 unsigned:16:5 unsigned:0:4 condition
"""

_CONTROL: Final = """
b=14000000 | | label:jump
bl=94000000 | | label:call
cbz=34000000 cbnz=35000000 | int | r0 label:branch
tbz=36000000 tbnz=37000000 | | w0 tested:32 label:test
tbz=36000000 tbnz=37000000 | | x0 tested:64 label:test
br=d61f0000 blr=d63f0000 ret=d65f0000 | | x5
ret=d65f03c0 eret=d69f03e0 clrex=d5033f5f isb=d5033fdf | |
nop=d503201f yield=d503203f wfe=d503205f wfi=d503207f sev=d503209f sevl=d50320bf | |
csdb=d503229f paciasp=d503233f pacibsp=d503237f autiasp=d50323bf autibsp=d50323ff | |
xpaclri=d50320ff bti=d503241f | |
bti=d503241f | | name:landing
hint=d503201f | | unsigned:5:7
svc=d4000001 hvc=d4000002 smc=d4000003 brk=d4200000 hlt=d4400000 | | unsigned:5:16
udf=00000000 | | unsigned:0:16
dsb=d503309f dmb=d50330bf | | name:barrier
isb=d50330df | | name:whole_system
dsb=d503309f dmb=d50330bf isb=d50330df | | unsigned:8:4
mrs=d5200000 | | x0 system
msr=d5000000 | | system x0
msr=d500401f | | name:state unsigned:8:4
dc=d5080000 | | name:data_cache x0
ic=d50b7520 | | name:instruction_cache x0
"""

_MEMORY: Final = """
strb=38000000 ldrb=38400000 ldrsb=38c00000 | | w0 address:0
strh=78000000 ldrh=78400000 ldrsh=78c00000 | | w0 address:1
str=b8000000 ldr=b8400000 | | w0 address:2
str=f8000000 ldr=f8400000 | | x0 address:3
ldrsb=38800000 | | x0 address:0
ldrsh=78800000 | | x0 address:1
ldrsw=b8800000 | | x0 address:2
str=3c000000 ldr=3c400000 | | b0 address:0
str=7c000000 ldr=7c400000 | | h0 address:1
str=bc000000 ldr=bc400000 | | s0 address:2
str=fc000000 ldr=fc400000 | | d0 address:3
str=3c800000 ldr=3cc00000 | | q0 address:4
prfm=f8800000 | | name:prefetch offset_address:3
sturb=38000000 ldurb=38400000 ldursb=38c00000 | | w0 unscaled
sturh=78000000 ldurh=78400000 ldursh=78c00000 | | w0 unscaled
stur=b8000000 ldur=b8400000 | word | r0 unscaled
ldursb=38800000 ldursh=78800000 ldursw=b8800000 | | x0 unscaled
stur=3c000000 ldur=3c400000 | | b0 unscaled
stur=7c000000 ldur=7c400000 | | h0 unscaled
stur=bc000000 ldur=bc400000 | | s0 unscaled
stur=fc000000 ldur=fc400000 | | d0 unscaled
stur=3c800000 ldur=3cc00000 | | q0 unscaled
prfum=f8800000 | | name:prefetch unscaled
ldr=18000000 | word | r0 label:literal
ldrsw=98000000 | | x0 label:literal
ldr=1c000000 | | s0 label:literal
ldr=5c000000 | | d0 label:literal
ldr=9c000000 | | q0 label:literal
stp=28000000 ldp=28400000 | | w0 w10 pair:2
stp=a8000000 ldp=a8400000 | | x0 x10 pair:3
ldpsw=68400000 | | x0 x10 pair:2
stp=2c000000 ldp=2c400000 | | s0 s10 pair:2
stp=6c000000 ldp=6c400000 | | d0 d10 pair:3
stp=ac000000 ldp=ac400000 | | q0 q10 pair:4
ldxp=887f0000 ldaxp=887f8000 | word | r0 r10 base
stxp=88200000 stlxp=88208000 | word | w16 r0 r10 base
"""

# Each of these also has forms for a byte and a halfword.
_EXCLUSIVE: Final = [
    ("ldxr=085f7c00 ldaxr=085ffc00 ldar=08dffc00 stlr=089ffc00 ldapr=38bfc000", "r0 base"),
    ("stxr=08007c00 stlxr=0800fc00", "w16 r0 base"),
    ("cas=08a07c00 casa=08e07c00 casl=08a0fc00 casal=08e0fc00", "r16 r0 base"),
]
_ATOMIC_OPERATIONS: Final = "add clr eor set smax smin umax umin".split()
_ORDERS: Final = {"": 0, "l": 1 << 22, "a": 1 << 23, "al": 3 << 22}
_ATOMIC: Final = 0x3820_0000

CONDITIONS: Final = {
    name: number
    for number, names in enumerate("eq ne cs,hs cc,lo mi pl vs vc hi ls ge lt gt le al nv".split())
    for name in names.split(",")
}


def _of_every_size(names: str, operands: str) -> list[str]:
    rows = []
    for name, _, digits in [entry.partition("=") for entry in names.split()]:
        bits = int(digits, 16)
        narrow = operands.replace("r", "w")
        rows.append(f"{name}b={bits:x} {name}h={bits | 1 << 30:x} | | {narrow}")
        rows.append(f"{name}={bits | 1 << 31:x} | word | {operands}")
    return rows


def rows() -> list[str]:
    result = (_ARITHMETIC + _CONTROL + _MEMORY).splitlines()
    for name, number in CONDITIONS.items():
        bits = f"{0x5400_0000 | number:x}"
        without_dot = "" if number >= CONDITIONS["al"] else f"b{name}={bits}"
        result.append(f"b.{name}={bits} {without_dot} | | label:branch")
    for names, operands in _EXCLUSIVE:
        result += _of_every_size(names, operands)
    for order, order_bits in _ORDERS.items():
        result += _of_every_size(f"swp{order}={_ATOMIC | order_bits | 8 << 12:x}", "r16 r0 base")
        for number, name in enumerate(_ATOMIC_OPERATIONS):
            word = _ATOMIC | order_bits | number << 12
            result += _of_every_size(f"ld{name}{order}={word:x}", "r16 r0 base")
            if "a" not in order:
                result += _of_every_size(f"st{name}{order}={word | 31:x}", "r16 base")
    return result
