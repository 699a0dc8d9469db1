"""For each parser: its samples, and the commands that read a damaged one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from scripts.mutation.binary import mutate_binary
from scripts.mutation.samples import Corpus, encoded, product
from scripts.mutation.text import TextMutator

MACHINES = ("x86_64", "aarch64", "riscv64")
BUILT_PROGRAMS = 8  # for each machine
LISTINGS = ["nm -n -S {}", "nm -D {}", "objdump -h -t -r -s {}", "objdump -d -r {}"]
LIBRARY = b"""int value = 1, common; __thread int counter; extern int outside __attribute__((weak));
int get(void) { return value + counter + outside; } int (*pointer)(void) = get;"""
USER = b"""extern int value, get(void); extern __thread int counter;
int _start(void) { return value + counter + get(); }"""
VERSION_SCRIPTS = [
    b"V1 { global: get; val*; counter; local: *; };\nV2 { global: pointer; } V1;\n",
    b'# comment\n{ global: extern "C" { get; "value"; }; [a-c]?*; /* the rest */ local: *; };\n',
]
LINKER_SCRIPTS = [
    b"/* comment */\nOUTPUT_FORMAT(elf64-x86-64)\nGROUP ( lib.a AS_NEEDED ( lib.so ) )\n",
    b'SEARCH_DIR(.) SEARCH_DIR("=/lib");\nINPUT(-l:lib.a, "lib.so")\nENTRY(get)\nEXTERN(value get)',
    b"OUTPUT_ARCH(i386:x86-64)\nTARGET(binary)\nINCLUDE lib.a\nINPUT(AS_NEEDED(lib.o))\n",
]


@dataclass
class Case:
    command: list[str]
    files: dict[str, bytes]


Cases = Callable[[Random], Case]


def _target(chance: Random, *others: str) -> str:
    return "--target=" + chance.choice(["x86_64", *MACHINES, *others])


def c_cases(corpus: Corpus) -> Cases:
    programs, snippets = [path.read_bytes() for path in corpus.files("*.c")], corpus.c_snippets()
    headers = {path.name: path.read_bytes() for path in corpus.files("programs/*.h")}
    mutator = TextMutator(programs + snippets)

    def case(chance: Random) -> Case:
        text = mutator.mutate(
            chance.choice(chance.choice([programs, snippets]) or programs), chance
        )
        flags = [
            chance.choice(["-c"] * 8 + ["-S", "-E", "--emit=c", "--emit=c", "-fsyntax-only"]),
            chance.choice(["-O0", "-O0", "-O1", "-O2", "-O2", "-O3", "-Os"]),
            chance.choice(["-std=gnu17"] * 3 + ["-std=gnu23"] * 3 + ["-std=gnu89", "-std=c11"]),
            *chance.sample(["-g", "-Wall", "-Wextra", "-fPIC", "-fcommon", "-MD"], 2),
        ]
        target = _target(chance, "wasm32")
        if "wasm" in target and "-S" in flags:
            target = _target(chance)
        return Case(["cc", target, *flags, "input.c", "-o", "out"], {**headers, "input.c": text})

    return case


def pascal_cases(corpus: Corpus) -> Cases:
    paths, snippets = corpus.files("*.pas", "*.pp"), corpus.pascal_snippets()
    mutator = TextMutator([path.read_bytes() for path in paths] + snippets)
    parts = {path.name: path.read_bytes() for path in corpus.files("*.pp", "*.inc")}

    def case(chance: Random) -> Case:
        if snippets and chance.random() < 0.3:
            name, text = "input.pas", chance.choice(snippets)
        else:
            path = chance.choice(paths)
            name, text = path.name, path.read_bytes()
        flags = [
            chance.choice(["-Cn"] * 30 + ["-oout", "--emit=c"]),
            chance.choice(["-O-", "-O2"]),
            chance.choice(["-Mfpc", "-Mobjfpc", "-Mobjfpc", "-Mobjfpc", "-Mdelphi"]),
            *chance.sample(["-g", "-Cr", "-Co", "-Sa", "-Sh", "-B"], 2),
        ]
        has_parts = any(Path(part).stem.encode() in text.lower() for part in parts)
        files = {**(parts if has_parts else {}), name: mutator.mutate(text, chance)}
        return Case(["pc", _target(chance), *flags, name], files)

    return case


def _programs(corpus: Corpus, count: int = BUILT_PROGRAMS) -> list[bytes]:
    paths = corpus.files("*.c")
    return [LIBRARY, *(path.read_bytes() for path in paths[:: max(1, len(paths) // count)])]


def _compiled(corpus: Corpus, compiler: str, count: int = BUILT_PROGRAMS) -> list[bytes]:
    varieties = ["-fPIC -fcommon", "-O2 -g -fPIC", "-O1 -ffunction-sections -fdata-sections"]
    if "wasm" in compiler:
        varieties = ["", "-O2"]
    results = [
        product(f"{compiler} {varieties[index % len(varieties)]} a.c -o out", {"a.c": text})
        for index, text in enumerate(_programs(corpus, count))
    ]
    return [result for result in results if result]


def assembly_cases(machine: str, corpus: Corpus) -> Cases:
    command = f"as --target={machine} input.s -o out"
    texts = corpus.strings("asm/test_language.py", "asm/test_errors.py", f"{machine}/test_*.py")
    snippets = encoded([text for text in texts if "\n" in text or "," in text or text[:1] == "."])
    listings = _compiled(corpus, f"whip cc -S --target={machine}")
    listings += _compiled(corpus, f"{machine}-linux-gnu-gcc -S", 2)
    mutator = TextMutator(listings + snippets)

    def case(chance: Random) -> Case:
        sample = chance.choice(snippets if snippets and chance.random() < 0.8 else listings)
        return Case(command.split(), {"input.s": mutator.mutate(sample + b"\n", chance)})

    return case


def _library_files(machine: str) -> dict[str, bytes]:
    compiler = f"whip cc --target={machine} -c a.c -o out"
    files = {"lib.o": product(compiler + " -fPIC", {"a.c": LIBRARY})}
    files["lib.so"] = product("whip ld -shared lib.o -o out", files)
    files["lib.a"] = product("whip ar rc out lib.o", files)
    return {**files, "user.o": product(compiler, {"a.c": USER})}


def _binary_cases(samples: list[tuple[dict[str, bytes], list[str]]]) -> Cases:
    """A sample is some files, of which the last is to be damaged, and the commands to read it."""

    def case(chance: Random) -> Case:
        files, commands = chance.choice(samples)
        name = list(files)[-1]
        damaged = mutate_binary(files[name], chance)
        return Case(chance.choice(commands).format(name).split(), {**files, name: damaged})

    return case


def object_cases(corpus: Corpus) -> Cases:
    lenient = "--unresolved-symbols=ignore-all -e main"
    kinds = ["-shared", "-shared --gc-sections", "-r", f"-pie {lenient}", f"-static {lenient}"]
    commands = [f"ld {kind} {{}} -o out" for kind in kinds] * 2 + ["ar rc out {}", *LISTINGS]
    objects = []
    for machine in MACHINES:
        objects += _compiled(corpus, f"whip cc -c --target={machine}")
        objects += _compiled(corpus, f"{machine}-linux-gnu-gcc -c", 3)
    return _binary_cases([({"input.o": data}, commands) for data in objects])


def shared_library_cases(_: Corpus) -> Cases:
    kinds = ["-pie", "-no-pie", "-shared", "-pie --as-needed --no-allow-shlib-undefined"]
    commands = [f"ld {kind} user.o {{}} -o out" for kind in kinds] * 2 + LISTINGS
    samples = []
    for machine in MACHINES:
        files = {**_library_files(machine), "versions": VERSION_SCRIPTS[0]}
        for flags in "", "--version-script=versions -soname a.so lib.so --hash-style=both -rpath .":
            library = product(f"whip ld -shared -z max-page-size=4096 lib.o {flags} -o out", files)
            samples.append(({"user.o": files["user.o"], "input.so": library}, commands))
    return _binary_cases(samples)


def archive_cases(_: Corpus) -> Cases:
    tools = ["ar tv {}", "ar p {}", "ar d {} lib.o", "ar r {} user.o", "ranlib {}", *LISTINGS[::2]]
    samples = []
    for machine in (*MACHINES, "wasm32"):
        files = _library_files(machine)
        files["a-name-of-over-sixteen-bytes.o"] = product(
            f"whip cc --target={machine} -c a.c -o out", {"a.c": b"int other;"}
        )
        linker = "ld -m wasm32" if machine == "wasm32" else "ld"
        links = [f"{linker} user.o {flag} {{}} -o out" for flag in ("", "", "--whole-archive")]
        for letters in "rc", "rc", "rcS":
            archive = product(f"whip ar {letters} out a-name-of-over-sixteen-bytes.o lib.o", files)
            samples.append(({"user.o": files["user.o"], "input.a": archive}, tools + links * 3))
    return _binary_cases(samples)


def wasm_cases(corpus: Corpus) -> Cases:
    objects = _compiled(corpus, "whip cc -c --target=wasm32", 3 * BUILT_PROGRAMS)
    objects += _compiled(corpus, "clang -c --target=wasm32-wasi", 3)
    kinds = ["--export-all", "--export-all --import-memory", "--export-dynamic -s"]
    commands = [f"ld -m wasm32 --no-entry --allow-undefined {k} {{}} -o out" for k in kinds] * 2
    return _binary_cases([({"input.o": data}, [*commands, "ar rc out {}"]) for data in objects])


def script_cases(_: Corpus) -> Cases:
    files = _library_files("x86_64")
    mutator = TextMutator(VERSION_SCRIPTS + LINKER_SCRIPTS)
    uses = [
        (LINKER_SCRIPTS, "ld user.o input.ld"),
        (LINKER_SCRIPTS, "ld user.o -T input.ld"),
        (VERSION_SCRIPTS, "ld -shared lib.o --version-script=input.ld"),
        (VERSION_SCRIPTS, "ld -pie user.o lib.o --dynamic-list=input.ld"),
    ]

    def case(chance: Random) -> Case:
        samples, command = chance.choice(uses)
        text = mutator.mutate(chance.choice(samples), chance)
        return Case([*command.split(), "-o", "out"], {**files, "input.ld": text})

    return case


PARSERS: dict[str, Callable[[Corpus], Cases]] = {
    "c": c_cases,
    "pascal": pascal_cases,
    **{machine: partial(assembly_cases, machine) for machine in MACHINES},
    "object": object_cases,
    "shared": shared_library_cases,
    "archive": archive_cases,
    "wasm": wasm_cases,
    "script": script_cases,
}
