/* The list of loaded ELF files that gdb reads. Its manual fixes the layouts and the two names. */

void *calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void free(void *block);

enum { INTERFACE_VERSION = 1 };
enum action { ADDED = 1, REMOVED = 2 };

struct entry {
    struct entry *next, *previous;
    const char *file;
    unsigned long long size;
};

struct {
    unsigned version, action;
    struct entry *changed, *first;
} __jit_debug_descriptor = {INTERFACE_VERSION};

__attribute__((noinline)) void __jit_debug_register_code(void) {}

static void announce(enum action action, struct entry *entry) {
    void (*volatile breakpoint)(void) = __jit_debug_register_code;
    __jit_debug_descriptor.action = action;
    __jit_debug_descriptor.changed = entry;
    breakpoint();
}

struct entry *add_entry(const char *file, __SIZE_TYPE__ size) {
    struct entry *entry = calloc(1, sizeof *entry);
    if (!entry)
        return 0;
    entry->file = file;
    entry->size = size;
    entry->next = __jit_debug_descriptor.first;
    if (entry->next)
        entry->next->previous = entry;
    __jit_debug_descriptor.first = entry;
    announce(ADDED, entry);
    return entry;
}

void remove_entry(struct entry *entry) {
    if (!entry)
        return;
    if (entry->next)
        entry->next->previous = entry->previous;
    if (entry->previous)
        entry->previous->next = entry->next;
    else
        __jit_debug_descriptor.first = entry->next;
    announce(REMOVED, entry);
    free(entry);
}
