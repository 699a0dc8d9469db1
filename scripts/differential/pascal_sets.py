"""Pascal's sets, of numbers, characters and enumerations, with bases of every size and offset.

A set is cut down to a variable's range before it is assigned.
"""

from random import Random

from scripts.differential import pascal_frame
from scripts.differential.pascal_frame import Variable

EDGES = [0, 1, 7, 8, 15, 16, 31, 32, 33, 63, 64, 100, 127, 128, 200, 255]
# For each family: the type of its elements, and how an ordinal is written as one.
FAMILIES = {"number": ("Byte", "{}"), "char": ("Char", "#{}"), "name": ("TName", "n{}")}

ROUTINES = """\
procedure Show~(const S: T~s); var E: ELEMENT;
begin for E in S do Write(' ', Ord(E)); WriteLn end;
function Toggled~(S: T~s; E: ELEMENT): T~s;
begin if E in S then Exclude(S, E) else Include(S, E); Result := S end;
function Whole~(const S: T~s): T~s; begin Result := S end;"""
# Each is repeated for each family, whose name takes the place of the `~`.
FORMS = {
    "~_set": [
        *["(@~_set @operator @~_set)"] * 4,
        *("@~_literal", "(@~_set @operator @~_literal)", "(@~_literal @operator @~_set)"),
        *("[@~_item]", "[@~_fixed, @~_item, @~_element]", "Toggled~(@~_set, @~_element)"),
    ],
    "~_literal": [
        *("[]", "[@~_fixed]", "[@~_fixed, @~_element]", "Some~s", "Typed~s"),
        "([@~_fixed] @operator [@~_fixed])",
    ],
    "~_item": ["@~_element", "@~_element..@~_element", "@~_constant..@~_element"],
    "bool": [
        *(
            "(@~_element in @~_searched)",
            "(@~_element in @~_literal)",
            "(@~_constant in Typed~s * Some~s)",
        ),
        *("(@~_set @comparison @~_set)", "(@~_set @comparison @~_literal)"),
        "(@~_set1 * @~_set <= @~_set1)",
    ],
    "statement": [
        *["Write(@line); Show~(@~_set)"] * 2,
        "WriteLn(@line, @bool, @bool, @bool)",
        "if @bool and not @bool then WriteLn(@line)",
    ],
}
LEAVES = {
    "operator": ["+", "+", "-", "*", "><"],
    "comparison": ["=", "<>", "<=", ">="],
    "change": ["Include", "Exclude"],
    "wild": ["-1", "0", "5", "31", "32", "64", "255", "256", "261", "-251", "$100000005"],
}


def program(seed: int) -> str:
    random = Random(seed)
    last_name = random.choice([5, 31, 32, 70, 255])
    types = [f"TName = ({', '.join(f'n{n}' for n in range(last_name + 1))});"]
    constants, routines = [], []
    # No Int64: fpc would look for its low 32 bits in the set.
    variables = [Variable("wide", name, f"{name}(@wild)") for name in ("LongInt", "Word")]
    packing = random.choice(["normal", "normal", "normal", "1", "2", "4"])
    leaves = dict(LEAVES)
    forms = {
        "bool": ["(@wide in @number_searched)", "(@wide in [@number_fixed])"],
        "statement": ["@wide := ShortInt(@wild) * @wide + @number_element"],
    }
    for family, (element, spelling) in FAMILIES.items():
        last = last_name if family == "name" else 255
        edges = sorted({min(edge, last) for edge in EDGES})
        ranges = [sorted(random.sample(edges, 2)) for _ in range(6)] + [
            [0, random.choice(edges[1:])]
        ]
        random.shuffle(ranges)
        spans = ["..".join(map(spelling.format, bounds)) for bounds in ranges]
        types.append(f"T{family}s = set of {element};")
        constants.append(
            f"Some{family}s = [{spans[0]}]; Typed{family}s: T{family}s = [{spans[1]}];"
        )
        routines.append(ROUTINES.replace("~", family).replace("ELEMENT", element))
        leaves[f"{family}_constant"] = [spelling.format(random.randint(0, last)) for _ in range(9)]
        leaves[f"{family}_fixed"] = [*spans, *[f"@{family}_constant"] * 4]
        variables += [Variable(f"{family}_element", element, f"@{family}_constant")] * 3
        # fpc's `in` looks beyond the ends of a packed set, and of a small one of other things.
        searched = "{}" if (packing, family) == ("normal", "number") else f"Whole{family}({{}})"
        forms[f"{family}_searched"] = [searched.format(f"@{family}_set")]
        for name, listed in FORMS.items():
            named = [form.replace("~", family) for form in listed]
            forms.setdefault(name.replace("~", family), []).extend(named)
        for letter, (low, high), span in zip("abcd", ranges[2:], spans[2:], strict=False):
            type_, kind = f"T{family}{letter}", f"{family}_{letter}"
            types.append(f"{type_} = set of {span};")
            variables.append(Variable(f"{family}_set {kind}", type_, f"[{span}] - Some{family}s"))
            member = f"{element}({low} + Ord(@{family}_element) mod {high - low + 1})"
            show = f"Write(@line, SizeOf({type_})); Show{family}(@{kind})"
            inside = spelling.format(random.randint(low, high))
            # fpc crashes on a variable here if the set is packed and starts above zero.
            changed = inside if low else f"@{family}_element1"
            forms["statement"] += [
                f"@{kind} := @{family}_set * [{span}]; {show}",
                f"WriteLn(@line, {inside} in @{kind})",
                f"@{family}_element1 := {member}; @change(@{kind}, {changed}); {show}",
            ]
    directives = f"{{$packset {packing}}}{{$packenum {random.choice('124')}}}"
    prelude = "\n".join([directives, "type", *types, "const", *constants, *routines])
    return pascal_frame.program(random, prelude, variables, leaves, forms)
