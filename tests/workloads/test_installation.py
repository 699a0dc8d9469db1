"""Install the package as a user does, and run an example outside the checkout."""

import shutil
import sys
import sysconfig
import zipfile

import pytest

from bench.workloads import ROOT

pytestmark = pytest.mark.slow

CLEAN = {"PYTHONPATH": "", "COACHWHIP_INTERPRETED": ""}
SHIPPED = ["src", "buildsupport", "setup.py", "pyproject.toml", "README.md", "LICENSE"]


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    folder.mkdir()
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=litter)
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def install(run, environment, source, **variables):
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin" / "pip", "install", source, env={**CLEAN, **variables})
    return environment / "bin"


def check_installation(run, commands, kind):
    assert f"({kind})" in run(commands / "whip", "--version", env=CLEAN).stdout
    picture = run(commands / "whip", "run", ROOT / "examples" / "mandelbrot.c", env=CLEAN).stdout
    assert picture == (ROOT / "examples" / "mandelbrot.expected").read_text()


def test_compiled_wheel(checkout, run, write, tmp_path):
    # Objects are cached by content, so the ones from `pip install .` spare most of the build.
    for cache in ROOT.glob("build/temp.*"):
        shutil.copytree(cache, checkout / "build" / cache.name)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", checkout, env=CLEAN)
    [wheel] = (tmp_path / "dist").iterdir()
    assert wheel.name.endswith(sysconfig.get_platform().replace("-", "_") + ".whl")
    assert "coachwhip/py.typed" in zipfile.ZipFile(wheel).namelist()
    commands = install(run, tmp_path / "environment", wheel)
    check_installation(run, commands, "compiled")

    # pip hides the installed packages from the compiler that it starts for a build.
    write(
        "module/setup.py", "from setuptools import *\nsetup(ext_modules=[Extension('m', ['m.c'])])"
    )
    write("module/pyproject.toml", "[project]\nname = 'm'\nversion = '1'\n")
    write("module/m.c", "int by_coachwhip = __coachwhip__;")
    run(commands / "pip", "install", "./module", env={**CLEAN, "CC": str(commands / "whip-cc")})


def test_git_url_without_a_c_compiler_into_a_path_with_a_space(checkout, run, tmp_path):
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "test", cwd=checkout)
    commands = install(run, tmp_path / "my tools", f"git+{checkout.as_uri()}", CC="absent-cc")
    check_installation(run, commands, "interpreted")


def test_broken_build_is_an_error_unless_interpreted_is_asked_for(checkout, run, tmp_path):
    (checkout / "src" / "coachwhip" / "support" / "mistyped.py").write_text("x: int = 'text'\n")
    commands = install(run, tmp_path / "environment", checkout, COACHWHIP_INTERPRETED="1")
    assert "(interpreted)" in run(commands / "whip", "--version", env=CLEAN).stdout
    result = run(commands / "pip", "install", checkout, env=CLEAN, check=False)
    assert result.returncode != 0 and "mistyped.py" in result.stdout + result.stderr
