#include <stdio.h>

#include "config.h"
#include "shapes.h"

#if !HAVE_STRDUP || HAVE_NO_SUCH_FUNCTION || !HAVE_UNISTD_H || HAVE_NO_SUCH_HEADER_H
#error "a probe gave the wrong answer"
#endif

int main(void)
{
    int length = perimeter(3);
    printf("%d %g %d %d %d\n", length, diagonal(3), calls, SIZEOF_LONG, __coachwhip__);
    return 0;
}
