"""Write Csmith's random programs into a folder, each with what gcc's build of it prints.

`scripts.run_programs` then runs the folder with any compiler, flags and machine. A program that
takes more than a second is left out, as are those of the seeds that the folder already has.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

FLAGS = ["-w", "-I/usr/include/csmith"]
SECONDS = 1
# A seed's remainder chooses one, so that volatile accesses and pointers do not hide everything.
STYLES: tuple[list[str], ...] = (
    [],
    ["--no-volatiles"],
    ["--no-volatiles", "--no-pointers", "--max-expr-complexity", "6"],
    ["--no-volatiles", "--no-bitfields", "--inline-function", "--max-block-depth", "3"],
)


def write_program(seed: int, functions: int, path: Path) -> bool:
    """Return whether it was kept."""
    options = ["--seed", str(seed), "--max-funcs", str(functions), *STYLES[seed % len(STYLES)]]
    with tempfile.TemporaryDirectory() as folder:
        text = subprocess.run(
            ["csmith", "--quiet", *options], cwd=folder, capture_output=True, check=True
        ).stdout
        build = ["gcc", *FLAGS, "-xc", "-", "-o", f"{folder}/program"]
        subprocess.run(build, input=text, check=True)
        try:
            ran = subprocess.run(
                [f"{folder}/program"], capture_output=True, timeout=SECONDS, check=True
            )
        except subprocess.TimeoutExpired:
            return False
    path.with_suffix(".expected").write_bytes(ran.stdout)
    path.write_bytes(f"// flags: {' '.join(FLAGS)}\n".encode() + text)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=5, help="at most, in each program")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    seed, kept = arguments.first_seed, 0
    while kept < arguments.count:
        path = arguments.folder / f"{seed}.c"
        kept += path.exists() or write_program(seed, arguments.functions, path)
        seed += 1


if __name__ == "__main__":
    main()
