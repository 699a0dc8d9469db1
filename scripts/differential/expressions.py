"""C programs that mix every kind of operand and operator.

Where Csmith varies a program's shape, these vary where each value lives: in a register, in the
frame, in a global, behind a pointer or an index, in a bit-field. Their flags give them one meaning.
"""

from random import Random

INTEGERS = [
    *("_Bool", "signed char", "unsigned char", "short", "unsigned short", "__int128"),
    *["int", "unsigned", "long", "unsigned long"] * 3,
]
REALS = ["float", "double", "double", "long double"]
CONSTANTS = "0 1 2 3 7 8 -1 127 128 255 -129 2047 4096 65535 2147483647 0x80000000 0x1234567890 5u"
OPERATORS = ["+", "-", "*", "&", "|", "^", "/", "%", "<<", ">>"]
COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "&&", "||"]
VARIABLES = 12
FUNCTIONS = 2

PRELUDE = """\
// flags: -fwrapv -ffp-contract=off
int printf(const char *, ...);
static unsigned long hash;
static void mix(unsigned long n) { hash = (hash ^ n) * 0x100000001b3 + (hash >> 29); }
struct pair { short small; long large; };
static long three(signed char a, unsigned b, long c) { return a * 3 - b + (c ^ 5); }
static unsigned short many(int a, double b, long c, float d, char e, int f, long g, int h, int i)
{ return a + (b > d) + c * 2 + (e & 9) + f * 3 + g * 5 + h * 7 + i * 11; }
static struct pair pair(long a, int b) { return (struct pair){b, a}; }
static long unpair(int a, struct pair p) { return p.small - p.large + a; }
static double halve(float a, int b, double c) { return a / 2 + (b & 15) - c / 2; }
"""


class Function:
    """One function. An expression changes only variables that nothing else in it reads."""

    def __init__(self, random: Random, name: str) -> None:
        self.random = random
        self.name = name
        self.outside: list[str] = []
        self.inside: list[str] = []
        self.parameters: list[str] = []
        self.integers = [self.variable(f"i{n}", random.choice(INTEGERS)) for n in range(VARIABLES)]
        self.reals = [self.variable(f"r{n}", random.choice(REALS)) for n in range(3)]
        self.readable = self.integers
        self.writable: list[str] = []

    def variable(self, name: str, type_: str) -> str:
        """Declare it somewhere, and return an lvalue in which `@` stands for an index."""
        value = self.random.randrange(-100, 100)
        outer = f"{self.name}_{name}"
        home = self.random.randrange(11)
        if home == 0:
            self.outside.append(f"{self.random.choice(['static', ''])} {type_} {outer} = {value};")
            return outer
        if home == 1:
            self.outside.append(f"{type_} {outer}[4] = {{{value}, 1, 2}};")
            return f"{outer}[@]"
        if home == 2:
            self.inside.append(f"{type_} {name}[4] = {{3, {value}}}, *to_{name} = {name};")
            return f"{self.random.choice(['', 'to_'])}{name}[@]"
        if home == 3:
            self.inside.append(f"{type_} {name} = {value}, *to_{name} = &{name};")
            return f"(*to_{name})"
        if home == 4 and type_ in ("int", "unsigned"):
            fields = f"int pad : {self.width()}; {type_} bits : {self.width()};"
            self.inside.append(f"struct {{ {fields} }} {name}[4] = {{{{0, 1}}}};")
            return f"{name}[@].bits"
        if home == 5:
            self.parameters.append(f"{type_} {name}")
        else:
            self.inside.append(f"{'volatile ' * (home == 6)}{type_} {name} = {value};")
        return name

    def width(self) -> int:
        return self.random.randrange(2, 33)

    def place(self, variable: str, depth: int) -> str:
        if "@" not in variable:
            return variable
        is_constant = depth <= 0 or self.random.random() < 0.3
        index = self.random.randrange(4) if is_constant else f"{self.integer(depth - 1)} & 3"
        return variable.replace("@", str(index))

    def right_operand(self, operator: str, depth: int) -> str:
        if operator not in ("/", "%", "<<", ">>"):
            return self.integer(depth)
        if self.random.random() < 0.4:
            return self.random.choice(["1", "2", "3", "7", "8", "10", "16"])
        return f"(({self.integer(depth)} & 15) + 1)"

    def change(self, variable: str, depth: int) -> str:
        place = self.place(variable, depth)
        operator = self.random.choice([*OPERATORS, "", "", "", "", "++", "--"])
        if operator in ("++", "--"):
            return self.random.choice([f"({place}{operator})", f"({operator}{place})"])
        return f"({place} {operator}= {self.right_operand(operator, depth)})"

    def integer(self, depth: int) -> str:
        random = self.random
        if depth <= 0 or random.random() < 0.1:
            if random.random() < 0.25:
                return f"({random.choice(CONSTANTS.split())})"
            return self.place(random.choice(self.readable), depth)
        depth -= 1
        kind = random.randrange(20)
        if kind < 7:
            operator = random.choice(OPERATORS)
            return f"({self.integer(depth)} {operator} {self.right_operand(operator, depth)})"
        if kind < 10:
            return f"({self.integer(depth)} {random.choice(COMPARISONS)} {self.integer(depth)})"
        if kind < 13 and self.writable:
            return self.change(self.writable.pop(), depth)
        return self.filled(
            random.choice(
                [
                    *("(-I)", "(~I)", "(!I)", "(I ? I : I)", "(I ? I : I)", "(I, I)", "(I ?: I)"),
                    *[f"(({random.choice(INTEGERS)})I)"] * 3,
                    *("three(I, I, I)", "many(I, R, I, R, I, I, I, I, I)", "pair(I, I).small"),
                    *("unpair(I, pair(I, I))", "({ long t = I; t > 0 ? t : ~t; })"),
                    *(f"(R {random.choice(COMPARISONS)} R)", "((long)R)"),
                ]
            ),
            depth,
        )

    def real(self, depth: int) -> str:
        """A number that stays small enough to convert to an integer."""
        if depth <= 0:
            return self.place(self.random.choice([*self.reals, "0.25", "3.f", "(-1.5L)"]), 0)
        forms = ["(R + R)", "(R - R)", "(-R)", "(R * 0.5f)", "(R / 4)", "(I ? R : R)", "((float)R)"]
        forms += ["halve(R, I, R)", "((short)I / 256.0)", "(I ? (signed char)I : R)"]
        return self.filled(self.random.choice(forms), depth - 1)

    def filled(self, form: str, depth: int) -> str:
        makers = {"I": self.integer, "R": self.real}
        return "".join(makers[letter](depth) if letter in makers else letter for letter in form)

    def full(self, form: str) -> str:
        """Fill in a full expression, in which a leading `=` stands for some assignment."""
        shuffled = self.random.sample(self.integers, VARIABLES)
        self.writable, self.readable = shuffled[:2], shuffled[2:]
        depth = self.random.choice([0, 1, 1, 2, 2, 3, 4])
        return self.change(shuffled[2], depth) if form == "=" else self.filled(form, depth)

    def statement(self, depth: int) -> str:
        kind = self.random.randrange(14 if depth else 9)
        if kind < 6:
            return self.full("=") + ";"
        if kind < 8:
            return f"mix({self.full('I')});"
        if kind == 8:
            return f"{self.place(self.random.choice(self.reals), 0)} = {self.full('R')} / 64;"
        first, second = self.block(depth - 1), self.block(depth - 1)
        if kind < 11:
            return f"if ({self.full('I')}) {first}" + f" else {second}" * (kind == 10)
        if kind == 11:
            cases = f"case 1: {first} case 2: break; default: {second}"
            return f"switch ({self.full('I')} & 3) {{ {cases} }}"
        leave = f"if ({self.full('I')}) {self.random.choice(['break', 'continue'])};"
        return f"for (int n = 0; n < 3; n++) {{ {first} {leave} {second} }}"

    def block(self, depth: int, count: int = 2) -> str:
        return "{\n" + "\n".join(self.statement(depth) for _ in range(count)) + "\n}"

    def definition(self) -> str:
        results = [
            f"mix((long)({variable.replace('@', str(index))}{' * 64' * (variable in self.reals)}));"
            for variable in self.integers + self.reals
            for index in range(4 if "@" in variable else 1)
        ]
        head = f"void {self.name}({', '.join(self.parameters) or 'void'}) {{"
        return "\n".join([*self.outside, head, *self.inside, self.block(2, 8), *results, "}"])

    def call(self) -> str:
        arguments = ", ".join(str(self.random.randrange(-99, 99)) for _ in self.parameters)
        return f'{self.name}({arguments}); printf("{self.name} %lx\\n", hash); hash = 0;'


def program(seed: int) -> str:
    random = Random(seed)
    functions = [Function(random, f"f{number}") for number in range(FUNCTIONS)]
    definitions = "\n".join(function.definition() for function in functions)
    calls = "\n".join(function.call() for function in functions)
    return f"{PRELUDE}{definitions}\nint main(void) {{\n{calls}\n}}\n"
