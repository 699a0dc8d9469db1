"""The table of generators."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scripts.differential import (
    bit_fields,
    comparisons,
    constants,
    csmith,
    expressions,
    initialisers,
    macros,
    pascal_expressions,
    pascal_sets,
    pascal_strings,
    signatures,
)
from scripts.differential.trials import Trial


@dataclass(frozen=True)
class Generator:
    program: Callable[[int], str]  # from a seed
    comparison: Callable[[Path, Trial], None]
    suffix: str = ".c"

    def compare(self, text: str, trial: Trial) -> None:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "random").with_suffix(self.suffix)
            source.write_text(text)
            self.comparison(source, trial)


GENERATORS = {
    "csmith": Generator(csmith.program, comparisons.c_output),
    "signatures": Generator(signatures.program, comparisons.c_calls),
    "expressions": Generator(expressions.program, comparisons.c_output),
    "initialisers": Generator(initialisers.program, comparisons.c_output),
    "bit-fields": Generator(bit_fields.program, comparisons.c_output),
    "constants": Generator(constants.program, comparisons.c_output),
    "macros": Generator(macros.program, comparisons.c_tokens),
    "pascal-expressions": Generator(pascal_expressions.program, comparisons.pascal_output, ".pas"),
    "pascal-sets": Generator(pascal_sets.program, comparisons.pascal_output, ".pas"),
    "pascal-strings": Generator(pascal_strings.program, comparisons.pascal_output, ".pas"),
}
