#include <assert.h>

#define MAX(a, b) ({ __auto_type left = (a); __typeof__(b) right = (b); left > right ? left : right; })
#define FIND(items, wanted) ({ __label__ found; int i = 0; for (;; i++) if (items[i] == wanted) goto found; found: i; })

struct pair { long a, b; };

static int leaves_early(int n) { return 100 + ({ if (n) return n; 1; }); }

int main(void)
{
    int items[] = {5, 6, 7}, n = 1;
    assert(MAX(n++, 0) + MAX(1, 2.5) * MAX(-3, -2) == -4 && n == 2);
    assert(items[0] * 10 + FIND(items, 7) + FIND(items, 6) == 53);
    assert(({ struct pair p = {1, 2}; p; }).b + ({ struct pair q = {3, 4}; q; }).a == 5);
    assert(({ __auto_type n = n + 1; n; }) == 3 && ({ __auto_type p = (struct pair){n}; p.a; }) == 2);
    assert(({ __auto_type both = n && items[0]; __auto_type at = items; at[both]; }) == 6);
    assert(leaves_early(0) == 101 && leaves_early(3) == 3);

    int total = 0;
    for (int i = 0; i < 5; i++)
        total += i * ({ if (i == 1) continue; if (i == 4) break; 2; });
    assert(total == 10);
}
