#include <assert.h>
#include <string.h>

struct mixed { int a : 4; int : 4; int b : 4; unsigned c : 20; _Bool d : 1; long e : 40; };
struct __attribute__((packed)) tight { char pad : 3; unsigned long wide : 64; int last : 13; };
struct wide { unsigned long low : 33, high : 31; };
struct separated { char a : 1; int : 0; char b; };
enum colour { RED, GREEN, BLUE, WHITE };
struct tagged { enum colour colour : 2; unsigned char small : 7; };

struct mixed initialized = {-2, 3, 0xfffff, 1, -549755813888};
struct mixed designated = {.e = 5, .b = -8, .a = 7};
struct tight packed = {1, 0x8123456789abcdef, -4096};

#pragma pack(2)
struct __attribute__((packed)) overruled { char c; int bits : 16; };
struct spaced { char c; int : 0 __attribute__((aligned(8))); char d; };
#pragma pack()
_Static_assert(_Alignof(struct overruled) == 2, "the pragma aligns a packed bit-field");
_Static_assert(__builtin_offsetof(struct spaced, d) == 8, "but leaves one of no width alone");

int main(void)
{
    assert(initialized.a == -2 && initialized.b == 3 && initialized.c == 0xfffff);
    assert(initialized.d && initialized.e == -549755813888);
    assert(designated.a == 7 && designated.b == -8 && !designated.c && designated.e == 5);
    assert(sizeof packed == 10 && packed.wide == 0x8123456789abcdef && packed.last == -4096);
    assert(__builtin_offsetof(struct separated, b) == 4);

    struct mixed local = {1, 2, 3};
    assert((local.a = 9) == -7 && (local.c = -1) == 0xfffff && (local.d = 2) == 1);
    assert(local.b++ == 2 && ++local.b == 4 && (local.b <<= 1) == -8 && local.b-- == -8);
    assert(local.a == -7 && local.b == 7 && local.e == 0);
    assert(local.c - 0x100000 < 0); /* promoted to int */

    packed.wide += 0x11;
    assert(packed.pad == 1 && packed.wide == 0x8123456789abce00 && packed.last == -4096);

    struct wide wide = {0x1ffffffff, 1};
    assert(wide.low + 1L == 0x200000000 && ++wide.low == 0 && wide.high == 1);

    wide.low = -1;
    switch (wide.low) { case -1: break; default: assert(!"a case has the field's own width"); }

    struct tagged tagged;
    memset(&tagged, 0xff, sizeof tagged);
    assert(tagged.colour == WHITE && tagged.small == 127);
}
