"""Write the unit WhipUnicode's tables, from the Unicode database that Python has."""

import textwrap
import unicodedata
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

TARGET = Path(__file__).parents[1] / "src/coachwhip/runtime/pascal/whipunicode/tables.inc"
# In the order of TUnicodeCategory
CATEGORIES = (
    "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn"
)


def category(character: str) -> int:
    return CATEGORIES.split().index(unicodedata.category(character))


def distance(character: str, changed: str) -> int:
    return (ord(changed) - ord(character)) & 0xFFFF if len(changed) == 1 else 0


def array(name: str, element: str, items: list[str]) -> str:
    lines = textwrap.fill(", ".join(items), 98, initial_indent="    ", subsequent_indent="    ")
    return f"  {name}: array[1..{len(items)}] of {element} = (\n{lines});\n"


def table(name: str, value_of: Callable[[str], int]) -> str:
    """Each number is a value and where it starts to hold. Odd codes follow all the even ones."""
    values = [value_of(chr(2 * key & 0xFFFF | key >> 15)) for key in range(0x10000)]
    starts = [key for key, value in enumerate(values) if not key or value != values[key - 1]]
    return array(name, "Cardinal", [f"${key << 16 | values[key]:X}" for key in starts])


def higher_categories() -> str:
    """Each number is a code beyond 16 bits, and in its last byte the category from there on."""
    runs = groupby(range(0x10000, 0x110000), lambda code: category(chr(code)))
    return array(
        "HigherCategories", "Cardinal", [f"${next(run) << 8 | kind:X}" for kind, run in runs]
    )


def higher_cases(name: str, change: Callable[[str], str]) -> str:
    """Likewise, with a signed distance in the last byte."""
    runs = groupby(range(0x10000, 0x110000), lambda code: ord(change(chr(code))) - code)
    steps = [(next(run), step) for step, run in runs]
    assert all(-128 <= step < 128 for _, step in steps)
    return array(name, "Cardinal", [f"${code << 8 | step & 0xFF:X}" for code, step in steps])


def numbers() -> str:
    """The numbers that are not decimal digits, and their values."""
    found = [c for c in map(chr, range(0x110000)) if unicodedata.category(c) in ("Nl", "No")]
    values = [f"{unicodedata.numeric(c):.17g}" for c in found]
    codes = [f"${ord(c):X}" for c in found]
    return array("NumberCodes", "Cardinal", codes) + array("NumberValues", "Double", values)


def main() -> None:
    TARGET.write_text(
        f"{{ Unicode {unicodedata.unidata_version}, by scripts/write_unicode_table.py. }}\n\n"
        + "const\n"
        + table("Categories", category)
        + table("ToCapital", lambda character: distance(character, character.upper()))
        + table("ToSmall", lambda character: distance(character, character.lower()))
        + higher_categories()
        + higher_cases("HigherToCapital", str.upper)
        + higher_cases("HigherToSmall", str.lower)
        + numbers()
    )


if __name__ == "__main__":
    main()
