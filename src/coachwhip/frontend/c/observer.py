"""What the parser tells the writer of debug information."""

from __future__ import annotations

from coachwhip.frontend.c.scopes import Binding, Tag
from coachwhip.support.native import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)  # or a subclass's library would always be loaded
class Observer:
    def begin_function(self, binding: Binding, position: i64) -> None:
        pass

    def begin_body(self) -> None:
        """The parameters are in place."""

    def end_function(self, position: i64) -> None:
        pass

    def statement(self, position: i64) -> None:
        """The code for what stands at `position` comes next."""

    def local(self, binding: Binding, is_parameter: bool) -> None:
        pass

    def enter_scope(self) -> None:
        pass

    def leave_scope(self) -> None:
        pass

    def global_object(self, binding: Binding) -> None:
        pass

    def enumeration(self, tag: Tag) -> None:
        pass

    def finish(self) -> None:
        pass
