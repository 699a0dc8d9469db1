"""Write the Character unit's tables, from the Unicode database that Python has."""

import textwrap
import unicodedata
from collections.abc import Callable
from pathlib import Path

TARGET = Path(__file__).parents[1] / "src/coachwhip/runtime/pascal/character/tables.inc"
# In the order of TUnicodeCategory
CATEGORIES = (
    "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn"
)


def category(character: str) -> int:
    return CATEGORIES.split().index(unicodedata.category(character))


def distance(character: str, changed: str) -> int:
    return (ord(changed) - ord(character)) & 0xFFFF if len(changed) == 1 else 0


def table(name: str, value_of: Callable[[str], int]) -> str:
    """Each number is a value and where it starts to hold. Odd codes follow all the even ones."""
    values = [value_of(chr(2 * key & 0xFFFF | key >> 15)) for key in range(0x10000)]
    starts = [key for key, value in enumerate(values) if not key or value != values[key - 1]]
    numbers = ", ".join(f"${key << 16 | values[key]:X}" for key in starts)
    lines = textwrap.fill(numbers, 98, initial_indent="    ", subsequent_indent="    ")
    return f"  {name}: array[1..{len(starts)}] of Cardinal = (\n{lines});\n"


def main() -> None:
    TARGET.write_text(
        f"{{ Unicode {unicodedata.unidata_version}, by scripts/write_unicode_table.py. }}\n\n"
        + "const\n"
        + table("Categories", category)
        + table("ToCapital", lambda character: distance(character, character.upper()))
        + table("ToSmall", lambda character: distance(character, character.lower()))
    )


if __name__ == "__main__":
    main()
