/* Running an entry's program to learn where a frame keeps its caller's registers (DWARF 5, 6.4). */

#include "frames.h"

enum {
    CFA_NOP = 0x00,
    CFA_SET_LOC,
    CFA_ADVANCE_LOC1,
    CFA_ADVANCE_LOC2,
    CFA_ADVANCE_LOC4,
    CFA_OFFSET_EXTENDED,
    CFA_RESTORE_EXTENDED,
    CFA_UNDEFINED,
    CFA_SAME_VALUE,
    CFA_REGISTER,
    CFA_REMEMBER_STATE,
    CFA_RESTORE_STATE,
    CFA_DEF_CFA,
    CFA_DEF_CFA_REGISTER,
    CFA_DEF_CFA_OFFSET,
    CFA_DEF_CFA_EXPRESSION,
    CFA_EXPRESSION,
    CFA_OFFSET_EXTENDED_SF,
    CFA_DEF_CFA_SF,
    CFA_DEF_CFA_OFFSET_SF,
    CFA_VAL_OFFSET,
    CFA_VAL_OFFSET_SF,
    CFA_VAL_EXPRESSION,
    CFA_NEGATE_RA_STATE = 0x2d,
    CFA_GNU_ARGS_SIZE = 0x2e,
    /* These hold an operand in their low six bits. */
    CFA_ADVANCE_LOC = 0x40,
    CFA_OFFSET = 0x80,
    CFA_RESTORE = 0xc0,
};

typedef enum { SAME, LOST, AT_OFFSET, IS_OFFSET, IN_REGISTER, AT_EXPRESSION, IS_EXPRESSION } How;

typedef struct {
    How how;
    i64 operand;
} Rule;

/* The canonical frame address (CFA) is the caller's stack pointer. */
typedef struct {
    u64 cfa_register;
    i64 cfa_offset;
    Cursor cfa_expression;
    Rule rules[REGISTER_COUNT];
} Row;

typedef struct {
    Frame *frame;
    Cursor at, end;
    u64 location, target;
    Row initial;
} Interpreter;

static Cursor skip_expression(Cursor *at)
{
    Cursor expression = *at;
    u64 length = read_uleb(at);
    *at += length;
    return expression;
}

static Rule read_rule(Interpreter *state, int operation, u64 number)
{
    Cursor *at = &state->at;
    i64 factor = state->frame->entry.data_factor;
    switch (operation) {
    case CFA_OFFSET:
    case CFA_OFFSET_EXTENDED:
        return (Rule){AT_OFFSET, read_uleb(at) * factor};
    case CFA_OFFSET_EXTENDED_SF:
        return (Rule){AT_OFFSET, read_sleb(at) * factor};
    case CFA_VAL_OFFSET:
        return (Rule){IS_OFFSET, read_uleb(at) * factor};
    case CFA_VAL_OFFSET_SF:
        return (Rule){IS_OFFSET, read_sleb(at) * factor};
    case CFA_REGISTER:
        return (Rule){IN_REGISTER, read_uleb(at)};
    case CFA_EXPRESSION:
        return (Rule){AT_EXPRESSION, (i64)skip_expression(at)};
    case CFA_VAL_EXPRESSION:
        return (Rule){IS_EXPRESSION, (i64)skip_expression(at)};
    case CFA_UNDEFINED:
        return (Rule){LOST};
    case CFA_SAME_VALUE:
        return (Rule){SAME};
    case CFA_RESTORE:
    case CFA_RESTORE_EXTENDED:
        return number < REGISTER_COUNT ? state->initial.rules[number] : (Rule){SAME};
    }
    cannot_unwind();
}

/* No register beyond those that a Frame has is preserved by calls. */
static void set_rule(Interpreter *state, Row *row, int operation, u64 number)
{
    Rule rule = read_rule(state, operation, number);
    if (number < REGISTER_COUNT)
        row->rules[number] = rule;
}

static void define_cfa(Interpreter *state, Row *row, int operation)
{
    if (operation != CFA_DEF_CFA_OFFSET && operation != CFA_DEF_CFA_OFFSET_SF) {
        row->cfa_register = read_uleb(&state->at);
        row->cfa_expression = NULL;
    }
    if (operation == CFA_DEF_CFA_SF || operation == CFA_DEF_CFA_OFFSET_SF)
        row->cfa_offset = read_sleb(&state->at) * state->frame->entry.data_factor;
    else if (operation != CFA_DEF_CFA_REGISTER)
        row->cfa_offset = read_uleb(&state->at);
}

static void run_and_restore(Interpreter *state, Row *row);

/* Run to the target, or else to an instruction that restores a row, and say if it was that. */
static bool run(Interpreter *state, Row *row)
{
    const Entry *entry = &state->frame->entry;
    while (state->at < state->end && state->location <= state->target) {
        int byte = *state->at++;
        int operation = byte < CFA_ADVANCE_LOC ? byte : byte & 0xc0;
        switch (operation) {
        case CFA_NOP:
        case CFA_NEGATE_RA_STATE: /* a signature is taken off every address, whatever the state */
            break;
        case CFA_SET_LOC:
            state->location = read_pointer(&state->at, entry->address_encoding);
            break;
        case CFA_ADVANCE_LOC:
            state->location += (byte & 0x3f) * entry->code_factor;
            break;
        case CFA_ADVANCE_LOC1:
        case CFA_ADVANCE_LOC2:
        case CFA_ADVANCE_LOC4:
            state->location +=
                read_unsigned(&state->at, 1 << (byte - CFA_ADVANCE_LOC1)) * entry->code_factor;
            break;
        case CFA_REMEMBER_STATE:
            run_and_restore(state, row);
            break;
        case CFA_RESTORE_STATE:
            return true;
        case CFA_DEF_CFA:
        case CFA_DEF_CFA_SF:
        case CFA_DEF_CFA_REGISTER:
        case CFA_DEF_CFA_OFFSET:
        case CFA_DEF_CFA_OFFSET_SF:
            define_cfa(state, row, operation);
            break;
        case CFA_DEF_CFA_EXPRESSION:
            row->cfa_expression = skip_expression(&state->at);
            break;
        case CFA_GNU_ARGS_SIZE:
            state->frame->pushed_arguments = read_uleb(&state->at);
            break;
        case CFA_OFFSET:
        case CFA_RESTORE:
            set_rule(state, row, operation, byte & 0x3f);
            break;
        default:
            set_rule(state, row, operation, read_uleb(&state->at));
        }
    }
    return false;
}

static void run_and_restore(Interpreter *state, Row *row)
{
    Row remembered = *row;
    if (run(state, row))
        *row = remembered;
}

static void find_row(Frame *frame, u64 address, Row *row)
{
    const Entry *entry = &frame->entry;
    Interpreter state = {
        frame, entry->common_program, entry->common_program_end, entry->start, address,
    };
    *row = state.initial;
    run(&state, row);
    state.initial = *row;
    state.at = entry->program;
    state.end = entry->program_end;
    run(&state, row);
}

static u64 recover(const Frame *frame, Rule rule, u64 cfa)
{
    switch (rule.how) {
    case AT_OFFSET:
        return *(u64 *)(cfa + rule.operand);
    case IS_OFFSET:
        return cfa + rule.operand;
    case IN_REGISTER:
        return _Unwind_GetGR((Frame *)frame, rule.operand);
    case AT_EXPRESSION:
        return *(u64 *)evaluate((Cursor)rule.operand, frame, cfa);
    case IS_EXPRESSION:
        return evaluate((Cursor)rule.operand, frame, cfa);
    default:
        return 0;
    }
}

/* Where the kernel's code for returning from a handler has no table, it is known by sight. */
static bool find_interrupted(const Frame *frame, Frame *caller)
{
#ifdef SIGNAL_RETURN_CODE
    static const u32 code[] = SIGNAL_RETURN_CODE;
    Cursor at = (Cursor)frame->address;
    if (read_unsigned(&at, 4) == code[0] && read_unsigned(&at, 4) == code[1]) {
        const u64 *saved = (u64 *)frame->registers[STACK_POINTER];
        for (int number = 0; number < 32; number++)
            caller->registers[number] = saved[SIGNAL_REGISTERS + number];
        caller->address = saved[SIGNAL_ADDRESS];
        return caller->is_interrupted = true;
    }
#endif
    return false;
}

bool find_caller(Frame *frame, Frame *caller)
{
    /* A call may be the last instruction of its function, so look inside the call itself. */
    u64 address = frame->address - !frame->is_interrupted;
    frame->pushed_arguments = 0;
    frame->entry = (Entry){0};
    *caller = *frame;
    if (!frame->address)
        return false;
    if (find_interrupted(frame, caller))
        return true;
    if (!find_entry(address, &frame->entry))
        return false;
    Row row;
    find_row(frame, address, &row);
    u64 cfa = row.cfa_expression ? evaluate(row.cfa_expression, frame, 0)
                                 : _Unwind_GetGR(frame, row.cfa_register) + row.cfa_offset;
    caller->registers[STACK_POINTER] = cfa;
    for (int number = 0; number < REGISTER_COUNT; number++)
        if (row.rules[number].how != SAME)
            caller->registers[number] = recover(frame, row.rules[number], cfa);
    caller->address = _Unwind_GetGR(caller, frame->entry.return_register);
#ifdef HAS_SIGNED_ADDRESSES
    caller->address = without_signature(caller->address);
#endif
    caller->is_interrupted = frame->entry.is_signal_frame;
    return true;
}
