"""Finds a platform's assembly language, loading that machine's alone."""

from __future__ import annotations

from coachwhip.arch.syntax import Syntax
from coachwhip.platform.description import Platform


def syntax_for(platform: Platform) -> Syntax:
    assert platform.machine == "x86_64"
    from coachwhip.arch.x86_64.assembly.syntax import AttSyntax

    return AttSyntax()
