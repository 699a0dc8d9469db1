/* Integer powers of 128-bit floats. */

#include "power.h"

POWER(__powitf2, quad)
