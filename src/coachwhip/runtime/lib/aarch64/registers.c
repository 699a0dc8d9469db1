/* The unwinder's way to the registers of AArch64. */

#include "../unwind/frames.h"

#define SAVE(name, number) "str " #name ", [x0, " SLOT(number) "]\n"
#define LOAD(name, number) "ldr " #name ", [x0, " SLOT(number) "]\n"
#define PRESERVED(DO) \
    DO(x19, 19) DO(x20, 20) DO(x21, 21) DO(x22, 22) DO(x23, 23) DO(x24, 24) DO(x25, 25) \
    DO(x26, 26) DO(x27, 27) DO(x28, 28) DO(x29, 29) DO(x30, 30) DO(d8, 72) DO(d9, 73) \
    DO(d10, 74) DO(d11, 75) DO(d12, 76) DO(d13, 77) DO(d14, 78) DO(d15, 79)

ASSEMBLY("__coachwhip_capture",
         PRESERVED(SAVE)
         "mov x1, sp\n" SAVE(x1, 31)
         "str x30, [x0]\n"
         "ret\n");

/* The stack pointer comes last: once it has moved, a signal may overwrite the Frame. */
ASSEMBLY("__coachwhip_resume",
         PRESERVED(LOAD) LOAD(x1, 1) LOAD(x16, 31)
         "ldr x17, [x0]\n" LOAD(x0, 0)
         "mov sp, x16\n"
         "br x17\n");
