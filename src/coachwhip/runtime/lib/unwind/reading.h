/* The encodings of numbers in unwind tables. Each function moves a cursor past what it reads. */

#ifndef READING_H
#define READING_H

#include "../runtime.h"

typedef const u8 *Cursor;

/* DW_EH_PE_*: a format in the low four bits, then what the value is relative to. */
enum {
    POINTER = 0x00,
    ULEB128 = 0x01,
    UDATA2 = 0x02,
    UDATA4 = 0x03,
    UDATA8 = 0x04,
    SLEB128 = 0x09,
    SDATA2 = 0x0a,
    SDATA4 = 0x0b,
    SDATA8 = 0x0c,
    FORMAT_MASK = 0x0f,
    PC_RELATIVE = 0x10,
    DATA_RELATIVE = 0x30,
    BASE_MASK = 0x70,
    INDIRECT = 0x80,
    OMITTED = 0xff,
};

/* A program that cannot unwind must not go on as if it had. */
static inline _Noreturn void cannot_unwind(void)
{
    static const char message[] = "cannot unwind the stack: an unwind table is not understood\n";
    long write(int, const void *, size_t);
    write(2, message, sizeof message - 1);
    abort();
}

static inline u64 read_unsigned(Cursor *at, int size)
{
    u64 value = 0;
    for (int shift = 0; shift < 8 * size; shift += 8)
        value |= (u64)*(*at)++ << shift;
    return value;
}

static inline i64 read_signed(Cursor *at, int size)
{
    return (i64)(read_unsigned(at, size) << (64 - 8 * size)) >> (64 - 8 * size);
}

static inline u64 read_uleb(Cursor *at)
{
    u64 value = 0;
    for (int shift = 0;; shift += 7) {
        u8 byte = *(*at)++;
        value |= (u64)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
}

static inline i64 read_sleb(Cursor *at)
{
    Cursor start = *at;
    u64 value = read_uleb(at);
    int spare = 64 - 7 * (*at - start);
    return spare > 0 ? (i64)(value << spare) >> spare : (i64)value;
}

static inline u64 read_formatted(Cursor *at, int encoding)
{
    switch (encoding & FORMAT_MASK) {
    case ULEB128:
        return read_uleb(at);
    case SLEB128:
        return read_sleb(at);
    case UDATA2:
        return read_unsigned(at, 2);
    case UDATA4:
        return read_unsigned(at, 4);
    case SDATA2:
        return read_signed(at, 2);
    case SDATA4:
        return read_signed(at, 4);
    case POINTER:
    case UDATA8:
    case SDATA8:
        return read_unsigned(at, 8);
    }
    cannot_unwind();
}

static inline u64 read_pointer(Cursor *at, int encoding)
{
    if (encoding == OMITTED)
        return 0;
    u64 place = (u64)*at, value = read_formatted(at, encoding);
    if (value == 0)
        return 0;
    if ((encoding & BASE_MASK) == PC_RELATIVE)
        value += place;
    else if (encoding & BASE_MASK)
        cannot_unwind();
    return encoding & INDIRECT ? *(u64 *)value : value;
}

#endif
