/* More live values than registers, around every kind of load and of temporary. */
#include <assert.h>
#include <stdarg.h>

static signed char s8 = -1;
static unsigned char u8 = 200;
static short s16 = -300;
static unsigned short u16 = 60000;
static int s32 = -70000;
static unsigned u32 = 0x80000000;
long s64 = -0x100000000;
float f32 = 1.5;
static double f64 = 2.5;

#define NEST4(x, inner) ((x + 1) + ((x + 2) + ((x + 3) + ((x + 4) + (inner)))))
#define NEST32(x, inner) NEST4(x, NEST4(x, NEST4(x, NEST4(x, NEST4(x, NEST4(x, NEST4(x, NEST4(x, inner))))))))

#define TAKE(T, name) \
    static double take_##name(T a, T b, T c, T d, T e, T f, T g, T h, T i) \
    { return (double)a + b + c + d + e + f + g + h + i; }
#define INTO_EVERY_REGISTER(name)                                                         \
    do {                                                                                  \
        __typeof__(name) *p = &name, local = name;                                        \
        assert(take_##name(name, name, name, name, name, name, name, name, name) == 9.0 * name); \
        assert(take_##name(*p, *p, *p, *p, *p, *p, *p, *p, *p) == 9.0 * name);            \
        assert(take_##name(local, p[zero], local, p[zero], local, p[zero], local, *p, local) == 9.0 * name); \
        assert(NEST32(zero, (long)name + (long)p[zero]) == 80 + 2 * (long)name);          \
    } while (0)

TAKE(signed char, s8) TAKE(unsigned char, u8) TAKE(short, s16) TAKE(unsigned short, u16)
TAKE(int, s32) TAKE(unsigned, u32) TAKE(long, s64) TAKE(float, f32) TAKE(double, f64)

static double fetched_under_pressure(long zero, double real_zero, ...)
{
    va_list list;
    va_start(list, real_zero);
    long whole = NEST32(zero, va_arg(list, long));
    double part = NEST32(real_zero, va_arg(list, double));
    va_end(list);
    return whole + part;
}

static long written_by_assembly(long zero)
{
    return NEST32(zero, ({ long out; __asm__("" : "=r"(out) : "0"(zero + 7)); out; }));
}

int main(int count, char **arguments)
{
    long zero = count - 1;
    INTO_EVERY_REGISTER(s8); INTO_EVERY_REGISTER(u8); INTO_EVERY_REGISTER(s16);
    INTO_EVERY_REGISTER(u16); INTO_EVERY_REGISTER(s32); INTO_EVERY_REGISTER(u32);
    INTO_EVERY_REGISTER(s64); INTO_EVERY_REGISTER(f32); INTO_EVERY_REGISTER(f64);
    assert(fetched_under_pressure(zero, zero, 5L, 0.5) == 165.5 && written_by_assembly(zero) == 87);
    assert(NEST32(zero, 100 / (zero + 3) + (1 << count) + (count ? s8 : u8)) == 114);
}
