#include <stdio.h>
#include <stdlib.h>

#define OPAQUE __attribute__((noinline))
#define CHECK(condition) \
    ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))
