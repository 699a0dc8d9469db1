#define EXPORTED __attribute__((visibility("default")))

/* In the static library */
double diagonal(double side);

/* In the shared library */
EXPORTED int perimeter(int side);
EXPORTED extern int calls;
