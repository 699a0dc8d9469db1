"""Compile mypyc's C into extension modules, on every core, reusing what has not changed.

Each product is filed under a hash of all that went into it, so the cache survives the fresh
checkouts, new time stamps and temporary build environments that pip brings.
"""

import contextlib
import hashlib
import os
import re
import shlex
import shutil
import sys
import sysconfig
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from mypy.version import __version__ as mypy_version

from buildsupport import sources, toolchain
from buildsupport.generation import RUNTIME_FOLDER, Generated, generate
from buildsupport.groups import Group, compiled_modules

SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")
COMMON_FLAGS = (
    "-fPIC",
    "-fwrapv",
    "-fcommon",  # mypyc defines its tables of other groups in a header
    "-fno-strict-aliasing",
    "-fvisibility=hidden",
    "-fno-semantic-interposition",
    "-fno-stack-protector",
    "-fno-plt",
    "-DNDEBUG",
    "-w",
)
LINK_TIME_OPTIMISATION = ("-flto=auto",)
GENERATED_INCLUDE = re.compile(r'^#include [<"](__native\w+\.[ch])[>"]', re.MULTILINE)


def compile_package(root: Path, work: Path, interpreted: tuple[str, ...] = ()) -> None:
    """Add extension modules beside the sources in `root`, keeping intermediate files in `work`."""
    started = time.monotonic()
    with contextlib.chdir(root):  # paths go into the C, and must not spoil the cache
        generated = generate(compiled_modules(Path("coachwhip"), interpreted))
    print(f"mypyc took {time.monotonic() - started:.0f} s", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        try:
            Builder(generated, work, pool).build(root)
        finally:
            pool.shutdown(cancel_futures=True)
    print(f"the whole build took {time.monotonic() - started:.0f} s", flush=True)


class Builder:
    def __init__(self, generated: Generated, work: Path, pool: ThreadPoolExecutor) -> None:
        self.generated = generated
        self.pool = pool
        self.folder = work / "c"
        self.cache = work / "cache"
        self.texts = {name: sources.mark_cold_functions(t) for name, t in generated.texts.items()}
        self.user_flags = shlex.split(os.environ.get("CFLAGS", ""))
        self.toolchain = f"{toolchain.identity()} {mypy_version} {sys.version}"
        self.can_inline_at_link = toolchain.supports(LINK_TIME_OPTIMISATION)
        folders = [self.folder, RUNTIME_FOLDER, *generated.runtime_includes]
        self.includes = [f"-I{folder}" for folder in [*folders, toolchain.python_headers()]]
        self.products: dict[Path, Future[Path]] = {}

    def build(self, root: Path) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.cache.mkdir(exist_ok=True)
        for name in list(self.texts):
            self.write(name, self.texts[name])
        for name, product in self.queue_everything().items():
            shutil.copy(self.products[product].result(), root / f"{name}{SUFFIX}")
        for stale in set(self.cache.iterdir()) - self.products.keys():
            stale.unlink()

    def queue_everything(self) -> dict[str, Path]:
        """The pool takes jobs in order, so a link never waits for a job that has not started."""
        modules = self.generated.modules
        groups = sorted(set(modules.values()), key=lambda g: (not g.inline_across_modules, g.name))
        wanted = {f"{group.library}__mypyc": self.library(group) for group in groups}
        for package, members in sources.by_package(list(modules)).items():
            text = sources.shim(members, modules)
            shim = self.job(["-shared", "-s", "-Os"], [self.write(f"shim.{package}.c", text)], text)
            wanted |= {module.replace(".", "/"): shim for module in members}
        text = sources.HEAP.read_text()
        wanted["coachwhip/driver/heap"] = self.job(["-shared", "-s", "-Os"], [sources.HEAP], text)
        return wanted

    def write(self, name: str, text: str) -> Path:
        self.texts[name] = text
        (self.folder / name).write_text(text)
        return self.folder / name

    def library(self, group: Group) -> Path:
        flags = list(group.flags)
        if group.inline_across_modules and self.can_inline_at_link:
            flags += LINK_TIME_OPTIMISATION
        units = sources.units(group, self.generated.modules)
        contents = {self.write(name, units[name]): self.with_includes(name) for name in units}
        objects = [
            self.job(["-c", *flags], [path], contents[path])
            for path in sorted(contents, key=lambda path: -len(contents[path]))
        ]
        objects += [
            self.job(["-c", *flags], [source], source.name)
            for source in self.generated.runtime_sources
        ]
        key = " ".join(path.name for path in objects)
        return self.job(["-shared", *flags], objects, key)

    def with_includes(self, name: str) -> str:
        """The text of a generated file and of the generated files that it includes."""
        names = [name]
        for including in names:
            names += sorted(set(GENERATED_INCLUDE.findall(self.texts[including])) - set(names))
        return "".join(self.texts[name] for name in names)

    def job(self, flags: list[str], inputs: list[Path], content: str) -> Path:
        """Queue one run of the compiler on inputs that `content` identifies; name its product."""
        flags = [*COMMON_FLAGS, *flags, *self.user_flags]
        digest = hashlib.sha256(f"{self.toolchain} {flags} {content}".encode()).hexdigest()
        product = self.cache / f"{digest[:24]}.o"
        if product not in self.products:
            self.products[product] = self.pool.submit(self.make, product, flags, inputs)
        return product

    def make(self, product: Path, flags: list[str], inputs: list[Path]) -> Path:
        for needed in inputs:
            if needed in self.products:
                self.products[needed].result()
        if not product.exists():
            partial = product.with_suffix(".partial")
            toolchain.run([*flags, *self.includes, *map(str, inputs), "-o", str(partial)])
            partial.rename(product)
        return product
