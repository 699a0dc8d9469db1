#include <math.h>

#include "settings.h"
#include "shapes.h"

double diagonal(double side)
{
    return side * sqrt(SIDES);
}
