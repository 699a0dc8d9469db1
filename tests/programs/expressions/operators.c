/* Each operator with each kind of operand on each side, against the folded result. */
#include <assert.h>

#define CHECK(T, left, op, right)                                    \
    do {                                                             \
        static T in_memory[2] = {left, right};                       \
        T a = *(volatile T *)&in_memory[0], b = *(volatile T *)&in_memory[1]; \
        const long long want = (T)left op(T) right;                  \
        assert((a op b) == want && (in_memory[0] op in_memory[1]) == want);   \
        assert((a op(T) right) == want && ((T)left op b) == want);   \
        assert((a op in_memory[1]) == want && (in_memory[0] op b) == want);   \
        assert(((T)(a + 0 * b) op(T)(b ^ a ^ a)) == want);           \
        assert((a op b ? 1 : 0) == !!want && ((T)left op b ? 1 : 0) == !!want); \
    } while (0)

#define UPDATE(T, left, op, right)                                   \
    do {                                                             \
        CHECK(T, left, op, right);                                   \
        volatile T source = right;                                   \
        T a = left, b = source, in_memory[2] = {left, left};         \
        const T want = (T)left op(T) right;                          \
        assert((a op## = b) == want && a == want);                   \
        in_memory[0] op## = b;                                       \
        in_memory[1] op## = (T)right;                                \
        assert(in_memory[0] == want && in_memory[1] == want);        \
        b = (T)left op b;                                            \
        assert(b == want);                                           \
    } while (0)

#define ALL(T, left, right)                                                          \
    UPDATE(T, left, +, right); UPDATE(T, left, -, right); UPDATE(T, left, *, right); \
    UPDATE(T, left, /, right); UPDATE(T, left, %, right); UPDATE(T, left, &, right); \
    UPDATE(T, left, |, right); UPDATE(T, left, ^, right); UPDATE(T, left, >>, right); \
    UPDATE(T, 5, <<, right); CHECK(T, left, <, right); CHECK(T, left, <=, right);    \
    CHECK(T, left, >, right); CHECK(T, left, >=, right); CHECK(T, left, ==, right);  \
    CHECK(T, left, !=, right); CHECK(T, left, &&, right); CHECK(T, 0, ||, right)

static void narrow(void) { ALL(signed char, -101, 7); ALL(unsigned short, 65001, 4); }
static void words(void) { ALL(int, -100003, 8); ALL(unsigned, 0xf0000007, 16); }
static void wide(void) { ALL(long, -0x123456789a, 33); ALL(unsigned long, 0xf000000000000009, 2); }

int main(void)
{
    narrow();
    words();
    wide();
}
