"""The compilers that a script's command line names."""

import argparse
import os
import shlex
import shutil
import sys


def compiler_command(text: str) -> list[str]:
    """The words of a command that works from any folder, since each test is built in its own.

    A program that is not on PATH may be in this Python's environment, which need not be active.
    """
    program, *flags = shlex.split(text)
    found = shutil.which(program) or shutil.which(program, path=os.path.dirname(sys.executable))
    if found is None:
        raise argparse.ArgumentTypeError(f"there is no program named {program}")
    return [os.path.abspath(found), *flags]
