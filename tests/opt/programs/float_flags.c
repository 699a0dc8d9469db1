/* A quiet NaN is classified quietly, and an overflow of known numbers still raises its flag. */
#include "check.h"
#include <fenv.h>
#include <float.h>
#include <math.h>

static volatile double quiet = NAN, result;
static volatile long double long_quiet = NAN;

int main(void) {
    CHECK(!isnormal(quiet) && fpclassify(quiet) == FP_NAN && !isless(quiet, 1));
    CHECK(!isnormal(long_quiet) && fpclassify(long_quiet) == FP_NAN);
    result = sqrt(quiet);
    CHECK(!fetestexcept(FE_INVALID));

    result = DBL_MAX * 2;
    CHECK(fetestexcept(FE_OVERFLOW));
    feclearexcept(FE_OVERFLOW);
    double largest = DBL_MAX;
    result = (float)largest;
    CHECK(fetestexcept(FE_OVERFLOW));
}
