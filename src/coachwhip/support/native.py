"""The names that mypyc turns into native code, without importing `typing`.

Every compiled module takes them from here. The type checker sees the real ones; at run time the
markers are inert, and importing `typing` would double the start-up time. This module is never
compiled.
"""

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr, u8, u16, u32, u64

__all__ = [
    "TYPE_CHECKING",
    "Final",
    "NoReturn",
    "append",
    "final",
    "i32",
    "i64",
    "mypyc_attr",
    "u8",
    "u16",
    "u32",
    "u64",
    "vec",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final, NoReturn, final
else:
    Final = NoReturn = None

    def final(definition):
        return definition
