"""The pragmas that the preprocessor passes on because they change declarations."""

from __future__ import annotations

from coachwhip.frontend.c.attributes import VISIBILITIES
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_SEPARATORS: Final = bytes.maketrans(b"(),=", b"    ")
_PACKINGS: Final = ("0", "1", "2", "4", "8", "16")


@final
class Pragmas:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self.packing: i64 = 0
        self._pushed_packings: Final[list[tuple[str, i64]]] = []
        self.visibilities: Final[list[str]] = []

    def obey(self) -> None:
        parser = self._parser
        position = parser.cursor.position()
        text = parser.cursor.name().spelling
        parser.cursor.advance()
        name, *words = text.translate(_SEPARATORS).decode("utf-8", "replace").split()
        if name == "pack":
            is_valid = self._pack(words)
        elif name == "GCC":
            is_valid = self._visibility(words[1:])
        elif name == "weak" and 1 <= len(words) <= 2:
            parser.linkage.make_weak(words[0], "".join(words[1:]), position)
            is_valid = True
        elif name == "redefine_extname" and len(words) == 2:
            parser.linkage.rename(words[0], words[1])
            is_valid = True
        elif name == "scalar_storage_order" and words != ["default"]:
            raise parser.error(position, "'#pragma scalar_storage_order' is not supported")
        else:
            is_valid = name == "scalar_storage_order"
        if not is_valid:
            parser.warn(position, "pragmas", f"malformed '#pragma {name}' is ignored")

    def _pack(self, words: list[str]) -> bool:
        numbers = [word for word in words if word[0].isdigit()]
        names = [word for word in words if word not in numbers]
        action, label = (*names, "", "")[:2]
        if action not in ("", "push", "pop") or any(n not in _PACKINGS for n in numbers):
            return False
        pushed = self._pushed_packings
        if action == "push":
            pushed.append((label, self.packing))
        elif action == "pop":
            if not pushed:
                return False
            if any(entry[0] == label for entry in pushed):
                while label and pushed[-1][0] != label:
                    pushed.pop()
            self.packing = pushed.pop()[1]
        if numbers or not action:
            self.packing = int(numbers[0]) if numbers else 0
        return True

    def _visibility(self, words: list[str]) -> bool:
        if words == ["pop"] and self.visibilities:
            self.visibilities.pop()
        elif words[:1] == ["push"] and words[-1] in VISIBILITIES:
            self.visibilities.append(words[-1])
        else:
            return False
        return True
