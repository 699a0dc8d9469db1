/* Complex arithmetic on doubles. */

#define Part double
#define Complex _Complex double
#define MULTIPLY __muldc3
#define DIVIDE __divdc3
#define LARGEST __DBL_MAX__
#define SMALLEST __DBL_MIN__
#define EPSILON __DBL_EPSILON__

#include "complex_arithmetic.h"
