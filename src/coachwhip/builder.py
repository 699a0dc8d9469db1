"""Coachwhip's back ends, for a language of your own. docs/builder.md is the manual."""

from coachwhip.api.builder.code import Code
from coachwhip.api.builder.module import Module
from coachwhip.api.builder.names import Function, Global, Label, Local
from coachwhip.api.builder.types import (
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    POINTER,
    U8,
    U16,
    U32,
    U64,
    Array,
    BuildError,
    Record,
    Scalar,
    Signature,
)

__all__ = [
    "F32",
    "F64",
    "I8",
    "I16",
    "I32",
    "I64",
    "POINTER",
    "U8",
    "U16",
    "U32",
    "U64",
    "Array",
    "BuildError",
    "Code",
    "Function",
    "Global",
    "Label",
    "Local",
    "Module",
    "Record",
    "Scalar",
    "Signature",
]
