/* The SSE intrinsics: four floats, and the additions to MMX. */

#ifndef _XMMINTRIN_H_INCLUDED
#define _XMMINTRIN_H_INCLUDED

#include <mmintrin.h>
#if __STDC_HOSTED__
#include <mm_malloc.h>
#endif

/* Arithmetic, logic and comparisons */
__BINARY(__m128, _mm_add_ps, "addps")
__BINARY(__m128, _mm_add_ss, "addss")
__BINARY(__m128, _mm_sub_ps, "subps")
__BINARY(__m128, _mm_sub_ss, "subss")
__BINARY(__m128, _mm_mul_ps, "mulps")
__BINARY(__m128, _mm_mul_ss, "mulss")
__BINARY(__m128, _mm_div_ps, "divps")
__BINARY(__m128, _mm_div_ss, "divss")
__BINARY(__m128, _mm_min_ps, "minps")
__BINARY(__m128, _mm_min_ss, "minss")
__BINARY(__m128, _mm_max_ps, "maxps")
__BINARY(__m128, _mm_max_ss, "maxss")
__BINARY(__m128, _mm_and_ps, "andps")
__BINARY(__m128, _mm_andnot_ps, "andnps")
__BINARY(__m128, _mm_or_ps, "orps")
__BINARY(__m128, _mm_xor_ps, "xorps")
__BINARY(__m128, _mm_unpacklo_ps, "unpcklps")
__BINARY(__m128, _mm_unpackhi_ps, "unpckhps")
__BINARY(__m128, _mm_move_ss, "movss")
__UNARY(__m128, _mm_sqrt_ps, __m128, "sqrtps")
__TO_INTEGER(int, _mm_movemask_ps, __m128, "movmskps")
__COMPARISONS(__m128, ps, ss)
__UNARY(__m128, _mm_sqrt_ss, __m128, "sqrtss")
__UNARY(__m128, _mm_rcp_ps, __m128, "rcpps")
__UNARY(__m128, _mm_rcp_ss, __m128, "rcpss")
__UNARY(__m128, _mm_rsqrt_ps, __m128, "rsqrtps")
__UNARY(__m128, _mm_rsqrt_ss, __m128, "rsqrtss")

/* Making vectors */
__INTRINSIC __m128 _mm_setzero_ps(void)
{
    return __extension__(__m128){0};
}

__INTRINSIC __m128 _mm_set_ps(float __3, float __2, float __1, float __0)
{
    return __extension__(__m128){__0, __1, __2, __3};
}

__INTRINSIC __m128 _mm_setr_ps(float __0, float __1, float __2, float __3)
{
    return __extension__(__m128){__0, __1, __2, __3};
}

__INTRINSIC __m128 _mm_set1_ps(float __a)
{
    return __extension__(__m128){__a, __a, __a, __a};
}

__OF_ONE(__m128, _mm_set_ss, float, _mm_setr_ps(__a, 0, 0, 0))
__OF_ONE(float, _mm_cvtss_f32, __m128, __a[0])

/* Rearranging */
#define _MM_SHUFFLE(lane3, lane2, lane1, lane0) \
    ((lane3) << 6 | (lane2) << 4 | (lane1) << 2 | (lane0))

__INTRINSIC __m128 _mm_shuffle_ps(__m128 __a, __m128 __b, int __order)
{
    return _mm_setr_ps(__a[__order & 3], __a[__order >> 2 & 3], __b[__order >> 4 & 3],
                       __b[__order >> 6 & 3]);
}

__BINARY(__m128, _mm_movehl_ps, "movhlps")
__BINARY(__m128, _mm_movelh_ps, "movlhps")

#define _MM_TRANSPOSE4_PS(row0, row1, row2, row3) \
    do { \
        __m128 __upper_left = _mm_unpacklo_ps(row0, row1); \
        __m128 __upper_right = _mm_unpackhi_ps(row0, row1); \
        __m128 __lower_left = _mm_unpacklo_ps(row2, row3); \
        __m128 __lower_right = _mm_unpackhi_ps(row2, row3); \
        (row0) = _mm_movelh_ps(__upper_left, __lower_left); \
        (row1) = _mm_movehl_ps(__lower_left, __upper_left); \
        (row2) = _mm_movelh_ps(__upper_right, __lower_right); \
        (row3) = _mm_movehl_ps(__lower_right, __upper_right); \
    } while (0)

/* Loads and stores. Those that bypass the cache are plain stores. */
__OF_TWO(__m128, __mm_with_low_half, __m128, __m64, __mm_join(__b, (__m64)((__m128i)__a)[1]))
__OF_ONE(__m128, _mm_load_ps, const float *, *(const __m128 *)__a)
__OF_ONE(__m128, _mm_loadu_ps, const float *, *(const __m128_u *)__a)
__OF_ONE(__m128, _mm_loadr_ps, const float *, _mm_set_ps(__a[0], __a[1], __a[2], __a[3]))
__OF_ONE(__m128, _mm_load_ss, const float *, _mm_set_ss(*__a))
__OF_ONE(__m128, _mm_load1_ps, const float *, _mm_set1_ps(*__a))
__OF_TWO(__m128, _mm_loadl_pi, __m128, const __m64 *,
         __mm_with_low_half(__a, *(const __m64_u *)__b))
__OF_TWO(__m128, _mm_loadh_pi, __m128, const __m64 *,
         __mm_join(__mm_low_half((__m128i)__a), *(const __m64_u *)__b))
__STORE(_mm_store_ps, float, __m128, __m128, __a)
__STORE(_mm_stream_ps, float, __m128, __m128, __a)
__STORE(_mm_storeu_ps, float, __m128, __m128_u, __a)
__STORE(_mm_storer_ps, float, __m128, __m128, _mm_set_ps(__a[0], __a[1], __a[2], __a[3]))
__STORE(_mm_store_ss, float, __m128, float, __a[0])
__STORE(_mm_store1_ps, float, __m128, __m128_u, _mm_set1_ps(__a[0]))
__STORE(_mm_storel_pi, __m64, __m128, __m64_u, ((__m128i)__a)[0])
__STORE(_mm_storeh_pi, __m64, __m128, __m64_u, ((__m128i)__a)[1])
__STORE(_mm_stream_pi, __m64, __m64, __m64, __a)

/* Conversions */
__TO_INTEGER(int, _mm_cvtss_si32, __m128, "cvtss2si")
__TO_INTEGER(long long, _mm_cvtss_si64, __m128, "cvtss2si")
__TO_INTEGER(int, _mm_cvttss_si32, __m128, "cvttss2si")
__TO_INTEGER(long long, _mm_cvttss_si64, __m128, "cvttss2si")
__FROM_INTEGER(__m128, _mm_cvtsi32_ss, int, "cvtsi2ss")
__FROM_INTEGER(__m128, _mm_cvtsi64_ss, long long, "cvtsi2ss")
__UNARY(__m128, _mm_cvtepi32_ps, __m128i, "cvtdq2ps")
__UNARY(__m128i, _mm_cvtps_epi32, __m128, "cvtps2dq")
__UNARY(__m128i, _mm_cvttps_epi32, __m128, "cvttps2dq")
__OF_ONE(__m64, _mm_cvtps_pi32, __m128, _mm_cvtps_epi32(_mm_movelh_ps(__a, __a))[0])
__OF_ONE(__m64, _mm_cvttps_pi32, __m128, _mm_cvttps_epi32(_mm_movelh_ps(__a, __a))[0])
__OF_ONE(__m64, _mm_cvtps_pi16, __m128,
         _mm_packs_pi32(_mm_cvtps_pi32(__a), _mm_cvtps_pi32(_mm_movehl_ps(__a, __a))))
__OF_ONE(__m64, _mm_cvtps_pi8, __m128, _mm_packs_pi16(_mm_cvtps_pi16(__a), _mm_setzero_si64()))
__OF_TWO(__m128, _mm_cvtpi32x2_ps, __m64, __m64, _mm_cvtepi32_ps(__mm_join(__a, __b)))
__OF_TWO(__m128, _mm_cvtpi32_ps, __m128, __m64,
         __mm_with_low_half(__a, __mm_low_half((__m128i)_mm_cvtpi32x2_ps(__b, __b))))

#define __FOUR_TO_FLOATS(name, Lanes, Lane) \
    __OF_ONE(__m128, name, __m64, \
             _mm_setr_ps((Lane)((Lanes)__a)[0], (Lane)((Lanes)__a)[1], (Lane)((Lanes)__a)[2], \
                         (Lane)((Lanes)__a)[3]))
__FOUR_TO_FLOATS(_mm_cvtpi16_ps, __v4hi, short)
__FOUR_TO_FLOATS(_mm_cvtpu16_ps, __v4hi, unsigned short)
__FOUR_TO_FLOATS(_mm_cvtpi8_ps, __v8qi, signed char)
__FOUR_TO_FLOATS(_mm_cvtpu8_ps, __v8qi, unsigned char)

/* The additions to MMX */
__MMX(_mm_avg_pu8, "pavgb")
__MMX(_mm_avg_pu16, "pavgw")
__MMX(_mm_max_pi16, "pmaxsw")
__MMX(_mm_max_pu8, "pmaxub")
__MMX(_mm_min_pi16, "pminsw")
__MMX(_mm_min_pu8, "pminub")
__MMX(_mm_mulhi_pu16, "pmulhuw")
__MMX(_mm_sad_pu8, "psadbw")
__TO_INTEGER(int, _mm_movemask_epi8, __m128i, "pmovmskb")
__OF_ONE(int, _mm_movemask_pi8, __m64, _mm_movemask_epi8(__mm_widen(__a)))
__OF_TWO(int, _mm_extract_pi16, __m64, int, (unsigned short)((__v4hi)__a)[__b & 3])

__INTRINSIC __m64 _mm_insert_pi16(__m64 __a, int __value, int __lane)
{
    __v4hi __lanes = (__v4hi)__a;
    __lanes[__lane & 3] = (short)__value;
    return (__m64)__lanes;
}

__INTRINSIC __m64 _mm_shuffle_pi16(__m64 __a, int __order)
{
    __v4hi __lanes = (__v4hi)__a;
    return _mm_setr_pi16(__lanes[__order & 3], __lanes[__order >> 2 & 3], __lanes[__order >> 4 & 3],
                         __lanes[__order >> 6 & 3]);
}

__INTRINSIC void _mm_maskmove_si64(__m64 __a, __m64 __mask, char *__to)
{
    int __lane;
    for (__lane = 0; __lane < 8; __lane++)
        if (((__v8qi)__mask)[__lane] & 0x80)
            __to[__lane] = ((__v8qi)__a)[__lane];
}

/* Ordering and the cache */
__INSTRUCTION(_mm_sfence, "sfence")
__INSTRUCTION(_mm_pause, "pause")

enum _mm_hint {
    _MM_HINT_NTA,
    _MM_HINT_T2,
    _MM_HINT_T1,
    _MM_HINT_T0,
    _MM_HINT_ET1 = 6,
    _MM_HINT_ET0
};

__INTRINSIC void _mm_prefetch(const void *__address, int __hint)
{
    if (__hint == _MM_HINT_NTA)
        __asm__("prefetchnta (%0)" : : "r"(__address));
    else
        __asm__("prefetcht0 (%0)" : : "r"(__address));
}

/* The control and status register */
__INTRINSIC unsigned _mm_getcsr(void)
{
    unsigned __bits;
    __asm__ __volatile__("stmxcsr %0" : "=m"(__bits));
    return __bits;
}

__INTRINSIC void _mm_setcsr(unsigned __bits)
{
    __asm__ __volatile__("ldmxcsr %0" : : "m"(__bits));
}

#define _MM_EXCEPT_INVALID 0x0001
#define _MM_EXCEPT_DENORM 0x0002
#define _MM_EXCEPT_DIV_ZERO 0x0004
#define _MM_EXCEPT_OVERFLOW 0x0008
#define _MM_EXCEPT_UNDERFLOW 0x0010
#define _MM_EXCEPT_INEXACT 0x0020
#define _MM_EXCEPT_MASK 0x003f
#define _MM_MASK_INVALID 0x0080
#define _MM_MASK_DENORM 0x0100
#define _MM_MASK_DIV_ZERO 0x0200
#define _MM_MASK_OVERFLOW 0x0400
#define _MM_MASK_UNDERFLOW 0x0800
#define _MM_MASK_INEXACT 0x1000
#define _MM_MASK_MASK 0x1f80
#define _MM_ROUND_NEAREST 0x0000
#define _MM_ROUND_DOWN 0x2000
#define _MM_ROUND_UP 0x4000
#define _MM_ROUND_TOWARD_ZERO 0x6000
#define _MM_ROUND_MASK 0x6000
#define _MM_FLUSH_ZERO_OFF 0x0000
#define _MM_FLUSH_ZERO_ON 0x8000
#define _MM_FLUSH_ZERO_MASK 0x8000

#define __CSR_FIELD(get, set, mask) \
    __INTRINSIC unsigned get(void) \
    { \
        return _mm_getcsr() & mask; \
    } \
    __INTRINSIC void set(unsigned __bits) \
    { \
        _mm_setcsr((_mm_getcsr() & ~mask) | __bits); \
    }
__CSR_FIELD(_MM_GET_EXCEPTION_STATE, _MM_SET_EXCEPTION_STATE, _MM_EXCEPT_MASK)
__CSR_FIELD(_MM_GET_EXCEPTION_MASK, _MM_SET_EXCEPTION_MASK, _MM_MASK_MASK)
__CSR_FIELD(_MM_GET_ROUNDING_MODE, _MM_SET_ROUNDING_MODE, _MM_ROUND_MASK)
__CSR_FIELD(_MM_GET_FLUSH_ZERO_MODE, _MM_SET_FLUSH_ZERO_MODE, _MM_FLUSH_ZERO_MASK)

/* Other names for the same */
#define _mm_undefined_ps _mm_setzero_ps
#define _mm_set_ps1 _mm_set1_ps
#define _mm_load_ps1 _mm_load1_ps
#define _mm_store_ps1 _mm_store1_ps
#define _mm_cvt_ss2si _mm_cvtss_si32
#define _mm_cvtt_ss2si _mm_cvttss_si32
#define _mm_cvt_si2ss _mm_cvtsi32_ss
#define _mm_cvtss_si64x _mm_cvtss_si64
#define _mm_cvttss_si64x _mm_cvttss_si64
#define _mm_cvtsi64x_ss _mm_cvtsi64_ss
#define _mm_cvt_ps2pi _mm_cvtps_pi32
#define _mm_cvtt_ps2pi _mm_cvttps_pi32
#define _mm_cvt_pi2ps _mm_cvtpi32_ps
#define _m_pextrw _mm_extract_pi16
#define _m_pinsrw _mm_insert_pi16
#define _m_pshufw _mm_shuffle_pi16
#define _m_pmovmskb _mm_movemask_pi8
#define _m_maskmovq _mm_maskmove_si64
#define _m_pavgb _mm_avg_pu8
#define _m_pavgw _mm_avg_pu16
#define _m_pmaxsw _mm_max_pi16
#define _m_pmaxub _mm_max_pu8
#define _m_pminsw _mm_min_pi16
#define _m_pminub _mm_min_pu8
#define _m_pmulhuw _mm_mulhi_pu16
#define _m_psadbw _mm_sad_pu8

/* Programs count on this, as gcc's header does it. */
#include <emmintrin.h>

#endif
