/* Complex products and quotients, with the infinities of C17 G.5.1: an infinite operand gives an
   infinite result even if its other part is a NaN.

   The includer defines Part, Complex, MULTIPLY and DIVIDE. It also defines either Wider, a type
   that holds the product of any two parts, or the limits LARGEST, SMALLEST and EPSILON. */

#include "runtime.h"

#define INFINITE ((Part)__builtin_inff())

static Complex make(Part real, Part imaginary)
{
    union {
        Part parts[2];
        Complex whole;
    } both = {{real, imaginary}};
    return both.whole;
}

static bool is_nan(Part x)
{
    return x != x;
}

static bool is_infinite(Part x)
{
    return x == INFINITE || x == -INFINITE;
}

static bool is_finite(Part x)
{
    return !is_nan(x) && !is_infinite(x);
}

static Part with_sign_of(Part x, Part size)
{
    return __builtin_signbit(x) ? -size : size;
}

/* If a number is infinite, say so and replace it with a small one that points the same way. */
static bool take_direction(Part *real, Part *imaginary)
{
    if (!is_infinite(*real) && !is_infinite(*imaginary))
        return false;
    *real = with_sign_of(*real, is_infinite(*real));
    *imaginary = with_sign_of(*imaginary, is_infinite(*imaginary));
    return true;
}

static Part without_nan(Part x)
{
    return is_nan(x) ? with_sign_of(x, 0) : x;
}

/* (a + bi)(c + di) */
ROUTINE Complex MULTIPLY(Part a, Part b, Part c, Part d)
{
    Part ac = a * c, bd = b * d, ad = a * d, bc = b * c;
    Part real = ac - bd, imaginary = ad + bc;
    if (!is_nan(real) || !is_nan(imaginary))
        return make(real, imaginary);
    bool overflowed = is_infinite(ac) || is_infinite(bd) || is_infinite(ad) || is_infinite(bc);
    if (!(take_direction(&a, &b) | take_direction(&c, &d) | overflowed))
        return make(real, imaginary);
    a = without_nan(a), b = without_nan(b), c = without_nan(c), d = without_nan(d);
    return make(INFINITE * (a * c - b * d), INFINITE * (a * d + b * c));
}

#ifdef Wider
static void divide(Wider a, Wider b, Wider c, Wider d, Part *real, Part *imaginary)
{
    Wider norm = c * c + d * d;
    *real = (a * c + b * d) / norm;
    *imaginary = (b * c - a * d) / norm;
}
#else
static Part size_of(Part x)
{
    return x < 0 ? -x : x;
}

/* A power of two for all four parts, to keep the sums below from overflow and underflow. */
static Part safe_scale(Part a, Part b, Part c, Part d)
{
    Part top = size_of(a) > size_of(b) ? size_of(a) : size_of(b);
    Part bottom = size_of(c) > size_of(d) ? size_of(c) : size_of(d);
    Part greatest = top > bottom ? top : bottom;
    if (greatest >= LARGEST / 2)
        return bottom >= 1 ? 0.5f : 1;
    return greatest < LARGEST / 2 * EPSILON ? 1 / EPSILON : 1;
}

/* x * (small / large), by another route if that ratio has lost its precision. */
static Part times_ratio(Part x, Part ratio, Part small, Part large)
{
    return size_of(ratio) > SMALLEST ? x * ratio : small * (x / large);
}

/* Smith's method (CACM algorithm 116) divides through by the divisor's larger part. */
static void divide(Part a, Part b, Part c, Part d, Part *real, Part *imaginary)
{
    Part scale = safe_scale(a, b, c, d);
    a *= scale, b *= scale, c *= scale, d *= scale;
    if (size_of(c) < size_of(d)) {
        Part ratio = c / d, divisor = c * ratio + d;
        *real = (times_ratio(a, ratio, c, d) + b) / divisor;
        *imaginary = (times_ratio(b, ratio, c, d) - a) / divisor;
    } else {
        Part ratio = d / c, divisor = d * ratio + c;
        *real = (a + times_ratio(b, ratio, d, c)) / divisor;
        *imaginary = (b - times_ratio(a, ratio, d, c)) / divisor;
    }
}
#endif

/* (a + bi) / (c + di) */
ROUTINE Complex DIVIDE(Part a, Part b, Part c, Part d)
{
    Part real, imaginary, size;
    divide(a, b, c, d, &real, &imaginary);
    if (!is_nan(real) || !is_nan(imaginary))
        return make(real, imaginary);
    if (c == 0 && d == 0)
        return make(with_sign_of(c, INFINITE) * a, with_sign_of(c, INFINITE) * b);
    if (is_finite(c) && is_finite(d) && take_direction(&a, &b))
        size = INFINITE;
    else if (is_finite(a) && is_finite(b) && take_direction(&c, &d))
        size = 0;
    else
        return make(real, imaginary);
    return make(size * (a * c + b * d), size * (b * c - a * d));
}
