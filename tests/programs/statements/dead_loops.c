/* Dead loops leave no code, so they may name what is defined nowhere, unless a label revives one. */
#include <assert.h>

void missing(void);

static int entered(int n)
{
    switch (n) {
        while (n < 5) {
            switch (n) { default: n++; }
        case 1:
            n++;
        }
    }
    return n;
}

int main(int count, char **words)
{
    if (0)
        for (; count; count--)
            switch (count) { case 1: missing(); default: ; }
    if (0)
        do { __asm__("" ::: "memory"); missing(); } while (0);
    assert(entered(1) == 6);
}
