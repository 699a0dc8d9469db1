#include <assert.h>

/* What follows each would show through if its last element were cut short. */
struct rows { char count; char rest[][4]; };
static struct rows braced = {1, {{1}}};
static char after_braced[] = "abcdefgh";
static struct rows empty = {1, {{}}};
static char after_empty[] = "abcdefgh";
static struct rows elided = {1, 2};
static char after_elided[] = "abcdefgh";
static struct rows designated = {.rest[1][0] = 2};
static char after_designated[] = "abcdefgh";

int main(void)
{
    assert(after_braced[0] + after_empty[0] + after_elided[0] + after_designated[0] == 4 * 'a');
    assert(!braced.rest[0][3] && !empty.rest[0][3] && !elided.rest[0][3] && !designated.rest[1][3]);
}
