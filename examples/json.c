/* Check JSON and print it with indentation.
 *
 *     whip run examples/json.c                             a built-in sample
 *     echo '{"a":[1,2]}' | whip run examples/json.c -      standard input, or a file's name
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 1000 };

static char sample[] =
    "{\"name\":\"coachwhip\",\"species\":\"Masticophis flagellum\",\"venomous\":false,"
    "\"metres\":[1.27,1.83e0],\"eats\":[{\"prey\":\"lizards\",\"often\":true},{}],\"legs\":null}";

struct reader {
    FILE *file;
    int next; /* the character that has not been taken yet */
    int line;
};

static _Noreturn void expected(const struct reader *in, const char *what)
{
    fflush(stdout);
    fprintf(stderr, "\nline %d: expected %s\n", in->line, what);
    exit(1);
}

static void advance(struct reader *in)
{
    in->line += in->next == '\n';
    in->next = getc(in->file);
}

static bool looking_at(const struct reader *in, const char *characters)
{
    return in->next > 0 && strchr(characters, in->next);
}

static void skip_space(struct reader *in)
{
    while (looking_at(in, " \t\r\n"))
        advance(in);
}

/* Copy the next character to the output if it is one of these. */
static bool copy(struct reader *in, const char *characters)
{
    if (!looking_at(in, characters))
        return false;
    putchar(in->next);
    advance(in);
    return true;
}

static void digits(struct reader *in)
{
    if (!isdigit(in->next))
        expected(in, "a digit");
    while (copy(in, "0123456789"))
        continue;
}

static void number(struct reader *in)
{
    copy(in, "-");
    if (!copy(in, "0"))
        digits(in);
    if (copy(in, "."))
        digits(in);
    if (copy(in, "eE")) {
        copy(in, "+-");
        digits(in);
    }
}

static void escape(struct reader *in)
{
    if (copy(in, "\"\\/bfnrt"))
        return;
    if (!copy(in, "u"))
        expected(in, "an escape sequence");
    for (int i = 0; i < 4; i++)
        if (!copy(in, "0123456789abcdefABCDEF"))
            expected(in, "a hexadecimal digit");
}

static void string(struct reader *in)
{
    if (!copy(in, "\""))
        expected(in, "a string");
    while (!copy(in, "\"")) {
        if (in->next < ' ')
            expected(in, "the end of the string");
        if (copy(in, "\\"))
            escape(in);
        else
            copy(in, (char[]){in->next, 0});
    }
}

static void word(struct reader *in, const char *spelling)
{
    for (const char *letter = spelling; *letter; letter++)
        if (!copy(in, (char[]){*letter, 0}))
            expected(in, spelling);
}

static void value(struct reader *in, int depth);

static void key(struct reader *in)
{
    skip_space(in);
    string(in);
    skip_space(in);
    if (!copy(in, ":"))
        expected(in, "':'");
    putchar(' ');
}

/* An object or an array, whose opening bracket has been copied. */
static void container(struct reader *in, int depth, const char *closer)
{
    skip_space(in);
    if (copy(in, closer))
        return;
    if (depth == DEEPEST)
        expected(in, "less nesting");
    do {
        printf("\n%*s", 2 * depth + 2, "");
        if (*closer == '}')
            key(in);
        value(in, depth + 1);
    } while (copy(in, ","));
    printf("\n%*s", 2 * depth, "");
    if (!copy(in, closer))
        expected(in, *closer == '}' ? "',' or '}'" : "',' or ']'");
}

static void value(struct reader *in, int depth)
{
    skip_space(in);
    if (copy(in, "{"))
        container(in, depth, "}");
    else if (copy(in, "["))
        container(in, depth, "]");
    else if (looking_at(in, "\""))
        string(in);
    else if (looking_at(in, "-0123456789"))
        number(in);
    else if (looking_at(in, "tfn"))
        word(in, in->next == 't' ? "true" : in->next == 'f' ? "false" : "null");
    else
        expected(in, "a value");
    skip_space(in);
}

int main(int argc, char **argv)
{
    struct reader in = {.file = stdin, .line = 1};
    if (argc < 2)
        in.file = fmemopen(sample, strlen(sample), "r");
    else if (strcmp(argv[1], "-") != 0)
        in.file = fopen(argv[1], "r");
    if (!in.file) {
        perror(argv[1]);
        return 1;
    }
    advance(&in);
    value(&in, 0);
    if (in.next != EOF)
        expected(&in, "the end of the input");
    putchar('\n');
    return 0;
}
