"""-Wformat: whether the arguments of `printf` and its kin suit the format string."""

from __future__ import annotations

from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import CType
from coachwhip.support.native import TYPE_CHECKING, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class FormatCheck:
    def argument(self, type_: CType, position: i64) -> None:
        """Note the next argument, which is on top of the stack, converted or promoted."""

    def finish(self, position: i64) -> None:
        pass


def begin_check(parser: Parser, function: Binding) -> FormatCheck | None:
    return None
