#include <assert.h>
#include <stdint.h>

static int calls;
static int next(void) { return ++calls; }

static int trace(int n, int m, int matrix[n][m])
{
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += matrix[i][i];
    return sum + sizeof *matrix;
}

static void frees_on_every_way_out(int size)
{
    char *first = 0;
    int round = 0;
again:
    for (int i = 0; i < 3; i++) {
        char buffer[size];
        first = first ? first : buffer;
        assert(buffer == first);
        if (i == 0)
            continue;
        if (round++ == 0)
            goto again;
        break;
    }
}

int main(void)
{
    int n = 3, m = 5;
    int matrix[n][m];
    typedef int row[m];
    m = 100;
    for (int i = 0; i < n; i++)
        matrix[i][i] = i + 1;
    assert(sizeof matrix == 60 && sizeof(row) == 20 && trace(3, 5, matrix) == 26);

    row *at = matrix;
    assert((*++at)[1] == 2 && at - matrix == 1 && (char *)(at + 1) - (char *)matrix == 40);
    assert(sizeof(int[next()]) == 4 && sizeof(int (*)[1]) == 8 && calls == 1);

    _Alignas(64) char aligned[n];
    assert((uintptr_t)aligned % 64 == 0);
    frees_on_every_way_out(1000);
}
