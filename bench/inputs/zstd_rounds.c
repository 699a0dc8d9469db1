/* zstd_rounds compress|decompress FILE ROUNDS: works on FILE in memory, and prints the sizes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "zstd.h"

enum { LARGEST_FILE = 1 << 25, DEFAULT_LEVEL = 3 };

int main(int count, char **arguments) {
    FILE *file = count == 4 ? fopen(arguments[2], "rb") : NULL;
    if (!file)
        return 2;
    size_t room = ZSTD_compressBound(LARGEST_FILE);
    char *text = malloc(LARGEST_FILE), *packed = malloc(room), *unpacked = malloc(LARGEST_FILE);
    size_t size = fread(text, 1, LARGEST_FILE, file);
    int rounds = atoi(arguments[3]);
    int compresses = strcmp(arguments[1], "compress") == 0;

    /* The levels use different match finders. */
    for (int round = 0; compresses && round < rounds; round++)
        for (int level = 1; level <= 7; level += 2)
            printf("%zu\n", ZSTD_compress(packed, room, text, size, level));

    size_t packed_size = ZSTD_compress(packed, room, text, size, DEFAULT_LEVEL);
    for (int round = 0; round < (compresses ? 1 : rounds); round++)
        if (ZSTD_decompress(unpacked, size, packed, packed_size) != size)
            return 1;
    printf("%zu %zu\n", size, packed_size);
    return memcmp(text, unpacked, size) != 0;
}
