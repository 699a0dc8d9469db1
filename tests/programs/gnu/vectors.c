#include <assert.h>

typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef unsigned char bytes __attribute__((vector_size(8)));

static const ints steps = {1, 2, 3, 4};

static floats scaled(floats v, float by) { return v * by; }

int main(void)
{
    ints v = steps * steps - 1;
    v[0] = 10;
    v += steps << 1;
    assert(v[0] == 12 && v[1] == 7 && v[3] == 23);

    ints above = v > 12, reversed = __builtin_shuffle(v, (ints){3, 2, 1, 0});
    assert(!above[0] && above[2] == -1 && reversed[0] == 23 && (-v)[1] == -7);

    floats f = scaled(__builtin_convertvector(steps, floats), 0.5f);
    assert(f[2] == 1.5f && ((ints)f)[1] == 0x3f800000);

    bytes b = (bytes)0x01020304050607ffL + 1;
    assert(b[0] == 0 && (long)b == 0x0203040506070800);
}
