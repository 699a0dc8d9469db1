"""Which C is being compiled: the standard, and the flags that change its meaning."""

from __future__ import annotations

from coachwhip.support.native import final, i64


@final
class Dialect:
    def __init__(self) -> None:
        self.year: i64 = 2017  # 1989, 1999, 2011, 2017 or 2023
        self.gnu = True  # -std=gnu17 rather than -std=c17
        self.hosted = True
        self.knows_library = True  # no -fno-builtin: `abs` and the like mean what C says
        self.char_is_signed: bool | None = None  # None leaves it to the platform
        self.gnu89_inline = False
        self.common = False  # -fcommon: tentative definitions become common symbols
        self.visibility = "default"  # -fvisibility=
        # -fsyntax-only wants the errors in inline functions that nothing calls.
        self.check_unused_inline = False
