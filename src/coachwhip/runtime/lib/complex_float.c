/* Complex arithmetic on floats. */

#define Part float
#define Complex _Complex float
#define Wider double
#define MULTIPLY __mulsc3
#define DIVIDE __divsc3

#include "complex_arithmetic.h"
