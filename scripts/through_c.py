"""A compiler for the other scripts: it writes a program out as C, and has a C compiler build that.

python through_c.py "whip cc" "gcc -O2" program.c -lm -o program
"""

import shlex
import subprocess
import sys
import tempfile

FOR_THE_BUILDER = ("-l", "-L", "-Wl,", "-pthread", "-static", "-shared")


def main(writer: str, builder: str, *arguments: str) -> int:
    writing, building, remaining = shlex.split(writer), [], list(arguments)
    while remaining:
        word = remaining.pop(0)
        if word == "-o":
            building += [word, remaining.pop(0)]
        elif word == "-c" or word.startswith(("-o", *FOR_THE_BUILDER)) or word.endswith(".o"):
            building.append(word)
        else:
            writing.append(word)
    if not any(word.endswith((".c", ".pas", ".pp")) for word in writing):
        return subprocess.call([*shlex.split(builder), *building])
    with tempfile.TemporaryDirectory() as folder:
        source = f"{folder}/written.c"
        status = subprocess.call([*writing, "--emit=c", "-o", source])
        return status or subprocess.call([*shlex.split(builder), source, *building])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
