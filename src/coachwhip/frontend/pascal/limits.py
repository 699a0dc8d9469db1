"""How far a program may go. docs/usage.md states these, beside C's."""

from __future__ import annotations

from coachwhip.support.native import Final

# Compiled recursion has no check of its own, so what is walked by recursion is limited here.
DEEPEST_NESTING: Final = 1500
TOO_DEEP: Final = f"this is nested too deeply; the limit is {DEEPEST_NESTING} levels"
LEVELS_OF_SPECIALISATION: Final = 10  # one takes as much stack as this many other levels
DEEPEST_INPUT: Final = 32  # of include files and macros

# A few lines could otherwise ask for endless work.
MOST_INNER_INPUTS: Final = 100_000  # that one include file or macro brings in
MOST_SPECIALISATIONS: Final = 5000  # of one generic
LONGEST_ARGUMENTS: Final = 2000  # the spelling of a specialisation's types
LONGEST_STRING: Final = 1 << 27

LARGEST_TYPE: Final = (1 << 63) - 1
LARGEST_VARIABLE: Final = 2_000_000_000  # code reaches no further than 2 GB
LARGEST_FRAME: Final = 1 << 30
