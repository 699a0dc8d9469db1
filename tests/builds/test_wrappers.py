"""ccache and distcc stand in front of the compiler, as docs/building.md sets them up."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import librt
import pytest

import coachwhip
from buildsupport import launchers

pytestmark = pytest.mark.slow

SOURCE = r"""
#include <stdio.h>
#include "answer.h"
#pragma pack(1)
struct packed { char c; int i; };
int main(void) { int spare; printf("%d %zu %d\n", ANSWER, sizeof(struct packed), __coachwhip__); }
"""
FLAGS = ["-O2", "-g", "-Wall", "-MD", "-c", "main.c", "-o", "main.o"]


@pytest.fixture
def environment(whip_bin, tmp_path):
    (tmp_path / "distcc").mkdir()
    return {
        "PATH": f"{whip_bin}:{os.environ['PATH']}",
        "CCACHE_DIR": str(tmp_path / "ccache"),
        "DISTCC_DIR": str(tmp_path / "distcc"),
    }


@pytest.fixture
def build(run, write, environment, tmp_path):
    """build(wrapper, answer) compiles through the wrapper, and checks all that comes back."""
    write("main.c", SOURCE)

    def compile_and_check(wrapper, answer, **variables):
        write("answer.h", f"#define ANSWER {answer}\n")
        for name in ("main.c", "answer.h"):  # ccache distrusts a file that has just been written
            os.utime(tmp_path / name, (1e9, 1e9))
        for name in ("main.o", "main.d"):
            (tmp_path / name).unlink(missing_ok=True)
        settings = {**environment, **variables}
        assert "main.c:6:22: warning" in run(wrapper, "whip-cc", *FLAGS, env=settings).stderr
        assert "answer.h" in (tmp_path / "main.d").read_text()
        run(wrapper, "whip-cc", "main.o", env=settings)
        assert run("./a.out").stdout == f"{answer} 5 1\n"

    return compile_and_check


@pytest.fixture
def hits_and_misses(run, environment):
    def count():
        lines = run("ccache", "--print-stats", env=environment).stdout.splitlines()
        counts = {name: int(number) for name, number in map(str.split, lines)}
        return counts["direct_cache_hit"] + counts["preprocessed_cache_hit"], counts["cache_miss"]

    return count


@pytest.fixture(scope="module")
def public_folder():
    """A copy of the compiler that any user can run, since distccd gives up root's rights."""
    python = sys.executable if os.getuid() else f"/usr/bin/python3.{sys.version_info.minor}"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        home = Path(coachwhip.__file__).parent.parent
        for package in (coachwhip, librt):
            shutil.copytree(package.__path__[0], folder / package.__name__)
        for library in home.glob("coachwhip*.so"):
            shutil.copy(library, folder)
        launchers.write_all(folder / "bin", f"#!{python}\nimport sys\nsys.path.append({name!r})")
        (folder / "compilers").write_text(f"{folder}/bin/whip-cc\n")
        yield folder


@pytest.fixture
def volunteer(public_folder, tmp_path):
    """A distccd on loopback. Gives the client's variables, which forbid compiling locally."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["distccd", "--daemon", "--no-detach", "--jobs=1", "--verbose", "--log-stderr"]
    command += ["--listen=127.0.0.1", "--allow=127.0.0.1", f"--port={port}"]
    variables = {"PATH": os.environ["PATH"], "DISTCC_CMDLIST": str(public_folder / "compilers")}
    log = tmp_path / "distccd.log"
    with log.open("w") as output, subprocess.Popen(command, env=variables, stderr=output) as server:
        try:
            deadline = time.monotonic() + 60
            while "listening on" not in log.read_text():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield {"DISTCC_HOSTS": f"127.0.0.1:{port}", "DISTCC_FALLBACK": "0"}
        finally:
            server.terminate()
    assert "COMPILE_OK" in log.read_text()


@pytest.mark.parametrize("mode", ["CCACHE_DIRECT", "CCACHE_NODIRECT", "CCACHE_DEPEND"])
def test_ccache(mode, build, hits_and_misses):
    for answer in (1, 1, 2, 1):
        build("ccache", answer, **{mode: "1"})
    assert hits_and_misses() == (2, 2)


def test_distcc(build, volunteer):
    build("distcc", 1, **volunteer)
    build("distcc", 2, **volunteer)


def test_distcc_behind_ccache(build, volunteer, hits_and_misses):
    for answer in (1, 1):
        build("ccache", answer, CCACHE_PREFIX="distcc", **volunteer)
    assert hits_and_misses() == (1, 1)
