"""A command loads only the compiled libraries that it uses."""

import re

from coachwhip.support.version import build_kind


def test_plain_compile_loads_only_the_core(cc, write):
    result = cc("-c", write("a.c", "int f(int n) { return n; }"), env={"PYTHONVERBOSE": "1"})
    loaded = set(re.findall(r"import 'coachwhip_(\w+)__mypyc'", result.stderr))
    assert loaded == ({"core"} if build_kind() == "compiled" else set())
    assert "import 'coachwhip.api.runtime'" not in result.stderr
