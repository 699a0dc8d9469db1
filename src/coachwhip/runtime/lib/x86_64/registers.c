/* The unwinder's way to the registers of x86-64. */

#include "../unwind/frames.h"

#define SAVE(name, number) "movq %" #name ", " SLOT(number) "(%rdi)\n"
#define LOAD(name, number) "movq " SLOT(number) "(%rdi), %" #name "\n"
#define PRESERVED(DO) DO(rbx, 3) DO(rbp, 6) DO(r12, 12) DO(r13, 13) DO(r14, 14) DO(r15, 15)

ASSEMBLY("__coachwhip_capture",
         PRESERVED(SAVE)
         "leaq 8(%rsp), %rax\n" SAVE(rax, 7)
         "movq (%rsp), %rax\n"
         "movq %rax, (%rdi)\n"
         "ret\n");

/* The stack pointer comes last: once it has moved, a signal may overwrite the Frame. */
ASSEMBLY("__coachwhip_resume",
         PRESERVED(LOAD) LOAD(rax, 0) LOAD(rdx, 1)
         "movq (%rdi), %rcx\n" LOAD(rsp, 7)
         "jmp *%rcx\n");
