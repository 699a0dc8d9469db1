"""Chooses the Target that turns a front end's operations into an object."""

from __future__ import annotations

import os

from coachwhip.arch.machines import create_machine
from coachwhip.backend.direct.backend import DirectBackend
from coachwhip.codegen.options import CodeOptions
from coachwhip.codegen.target import NativeTarget
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import Diagnostics


def working_folder() -> str:
    """As the shell names it, symbolic links and all, since that is what prefix maps match."""
    named = os.environ.get("PWD", "")
    if os.path.isabs(named) and os.path.isdir(named) and os.path.samefile(named, "."):
        return named
    return os.getcwd()


def create_backend(
    platform: Platform, options: CodeOptions, diagnostics: Diagnostics, path: str
) -> tuple[NativeTarget, ObjectFile]:
    """A back end for the source file at `path`, and the object that it fills."""
    object_file = ObjectFile(platform.elf_machine, os.fsencode(os.path.basename(path)))
    machine = create_machine(platform, object_file)
    backend: NativeTarget
    if not options.level or options.serves_debugger:
        backend = DirectBackend(machine, object_file, options)
    else:
        # By name, because a compiled call would load its library along with this one.
        module = __import__("coachwhip.backend.opt.record.recorder", fromlist=["create"])
        backend = module.create(machine, object_file, options, diagnostics)
    if options.debug or options.serves_debugger:
        backend.start_debugging(diagnostics.sources, path, working_folder())
    return backend, object_file
