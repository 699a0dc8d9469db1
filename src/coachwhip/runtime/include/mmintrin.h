/* The MMX intrinsics. They run in the low halves of SSE registers, and leave the x87 alone. */

#ifndef _MMINTRIN_H_INCLUDED
#define _MMINTRIN_H_INCLUDED

#include <__intrinsics.h>

__OF_TWO(__m128i, __mm_join, __m64, __m64, ((__m128i){(long long)__a, (long long)__b}))
__OF_ONE(__m128i, __mm_widen, __m64, ((__m128i){(long long)__a, 0}))
__OF_ONE(__m64, __mm_low_half, __m128i, __a[0])

/* Run an instruction on two whole registers, and return one half of the result. */
#define __MMX_FORM(name, instruction, left, right, half) \
    __INTRINSIC __m64 name(__m64 __a, __m64 __b) \
    { \
        __m128i __left = left, __right = right; \
        __asm__(instruction " %1, %0" : "+x"(__left) : "x"(__right)); \
        return (__m64)__left[half]; \
    }
#define __MMX(name, instruction) __MMX_FORM(name, instruction, __mm_widen(__a), __mm_widen(__b), 0)
#define __MMX_HIGH(name, instruction) \
    __MMX_FORM(name, instruction, __mm_widen(__a), __mm_widen(__b), 1)
#define __MMX_PACK(name, instruction) __MMX_FORM(name, instruction, __mm_join(__a, __b), __left, 0)
#define __MMX_SHIFT(name, by_integer, instruction) \
    __MMX(name, instruction) \
    __OF_TWO(__m64, by_integer, __m64, int, name(__a, (__m64)(long long)__b))

__INSTRUCTION(_mm_empty, "emms")

/* Arithmetic, logic, comparisons and interleaving */
__MMX(_mm_add_pi8, "paddb")
__MMX(_mm_add_pi16, "paddw")
__MMX(_mm_add_pi32, "paddd")
__MMX(_mm_adds_pi8, "paddsb")
__MMX(_mm_adds_pi16, "paddsw")
__MMX(_mm_adds_pu8, "paddusb")
__MMX(_mm_adds_pu16, "paddusw")
__MMX(_mm_sub_pi8, "psubb")
__MMX(_mm_sub_pi16, "psubw")
__MMX(_mm_sub_pi32, "psubd")
__MMX(_mm_subs_pi8, "psubsb")
__MMX(_mm_subs_pi16, "psubsw")
__MMX(_mm_subs_pu8, "psubusb")
__MMX(_mm_subs_pu16, "psubusw")
__MMX(_mm_madd_pi16, "pmaddwd")
__MMX(_mm_mulhi_pi16, "pmulhw")
__MMX(_mm_mullo_pi16, "pmullw")
__MMX(_mm_and_si64, "pand")
__MMX(_mm_andnot_si64, "pandn")
__MMX(_mm_or_si64, "por")
__MMX(_mm_xor_si64, "pxor")
__MMX(_mm_cmpeq_pi8, "pcmpeqb")
__MMX(_mm_cmpeq_pi16, "pcmpeqw")
__MMX(_mm_cmpeq_pi32, "pcmpeqd")
__MMX(_mm_cmpgt_pi8, "pcmpgtb")
__MMX(_mm_cmpgt_pi16, "pcmpgtw")
__MMX(_mm_cmpgt_pi32, "pcmpgtd")
__MMX(_mm_unpacklo_pi8, "punpcklbw")
__MMX(_mm_unpacklo_pi16, "punpcklwd")
__MMX(_mm_unpacklo_pi32, "punpckldq")
__MMX(_mm_add_si64, "paddq")
__MMX(_mm_sub_si64, "psubq")
__MMX_HIGH(_mm_unpackhi_pi8, "punpcklbw")
__MMX_HIGH(_mm_unpackhi_pi16, "punpcklwd")
__MMX_HIGH(_mm_unpackhi_pi32, "punpckldq")
__MMX_PACK(_mm_packs_pi16, "packsswb")
__MMX_PACK(_mm_packs_pi32, "packssdw")
__MMX_PACK(_mm_packs_pu16, "packuswb")
__MMX_SHIFT(_mm_sll_pi16, _mm_slli_pi16, "psllw")
__MMX_SHIFT(_mm_sll_pi32, _mm_slli_pi32, "pslld")
__MMX_SHIFT(_mm_sll_si64, _mm_slli_si64, "psllq")
__MMX_SHIFT(_mm_srl_pi16, _mm_srli_pi16, "psrlw")
__MMX_SHIFT(_mm_srl_pi32, _mm_srli_pi32, "psrld")
__MMX_SHIFT(_mm_srl_si64, _mm_srli_si64, "psrlq")
__MMX_SHIFT(_mm_sra_pi16, _mm_srai_pi16, "psraw")
__MMX_SHIFT(_mm_sra_pi32, _mm_srai_pi32, "psrad")

/* To and from integers */
__OF_ONE(__m64, _mm_cvtsi32_si64, int, ((__m64){__a, 0}))
__OF_ONE(__m64, _mm_cvtsi64_m64, long long, __a)
__OF_ONE(int, _mm_cvtsi64_si32, __m64, __a[0])
__OF_ONE(long long, _mm_cvtm64_si64, __m64, __a)

__INTRINSIC __m64 _mm_setzero_si64(void)
{
    return _mm_cvtsi64_m64(0);
}

__INTRINSIC __m64 _mm_set_pi32(int __1, int __0)
{
    return __extension__(__m64){__0, __1};
}

__INTRINSIC __m64 _mm_setr_pi32(int __0, int __1)
{
    return __extension__(__m64){__0, __1};
}

__INTRINSIC __m64 _mm_set1_pi32(int __a)
{
    return __extension__(__m64){__a, __a};
}

__INTRINSIC __m64 _mm_set_pi16(short __3, short __2, short __1, short __0)
{
    return __extension__(__m64)(__v4hi){__0, __1, __2, __3};
}

__INTRINSIC __m64 _mm_setr_pi16(short __0, short __1, short __2, short __3)
{
    return __extension__(__m64)(__v4hi){__0, __1, __2, __3};
}

__INTRINSIC __m64 _mm_set1_pi16(short __a)
{
    return __extension__(__m64)(__v4hi){__a, __a, __a, __a};
}

__INTRINSIC __m64 _mm_set_pi8(char __7, char __6, char __5, char __4, char __3, char __2, char __1,
                              char __0)
{
    return __extension__(__m64)(__v8qi){__0, __1, __2, __3, __4, __5, __6, __7};
}

__INTRINSIC __m64 _mm_setr_pi8(char __0, char __1, char __2, char __3, char __4, char __5, char __6,
                               char __7)
{
    return __extension__(__m64)(__v8qi){__0, __1, __2, __3, __4, __5, __6, __7};
}

__INTRINSIC __m64 _mm_set1_pi8(char __a)
{
    return __extension__(__m64)(__v8qi){__a, __a, __a, __a, __a, __a, __a, __a};
}

/* Other names for the same */
#define _m_empty _mm_empty
#define _m_from_int _mm_cvtsi32_si64
#define _m_from_int64 _mm_cvtsi64_m64
#define _mm_cvtsi64x_si64 _mm_cvtsi64_m64
#define _mm_set_pi64x _mm_cvtsi64_m64
#define _m_to_int _mm_cvtsi64_si32
#define _m_to_int64 _mm_cvtm64_si64
#define _mm_cvtsi64_si64x _mm_cvtm64_si64
#define _m_packsswb _mm_packs_pi16
#define _m_packssdw _mm_packs_pi32
#define _m_packuswb _mm_packs_pu16
#define _m_punpckhbw _mm_unpackhi_pi8
#define _m_punpckhwd _mm_unpackhi_pi16
#define _m_punpckhdq _mm_unpackhi_pi32
#define _m_paddb _mm_add_pi8
#define _m_paddw _mm_add_pi16
#define _m_paddd _mm_add_pi32
#define _m_paddsb _mm_adds_pi8
#define _m_paddsw _mm_adds_pi16
#define _m_paddusb _mm_adds_pu8
#define _m_paddusw _mm_adds_pu16
#define _m_psubb _mm_sub_pi8
#define _m_psubw _mm_sub_pi16
#define _m_psubd _mm_sub_pi32
#define _m_psubsb _mm_subs_pi8
#define _m_psubsw _mm_subs_pi16
#define _m_psubusb _mm_subs_pu8
#define _m_psubusw _mm_subs_pu16
#define _m_pmaddwd _mm_madd_pi16
#define _m_pmulhw _mm_mulhi_pi16
#define _m_pmullw _mm_mullo_pi16
#define _m_pand _mm_and_si64
#define _m_pandn _mm_andnot_si64
#define _m_por _mm_or_si64
#define _m_pxor _mm_xor_si64
#define _m_pcmpeqb _mm_cmpeq_pi8
#define _m_pcmpeqw _mm_cmpeq_pi16
#define _m_pcmpeqd _mm_cmpeq_pi32
#define _m_pcmpgtb _mm_cmpgt_pi8
#define _m_pcmpgtw _mm_cmpgt_pi16
#define _m_pcmpgtd _mm_cmpgt_pi32
#define _m_punpcklbw _mm_unpacklo_pi8
#define _m_punpcklwd _mm_unpacklo_pi16
#define _m_punpckldq _mm_unpacklo_pi32
#define _m_psllw _mm_sll_pi16
#define _m_psllwi _mm_slli_pi16
#define _m_pslld _mm_sll_pi32
#define _m_pslldi _mm_slli_pi32
#define _m_psllq _mm_sll_si64
#define _m_psllqi _mm_slli_si64
#define _m_psrlw _mm_srl_pi16
#define _m_psrlwi _mm_srli_pi16
#define _m_psrld _mm_srl_pi32
#define _m_psrldi _mm_srli_pi32
#define _m_psrlq _mm_srl_si64
#define _m_psrlqi _mm_srli_si64
#define _m_psraw _mm_sra_pi16
#define _m_psrawi _mm_srai_pi16
#define _m_psrad _mm_sra_pi32
#define _m_psradi _mm_srai_pi32

#endif
