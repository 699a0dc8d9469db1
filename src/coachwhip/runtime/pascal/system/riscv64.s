# What System cannot say in Pascal. The routines follow the C calling convention.

.macro routine name
    .section .text.\name, "ax", @progbits
    .p2align 2
    .globl \name
    .type \name, @function
\name:
.endm

# The stack pointer comes first in a buffer.
.macro registers integer, real
    \integer sp, 0(a0)
    \integer ra, 8(a0)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \integer s\n, 16+8*\n(a0)
    \real fs\n, 112+8*\n(a0)
    .endr
.endm

# The caller's record of the frame before and the return address. This routine comes first.
routine system.frame
    mv a0, s0
    ret

routine system.entry
    li s0, 0
    mv a0, sp
    call system._start

routine system.systemcall
    mv a7, a0
    mv a0, a1
    mv a1, a2
    mv a2, a3
    mv a3, a4
    mv a4, a5
    li a5, 0
    ecall
    ret

# With six arguments, and the number last.
routine system.longsystemcall
    mv a7, a6
    ecall
    ret

routine system.setjmp
    registers sd, fsd
    li a0, 0
    ret

routine system.jump
    registers ld, fld
    mv a0, a1
    ret

# These two are given more than 8 bytes, and end with a step that overlaps the one before.
routine system.copyforwards
    addi a2, a2, -8
    add a3, a0, a2
    add a4, a1, a2
    ld a4, 0(a4)
1:  ld a5, 0(a1)
    sd a5, 0(a0)
    addi a0, a0, 8
    addi a1, a1, 8
    bltu a0, a3, 1b
    sd a4, 0(a3)
    ret

routine system.fillbytes
    add a3, a0, a2
    addi a3, a3, -8
1:  sd a1, 0(a0)
    addi a0, a0, 8
    bltu a0, a3, 1b
    sd a1, 0(a3)
    ret

# The constant holds frm's value for each of Math's modes, in four bits.
routine system.loadrounding
    li a1, 0x1320
    slli a0, a0, 2
    srl a0, a1, a0
    andi a0, a0, 3
    fsrm a0
    ret

routine system.fused
    fmadd.d fa0, fa0, fa1, fa2
    ret

routine system.squareroot
    fsqrt.d fa0, fa0
    ret

routine system.nearest
    fcvt.l.d a0, fa0
    ret

routine system.exchange32
1:  lr.w.aqrl a3, (a0)
    bne a3, a2, 2f
    sc.w.aqrl a4, a1, (a0)
    bnez a4, 1b
2:  mv a0, a3
    ret

routine system.exchange64
1:  lr.d.aqrl a3, (a0)
    bne a3, a2, 2f
    sc.d.aqrl a4, a1, (a0)
    bnez a4, 1b
2:  mv a0, a3
    ret

# The user's code follows.
routine system.endoflibrary
    ret

# The line tables of the units of the program follow, if they have any.
.section whip_lines, "aw", @progbits
