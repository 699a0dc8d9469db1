"""One project, with a static library, a shared library and a program, under each real tool."""

import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture
def tools(whip_bin):
    """The environment that chooses our tools."""
    return {name.upper(): str(whip_bin / f"whip-{name}") for name in ("cc", "ar", "ranlib", "nm")}


@pytest.fixture
def project(tmp_path):
    (tmp_path / "build").mkdir()
    return shutil.copytree(Path(__file__).with_name("project"), tmp_path / "project")


@pytest.fixture
def check_life_cycle(project, run, tmp_path):
    """Build, change a header, rebuild and install, given the command that builds."""

    def compiled_by_building(command):
        def times():
            return {path: path.stat().st_mtime_ns for path in (tmp_path / "build").rglob("*.o")}

        before = times()
        run(*command)
        changed = [path for path, time in times().items() if time != before.get(path)]
        return {path.name.partition(".")[0] for path in changed}

    def check(*command):
        assert compiled_by_building(command) == {"diagonal", "perimeter", "main"}
        assert run("build/shapes").stdout == "12 6 1 8 1\n"
        assert compiled_by_building(command) == set()

        (project / "settings.h").write_text("#define SIDES 9\n")
        assert compiled_by_building(command) == {"diagonal", "perimeter"}
        assert run("build/shapes").stdout == "27 9 1 8 1\n"

        run(*command, "install")
        shutil.rmtree(tmp_path / "build")
        assert run("installed/bin/shapes").stdout == "27 9 1 8 1\n"
        assert "installed/" in run("ldd", "installed/bin/shapes").stdout
        assert (tmp_path / "installed/lib/libperimeter.so.1").exists()

    return check


@pytest.mark.parametrize(
    "generator, builder, kind", [("Unix Makefiles", "make", "Debug"), ("Ninja", "ninja", "Release")]
)
def test_cmake(generator, builder, kind, project, tools, run, check_life_cycle, tmp_path):
    settings = [f"-DCMAKE_{name}={tools[name]}" for name in ("AR", "RANLIB")]
    settings += [f"-DCMAKE_BUILD_TYPE={kind}", f"-DCMAKE_INSTALL_PREFIX={tmp_path}/installed"]
    log = run("cmake", "-G", generator, "-S", project, "-B", "build", *settings, env=tools).stdout
    assert "Detecting C compiler ABI info - done" in log
    check_life_cycle(builder, "-C", "build")


def test_meson(project, tools, run, check_life_cycle, tmp_path):
    settings = [f"--prefix={tmp_path}/installed", "--libdir=lib"]
    run("meson", "setup", "build", project, *settings, env=tools)
    check_life_cycle("ninja", "-C", "build")


def test_autoconf_with_libtool(project, tools, run, check_life_cycle, tmp_path):
    run("autoreconf", "--install", cwd=project)
    prefix = f"--prefix={tmp_path}/installed"
    log = run(project / "configure", prefix, cwd=tmp_path / "build", env=tools).stdout
    assert "whip-ld) is GNU ld... yes" in log
    assert "whether to build shared libraries... yes" in log
    check_life_cycle("make", "-C", "build")
