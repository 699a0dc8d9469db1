"""C initialisers: designators, elided braces, overriding, unions and strings, in every storage.

The generator follows the current object (C17 6.7.9p17), so that no initialiser is in excess, and
so that it prints only the member of each union that holds a value.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random

OBJECTS = 15
MOST_SCALARS = 36
INTEGERS = ["_Bool", "char", "unsigned char", "short", "int", "unsigned", "long", "__int128"]
REALS = ["float", "double", "long double", "double _Complex"]
STRING_PREFIXES = {"char": "", "unsigned char": "", "char16": "u", "char32": "U"}
POINTERS = ["0", '"text"', '"text" + 2', "letters", "&letters[3]", "letters + 5", '&"xyz"[1]']
STORAGES = ["static", "static const", "static _Thread_local", "", "", "", "const", "volatile"]

PRELUDE = """\
int printf(const char *, ...);
typedef __CHAR16_TYPE__ char16;
typedef __CHAR32_TYPE__ char32;
typedef const char *pointer;
static char letters[] = "abcdefgh";
int zero;
static int same(int n) { return n; }
static long first(pointer p) { return p ? *p : -1; }
static void soil_stack(void) { volatile long junk[400]; for (int i = 400; i--;) junk[i] = -1; }
"""

Path = tuple[int, ...]  # the index of a member or an element, at each level


@dataclass(frozen=True)
class Type:
    kind: str  # "scalar", "array", "struct" or "union"
    name: str  # of an anonymous member, its definition
    parts: tuple[tuple[str, "Type"], ...] = ()  # each with its designator, if it has one

    def at(self, path: Path) -> "Type":
        return self.parts[path[0]][1].at(path[1:]) if path else self

    def designator(self, path: Path) -> str:
        return "".join(self.at(path[:depth]).parts[index][0] for depth, index in enumerate(path))

    def scalars(self) -> int:
        return sum(part.scalars() for _, part in self.parts) or 1

    def after(self, path: Path) -> Path:
        """The subobject that the next initialiser is for; empty if there is none."""
        while path:
            parent = self.at(path[:-1])
            if parent.kind != "union" and path[-1] + 1 < len(parent.parts):
                return (*path[:-1], path[-1] + 1)
            path = path[:-1]
        return ()


class Types:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._names = 0
        self.text: list[str] = []

    def aggregate(self, depth: int) -> Type:
        random = self._random
        if random.random() < 0.2:
            return self._array(Type("scalar", random.choice(list(STRING_PREFIXES))), 7)
        if random.random() < 0.35:
            return self._array(self._any(depth - 1), 4)
        record = self._record(depth)
        return replace(record, name=self._define(f"{record.name} @"))

    def _any(self, depth: int) -> Type:
        if depth > 0 and self._random.random() < 0.6:
            return self.aggregate(depth)
        return Type("scalar", self._random.choice([*INTEGERS * 2, *REALS, "pointer", "pointer"]))

    def _fresh(self, letter: str) -> str:
        self._names += 1
        return f"{letter}{self._names}"

    def _define(self, declaration: str) -> str:
        name = self._fresh("T")
        self.text.append(f"typedef {declaration.replace('@', name)};")
        return name

    def _array(self, element: Type, longest: int) -> Type:
        length = self._random.randint(1, longest)
        parts = tuple((f"[{index}]", element) for index in range(length))
        return Type("array", self._define(f"{element.name} @[{length}]"), parts)

    def _record(self, depth: int) -> Type:
        random = self._random
        body, parts = "", []
        for _ in range(random.randint(1, 4)):
            name = self._fresh("m")
            if random.random() < 0.1:
                body += f"int : {random.choice([0, 3, 11])}; "
            if depth > 1 and random.random() < 0.15:
                parts.append(("", self._record(depth - 1)))
                body += f"{parts[-1][1].name}; "
            elif random.random() < 0.2:
                declared, bits = random.choice([("int", 32), ("unsigned", 32), ("long", 64)])
                parts.append((f".{name}", Type("scalar", declared)))
                body += f"{declared} {name} : {random.randint(1, bits)}; "
            else:
                parts.append((f".{name}", self._any(depth - 1)))
                body += f"{parts[-1][1].name} {name}; "
        kind = random.choice(["struct", "struct", "union"])
        packed = " __attribute__((packed))" * (random.random() < 0.1)
        return Type(kind, f"{kind}{packed} {{ {body}}}", tuple(parts))


class Initialiser:
    """The initialiser of one object."""

    def __init__(self, random: Random, type_: Type, is_constant: bool) -> None:
        self._random = random
        self._type = type_
        self._is_constant = is_constant
        self._members: dict[Path, int] = {}  # the one that each union holds, if not its first
        self._copies: set[Path] = set()  # records that an expression gave a value
        self._disputed: set[Path] = set()  # those partly overridden: gcc departs from DR 413
        self.length = 0
        self.text = self._braced(())

    def _forget(self, path: Path) -> None:
        self._members = {at: n for at, n in self._members.items() if at[: len(path)] != path}
        self._copies = {at for at in self._copies if at[: len(path)] != path}

    def _enter(self, path: Path) -> None:
        self.length = max(self.length, path[0] + 1)
        for depth, index in enumerate(path):
            outer = path[:depth]
            if outer in self._copies:
                self._disputed.add(outer)
            if self._type.at(outer).kind == "union" and self._members.get(outer, 0) != index:
                self._forget(outer)
                self._members[outer] = index

    def _repeat(self, source: Path, path: Path) -> None:
        size = len(source)
        within = {path + at[size:]: n for at, n in self._members.items() if at[:size] == source}
        self._enter(path)
        self._members = {at: n for at, n in self._members.items() if at[:size] != path} | within

    def _braced(self, path: Path) -> str:
        random, type_ = self._random, self._type.at(path)
        self._forget(path)
        designated_share = random.choice([0, 0.3, 0.3, 1])
        items: list[str] = []
        position: Path = (0,)
        has_designated = False
        for _ in range(random.randint(0 if path else 1, min(type_.scalars() + 1, 7))):
            designator, spans = "", list[range]()
            if random.random() < designated_share:
                designator, spans = self._designation(path)
                position = tuple(span[-1] for span in spans)
            elif not position:
                break
            # After a designator, gcc puts a bare string into the array that it has just filled.
            text, reached = self._item(path + position, bool(designator) or not has_designated)
            has_designated = has_designated or bool(designator)
            for other in product(*spans):
                self._repeat(reached, path + other + reached[len(path + other) :])
            items.append(designator + text)
            position = type_.after(reached[len(path) :])
        return "{" + ", ".join(items) + "," * (bool(items) and random.random() < 0.2) + "}"

    def _designation(self, path: Path) -> tuple[str, list[range]]:
        """Its text, and the indices that it names at each level."""
        random, type_ = self._random, self._type.at(path)
        steps: list[str] = []
        spans = []
        while type_.parts and (not steps or not steps[-1] or random.random() < 0.5):
            first = index = random.randrange(len(type_.parts))
            is_array = type_.kind == "array"
            step, type_ = type_.parts[index]
            if is_array and self._is_constant and random.random() < 0.25:
                first = random.randint(0, index)
                step = f"[{first} ... {index}]"
            steps.append(step)
            spans.append(range(first, index + 1))
        return "".join(steps) + " = ", spans

    def _item(self, path: Path, takes_bare_string: bool) -> tuple[str, Path]:
        """An initialiser, and the subobject that takes it once braces are elided."""
        random, type_ = self._random, self._type.at(path)
        self._enter(path)
        if random.random() < (0.5 if type_.parts else 0.05):
            if prefix_of(type_) is not None and random.random() < 0.3:
                return f"{{{self._string(type_)}}}", path
            return self._braced(path) if type_.parts else f"{{{self._scalar(type_)}}}", path
        while type_.parts:
            if prefix_of(type_) is not None and random.random() < 0.7 and takes_bare_string:
                return self._string(type_), path
            is_named_record = type_.kind != "array" and type_.name.startswith("T")
            if is_named_record and not self._is_constant and random.random() < 0.2:
                literal = f"({type_.name}){self._braced(path)}"
                self._copies.add(path)
                return literal, path
            path, type_ = (*path, 0), type_.parts[0][1]
            self._enter(path)
        return self._scalar(type_), path

    def _string(self, array: Type) -> str:
        characters = ["a", "b", "Z", "\\000", "\\n", "\\377", "\\177"]
        chosen = self._random.choices(characters, k=self._random.randint(0, len(array.parts)))
        cut = self._random.randint(0, 2 * len(chosen))
        if cut < len(chosen):
            chosen.insert(cut, '" "')
        return f'{prefix_of(array)}"{"".join(chosen)}"'

    def _scalar(self, type_: Type) -> str:
        random = self._random
        if type_.name == "pointer":
            return random.choice(POINTERS + ["letters + zero"] * (not self._is_constant))
        small = random.randint(1, 99)
        forms = [f"{small}", f"{small}", "0", f"-{small}", "'q'", hex(random.getrandbits(40))]
        if type_.name in REALS:
            forms += [f"{small}.25", f"-{small}.5f"]
        if not self._is_constant:
            forms += [f"zero + {small}", f"same({small})", f"zero ? 1 : {small}"]
        return random.choice(forms)

    def values(self, name: str, path: Path) -> Iterator[str]:
        """Expressions of type `long` for the scalars within a subobject."""
        type_, place = self._type.at(path), name + self._type.designator(path)
        if path in self._disputed:
            return
        if type_.name == "pointer":
            yield f"first({place})"
        elif not type_.parts:
            yield f"(long)({place} * 4)" if type_.name in REALS else f"(long){place}"
        elif type_.kind == "union":
            yield from self.values(name, (*path, self._members.get(path, 0)))
        else:
            for index in range(len(type_.parts)):
                yield from self.values(name, (*path, index))


def prefix_of(type_: Type) -> str | None:
    """Of the string literals that can initialise it, if any can."""
    return STRING_PREFIXES.get(type_.parts[0][1].name) if type_.kind == "array" else None


def check(number: int, type_: Type, random: Random) -> str:
    """A function that defines an object and prints it."""
    storage = random.choice(STORAGES)
    is_static = "static" in storage
    initialiser = Initialiser(random, type_, is_static or random.random() < 0.3)
    text, element = initialiser.text, type_.parts[0][1].name
    name, paths = "x", list[Path]([()])
    definition = f"{storage} {type_.name} x = {text};"
    if type_.kind == "array" and random.random() < 0.5:
        paths = [(index,) for index in range(initialiser.length)]
        definition = f"{storage} {element} x[] = {text};"
        if is_static and random.random() < 0.3:
            name = "x.rest"
            definition = f"{storage} struct {{ char c; {element} rest[]; }} x = {{1, {text}}};"
    elif not is_static and random.random() < 0.25:
        name, definition = "(*x)", f"{type_.name} *x = &({type_.name}){text};"
    values = ["sizeof x", *(value for path in paths for value in initialiser.values(name, path))]
    printing = f'printf("f{number}{" %ld" * len(values)}\\n", {", ".join(values)});'
    return f"void f{number}(void) {{\n    {definition}\n    {printing}\n}}"


def program(seed: int) -> str:
    random = Random(seed)
    types = Types(random)
    functions: list[str] = []
    while len(functions) < OBJECTS:
        type_ = types.aggregate(random.randint(1, 4))
        if type_.scalars() <= MOST_SCALARS:
            functions += [check(len(functions) + n, type_, random) for n in range(3)]
    calls = [f"    soil_stack(), f{number}();" for number in range(len(functions))]
    return "\n".join([PRELUDE, *types.text, *functions, "int main(void) {", *calls, "}\n"])
