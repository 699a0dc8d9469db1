/* The SSE2 intrinsics: two doubles, and 128 bits of integers. */

#ifndef _EMMINTRIN_H_INCLUDED
#define _EMMINTRIN_H_INCLUDED

#include <xmmintrin.h>

/* Making vectors */
__INTRINSIC __m128d _mm_setzero_pd(void)
{
    return __extension__(__m128d){0};
}

__INTRINSIC __m128i _mm_setzero_si128(void)
{
    return __extension__(__m128i){0};
}

__INTRINSIC __m128d _mm_set_pd(double __1, double __0)
{
    return __extension__(__m128d){__0, __1};
}

__INTRINSIC __m128d _mm_setr_pd(double __0, double __1)
{
    return __extension__(__m128d){__0, __1};
}

__INTRINSIC __m128d _mm_set1_pd(double __a)
{
    return __extension__(__m128d){__a, __a};
}

__INTRINSIC __m128i _mm_set_epi64x(long long __1, long long __0)
{
    return __extension__(__m128i){__0, __1};
}

__INTRINSIC __m128i _mm_set1_epi64x(long long __a)
{
    return __extension__(__m128i){__a, __a};
}

__INTRINSIC __m128i _mm_set_epi32(int __3, int __2, int __1, int __0)
{
    return __extension__(__m128i)(__v4si){__0, __1, __2, __3};
}

__INTRINSIC __m128i _mm_setr_epi32(int __0, int __1, int __2, int __3)
{
    return __extension__(__m128i)(__v4si){__0, __1, __2, __3};
}

__INTRINSIC __m128i _mm_set1_epi32(int __a)
{
    __m128i __all;
    __asm__("movd %1, %0; pshufd $0, %0, %0" : "=x"(__all) : "r"(__a));
    return __all;
}

__INTRINSIC __m128i _mm_set_epi16(short __7, short __6, short __5, short __4, short __3, short __2,
                                  short __1, short __0)
{
    return __extension__(__m128i)(__v8hi){__0, __1, __2, __3, __4, __5, __6, __7};
}

__INTRINSIC __m128i _mm_setr_epi16(short __0, short __1, short __2, short __3, short __4, short __5,
                                   short __6, short __7)
{
    return __extension__(__m128i)(__v8hi){__0, __1, __2, __3, __4, __5, __6, __7};
}

__INTRINSIC __m128i _mm_set1_epi16(short __a)
{
    return _mm_set1_epi32((int)((unsigned short)__a * 0x10001u));
}

__INTRINSIC __m128i _mm_set_epi8(char __15, char __14, char __13, char __12, char __11, char __10,
                                 char __9, char __8, char __7, char __6, char __5, char __4,
                                 char __3, char __2, char __1, char __0)
{
    return __extension__(__m128i)(__v16qi){__0, __1, __2, __3, __4, __5, __6, __7, __8, __9, __10,
                                           __11, __12, __13, __14, __15};
}

__INTRINSIC __m128i _mm_setr_epi8(char __0, char __1, char __2, char __3, char __4, char __5,
                                  char __6, char __7, char __8, char __9, char __10, char __11,
                                  char __12, char __13, char __14, char __15)
{
    return __extension__(__m128i)(__v16qi){__0, __1, __2, __3, __4, __5, __6, __7, __8, __9, __10,
                                           __11, __12, __13, __14, __15};
}

__INTRINSIC __m128i _mm_set1_epi8(char __a)
{
    return _mm_set1_epi32((int)((unsigned char)__a * 0x1010101u));
}

__OF_ONE(__m128d, _mm_set_sd, double, _mm_setr_pd(__a, 0))
__OF_TWO(__m128i, _mm_set_epi64, __m64, __m64, __mm_join(__b, __a))
__OF_TWO(__m128i, _mm_setr_epi64, __m64, __m64, __mm_join(__a, __b))
__OF_ONE(__m128i, _mm_set1_epi64, __m64, __mm_join(__a, __a))
__OF_ONE(__m128i, _mm_movpi64_epi64, __m64, __mm_widen(__a))
__OF_ONE(__m128i, _mm_cvtsi32_si128, int, _mm_setr_epi32(__a, 0, 0, 0))
__OF_ONE(__m128i, _mm_cvtsi64_si128, long long, _mm_set_epi64x(0, __a))

/* The low lane, and the same bits as another type */
__OF_ONE(double, _mm_cvtsd_f64, __m128d, __a[0])
__OF_ONE(int, _mm_cvtsi128_si32, __m128i, __a[0])
__OF_ONE(long long, _mm_cvtsi128_si64, __m128i, __a[0])
__OF_ONE(__m64, _mm_movepi64_pi64, __m128i, __a[0])
__OF_ONE(__m128i, _mm_move_epi64, __m128i, _mm_cvtsi64_si128(__a[0]))
__OF_ONE(__m128d, _mm_castps_pd, __m128, __a)
__OF_ONE(__m128i, _mm_castps_si128, __m128, __a)
__OF_ONE(__m128, _mm_castpd_ps, __m128d, __a)
__OF_ONE(__m128i, _mm_castpd_si128, __m128d, __a)
__OF_ONE(__m128, _mm_castsi128_ps, __m128i, __a)
__OF_ONE(__m128d, _mm_castsi128_pd, __m128i, __a)

/* Doubles */
__BINARY(__m128d, _mm_add_pd, "addpd")
__BINARY(__m128d, _mm_add_sd, "addsd")
__BINARY(__m128d, _mm_sub_pd, "subpd")
__BINARY(__m128d, _mm_sub_sd, "subsd")
__BINARY(__m128d, _mm_mul_pd, "mulpd")
__BINARY(__m128d, _mm_mul_sd, "mulsd")
__BINARY(__m128d, _mm_div_pd, "divpd")
__BINARY(__m128d, _mm_div_sd, "divsd")
__BINARY(__m128d, _mm_min_pd, "minpd")
__BINARY(__m128d, _mm_min_sd, "minsd")
__BINARY(__m128d, _mm_max_pd, "maxpd")
__BINARY(__m128d, _mm_max_sd, "maxsd")
__BINARY(__m128d, _mm_and_pd, "andpd")
__BINARY(__m128d, _mm_andnot_pd, "andnpd")
__BINARY(__m128d, _mm_or_pd, "orpd")
__BINARY(__m128d, _mm_xor_pd, "xorpd")
__BINARY(__m128d, _mm_unpacklo_pd, "unpcklpd")
__BINARY(__m128d, _mm_unpackhi_pd, "unpckhpd")
__BINARY(__m128d, _mm_move_sd, "movsd")
__UNARY(__m128d, _mm_sqrt_pd, __m128d, "sqrtpd")
__TO_INTEGER(int, _mm_movemask_pd, __m128d, "movmskpd")
__COMPARISONS(__m128d, pd, sd)
__BINARY(__m128d, _mm_sqrt_sd, "sqrtsd")

#define _MM_SHUFFLE2(lane1, lane0) ((lane1) << 1 | (lane0))

__INTRINSIC __m128d _mm_shuffle_pd(__m128d __a, __m128d __b, int __order)
{
    return _mm_setr_pd(__a[__order & 1], __b[__order >> 1 & 1]);
}

/* Conversions */
__TO_INTEGER(int, _mm_cvtsd_si32, __m128d, "cvtsd2si")
__TO_INTEGER(long long, _mm_cvtsd_si64, __m128d, "cvtsd2si")
__TO_INTEGER(int, _mm_cvttsd_si32, __m128d, "cvttsd2si")
__TO_INTEGER(long long, _mm_cvttsd_si64, __m128d, "cvttsd2si")
__FROM_INTEGER(__m128d, _mm_cvtsi32_sd, int, "cvtsi2sd")
__FROM_INTEGER(__m128d, _mm_cvtsi64_sd, long long, "cvtsi2sd")
__MERGE(__m128, _mm_cvtsd_ss, __m128d, "cvtsd2ss")
__MERGE(__m128d, _mm_cvtss_sd, __m128, "cvtss2sd")
__UNARY(__m128, _mm_cvtpd_ps, __m128d, "cvtpd2ps")
__UNARY(__m128d, _mm_cvtps_pd, __m128, "cvtps2pd")
__UNARY(__m128d, _mm_cvtepi32_pd, __m128i, "cvtdq2pd")
__UNARY(__m128i, _mm_cvtpd_epi32, __m128d, "cvtpd2dq")
__UNARY(__m128i, _mm_cvttpd_epi32, __m128d, "cvttpd2dq")
__OF_ONE(__m128d, _mm_cvtpi32_pd, __m64, _mm_cvtepi32_pd(__mm_widen(__a)))
__OF_ONE(__m64, _mm_cvtpd_pi32, __m128d, _mm_cvtpd_epi32(__a)[0])
__OF_ONE(__m64, _mm_cvttpd_pi32, __m128d, _mm_cvttpd_epi32(__a)[0])

/* Integers */
__BINARY(__m128i, _mm_add_epi8, "paddb")
__BINARY(__m128i, _mm_add_epi16, "paddw")
__BINARY(__m128i, _mm_add_epi32, "paddd")
__BINARY(__m128i, _mm_adds_epi8, "paddsb")
__BINARY(__m128i, _mm_adds_epi16, "paddsw")
__BINARY(__m128i, _mm_adds_epu8, "paddusb")
__BINARY(__m128i, _mm_adds_epu16, "paddusw")
__BINARY(__m128i, _mm_sub_epi8, "psubb")
__BINARY(__m128i, _mm_sub_epi16, "psubw")
__BINARY(__m128i, _mm_sub_epi32, "psubd")
__BINARY(__m128i, _mm_subs_epi8, "psubsb")
__BINARY(__m128i, _mm_subs_epi16, "psubsw")
__BINARY(__m128i, _mm_subs_epu8, "psubusb")
__BINARY(__m128i, _mm_subs_epu16, "psubusw")
__BINARY(__m128i, _mm_madd_epi16, "pmaddwd")
__BINARY(__m128i, _mm_mulhi_epi16, "pmulhw")
__BINARY(__m128i, _mm_mullo_epi16, "pmullw")
__BINARY(__m128i, _mm_and_si128, "pand")
__BINARY(__m128i, _mm_andnot_si128, "pandn")
__BINARY(__m128i, _mm_or_si128, "por")
__BINARY(__m128i, _mm_xor_si128, "pxor")
__BINARY(__m128i, _mm_cmpeq_epi8, "pcmpeqb")
__BINARY(__m128i, _mm_cmpeq_epi16, "pcmpeqw")
__BINARY(__m128i, _mm_cmpeq_epi32, "pcmpeqd")
__BINARY(__m128i, _mm_cmpgt_epi8, "pcmpgtb")
__BINARY(__m128i, _mm_cmpgt_epi16, "pcmpgtw")
__BINARY(__m128i, _mm_cmpgt_epi32, "pcmpgtd")
__BINARY(__m128i, _mm_unpacklo_epi8, "punpcklbw")
__BINARY(__m128i, _mm_unpacklo_epi16, "punpcklwd")
__BINARY(__m128i, _mm_unpacklo_epi32, "punpckldq")
__BINARY(__m128i, _mm_unpacklo_epi64, "punpcklqdq")
__BINARY(__m128i, _mm_unpackhi_epi8, "punpckhbw")
__BINARY(__m128i, _mm_unpackhi_epi16, "punpckhwd")
__BINARY(__m128i, _mm_unpackhi_epi32, "punpckhdq")
__BINARY(__m128i, _mm_unpackhi_epi64, "punpckhqdq")
__BINARY(__m128i, _mm_packs_epi16, "packsswb")
__BINARY(__m128i, _mm_packs_epi32, "packssdw")
__BINARY(__m128i, _mm_packus_epi16, "packuswb")
__BINARY(__m128i, _mm_add_epi64, "paddq")
__BINARY(__m128i, _mm_sub_epi64, "psubq")
__BINARY(__m128i, _mm_mul_epu32, "pmuludq")
__BINARY(__m128i, _mm_avg_epu8, "pavgb")
__BINARY(__m128i, _mm_avg_epu16, "pavgw")
__BINARY(__m128i, _mm_max_epi16, "pmaxsw")
__BINARY(__m128i, _mm_max_epu8, "pmaxub")
__BINARY(__m128i, _mm_min_epi16, "pminsw")
__BINARY(__m128i, _mm_min_epu8, "pminub")
__BINARY(__m128i, _mm_mulhi_epu16, "pmulhuw")
__BINARY(__m128i, _mm_sad_epu8, "psadbw")
__OF_TWO(__m128i, _mm_cmplt_epi8, __m128i, __m128i, _mm_cmpgt_epi8(__b, __a))
__OF_TWO(__m128i, _mm_cmplt_epi16, __m128i, __m128i, _mm_cmpgt_epi16(__b, __a))
__OF_TWO(__m128i, _mm_cmplt_epi32, __m128i, __m128i, _mm_cmpgt_epi32(__b, __a))
__MMX(_mm_mul_su32, "pmuludq")

/* Shifts */
#define __SHIFT(name, by_integer, instruction) \
    __BINARY(__m128i, name, instruction) \
    __OF_TWO(__m128i, by_integer, __m128i, int, name(__a, _mm_cvtsi32_si128(__b)))
__SHIFT(_mm_sll_epi16, _mm_slli_epi16, "psllw")
__SHIFT(_mm_sll_epi32, _mm_slli_epi32, "pslld")
__SHIFT(_mm_sll_epi64, _mm_slli_epi64, "psllq")
__SHIFT(_mm_srl_epi16, _mm_srli_epi16, "psrlw")
__SHIFT(_mm_srl_epi32, _mm_srli_epi32, "psrld")
__SHIFT(_mm_srl_epi64, _mm_srli_epi64, "psrlq")
__SHIFT(_mm_sra_epi16, _mm_srai_epi16, "psraw")
__SHIFT(_mm_sra_epi32, _mm_srai_epi32, "psrad")

/* The 16 bytes that start at an offset into `__low` followed by `__high`. */
__INTRINSIC __m128i __mm_window(__m128i __low, __m128i __high, unsigned __offset)
{
    __m128i __both[2];
    __both[0] = __low;
    __both[1] = __high;
    return *(__m128i_u *)((char *)__both + __offset);
}

__OF_TWO(__m128i, _mm_srli_si128, __m128i, int,
         __mm_window(__a, _mm_setzero_si128(), (unsigned)__b < 16 ? __b : 16))
__OF_TWO(__m128i, _mm_slli_si128, __m128i, int,
         __mm_window(_mm_setzero_si128(), __a, (unsigned)__b < 16 ? 16 - __b : 0))

/* Rearranging */
__INTRINSIC __m128i _mm_shuffle_epi32(__m128i __a, int __order)
{
    __v4si __lanes = (__v4si)__a;
    return _mm_setr_epi32(__lanes[__order & 3], __lanes[__order >> 2 & 3],
                          __lanes[__order >> 4 & 3], __lanes[__order >> 6 & 3]);
}

__OF_TWO(__m128i, _mm_shufflelo_epi16, __m128i, int,
         __mm_join(_mm_shuffle_pi16((__m64)__a[0], __b), (__m64)__a[1]))
__OF_TWO(__m128i, _mm_shufflehi_epi16, __m128i, int,
         __mm_join((__m64)__a[0], _mm_shuffle_pi16((__m64)__a[1], __b)))
__OF_TWO(int, _mm_extract_epi16, __m128i, int, ((__v8hu)__a)[__b & 7])

__INTRINSIC __m128i _mm_insert_epi16(__m128i __a, int __value, int __lane)
{
    __v8hi __lanes = (__v8hi)__a;
    __lanes[__lane & 7] = (short)__value;
    return (__m128i)__lanes;
}

/* Loads and stores. Those that bypass the cache are plain stores. */
typedef short __mm_short_u __attribute__((__may_alias__, __aligned__(1)));
typedef int __mm_int_u __attribute__((__may_alias__, __aligned__(1)));

__OF_ONE(__m128d, _mm_load_pd, const double *, *(const __m128d *)__a)
__OF_ONE(__m128d, _mm_loadu_pd, const double *, *(const __m128d_u *)__a)
__OF_ONE(__m128d, _mm_loadr_pd, const double *, _mm_set_pd(__a[0], __a[1]))
__OF_ONE(__m128d, _mm_load_sd, const double *, _mm_set_sd(*__a))
__OF_ONE(__m128d, _mm_load1_pd, const double *, _mm_set1_pd(*__a))
__OF_TWO(__m128d, _mm_loadl_pd, __m128d, const double *, _mm_setr_pd(*__b, __a[1]))
__OF_TWO(__m128d, _mm_loadh_pd, __m128d, const double *, _mm_setr_pd(__a[0], *__b))
__OF_ONE(__m128i, _mm_load_si128, const __m128i *, *__a)
__OF_ONE(__m128i, _mm_loadu_si128, const __m128i_u *, *__a)
__OF_ONE(__m128i, _mm_loadl_epi64, const __m128i_u *, __mm_widen(*(const __m64_u *)__a))
__OF_ONE(__m128i, _mm_loadu_si64, const void *, __mm_widen(*(const __m64_u *)__a))
__OF_ONE(__m128i, _mm_loadu_si32, const void *, _mm_cvtsi32_si128(*(const __mm_int_u *)__a))
__OF_ONE(__m128i, _mm_loadu_si16, const void *,
         _mm_cvtsi32_si128(*(const __mm_short_u *)__a & 0xffff))
__STORE(_mm_store_pd, double, __m128d, __m128d, __a)
__STORE(_mm_stream_pd, double, __m128d, __m128d, __a)
__STORE(_mm_storeu_pd, double, __m128d, __m128d_u, __a)
__STORE(_mm_storer_pd, double, __m128d, __m128d, _mm_set_pd(__a[0], __a[1]))
__STORE(_mm_store1_pd, double, __m128d, __m128d, _mm_set1_pd(__a[0]))
__STORE(_mm_store_sd, double, __m128d, double, __a[0])
__STORE(_mm_storeh_pd, double, __m128d, double, __a[1])
__STORE(_mm_store_si128, __m128i, __m128i, __m128i, __a)
__STORE(_mm_stream_si128, __m128i, __m128i, __m128i, __a)
__STORE(_mm_storeu_si128, __m128i_u, __m128i, __m128i_u, __a)
__STORE(_mm_storel_epi64, __m128i_u, __m128i, __m64_u, __a[0])
__STORE(_mm_storeu_si64, void, __m128i, __m64_u, __a[0])
__STORE(_mm_storeu_si32, void, __m128i, __mm_int_u, __a[0])
__STORE(_mm_storeu_si16, void, __m128i, __mm_short_u, __a[0])
__STORE(_mm_stream_si32, int, int, int, __a)
__STORE(_mm_stream_si64, long long, long long, long long, __a)

__INTRINSIC void _mm_maskmoveu_si128(__m128i __a, __m128i __mask, char *__to)
{
    _mm_maskmove_si64((__m64)__a[0], (__m64)__mask[0], __to);
    _mm_maskmove_si64((__m64)__a[1], (__m64)__mask[1], __to + 8);
}

/* Ordering and the cache */
__INSTRUCTION(_mm_lfence, "lfence")
__INSTRUCTION(_mm_mfence, "mfence")

__INTRINSIC void _mm_clflush(const void *__address)
{
    __asm__ __volatile__("clflush (%0)" : : "r"(__address) : "memory");
}

/* Other names for the same */
#define _mm_undefined_pd _mm_setzero_pd
#define _mm_undefined_si128 _mm_setzero_si128
#define _mm_set_pd1 _mm_set1_pd
#define _mm_load_pd1 _mm_load1_pd
#define _mm_store_pd1 _mm_store1_pd
#define _mm_storel_pd _mm_store_sd
#define _mm_bslli_si128 _mm_slli_si128
#define _mm_bsrli_si128 _mm_srli_si128
#define _mm_cvtsd_si64x _mm_cvtsd_si64
#define _mm_cvttsd_si64x _mm_cvttsd_si64
#define _mm_cvtsi64x_sd _mm_cvtsi64_sd
#define _mm_cvtsi64x_si128 _mm_cvtsi64_si128
#define _mm_cvtsi128_si64x _mm_cvtsi128_si64

#endif
