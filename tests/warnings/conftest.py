import re

import pytest

WARNING = re.compile(r"^test\.c:(\d+):\d+: warning: (.*?)(?: \[-W([\w-]+)=?\])?$", re.MULTILINE)


@pytest.fixture
def warnings_of(cc, write):
    """warnings_of(source, *flags) compiles, and lists each warning's line, name and message."""

    def compile_source(source, *flags, compiler=cc):
        write("test.c", source)
        text = compiler("-c", "test.c", *flags, env={"LC_ALL": "C"}).stderr
        return sorted((int(line), name, message) for line, message, name in WARNING.findall(text))

    return compile_source


@pytest.fixture
def warns_as_marked(warnings_of, gcc):
    """Asserts that the warnings, ours and gcc's, are those that `// -Wname` comments mark."""

    def compare(source, *flags):
        marked = {
            (number, name)
            for number, line in enumerate(source.splitlines(), 1)
            for name in re.findall(r" -W([\w-]+)", line.partition("//")[2])
        }
        assert {found[:2] for found in warnings_of(source, *flags, compiler=gcc)} == marked
        assert {found[:2] for found in warnings_of(source, *flags)} == marked

    return compare
