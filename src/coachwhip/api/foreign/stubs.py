"""Machine code that moves one signature's arguments between a frame of bytes and a real call.

It is compiled from C, so it follows the calling convention exactly as the loaded code does.
"""

from __future__ import annotations

from functools import cache, lru_cache

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.converter import Converter, Void
from coachwhip.api.foreign.records import Record
from coachwhip.api.process.glue import glue_text, link_glue
from coachwhip.api.process.mapping import Mapping

_SLOT_ALIGNMENT = 16
_WIDENED = {
    passing.SIGNED: "long long",
    passing.UNSIGNED: "long long",
    passing.BOOLEAN: "long long",
    passing.FLOAT: "double",
}


@cache
def dispatcher() -> Mapping:
    return Mapping(link_glue(glue_text("calls.c")))


@lru_cache(maxsize=256)
def load_stub(text: str) -> Mapping:
    return Mapping(link_glue(text))


class Frame:
    """Room for a result, and then for each argument."""

    def __init__(self, result: Converter, arguments: list[Converter]) -> None:
        self.result = result
        self.arguments = arguments
        self.offsets: list[int] = []
        self.size = _room(result)
        for argument in arguments:
            self.offsets.append(self.size)
            self.size += _room(argument)

    def caller_text(self, named_count: int | None) -> str:
        """`stub(function, frame)`. If the function is variadic, so many arguments have names."""
        types = [f"t{index}" for index in range(len(self.arguments))]
        values = [f"*({t} *)(frame + {at})" for t, at in zip(types, self.offsets, strict=True)]
        parameters = types if named_count is None else [*types[:named_count], "..."]
        call = f"function({', '.join(values)})"
        if not isinstance(self.result, Void):
            call = f"*({_WIDENED.get(self.result.passing().kind, 'result')} *)frame = {call}"
        function = f"result (*function)({', '.join(parameters) or 'void'})"
        return f"{self._typedefs()}void stub({function}, char *frame) {{ {call}; }}"

    def callee_text(self, count: int) -> str:
        """`entries`: functions that each give a frame to the handler that has their number."""
        indices = range(len(self.arguments))
        parameters = ", ".join(f"t{index} a{index}" for index in indices) or "void"
        stores = "".join(f"*(t{i} *)(frame + {self.offsets[i]}) = a{i}; " for i in indices)
        ending = "" if isinstance(self.result, Void) else "return *(result *)frame;"
        lines = [f"void *handlers[{count}], (*call_python)(void **, char *, long);"]
        lines += [
            f"static result entry{n}({parameters}) {{"
            f" _Alignas({_SLOT_ALIGNMENT}) char frame[{self.size}]; {stores}"
            f" call_python(handlers + {n}, frame, {_room(self.result)}); {ending} }}"
            for n in range(count)
        ]
        lines.append(f"void *entries[] = {{ {', '.join(f'entry{n}' for n in range(count))} }};")
        return self._typedefs() + "\n".join(lines)

    def _typedefs(self) -> str:
        named = {"result": self.result} | {f"t{i}": item for i, item in enumerate(self.arguments)}
        lines = []
        for name, type_ in named.items():
            lines.append(f"typedef {type_.glue()} {name};\n")
            if isinstance(type_, Record):
                same = f"sizeof({name}) == {type_.size} && _Alignof({name}) == {type_.alignment}"
                lines.append(f'_Static_assert({same}, "this layout cannot be passed by value");\n')
        return "".join(lines)


def _room(type_: Converter) -> int:
    size = max(type_.size, 1)
    return size + -size % _SLOT_ALIGNMENT
