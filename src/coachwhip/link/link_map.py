"""`-Map`: a listing of where each section and global symbol went."""

from __future__ import annotations

from coachwhip.link.layout import Layout
from coachwhip.link.model import InputSection, LinkSymbol
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile.source import readable


def describe_layout(layout: Layout, table: SymbolTable) -> str:
    symbols: dict[InputSection, list[LinkSymbol]] = {}
    for symbol in table.globals.values():
        if symbol.section is not None:
            symbols.setdefault(symbol.section, []).append(symbol)
    lines = [f"{'address':>16} {'size':>8} section, input, symbol"]
    for output in layout.sections:
        header = output.header
        lines.append(_line(header.address, header.size, readable(header.name)))
        for member in output.members:
            origin = "(linker)" if member.file is table.internal else member.file.name
            lines.append(_line(member.address, member.size, f"  {origin}:{readable(member.name)}"))
            for symbol in sorted(symbols.get(member, []), key=lambda item: item.value):
                lines.append(_line(symbol.address(), symbol.size, f"    {symbol.describe()}"))
    return "\n".join(lines) + "\n"


def _line(address: int, size: int, text: str) -> str:
    return f"{address:16x} {size:8x} {text}"
