"""Makes a C type that calling conventions treat as they would the aggregate that a Shape is of."""

from __future__ import annotations

from coachwhip.backend.csource.spelling import EXACT, HELD
from coachwhip.platform import scalars
from coachwhip.platform.scalars import F32, F64, F80, F128, I32, Shape, is_float, size_of

_Leaf = tuple[int, int, str]  # offset, size, and a declaration with {} for the name
_PASSED_IN_REGISTERS = 16  # padding in anything larger changes nothing
_EMPTY_MEMBERS = {
    scalars.HAS_ZERO_LENGTH_ARRAY: "u8 none[0];",
    scalars.HAS_EMPTY_ELEMENTS: "struct {} empty[1];",
    scalars.HAS_FLEXIBLE_ARRAY: "u8 rest[];",
}


class Shapes:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._names: dict[str, str] = {}

    def name(self, shape: Shape) -> str:
        """Empty if C has no such type."""
        if shape.is_complex and shape.fields[0][1] == F80:
            return "_Complex long double"
        if _is_scalar(shape):
            return HELD[shape.fields[0][1]]
        text = _definition(shape)
        if text and text not in self._names:
            self._names[text] = f"shape{len(self._names)}"
            self.definitions.append(f"typedef {text} {self._names[text]};\n")
        return self._names.get(text, "")


def _is_scalar(shape: Shape) -> bool:
    if len(shape.fields) != 1 or shape.contents or shape.vector_count or shape.bit_fields:
        return False
    type_ = shape.fields[0][1]
    is_plain = size_of(type_) == shape.size == shape.alignment == shape.natural_alignment
    return is_plain and type_ >= I32 and type_ != F32


def _leaves(shape: Shape) -> list[_Leaf]:
    leaves: list[_Leaf] = []
    vectors = shape.vector_count  # which of the fields they are makes no difference
    for offset, type_ in shape.fields:
        size, name = size_of(type_), EXACT[type_] if is_float(type_) else f"u{size_of(type_) * 8}"
        if vectors and type_ in (F64, F128):
            vectors, name = vectors - 1, f"lanes{size}"
        leaves.append((offset, size, name + " {}"))
    for offset, size in shape.bit_fields:
        fits = size <= 8
        leaves.append((offset, size, f"u64 {{}} : {size * 8}" if fits else f"u8 {{}}[{size}]"))
    return leaves


def _layers(leaves: list[_Leaf]) -> list[list[_Leaf]]:
    """Sets of leaves that do not overlap, each as full as it can be, that have them all."""
    layers: list[list[_Leaf]] = []
    for first in leaves:
        if not any(first in layer for layer in layers):
            layer = [first]
            for leaf in leaves:
                if all(leaf[0] >= at + size or at >= leaf[0] + leaf[1] for at, size, _ in layer):
                    layer.append(leaf)
            layers.append(sorted(layer))
    return layers or [[]]


def _definition(shape: Shape) -> str:
    leaves = _leaves(shape)
    layers = _layers(leaves)
    longest = max(layers, key=lambda layer: sum(layer[-1][:2]) if layer else 0)
    bodies = [_members(shape, layer, layer is longest) for layer in layers]
    if None in bodies:
        return ""
    empties = "".join(f" {text}" for bit, text in _EMPTY_MEMBERS.items() if shape.contents & bit)
    aligned = f"ALIGNED({shape.alignment})"
    # RISC-V takes a structure apart only if it has no union, pointer or vector.
    stays_whole = shape.contents & (scalars.HAS_UNION | scalars.HAS_POINTER) or shape.vector_count
    if len(leaves) == len(longest) and not stays_whole:
        return f"struct {aligned} {{ {bodies[0]}{empties} }}"
    parts = [f"struct {{ {body}{empties} }} layer{index};" for index, body in enumerate(bodies)]
    return f"union {aligned} {{ {' '.join(parts)} }}"


def _members(shape: Shape, layer: list[_Leaf], sets_size: bool) -> str | None:
    """Gaps are left by alignment where they can be, since bytes of padding count as integers."""
    natural = min(shape.natural_alignment, shape.alignment)
    members: list[str] = []
    gaps: list[range] = []
    end = 0
    for offset, size, declaration in layer:
        alignment = natural if not offset else min(offset & -offset, natural)
        if (end + alignment - 1) & -alignment != offset:
            gaps.append(range(end, offset))
            members.append(f"u8 gap{end}[{offset - end}];")
        packed = "" if declaration.startswith("u8") else " PACKED"
        members.append(f"{declaration.format(f'at{offset}')}{packed} ALIGNED({alignment});")
        end = offset + size
    if not layer or (sets_size and (end + shape.alignment - 1) & -shape.alignment != shape.size):
        gaps.append(range(end, shape.size))
        members.append(f"u8 gap{end}[{shape.size - end}] ALIGNED({1 if layer else natural});")
    if shape.size <= _PASSED_IN_REGISTERS:
        integers = [(at, size_of(type_)) for at, type_ in shape.fields if not is_float(type_)]
        words = {(at + n) // 8 for at, size in integers + shape.bit_fields for n in range(size)}
        if any(byte // 8 not in words for gap in gaps for byte in gap):
            return None
    return " ".join(members)
