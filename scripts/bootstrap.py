"""Build coachwhip with coachwhip three times over, and check that the last two builds agree.

Each stage compiles the C that mypyc makes from this checkout, and is the C compiler of the next.
No other compiler, assembler or linker runs. FOLDER/stage3/bin/whip is the result.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

from scripts.build import build, write_commands

ROOT = Path(__file__).resolve().parent.parent
STAGES = 3


def build_stage(compiler: Path, folder: Path, stage: int) -> Path:
    """Return its `whip-cc`. Paths go into debug information, so all stages build in one place."""
    place, kept = folder / "building", folder / f"stage{stage}"
    for old in place, kept:
        shutil.rmtree(old, ignore_errors=True)
    environment = {**os.environ, "CC": shlex.quote(str(compiler))}
    if stage == 1:  # its compiler may be interpreted, and would optimise for a long time
        environment["CFLAGS"] = "-O0 -g0"
    command = [sys.executable, "-m", "scripts.build", str(place)]
    subprocess.run(command, cwd=ROOT, env=environment, check=True, stdout=subprocess.DEVNULL)
    place.rename(kept)
    write_commands(kept / "bin", kept / "lib")
    return kept / "bin" / "whip-cc"


def libraries(stage: Path) -> dict[Path, bytes]:
    return {path.relative_to(stage): path.read_bytes() for path in stage.glob("lib/**/*.so")}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--cc", type=Path, help="the whip-cc for stage 1 (this source, interpreted)"
    )
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    compiler = arguments.cc or build(folder / "stage0", ("*",)).with_name("whip-cc")
    for stage in range(1, STAGES + 1):
        started = time.monotonic()
        compiler = build_stage(compiler.absolute(), folder, stage)
        print(f"stage {stage} took {time.monotonic() - started:.0f} s", flush=True)
    second, third = libraries(folder / "stage2"), libraries(folder / "stage3")
    changed = sorted(name for name in second | third if second.get(name) != third.get(name))
    for name in changed:
        print(f"differs: {name}")
    print(f"{len(third) - len(changed)} of {len(third)} libraries are the same in stages 2 and 3")
    return 1 if changed or not third else 0


if __name__ == "__main__":
    sys.exit(main())
