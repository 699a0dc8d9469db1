"""The types and macros that every file starts with. No name here ends in `_` or `_DIGITS`."""

from __future__ import annotations

from coachwhip.platform.description import Platform
from coachwhip.support.version import VERSION

_TEXT = r"""
#if defined __clang__
#pragma STDC FP_CONTRACT OFF
#elif !defined __coachwhip__
#pragma GCC optimize("fp-contract=off")
#endif

/* Integers are held unsigned, so that they wrap. An address is a word. */
typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
typedef __int128 i128;
typedef unsigned __int128 u128;
typedef float f32;
typedef double f64;
typedef long double f80;
typedef @QUAD f128;
typedef @WORD word;
typedef struct {} empty; /* takes no register, so it can come before a lone `...` */
typedef f32 lanes8 __attribute__((vector_size(8)));
typedef f32 lanes16 __attribute__((vector_size(16)));

#define ALIGNED(n) __attribute__((aligned(n)))
#define PACKED __attribute__((packed))
#define ALIASING __attribute__((may_alias))
#define BARRIER() __asm__ __volatile__("" ::: "memory")
#define BITS(type, low, high) (((union { u64 bits[2]; type value; }){{low, high}}).value)

/* Memory has no type and no alignment. */
#define VIEWS(type) \
    typedef struct PACKED ALIASING { type value; } loose##type; \
    typedef type ALIASING whole##type;
VIEWS(i8) VIEWS(u8) VIEWS(i16) VIEWS(u16) VIEWS(u32) VIEWS(u64) VIEWS(f32) VIEWS(f64)
#define AT(type, address) ((loose##type *)(address))->value
#define COPY(to, from, size) { \
    typedef struct ALIASING { u8 bytes[size]; } block; \
    *(block *)(to) = *(block *)(from); }

/* An x87 number has ten bytes, and the six after them may belong to something else. */
#define LOAD80(result, address) COPY(&result, address, 10)
#define STORE80(address, given) { f80 extended = given; COPY(address, &extended, 10) }

/* A volatile access may stand for an atomic one, so it is done whole, and nothing passes it.
   Its address is exposed, or gcc may keep a local in a register, which longjmp would undo. */
#define EXPOSE(address) __asm__ __volatile__("" :: "r"(address) : "memory")
#define GET(result, type, address) { \
    word at = (word)(address); \
    EXPOSE(at); \
    result = at % sizeof(type) ? ((volatile loose##type *)at)->value \
        : *(volatile whole##type *)at; \
    BARRIER(); }
#define PUT(type, address, given) { \
    word at = (word)(address); \
    EXPOSE(at); \
    if (at % sizeof(type)) ((volatile loose##type *)at)->value = given; \
    else *(volatile whole##type *)at = given; \
    BARRIER(); }

/* C cannot give back what alloca gave, so the chunks past `top` wait to be used again. */
struct ALIGNED(16) chunk { struct chunk *next; word size; };
#define ALLOCATE(result, wanted) { \
    struct chunk *spare = *top; \
    word size = wanted; \
    if (!spare || spare->size < size) { \
        if (spare && size < 2 * spare->size) size = 2 * spare->size; \
        *top = __builtin_alloca(sizeof *spare + size); \
        (*top)->next = spare ? spare->next : 0; \
        (*top)->size = size; \
    } \
    result = (word)(*top + 1); \
    top = &(*top)->next; }

/* So that the compiler knows these calls for what they are. */
#define MEMCPY(to, from, size) (word)__builtin_memcpy((void *)(to), (void *)(from), size)
#define MEMMOVE(to, from, size) (word)__builtin_memmove((void *)(to), (void *)(from), size)
#define MEMSET(to, byte, size) (word)__builtin_memset((void *)(to), (i32)(byte), size)
"""


def prelude(platform: Platform) -> str:
    macro = "__riscv" if platform.machine == "riscv64" else f"__{platform.machine}__"
    quad = "long double" if platform.long_double_precision == 113 else "__float128"
    return (
        f"/* Written by coachwhip {VERSION}. */\n"
        f"#if !defined {macro} || __SIZEOF_POINTER__ != {platform.pointer_size}\n"
        f'#error "this file was written for {platform.triple}"\n'
        "#endif\n" + _TEXT.replace("@QUAD", quad).replace("@WORD", f"u{platform.pointer_size * 8}")
    )
