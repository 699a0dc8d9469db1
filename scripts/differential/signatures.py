"""Random C types and function signatures, as a file that two compilers call each other through.

The file defines a callee and a caller for each signature. Each compiler's callers call the other's
callees, and both ends check every value.
"""

from dataclasses import dataclass
from random import Random

INTEGER_BITS = {
    "_Bool": 1,
    "char": 8,
    "signed char": 8,
    "unsigned char": 8,
    "short": 16,
    "unsigned short": 16,
    "int": 32,
    "unsigned": 32,
    "long": 64,
    "unsigned long": 64,
}
FLOATS = ["float", "double", "long double"]
WIDE = ["__int128", "unsigned __int128", "_Float128"]
PROMOTIONS = {"float": "double"} | {name: "int" for name, n in INTEGER_BITS.items() if n < 32}
VECTORS = [("float", 2), ("float", 4), ("double", 2), ("int", 2), ("short", 8), ("char", 4)]

PRELUDE = r"""
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef IS_ORACLE
#define OWN(name) oracle_##name
#define PEER(name) subject_##name
#else
#define OWN(name) subject_##name
#define PEER(name) oracle_##name
#endif
#define HELPER __attribute__((noinline)) static

extern volatile unsigned long noise;
void begin(const char *caller, int signature), fail(const char *what);
void oracle_run(void), subject_run(void);

#ifdef IS_ORACLE
volatile unsigned long noise = 0x9e3779b97f4a7c15;
static const char *caller;
static int signature, calls, failures;

void begin(const char *who, int number) { caller = who, signature = number, calls++; }
void fail(const char *what) {
    printf("signature %d, called by the %s: %s\n", signature, caller, what);
    failures++;
}
static void crash(int number) { fail("crash"); exit(1); }
int main(void) {
    signal(SIGSEGV, crash), signal(SIGBUS, crash), signal(SIGILL, crash);
    oracle_run();
    subject_run();
    printf("%d calls\n", calls);
    return failures != 0;
}
#define WHO "oracle"
#else
#define WHO "subject"
#endif
"""


@dataclass(frozen=True)
class Leaf:
    path: str  # from the object that holds it, as in `.m1[2]`
    scalar: str


@dataclass(frozen=True)
class Type:
    name: str
    leaves: tuple[Leaf, ...]  # of a union, those of one member
    is_scalar: bool = False


def scalar(name: str) -> Type:
    return Type(name, (Leaf("", name),), is_scalar=True)


def value(name: str, number: str) -> str:
    """An expression that fills a scalar with bits that depend on an integer expression."""
    bits = f"(({number}) * noise)"
    if name == "_Bool":
        return f"(_Bool)({bits} >> 63)"
    if name == "pointer":
        return f"(pointer){bits}"
    if "__int128" in name:
        return f"({name})((unsigned __int128){bits} << 64 | ~{bits} >> 3)"
    if "_Complex" in name:
        part = name.removesuffix(" _Complex")
        return f"__builtin_complex({value(part, number)}, -{value(part, f'{number} + 7')})"
    return f"({name})(long){bits}"


class Types:
    """A pool of types, which later ones nest."""

    def __init__(self, random: Random, count: int) -> None:
        self._random = random
        self.text = ["typedef void *pointer;"]
        self._vectors = [self._vector(lane, lanes) for lane, lanes in VECTORS]
        self.aggregates: list[Type] = []
        for _ in range(count):
            self.add(*self._record())

    def add(self, definition: str, leaves: list[Leaf]) -> None:
        name = f"T{len(self.aggregates)}"
        self.text.append(f"typedef {definition} {name};")
        self.aggregates.append(self._with_helpers(name, leaves))

    def any_scalar(self) -> Type:
        complexes = [f"{name} _Complex" for name in FLOATS]
        kinds = [list(INTEGER_BITS), FLOATS[:2], ["pointer"], ["long double", *WIDE], complexes]
        [kind] = self._random.choices(kinds, [10, 10, 1, 2, 1])
        return scalar(self._random.choice(kind))

    def any(self, aggregate_share: float) -> Type:
        if self._random.random() >= aggregate_share or not self.aggregates:
            return self.any_scalar()
        is_vector = self._random.random() < 0.06
        return self._random.choice(self._vectors if is_vector else self.aggregates)

    def _vector(self, lane: str, lanes: int) -> Type:
        name = f"{lane}_{lanes}"
        size = f"{lanes} * sizeof({lane})"
        self.text.append(f"typedef {lane} {name} __attribute__((vector_size({size})));")
        return self._with_helpers(name, [Leaf(f"[{index}]", lane) for index in range(lanes)])

    def _record(self) -> tuple[str, list[Leaf]]:
        random = self._random
        keyword = "union" if random.random() < 0.15 else "struct"
        [count] = random.choices([0, 1, 2, 3, 4, 5, 9], [1, 12, 20, 8, 5, 2, 1])
        repeated = random.choice([*map(scalar, FLOATS), *self._vectors[:2]])
        likeness = random.choice([0, 0, 0.8, 1])  # what makes homogeneous aggregates
        members = [
            self._member(f"m{index}", repeated if random.random() < likeness else None)
            for index in range(count)
        ]
        if members and not any(" m" in text for text, _ in members):  # C17 6.7.2.1p8
            members.append(self._member(f"m{count}", repeated))
        aligned = f"aligned({random.choice([8, 16, 16, 32, 64])})"
        [attribute] = random.choices(["", "packed", aligned], [16, 1, 2])
        body = " ".join(text for text, _ in members)
        if keyword == "union" and members:
            members = [random.choice(members)]
        definition = f"{keyword} __attribute__(({attribute})) {{ {body} }}"
        return definition, [leaf for _, leaves in members for leaf in leaves]

    def _member(self, name: str, type_: Type | None) -> tuple[str, list[Leaf]]:
        random = self._random
        if type_ is None and random.random() < 0.1:
            declared, bits = random.choice(list(INTEGER_BITS.items()))
            if random.random() < 0.3:
                return f"{declared} : {random.choice([0, random.randint(1, bits)])};", []
            return f"{declared} {name} : {random.randint(1, bits)};", [Leaf(f".{name}", declared)]
        type_ = type_ or self.any(0.25)
        if len(type_.leaves) > 12:
            type_ = self.any_scalar()
        text, paths = f"{type_.name} {name}", [f".{name}"]
        if random.random() < 0.15:
            [length] = random.choices([0, 1, 2, 3, 4, 7], [1, 4, 8, 4, 2, 2])
            text, paths = f"{text}[{length}]", [f".{name}[{index}]" for index in range(length)]
        if random.random() < 0.04:
            text += f" __attribute__((aligned({random.choice([8, 16, 32])})))"
        leaves = [Leaf(path + leaf.path, leaf.scalar) for path in paths for leaf in type_.leaves]
        return text + ";", leaves

    def _with_helpers(self, name: str, leaves: list[Leaf]) -> Type:
        fill = "".join(
            f" (*p){leaf.path} = {value(leaf.scalar, f'n + {1000 * index}')};"
            for index, leaf in enumerate(leaves)
        )
        differs = "".join(f" || (*p){leaf.path} != q{leaf.path}" for leaf in leaves)
        self.text += [
            f"HELPER void fill_{name}({name} *p, long n) {{{fill} }}",
            f"HELPER void check_{name}({name} *p, long n, const char *what) {{",
            f"    {name} q; fill_{name}(&q, n); if (0{differs}) fail(what);",
            "}",
        ]
        return Type(name, tuple(leaves))


def define(type_: Type, name: str, number: int) -> str:
    if type_.is_scalar:
        return f"{type_.name} {name} = {value(type_.name, str(number))};"
    return f"{type_.name} {name}; fill_{type_.name}(&{name}, {number});"


def check(type_: Type, name: str, number: int, what: str) -> str:
    """A scalar's address is not taken, so that gcc relies on how it was extended."""
    if not type_.is_scalar:
        return f'check_{type_.name}(&{name}, {number}, "{what}");'
    widen = "(long)" if type_.name in INTEGER_BITS else ""
    return f'if ({widen}{name} != {widen}{value(type_.name, str(number))}) fail("{what}");'


class Signature:
    def __init__(self, number: int, types: Types, random: Random) -> None:
        self.number = number
        share = random.choice([0.1, 0.5, 0.9])
        count = random.choice([random.randint(0, 4), random.randint(4, 10), random.randint(9, 20)])
        self.arguments = [types.any(share) for _ in range(count)]
        self.named = random.randint(1, count) if count and random.random() < 0.3 else None
        # On RISC-V, gcc disagrees with itself about what follows an empty, aligned record in `...`.
        for index in range(self.named or count, count - 1):
            if not self.arguments[index].leaves:
                self.arguments[index] = scalar("long")
        self.result = None if random.random() < 0.1 else types.any(0.65)
        self.is_indirect = random.random() < 0.3

    def _head(self, declarator: str) -> str:
        named = self.arguments[: self.named]
        parameters = [f"{type_.name} a{index}" for index, type_ in enumerate(named)]
        listed = ", ".join(parameters + ["..."] * (self.named is not None)) or "void"
        return f"{self.result.name if self.result else 'void'} {declarator}({listed})"

    def _seed(self, index: int) -> int:
        return self.number * 32 + index + 2

    def callee(self) -> list[str]:
        lines = []
        if self.named is not None:
            lines.append(f"va_list list; va_start(list, a{self.named - 1});")
            for index, type_ in list(enumerate(self.arguments))[self.named :]:
                passed = PROMOTIONS.get(type_.name, type_.name)
                lines.append(f"{type_.name} a{index} = va_arg(list, {passed});")
            lines.append("va_end(list);")
        for index, type_ in enumerate(self.arguments):
            lines.append(check(type_, f"a{index}", self._seed(index), f"argument {index}"))
            if not type_.is_scalar:
                lines.append(f"fill_{type_.name}(&a{index}, 0);")
        if self.result:
            lines += [define(self.result, "result", self._seed(-1)), "return result;"]
        return _function(self._head(f"OWN(f{self.number})"), lines)

    def caller(self) -> list[str]:
        callee = f"PEER(f{self.number})"
        lines = [f"{self._head(callee)};", f"begin(WHO, {self.number});"]
        if self.is_indirect:
            lines.append(f"{self._head('(*volatile function)')} = {callee};")
            callee = "function"
        operands, afterwards = [], []
        for index, type_ in enumerate(self.arguments):
            name, seed = f"a{index}", self._seed(index)
            if type_.is_scalar and (self.number + index) % 2:
                operands.append(value(type_.name, str(seed)))
            else:
                lines.append(define(type_, name, seed))
                operands.append(name)
                afterwards.append(check(type_, name, seed, f"the caller's {name} changed"))
        call = f"{callee}({', '.join(operands)});"
        if self.result:
            call = f"{self.result.name} result = {call}"
            afterwards.append(check(self.result, "result", self._seed(-1), "result"))
        return _function(f"HELPER void call{self.number}(void)", [*lines, call, *afterwards])


def _function(head: str, statements: list[str]) -> list[str]:
    return [head + " {", *("    " + statement for statement in statements), "}"]


def program(seed: int, count: int = 6) -> str:
    """The text of a file with `count` signatures. The oracle compiles it with -DIS_ORACLE."""
    random = Random(seed)
    return program_of(Types(random, 10 + count // 2), random, count)


def program_of(types: Types, random: Random, count: int) -> str:
    signatures = [Signature(number, types, random) for number in range(count)]
    lines = [PRELUDE, *types.text]
    for signature in signatures:
        lines += signature.callee() + signature.caller()
    lines += _function("void OWN(run)(void)", [f"call{number}();" for number in range(count)])
    return "\n".join(lines) + "\n"
