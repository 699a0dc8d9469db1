/* Conway's Game of Life, starting from Gosper's glider gun.
 *
 *     whip run examples/life.c [GENERATIONS]
 *
 * On a terminal it plays; otherwise it prints the last generation.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { WIDTH = 60, HEIGHT = 22 };

struct world {
    bool alive[HEIGHT + 2][WIDTH + 2]; /* with a border that stays dead */
};

static const char *const gun[] = {
    "                        #           ",
    "                      # #           ",
    "            ##      ##            ##",
    "           #   #    ##            ##",
    "##        #     #   ##              ",
    "##        #   # ##    # #           ",
    "          #     #       #           ",
    "           #   #                    ",
    "            ##                      ",
};

static int neighbours(const struct world *world, int y, int x)
{
    int count = -world->alive[y][x];
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            count += world->alive[y + dy][x + dx];
    return count;
}

static struct world next_generation(const struct world *world)
{
    struct world next = {0};
    for (int y = 1; y <= HEIGHT; y++)
        for (int x = 1; x <= WIDTH; x++) {
            int count = neighbours(world, y, x);
            next.alive[y][x] = count == 3 || (count == 2 && world->alive[y][x]);
        }
    return next;
}

static void show(const struct world *world, int generation)
{
    for (int y = 1; y <= HEIGHT; y++) {
        for (int x = 1; x <= WIDTH; x++)
            putchar(world->alive[y][x] ? '#' : '.');
        putchar('\n');
    }
    printf("generation %d\n", generation);
}

int main(int argc, char **argv)
{
    int generations = argc > 1 ? atoi(argv[1]) : 150;
    struct world world = {0};
    for (size_t y = 0; y < sizeof gun / sizeof *gun; y++)
        for (size_t x = 0; gun[y][x]; x++)
            world.alive[y + 2][x + 2] = gun[y][x] == '#';

    bool playing = isatty(STDOUT_FILENO);
    for (int generation = 0; generation < generations; generation++) {
        if (playing) {
            show(&world, generation);
            usleep(50000);
            printf("\033[%dA", HEIGHT + 1); /* back to the top */
        }
        world = next_generation(&world);
    }
    show(&world, generations);
    return 0;
}
