/* Conversions between every pair of integer types, at run time and folded. */
#include <assert.h>
#include <limits.h>

#define FROM(T, U, value)                        \
    do {                                         \
        volatile T hidden = (T)(value);          \
        T in_register = hidden;                  \
        T in_memory[1] = {hidden};               \
        static const long long folded = (U)(T)(value); \
        assert((long long)(U)hidden == folded);       \
        assert((long long)(U)in_register == folded);  \
        assert((long long)(U)in_memory[0] == folded); \
        U assigned = in_register;                \
        assert((long long)assigned == folded);   \
    } while (0)

#define TO_ALL(T, value)                                                          \
    FROM(T, _Bool, value); FROM(T, signed char, value); FROM(T, unsigned char, value); \
    FROM(T, short, value); FROM(T, unsigned short, value); FROM(T, int, value);   \
    FROM(T, unsigned, value); FROM(T, long, value); FROM(T, unsigned long, value)

#define ALL(value)                                                                \
    TO_ALL(signed char, value); TO_ALL(unsigned char, value); TO_ALL(short, value); \
    TO_ALL(unsigned short, value); TO_ALL(int, value); TO_ALL(unsigned, value);   \
    TO_ALL(long, value); TO_ALL(unsigned long, value)

int main(void)
{
    ALL(0x8090a0b0c0d0e0f0);
    ALL(0x7060504030201000);

    assert((signed char)200 == -56 && (unsigned short)-1 == 65535 && (_Bool)256 == 1);
    assert(-1 > 1u && -1L < 1u && (unsigned char)255 + 1 == 256);
    assert(_Generic(1u + 1L, long: 1) && _Generic(1ul + 1LL, unsigned long long: 1));
    assert(_Generic(2147483648, long: 1) && _Generic(0x80000000, unsigned: 1));
    assert(INT_MIN / 2 == -1073741824 && -7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4);
}
