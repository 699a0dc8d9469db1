/* The stack machine of DWARF expressions (DWARF 5, 2.5.1), which signal frames and realigned
   stacks use. */

#include "frames.h"

enum {
    OP_ADDR = 0x03,
    OP_DEREF = 0x06,
    OP_CONST1U = 0x08, /* then signed, and so on for 2, 4 and 8 bytes */
    OP_CONSTU = 0x10, OP_CONSTS, OP_DUP, OP_DROP, OP_OVER, OP_PICK, OP_SWAP, OP_ROT,
    OP_ABS = 0x19, OP_AND, OP_DIV, OP_MINUS, OP_MOD, OP_MUL, OP_NEG, OP_NOT, OP_OR, OP_PLUS,
    OP_PLUS_UCONST, OP_SHL, OP_SHR, OP_SHRA, OP_XOR, OP_BRA,
    OP_EQ, OP_GE, OP_GT, OP_LE, OP_LT, OP_NE, OP_SKIP,
    OP_LIT0 = 0x30,
    OP_BREG0 = 0x70,
    OP_BREGX = 0x92,
    OP_DEREF_SIZE = 0x94,
    OP_NOP = 0x96,
};

enum { STACK_SIZE = 32 };

typedef struct {
    u64 items[STACK_SIZE];
    int count;
} Stack;

static void push(Stack *stack, u64 value)
{
    if (stack->count == STACK_SIZE)
        cannot_unwind();
    stack->items[stack->count++] = value;
}

static u64 peek(const Stack *stack, int depth)
{
    if (depth >= stack->count)
        cannot_unwind();
    return stack->items[stack->count - 1 - depth];
}

static u64 pop(Stack *stack)
{
    u64 value = peek(stack, 0);
    stack->count--;
    return value;
}

static u64 combine(int operation, Stack *stack)
{
    u64 right = pop(stack), left = pop(stack);
    switch (operation) {
    case OP_AND: return left & right;
    case OP_OR: return left | right;
    case OP_XOR: return left ^ right;
    case OP_PLUS: return left + right;
    case OP_MINUS: return left - right;
    case OP_MUL: return left * right;
    case OP_DIV: return (i64)left / (i64)right;
    case OP_MOD: return left % right;
    case OP_SHL: return left << right;
    case OP_SHR: return left >> right;
    case OP_SHRA: return (i64)left >> right;
    case OP_EQ: return left == right;
    case OP_NE: return left != right;
    case OP_LT: return (i64)left < (i64)right;
    case OP_LE: return (i64)left <= (i64)right;
    case OP_GT: return (i64)left > (i64)right;
    case OP_GE: return (i64)left >= (i64)right;
    case OP_SWAP:
        push(stack, right);
        return left;
    case OP_ROT: {
        u64 third = pop(stack);
        push(stack, right);
        push(stack, third);
        return left;
    }
    }
    cannot_unwind();
}

/* The value that an operation pushes. */
static u64 compute(int operation, Cursor *at, Stack *stack, const Frame *frame)
{
    if (operation >= OP_LIT0 && operation < OP_LIT0 + 32)
        return operation - OP_LIT0;
    if ((operation >= OP_BREG0 && operation < OP_BREG0 + 32) || operation == OP_BREGX) {
        u64 number = operation == OP_BREGX ? read_uleb(at) : operation - OP_BREG0;
#ifdef VECTOR_GRANULES
        if (number == VECTOR_GRANULES)
            return vector_granules() + read_sleb(at);
#endif
        return _Unwind_GetGR((Frame *)frame, number) + read_sleb(at);
    }
    if (operation >= OP_CONST1U && operation < OP_CONSTU) {
        int size = 1 << (operation - OP_CONST1U) / 2;
        return operation & 1 ? read_signed(at, size) : read_unsigned(at, size);
    }
    switch (operation) {
    case OP_ADDR: return read_unsigned(at, 8);
    case OP_CONSTU: return read_uleb(at);
    case OP_CONSTS: return read_sleb(at);
    case OP_DUP: return peek(stack, 0);
    case OP_OVER: return peek(stack, 1);
    case OP_PICK: return peek(stack, *(*at)++);
    case OP_DEREF: return *(u64 *)pop(stack);
    case OP_DEREF_SIZE: return read_unsigned(&(Cursor){(Cursor)pop(stack)}, *(*at)++);
    case OP_ABS: return (i64)peek(stack, 0) < 0 ? -pop(stack) : pop(stack);
    case OP_NEG: return -pop(stack);
    case OP_NOT: return ~pop(stack);
    case OP_PLUS_UCONST: return pop(stack) + read_uleb(at);
    default: return combine(operation, stack);
    }
}

u64 evaluate(Cursor at, const Frame *frame, u64 first)
{
    Stack stack = {{first}, 1};
    u64 length = read_uleb(&at);
    for (Cursor end = at + length; at < end;) {
        int operation = *at++;
        if (operation == OP_SKIP || operation == OP_BRA) {
            i64 distance = read_signed(&at, 2);
            if (operation == OP_SKIP || pop(&stack))
                at += distance;
        } else if (operation == OP_DROP) {
            pop(&stack);
        } else if (operation != OP_NOP) {
            push(&stack, compute(operation, &at, &stack, frame));
        }
    }
    return pop(&stack);
}
