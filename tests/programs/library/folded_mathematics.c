#include <assert.h>
#include <math.h>

static const double pi = acos(-1), root = sqrt(2), kilo = pow(10, 3), third = 4 * atan(1) / 3;

int main(void)
{
    assert(pi == 3.141592653589793 && root == 1.4142135623730951 && kilo == 1000 && third == pi / 3);
    assert(floor(-2.5) == -3 && signbit(ceil(-0.5)) && isnan(sqrt(-1)) && isinf(log(0)));
}
