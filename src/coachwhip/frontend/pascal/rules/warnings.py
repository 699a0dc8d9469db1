"""Warnings, each of which `{$warn}` knows by Free Pascal's number for it."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import variable_under
from coachwhip.frontend.pascal.model.symbols import Body, Routine, Variable
from coachwhip.frontend.pascal.model.tree import Expression, VariableUse
from coachwhip.frontend.pascal.model.types import Structure
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

OUT_OF_RANGE: Final = "4110"
UNRELATED_CLASSES: Final = "4040"
_HIDDEN_METHOD: Final = "3057"
_ABSTRACT_METHOD: Final = "4046"
_ABSTRACT_CLASS: Final = "4122"  # off until it is asked for
_UNSET_RESULT: Final = "5033"
_UNSET_VARIABLE: Final = "5036"


@final
class Warnings:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        # Variables that were named before anything set them. One may yet turn out to be a target.
        self._early_uses: Final[dict[Expression, int]] = {}

    def warn(self, number: str, position: int, message: str) -> None:
        parser, scanner = self._parser, self._parser.scanner
        usual = "off" if number == _ABSTRACT_CLASS else "on"
        state = scanner.directives.warning_states.get(number, usual)
        if state == "error":
            parser.error(position, message)
        elif state == "on" and not parser.is_on(sw.NO_WARNINGS):
            if not scanner.file.path.startswith(parser.standard.library):
                scanner.diagnostics.warn(position, "", message)

    # Classes

    def check_construction(self, class_: Structure, position: int) -> None:
        if class_.is_abstract:
            self.warn(_ABSTRACT_CLASS, position, f"{class_.name} is an abstract class")
        for method in class_.virtuals:
            if "abstract" in method.directives:
                message = f"an instance of {class_.name} is made, but '{method.name}' is abstract"
                self.warn(_ABSTRACT_METHOD, position, message)
                return

    def check_hiding(self, method: Routine, parent: Structure) -> None:
        """For a method that overrides none."""
        hidden = parent.find(method.name.lower())
        if isinstance(hidden, Routine) and hidden.slot >= 0 and hidden.owner is not None:
            if "reintroduce" in method.directives or not self._parser.can_see(hidden, parent):
                return
            if hidden.kind == method.kind and hidden.signature.matches(method.signature):
                message = f"'{method.name}' hides the virtual method of {hidden.owner.name}"
                self.warn(_HIDDEN_METHOD, method.position, message + "; is 'override' missing?")

    # Variables that are read before they are set, going by the order of the text

    def named(self, use: VariableUse, position: int) -> None:
        """For a variable that nothing has set so far."""
        variable, type_ = use.variable, use.type
        is_simple = type_.scalar != BLOCK and not type_.is_managed and type_.kind != ty.PROCEDURAL
        if not is_simple or variable.body is not self._parser.body:
            variable.is_unset = False
        elif not self._parser.designators.is_unevaluated:
            self._early_uses[use] = position

    def placed(self, place: Expression) -> None:
        """It is about to be set, or its address is taken."""
        variable = variable_under(place)
        if variable is not None:
            variable.is_unset = False
        if self._early_uses:
            self._early_uses.pop(place, 0)

    def updated(self, place: Expression) -> None:
        """It is read and then set, as by `Inc`."""
        if isinstance(place, VariableUse) and place in self._early_uses:
            self._early_uses[VariableUse(place.variable)] = self._early_uses.pop(place)

    def check_body(self, body: Body) -> None:
        early: dict[Variable, int] = {}
        for use, position in self._early_uses.items():
            if isinstance(use, VariableUse):
                early[use.variable] = min(position, early.get(use.variable, position))
        self._early_uses.clear()
        if body.labels or self._parser.scanner.diagnostics.failed():
            return
        for variable, position in early.items():
            if not variable.has_address:
                self.warn(_UNSET_VARIABLE, position, f"'{variable.name}' is read before it is set")
        result, routine = body.result, body.routine
        if result is not None and result.is_unset and not result.has_address:
            if result not in early and not body.raises:
                message = f"the function '{routine.name}' never sets its result"
                self.warn(_UNSET_RESULT, routine.position, message)
