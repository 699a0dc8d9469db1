"""Records with bit-fields: their layout, their promotions, and every way to change one."""

from random import Random

from scripts.differential.grammar import Grammar

RECORDS = 4
STATEMENTS = 14
BITS = {
    **{"_Bool": 1, "char": 8, "signed char": 8, "unsigned char": 8, "short": 16},
    **{"unsigned short": 16, "int": 32, "signed": 32, "unsigned": 32, "long": 64},
    **{"unsigned long": 64, "enum natural": 32, "enum whole": 32},
}

PRELUDE = """\
// flags: -fwrapv
int printf(const char *, ...);
enum natural { ONE = 1 };
enum whole { MINUS_ONE = -1 };
long inputs[] = {0, 1, -1, 0x5555555555555555, 0x123456789abcdef, -0x7edcba9876543210, 200, -77};
static void show(int line, long n) { printf("line %d: %lx\\n", line, n); }
static void dump(int line, const void *bytes, int size) {
    printf("line %d:", line);
    for (int i = 0; i < size; i++) printf(" %x", ((const unsigned char *)bytes)[i]);
    printf("\\n");
}
#define SHOW(n) show(__LINE__, n)
"""

LEAVES = {
    "constant": "0 1 -1 5u 127 128 255 -129 65535 0x7fffffff 0x80000000 0x1234567890 -1ul".split(),
    "input": [f"inputs[{index}]" for index in range(8)],
    "value": ["@other", "@other", "@other", "@constant", "@input", "(int)@input"],
    "operator": ["+", "-", "*", "&", "|", "^"],
    "comparison": ["<", "<=", "==", "!=", ">", ">="],
    "count": ["0", "1", "3", "7", "13", "(@other & 15)"],
    "divisor": ["1", "2", "3", "8", "-5", "7u", "((@other & 7) + 1)"],
    "step": ["++", "--"],
}
FORMS = {
    "value": [
        *("(@value @operator @value)", "(@value @operator @value)", "(@value @comparison @value)"),
        *("(@value << @count)", "(@value >> @count)", "(@value / @divisor)", "(@value % @divisor)"),
        *("(- @other)", "(~@other)", "(!@other)", "(@other ? @other : @value)", "(0, @other)"),
        *("(@other - 2 < 0)", "sizeof(@other + 0)", "(@other && @other)", "((double)@other > 9)"),
    ],
    "change": [
        *("(@field = @value)", "(@field = @value)", "(@field @operator= @value)"),
        *("(@field <<= @count)", "(@field >>= @count)", "(@field /= @divisor)"),
        *("(@field %= @divisor)", "(@field@step)", "(@step@field)"),
    ],
    "statement": [
        *(
            "@change;",
            "SHOW(@change);",
            "SHOW(@change);",
            "SHOW(@value);",
            "SHOW(@change - 2 < 0);",
        ),
        *("if (@change) SHOW(1);", "@other = @field = @input;", "*p = b;", "b = same(*p);"),
        "switch (@field) { case 0: SHOW(0); break; case 1: SHOW(1); break; case -1: SHOW(2); }",
    ],
}


def members(random: Random) -> tuple[list[str], list[str]]:
    """Their declarations, and the names of those that have one."""
    declarations, names = [], list[str]()
    while len(names) < 2 or random.random() < 0.75:
        declared, bits = random.choice(list(BITS.items()))
        width = random.choice([random.randint(1, bits), random.randint(1, min(bits, 9)), bits])
        aligned = f"aligned({random.choice([1, 2, 4, 8, 16])})"
        [attribute] = random.choices(["", "packed", aligned], [20, 1, 1])
        suffix = f" __attribute__(({attribute}));" if attribute else ";"
        if random.random() < 0.15:
            declarations.append(f"{declared} : {random.choice([0, width])}{suffix}")
        else:
            names.append(f"m{len(names)}")
            declarator = names[-1] + f" : {width}" * (random.random() < 0.85)
            declarations.append(f"{declared} {declarator}{suffix}")
    return declarations, names


def record(number: int, random: Random) -> list[str]:
    """A type, and a function that tries it."""
    declarations, names = members(random)
    keyword = "union" if random.random() < 0.1 else "struct"
    packed = " __attribute__((packed))" * (random.random() < 0.25)
    name = f"T{number}"
    lines = [f"typedef {keyword}{packed} {{ {' '.join(declarations)} }} {name};"]
    if random.random() < 0.2:
        lines = [f"#pragma pack({random.choice([1, 2, 4, 8])})", *lines, "#pragma pack()"]
    lines += [
        f"{name} same{number}({name} x) {{ return x; }}",
        f"void f{number}(void) {{",
        f"SHOW(sizeof({name})), SHOW(_Alignof({name}));",
        f"static {name} masks[] = {{{', '.join(f'{{.{member} = -1}}' for member in names)}}};",
        "dump(__LINE__, masks, sizeof masks);",
    ]
    if keyword == "union":
        names = [random.choice(names)]
    # A statement changes `a` or, through `p`, reads it, and never both: `other` is in `b`.
    fields = [f"{random.choice(['a.', 'p->'])}{member}" for member in names]
    others = [f"b.{member}" for member in names]
    grammar = Grammar(random, {**LEAVES, "field": fields, "other": others}, FORMS)
    storage = random.choice(["", "", "static", "volatile"])
    for variable, value in ("a", "@constant"), ("b", "@input"):
        values = ", ".join(f".{member} = {value}" for member in names)
        lines.append(grammar.expand(f"{storage * (variable == 'a')} {name} {variable} = ", 0))
        lines[-1] += grammar.expand(f"{{{values}}};", 0)
    lines.append("__typeof__(a) *p = &a;")
    for _ in range(STATEMENTS):
        statement = grammar.expand("@statement", random.randint(2, 4))
        lines.append(statement.replace("same(", f"same{number}("))
    return [*lines, *(f"SHOW({field});" for field in fields + others), "}"]


def program(seed: int) -> str:
    random = Random(seed)
    lines = [line for number in range(RECORDS) for line in record(number, random)]
    calls = " ".join(f"f{number}();" for number in range(RECORDS))
    return "\n".join([PRELUDE, *lines, f"int main(void) {{ {calls} }}\n"])
