"""Hands each intrinsic to the part that expands it."""

from __future__ import annotations

from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.intrinsics.input_output import InputOutput
from coachwhip.frontend.pascal.intrinsics.invocation import Invocation
from coachwhip.frontend.pascal.intrinsics.numbers import Numbers
from coachwhip.frontend.pascal.intrinsics.packing import transfer
from coachwhip.frontend.pascal.intrinsics.sequences import Sequences
from coachwhip.frontend.pascal.intrinsics.storage import Storage
from coachwhip.frontend.pascal.model import symbols as sy
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import all_of, library_call
from coachwhip.frontend.pascal.model.tree import (
    BREAK,
    CONTINUE,
    EXIT,
    Expression,
    Leaving,
    OwnFrame,
    Sequence,
    ShortCircuit,
    Store,
)
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_ABOUT_TYPES: Final = frozenset(
    "addr bitsizeof default gettypekind high ismanagedtype length low ofs sizeof typeinfo".split()
)


@final
class Intrinsics:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._build: Final = parser.build
        self._input_output: Final = InputOutput(parser)
        self._numbers: Final = Numbers(parser)
        self._storage: Final = Storage(parser)
        self.sequences: Final = Sequences(parser)

    def expand(self, name: str, position: int) -> Expression:
        if name.startswith("write") or name == "str":
            return self._input_output.write(name, position)
        if name == "new" or name == "dispose":
            return self._storage.new_or_dispose(name, position)
        parser = self._parser
        designators = parser.designators
        outer, designators.is_unevaluated = designators.is_unevaluated, name in _ABOUT_TYPES
        call = Invocation(parser, name, parser.expressions.arguments(), position)
        designators.is_unevaluated = outer
        if name.startswith("get_"):
            return self._frames(call)
        if name == "pack" or name == "unpack":
            return transfer(parser, call)
        result = (
            self._numbers.expand(call)
            or self.sequences.expand(call)
            or self._storage.expand(call)
            or self._input_output.expand(call)
        )
        if result is not None:
            return result
        return self._assert(call) if name == "assert" else self._leave(call)

    def _frames(self, call: Invocation) -> Expression:
        pointer = self._parser.standard.pointer
        is_of_caller = call.name.startswith("get_caller")
        call.count(int(is_of_caller), 2 * int(is_of_caller))
        if call.name == "get_frame":
            return OwnFrame(pointer)
        return library_call(
            call.name, [call.converted(0, pointer)] if is_of_caller else [], pointer
        )

    def _assert(self, call: Invocation) -> Expression:
        parser, standard = self._parser, self._parser.standard
        call.count(1, 2)
        test = call.converted(0, standard.boolean)
        has_message = len(call.arguments) == 2
        message = call.arguments[1] if has_message else parser.strings.literal(b"")
        text = parser.strings.characters(message, call.position)
        if not parser.is_on(sw.ASSERTIONS):
            return all_of([])
        failure = library_call("AssertionFailed", [text, self._build.source_place(call.position)])
        otherwise = Sequence(failure, self._build.truth(True))
        return all_of([ShortCircuit(standard.boolean, True, test, otherwise)])

    def _leave(self, call: Invocation) -> Expression:
        parser, build, body = self._parser, self._build, self._parser.body
        call.count(0, int(call.name == "exit"))
        first = all_of([])
        if call.name == "break" or call.name == "continue":
            if not body.loop_depth:
                raise call.error(f"'{call.name}' is not inside a loop")
            return Leaving(first, BREAK if call.name == "break" else CONTINUE)
        if call.arguments:
            if body.result is None or body.routine.kind == sy.CONSTRUCTOR:
                raise call.error("only a function can exit with a value")
            first = parser.assignments.assign(
                build.use(body.result), call.arguments[0], call.position
            )
        elif call.name == "fail":
            if body.routine.kind != sy.CONSTRUCTOR or body.result is None:
                raise call.error("'Fail' is only for constructors")
            result = parser.assignments.writable(build.use(body.result), call.position)
            first = Store(
                result, build.truth(False) if result.type.kind == ty.BOOLEAN else build.nil()
            )
        return Leaving(first, EXIT)
