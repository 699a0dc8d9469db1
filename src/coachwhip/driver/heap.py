"""The heap of a process that runs one command.

Touching fresh memory 4 KB at a time takes a sixth of a large compile. So the compiled build has
`buildsupport/heap.c` in this module's place, which puts Python's objects and the C library's blocks
in one range and asks the kernel for huge pages there.
"""


def use_huge_pages() -> None:
    """The interpreted build is too slow to notice, and keeps its heap as it is."""
