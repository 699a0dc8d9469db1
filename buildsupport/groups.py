"""Which modules mypyc compiles, and which shared library each goes into.

A call inside a group is direct and can be inlined; a call between groups goes through a table.
A group is loaded whole, along with every group that it calls, so whatever a plain compile does
not need belongs outside `core`.
"""

from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path


@dataclass(frozen=True)
class Group:
    name: str
    flags: tuple[str, ...]
    inline_across_modules: bool = False

    @property
    def library(self) -> str:
        return f"coachwhip_{self.name}"


# bench/phases.py tells the modules apart by the line tables that -g1 leaves.
CORE = Group("core", ("-O2", "-g1"), inline_across_modules=True)
LINKER = Group("linker", ("-O1",))
ASSEMBLER = Group("assembler", ("-O1",))
AARCH64 = Group("aarch64", ("-O2",), inline_across_modules=True)
RISCV64 = Group("riscv64", ("-O2",), inline_across_modules=True)
CROSS_LINKER = Group("cross_linker", ("-O1",))
CROSS_ASSEMBLER = Group("cross_assembler", ("-O1",))
DEBUG = Group("debug", ("-O2",))
OPTIMISER = Group("optimiser", ("-O2",), inline_across_modules=True)
CROSS_OPTIMISER = Group("cross_optimiser", ("-O1",))
WASM = Group("wasm", ("-O1",))
PASCAL = Group("pascal", ("-O1",))
C_WRITER = Group("c_writer", ("-O1",))

# The first pattern that matches a module's path decides. None leaves it interpreted.
PLACEMENT: tuple[tuple[str, Group | None], ...] = (
    ("*__*__.py", None),
    ("support/native.py", None),
    ("driver/cc/assembling.py", None),
    ("driver/cc/c_output.py", None),
    ("driver/cc/information.py", None),
    ("driver/cc/linking.py", None),
    ("driver/cc/parallel.py", None),
    ("driver/cc/run.py", None),
    ("driver/cc/*", CORE),
    ("driver/main.py", CORE),
    ("driver/make_rules.py", CORE),
    ("driver/terminal.py", CORE),
    ("driver/response_files.py", CORE),
    ("driver/ld.py", LINKER),
    ("driver/*", None),
    ("backend/wasm/intrinsics.py", None),
    ("backend/wasm/*", WASM),
    ("objfile/wasm/glue.py", None),
    ("objfile/wasm/reader.py", None),
    ("objfile/wasm/*", WASM),
    ("*wasm*", None),
    ("frontend/c/host_functions.py", None),
    ("api/linking.py", LINKER),
    ("api/runtime.py", None),
    ("platform/aarch64.py", None),
    ("platform/musl.py", None),
    ("platform/riscv64.py", None),
    ("arch/*disassembl*", None),
    ("backend/csource/assembly.py", None),
    ("backend/csource/prelude.py", None),
    ("backend/csource/shapes.py", None),
    ("backend/csource/*", C_WRITER),
    ("backend/opt/debug.py", None),
    ("backend/opt/ir/text.py", None),
    ("backend/opt/ir/parser.py", None),
    ("backend/opt/record/assembly.py", None),
    ("backend/opt/*", OPTIMISER),
    ("arch/extension.py", OPTIMISER),
    ("arch/x86_64/extension.py", OPTIMISER),
    ("arch/*/extension.py", CROSS_OPTIMISER),
    ("arch/aarch64/linking.py", CROSS_LINKER),
    ("arch/aarch64/relocations.py", CROSS_LINKER),
    ("arch/riscv64/linking.py", CROSS_LINKER),
    ("arch/aarch64/assembly/*", CROSS_ASSEMBLER),
    ("arch/riscv64/assembly/*", CROSS_ASSEMBLER),
    ("arch/aarch64/*", AARCH64),
    ("arch/riscv64/*", RISCV64),
    ("builder.py", None),
    ("api/builder/*", None),
    ("api/c_spelling.py", None),
    ("api/cache.py", None),
    ("api/foreign/*", None),
    ("api/process/*", None),
    ("api/sources.py", None),
    ("api/toolchain.py", None),
    ("api/pascal/*", None),
    ("frontend/c/queries.py", None),
    ("frontend/pascal/rules/advice.py", None),
    ("frontend/pascal/calls/folding.py", None),
    ("frontend/pascal/lowering/debug*", None),
    ("frontend/pascal/lowering/type_information.py", None),
    ("frontend/pascal/*", PASCAL),
    ("link/*", LINKER),
    ("objfile/*reader*", LINKER),
    ("objfile/archive*", LINKER),
    ("objfile/shared_library.py", LINKER),
    ("objfile/source.py", LINKER),
    ("arch/*link*", LINKER),
    ("asm/listing*", None),
    ("asm/*", ASSEMBLER),
    ("arch/*assembl*", ASSEMBLER),
    ("arch/*syntax*", ASSEMBLER),
    ("arch/cursor.py", ASSEMBLER),
    ("arch/*/vex.py", ASSEMBLER),
    ("objfile/frames.py", ASSEMBLER),
    ("objfile/frame_decoding.py", ASSEMBLER),
    ("backend/common/assembly/*", ASSEMBLER),
    ("backend/direct/assembly.py", ASSEMBLER),
    ("codegen/debug*", DEBUG),
    ("backend/common/debug/*", DEBUG),
    ("backend/direct/debug*", DEBUG),
    ("objfile/dwarf*", DEBUG),
    ("frontend/c/debug*", DEBUG),
    ("*", CORE),
)


def group_of(module: str) -> Group | None:
    return next(group for pattern, group in PLACEMENT if fnmatch(module, pattern))


def compiled_modules(package: Path, interpreted: tuple[str, ...] = ()) -> dict[Path, Group]:
    """Map each compiled source file to its group, less those that match `interpreted`."""
    modules = {}
    for path in sorted(package.rglob("*.py")):
        module = path.relative_to(package).as_posix()
        group = group_of(module)
        if group and not any(fnmatch(module, pattern) for pattern in interpreted):
            modules[path] = group
    return modules
