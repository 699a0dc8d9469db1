"""The texts in the project's tests and examples, and what they compile to."""

import ast
import re
import subprocess
import tempfile
from pathlib import Path

from scripts.mutation.isolation import Worker

ROOT = Path(__file__).resolve().parents[2]
LONGEST = 10_000
LOOKS_LIKE_C = re.compile(r"\b(int|char|void|struct|double|long)\b.*;|^# *(define|if|pragma)", re.M)
LOOKS_LIKE_PASCAL = re.compile(r"\bbegin\b.*\bend\b|^(type|var|const|unit) .*;", re.I | re.S)


class Corpus:
    def __init__(self, folders: list[Path]) -> None:
        self._paths = sorted(path for folder in folders for path in folder.rglob("*.*"))

    def files(self, *patterns: str) -> list[Path]:
        paths = [path for path in self._paths if any(map(path.match, patterns))]
        return [path for path in paths if path.suffix == ".py" or path.stat().st_size < LONGEST]

    def strings(self, *patterns: str) -> list[str]:
        """The string constants in some of the tests."""
        nodes = [n for path in self.files(*patterns) for n in ast.walk(ast.parse(path.read_text()))]
        values = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(value for value in values if isinstance(value, str)))

    def c_snippets(self) -> list[bytes]:
        texts = [text for text in self.strings("*.py") if LOOKS_LIKE_C.search(text)]
        for path in self.files("constraints/*.txt"):
            rows = [line.partition("  =>") for line in path.read_text().splitlines()]
            texts += [code.replace("@", "").replace("\\n", "\n") for code, mark, _ in rows if mark]
        return encoded(texts)

    def pascal_snippets(self) -> list[bytes]:
        texts = [text for text in self.strings("*pascal*.py") if LOOKS_LIKE_PASCAL.search(text)]
        return encoded([text if "end." in text else text + " begin end." for text in texts])


def encoded(texts: list[str]) -> list[bytes]:
    return [text.encode(errors="replace") for text in texts]


def product(command: str, files: dict[str, bytes]) -> bytes:
    """The file `out` that a command makes from some files; empty if it refuses them."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in files.items():
            (folder / name).write_bytes(data)
        tool, *words = command.split()
        if tool == "whip":
            with Worker() as worker:
                worker.run(words, folder)
        else:
            subprocess.run([tool, *words], cwd=folder, capture_output=True)
        return (folder / "out").read_bytes() if (folder / "out").exists() else b""
