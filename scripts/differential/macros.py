"""Macros that call each other and themselves, with `#`, `##`, `...` and `__VA_OPT__`.

Whether a call has the right number of arguments, or a paste makes one token, is known only after
expansion. So gcc sees the text first, and the uses that it complains of are left out.
"""

import re
import subprocess
from random import Random

USES = 60
OBJECTS = ["A", "B", "AB", "A1"]
FUNCTIONS = ["f", "g", "h", "fg", "f1", "gA"]
PARAMETERS = ["", "a", "a", "a, b", "a, b", "...", "a, ...", "a, ...", "a, b, ...", "a, rest..."]
WORDS = ["x", "y", "1", "0x", "1e", "L", "u8"]
OTHERS = [*"+-<>=.&*", "<<", ".5", '"s"', "'c'", r'"\n\""', r"'\\'", '""', "/**/", "\\\n"]
HELPERS = ["EMPTY", "EMPTY", "COMMA", "NOTHING()"]

PRELUDE = """\
#define EMPTY
#define NOTHING()
#define COMMA ,
#define OPEN (
#define CLOSE )
#define SAME(...) __VA_ARGS__
#define QUOTE(...) #__VA_ARGS__
#define QUOTE_EXPANDED(...) QUOTE(__VA_ARGS__)
#define PASTE(a, b) a ## b
#define PASTE_EXPANDED(a, b) PASTE(a, b)
"""


class Macros:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._parameters = {name: random.choice(PARAMETERS) for name in FUNCTIONS}
        self._in_scope: list[str] = []
        self._rest = ""  # what stands for the variable arguments, if anything does
        self._is_in_option = False

    def definition(self, name: str) -> str:
        listed = self._parameters.get(name)
        self._in_scope = re.findall(r"\w+", re.sub(r"(?<!\w)\.\.\.", "__VA_ARGS__", listed or ""))
        self._rest = self._in_scope[-1] if "..." in (listed or "") else ""
        head = name if listed is None else f"{name}({listed})"
        body = self._sequence(2, 4)
        self._in_scope, self._rest = [], ""
        return f"#undef {name}\n#define {head} {body}"

    def use(self) -> str:
        random = self._random
        if random.random() < 0.05:
            return self.definition(random.choice(OBJECTS + FUNCTIONS))
        text = self._call(random.choice(FUNCTIONS), 2) + " " + self._sequence(2, 2)
        wrapper = random.choice(["{}", "{}", "{}", "SAME({})", "QUOTE_EXPANDED({})"])
        return wrapper.format(text.replace(", ", ",\n", random.random() < 0.1)) + " ;"

    def _sequence(self, depth: int, longest: int) -> str:
        text = ""
        for _ in range(self._random.randint(0, longest)):
            piece = self._piece(depth)
            is_spaced = text and (self._random.random() < 0.6 or {text[-1], piece[0]} <= {*"/*#"})
            is_joined = re.fullmatch(r"\w[\w\\]", text[-1:] + piece[0])
            text += " " * bool(is_spaced or is_joined) + piece
        return text

    def _call(self, name: str, depth: int) -> str:
        random, listed = self._random, self._parameters[name]
        count = listed.count(",") + bool(listed) + ("..." in listed) * random.randint(-1, 1)
        arguments = random.choice([",", ", ", " , "]).join(
            self._sequence(depth - 1, 2) for _ in range(count)
        )
        gap = random.choice(["", "", "", "", " ", " EMPTY ", " NOTHING() "])
        return f"{name}{gap}({arguments})"

    def _word(self) -> str:
        return self._random.choice([*self._in_scope * 6, *OBJECTS, *FUNCTIONS[:3], *WORDS])

    def _piece(self, depth: int) -> str:
        random = self._random
        kind = random.randrange(20 if depth > 0 else 11)
        if kind < 6:
            return self._word()
        if kind < 9:
            return random.choice(random.choice([OTHERS, OTHERS, HELPERS, FUNCTIONS]))
        if kind < 11:
            return self._operation()
        if kind < 15:
            return self._call(random.choice(FUNCTIONS), depth)
        if kind < 17 and self._rest and not self._is_in_option:
            return self._option(depth)
        inner = self._sequence(depth - 1, 2)
        forms = [f"({inner})", f"({inner})", f"SAME({inner})", f"QUOTE_EXPANDED({inner})"]
        forms += [f"PASTE_EXPANDED({self._word()}, {self._word()})", f"OPEN {inner} CLOSE"]
        return random.choice(forms)

    def _operation(self) -> str:
        """The order of `#` and `##` is unspecified, so they never share an operand."""
        random = self._random
        if not self._in_scope:
            return f"PASTE({self._word()}, {random.choice([self._word(), ''])})"
        if random.random() < 0.3:
            return f"#{random.choice(self._in_scope)}"
        if self._rest and random.random() < 0.3:
            return f"(x , ## {self._rest})"
        operands = [self._word() for _ in range(random.randint(2, 3))]
        if self._rest in operands[1:]:  # a comma before it is GNU's to drop, even from an argument
            operands = [random.choice(WORDS), self._rest]
        return random.choice([" ## ", "##"]).join(operands)

    def _option(self, depth: int) -> str:
        self._is_in_option = True
        inner = self._sequence(depth - 1, 3)
        self._is_in_option = False
        option = f"__VA_OPT__({inner})"
        # gcc departs from C23 if an argument meets `##` here, with a vanished macro at its edge.
        guarded = self._random.choice([f"__VA_OPT__(x {inner} y)", "__VA_OPT__()"])
        pasted = [f"{self._word()} ## {guarded}", f"{guarded} ## {self._word()}"]
        return self._random.choice([option, option, option, f"#{option}", *pasted])


def refused_parts(parts: list[str]) -> set[int]:
    numbered = "".join(f'#line 1 "part{n}"\n{part}\n' for n, part in enumerate(parts))
    vetting = ["gcc", "-E", "-w", "-ftrack-macro-expansion=0", "-xc", "-", "-o", "/dev/null"]
    errors = subprocess.run(vetting, input=numbered, capture_output=True, text=True).stderr
    return {int(n) for n in re.findall(r"^part(\d+):[\d:]+ error", errors, re.MULTILINE)}


def program(seed: int) -> str:
    macros = Macros(Random(seed))
    parts = [PRELUDE, *map(macros.definition, OBJECTS + FUNCTIONS)]
    parts += [macros.use() for _ in range(USES)]
    while refused := refused_parts(parts):
        parts = [part for number, part in enumerate(parts) if number not in refused]
    return "\n".join(parts) + "\n"
