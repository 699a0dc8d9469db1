"""`CC=whip-cc pip install`. scripts/build_packages.py also has the packages that take minutes."""

import pytest

from scripts.build_packages import build_and_check

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["markupsafe", "cffi"])
def test_package_passes_its_own_tests(name, whip_bin, tmp_path):
    assert " passed" in build_and_check(name, str(whip_bin / "whip-cc"), False, tmp_path)


def test_package_with_debians_hardening(whip_bin, run, tmp_path):
    assert "\nOK" in build_and_check("bitarray", str(whip_bin / "whip-cc"), True, tmp_path)
    [module] = tmp_path.glob("site/bitarray/_bitarray*.so")
    description = run("readelf", "--wide", "--dynamic", "--segments", "--dyn-syms", module).stdout
    for sign in ("BIND_NOW", "GNU_RELRO", "__stack_chk_fail"):
        assert sign in description
