/* What the portable routines need to know of RISC-V. */

enum { INVALID = 16, DIVIDE_BY_ZERO = 8, OVERFLOW = 4, UNDERFLOW = 2, INEXACT = 1 };
#define TINY_AFTER_ROUNDING 1

/* Registers have DWARF's numbers. */
enum { EXCEPTION_REGISTER = 10, STACK_POINTER = 2, REGISTER_COUNT = 64 };

/* A signal handler returns to `li a7, 139; ecall`, which has no useful unwind table. These are
   the words of the stack, at that point, that stand for x0 and hold the interrupted address. */
#define SIGNAL_RETURN_CODE {0x08b00893, 0x00000073}
enum { SIGNAL_REGISTERS = 38, SIGNAL_ADDRESS = 38 };
