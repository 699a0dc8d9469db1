/* A program's own functions may have the names of those that are expanded in line. */
// flags: -w
static int abs(int n) { return n + 1; }
static const char *strlen(const char *text) { return text + 1; }

int main(void) { return abs(-1) + *strlen("a"); }
