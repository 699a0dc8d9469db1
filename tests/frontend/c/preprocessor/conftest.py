"""Fixtures that run the preprocessor alone, in the test's own folder."""

import sys

import pytest

from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.preprocessor.options import PreprocessorOptions
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.frontend.c.tokens import END, KIND_MASK
from coachwhip.platform.x86_64 import X86_64_LINUX
from coachwhip.support.diagnostics import CompileError, Diagnostics, WarningOptions
from coachwhip.support.positions import SourceMap


@pytest.fixture
def begin(tmp_path, monkeypatch):
    """begin(source, *warning_flags, **dialect_and_option_fields) returns a Preprocessor."""
    monkeypatch.chdir(tmp_path)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(20000)

    def make(source, *flags, **settings):
        dialect, options, warnings = Dialect(), PreprocessorOptions(), WarningOptions()
        for field, value in settings.items():
            setattr(dialect if hasattr(dialect, field) else options, field, value)
        for flag in flags:
            warnings.apply(flag)
        diagnostics = Diagnostics(SourceMap(), warnings)
        preprocessor = Preprocessor(X86_64_LINUX, dialect, options, diagnostics)
        preprocessor.begin("test.c", source.encode() if isinstance(source, str) else source)
        return preprocessor

    yield make
    sys.setrecursionlimit(limit)


def all_tokens(preprocessor):
    output = preprocessor.output
    while output.count == 0 or output.items[output.count - 1] & KIND_MASK != END:
        preprocessor.fill()
    return list(output.items[: output.count - 1])


@pytest.fixture
def drain():
    return all_tokens


@pytest.fixture
def expand(begin):
    """Return the tokens' spellings, with a space between each two."""

    def spellings(source, **settings):
        preprocessor = begin(source, **settings)
        return " ".join(preprocessor.names.text_of(token) for token in all_tokens(preprocessor))

    return spellings


@pytest.fixture
def reject(begin):
    """Return the one error that stops the preprocessor."""

    def error(source, **settings):
        preprocessor = begin(source, **settings)
        with pytest.raises(CompileError) as raised:
            all_tokens(preprocessor)
        assert preprocessor.diagnostics.reported[-1:] == raised.value.diagnostics
        return raised.value.diagnostics[0]

    return error


@pytest.fixture
def messages(begin):
    """Return the warnings and notes, one line each."""

    def reported(source, *flags, **settings):
        preprocessor = begin(source, *flags, **settings)
        all_tokens(preprocessor)
        return [str(diagnostic) for diagnostic in preprocessor.diagnostics.reported]

    return reported
