"""C's constant expressions, in each place that takes one.

The generator works out every integer's type and value, only to leave out what would be undefined.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from scripts.differential.grammar import Grammar

CHECKS = 90


@dataclass(frozen=True)
class Type:
    name: str
    bits: int
    is_signed: bool

    def wrap(self, value: int) -> int:
        if self.bits == 1:
            return int(value != 0)
        half = self.is_signed << self.bits - 1
        return (value + half) % (1 << self.bits) - half


INT, UNSIGNED = Type("int", 32, True), Type("unsigned", 32, False)
LONG, UNSIGNED_LONG = Type("long", 64, True), Type("unsigned long", 64, False)
TYPES = [
    *(Type("_Bool", 1, False), Type("signed char", 8, True), Type("unsigned char", 8, False)),
    *(Type("short", 16, True), Type("unsigned short", 16, False), INT, UNSIGNED, LONG),
    *(UNSIGNED_LONG, Type("long long", 64, True), Type("unsigned long long", 64, False)),
    *(Type("__int128", 128, True), Type("unsigned __int128", 128, False)),
]


def quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


Operators = dict[str, Callable[[int, int], int]]
ARITHMETIC: Operators = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": quotient},
    **{"&": operator.and_, "|": operator.or_, "^": operator.xor},
    "%": lambda a, b: a - quotient(a, b) * b,
}
COMPARISONS: Operators = {
    **{"<": operator.lt, "<=": operator.le, "==": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "!=": operator.ne},
}
BUILTINS: dict[str, Callable[[int], int]] = {  # of an unsigned long that is not zero
    "popcountl": int.bit_count,
    "parityl": lambda n: n.bit_count() & 1,
    "clzl": lambda n: 64 - n.bit_length(),
    "ctzl": lambda n: (n & -n).bit_length() - 1,
    "ffsl": lambda n: (n & -n).bit_length(),
}
CHARACTERS = {"'a'": 97, "'\\0'": 0, "'\\x7f'": 127, "'\\n'": 10, "'\\101'": 65, "'ab'": 0x6162}

REAL_LEAVES = {
    "real": ["@digits@suffix", "@digits@suffix", "(@real_type)@integer"],
    "divisor": ["3", "7.0f", "0.1", "1e-3L", "-10u", "0x1p-20"],
    "suffix": ["", "", "f", "L"],
    "real_type": ["float", "double", "long double"],
    "comparison": list(COMPARISONS),
}
REAL_FORMS = {
    "real": [
        *("(@real + @real)", "(@real - @real)", "(@real * @real)", "(@real / @divisor)"),
        *("(- @real)", "((@real_type)@real)", "(@real + @integer)", "(@real ? @real : @integer)"),
        *("(@real @comparison @real ? @real : @real)", "(!@real + 0.5f)", "__builtin_fabs(@real)"),
        *("(@real @comparison @integer ? 1. : 2)", "__builtin_copysign(@real, @real)"),
    ]
}

PRELUDE = """\
int printf(const char *, ...);
#define TYPE(x) _Generic(x, _Bool: 1, signed char: 2, unsigned char: 3, short: 4, int: 5, \\
    unsigned: 6, long: 7, unsigned long: 8, long long: 9, unsigned long long: 10, __int128: 11, \\
    float: 12, double: 13, long double: 14, default: 0)
static void show(int line, unsigned __int128 n) {
    printf("line %d: %lx %lx\\n", line, (long)(n >> 64), (long)n);
}
#define SHOW(n) show(__LINE__, n)
#define SHOW_REAL(x) printf("line %d: %La %d\\n", __LINE__, (long double)(x), TYPE(x))
struct row { char c; short cells[8]; long last; } table[8];
"""
PLACES = [  # a statement about the integer `E`
    "{ static unsigned __int128 n = E; SHOW(n); SHOW(TYPE(E)); }",
    "{ static const char c = E; static _Bool b = E; SHOW(c + 1000 * b); }",
    "{ static struct { long n : 37; unsigned u : 5; } s = {E, E}; SHOW(s.n), SHOW(s.u); }",
    "{ static float f = E; static double d = E; SHOW_REAL(f), SHOW_REAL(d); }",
    "{ enum e { A = (int)(E) / 2, B }; SHOW(B), SHOW((enum e)-1 < 0); }",
    "{ enum e { A = (long)(E) }; SHOW(A), SHOW(sizeof(enum e)), SHOW(sizeof A); }",
    "{ static char a[((E) & 1023) + 1]; SHOW(sizeof a); }",
    "{ static char a[] = {[(E) & 255] = 1}; SHOW(sizeof a); }",
    "{ struct { unsigned n : ((E) & 31) + 1; } s = {-1}; SHOW(s.n); }",
    "{ static short *p = &table[(E) & 7].cells[3] + ((E) & 3); SHOW((char *)p - &table->c); }",
    "SHOW(__builtin_offsetof(struct row, cells[(E) & 7]));",
    "SHOW(_Generic(1 ? (void *)((long)(E) & 1) : (int *)0, int *: 1, void *: 2));",
    "SHOW(__builtin_choose_expr(E, 1, 2));",
    "switch (V) { case (unsigned long)(E): SHOW(1); break; default: SHOW(0); }",
    '_Static_assert((unsigned long)(E) == V, "");',
    "SHOW(E);",
    "if (E) SHOW(1); else SHOW(0);",
]


class Undefined(Exception):
    pass


@dataclass(frozen=True)
class Constant:
    text: str
    type: Type
    value: int


class Integers:
    """For `#if`, every type is as wide as `long`, and there are only operators and literals."""

    def __init__(self, random: Random, is_for_directive: bool = False) -> None:
        self._random = random
        self._is_for_directive = is_for_directive
        self._int = LONG if is_for_directive else INT

    def any(self, depth: int) -> Constant:
        makers = [self._arithmetic] * 4 + [self._shift, self._comparison, self._unary, self._choice]
        if not self._is_for_directive:
            makers += [self._cast, self._cast, self._query]
        while True:
            try:
                return self._random.choice(makers)(depth - 1) if depth > 0 else self._literal()
            except Undefined:
                depth -= self._random.random() < 0.2

    def _literal(self) -> Constant:
        random = self._random
        if random.random() < 0.08:
            text, value = random.choice(list(CHARACTERS.items()))
            return Constant(text, self._int, value)
        edge = (1 << random.choice([7, 8, 15, 16, 24, 31, 32, 53, 63, 64])) + random.randint(-2, 1)
        value = random.choice(
            [random.randrange(9), edge, random.getrandbits(random.randint(1, 64))]
        )
        form = random.choice(["{}", "{}", "{:#x}", "{:#X}", "0{:o}", "{:#b}"])
        suffix = random.choice(["", "", "", "", "u", "l", "UL", "ll", "LLu"])
        is_unsigned = "u" in suffix.lower()
        is_long = "l" in suffix.lower() or self._is_for_directive
        for type_ in [INT, UNSIGNED, LONG, UNSIGNED_LONG][2 * is_long :]:  # C17 6.4.4.1p5
            is_allowed = not is_unsigned if type_.is_signed else is_unsigned or form != "{}"
            if is_allowed and type_.wrap(value) == value:
                return Constant(form.format(value) + suffix, type_, value)
        raise Undefined

    def _common(self, *operands: Constant) -> Type:
        types = [self._int, *(operand.type for operand in operands)]
        return max(types, key=lambda type_: (type_.bits, not type_.is_signed))

    def _result(self, text: str, type_: Type, value: int) -> Constant:
        if type_.is_signed and type_.wrap(value) != value:
            raise Undefined
        return Constant(f"({text})", type_, type_.wrap(value))

    def _arithmetic(self, depth: int) -> Constant:
        a, b = self.any(depth), self.any(depth)
        sign, type_ = self._random.choice(list(ARITHMETIC)), self._common(a, b)
        left, right = type_.wrap(a.value), type_.wrap(b.value)
        if sign in "/%":
            if right == 0:
                raise Undefined
            self._result("", type_, quotient(left, right))
        return self._result(f"{a.text} {sign} {b.text}", type_, ARITHMETIC[sign](left, right))

    def _shift(self, depth: int) -> Constant:
        a = self.any(depth)
        type_ = self._common(a)
        count = self._random.randrange(type_.bits)
        written = f"{count}{self._random.choice(['', 'u', 'ul'])}"
        if a.value < 0 or self._random.random() < 0.4:
            return self._result(f"{a.text} >> {written}", type_, a.value >> count)
        return self._result(f"{a.text} << {written}", type_, a.value << count)

    def _comparison(self, depth: int) -> Constant:
        a, b = self.any(depth), self.any(depth)
        sign, type_ = self._random.choice(list(COMPARISONS)), self._common(a, b)
        value = COMPARISONS[sign](type_.wrap(a.value), type_.wrap(b.value))
        return self._result(f"{a.text} {sign} {b.text}", self._int, value)

    def _unary(self, depth: int) -> Constant:
        a, sign = self.any(depth), self._random.choice("--~~+!")
        value = {"-": -a.value, "~": ~a.value, "+": a.value, "!": not a.value}[sign]
        return self._result(sign + a.text, self._int if sign == "!" else self._common(a), value)

    def _choice(self, depth: int) -> Constant:
        """An operand that is not evaluated may divide by zero."""
        test, a, b = self.any(depth), self.any(depth), self.any(depth)
        idle = self._random.choice([b.text, f"({b.text} / 0)"])
        sign = self._random.choice(["?", "?", "&&", "||"])
        if sign == "?":
            arms = f"{a.text} : {idle}" if test.value else f"{idle} : {a.text}"
            return self._result(f"{test.text} ? {arms}", self._common(a, b), a.value)
        if bool(test.value) == (sign == "||"):
            return self._result(f"{test.text} {sign} {idle}", self._int, bool(test.value))
        return self._result(f"{test.text} {sign} {a.text}", self._int, bool(a.value))

    def _cast(self, depth: int) -> Constant:
        a, type_ = self.any(depth), self._random.choice(TYPES)
        if self._random.random() < 0.15:
            whole = self._random.randrange(100)
            value = 1 if type_.bits == 1 else whole
            return self._result(f"({type_.name}){whole}.75", type_, value)
        return self._result(f"({type_.name}){a.text}", type_, type_.wrap(a.value))

    def _query(self, depth: int) -> Constant:
        a, name = self.any(depth), self._random.choice(list(BUILTINS))
        if UNSIGNED_LONG.wrap(a.value) == 0 or self._random.random() < 0.5:
            return self._result(f"sizeof({a.text})", UNSIGNED_LONG, (a.type.bits + 7) // 8)
        value = BUILTINS[name](UNSIGNED_LONG.wrap(a.value))
        cast = "(long)" * (name == "ffsl")  # to gcc, an implicit overflow is no constant
        return self._result(f"__builtin_{name}({cast}{a.text})", INT, value)


def digits(random: Random) -> str:
    """Of a real number so small that no product of four overflows a float."""
    fraction = random.getrandbits(random.choice([1, 10, 30, 90]))
    return random.choice(
        [
            f"{random.randrange(999)}.{fraction}",
            f".{fraction}e{random.choice([-45, -38, -9, -1, 0, 3, 8])}",
            f"0x1.{fraction:x}p{random.choice([-149, -127, -24, 0, 24])}",
            f"0x1.00000{random.choice('13')}{'0' * random.randrange(14)}{random.randrange(2)}p0",
            random.choice(["0.", "1.", "0.1", "16777217.", "4.9e-324", "2.2250738585072011e-308"]),
        ]
    )


def real_check(random: Random) -> str:
    integers = [f"((int){Integers(random).any(1).text} / 9)" for _ in range(3)]
    leaves = {**REAL_LEAVES, "integer": integers, "digits": [digits(random) for _ in range(6)]}
    real = Grammar(random, leaves, REAL_FORMS).expand("@real", random.randint(0, 2))
    place = random.choice(
        [
            "{ static __typeof__(E) x = E; SHOW_REAL(x); }",
            "{ static float f = E; static _Bool b = E; SHOW_REAL(f), SHOW(b); }",
            "{ static __int128 n = E; SHOW(n); }",
            "SHOW_REAL(E);",
        ]
    )
    return place.replace("(E)", f"({real})").replace("= E", f"= {real}")


def check(random: Random) -> str:
    kind, depth = random.random(), random.randint(1, 3)
    if kind < 0.25:
        return real_check(random)
    if kind < 0.4:
        constant = Integers(random, is_for_directive=True).any(depth)
        value, text = UNSIGNED_LONG.wrap(constant.value), constant.text
        return f"#if {text} == {value}u\nSHOW(1);\n#endif\n#if {text} * 0 - 1 < 0\nSHOW(2);\n#endif"
    constant = Integers(random).any(depth)
    holes = {"E": constant.text, "V": f"{UNSIGNED_LONG.wrap(constant.value)}ul"}
    return re.sub(r"\b[EV]\b", lambda hole: holes[hole[0]], random.choice(PLACES))


def program(seed: int) -> str:
    random = Random(seed)
    return "\n".join([PRELUDE, "int main(void) {", *(check(random) for _ in range(CHECKS)), "}\n"])
