"""Gather mypyc's C into few translation units.

Reading Python's headers takes as long as compiling a typical module, so the modules of one
package are compiled together.
"""

import re
from collections import defaultdict
from pathlib import Path

from mypyc.namegen import exported_name

from buildsupport.groups import Group

RARE_CALLS = Path(__file__).with_name("rare_calls.h")
HEAP = Path(__file__).with_name("heap.c")
SHIM = Path(__file__).with_name("shim.h")
# Entry points for interpreted callers, and module bodies: they are half of the C, and run rarely.
COLD_FUNCTION = re.compile(
    r"^(?=(PyObject \*CPyPy_\w+|char CPyDef_\w+___top_level__)\(.*\{$)", re.MULTILINE
)


def mark_cold_functions(text: str) -> str:
    return COLD_FUNCTION.sub("__attribute__((cold)) ", text)


def by_package(modules: list[str]) -> dict[str, list[str]]:
    packages = defaultdict(list)
    for module in modules:
        packages[module.rpartition(".")[0]].append(module)
    return packages


def units(group: Group, modules: dict[str, Group]) -> dict[str, str]:
    """The text of each translation unit of a group's library, by file name."""
    packages = by_package([module for module in modules if modules[module] == group])
    packages["tables"] = [group.library]
    return {
        f"{group.name}.{package}.c": RARE_CALLS.read_text()
        + "".join(f'#include "__native_{exported_name(member)}.c"\n' for member in members)
        for package, members in packages.items()
    }


def shim(members: list[str], modules: dict[str, Group]) -> str:
    """The C of one small library that can be imported as any of a package's modules."""
    return SHIM.read_text() + "".join(
        f'MODULE({module.rpartition(".")[2]}, "{modules[module].library}__mypyc",'
        f' "{exported_name(module)}")\n'
        for module in members
    )
