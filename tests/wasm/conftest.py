import pytest

TARGET = "--target=wasm32-wasi"


@pytest.fixture
def wasm_cc(cc):
    return lambda *arguments, **options: cc(TARGET, *arguments, **options)


@pytest.fixture
def run_wasm(whip, run):
    """run_wasm("a.wasm", "argument") validates a module, and runs it."""

    def validate_and_run(module, *arguments, **options):
        run("wasm-validate", module)
        return whip("run", module, *arguments, **options)

    return validate_and_run


@pytest.fixture
def refusal(wasm_cc, write, tmp_path):
    """refusal(source, *flags) asserts that nothing is built, and returns the diagnostics."""

    def refuse(source, *flags):
        result = wasm_cc(write("a.c", source), *flags, "-o", "output", check=False)
        assert result.returncode == 1 and not (tmp_path / "output").exists(), result.stderr
        return result.stderr

    return refuse
