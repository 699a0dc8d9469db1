/* The types of the x86 intrinsics, and the shapes that their definitions share.

   Each intrinsic is a function, so an operand that the instruction takes as an immediate need not
   be a constant. */

#ifndef __INTRINSICS_H
#define __INTRINSICS_H

#ifndef __x86_64__
#error "the MMX and SSE intrinsics are for x86 only"
#endif

typedef int __m64 __attribute__((__vector_size__(8), __may_alias__));
typedef float __m128 __attribute__((__vector_size__(16), __may_alias__));
typedef double __m128d __attribute__((__vector_size__(16), __may_alias__));
typedef long long __m128i __attribute__((__vector_size__(16), __may_alias__));

typedef int __m64_u __attribute__((__vector_size__(8), __may_alias__, __aligned__(1)));
typedef float __m128_u __attribute__((__vector_size__(16), __may_alias__, __aligned__(1)));
typedef double __m128d_u __attribute__((__vector_size__(16), __may_alias__, __aligned__(1)));
typedef long long __m128i_u __attribute__((__vector_size__(16), __may_alias__, __aligned__(1)));

/* The same bits as lanes, under gcc's names, which programs use too. */
typedef char __v8qi __attribute__((__vector_size__(8)));
typedef short __v4hi __attribute__((__vector_size__(8)));
typedef int __v2si __attribute__((__vector_size__(8)));
typedef long long __v1di __attribute__((__vector_size__(8)));
typedef float __v2sf __attribute__((__vector_size__(8)));
typedef char __v16qi __attribute__((__vector_size__(16)));
typedef signed char __v16qs __attribute__((__vector_size__(16)));
typedef unsigned char __v16qu __attribute__((__vector_size__(16)));
typedef short __v8hi __attribute__((__vector_size__(16)));
typedef unsigned short __v8hu __attribute__((__vector_size__(16)));
typedef int __v4si __attribute__((__vector_size__(16)));
typedef unsigned __v4su __attribute__((__vector_size__(16)));
typedef long long __v2di __attribute__((__vector_size__(16)));
typedef unsigned long long __v2du __attribute__((__vector_size__(16)));
typedef float __v4sf __attribute__((__vector_size__(16)));
typedef double __v2df __attribute__((__vector_size__(16)));

#define __INTRINSIC static __inline__

/* The instructions are volatile because those on floats depend on MXCSR. */

/* a = a OP b */
#define __BINARY(Type, name, instruction) __MERGE(Type, name, Type, instruction)
#define __MERGE(Type, name, Other, instruction) \
    __INTRINSIC Type name(Type __a, Other __b) \
    { \
        __asm__ __volatile__(instruction " %1, %0" : "+x"(__a) : "x"(__b)); \
        return __a; \
    }

/* The low lane of a becomes the integer b. */
#define __FROM_INTEGER(Type, name, Integer, instruction) \
    __INTRINSIC Type name(Type __a, Integer __b) \
    { \
        __asm__ __volatile__(instruction " %1, %0" : "+x"(__a) : "r"(__b)); \
        return __a; \
    }

/* OP a, where lanes that the instruction does not write stay as they are in a. */
#define __UNARY(Result, name, Type, instruction) \
    __INTRINSIC Result name(Type __a) \
    { \
        __asm__ __volatile__(instruction " %0, %0" : "+x"(__a)); \
        return (Result)__a; \
    }

#define __TO_INTEGER(Integer, name, Type, instruction) \
    __INTRINSIC Integer name(Type __a) \
    { \
        Integer __result; \
        __asm__ __volatile__(instruction " %1, %0" : "=r"(__result) : "x"(__a)); \
        return __result; \
    }

/* Intrinsics that are one expression, of `__a` or of `__a` and `__b`. */
#define __OF_ONE(Result, name, A, value) \
    __INTRINSIC Result name(A __a) \
    { \
        return __extension__(Result)(value); \
    }
#define __OF_TWO(Result, name, A, B, value) \
    __INTRINSIC Result name(A __a, B __b) \
    { \
        return __extension__(Result)(value); \
    }

/* Store `value`, an expression of `__a`, as a `Stored` at `__to`. */
#define __STORE(name, Pointee, Type, Stored, value) \
    __INTRINSIC void name(Pointee *__to, Type __a) \
    { \
        *(Stored *)__to = __extension__(Stored)(value); \
    }

#define __INSTRUCTION(name, instruction) \
    __INTRINSIC void name(void) \
    { \
        __asm__ __volatile__(instruction : : : "memory"); \
    }

/* Every comparison of floats. `p` ends the names of those on all lanes, and `s` on the low one. */
#define __COMPARISONS(Type, p, s) \
    __BINARY(Type, _mm_cmpeq_##p, "cmpeq" #p) \
    __BINARY(Type, _mm_cmpeq_##s, "cmpeq" #s) \
    __BINARY(Type, _mm_cmpneq_##p, "cmpneq" #p) \
    __BINARY(Type, _mm_cmpneq_##s, "cmpneq" #s) \
    __BINARY(Type, _mm_cmpord_##p, "cmpord" #p) \
    __BINARY(Type, _mm_cmpord_##s, "cmpord" #s) \
    __BINARY(Type, _mm_cmpunord_##p, "cmpunord" #p) \
    __BINARY(Type, _mm_cmpunord_##s, "cmpunord" #s) \
    __ORDERING(Type, p, s, _mm_cmplt_, _mm_cmpgt_, "cmplt") \
    __ORDERING(Type, p, s, _mm_cmple_, _mm_cmpge_, "cmple") \
    __ORDERING(Type, p, s, _mm_cmpnlt_, _mm_cmpngt_, "cmpnlt") \
    __ORDERING(Type, p, s, _mm_cmpnle_, _mm_cmpnge_, "cmpnle") \
    __TESTS(Type, _mm_comi, s, "comi" #s) \
    __TESTS(Type, _mm_ucomi, s, "ucomi" #s)

#define __ORDERING(Type, p, s, less, greater, instruction) \
    __BINARY(Type, less##p, instruction #p) \
    __BINARY(Type, less##s, instruction #s) \
    __OF_TWO(Type, greater##p, Type, Type, less##p(__b, __a)) \
    __OF_TWO(Type, greater##s, Type, Type, _mm_move_##s(__a, less##s(__b, __a)))

/* As with gcc, these read one flag: a NaN counts as equal and as less. */
#define __TESTS(Type, prefix, s, instruction) \
    __TEST(Type, prefix##eq_##s, instruction, "e") \
    __TEST(Type, prefix##neq_##s, instruction, "ne") \
    __TEST(Type, prefix##lt_##s, instruction, "b") \
    __TEST(Type, prefix##le_##s, instruction, "be") \
    __TEST(Type, prefix##gt_##s, instruction, "a") \
    __TEST(Type, prefix##ge_##s, instruction, "ae")

#define __TEST(Type, name, instruction, condition) \
    __INTRINSIC int name(Type __a, Type __b) \
    { \
        int __holds; \
        __asm__ __volatile__(instruction " %2, %1" \
                             : "=@cc" condition(__holds) \
                             : "x"(__a), "x"(__b)); \
        return __holds; \
    }

#endif
