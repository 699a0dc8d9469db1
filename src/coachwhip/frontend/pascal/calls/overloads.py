"""Chooses among routines of one name, and among the user's operators."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.expressions.conversions import is_untyped_pointer
from coachwhip.frontend.pascal.expressions.costs import (
    BY_OPERATOR,
    EQUAL,
    EXACT,
    FIRST,
    IMPOSSIBLE,
    UNTYPED,
    distance,
    variant_rank,
)
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine, Scope, Symbol
from coachwhip.frontend.pascal.model.tree import Brackets, Constant, Expression
from coachwhip.frontend.pascal.model.types import NO_TYPE, Parameter, Structure, Type, element_of
from coachwhip.frontend.pascal.rules.overloads import check_defaults, check_tie
from coachwhip.frontend.pascal.statements.assignments import is_variable
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def _add_chain(symbol: Symbol | None, candidates: list[Routine]) -> bool:
    """Add one scope's routines of a name. Say whether those further out are still visible."""
    if symbol is None:
        return True
    routine = symbol if isinstance(symbol, Routine) else None
    is_open = False
    while routine is not None:
        if routine not in candidates:
            candidates.append(routine)
        is_open = is_open or "overload" in routine.directives or "override" in routine.directives
        routine = routine.previous
    return is_open


def _distance(argument: Expression, wanted: Type) -> int:
    if not isinstance(argument, Brackets):
        return distance(argument.type, wanted)
    return max([0] + [distance(first.type, element_of(wanted)) for first, _ in argument.items])


def _loss(argument: Expression, wanted: Type) -> int:
    """Decides where fpc would not, in favour of what keeps most of the value."""
    if isinstance(argument, Brackets):
        return max([0] + [_loss(first, element_of(wanted)) for first, _ in argument.items])
    if wanted.kind == ty.INTEGER:
        if isinstance(argument, Constant) and wanted.low <= argument.value <= wanted.high:
            return wanted.size
        return 32 - 2 * wanted.size + int(argument.type.is_signed() != wanted.is_signed())
    if wanted.kind == ty.REAL:
        return 64 if wanted.scale else 32 + wanted.size
    return int(wanted.name == "WideString" or wanted.kind in (ty.POINTER, ty.SHORT_STRING))


def _least(routines: list[Routine], arguments: list[Expression], by_loss: bool) -> list[Routine]:
    """Those at the least distance, or else with the least loss."""
    if len(routines) < 2:
        return routines
    totals: list[int] = []
    for routine in routines:
        total = 0
        for argument, parameter in zip(arguments, routine.signature.parameters, strict=False):
            wanted = parameter.type
            total += _loss(argument, wanted) if by_loss else _distance(argument, wanted)
        totals.append(total)
    least = min(totals)
    return [routine for index, routine in enumerate(routines) if totals[index] == least]


def _best_for_variants(routines: list[Routine], arguments: list[Expression]) -> list[Routine]:
    totals: list[int] = []
    for routine in routines:
        pairs = zip(arguments, routine.signature.parameters, strict=False)
        totals.append(sum([variant_rank(p.type) for given, p in pairs if given.type.is_variant()]))
    least = min(totals)
    return [routine for index, routine in enumerate(routines) if totals[index] == least]


def _returning(converters: list[Routine], result: Type) -> list[Routine]:
    """Those for the very type come first, and then those for the one that it was made from."""
    equal = [each for each in converters if ty.are_equal(each.signature.result, result)]
    exact = [each for each in equal if each.signature.result is result]
    plain = [each for each in equal if each.signature.result is result.original]
    return list(dict.fromkeys(exact + plain + equal))


@final
class Overloads:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._conversions: Final = parser.conversions
        self.is_converting = False

    def candidates(self, routine: Routine, scope: Scope | None) -> list[Routine]:
        """The routines that a name may mean, the nearest first. `scope` is where it was found."""
        candidates: list[Routine] = []
        is_open = _add_chain(routine, candidates)
        if not is_open:
            return candidates
        key = routine.name.lower()
        owner = routine.owner
        if owner is not None:
            extended = owner.extended
            owner = owner.parent
            while owner is not None and _add_chain(owner.members.get(key), candidates):
                owner = owner.parent
            owner = extended if isinstance(extended, Structure) else None
            while owner is not None and _add_chain(owner.members.get(key), candidates):
                owner = owner.parent
        elif scope is not None and scope in self._parser.scopes:
            for outer in reversed(self._parser.scopes[: self._parser.scopes.index(scope)]):
                if outer.structure is None and not _add_chain(outer.symbols.get(key), candidates):
                    break
        return candidates

    def choose(self, candidates: list[Routine], arguments: list[Expression], at: int) -> Routine:
        if len(candidates) == 1:
            return candidates[0]
        parser = self._parser
        nearest = self._nearest(candidates, arguments)
        if not nearest:
            given = ", ".join([argument.type.described() for argument in arguments])
            raise parser.error(at, f"no overload of '{candidates[0].name}' takes ({given})")
        if len(nearest) > 1 and self._cost(nearest[0], arguments) < BY_OPERATOR:
            check_tie(parser, nearest[0], nearest[1], arguments, at)
        if len(nearest) > 1 and not parser.is_ours(nearest[0]):
            nearest = _best_for_variants(nearest, arguments)
        best = _least(nearest, arguments, True)[0]
        check_defaults(parser, best, len(arguments), at)
        return best

    def best(self, candidates: list[Routine], arguments: list[Expression]) -> Routine | None:
        nearest = self._nearest(candidates, arguments)
        return _least(nearest, arguments, True)[0] if nearest else None

    def _nearest(self, candidates: list[Routine], arguments: list[Expression]) -> list[Routine]:
        cheapest: list[Routine] = []
        least = 0
        for routine in candidates:
            cost = self._cost(routine, arguments)
            if cost != IMPOSSIBLE and (not cheapest or cost < least):
                cheapest, least = [routine], cost
            elif cost == least:
                cheapest.append(routine)
        return _least(cheapest, arguments, False)

    def _cost(self, routine: Routine, arguments: list[Expression]) -> int:
        parameters = routine.signature.parameters
        if routine.signature.is_variadic:
            arguments = arguments[: len(parameters)]
        count = len(arguments)
        if count > len(parameters) or (count < len(parameters) and not parameters[count].default):
            return IMPOSSIBLE
        total = 0
        for index, argument in enumerate(arguments):
            cost = self.argument_cost(parameters[index], argument)
            if cost == IMPOSSIBLE:
                return cost
            total += cost
        return total

    def argument_cost(self, parameter: Parameter, argument: Expression) -> int:
        wanted, given = parameter.type, argument.type
        if parameter.mode < ty.VAR:
            return (
                UNTYPED if wanted.kind == ty.UNTYPED else self._conversions.cost(argument, wanted)
            )
        if not is_variable(argument):
            is_slice = wanted.kind == ty.OPEN_ARRAY and given.kind == ty.OPEN_ARRAY
            return EQUAL if is_slice else IMPOSSIBLE
        if given is wanted:
            return EXACT
        if wanted.kind == ty.UNTYPED:
            return UNTYPED
        if ty.are_equal(given, wanted):
            return EQUAL
        if wanted.kind == ty.OPEN_ARRAY:
            return self._conversions.cost(argument, wanted)
        return FIRST if self._may_stand_for(given, parameter) else IMPOSSIBLE

    def _may_stand_for(self, given: Type, parameter: Parameter) -> bool:
        wanted = parameter.type
        if given.kind == ty.UNTYPED:
            return not self._parser.is_on(sw.DELPHI)
        if given.kind != wanted.kind:
            return False
        if given.kind == ty.SHORT_STRING:
            return parameter.has_bound or not self._parser.is_on(sw.STRICT_VAR_STRINGS)
        if given.kind == ty.FILE:
            return element_of(wanted).kind >= ty.UNTYPED
        if given.kind == ty.POINTER:
            is_related = ty.descends(element_of(given), element_of(wanted))
            return is_related or is_untyped_pointer(given) or is_untyped_pointer(wanted)
        if given.kind == ty.INTEGER:
            return given.size == wanted.size and wanted.includes(given)
        return given.kind == ty.OBJECT and ty.descends(given, wanted)

    def operator(
        self, name: str, operands: list[Expression], result: Type | None
    ) -> Routine | None:
        """The user's operator for these operands. A conversion is also chosen by its result."""
        key = "operator " + name
        candidates: list[Routine] = []
        for type_ in [*[operand.type for operand in operands], result or NO_TYPE]:
            if isinstance(type_, Structure):
                _add_chain(type_.members.get(key), candidates)
        for scope in reversed(self._parser.scopes):
            _add_chain(scope.symbols.get(key), candidates)
        if not candidates:
            return None
        if result is None:
            return self.best(candidates, operands)
        if self.is_converting:  # conversions are not chained
            return None
        self.is_converting = True
        fitting = _returning(candidates, result)
        if result.kind == ty.SHORT_STRING and name == ":=":
            short = self._parser.standard.shortstring  # an operator for it serves every length
            general = [each for each in candidates if each.signature.result is short]
            fitting = general or ([] if self._has_two_lengths(candidates, operands) else fitting)
        best = self.best(fitting, operands)
        self.is_converting = False
        return best

    def _has_two_lengths(self, converters: list[Routine], operands: list[Expression]) -> bool:
        """Free Pascal cannot choose between conversions to two kinds of short string."""
        short = [each for each in converters if each.signature.result.kind == ty.SHORT_STRING]
        return (
            len([each for each in short if each.signature.parameters[0].type is operands[0].type])
            > 1
        )

    def converter(self, value: Expression, target: Type) -> Routine | None:
        if not self._parser.standard.has_converters:
            return None
        return self.operator(":=", [value], target)
