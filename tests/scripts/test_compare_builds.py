from scripts.compare_builds import compare


def test_verdicts(write, whip_bin):
    whip = whip_bin / "whip"
    other = write("other", f'#!/bin/sh\nexec "{whip}" "$@" -DN=2\n')
    other.chmod(0o755)
    assert compare(whip, other, write("a.c", "int a = 1;"), []) == "identical"
    assert compare(whip, other, write("b.c", "#ifdef N\nint b;\n#endif"), []) == "changed"
    assert compare(whip, other, write("c.c", "int c = N;"), []) == "changed"
    assert compare(whip, other, write("d.c", "int d = M;"), []) == "failed in both"
