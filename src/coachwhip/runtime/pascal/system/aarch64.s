// What System cannot say in Pascal. The routines follow the C calling convention.

.macro routine name
    .section .text.\name, "ax", %progbits
    .p2align 2
    .globl \name
    .type \name, %function
\name:
.endm

// The stack pointer comes first in a buffer, by way of x2.
.macro registers operation
    \operation x2, x19, [x0]
    \operation x20, x21, [x0, 16]
    \operation x22, x23, [x0, 32]
    \operation x24, x25, [x0, 48]
    \operation x26, x27, [x0, 64]
    \operation x28, x29, [x0, 80]
    \operation x30, x3, [x0, 96]
    \operation d8, d9, [x0, 112]
    \operation d10, d11, [x0, 128]
    \operation d12, d13, [x0, 144]
    \operation d14, d15, [x0, 160]
.endm

// The caller's record of the frame before and the return address. This routine comes first.
routine system.frame
    mov x0, x29
    ret

routine system.entry
    mov x29, 0
    mov x0, sp
    bl system._start

routine system.systemcall
    mov x8, x0
    mov x0, x1
    mov x1, x2
    mov x2, x3
    mov x3, x4
    mov x4, x5
    mov x5, 0
    svc 0
    ret

# With six arguments, and the number last.
routine system.longsystemcall
    mov x8, x6
    svc 0
    ret

routine system.setjmp
    mov x2, sp
    registers stp
    mov w0, 0
    ret

routine system.jump
    registers ldp
    mov sp, x2
    mov w0, w1
    ret

// These two are given more than 32 bytes, and end with a step that overlaps the one before.
routine system.copyforwards
    sub x2, x2, 32
    add x3, x0, x2
    add x4, x1, x2
    ldp q2, q3, [x4]
1:  ldp q0, q1, [x1], 32
    stp q0, q1, [x0], 32
    cmp x0, x3
    b.lo 1b
    stp q2, q3, [x3]
    ret

routine system.fillbytes
    add x3, x0, x2
    sub x3, x3, 16
1:  stp x1, x1, [x0], 16
    cmp x0, x3
    b.lo 1b
    stp x1, x1, [x3]
    ret

// FPCR has the two bits of Math's mode the other way round.
routine system.loadrounding
    rbit w0, w0
    lsr w0, w0, 8
    msr fpcr, x0
    ret

routine system.fused
    fmadd d0, d0, d1, d2
    ret

routine system.squareroot
    fsqrt d0, d0
    ret

routine system.nearest
    frintx d0, d0
    fcvtzs x0, d0
    ret

routine system.exchange32
1:  ldaxr w3, [x0]
    cmp w3, w2
    b.ne 2f
    stlxr w4, w1, [x0]
    cbnz w4, 1b
2:  dmb ish
    mov w0, w3
    ret

routine system.exchange64
1:  ldaxr x3, [x0]
    cmp x3, x2
    b.ne 2f
    stlxr w4, x1, [x0]
    cbnz w4, 1b
2:  dmb ish
    mov x0, x3
    ret

// The user's code follows.
routine system.endoflibrary
    ret

// The line tables of the units of the program follow, if they have any.
.section whip_lines, "aw", @progbits
