import re

import pytest

SEPARATOR = "<<next>>\n"


@pytest.fixture
def gdb(run):
    """gdb("./test", "break f", "run", ...) returns what each command printed."""

    def session(program, *commands, **options):
        words = ["gdb", "-batch", "-nx", "-iex", "set debuginfod enabled off", "-ex", "set width 0"]
        for command in commands:
            words += ["-ex", command, "-ex", "echo " + SEPARATOR.replace("\n", "\\n")]
        result = run(*words, program, **options)
        # Where addresses cannot be fixed, as in some containers, gdb says so and carries on.
        complaints = [line for line in result.stderr.splitlines() if "randomization" not in line]
        assert not complaints
        return [answer.strip() for answer in result.stdout.split(SEPARATOR)[:-1]]

    return session


@pytest.fixture
def debug_c(cc, write, gdb):
    """debug_c(source, *commands) runs to the line marked `// stop`, and gives the commands there.

    Answers come without their `$1 = `, and with every address written as ADDRESS.
    """

    def session(source, *commands, compiler=cc, flags=()):
        write("test.c", source)
        compiler("-g", "test.c", "-o", "test", *flags)
        line = source[: source.index("// stop")].count("\n") + 1
        _, stop, *answers = gdb("./test", f"break test.c:{line}", "run", *commands)
        assert f"test.c:{line}\n" in stop
        return [re.sub(r"0x[0-9a-f]{6,}", "ADDRESS", re.sub(r"^\$\d+ = ", "", a)) for a in answers]

    return session


@pytest.fixture
def debugs_as_gcc(debug_c, gcc):
    """debugs_as_gcc(source, *commands) asserts that gdb answers alike for both builds."""

    def compare(source, *commands, flags=()):
        expected = debug_c(source, *commands, compiler=gcc, flags=flags)
        answers = debug_c(source, *commands, flags=flags)
        assert list(zip(commands, answers, strict=True)) == list(
            zip(commands, expected, strict=True)
        )
        return answers

    return compare
