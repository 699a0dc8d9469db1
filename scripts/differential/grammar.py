"""Random text from a grammar."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

Rules = Mapping[str, Sequence[str]]
HOLE = re.compile(r"@([a-z_]+)(\d?)")


@dataclass
class Grammar:
    """`@name` stands for one of that name's forms, or for one of its leaves when deep enough.

    Within one form, every `@name1` stands for the same text.
    """

    random: Random
    leaves: Rules
    forms: Rules

    def expand(self, form: str, depth: int) -> str:
        numbered: dict[str, str] = {}

        def fill(hole: re.Match[str]) -> str:
            text = self._choose(hole[1], depth)
            return numbered.setdefault(hole[0], text) if hole[2] else text

        return HOLE.sub(fill, form)

    def _choose(self, name: str, depth: int) -> str:
        stops = name not in self.forms or depth <= 0 or self.random.random() < 0.15
        rules = self.leaves if stops and name in self.leaves else self.forms
        return self.expand(self.random.choice(rules[name]), depth - 1)
