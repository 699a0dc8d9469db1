/* Finding and decoding a function's entry in .eh_frame (Linux Standard Base, section 10.6). */

#include "frames.h"

enum { PT_LOAD = 1, PT_GNU_EH_FRAME = 0x6474e550 };

typedef struct {
    u32 type, flags;
    u64 offset, address, physical_address, file_size, memory_size, alignment;
} Segment;

typedef struct {
    u64 base;
    const char *name;
    const Segment *segments;
    u16 segment_count;
} Module;

typedef struct {
    u64 address;
    Cursor index;
} Search;

int dl_iterate_phdr(int (*visit)(Module *, size_t, void *), void *);

static int search_module(Module *module, size_t size, void *data)
{
    Search *search = data;
    Cursor index = NULL;
    bool is_inside = false;
    for (int i = 0; i < module->segment_count; i++) {
        const Segment *segment = &module->segments[i];
        u64 start = module->base + segment->address;
        if (segment->type == PT_GNU_EH_FRAME)
            index = (Cursor)start;
        else if (segment->type == PT_LOAD && search->address - start < segment->memory_size)
            is_inside = true;
    }
    if (is_inside)
        search->index = index;
    return is_inside;
}

/* The last entry that starts at or before the address, by the sorted table in .eh_frame_hdr. */
static Cursor search_index(Cursor index, u64 address)
{
    if (index[0] != 1 || index[3] != (DATA_RELATIVE | SDATA4))
        cannot_unwind();
    Cursor at = index + 4;
    read_pointer(&at, index[1]);
    u64 low = 0, high = read_pointer(&at, index[2]);
    const struct {
        int start, entry;
    } *rows = (const void *)at;
    while (low < high) {
        u64 middle = (low + high) / 2;
        if ((u64)index + rows[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? index + rows[low - 1].entry : NULL;
}

static Cursor read_end(Cursor *at)
{
    u64 length = read_unsigned(at, 4);
    if (length == 0xffffffff)
        cannot_unwind();
    return *at + length;
}

/* Return whether the entries that share this one have augmentation data. */
static bool read_common_entry(Cursor at, Entry *entry, int *language_data_encoding)
{
    entry->common_program_end = read_end(&at);
    int version = at[4];
    Cursor letters = at += 5;
    while (*at++)
        continue;
    entry->code_factor = read_uleb(&at);
    entry->data_factor = read_sleb(&at);
    entry->return_register = version == 1 ? *at++ : read_uleb(&at);
    bool is_augmented = *letters == 'z';
    u64 length = is_augmented ? read_uleb(&at) : 0;
    entry->common_program = at + length;
    for (letters += is_augmented; *letters; letters++) {
        if (*letters == 'R') {
            entry->address_encoding = *at++;
        } else if (*letters == 'L') {
            *language_data_encoding = *at++;
        } else if (*letters == 'P') {
            int encoding = *at++;
            entry->personality = (_Unwind_Personality_Fn)read_pointer(&at, encoding);
        } else if (*letters == 'S') {
            entry->is_signal_frame = true;
        } else if (*letters != 'B') { /* which says what key signs the return address */
            cannot_unwind();
        }
    }
    return is_augmented;
}

bool find_entry(u64 address, Entry *entry)
{
    Search search = {address, NULL};
    *entry = (Entry){0};
    dl_iterate_phdr(search_module, &search);
    Cursor at = search.index ? search_index(search.index, address) : NULL;
    if (!at)
        return false;
    entry->program_end = read_end(&at);
    Cursor common = at;
    common -= read_unsigned(&at, 4);
    int language_data_encoding = OMITTED;
    bool is_augmented = read_common_entry(common, entry, &language_data_encoding);
    entry->start = read_pointer(&at, entry->address_encoding);
    entry->end = entry->start + read_formatted(&at, entry->address_encoding);
    u64 length = is_augmented ? read_uleb(&at) : 0;
    entry->program = at + length;
    entry->language_data = (void *)read_pointer(&at, language_data_encoding);
    if (address >= entry->end)
        *entry = (Entry){0};
    return entry->start != 0;
}
