#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct pair { long whole; double part; };
struct big { char text[40]; };

static long double add_up(const char *kinds, va_list list)
{
    long double total = 0;
    for (; *kinds; kinds++) {
        if (*kinds == 'i') total += va_arg(list, int);
        if (*kinds == 'd') total += va_arg(list, double);
        if (*kinds == 'L') total += va_arg(list, long double);
        if (*kinds == 'b') total += va_arg(list, struct big).text[39];
        if (*kinds == 'p') { struct pair p = va_arg(list, struct pair); total += p.whole + p.part; }
    }
    return total;
}

static long double sum(const char *kinds, ...)
{
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    long double total = add_up(kinds, list);
    assert(add_up(kinds, copy) == total);
    va_end(copy);
    va_end(list);
    return total;
}

int main(void)
{
    struct pair p = {1, 0.5};
    struct big b = {{[39] = 7}};
    assert(sum("") == 0 && sum("idLb", (signed char)-1, 2.5f, 3.0L, b) == 11.5);
    assert(sum("pppppppiL", p, p, p, p, p, p, p, 1, 2.0L) == 13.5);
    assert(sum("ddddddddddii", 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 2, 3) == 15);

    char text[64];
    snprintf(text, sizeof text, "%d %.1f %s %Lg %lld", 1, 2.5, "x", 4.0L, 5LL << 40);
    assert(!strcmp(text, "1 2.5 x 4 5497558138880"));
}
