"""Macros, and the table that says quickly whether a name might be one."""

from __future__ import annotations

from coachwhip.frontend.c.names import Name, NameTable
from coachwhip.support.native import Final, final, i64, u8, vec

# What a macro does
REPLACE: Final = 0
SUBSTITUTE: Final = 1  # it has parameters, or pastes
COMPUTE: Final = 2  # __LINE__, __has_include, _Pragma and their like
# These two are not macros to the program, but the expander must notice them.
DEFINED_OPERATOR: Final = 3
POISONED: Final = 4

# The states of a name
NEVER_A_MACRO: Final = 0
EXPANDABLE: Final = 1
BEING_EXPANDED: Final = 2


@final
class Macro:
    """A definition. Each token of the body has its index in the body for a position."""

    def __init__(self, action: i64, position: i64, body: vec[i64]) -> None:
        self.action: Final = action
        self.position: Final = position
        self.body: Final = body
        self.definition: i64 = 0  # its number in the source map
        self.takes_arguments = False
        self.is_variadic = False
        self.parameters = vec[i64]()  # the numbers of their names
        self.expanded_parameters = vec[i64]()  # those whose arguments are expanded first


@final
class MacroTable:
    def __init__(self, names: NameTable) -> None:
        self.names: Final = names
        # By name number. Names beyond the end have never been macros.
        self.states = vec[u8]([0] * 4096)

    def bind(self, name: Name, macro: Macro | None) -> None:
        name.macro = macro
        if name.number >= len(self.states):
            old = self.states
            self.states = vec[u8]([0] * (name.number * 4))
            for number in range(len(old)):
                self.states[number] = old[number]
        if self.states[name.number] == NEVER_A_MACRO:
            self.states[name.number] = EXPANDABLE


def is_defined(name: Name) -> bool:
    macro = name.macro
    return macro is not None and macro.action <= COMPUTE
