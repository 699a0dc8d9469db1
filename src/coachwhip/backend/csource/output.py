"""One C file, which any number of units fill. It holds only what can be reached."""

from __future__ import annotations

import re

from coachwhip.backend.csource.prelude import prelude
from coachwhip.backend.csource.shapes import Shapes
from coachwhip.backend.csource.spelling import identifier, quoted
from coachwhip.backend.csource.symbols import (
    ALIAS,
    CODE,
    COMMON,
    DATA,
    LABEL,
    NOTHING,
    Entity,
    Symbols,
    resolved,
)
from coachwhip.codegen import cells
from coachwhip.codegen.cells import INTERNAL, WEAK
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

_KNOWN_ROUTINES: Final = {
    b"memcpy": "word @(word, word, word)",
    b"memmove": "word @(word, word, word)",
    b"memset": "word @(word, u32, word)",
}
# wasi-libc calls `main` by a name that says whether it has parameters.
_WASM_MAINS: Final = {"u32 @(void)": b"__main_void", "u32 @(u32, u32)": b"__main_argc_argv"}


@final
class CFile:
    def __init__(self, platform: Platform) -> None:
        self.platform: Final = platform
        self.symbols: Final = Symbols()
        self.shapes: Final = Shapes()
        self.hides_qualified_names = False  # those with a dot, which only these units can use
        self.link_requests: Final[list[str]] = []
        self._assembly: Final[list[bytes]] = []
        self._named_in_assembly: Final[set[bytes]] = set()
        self._reached: Final[list[Entity]] = []

    def add_assembly(self, text: bytes) -> None:
        self._assembly.append(text)
        self.note_names_in(text)

    def note_names_in(self, assembly: bytes) -> None:
        self._named_in_assembly.update(re.findall(rb"[A-Za-z_][\w.]*", assembly))

    def text(self) -> bytes:
        self._reach_from_roots()
        self._choose_names()
        spelled = [self._spell(resolved(e), signature) for e, signature in self.symbols.references]
        parts = [prelude(self.platform), "\n", *self.shapes.definitions]
        if self.link_requests:
            parts.insert(0, f"/* Link with: {' '.join(self.link_requests).replace('*/', '')} */\n")
        if self._assembly:
            lines = b"\n".join([b".pushsection .text", *self._assembly, b".popsection"])
            strings = "\n".join([quoted(line + b"\n") for line in lines.split(b"\n")])
            parts.append(f"__asm__(\n{strings});\n")
        defined = [entity for entity in self.symbols.definitions if entity.is_reached]
        parts += [self._declaration(entity) for entity in self._reached if entity.kind == NOTHING]
        parts += [self._declaration(entity) for entity in defined if entity.kind < ALIAS]
        parts += [self._declaration(entity) for entity in defined if entity.kind == ALIAS]
        parts += [self._data(entity) for entity in defined if entity.kind == DATA]
        for entity in defined:
            if entity.kind == CODE:
                pieces = entity.pieces
                for index in range(1, len(pieces), 2):
                    pieces[index] = spelled[int(pieces[index])]
                pieces[1] = entity.name
                parts += pieces
        return "".join(parts).encode("ascii", "backslashreplace")

    # What is needed

    def _reach_from_roots(self) -> None:
        symbols = self.symbols
        for entity in symbols.entities:
            if entity.attributes and entity.meant is not entity:
                resolved(entity).attributes.extend(entity.attributes)
        for entity in symbols.definitions:
            symbol = entity.symbol
            if entity.meant is not entity:
                continue
            if symbol.name in self._named_in_assembly or symbol.traits & cells.KEPT:
                entity.is_kept = True
            elif symbol.section or symbol.is_retained:
                entity.is_kept = True
            elif self.hides_qualified_names and b"." in symbol.name:
                entity.linkage = INTERNAL
            if entity.is_kept or entity.linkage != INTERNAL or entity.attributes:
                self._reach(entity)
        for entity in self._reached:
            for index in range(1, len(entity.pieces), 2):
                self._reach(symbols.references[int(entity.pieces[index])][0])
            if entity.data is not None:
                for target, _ in entity.data.addresses.values():
                    self._reach(symbols.entity(target))
            if entity.original is not None:
                self._reach(entity.original)

    def _reach(self, entity: Entity) -> None:
        meant = resolved(entity)
        if not meant.signature and meant.kind == NOTHING and entity.calls:
            meant.signature = next(iter(entity.calls))
        if not meant.is_reached:
            meant.is_reached = True
            self._reached.append(meant)

    # Names

    def _choose_names(self) -> None:
        """Each ends in `_`, so it is no keyword, macro, built-in function or local."""
        taken = {entity.symbol.name.decode("latin-1") for entity in self._reached}
        counts: dict[str, int] = {}
        for entity in self._reached:
            stem = identifier(entity.symbol.name or b"data").rstrip("_")
            name = stem + "_"
            while name in taken:
                counts[stem] = counts.get(stem, 1) + 1
                name = f"{stem}{counts[stem]}_"
            taken.add(name)
            entity.name = name

    def _spell(self, entity: Entity, signature: str) -> str:
        if entity.kind == LABEL:
            return f"(u8 *){entity.size}"
        if not signature:
            return "(u8 *)&" + entity.name
        name = entity.symbol.name
        if entity.kind == NOTHING and name in _KNOWN_ROUTINES:
            if signature == _KNOWN_ROUTINES[name].replace("word", self._word()):
                return name.decode().upper()
        own = _root(entity).signature
        # A call without a prototype looks like one to a variadic function.
        if signature == own or signature.replace(", ...", "") == own:
            return entity.name
        return f"(({signature.replace('@', '(*)')})(word)&{entity.name})"

    def _word(self) -> str:
        return f"u{self.platform.pointer_size * 8}"

    # Declarations and data

    def _declaration(self, entity: Entity) -> str:
        symbol, name, root = entity.symbol, entity.name, _root(entity)
        is_private = entity.linkage == INTERNAL and entity.kind != NOTHING
        before = ""
        if not symbol.name and entity.kind == NOTHING:  # a label or an object in code that is gone
            return f"static u8 {name}[1];\n"
        if entity.kind == ALIAS:
            text = f"__typeof__({root.name}) {name}"
        elif root.signature or symbol.is_function:
            text = (root.signature or "void @(void)").replace("@", name)
        else:
            text = self._object(entity)
            if entity.data is not None and entity.data.addresses:
                members = [member for member, _ in self._members(entity)]
                before = f"struct PACKED {name} {{ {' '.join(members)} }};\n"
        if symbol.is_thread_local:
            text = "__thread " + text
        if symbol.name and (not is_private or entity.is_kept):
            text += f" __asm__({quoted(self._link_name(entity))})"
        attributes = _attributes(entity, is_private)
        if attributes:
            text += f" __attribute__(({', '.join(attributes)}))"
        storage = "static " if is_private else "" if entity.kind == COMMON else "extern "
        return f"{before}{storage}{text};\n"

    def _link_name(self, entity: Entity) -> bytes:
        name = entity.symbol.name
        if not (self.platform.is_wasm and name == b"main" and entity.kind == CODE):
            return name
        if entity.signature not in _WASM_MAINS:
            wanted = "a 'main' other than 'int main(void)' or 'int main(int, char **)'"
            raise plain_error(f"for WebAssembly, {wanted} cannot be written as C")
        return _WASM_MAINS[entity.signature]

    def _object(self, entity: Entity) -> str:
        qualifier = "const " if entity.is_read_only else ""
        if entity.data is not None and entity.data.addresses:
            return f"{qualifier}struct {entity.name} {entity.name}"
        return f"{qualifier}u8 {entity.name}[{'' if entity.kind == NOTHING else entity.size}]"

    def _data(self, entity: Entity) -> str:
        storage = "static " if entity.linkage == INTERNAL else ""
        if entity.symbol.is_thread_local:
            storage += "__thread "
        data = entity.data
        if data is not None and data.addresses:
            value = "{\n    " + ",\n    ".join([text for _, text in self._members(entity)]) + "}"
        else:
            value = _bytes(b"" if data is None else data.contents.getvalue(), entity.size)
        return f"{storage}{self._object(entity)} = {value};\n"

    def _members(self, entity: Entity) -> list[tuple[str, str]]:
        """The declaration and the value of each address in an object, and of the bytes between."""
        data = entity.data
        assert data is not None
        contents = data.contents.getvalue()
        members: list[tuple[str, str]] = []
        end: i64 = 0
        for offset in [*sorted(data.addresses), entity.size]:
            if offset > end:
                value = _bytes(contents[end:offset], offset - end)
                members.append((f"u8 at{end}[{offset - end}];", value))
            if offset < entity.size:
                target, addend = data.addresses[offset]
                address = self._spell(resolved(self.symbols.entity(target)), "")
                members.append((f"u8 *at{offset};", f"{address} + {addend}" if addend else address))
                end = offset + self.platform.pointer_size
        return members


def _bytes(contents: bytes, size: i64) -> str:
    return quoted(contents.rstrip(b"\0")) if size else "{}"


def _root(entity: Entity) -> Entity:
    """What an alias names in the end."""
    while entity.original is not None:
        entity = resolved(entity.original)
    return entity


def _attributes(entity: Entity, is_private: bool) -> list[str]:
    symbol = entity.symbol
    attributes = list(entity.attributes)
    if entity.kind == ALIAS:
        root = _root(entity)
        if root.kind == NOTHING:
            raise plain_error("an alias of what only assembly defines cannot be written as C")
        is_renamed = root.linkage == INTERNAL and not root.is_kept
        attributes.append(
            f"alias({quoted(root.name.encode() if is_renamed else root.symbol.name)})"
        )
    elif entity.kind != NOTHING:
        if symbol.alignment > 1:
            attributes.append(f"aligned({symbol.alignment})")
        if symbol.section:
            attributes.append(f"section({quoted(symbol.section)})")
    if not is_private and symbol.visibility != "default":
        attributes.append(f'visibility("{symbol.visibility}")')
    for word, applies in [
        ("weak", entity.linkage == WEAK),
        ("common", entity.kind == COMMON),
        ("used", entity.is_kept),
        ("retain", symbol.is_retained and entity.kind != NOTHING),
        ("returns_twice", symbol.is_function and symbol.returns_twice()),
        ("noinline", entity.kind == CODE and symbol.traits & cells.NEVER_INLINE != 0),
        ("cold", symbol.is_function and symbol.traits & cells.COLD != 0),
    ]:
        if applies:
            attributes.append(word)
    return attributes
