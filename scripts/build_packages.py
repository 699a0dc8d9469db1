"""Install Python packages that bring C, unpatched, with a given compiler, and run their checks."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from bench import workloads
from bench.workloads import Package

# What `dpkg-buildflags` gives with `hardening=+all`
HARDENING = {
    "CFLAGS": "-g -O2 -fstack-protector-strong -Wformat -Werror=format-security",
    "CPPFLAGS": "-Wdate-time -D_FORTIFY_SOURCE=2",
    "LDFLAGS": "-Wl,-z,relro -Wl,-z,now",
}
PYTEST = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "-c", os.devnull, "--rootdir=."]

# sqlean.py ships no tests.
SQLEAN_CHECK = """
import hashlib, sqlean
sqlean.extensions.enable_all()
database = sqlean.connect(":memory:")
database.execute("create virtual table notes using fts5(text)")
database.executemany("insert into notes values (?)", [(f"note {n} of many",) for n in range(999)])
row = database.execute('''
    select count(*), median(rowid), hex(crypto_sha256('whip')), regexp_substr('ab12c', '[0-9]+'),
        fuzzy_leven('kitten', 'sitting'), text_upper('é'), time_fmt_date(time_date(2023, 2, 30))
    from notes where notes match 'many'
''').fetchone()
digest = hashlib.sha256(b"whip").hexdigest().upper()
assert row == (999, 500, digest, "12", 3, "É", "2023-03-02"), row
"""


@dataclass(frozen=True)
class Project:
    package: Package  # its `folder` holds the tests
    check: list[str]  # arguments for Python
    copy_to: str = "tests"  # where the check, which runs beside `site`, expects that folder


PROJECTS = {
    "markupsafe": Project(
        Package(
            "markupsafe",
            "3.0.4",
            "2e9ad7dd851bf45fab9f75cbff4cb493fee9979e8d8c7c9c3ee119022518edd6",
            "tests",
        ),
        [*PYTEST, "tests"],
    ),
    "bitarray": Project(
        Package(
            "bitarray",
            "3.13.0",
            "b022a531f1010e01f9d7336760243429684f05e2499d5c4c2ce29edb08f30e53",
            "",
        ),
        ["-c", "import bitarray; assert bitarray.test().wasSuccessful()"],
    ),
    "cffi": Project(
        Package(
            "cffi",
            "2.1.1",
            "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be",
            "src/c",
        ),
        [*PYTEST, "tests/test_c.py"],
    ),
    "zstandard": Project(
        replace(workloads.ZSTD, folder="tests"), [*PYTEST, "tests", "--ignore-glob=*_fuzzing.py"]
    ),
    "sqlean.py": Project(replace(workloads.SQLITE, folder=""), ["-c", SQLEAN_CHECK]),
    "lupa": Project(
        replace(workloads.LUA, folder="lupa/tests"),
        ["-m", "unittest", "lupa.tests.test"],
        "site/lupa/tests",
    ),
}


class Failure(Exception):
    """Holds what the failed step printed."""


def build_and_check(name: str, cc: str, hardened: bool, folder: Path) -> str:
    """Install into `folder`/site, and return what the package's check prints."""
    project, site = PROJECTS[name], folder / "site"
    archive = _source_archive(project.package)
    variables = {"CC": cc, "LUPA_NO_LUAJIT": "true", **(HARDENING if hardened else {})}
    install = ["-m", "pip", "install", "--no-cache-dir", "--no-deps", "--no-compile"]
    _python([*install, f"--target={site}", str(archive)], folder, variables)
    if not any(site.rglob("*.so")):
        raise Failure("the package fell back to pure Python")
    if project.package.folder:
        shutil.unpack_archive(archive, folder)
        source = folder / archive.name.removesuffix(".tar.gz")
        shutil.copytree(source / project.package.folder, folder / project.copy_to)
    return _python(project.check, folder, {"PYTHONPATH": str(site)})


def _source_archive(package: Package) -> Path:
    archive = workloads.CACHE / f"{package.name}-{package.version}.tar.gz"
    if not archive.exists():
        workloads.CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=workloads.CACHE) as scratch:
            workloads.download(package, Path(scratch)).rename(archive)
    return archive


def _python(arguments: list[str], folder: Path, variables: dict[str, str]) -> str:
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env={**os.environ, **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if result.returncode != 0:
        raise Failure(f"{result.stdout}status {result.returncode}")
    return result.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(PROJECTS)}")
    parser.add_argument("--cc", default=str(Path(sys.executable).with_name("whip-cc")))
    parser.add_argument("--hardened", action="store_true", help="add Debian's hardening flags")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - PROJECTS.keys():
        parser.error(f"unknown package {min(unknown)}")
    cc = os.path.abspath(arguments.cc) if os.sep in arguments.cc else arguments.cc
    failures = 0
    for name in arguments.names or PROJECTS:
        with tempfile.TemporaryDirectory() as folder:
            try:
                printed = build_and_check(name, cc, arguments.hardened, Path(folder))
                print(f"{name}: passed.", *printed.splitlines()[-3:], sep="\n    ", flush=True)
            except Failure as failure:
                failures += 1
                print(f"{name}: FAILED\n{failure}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
