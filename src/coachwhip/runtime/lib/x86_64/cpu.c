/* What __builtin_cpu_supports and __builtin_cpu_is read. Makers are told apart, but not models. */

#include <cpuid.h>

#include "../runtime.h"

enum { INTEL = 1, AMD, OTHER_MAKER };

ROUTINE struct {
    u32 maker, family, model;
    u32 features;
} __cpu_model = {0};
ROUTINE u32 __cpu_features2[3] = {0};

/* The words that CPUID gives. */
enum { BASIC_C, BASIC_D, NEWER_B, NEWER_C, NEWER_D, NEWEST_A, SAVE_A, AMD_C, AMD_D, WORD_COUNT };

/* The bits of XCR0 by which the kernel says that it saves a set of registers. */
enum { YMM = 0x06, ZMM = 0xe6, TILES = 0x60000 };

/* In the order of the bits that gcc's code tests. A feature without a row is never claimed. */
static const struct {
    u32 word, bit, state;
} FEATURES[] = {
    {BASIC_D, bit_CMOV}, {BASIC_D, bit_MMX}, {BASIC_C, bit_POPCNT}, {BASIC_D, bit_SSE},
    {BASIC_D, bit_SSE2}, {BASIC_C, bit_SSE3}, {BASIC_C, bit_SSSE3}, {BASIC_C, bit_SSE4_1},
    {BASIC_C, bit_SSE4_2}, {BASIC_C, bit_AVX, YMM}, {NEWER_B, bit_AVX2, YMM}, {AMD_C, bit_SSE4a},
    {AMD_C, bit_FMA4, YMM}, {AMD_C, bit_XOP, YMM}, {BASIC_C, bit_FMA, YMM},
    {NEWER_B, bit_AVX512F, ZMM}, {NEWER_B, bit_BMI}, {NEWER_B, bit_BMI2}, {BASIC_C, bit_AES},
    {BASIC_C, bit_PCLMUL}, {NEWER_B, bit_AVX512VL, ZMM}, {NEWER_B, bit_AVX512BW, ZMM},
    {NEWER_B, bit_AVX512DQ, ZMM}, {NEWER_B, bit_AVX512CD, ZMM}, {NEWER_B, bit_AVX512ER, ZMM},
    {NEWER_B, bit_AVX512PF, ZMM}, {NEWER_C, bit_AVX512VBMI, ZMM}, {NEWER_B, bit_AVX512IFMA, ZMM},
    {NEWER_D, bit_AVX5124VNNIW, ZMM}, {NEWER_D, bit_AVX5124FMAPS, ZMM},
    {NEWER_C, bit_AVX512VPOPCNTDQ, ZMM}, {NEWER_C, bit_AVX512VBMI2, ZMM},
    [32] = {NEWER_C, bit_GFNI}, {NEWER_C, bit_VPCLMULQDQ, YMM}, {NEWER_C, bit_AVX512VNNI, ZMM},
    {NEWER_C, bit_AVX512BITALG, ZMM}, {NEWEST_A, bit_AVX512BF16, ZMM},
    {NEWER_D, bit_AVX512VP2INTERSECT, ZMM},
    [40] = {NEWER_B, bit_ADX}, {AMD_C, bit_ABM},
    [43] = {NEWER_B, bit_CLFLUSHOPT}, {NEWER_B, bit_CLWB},
    [46] = {BASIC_C, bit_CMPXCHG16B}, {BASIC_D, bit_CMPXCHG8B},
    [49] = {BASIC_C, bit_F16C, YMM}, {NEWER_B, bit_FSGSBASE}, {BASIC_D, bit_FXSAVE},
    [54] = {AMD_C, bit_LAHF_LM}, {AMD_D, bit_LM},
    [57] = {AMD_C, bit_LZCNT}, {BASIC_C, bit_MOVBE},
    [62] = {BASIC_C, bit_OSXSAVE},
    [66] = {AMD_C, bit_PRFCHW},
    [68] = {NEWER_C, bit_RDPID}, {BASIC_C, bit_RDRND}, {NEWER_B, bit_RDSEED}, {NEWER_B, bit_RTM},
    [74] = {NEWER_B, bit_SHA},
    [78] = {NEWER_C, bit_VAES, YMM},
    [81] = {BASIC_C, bit_XSAVE}, {SAVE_A, bit_XSAVEC}, {SAVE_A, bit_XSAVEOPT}, {SAVE_A, bit_XSAVES},
    {NEWER_D, bit_AMX_TILE, TILES}, {NEWER_D, bit_AMX_INT8, TILES}, {NEWER_D, bit_AMX_BF16, TILES},
    [93] = {NEWEST_A, bit_AVXVNNI, YMM}, {NEWER_D, bit_AVX512FP16, ZMM},
};

/* The next four bits are the psABI's levels, x86-64 to x86-64-v4. Each needs the one before it and
   these features. */
enum { FIRST_LEVEL = 95, LEVEL_COUNT = 4 };
static const u8 LEVELS[LEVEL_COUNT][8] = {
    {4, 55},
    {2, 5, 6, 7, 8, 46, 54},
    {10, 14, 16, 17, 49, 57, 58},
    {15, 20, 21, 22, 23},
};

static u32 *word_of(int feature)
{
    return feature < 32 ? &__cpu_model.features : &__cpu_features2[feature / 32 - 1];
}

static void claim(int feature)
{
    *word_of(feature) |= 1u << feature % 32;
}

static void claim_features(void)
{
    u32 words[WORD_COUNT] = {0}, unused, state = 0;
    __get_cpuid(1, &unused, &unused, &words[BASIC_C], &words[BASIC_D]);
    __get_cpuid_count(7, 0, &unused, &words[NEWER_B], &words[NEWER_C], &words[NEWER_D]);
    __get_cpuid_count(7, 1, &words[NEWEST_A], &unused, &unused, &unused);
    __get_cpuid_count(13, 1, &words[SAVE_A], &unused, &unused, &unused);
    __get_cpuid(0x80000001, &unused, &unused, &words[AMD_C], &words[AMD_D]);
    if (words[BASIC_C] & bit_OSXSAVE)
        __asm__ volatile("xgetbv" : "=a"(state), "=d"(unused) : "c"(0));
    for (int i = 0; i < FIRST_LEVEL; i++)
        if (words[FEATURES[i].word] & FEATURES[i].bit && !(FEATURES[i].state & ~state))
            claim(i);
}

static void claim_levels(void)
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (const u8 *feature = LEVELS[level]; *feature; feature++)
            if (!(*word_of(*feature) >> *feature % 32 & 1))
                return;
        claim(FIRST_LEVEL + level);
    }
}

ROUTINE __attribute__((constructor(101))) int __cpu_indicator_init(void)
{
    u32 name;
    if (__cpu_model.maker)
        return 0;
    claim_features();
    claim_levels();
    __get_cpuid_max(0, &name);
    __cpu_model.maker =
        name == signature_INTEL_ebx ? INTEL : name == signature_AMD_ebx ? AMD : OTHER_MAKER;
    return 0;
}
