/* Raising floating-point exceptions for the C library's arithmetic and for gcc's atomic floats. */

#include "environment.h"

ROUTINE void __sfp_handle_exceptions(int exceptions)
{
    raise_exceptions(exceptions);
}

ROUTINE void __atomic_feraiseexcept(int exceptions)
{
    raise_exceptions(exceptions);
}
