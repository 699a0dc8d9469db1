/* Draw the Mandelbrot set in text.
 *
 *     whip run examples/mandelbrot.c                      the whole set
 *     whip run examples/mandelbrot.c -0.745 0.113 0.02    a centre and a width
 */
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 78, ROWS = 29, MOST_STEPS = 500 };

/* How many steps of z = z * z + c it takes to leave the disc of radius 2. */
static int escape_time(double c_real, double c_imaginary)
{
    double real = 0, imaginary = 0;
    int steps = 0;
    while (steps < MOST_STEPS && real * real + imaginary * imaginary <= 4) {
        double next_real = real * real - imaginary * imaginary + c_real;
        imaginary = 2 * real * imaginary + c_imaginary;
        real = next_real;
        steps++;
    }
    return steps;
}

static char shade(int steps)
{
    static const char shades[] = " .,:;=+*%";
    if (steps == MOST_STEPS)
        return '@';
    int level = 0;
    for (int limit = 4; steps > limit && shades[level + 1]; limit += limit / 2)
        level++;
    return shades[level];
}

int main(int argc, char **argv)
{
    if (argc != 1 && argc != 4) {
        fprintf(stderr, "usage: mandelbrot [X Y WIDTH]\n");
        return 2;
    }
    double x = argc > 1 ? atof(argv[1]) : -0.65;
    double y = argc > 1 ? atof(argv[2]) : 0;
    double step = (argc > 1 ? atof(argv[3]) : 3.1) / COLUMNS;

    for (int row = 0; row < ROWS; row++) {
        /* A character is about twice as tall as it is wide. */
        double imaginary = y + (ROWS / 2 - row) * 2 * step;
        for (int column = 0; column < COLUMNS; column++)
            putchar(shade(escape_time(x + (column - COLUMNS / 2) * step, imaginary)));
        putchar('\n');
    }
    return 0;
}
