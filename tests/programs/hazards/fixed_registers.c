/* Shifts and divisions want their operands in particular registers, and must still store. */

static int two(void)
{
    return 2;
}

static int check(long *elements, int index, int amount)
{
    elements[index] = 1000;
    elements[index] >>= two();
    elements[index] <<= amount;
    elements[index] /= amount;
    elements[index] %= amount + 600;
    return elements[index] == 63;
}

int main(void)
{
    long elements[3];
    return !check(elements, 2, 3);
}
