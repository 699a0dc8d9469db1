/* What the portable routines need to know of WebAssembly, where no exception can be observed. */

enum { INVALID = 16, DIVIDE_BY_ZERO = 8, OVERFLOW = 4, UNDERFLOW = 2, INEXACT = 1 };
#define TINY_AFTER_ROUNDING 1
