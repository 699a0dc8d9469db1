/* Complex arithmetic on the x87's long doubles. */

#define Part long double
#define Complex _Complex long double
#define MULTIPLY __mulxc3
#define DIVIDE __divxc3
#define LARGEST __LDBL_MAX__
#define SMALLEST __LDBL_MIN__
#define EPSILON __LDBL_EPSILON__

#include "../complex_arithmetic.h"
