"""Machine code that moves one signature's arguments between a frame of bytes and a real call.

It is compiled from C, so it follows the calling convention exactly as the loaded code does.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any

from coachwhip.api.foreign import passing
from coachwhip.api.foreign.converter import Converter, Void
from coachwhip.api.foreign.memory import Owner
from coachwhip.api.foreign.passing import RESULT, Passing
from coachwhip.api.foreign.records import Record
from coachwhip.api.process.glue import Glue, glue_text

BATCH_SIZE = 16  # of the entry points of callbacks
_PLAN_HEAD = struct.Struct("PPPnnn")  # `struct plan` in runtime/python/calls.c
_SLOT_ALIGNMENT = 16
_WIDENED = {
    passing.SIGNED: "long long",
    passing.UNSIGNED: "long long",
    passing.BOOLEAN: "long long",
    passing.FLOAT: "double",
}


@cache
def dispatcher() -> Glue:
    return Glue(glue_text("calls.c"))


@lru_cache(maxsize=256)
def load_stub(text: str) -> Glue:
    return Glue(text)


class Frame:
    """Room for a result, and then for each argument."""

    def __init__(self, result: Converter, arguments: list[Converter]) -> None:
        self.result = result
        self.arguments = arguments
        self.offsets: list[int] = []
        self.callbacks: dict[int, int] = {}  # the entry point of each callable, by its `id`
        self.size = _room(result)
        for argument in arguments:
            self.offsets.append(self.size)
            self.size += _room(argument)

    def plan(
        self, function: int = 0, stub: int = 0, name: int = 0, releases: bool = False
    ) -> bytes:
        """A `struct plan`. It has the addresses of objects that the frame keeps alive."""
        head = _PLAN_HEAD.pack(function, stub, name, len(self.arguments), self.size, releases)
        return head + b"".join(map(bytes, self._passings))

    @cached_property
    def _passings(self) -> list[Passing]:
        passings = []
        for type_, offset in zip([self.result, *self.arguments], [0, *self.offsets], strict=True):
            passings.append(how := type_.passing())
            how.offset, how.size = offset, type_.size
        return passings

    def decode(self, find_library: Callable[[], Any], index: int, data: bytes) -> Any:
        type_ = self.result if index == RESULT else self.arguments[index]
        return type_.decode(data, find_library() or Owner())

    def caller_text(self, named_count: int | None) -> str:
        """`stub(function, frame)`. If the function is variadic, so many arguments have names."""
        types = [f"t{index}" for index in range(len(self.arguments))]
        values = [f"*({t} *)(frame + {at})" for t, at in zip(types, self.offsets, strict=True)]
        parameters = types if named_count is None else [*types[:named_count], "..."]
        call = f"function({', '.join(values)})"
        if not isinstance(self.result, Void):
            call = f"*({_widened(self.result, 'result')} *)frame = {call}"
        function = f"result (*function)({', '.join(parameters) or 'void'})"
        return f"{self._typedefs()}void stub({function}, char *frame) {{ {call}; }}"

    @cached_property
    def callee_text(self) -> str:
        """`entries`: functions that each give a frame to the handler that has their number."""
        count = BATCH_SIZE
        parameters = ", ".join(f"t{i} a{i}" for i in range(len(self.arguments))) or "void"
        stores = "".join(
            f"*({_widened(item, f't{i}')} *)(frame + {self.offsets[i]}) = a{i}; "
            for i, item in enumerate(self.arguments)
        )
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


def _widened(type_: Converter, name: str) -> str:
    """The C type in which a value goes to Python."""
    return _WIDENED.get(type_.passing().kind, name)


def _room(type_: Converter) -> int:
    size = max(type_.size, 1)
    return size + -size % _SLOT_ALIGNMENT
