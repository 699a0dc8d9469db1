/* The integer routines, called by name. */

#include "samples.h"

u128 __ashlti3(u128, int), __ashrti3(u128, int), __lshrti3(u128, int), __negti2(u128);
u128 __udivti3(u128, u128), __divti3(u128, u128), __umodti3(u128, u128), __modti3(u128, u128);
u128 __multi3(u128, u128), __udivmodti4(u128, u128, u128 *), __divmodti4(u128, u128, u128 *);
int __cmpti2(u128, u128), __ucmpti2(u128, u128);
int __popcountdi2(u64), __paritydi2(u64), __clzdi2(u64), __ctzdi2(u64), __ffsdi2(u64);
int __popcountti2(u128), __parityti2(u128), __clzti2(u128), __ctzti2(u128), __ffsti2(u128);
int __clrsbdi2(u64), __clrsbti2(u128), __bswapsi2(int);
u64 __bswapdi2(u64);
extern const unsigned char __clz_tab[256];

#define CHECK(condition, call) \
    REPEAT(20000, #call, u128 a = integer(), b = integer(), rest = 0; \
           if (condition) { NOTE(call); NOTE(rest); })

int main(void)
{
    CHECK(1, __ashlti3(a, round % 128));
    CHECK(1, __ashrti3(a, round % 128));
    CHECK(1, __lshrti3(a, round % 128));
    CHECK(b, __udivti3(a, b));
    CHECK(b, __divti3(a, b));
    CHECK(b, __umodti3(a, b));
    CHECK(b, __modti3(a, b));
    CHECK(b, __udivmodti4(a, b, &rest));
    CHECK(b, __divmodti4(a, b, &rest));
    CHECK(b, __udivti3(b * (a >> 100) - round % 2, b));
    CHECK(1, __multi3(a, b));
    CHECK(1, __negti2(a));
    CHECK(1, __cmpti2(a, b));
    CHECK(1, __ucmpti2(a, b));
    CHECK(1, __popcountdi2(a));
    CHECK(1, __popcountti2(a));
    CHECK(1, __paritydi2(a));
    CHECK(1, __parityti2(a));
    CHECK((u64)a, __clzdi2(a));
    CHECK(a, __clzti2(a));
    CHECK((u64)a, __ctzdi2(a));
    CHECK(a, __ctzti2(a));
    CHECK(1, __ffsdi2(a));
    CHECK(1, __ffsti2(a));
    CHECK(1, __clrsbdi2(a));
    CHECK(1, __clrsbti2(a));
    CHECK(1, __bswapsi2(a));
    CHECK(1, __bswapdi2(a));
    CHECK(1, __clz_tab[round % 256]);
}
