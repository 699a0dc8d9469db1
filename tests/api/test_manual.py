"""The examples in docs/python.md, and the types that a user's checker sees."""

import doctest
import os
import re
import sys
from pathlib import Path

import pytest

import coachwhip

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_examples_do_what_the_page_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"^```.*$", "", PAGE.read_text(), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, text.count(">>> "))


def test_page_names_everything_public():
    assert [name for name in coachwhip.__all__ if f"`{name}" not in PAGE.read_text()] == []


@pytest.mark.slow
def test_a_type_checker_knows_the_package(run, write):
    lines = [
        "import coachwhip",
        "data: bytes = coachwhip.compile('', opt=2)",
        "coachwhip.load('', libraries=['z']).anything(1)",
        "coachwhip.load('', debug='yes')",
        "coachwhip.nothing",
    ]
    write("user.py", "\n".join(lines))
    path = {"PYTHONPATH": os.path.dirname(coachwhip.__path__[0])}
    result = run(sys.executable, "-m", "mypy", "--strict", "user.py", env=path, check=False)
    assert re.findall(r"^(.*?:\d+): error", result.stdout, re.M) == ["user.py:4", "user.py:5"]
