/* gcc's name for all the x86 intrinsics. */

#include <immintrin.h>
