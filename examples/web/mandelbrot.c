/* The Mandelbrot set for a web page, as a WebAssembly module without a C library.
 *
 *     whip cc --target=wasm32-wasi -nostdlib -Wl,--no-entry mandelbrot.c -o mandelbrot.wasm
 *     python3 -m http.server --bind 127.0.0.1
 */
#include <stdint.h>

enum { WIDTH = 640, HEIGHT = 480, MOST_STEPS = 300 };

struct pixel {
    uint8_t red, green, blue, opacity;
};

/* The page supplies these two. */
__attribute__((import_module("page"))) double log2(double);
__attribute__((import_module("page"))) void show(const struct pixel *, int width, int height);

static struct pixel colour_at(double c_real, double c_imaginary)
{
    double real = 0, imaginary = 0;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        double square = real * real + imaginary * imaginary;
        if (square > 256) {
            /* How far it has overshot smooths the bands between whole numbers of steps. */
            double smooth = steps + 4 - log2(log2(square));
            double light = smooth / (smooth + 20);
            return (struct pixel){255 * light * light, 255 * light, 90 + 165 * light, 255};
        }
        double next_real = real * real - imaginary * imaginary + c_real;
        imaginary = 2 * real * imaginary + c_imaginary;
        real = next_real;
    }
    return (struct pixel){0, 0, 0, 255};
}

__attribute__((export_name("draw"))) void draw(double x, double y, double width)
{
    static struct pixel picture[HEIGHT][WIDTH];
    double step = width / WIDTH;
    for (int row = 0; row < HEIGHT; row++)
        for (int column = 0; column < WIDTH; column++)
            picture[row][column] =
                colour_at(x + (column - WIDTH / 2) * step, y + (HEIGHT / 2 - row) * step);
    show(picture[0], WIDTH, HEIGHT);
}
