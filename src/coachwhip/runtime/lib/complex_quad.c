/* Complex arithmetic on 128-bit floats. */

#define Part _Float128
#define Complex _Complex _Float128
#define MULTIPLY __multc3
#define DIVIDE __divtc3
#define LARGEST __FLT128_MAX__
#define SMALLEST __FLT128_MIN__
#define EPSILON __FLT128_EPSILON__

#include "complex_arithmetic.h"
