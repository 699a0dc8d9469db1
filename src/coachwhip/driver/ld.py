"""`whip ld`: link, with the flags of GNU ld."""

from __future__ import annotations

import os

from coachwhip.api.files import protect_inputs, write_file
from coachwhip.api.settings import folders_from_environment
from coachwhip.driver.make_rules import quote_for_make
from coachwhip.driver.terminal import PROGRAM, report, report_warning, show
from coachwhip.link.command_line import parse_link_arguments
from coachwhip.link.linker import link
from coachwhip.link.options import RELOCATABLE, LinkOptions
from coachwhip.platform.targets import host_platform
from coachwhip.support.native import Final
from coachwhip.support.version import VERSION

# libtool and Meson look for "GNU" here, and for the flags and the last two lines of USAGE.
# libtool takes a word that starts with "0." for a GNU ld too old to read its version scripts.
BANNER: Final = f"coachwhip ld v{VERSION} (compatible with GNU ld)\n"

USAGE: Final = """\
usage: whip ld [FLAGS] FILE...

Inputs: objects, archives, shared libraries, and scripts that list them
  -l NAME, -l:FILE, -L FOLDER, -nostdlib, --sysroot=FOLDER, @FILE
  -Bstatic, -Bdynamic, --as-needed, --no-as-needed, --whole-archive, --no-whole-archive
  --start-group, --end-group, --push-state, --pop-state, -b binary|default

Output
  -m EMULATION, -o FILE, -pie, -no-pie, -shared, -static, -r, -e SYMBOL
  --gc-sections, --print-gc-sections, -s, -S, -x, --retain-symbols-file=FILE
  --build-id[=sha1|md5|0xHEX|none], --image-base=ADDRESS
  -z relro|norelro, -z execstack|noexecstack, -z stack-size=N, -z max-page-size=N

Symbols
  -u SYMBOL, --require-defined=SYMBOL, --defsym NAME=VALUE, --wrap=SYMBOL
  --no-undefined, -z defs|undefs, --allow-shlib-undefined, --no-allow-shlib-undefined
  --unresolved-symbols=METHOD, --allow-multiple-definition

Dynamic linking
  -soname NAME, -rpath FOLDER, -rpath-link FOLDER, --enable-new-dtags, --disable-new-dtags
  -dynamic-linker FILE, --no-dynamic-linker, -init SYMBOL, -fini SYMBOL
  -E, --export-dynamic, --export-dynamic-symbol=PATTERN, --dynamic-list=FILE
  --version-script=FILE, --no-undefined-version, --exclude-libs=LIST
  -Bsymbolic, -Bsymbolic-functions, --hash-style=gnu|sysv|both
  -z now|lazy, -z text|notext, -z nocopyreloc
  -z global|initfirst|interpose|nodefaultlib|nodelete|nodlopen|origin

Reports
  -Map=FILE, -M, -t, --dependency-file=FILE, --fatal-warnings, -v, --version, --help

whip ld: supported targets: elf64-x86-64 elf64-littleaarch64 elf64-littleriscv
whip ld: supported emulations: elf_x86_64 aarch64linux elf64lriscv
"""


def main(arguments: list[str]) -> int:
    if "-mwasm32" in arguments or ("-m", "wasm32") in zip(arguments, arguments[1:], strict=False):
        from coachwhip.driver.wasm import link_to_file

        link_to_file(arguments, {}, [])
    else:
        link_and_write(parse_link_arguments(arguments, host_platform()), [])
    return 0


def link_and_write(options: LinkOptions, sources: list[str]) -> None:
    """Do all that the options ask: answer a question, or link and write the output and reports."""
    if options.only_show_help:
        show(USAGE)
        return
    if options.show_version or options.only_show_version:
        show(BANNER)
        if options.only_show_version or not options.inputs:
            return
    options.loader_paths.extend(folders_from_environment("LD_LIBRARY_PATH"))
    image = link(options)
    outputs = [options.output, options.map_file, options.dependency_file]
    protect_inputs(sources + options.files_read, outputs)
    _write_reports(options)
    write_file(options.output, image, executable=options.kind != RELOCATABLE)


def _write_reports(options: LinkOptions) -> None:
    for warning in options.warnings:
        report_warning(warning)
    for line in options.reports:
        report(f"{PROGRAM}: {line}\n")
    if options.trace:
        show("".join([path + "\n" for path in options.files_read]))
    if options.map_file == "-":
        show(options.map_text)
    elif options.map_file:
        write_file(options.map_file, os.fsencode(options.map_text))
    if options.dependency_file:
        inputs = [quote_for_make(path) for path in dict.fromkeys(options.files_read)]
        rule = " \\\n  ".join([quote_for_make(options.output) + ":", *inputs]) + "\n"
        phony_rules = "".join([f"\n{path}:\n" for path in inputs])
        write_file(options.dependency_file, os.fsencode(rule + phony_rules))
