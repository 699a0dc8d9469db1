"""The general-purpose, system and x87 instructions. `forms.py` explains the notation."""

from __future__ import annotations

from coachwhip.support.native import Final

GENERAL: Final = """
add=0 or=1 adc=2 sbb=3 and=4 sub=5 xor=6 cmp=7
    wlq   Is,Ev       83 /*
    bwlq  Iz,Av       04+8*
    bwlq  Iz,Ev       80 /*
    bwlq  Gv,Ev       00+8*
    bwlq  Ev,Gv       02+8* got
test
    bwlq  Iz,Av       A8
    bwlq  Iz,Ev       F6 /0
    bwlq  Gv,Ev       84 got
    bwlq  Ev,Gv       84 got
mov
    b     Iv,Zv       B0
    wl    Iv,Zv       B8
    bwlq  Iz,Ev       C6 /0
    q     Iv,Zv       B8
    bwlq  Gv,Ev       88
    bwlq  Ev,Gv       8A got
    wlq   Sw,Rv       8C d64
    w     Sw,M        8C unsized
    wlq   Rv,Sw       8E unsized
    w     M,Sw        8E unsized
    q     Cq,Rv       0F 20 d64
    q     Dq,Rv       0F 21 d64
    q     Rv,Cq       0F 22 d64
    q     Rv,Dq       0F 23 d64
movabs
    q     Iv,Zv       B8
    bwlq  O,Av        A0
    bwlq  Av,O        A2
movzb=B6 movsb=BE movzx=B6 movsx=BE movzxb=B6 movsxb=BE
    wlq   Eb,Gv       0F *
movzw=B7 movsw=BF movzx=B7 movsx=BF movzxw=B7 movsxw=BF
    lq    Ew,Gv       0F *
movzxw=B7 movsxw=BF
    w     Ew,Gv       0F *
movsl movsx movsxd movsxl
    q     Ed,Gv       63
movsxd movsxl
    l     Ed,Gv       63
lea
    wlq   M,Gv        8D
xchg
    wlq   Zv,Av       90 exchange
    wlq   Av,Zv       90 exchange
    bwlq  Gv,Ev       86
    bwlq  Ev,Gv       86
xadd=C0 cmpxchg=B0
    bwlq  Gv,Ev       0F *
push
    wq    Zv          50 d64
    wq    Ev          FF /6 d64
    wq    Is          6A d64
    wq    Iz          68 d64
    q     %fs         0F A0 d64
    q     %gs         0F A8 d64
pop
    wq    Zv          58 d64
    wq    Ev          8F /0 d64
    q     %fs         0F A1 d64
    q     %gs         0F A9 d64
pushf=9C popf=9D leave=C9 ret=C3
    wq    -           * d64
ret
    q     Iw          C2 d64
lret=CB iret=CF
    wlq   -           *
sysret=07 sysexit=35
    lq    -           0F *
enter
    q     Iw,Ib       C8 d64
inc=0 dec=1
    bwlq  Ev          FE /*
not=2 neg=3 mul=4 imul=5 div=6 idiv=7
    bwlq  Ev          F6 /*
div=6 idiv=7
    bwlq  Ev,Av       F6 /*
imul
    wlq   Ev,Gv       0F AF
    wlq   Is,Ev,Gv    6B
    wlq   Iz,Ev,Gv    69
    wlq   Is,Fv       6B
    wlq   Iz,Fv       69
rol=0 ror=1 rcl=2 rcr=3 shl=4 sal=4 shr=5 sar=7
    bwlq  Ev          D0 /*
    bwlq  $1,Ev       D0 /*
    bwlq  Ib,Ev       C0 /*
    bwlq  %cl,Ev      D2 /*
shld=A4 shrd=AC
    wlq   Ib,Gv,Ev    0F *
    wlq   %cl,Gv,Ev   0F *+1
    wlq   Gv,Ev       0F *+1
bt=4 bts=5 btr=6 btc=7
    wlq   Gv,Ev       0F 83+8*
    wlq   Ib,Ev       0F BA /*
bsf=0F.BC bsr=0F.BD tzcnt=F3.0F.BC lzcnt=F3.0F.BD popcnt=F3.0F.B8
    wlq   Ev,Gv       *
movbe
    wlq   M,Gv        0F 38 F0
    wlq   Gv,M        0F 38 F1
movnti
    lq    Gv,M        0F C3
adcx=66 adox=F3
    lq    Ev,Gv       * 0F 38 F6
crc32
    bwl   Ev,Gd       F2 0F 38 F0
    q     Ev,Gq       F2 0F 38 F1
    b     Ev,Gq       F2 0F 38 F0 W
bswap
    lq    Zv          0F C8
rdrand=6 rdseed=7
    wlq   Rv          0F C7 /*
cmov{condition}
    wlq   Ev,Gv       0F 40+#
set{condition}
    b     Ev          0F 90+# /0
j{condition}
    -     Jr          70+# 0F 80+#
jmp
    -     Jr          EB E9
    q     *Ev         FF /4 d64 got
call
    q     Jz          E8 d64
    q     *Ev         FF /2 d64 got
loopne=E0 loopnz=E0 loope=E1 loopz=E1 loop=E2 jrcxz=E3 jecxz=67.E3
    -     Jb          *
xbegin
    -     Jz          C7 F8
xabort
    -     Ib          C6 F8
movs=A4
    bwlq  X,Y         *
cmps=A6
    bwlq  Y,X         *
stos=AA
    bwlq  Av,Y        *
lods=AC
    bwlq  X,Av        *
scas=AE
    bwlq  Y,Av        *
movs=A4 cmps=A6 stos=AA lods=AC scas=AE
    bwlq  -           *
ins=6C outs=6E
    bwl   -           *
in
    bwl   Ib,Av       E4
    bwl   %dx,Av      EC
out
    bwl   Av,Ib       E6
    bwl   Av,%dx      EE
int
    -     $3          CC
    -     Ib          CD
nop
    -     -           90
    wlq   Ev          0F 1F /0
cbtw=66.98 cbw=66.98 cwtl=98 cwde=98 cltq=W.98 cdqe=W.98
cwtd=66.99 cwd=66.99 cltd=99 cdq=99 cqto=W.99 cqo=W.99
sahf=9E lahf=9F cmc=F5 clc=F8 stc=F9 cli=FA sti=FB cld=FC std=FD hlt=F4 int3=CC int1=F1
xlat=D7 xlatb=D7 pause=F3.90 wait=9B fwait=9B movsd=A5 cmpsd=A7
syscall=0F.05 clts=0F.06 invd=0F.08 wbinvd=0F.09 ud2=0F.0B ud2a=0F.0B sysenter=0F.34
wrmsr=0F.30 rdtsc=0F.31 rdmsr=0F.32 rdpmc=0F.33 cpuid=0F.A2 emms=0F.77
lfence=0F.AE.E8 mfence=0F.AE.F0 sfence=0F.AE.F8 endbr64=F3.0F.1E.FA endbr32=F3.0F.1E.FB
    -     -           *
vmcall=C1 monitor=C8 mwait=C9 clac=CA stac=CB xgetbv=D0 xsetbv=D1 xend=D5 xtest=D6
serialize=E8 rdpkru=EE wrpkru=EF swapgs=F8 rdtscp=F9
    -     -           0F 01 *
sgdt=01./0 sidt=01./1 lgdt=01./2 lidt=01./3
    q     M           0F * d64
lldt=2 ltr=3
    w     Ev          0F 00 /* unsized
invlpg=0F.01./7 cmpxchg8b=0F.C7./1 cmpxchg16b=W.0F.C7./1 prefetch=0F.0D./0 prefetchw=0F.0D./1
prefetchnta=0F.18./0 prefetcht0=0F.18./1 prefetcht1=0F.18./2 prefetcht2=0F.18./3
clflush=0F.AE./7 clflushopt=66.0F.AE./7 clwb=66.0F.AE./6 xsavec=0F.C7./4 xsavec64=W.0F.C7./4
    -     M           *
fxsave=0 fxrstor=1 xsave=4 xrstor=5 xsaveopt=6
fxsave64=0.W fxrstor64=1.W fxsaveq=0.W fxrstorq=1.W xsave64=4.W xrstor64=5.W xsaveopt64=6.W
    -     M           0F AE /*
rdfsbase=0 rdgsbase=1 wrfsbase=2 wrgsbase=3
    lq    Rv          F3 0F AE /*
rdpid
    -     Rq          F3 0F C7 /7
rdsspd=1E./1 incsspd=AE./5
    -     Rd          F3 0F *
rdsspq=1E./1 incsspq=AE./5
    -     Rq          F3 0F * W
andn=0F.38.F2 pdep=F2.0F.38.F5 pext=F3.0F.38.F5 mulx=F2.0F.38.F6
    lq    Ev,Bv,Gv    * VEX
bextr=0F.38.F7 bzhi=0F.38.F5 shlx=66.0F.38.F7 sarx=F3.0F.38.F7 shrx=F2.0F.38.F7
    lq    Bv,Ev,Gv    * VEX
blsr=1 blsmsk=2 blsi=3
    lq    Ev,Bv       0F 38 F3 /* VEX
rorx
    lq    Ib,Ev,Gv    F2 0F 3A F0 VEX
"""

# AT&T syntax swaps the meanings of fsub and fsubr, and of fdiv and fdivr, when the destination is
# not the top of the stack. So one digit serves every form of each.
X87: Final = """
fadd=0 fmul=1 fsub=4 fsubr=5 fdiv=6 fdivr=7
    -     T           D8 /*
    -     T,%st       D8 /*
    -     %st,T       DC /*
faddp=0 fmulp=1 fsubp=4 fsubrp=5 fdivp=6 fdivrp=7
    -     -           DE C1+8*
    -     T           DE /*
    -     %st,T       DE /*
fadds=0 fmuls=1 fcoms=2 fcomps=3 fsubs=4 fsubrs=5 fdivs=6 fdivrs=7
    -     M           D8 /*
faddl=0 fmull=1 fcoml=2 fcompl=3 fsubl=4 fsubrl=5 fdivl=6 fdivrl=7
    -     M           DC /*
fiadds=0 fimuls=1 ficoms=2 ficomps=3 fisubs=4 fisubrs=5 fidivs=6 fidivrs=7
    -     M           DE /*
fiaddl=0 fimull=1 ficoml=2 ficompl=3 fisubl=4 fisubrl=5 fidivl=6 fidivrl=7
    -     M           DA /*
flds=D9./0 fldl=DD./0 fldt=DB./5 fsts=D9./2 fstl=DD./2 fstps=D9./3 fstpl=DD./3 fstpt=DB./7
filds=DF./0 fildl=DB./0 fildq=DF./5 fildll=DF./5 fists=DF./2 fistl=DB./2
fistps=DF./3 fistpl=DB./3 fistpq=DF./7 fistpll=DF./7
fisttps=DF./1 fisttpl=DB./1 fisttpq=DD./1 fisttpll=DD./1 fbld=DF./4 fbstp=DF./6
fldenv=D9./4 fldcw=D9./5 fnstenv=D9./6 fnstcw=D9./7 frstor=DD./4 fnsave=DD./6 fnstsw=DD./7
fstenv=9B.D9./6 fstcw=9B.D9./7 fsave=9B.DD./6 fstsw=9B.DD./7
    -     M           *
fld=D9./0 fst=DD./2 fstp=DD./3 fxch=D9./1 ffree=DD./0 ffreep=DF./0
fcom=D8./2 fcomp=D8./3 fucom=DD./4 fucomp=DD./5
    -     T           *
fcomi=DB./6 fucomi=DB./5 fcomip=DF./6 fucomip=DF./5 fcompi=DF./6 fucompi=DF./5
    -     T           *
    -     T,%st       *
fcmovb=DA./0 fcmove=DA./1 fcmovbe=DA./2 fcmovu=DA./3 fcmovnae=DA./0 fcmovna=DA./2
fcmovnb=DB./0 fcmovne=DB./1 fcmovnbe=DB./2 fcmovnu=DB./3 fcmovae=DB./0 fcmova=DB./2
    -     T,%st       *
fnstsw=DF.E0 fstsw=9B.DF.E0
    -     %ax         *
    -     -           *
fxch=C9 fnop=D0 fchs=E0 fabs=E1 ftst=E4 fxam=E5
fld1=E8 fldl2t=E9 fldl2e=EA fldpi=EB fldlg2=EC fldln2=ED fldz=EE
f2xm1=F0 fyl2x=F1 fptan=F2 fpatan=F3 fxtract=F4 fprem1=F5 fdecstp=F6 fincstp=F7
fprem=F8 fyl2xp1=F9 fsqrt=FA fsincos=FB frndint=FC fscale=FD fsin=FE fcos=FF
    -     -           D9 *
fcom=D8.D1 fcomp=D8.D9 fcompp=DE.D9 fucom=DD.E1 fucomp=DD.E9 fucompp=DA.E9
fcomi=DB.F1 fucomi=DB.E9 fcomip=DF.F1 fucomip=DF.E9
fnclex=DB.E2 fninit=DB.E3 fclex=9B.DB.E2 finit=9B.DB.E3
    -     -           *
"""
