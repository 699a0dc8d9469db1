"""Damage source text, mostly in ways that leave it plausible enough to get past the first check."""

import re
from collections import defaultdict
from random import Random

from scripts.mutation.binary import mutate_bytes

# A token, with the blanks before it. One pattern is close enough for every language.
TOKEN = re.compile(
    rb"""[ \t]*(?:\w+|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[-+*/<>=!&|:^]=|->|\.\.+|##|<<|>>|&&|\|\||.)""",
    re.DOTALL,
)
DEPTH_CHANGES = {b"(": 1, b"[": 1, b"{": 1, b"begin": 1, b")": -1, b"]": -1, b"}": -1, b"end": -1}
EDGES = [
    2**bits + step for bits in (0, 3, 5, 6, 7, 8, 12, 16, 31, 32, 62, 63, 64) for step in (-1, 0)
]
ODD_NUMBERS = [b"1e400", b"1e-400", b"0.5", b"9" * 40, b"9" * 5000, b"0x", b"08", b"1e"]
LONGEST_PHRASE = 40

Tokens = list[bytes]


class TextMutator:
    """Learns from the samples which phrases can stand between which two tokens."""

    def __init__(self, samples: list[bytes]) -> None:
        self._samples = samples
        self._places: dict[bytes, list[tuple[Tokens, int]]] = defaultdict(list)
        for sample in samples:
            tokens = TOKEN.findall(sample)
            for index, token in enumerate(tokens):
                self._places[token.strip(b" \t")].append((tokens, index))
        self._vocabulary = list(self._places)

    def mutate(self, text: bytes, chance: Random) -> bytes:
        ways = {
            self._rename: 5,
            self._renumber: 4,
            self._replace_phrase: 8,
            self._insert_word: 1,
            self._delete: 1,
            self._move_line: 2,
            self._borrow_line: 2,
        }
        if chance.random() < 0.1:
            return mutate_bytes(text, chance)
        for way in chance.choices(
            list(ways), list(ways.values()), k=chance.choice([1, 1, 1, 2, 3])
        ):
            tokens = TOKEN.findall(text) or [b""]
            way(tokens, chance)
            text = b"".join(tokens)
        return text

    def _rename(self, tokens: Tokens, chance: Random) -> None:
        """Use a name where another was used in the same way, which tries the rules of types."""
        names = [i for i in range(1, len(tokens)) if tokens[i].strip()[:1].isalpha()]
        if names:
            index = chance.choice(names)
            alike = [i for i in names if tokens[i - 1].strip() == tokens[index - 1].strip()]
            others = [i for i in alike if tokens[i].strip() != tokens[index].strip()]
            tokens[index] = b" " + tokens[chance.choice(others or names)].strip()

    def _renumber(self, tokens: Tokens, chance: Random) -> None:
        numbers = [i for i, token in enumerate(tokens) if token.strip()[:1].isdigit()]
        edge = b"%d" % (chance.choice(EDGES) * chance.choice([1, 1, -1]))
        number = chance.choice(ODD_NUMBERS) if chance.random() < 0.15 else edge
        tokens[chance.choice(numbers or range(len(tokens)))] = b" " + number

    def _replace_phrase(self, tokens: Tokens, chance: Random) -> None:
        start = chance.randrange(len(tokens))
        end = chance.choice(_phrase_ends(tokens, start)[:8] or [start])
        places = self._places.get(tokens[start].strip(b" \t"), [])
        if chance.random() < 0.5:  # the names in the sample's own phrases are declared
            places = [(tokens, i) for i, token in enumerate(tokens) if token == tokens[start]]
        for donor, index in chance.sample(places, min(len(places), 20)):
            for stop in _phrase_ends(donor, index):
                phrase = donor[index : stop + 1]
                if donor[stop].strip() == tokens[end].strip() and phrase != tokens[start : end + 1]:
                    tokens[start : end + 1] = phrase
                    return
        self._rename(tokens, chance)

    def _insert_word(self, tokens: Tokens, chance: Random) -> None:
        index = chance.randrange(len(tokens))
        tokens[index : index + chance.randrange(2)] = [b" ", chance.choice(self._vocabulary), b" "]

    def _delete(self, tokens: Tokens, chance: Random) -> None:
        start = chance.randrange(len(tokens))
        del tokens[start : chance.choice([start + 1, *_phrase_ends(tokens, start)[:4]])]

    def _move_line(self, tokens: Tokens, chance: Random) -> None:
        lines = b"".join(tokens).splitlines(keepends=True) or [b""]
        index = chance.randrange(len(lines))
        line = lines[index] if chance.random() < 0.5 else lines.pop(index)
        lines.insert(chance.randint(0, len(lines)), line)
        tokens[:] = lines

    def _borrow_line(self, tokens: Tokens, chance: Random) -> None:
        lines = b"".join(tokens).splitlines(keepends=True)
        line = chance.choice(chance.choice(self._samples).split(b"\n"))
        lines.insert(chance.randint(0, len(lines)), line + b"\n")
        tokens[:] = lines


def _phrase_ends(tokens: Tokens, start: int) -> list[int]:
    """Each index such that the tokens between `start` and it have balanced brackets."""
    ends, depth = [], 0
    for index in range(start + 1, min(start + LONGEST_PHRASE, len(tokens))):
        if depth == 0:
            ends.append(index)
        depth += DEPTH_CHANGES.get(tokens[index].strip().lower(), 0)
        if depth < 0:
            break
    return ends
