"""MMX, SSE to SSE4.2, AES, SHA, AVX, AVX2, F16C and FMA. `forms.py` explains the notation."""

from __future__ import annotations

from coachwhip.support.native import Final

MOVES: Final = """
movups=0F.10 movupd=66.0F.10 movaps=0F.28 movapd=66.0F.28 movdqa=66.0F.6F movdqu=F3.0F.6F
movsldup=F3.0F.12 movshdup=F3.0F.16 movddup=F2.0F.12
    -     Wx,Vx         * avx
movups=0F.11 movupd=66.0F.11 movaps=0F.29 movapd=66.0F.29 movdqa=66.0F.7F movdqu=F3.0F.7F
    -     Vx,Wx         * avx
movntps=0F.2B movntpd=66.0F.2B movntdq=66.0F.E7
    -     Vx,M          * avx
lddqu=F2.0F.F0 movntdqa=66.0F.38.2A
    -     M,Vx          * avx
movss=F3 movsd=F2
    -     M,Vo          * 0F 10 avx
    -     Uo,Ho,Vo      * 0F 10 avx
    -     Vo,M          * 0F 11 avx
movlps=0F.12 movlpd=66.0F.12 movhps=0F.16 movhpd=66.0F.16
    -     M,Ho,Vo       * avx
    -     Vo,M          *+1 avx
movhlps=12 movlhps=16
    -     Uo,Ho,Vo      0F * avx
movd
    -     Ed,Vo         66 0F 6E avx mmx
    -     Vo,Ed         66 0F 7E avx mmx
movq
    -     Wo,Vo         F3 0F 7E avx
    -     Vo,Wo         66 0F D6 avx
    -     Q,P           0F 6F
    -     P,Q           0F 7F
movd movq
    -     Rq,Vo         66 0F 6E W avx mmx
    -     Vo,Rq         66 0F 7E W avx mmx
movntq
    -     P,M           0F E7
movq2dq
    -     N,Vo          F3 0F D6
movdq2q
    -     Uo,P          F2 0F D6
maskmovdqu
    -     Uo,Vo         66 0F F7 avx
movmskps=0F.50 movmskpd=66.0F.50 pmovmskb=66.0F.D7.mmx
    lq    Ux,Gv         * unsized avx
pextrw
    lq    Ib,Uo,Gv      66 0F C5 unsized avx mmx
pextrb=14 pextrw=15 extractps=17
    lq    Ib,Vo,Rv      66 0F 3A * unsized avx
    -     Ib,Vo,M       66 0F 3A * avx
pextrd
    -     Ib,Vo,Ed      66 0F 3A 16 avx
pextrq
    -     Ib,Vo,Eq      66 0F 3A 16 W avx
pinsrb=3A.20 pinsrw=C4.mmx
    lq    Ib,Rv,Ho,Vo   66 0F * unsized avx
    -     Ib,M,Ho,Vo    66 0F * avx
pinsrd
    -     Ib,Ed,Ho,Vo   66 0F 3A 22 avx
pinsrq
    -     Ib,Eq,Ho,Vo   66 0F 3A 22 W avx
ldmxcsr=2 stmxcsr=3
    -     M             0F AE /* avx
"""

FLOATING: Final = """
addps=58 mulps=59 subps=5C minps=5D divps=5E maxps=5F
andps=54 andnps=55 orps=56 xorps=57 unpcklps=14 unpckhps=15
    -     Wx,Hx,Vx      0F * avx
addpd=58 mulpd=59 subpd=5C minpd=5D divpd=5E maxpd=5F haddpd=7C hsubpd=7D addsubpd=D0
andpd=54 andnpd=55 orpd=56 xorpd=57 unpcklpd=14 unpckhpd=15
    -     Wx,Hx,Vx      66 0F * avx
haddps=7C hsubps=7D addsubps=D0
    -     Wx,Hx,Vx      F2 0F * avx
addss=58 mulss=59 subss=5C minss=5D divss=5E maxss=5F sqrtss=51 rsqrtss=52 rcpss=53 cvtss2sd=5A
    -     Wo,Ho,Vo      F3 0F * avx
addsd=58 mulsd=59 subsd=5C minsd=5D divsd=5E maxsd=5F sqrtsd=51 cvtsd2ss=5A
    -     Wo,Ho,Vo      F2 0F * avx
sqrtps=0F.51 sqrtpd=66.0F.51 rsqrtps=0F.52 rcpps=0F.53
cvtdq2ps=0F.5B cvtps2dq=66.0F.5B cvttps2dq=F3.0F.5B
    -     Wx,Vx         * avx
ucomiss=0F.2E ucomisd=66.0F.2E comiss=0F.2F comisd=66.0F.2F
    -     Wo,Vo         * avx
cvtps2pd=0F.5A cvtdq2pd=F3.0F.E6
    -     Wo,Vx         * avx
cvtpd2ps=66.0F.5A cvtpd2dq=F2.0F.E6 cvttpd2dq=66.0F.E6
    -     Ux,Vo         * avx
    -     M,Vo          *
vcvtpd2psx=66.0F.5A vcvtpd2dqx=F2.0F.E6 vcvttpd2dqx=66.0F.E6
    -     Wo,Vo         * VEX
vcvtpd2psy=66.0F.5A vcvtpd2dqy=F2.0F.E6 vcvttpd2dqy=66.0F.E6
    -     Wh,Vo         * VEX L
cvtsi2ss=F3 cvtsi2sd=F2
    lq    Ev,Ho,Vo      * 0F 2A avx
cvttss2si=F3.0F.2C cvttsd2si=F2.0F.2C cvtss2si=F3.0F.2D cvtsd2si=F2.0F.2D
    lq    Wo,Gv         * avx
cvtpi2ps=0F.2A cvtpi2pd=66.0F.2A
    -     Q,Vo          *
cvttps2pi=0F.2C cvttpd2pi=66.0F.2C cvtps2pi=0F.2D cvtpd2pi=66.0F.2D
    -     Wo,P          *
cmpps=0F.C2 cmppd=66.0F.C2 shufps=0F.C6 shufpd=66.0F.C6
blendps=66.0F.3A.0C blendpd=66.0F.3A.0D dpps=66.0F.3A.40
    -     Ib,Wx,Hx,Vx   * avx
cmpss=F3.0F.C2 cmpsd=F2.0F.C2 roundss=66.0F.3A.0A roundsd=66.0F.3A.0B
insertps=66.0F.3A.21 dppd=66.0F.3A.41
    -     Ib,Wo,Ho,Vo   * avx
cmp{predicate}ps=0F cmp{predicate}pd=66.0F
    -     Wx,Hx,Vx      * C2 # avx
cmp{predicate}ss=F3 cmp{predicate}sd=F2
    -     Wo,Ho,Vo      * 0F C2 # avx
roundps=08 roundpd=09
    -     Ib,Wx,Vx      66 0F 3A * avx
pblendvb=10 blendvps=14 blendvpd=15
    -     %xmm0,Wo,Vo   66 0F 38 *
    -     Wo,Vo         66 0F 38 *
"""

INTEGER: Final = """
punpcklbw=60 punpcklwd=61 punpckldq=62 punpckhbw=68 punpckhwd=69 punpckhdq=6A
packsswb=63 packuswb=67 packssdw=6B pcmpgtb=64 pcmpgtw=65 pcmpgtd=66 pcmpeqb=74 pcmpeqw=75
pcmpeqd=76 paddb=FC paddw=FD paddd=FE paddq=D4 paddsb=EC paddsw=ED paddusb=DC paddusw=DD
psubb=F8 psubw=F9 psubd=FA psubq=FB psubsb=E8 psubsw=E9 psubusb=D8 psubusw=D9
pmullw=D5 pmulhw=E5 pmulhuw=E4 pmuludq=F4 pmaddwd=F5 psadbw=F6 pavgb=E0 pavgw=E3
pminub=DA pmaxub=DE pminsw=EA pmaxsw=EE pand=DB pandn=DF por=EB pxor=EF
pshufb=38.00 phaddw=38.01 phaddd=38.02 phaddsw=38.03 pmaddubsw=38.04 phsubw=38.05 phsubd=38.06
phsubsw=38.07 psignb=38.08 psignw=38.09 psignd=38.0A pmulhrsw=38.0B
    -     Wx,Hx,Vx      66 0F * avx mmx
punpcklqdq=6C punpckhqdq=6D
    -     Wx,Hx,Vx      66 0F * avx
pmuldq=28 pcmpeqq=29 packusdw=2B pcmpgtq=37 pminsb=38 pminsd=39 pminuw=3A pminud=3B
pmaxsb=3C pmaxsd=3D pmaxuw=3E pmaxud=3F pmulld=40 aesenc=DC aesenclast=DD aesdec=DE aesdeclast=DF
    -     Wx,Hx,Vx      66 0F 38 * avx
pabsb=1C.mmx pabsw=1D.mmx pabsd=1E.mmx ptest=17
    -     Wx,Vx         66 0F 38 * avx
phminposuw=41 aesimc=DB
    -     Wo,Vo         66 0F 38 * avx
pmovsxbw=20 pmovsxbd=21 pmovsxbq=22 pmovsxwd=23 pmovsxwq=24 pmovsxdq=25
pmovzxbw=30 pmovzxbd=31 pmovzxbq=32 pmovzxwd=33 pmovzxwq=34 pmovzxdq=35
    -     Wo,Vx         66 0F 38 * avx
psrlw=D1 psrld=D2 psrlq=D3 psraw=E1 psrad=E2 psllw=F1 pslld=F2 psllq=F3
    -     Wo,Hx,Vx      66 0F * avx mmx
psrlw=71./2 psrld=72./2 psrlq=73./2 psraw=71./4 psrad=72./4 psllw=71./6 pslld=72./6 psllq=73./6
    -     Ib,Ux,Hx      66 0F * avx mmx
psrldq=3 pslldq=7
    -     Ib,Ux,Hx      66 0F 73 /* avx
pshufd=66 pshufhw=F3 pshuflw=F2
    -     Ib,Wx,Vx      * 0F 70 avx
pshufw
    -     Ib,Q,P        0F 70
pblendw=0E palignr=0F.mmx mpsadbw=42 pclmulqdq=44
    -     Ib,Wx,Hx,Vx   66 0F 3A * avx
pclmullqlqdq=00 pclmulhqlqdq=01 pclmullqhqdq=10 pclmulhqhqdq=11
    -     Wx,Hx,Vx      66 0F 3A 44 * avx
pcmpestrm=60 pcmpestri=61 pcmpistrm=62 pcmpistri=63 aeskeygenassist=DF
    -     Ib,Wo,Vo      66 0F 3A * avx
sha1nexte=C8 sha1msg1=C9 sha1msg2=CA sha256rnds2=CB sha256msg1=CC sha256msg2=CD
    -     Wo,Vo         0F 38 *
sha256rnds2
    -     %xmm0,Wo,Vo   0F 38 CB
sha1rnds4
    -     Ib,Wo,Vo      0F 3A CC
"""

AVX: Final = """
vzeroupper=77 vzeroall=77.L
    -     -             0F * VEX
vbroadcastss=18 vpbroadcastb=78 vpbroadcastw=79 vpbroadcastd=58 vpbroadcastq=59 vcvtph2ps=13
    -     Wo,Vx         66 0F 38 * VEX
vbroadcastsd
    -     Wo,Vh         66 0F 38 19 VEX L
vbroadcastf128=1A vbroadcasti128=5A
    -     M,Vh          66 0F 38 * VEX L
vinsertf128=18 vinserti128=38
    -     Ib,Wo,Hh,Vh   66 0F 3A * VEX L
vextractf128=19 vextracti128=39
    -     Ib,Vh,Wo      66 0F 3A * VEX L
vcvtps2ph
    -     Ib,Vx,Wo      66 0F 3A 1D VEX
vperm2f128=06 vperm2i128=46
    -     Ib,Wh,Hh,Vh   66 0F 3A * VEX L
vpermq=00 vpermpd=01
    -     Ib,Wh,Vh      66 0F 3A * VEX L W
vpermd=36 vpermps=16
    -     Wh,Hh,Vh      66 0F 38 * VEX L
vpermilps=04 vpermilpd=05
    -     Ib,Wx,Vx      66 0F 3A * VEX
vpermilps=0C vpermilpd=0D vpsrlvd=45 vpsrlvq=45.W vpsravd=46 vpsllvd=47 vpsllvq=47.W
    -     Wx,Hx,Vx      66 0F 38 * VEX
vtestps=0E vtestpd=0F
    -     Wx,Vx         66 0F 38 * VEX
vpblendd
    -     Ib,Wx,Hx,Vx   66 0F 3A 02 VEX
vblendvps=4A vblendvpd=4B vpblendvb=4C
    -     Lx,Wx,Hx,Vx   66 0F 3A * VEX
vmaskmovps=2C vmaskmovpd=2D vpmaskmovd=8C vpmaskmovq=W.8C
    -     M,Hx,Vx       66 0F 38 * VEX
    -     Vx,Hx,M       66 0F 38 *+2 VEX
vpgatherdd=90 vpgatherqq=91.W vgatherdps=92 vgatherqpd=93.W
    -     Hx,Kx,Vx      66 0F 38 * VEX
vpgatherdq=90 vgatherdpd=92
    -     Hx,Ko,Vx      66 0F 38 * VEX W
vpgatherqd=91 vgatherqps=93
    -     Ho,Kx,Vo      66 0F 38 * VEX
vcmp{avx_predicate}ps=0F vcmp{avx_predicate}pd=66.0F
    -     Wx,Hx,Vx      * C2 # VEX
vcmp{avx_predicate}ss=F3 vcmp{avx_predicate}sd=F2
    -     Wo,Ho,Vo      * 0F C2 # VEX
vfmaddsub{order}ps=96 vfmsubadd{order}ps=97 vfmaddsub{order}pd=W.96 vfmsubadd{order}pd=W.97
vfmadd{order}ps=98 vfmsub{order}ps=9A vfnmadd{order}ps=9C vfnmsub{order}ps=9E
vfmadd{order}pd=W.98 vfmsub{order}pd=W.9A vfnmadd{order}pd=W.9C vfnmsub{order}pd=W.9E
    -     Wx,Hx,Vx      66 0F 38 *+# VEX
vfmadd{order}ss=99 vfmsub{order}ss=9B vfnmadd{order}ss=9D vfnmsub{order}ss=9F
vfmadd{order}sd=W.99 vfmsub{order}sd=W.9B vfnmadd{order}sd=W.9D vfnmsub{order}sd=W.9F
    -     Wo,Ho,Vo      66 0F 38 *+# VEX
"""
