#include <assert.h>

static int into_dead_loops(int way)
{
    int count = 0, i = 0;
    if (way == 0) goto in_while;
    if (way == 1) goto in_for;
    if (way == 3) goto in_else;
    goto in_if;
    while (count < 30)
        if (count < 0) do count--; while (0); else in_else: count += 20;
    return count;
    while (count < 3) {
    in_while:
        count++;
    }
    return count;
    for (i = 100; i < 4; i++)
        if (0) in_for: count += 10; else count++;
    return count;
    if (0) {
    in_if:
        count = 7;
    }
    return count;
}

static int interpret(const char *program)
{
    static void *const steps[] = {&&stop, &&add, &&twice};
    int value = 0;
    goto *steps[(int)*program++];
add:
    value += 3;
    goto *steps[(int)*program++];
twice:
    value *= 2;
    goto *steps[(int)*program++];
stop:
    return value;
}

int main(void)
{
    assert(into_dead_loops(0) == 3 && into_dead_loops(1) == 13 && into_dead_loops(2) == 7);
    assert(into_dead_loops(3) == 40);
    assert(interpret("\1\2\1\2") == 18);

    int total = 0;
    for (int i = 0, j = 10; i < j; i++, j--) {
        if (i == 1) continue;
        do {
            if (i == 2) break;
            if (i == 3) continue;
            total += 100;
        } while (0);
        total++;
    }
    assert(total == 204);
}
