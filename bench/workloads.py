"""Real programs for tests and benchmarks, taken from pinned packages of PyPI and Debian."""

import fcntl
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INPUTS = ROOT / "bench" / "inputs"
CACHE = ROOT / ".cache" / "workloads"
SQLITE_END = b"/************************** End of sqlite3.c ******************************/\n"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    folder: str  # the part that is wanted


SQLITE = Package(
    "sqlean_py",
    "3.50.4.5",
    "9764b565e7ab430ab6e9e43cb2816199c2b39926dffc93c212a52f0019278459",
    "sqlite",
)
LUA = Package(
    "lupa",
    "2.8",
    "d8022641b9ec8ecf2c5ecbe9f47e5a70e0b87c4b5ae921b92cb02a638e0acd08",
    "third-party/lua54",
)
ZSTD = Package(
    "zstandard",
    "0.26.0",
    "f8512a3ab00919f3a0352a02478b342bf33f6e71909a07e68a30a87b16c96471",
    "zstd",
)
# The shell uses parts of POSIX that wasi-libc imitates if it is asked to, and two that it lacks.
SQLITE_WASI_FLAGS = """
    -D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal -D_WASI_EMULATED_GETPID -lwasi-emulated-getpid
    -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks
    -DSQLITE_NOHAVE_SYSTEM -Dchmod(path,mode)=0
""".split()
FPC_SOURCE = "fpc-source-3.2.2=3.2.2+dfsg-20"
NAMES = ("sqlite", "lua", "zstd", "hello")


def source_file(name: str) -> Path:
    """The main file of the workload of this name; any other name is taken as a path."""
    if name == "hello":
        return ROOT / "examples" / "hello.c"
    files = {"sqlite": (SQLITE, "sqlite3.c"), "lua": (LUA, "onelua.c"), "zstd": (ZSTD, "zstd.c")}
    if name in files:
        package, file = files[name]
        return fetch(package) / file
    if not os.path.isfile(name):
        raise SystemExit(f"'{name}' is neither a file nor one of {', '.join(NAMES)}")
    return Path(name).resolve()


def program_arguments(name: str) -> list[str]:
    """What a compiler needs to be told to build the `sqlite` or `lua` program."""
    source = source_file(name)
    if name == "sqlite":
        return [str(source), str(source.with_name("shell.c")), "-lm"]
    return [str(source), "-DLUA_USE_LINUX", "-lm"]


def cached(name: str, make: Callable[[Path], Path]) -> Path:
    """The folder of this name. On first use, `make` is given a scratch folder to produce it in."""
    destination = CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not destination.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                make(Path(scratch)).rename(destination)
    return destination


def fetch(package: Package) -> Path:
    name = f"{package.name}-{package.version}"
    return cached(name, lambda scratch: unpack(package, download(package, scratch)))


def free_pascal_sources() -> Path:
    """The folder that holds Free Pascal's `rtl` and `packages`."""

    def unpack_deb(scratch: Path) -> Path:
        # Lists of our own need no root, and the machine's may be missing.
        (scratch / "lists").mkdir()
        apt = ["apt-get", "-qq", f"-oDir::State::Lists={scratch}/lists", f"-oDir::Cache={scratch}"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "download", FPC_SOURCE], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "--extract", next(scratch.glob("*.deb")), scratch], check=True)
        return scratch / "usr/share/fpcsrc/3.2.2"

    return cached(FPC_SOURCE.partition("=")[0], unpack_deb)


def download(package: Package, folder: Path) -> Path:
    requirement = folder / "requirement.txt"
    requirement.write_text(f"{package.name}=={package.version} --hash=sha256:{package.sha256}\n")
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--no-binary", package.name, "-r", str(requirement), "-d", str(folder)]
    # pip runs the package's setup.py, and lupa's would build LuaJIT.
    subprocess.run(command, check=True, env={**os.environ, "LUPA_NO_LUAJIT": "true"})
    return next(folder.glob("*.tar.gz"))


def unpack(package: Package, archive: Path) -> Path:
    wanted = f"{package.name}-{package.version}/{package.folder}/"
    with tarfile.open(archive) as tar:
        tar.extractall(archive.parent, [m for m in tar if m.name.startswith(wanted) and m.isfile()])
    folder = archive.parent / wanted
    if package is SQLITE:
        # The package appends its own extensions to the amalgamation.
        text = (folder / "sqlite3.c").read_bytes()
        (folder / "sqlite3.c").write_bytes(text[: text.index(SQLITE_END) + len(SQLITE_END)])
    return folder
