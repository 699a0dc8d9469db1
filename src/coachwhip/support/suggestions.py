"""Guesses at what a misspelt name was meant to be."""

from __future__ import annotations


def did_you_mean(word: str, candidates: list[str]) -> str:
    """Return the end of a message that offers the closest candidate, or nothing."""
    from difflib import get_close_matches

    others = [candidate for candidate in candidates if candidate != word]
    closest = get_close_matches(word, others, n=1, cutoff=0.7)
    return f"; did you mean '{closest[0]}'?" if closest else ""
