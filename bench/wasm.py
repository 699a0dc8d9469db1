"""The cost of compiling to WebAssembly beside the native compile, and code size beside clang."""

import argparse
import tempfile
from pathlib import Path

from bench import measure, workloads

TARGET = "--target=wasm32-wasi"


def code_size(path: Path) -> int:
    listing = measure.run([measure.need("wasm-objdump"), "-h", path]).decode()
    [line] = [line for line in listing.splitlines() if line.lstrip().startswith("Code ")]
    return int(line.partition("size=")[2].partition(")")[0], 16)


def compare(name: str, whip: Path, output: Path) -> list[str]:
    job = ["-c", str(workloads.source_file(name)), "-o", str(output)]
    commands: dict[str, measure.Words] = {
        "native": [whip, "cc", *job],
        "wasm": [whip, "cc", TARGET, *job],
    }
    times = measure.wall_times(commands)
    native, wasm = map(measure.instructions, commands.values())
    ours = code_size(output)
    measure.run([measure.need("clang"), TARGET, "-w", *job])
    return [
        name,
        *(f"{wasm / 1e6:,.1f}", f"{wasm / native:.2f}"),
        *(f"{times['wasm'] * 1e3:,.1f}", f"{times['wasm'] / times['native']:.2f}"),
        *(f"{ours / 1e3:,.1f}", f"{ours / code_size(output):.2f}"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.wasm", description=__doc__)
    parser.add_argument("files", nargs="*", default=["sqlite"], help="workloads or C files")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    print(measure.describe(arguments.whip), end="\n\n")
    rows = [["", "M instr.", "to native", "ms", "to native", "code KB", "to clang -O0's"]]
    with tempfile.TemporaryDirectory() as folder:
        rows += [compare(name, arguments.whip, Path(folder, "a.o")) for name in arguments.files]
    measure.print_table(rows)


if __name__ == "__main__":
    main()
