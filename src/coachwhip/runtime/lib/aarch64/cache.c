/* __builtin___clear_cache: let instruction fetches see what was stored as data. */

#include "../runtime.h"

ROUTINE void __clear_cache(void *start, void *end)
{
    unsigned long type;
    __asm__("mrs %0, ctr_el0" : "=r"(type));
    /* DminLine and IminLine: the logarithm of the words in the smallest line of each kind */
    unsigned long data_line = 4ul << (type >> 16 & 15), code_line = 4ul << (type & 15);
    unsigned long first = (unsigned long)start, limit = (unsigned long)end;

    for (unsigned long line = first & -data_line; line < limit; line += data_line)
        __asm__ volatile("dc cvau, %0" : : "r"(line) : "memory");
    __asm__ volatile("dsb ish" : : : "memory");
    for (unsigned long line = first & -code_line; line < limit; line += code_line)
        __asm__ volatile("ic ivau, %0" : : "r"(line) : "memory");
    __asm__ volatile("dsb ish; isb" : : : "memory");
}
