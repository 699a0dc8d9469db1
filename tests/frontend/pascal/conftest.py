import pytest


@pytest.fixture
def pc(whip):
    """pc("-O2", "a.pas")"""
    return lambda *arguments, **options: whip("pc", *arguments, **options)


@pytest.fixture
def run_pascal(whip, write):
    """run_pascal(source, *flags) runs a program, and gives what it printed."""

    def build_and_run(source, *flags):
        write("test.pas", source)
        return whip("run", *flags, "test.pas").stdout

    return build_and_run


@pytest.fixture
def reject_pascal(pc, write, tmp_path):
    """reject_pascal(source, *flags) asserts a clean refusal, and gives the diagnostics."""

    def reject(source, *flags):
        write("test.pas", source)
        result = pc("test.pas", *flags, check=False)
        assert result.returncode == 1, f"status {result.returncode}\n{result.stderr}"
        assert not (tmp_path / "test").exists()
        return result.stderr

    return reject
