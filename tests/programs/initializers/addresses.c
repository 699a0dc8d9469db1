#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct node { struct node *next; int items[4]; };

static struct node ring[2] = {{&ring[1]}, {ring, {1, 2, 3}}};
static int *third = &ring[1].items[3] - 1;
static const char *tail = "string" + 3, *const names[] = {"a", &"bc"[1]};
static int (*absolute)(int) = abs;
static uintptr_t as_number = (uintptr_t)&ring[1] + 8;
static size_t classic_offset = (size_t)&((struct node *)0)->items[2];
static long distance = &ring[1].items[1] - ring[1].items;
static struct node *literal = &(struct node){ring, {9}};
static const int constant = 6;
static int from_constant = constant * 7, chosen = sizeof(int) == 4 ? "xy"[1] : 0;
static const struct { short a[2]; double b; } settings = {{3, 4}, 0.5};
static double from_members = settings.a[1] + settings.b;
static const char *const greeting = "hello", *past_h = greeting + 1;
static char measured[sizeof "abc" + (1 < 2)];
static size_t length = strlen("four");
static struct { int count; short items[]; } flexible = {2, {7, 8}};

int main(void)
{
    static void *itself = &itself;
    assert(ring[0].next->next == ring && *third == 3 && !strcmp(tail, "ing") && *names[1] == 'c');
    assert(absolute(-2) == 2 && as_number == (uintptr_t)ring[1].items && classic_offset == 16);
    assert(distance == 1 && literal->items[0]++ == 9 && from_constant == 42 && chosen == 'y');
    assert(from_members == 4.5 && *past_h == 'e');
    assert(sizeof measured == 5 && length == 4 && flexible.items[1] == 8 && itself == &itself);
}
