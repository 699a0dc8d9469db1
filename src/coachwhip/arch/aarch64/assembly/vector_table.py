"""The floating-point and Advanced SIMD instructions. `forms` explains the notation."""

from __future__ import annotations

from coachwhip.support.native import Final

_FLOATING: Final = """
fmul=1e200800 fdiv=1e201800 fadd=1e202800 fsub=1e203800 fnmul=1e208800 | float | f0 f5 f16
fmax=1e204800 fmin=1e205800 fmaxnm=1e206800 fminnm=1e207800 | float | f0 f5 f16
fmadd=1f000000 fmsub=1f008000 fnmadd=1f200000 fnmsub=1f208000 | float | f0 f5 f16 f10
fmov=1e204000 fabs=1e20c000 fneg=1e214000 fsqrt=1e21c000 frinti=1e27c000 | float | f0 f5
frintn=1e244000 frintp=1e24c000 frintm=1e254000 frintz=1e25c000 | float | f0 f5
frinta=1e264000 frintx=1e274000 | float | f0 f5
fmov=1e201000 | float | f0 real:scalar
fcmp=1e202000 fcmpe=1e202010 | float | f5 f16
fcmp=1e202008 fcmpe=1e202018 | float | f5 zero
fccmp=1e200400 fccmpe=1e200410 | float | f5 f16 unsigned:0:4 condition
fcsel=1e200c00 | float | f0 f5 f16 condition
fcvt=1e22c000 | | d0 s5
fcvt=1e624000 | | s0 d5
fcvt=1e23c000 | float | h0 f5
fcvt=1ee24000 | | s0 h5
fcvt=1ee2c000 | | d0 h5
scvtf=1e220000 ucvtf=1e230000 | int float | f0 r5
scvtf=1e020000 ucvtf=1e030000 | int float | f0 r5 fraction
fcvtzs=1e180000 fcvtzu=1e190000 | int float | r0 f5 fraction
fcvtns=1e200000 fcvtnu=1e210000 fcvtas=1e240000 fcvtau=1e250000 | int float | r0 f5
fcvtps=1e280000 fcvtpu=1e290000 fcvtms=1e300000 fcvtmu=1e310000 | int float | r0 f5
fcvtzs=1e380000 fcvtzu=1e390000 | int float | r0 f5
fmov=1e260000 | | w0 s5
fmov=1e270000 | | s0 w5
fmov=9e660000 | | x0 d5
fmov=9e670000 | | d0 x5
fmov=9eae0000 | | x0 upper:5
fmov=9eaf0000 | | upper:0 x5
scvtf=5e21d800 ucvtf=7e21d800 fcvtzs=5ea1b800 fcvtzu=7ea1b800 | float | f0 f5
frecpe=5ea1d800 frsqrte=7ea1d800 | float | f0 f5
fabd=7ea0d400 frecps=5e20fc00 frsqrts=5ea0fc00 | float | f0 f5 f16
fadd=0e20d400 fsub=0ea0d400 fmul=2e20dc00 fdiv=2e20fc00 fabd=2ea0d400 | reals | T0 T5 T16
fmla=0e20cc00 fmls=0ea0cc00 fmax=0e20f400 fmin=0ea0f400 faddp=2e20d400 | reals | T0 T5 T16
fmaxnm=0e20c400 fminnm=0ea0c400 frecps=0e20fc00 frsqrts=0ea0fc00 | reals | T0 T5 T16
fcmeq=0e20e400 fcmge=2e20e400 fcmgt=2ea0e400 facge=2e20ec00 facgt=2ea0ec00 | reals | T0 T5 T16
fcmgt=0ea0c800 fcmge=2ea0c800 fcmeq=0ea0d800 fcmle=2ea0d800 fcmlt=0ea0e800 | reals | T0 T5 zero
fabs=0ea0f800 fneg=2ea0f800 fsqrt=2ea1f800 frecpe=0ea1d800 frsqrte=2ea1d800 | reals | T0 T5
frintn=0e218800 frintp=0ea18800 frintm=0e219800 frintz=0ea19800 frinta=2e218800 | reals | T0 T5
scvtf=0e21d800 ucvtf=2e21d800 fcvtzs=0ea1b800 fcvtzu=2ea1b800 fcvtns=0e21a800 | reals | T0 T5
fmul=0f809000 fmla=0f801000 fmls=0f805000 | reals | T0 T5 factor:E
fmov=0f00f400 | words | T0 real:vector
fmov=6f00f400 | | 2d.0 real:vector
faddp=7e30d800 | | s0 2s.5
faddp=7e70d800 | | d0 2d.5
fcvtl=0e617800 | | 2d.0 2s.5
fcvtl2=4e617800 | | 2d.0 4s.5
fcvtn=0e616800 | | 2s.0 2d.5
fcvtn2=4e616800 | | 4s.0 2d.5
"""

_INTEGER: Final = """
add=0e208400 sub=2e208400 addp=0e20bc00 cmtst=0e208c00 cmeq=2e208c00 | bhsd | T0 T5 T16
cmgt=0e203400 cmge=0e203c00 cmhi=2e203400 cmhs=2e203c00 | bhsd | T0 T5 T16
sqadd=0e200c00 uqadd=2e200c00 sqsub=0e202c00 uqsub=2e202c00 | bhsd | T0 T5 T16
sshl=0e204400 ushl=2e204400 srshl=0e205400 urshl=2e205400 | bhsd | T0 T5 T16
uzp1=0e001800 trn1=0e002800 zip1=0e003800 | bhsd | T0 T5 T16
uzp2=0e005800 trn2=0e006800 zip2=0e007800 | bhsd | T0 T5 T16
mul=0e209c00 mla=0e209400 mls=2e209400 sabd=0e207400 uabd=2e207400 | bhs | T0 T5 T16
smax=0e206400 smin=0e206c00 umax=2e206400 umin=2e206c00 | bhs | T0 T5 T16
smaxp=0e20a400 sminp=0e20ac00 umaxp=2e20a400 uminp=2e20ac00 | bhs | T0 T5 T16
shadd=0e200400 uhadd=2e200400 srhadd=0e201400 urhadd=2e201400 | bhs | T0 T5 T16
saba=0e207c00 uaba=2e207c00 | bhs | T0 T5 T16
add=5ee08400 sub=7ee08400 cmeq=7ee08c00 cmgt=5ee03400 cmge=5ee03c00 | | d0 d5 d16
cmhi=7ee03400 cmhs=7ee03c00 cmtst=5ee08c00 sshl=5ee04400 ushl=7ee04400 | | d0 d5 d16
abs=5ee0b800 neg=7ee0b800 | | d0 d5
addp=5ef1b800 | | d0 2d.5
and=0e201c00 bic=0e601c00 orr=0ea01c00 orn=0ee01c00 pmul=2e209c00 | bytes | T0 T5 T16
eor=2e201c00 bsl=2e601c00 bit=2ea01c00 bif=2ee01c00 | bytes | T0 T5 T16
mov=0ea01c00 | bytes | T0 T5,16
not=2e205800 mvn=2e205800 cnt=0e205800 rbit=2e605800 rev16=0e201800 | bytes | T0 T5
rev32=2e200800 | bh | T0 T5
rev64=0e200800 clz=2e204800 cls=0e204800 | bhs | T0 T5
abs=0e20b800 neg=2e20b800 | bhsd | T0 T5
cmgt=0e208800 cmge=2e208800 cmeq=0e209800 cmle=2e209800 cmlt=0e20a800 | bhsd | T0 T5 zero
addv=0e31b800 smaxv=0e30a800 sminv=0e31a800 umaxv=2e30a800 uminv=2e31a800 | across | E0 T5
saddlv=0e303800 uaddlv=2e303800 | across | D0 T5
saddlp=0e202800 uaddlp=2e202800 sadalp=0e206800 uadalp=2e206800 | bhs | P0 T5
ext=2e000000 | | 8b.0 8b.5 8b.16 unsigned:11:3
ext=6e000000 | | 16b.0 16b.5 16b.16 unsigned:11:4
tbl=0e000000 tbx=0e001000 | bytes | T0 table T16
shl=0f005400 sli=2f005400 | lanes | T0 T5 up:E
sshr=0f000400 ushr=2f000400 ssra=0f001400 usra=2f001400 sri=2f004400 | lanes | T0 T5 down:E
srshr=0f002400 urshr=2f002400 | lanes | T0 T5 down:E
shl=5f005400 | | d0 d5 up:d
sshr=5f000400 ushr=7f000400 | | d0 d5 down:d
dup=0e000c00 | lanes | T0 G5 lane_size:E
dup=0e000400 | lanes | T0 lane:E:5
dup=5e000400 mov=5e000400 | element | E0 lane:E:5
ins=4e001c00 mov=4e001c00 | element | lane:E:0 G5
ins=6e000400 mov=6e000400 | element | lane:E:0 source_lane:E
umov=0e003c00 | | w0 lane:b:5
umov=0e003c00 | | w0 lane:h:5
umov=0e003c00 mov=0e003c00 | | w0 lane:s:5
umov=4e003c00 mov=4e003c00 | | x0 lane:d:5
smov=0e002c00 | word | r0 lane:b:5
smov=0e002c00 | word | r0 lane:h:5
smov=4e002c00 | | x0 lane:s:5
movi=0f00e400 | bytes | T0 byte:1
movi=0f008400 mvni=2f008400 orr=0f009400 bic=2f009400 | halves | T0 byte:2
movi=0f000400 mvni=2f000400 orr=0f001400 bic=2f001400 | words | T0 byte:4
movi=0f00c400 mvni=2f00c400 | words | T0 byte_then_ones
movi=2f00e400 | | d0 byte_mask
movi=6f00e400 | | 2d.0 byte_mask
aese=4e284800 aesd=4e285800 aesmc=4e286800 aesimc=4e287800 | | 16b.0 16b.5
sha1c=5e000000 sha1p=5e001000 sha1m=5e002000 | | q0 s5 4s.16
sha256h=5e004000 sha256h2=5e005000 | | q0 q5 4s.16
sha1su0=5e003000 sha256su1=5e006000 | | 4s.0 4s.5 4s.16
sha1su1=5e281800 sha256su0=5e282800 | | 4s.0 4s.5
sha1h=5e280800 | | s0 s5
pmull=0ee0e000 | | 1q.0 1d.5 1d.16
pmull2=4ee0e000 | | 1q.0 2d.5 2d.16
ld1=0c400000 st1=0c000000 | lanes | structures:T:1
ld2=0c408000 st2=0c008000 | lanes | structures:T:2
ld3=0c404000 st3=0c004000 | lanes | structures:T:3
ld4=0c400000 st4=0c000000 | lanes | structures:T:4
ld1r=0d40c000 | lanes | replicated:T
ld1=0d400000 st1=0d000000 | element | one_lane:E
"""

# Each of these has a twin, with `2` after its name, for the upper half of its narrow operands.
_HALVED: Final = """
saddl=0e200000 uaddl=2e200000 ssubl=0e202000 usubl=2e202000 | sized | L0 T5 T16
smull=0e20c000 umull=2e20c000 smlal=0e208000 umlal=2e208000 | sized | L0 T5 T16
smlsl=0e20a000 umlsl=2e20a000 sabdl=0e207000 uabdl=2e207000 | sized | L0 T5 T16
sabal=0e205000 uabal=2e205000 | sized | L0 T5 T16
saddw=0e201000 uaddw=2e201000 ssubw=0e203000 usubw=2e203000 | sized | L0 L5 T16
addhn=0e204000 subhn=0e206000 | sized | T0 L5 L16
xtn=0e212800 sqxtn=0e214800 uqxtn=2e214800 sqxtun=2e212800 | sized | T0 L5
sshll=0f00a400 ushll=2f00a400 | unsized | L0 T5 up:E
sxtl=0f00a400 uxtl=2f00a400 | unsized | L0 T5 no_shift:E
shrn=0f008400 rshrn=0f008c00 sqshrn=0f009400 uqshrn=2f009400 | unsized | T0 L5 down:E
"""


def rows() -> list[str]:
    result = (_FLOATING + _INTEGER).splitlines()
    for row in _HALVED.strip().splitlines():
        names, variants, operands = row.split(" | ")
        result.append(f"{names} | lower_{variants} | {operands}")
        result.append(f"{names.replace('=', '2=')} | upper_{variants} | {operands}")
    return result
