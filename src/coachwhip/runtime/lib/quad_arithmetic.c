/* Arithmetic on 128-bit floats, with the rounding mode and the exceptions of IEEE 754. */

#include "real.h"

/* The sign of this NaN differs between machines, and printf shows it. */
static Real invalid(void)
{
    return from_sf(hardware_quotient(0, 0));
}

static bool either_is(int kind, Real a, Real b)
{
    return a.kind == kind || b.kind == kind;
}

static Real propagate_nan(Real a, Real b)
{
    if (is_signalling(b))
        raise_exceptions(INVALID);
    return a.kind == NOT_A_NUMBER ? a : b;
}

static Real add_finite(Real larger, Real smaller)
{
    /* One place is kept free for a carry. */
    u128 left = larger.significand >> 1;
    u128 right = shift_right_sticky(smaller.significand, larger.exponent - smaller.exponent + 1);
    u128 sum = larger.negative == smaller.negative ? left + right : left - right;
    return normalised(sum ? larger.negative : cancellation_is_negative(), sum, larger.exponent + 1);
}

static Real add(Real a, Real b)
{
    if (either_is(NOT_A_NUMBER, a, b))
        return propagate_nan(a, b);
    if (a.kind != b.kind)
        return a.kind > b.kind ? a : b;
    if (a.kind == FINITE) {
        if (a.exponent != b.exponent ? a.exponent > b.exponent : a.significand > b.significand)
            return add_finite(a, b);
        return add_finite(b, a);
    }
    if (a.negative == b.negative)
        return a;
    return a.kind == ZERO ? (Real){ZERO, cancellation_is_negative()} : invalid();
}

/* The upper half of the product, with a sticky last bit. */
static u128 multiply_significands(u128 a, u128 b)
{
    Halves x = {a}, y = {b};
    Halves low = {(u128)x.low * y.low};
    Halves first = {(u128)x.high * y.low + low.high};
    Halves second = {(u128)x.low * y.high + first.low};
    return ((u128)x.high * y.high + first.high + second.high) | (second.low || low.low);
}

static Real multiply(Real a, Real b)
{
    bool negative = a.negative != b.negative;
    if (either_is(NOT_A_NUMBER, a, b))
        return propagate_nan(a, b);
    if (either_is(INFINITE, a, b))
        return either_is(ZERO, a, b) ? invalid() : (Real){INFINITE, negative};
    u128 product = multiply_significands(a.significand, b.significand);
    return normalised(negative, product, a.exponent + b.exponent + 128);
}

enum { SPARE_BITS = 128 - 113, QUOTIENT_BITS = 8 * SPARE_BITS };

/* Long division, with digits as wide as the room that a significand leaves. */
static u128 divide_significands(u128 dividend, u128 divisor)
{
    u128 quotient = 0;
    divisor >>= SPARE_BITS;
    for (int bits = 0; bits < QUOTIENT_BITS; bits += SPARE_BITS) {
        u128 digit = dividend / divisor;
        quotient = (quotient << SPARE_BITS) + digit;
        dividend = (dividend - digit * divisor) << SPARE_BITS;
    }
    return quotient | (dividend != 0);
}

static Real divide(Real a, Real b)
{
    bool negative = a.negative != b.negative;
    if (either_is(NOT_A_NUMBER, a, b))
        return propagate_nan(a, b);
    if (a.kind == FINITE && b.kind == FINITE) {
        u128 quotient = divide_significands(a.significand, b.significand);
        return normalised(negative, quotient, a.exponent - b.exponent - QUOTIENT_BITS);
    }
    if (a.kind == b.kind)
        return invalid();
    if (a.kind == FINITE && b.kind == ZERO)
        raise_exceptions(DIVIDE_BY_ZERO);
    return (Real){a.kind > b.kind ? INFINITE : ZERO, negative};
}

ROUTINE quad __addtf3(quad a, quad b)
{
    return to_tf(add(from_tf(a), from_tf(b)));
}

ROUTINE quad __subtf3(quad a, quad b)
{
    Real subtrahend = from_tf(b);
    if (subtrahend.kind != NOT_A_NUMBER)
        subtrahend.negative = !subtrahend.negative;
    return to_tf(add(from_tf(a), subtrahend));
}

ROUTINE quad __multf3(quad a, quad b)
{
    return to_tf(multiply(from_tf(a), from_tf(b)));
}

ROUTINE quad __divtf3(quad a, quad b)
{
    return to_tf(divide(from_tf(a), from_tf(b)));
}

ROUTINE quad __negtf2(quad value)
{
    return -value;
}
