"""The C compiler that builds mypyc's output."""

import os
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path


def compiler() -> list[str]:
    """$CC, or the compiler that built Python, or whichever one there is."""
    if os.environ.get("CC"):
        return shlex.split(os.environ["CC"])
    configured = shlex.split(sysconfig.get_config_var("CC") or "cc")
    return configured if shutil.which(configured[0]) else ["cc"]


def python_headers() -> Path:
    return Path(sysconfig.get_path("include"))


def missing_piece() -> str:
    """Name what a compiled build needs and this machine lacks, or return nothing."""
    if not shutil.which(compiler()[0]):
        return f"there is no C compiler ({compiler()[0]})"
    if not (python_headers() / "Python.h").exists():
        return f"there is no Python.h in {python_headers()}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the compiled modules need a Python with the global interpreter lock"
    return ""


def identity() -> str:
    """Text that changes when the compiler does."""
    return subprocess.run([*compiler(), "--version"], capture_output=True, text=True).stdout


def supports(flags: tuple[str, ...]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [*compiler(), *flags, "-Werror", "-shared", "-xc", "-", "-o", f"{folder}/probe"]
        return subprocess.run(command, input=b"int probe;", capture_output=True).returncode == 0


def run(arguments: list[str]) -> None:
    if status := subprocess.run([*compiler(), *arguments]).returncode:
        raise SystemExit(f"error: {shlex.join(compiler())} failed with status {status}")
