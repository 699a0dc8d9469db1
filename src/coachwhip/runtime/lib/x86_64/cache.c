/* __builtin___clear_cache. This machine keeps its instruction cache coherent by itself. */

#include "../runtime.h"

ROUTINE void __clear_cache(void *start, void *end)
{
}
