# What System cannot say in Pascal. The routines follow the C calling convention.

.macro routine name
    .section .text.\name, "ax", @progbits
    .globl \name
    .type \name, @function
\name:
.endm

# The caller's record of the frame before and the return address. This routine comes first.
routine system.frame
    mov %rbp, %rax
    ret

routine system.entry
    xor %ebp, %ebp
    mov %rsp, %rdi
    and $-16, %rsp
    call system._start

routine system.systemcall
    mov %rdi, %rax
    mov %rsi, %rdi
    mov %rdx, %rsi
    mov %rcx, %rdx
    mov %r8, %r10
    mov %r9, %r8
    xor %r9d, %r9d
    syscall
    ret

# With six arguments, and the number last.
routine system.longsystemcall
    mov 8(%rsp), %rax
    mov %rcx, %r10
    syscall
    ret

# The stack pointer comes first in a buffer.
routine system.setjmp
    lea 8(%rsp), %rax
    mov %rax, (%rdi)
    mov (%rsp), %rax
    mov %rax, 8(%rdi)
    mov %rbx, 16(%rdi)
    mov %rbp, 24(%rdi)
    mov %r12, 32(%rdi)
    mov %r13, 40(%rdi)
    mov %r14, 48(%rdi)
    mov %r15, 56(%rdi)
    xor %eax, %eax
    ret

routine system.jump
    mov %esi, %eax
    mov (%rdi), %rsp
    mov 16(%rdi), %rbx
    mov 24(%rdi), %rbp
    mov 32(%rdi), %r12
    mov 40(%rdi), %r13
    mov 48(%rdi), %r14
    mov 56(%rdi), %r15
    jmp *8(%rdi)

routine system.copyforwards
    mov %rdx, %rcx
    rep movsb
    ret

routine system.fillbytes
    mov %rsi, %rax
    mov %rdx, %rcx
    rep stosb
    ret

routine system.loadcontrols
    mov %edi, -8(%rsp)
    mov %esi, -4(%rsp)
    fnclex
    fldcw -8(%rsp)
    ldmxcsr -4(%rsp)
    ret

routine system._sqrtsingle
    sqrtss %xmm0, %xmm0
    ret

routine system._sqrtdouble
    sqrtsd %xmm0, %xmm0
    ret

routine system._rounddouble
    cvtsd2si %xmm0, %rax
    ret

routine system._roundextended
    fldt 8(%rsp)
    fistpll -8(%rsp)
    fwait
    mov -8(%rsp), %rax
    ret

routine system._sqrtextended
    fldt 8(%rsp)
    fsqrt
    fwait
    ret

routine system._sqrtinteger
    mov %rdi, -8(%rsp)
    fildll -8(%rsp)
    fsqrt
    fwait
    ret

routine system.sin
    fldt 8(%rsp)
    fsin
    ret

routine system.cos
    fldt 8(%rsp)
    fcos
    ret

routine system.arctan
    fldt 8(%rsp)
    fld1
    fpatan
    ret

routine system.tangent
    fldt 8(%rsp)
    fptan
    fstp %st(0)
    ret

routine system.angle
    fldt 8(%rsp)
    fldt 24(%rsp)
    fpatan
    ret

routine system.ln
    fldln2
    fldt 8(%rsp)
    fyl2x
    fwait
    ret

routine system.twotothe
    fldt 24(%rsp)
    fldt 8(%rsp)
    f2xm1
    fld1
    faddp
    fscale
    fstp %st(1)
    ret

routine system.exchange32
    mov %edx, %eax
    lock cmpxchg %esi, (%rdi)
    ret

routine system.exchange64
    mov %rdx, %rax
    lock cmpxchg %rsi, (%rdi)
    ret

routine system.returnfromsignal
    mov $15, %eax
    syscall

# The user's code follows.
routine system.endoflibrary
    ret

# The line tables of the units of the program follow, if they have any.
.section whip_lines, "aw", @progbits
