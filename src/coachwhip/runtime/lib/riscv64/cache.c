/* __builtin___clear_cache. FENCE.I serves only the hart that runs it, so the kernel must help. */

#include "../runtime.h"

enum { RISCV_FLUSH_ICACHE = 259, ALL_THREADS = 0 };

ROUTINE void __clear_cache(void *start, void *end)
{
    register void *a0 __asm__("a0") = start, *a1 __asm__("a1") = end;
    register long a2 __asm__("a2") = ALL_THREADS, a7 __asm__("a7") = RISCV_FLUSH_ICACHE;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
}
