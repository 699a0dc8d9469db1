/* The unwinder's way to the registers of RISC-V. */

#include "../unwind/frames.h"

#define WORD(verb, name, number) verb " " #name ", " SLOT(number) "(a0)\n"
#define FLOAT(verb, name, number) WORD("f" verb, name, number)
#define PRESERVED(verb) \
    WORD(verb, ra, 1) WORD(verb, s0, 8) WORD(verb, s1, 9) WORD(verb, s2, 18) WORD(verb, s3, 19) \
    WORD(verb, s4, 20) WORD(verb, s5, 21) WORD(verb, s6, 22) WORD(verb, s7, 23) \
    WORD(verb, s8, 24) WORD(verb, s9, 25) WORD(verb, s10, 26) WORD(verb, s11, 27) \
    FLOAT(verb, fs0, 40) FLOAT(verb, fs1, 41) FLOAT(verb, fs2, 50) FLOAT(verb, fs3, 51) \
    FLOAT(verb, fs4, 52) FLOAT(verb, fs5, 53) FLOAT(verb, fs6, 54) FLOAT(verb, fs7, 55) \
    FLOAT(verb, fs8, 56) FLOAT(verb, fs9, 57) FLOAT(verb, fs10, 58) FLOAT(verb, fs11, 59)

ASSEMBLY("__coachwhip_capture",
         PRESERVED("sd") WORD("sd", sp, 2)
         "sd ra, 0(a0)\n"
         "ret\n");

/* The stack pointer comes last: once it has moved, a signal may overwrite the Frame. */
ASSEMBLY("__coachwhip_resume",
         PRESERVED("ld") WORD("ld", a1, 11) WORD("ld", t2, 2)
         "ld t1, 0(a0)\n" WORD("ld", a0, 10)
         "mv sp, t2\n"
         "jr t1\n");
