"""What the Pascal generators share: a program whose variables live in every kind of place.

Each statement has a line of its own, the only lines that are indented, and is safe whatever the
variables hold. So any of them can be dropped to shrink the program.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from scripts.differential.grammar import Grammar, Rules

INDENT = "    "
STATEMENTS = 48


@dataclass(frozen=True)
class Variable:
    kinds: str  # the names that stand for it in the grammar, between spaces
    type: str
    initial: str  # a form


def program(
    random: Random, prelude: str, variables: Iterable[Variable], leaves: Rules, forms: Rules
) -> str:
    """The grammar's `@statement` may print `@line`, to say which one it is."""
    homes: dict[str, list[str]] = defaultdict(list)
    places: dict[str, list[str]] = defaultdict(list)
    starts, arguments = [], []
    for number, variable in enumerate(variables):
        place = name = f"v{number}"
        home = random.choice(["global", "local", "local", "field", "element", "pointer", "var"])
        declaration = f"{name}: {variable.type};"
        if home == "field":
            place = f"fields.{name}"
        elif home == "element":
            home, place = "local", f"{name}[{random.choice(['2', 'Two'])}]"
            declaration = f"{name}: array[1..3] of {variable.type};"
        elif home == "pointer":
            home, place, declaration = "local", f"{name}^", f"{name}: ^{variable.type};"
            starts.append(f"New({name});")
        elif home == "var":
            arguments.append(name)
            homes["global"].append(declaration)
        homes[home].append(declaration)
        starts.append(f"{place} := {variable.initial};")
        for kind in variable.kinds.split():
            places[kind].append(place)
    grammar = Grammar(random, {**leaves, **places, "line": ["{$I %LINE%}, ': '"]}, forms)

    def statements(count: int) -> list[str]:
        return [INDENT + grammar.expand("@statement;", random.randint(1, 4)) for _ in range(count)]

    parameters = "".join(f"var {declaration} " for declaration in homes["var"])
    lines = [
        f"{{$mode {random.choice(['objfpc', 'objfpc', 'delphi'])}}}{{$H+}}{{$R-}}{{$Q-}}",
        prelude,
        *("var", *homes["global"]),
        f"fields: {random.choice(['', 'packed '])}record b: Byte; {' '.join(homes['field'])} end;",
        *(f"procedure Outer({parameters}Two: LongInt);", "var i: LongInt;", *homes["local"]),
        *("procedure Inner;", "var i: LongInt;", "begin"),
        *statements(random.choice([0, STATEMENTS // 3])),
        *("end;", "begin", *(grammar.expand(start, 0) for start in starts)),
        *statements(STATEMENTS),
        *("Inner;", "end;", f"begin Outer({', '.join([*arguments, '2'])}) end.\n"),
    ]
    return "\n".join(lines)
