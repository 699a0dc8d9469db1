#include "settings.h"
#include "shapes.h"

int calls;
static _Thread_local int last_side;

int perimeter(int side)
{
    calls++;
    last_side = side;
    return SIDES * last_side;
}
