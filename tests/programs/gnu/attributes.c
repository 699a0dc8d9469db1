#include <assert.h>
#include <stdint.h>
#include <string.h>

static char log[16];
static void note(char *letter) { log[strlen(log)] = *letter; }
#define NOTED __attribute__((cleanup(note)))

__attribute__((constructor(200))) static void second(void) { note("2"); }
__attribute__((constructor(101))) static void first(void) { note("1"); }

int original(void) { return 7; }
int third_name(void) __attribute__((alias("other_name")));
int other_name(void) __attribute__((alias("original")));
int renamed(void) __asm__("original");
extern int absent(void) __attribute__((weak));

__attribute__((section("numbers"), used)) static int one = 1, two = 2;
extern int __start_numbers[], __stop_numbers[];

struct __attribute__((packed)) header { char kind; int size; };
enum __attribute__((packed)) tiny { TINY = 200 };
typedef int wide __attribute__((mode(DI)));
typedef union { int *number; char *text; } either __attribute__((transparent_union));
static char page[1] __attribute__((aligned(4096)));

static int first_byte(either pointer) { return *pointer.text; }

static int cleans_up(void)
{
    NOTED char a = 'a';
    for (int i = 0; i < 3; i++) {
        NOTED char b = 'b' + i;
        if (i == 0) continue;
        goto out;
    }
out:
    return strlen(log);
}

int main(void)
{
    assert(cleans_up() == 4 && !strcmp(log, "12bca"));
    assert(third_name() == 7 && other_name() == 7 && renamed() == 7 && !absent);
    assert(__stop_numbers - __start_numbers == 2 && __start_numbers[0] + __start_numbers[1] == 3);
    assert(sizeof(struct header) == 5 && sizeof(enum tiny) == 1 && sizeof(wide) == 8);
    assert((uintptr_t)page % 4096 == 0 && first_byte("x") == 'x' && first_byte(&one) == 1);
}
