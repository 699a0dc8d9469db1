/* The parts of the unwinder, as they see each other. */

#include <unwind.h>

#include "reading.h"

/* A function's entry in .eh_frame, together with the common entry that it refers to. */
typedef struct {
    u64 start, end;
    Cursor common_program, common_program_end, program, program_end;
    u64 code_factor;
    i64 data_factor;
    int return_register, address_encoding;
    bool is_signal_frame;
    _Unwind_Personality_Fn personality;
    void *language_data;
} Entry;

/* One frame. The assembly in each machine's registers.c relies on the first two members. */
typedef struct _Unwind_Context {
    u64 address; /* where the frame goes on */
    u64 registers[REGISTER_COUNT];
    bool is_interrupted; /* by a signal, so that no call precedes `address` */
    u64 pushed_arguments;
    Entry entry;
} Frame;

#define find_entry __coachwhip_find_entry
#define find_caller __coachwhip_find_caller
#define evaluate __coachwhip_evaluate
#define capture __coachwhip_capture
#define resume __coachwhip_resume

INTERNAL bool find_entry(u64 address, Entry *entry);

/* Complete `frame` from its entry, and work out its caller. False means the end of the stack. */
INTERNAL bool find_caller(Frame *frame, Frame *caller);

/* Evaluate a length-prefixed DWARF expression, with `first` on its stack to begin with. */
INTERNAL u64 evaluate(Cursor expression, const Frame *frame, u64 first);

/* Record the caller's preserved registers, stack pointer and address. */
INTERNAL void capture(Frame *frame);

/* Load those and the registers that carry an exception, and jump. */
INTERNAL _Noreturn void resume(const Frame *frame);

/* For those two: a function in assembly, and the offset in a Frame of a register. */
#define ASSEMBLY(name, body) \
    __asm__(".pushsection .text\n.p2align 2\n.globl " name "\n.hidden " name "\n" \
            ".type " name ", %function\n" name ":\n" body ".size " name ", . - " name "\n" \
            ".popsection")
#define SLOT(number) "8 + 8 * " #number
