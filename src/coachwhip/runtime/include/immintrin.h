/* All the x86 intrinsics that there are here: MMX, SSE, SSE2 and a few on integers.

   Programs include this on sight of x86-64, and then ask __AVX2__ and the like what they may use.
   One that uses more without asking gets an error at that place. */

#ifndef _IMMINTRIN_H_INCLUDED
#define _IMMINTRIN_H_INCLUDED

#include <emmintrin.h>

__INTRINSIC unsigned long long __rdtsc(void)
{
    unsigned __low, __high;
    __asm__ __volatile__("rdtsc" : "=a"(__low), "=d"(__high));
    return (unsigned long long)__high << 32 | __low;
}

__INTRINSIC unsigned long long __rdtscp(unsigned *__processor)
{
    unsigned __low, __high;
    __asm__ __volatile__("rdtscp" : "=a"(__low), "=d"(__high), "=c"(*__processor));
    return (unsigned long long)__high << 32 | __low;
}

__INTRINSIC long long _xgetbv(unsigned __register)
{
    unsigned __low, __high;
    __asm__ __volatile__("xgetbv" : "=a"(__low), "=d"(__high) : "c"(__register));
    return (long long)((unsigned long long)__high << 32 | __low);
}

#define _rdtsc __rdtsc
#define _rdtscp __rdtscp

__OF_ONE(int, _bit_scan_forward, int, __builtin_ctz(__a))
__OF_ONE(int, _bit_scan_reverse, int, 31 - __builtin_clz(__a))
__OF_ONE(int, _bswap, int, __builtin_bswap32(__a))
__OF_ONE(long long, _bswap64, long long, __builtin_bswap64(__a))
__OF_ONE(int, _popcnt32, unsigned, __builtin_popcount(__a))
__OF_ONE(long long, _popcnt64, unsigned long long, __builtin_popcountll(__a))
__OF_TWO(unsigned, _rotl, unsigned, int, __a << (__b & 31) | __a >> (-__b & 31))
__OF_TWO(unsigned, _rotr, unsigned, int, __a >> (__b & 31) | __a << (-__b & 31))

#define __WITH_CARRY(name, Type, operator) \
    __INTRINSIC unsigned char name(unsigned char __carry, Type __a, Type __b, Type *__result) \
    { \
        __uint128_t __exact = (__uint128_t)__a operator __b operator (__carry != 0); \
        *__result = (Type)__exact; \
        return __exact != (Type)__exact; \
    }
__WITH_CARRY(_addcarry_u32, unsigned, +)
__WITH_CARRY(_addcarry_u64, unsigned long long, +)
__WITH_CARRY(_subborrow_u32, unsigned, -)
__WITH_CARRY(_subborrow_u64, unsigned long long, -)

#define __BEYOND_SSE2 _Pragma("GCC error \"<immintrin.h> has no intrinsics beyond SSE2\"")
#define __m256 __BEYOND_SSE2 __m128
#define __m256d __BEYOND_SSE2 __m128d
#define __m256i __BEYOND_SSE2 __m128i
#define __m512 __BEYOND_SSE2 __m128
#define __m512d __BEYOND_SSE2 __m128d
#define __m512i __BEYOND_SSE2 __m128i

#endif
