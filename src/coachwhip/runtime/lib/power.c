/* Integer powers of the floating types that the hardware has. */

#include "power.h"

POWER(__powisf2, float)
POWER(__powidf2, double)
#if HAS_EXTENDED
POWER(__powixf2, long double)
#endif
