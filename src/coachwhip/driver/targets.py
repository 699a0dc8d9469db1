"""`whip targets`: what can be built and run here, and the emulator that runs the rest."""

import os
import shutil
from importlib.util import find_spec

from coachwhip.api.search import has_c_library
from coachwhip.driver.terminal import show
from coachwhip.platform.description import Platform
from coachwhip.platform.linking import cross_root
from coachwhip.platform.targets import all_platforms, host_platform, is_native
from coachwhip.platform.wasm32 import WASM32_WASI
from coachwhip.support.diagnostics import plain_error

USAGE = """\
usage: whip targets

Lists the values of `--target`, and whether programs for each can be linked and run here.
"""


def main(arguments: list[str]) -> int:
    if arguments == ["--help"]:
        show(USAGE)
        return 0
    if arguments:
        raise plain_error("`whip targets` takes no arguments")
    for platform in [*all_platforms(), WASM32_WASI]:
        default = " (default)" if platform is host_platform() else ""
        show(f"{platform.triple + default:29}{_linking(platform)}; {_running(platform)}\n")
    return 0


def _linking(platform: Platform) -> str:
    if has_c_library(platform, ""):
        return "links"
    if platform.is_wasm:
        return "needs wasi-libc to link"
    suffix = "" if is_native(platform) else f"-{platform.debian_name}-cross"
    return f"needs libc6-dev{suffix} to link"


def _running(platform: Platform) -> str:
    if is_native(platform):
        return "runs"
    if platform.is_wasm:
        return "runs under wasmtime" if find_spec("wasmtime") else "needs coachwhip[wasm] to run"
    emulator = _find_emulator(platform)
    return f"runs under {os.path.basename(emulator)}" if emulator else "needs qemu-user to run"


def _find_emulator(platform: Platform) -> str | None:
    name = "qemu-" + platform.machine
    return shutil.which(name) or shutil.which(name + "-static")


def emulator_command(platform: Platform, sysroot: str) -> list[str]:
    """The words that start another machine's program, with its libraries."""
    emulator = _find_emulator(platform)
    if emulator is None:
        raise plain_error(
            f"cannot find qemu-{platform.machine} to run a program for {platform.triple};"
            " install qemu-user"
        )
    return [emulator, "-L", sysroot or cross_root(platform)]
