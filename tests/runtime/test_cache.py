"""Routines are compiled once, and the cache never changes what a link gives."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from coachwhip.api.cache import Cache

COUNTS = "int __popcountdi2(long); int main(void) { return __popcountdi2(255) - 8; }"


@pytest.fixture
def link(cc, write, run, tmp_path):
    """link(output, cache) builds and runs a program that needs a routine, and returns its bytes."""
    cc("-c", write("counts.c", COUNTS))

    def link_and_run(output="a.out", cache="cache"):
        result = cc("counts.o", "-o", output, env={"XDG_CACHE_HOME": str(tmp_path / cache)})
        assert result.stderr == ""
        run(f"./{output}")
        return (tmp_path / output).read_bytes()

    return link_and_run


def cached_files(tmp_path):
    return [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


def test_only_what_is_lacking_is_compiled_and_only_once(link, tmp_path):
    first = link()
    (path,) = cached_files(tmp_path)
    assert path.name == "x86_64-linux-gnu-bits.o"
    written = path.stat()
    assert link() == first
    assert path.stat().st_ino == written.st_ino


def test_plain_link_leaves_the_cache_alone(cc, write, tmp_path):
    source = write("a.c", "int undefined(void); int f(void) { return undefined(); }")
    cc("-shared", source, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert not (tmp_path / "cache").exists()


def test_damaged_entry_is_replaced(link, tmp_path):
    first = link()
    (path,) = cached_files(tmp_path)
    whole = path.read_bytes()
    path.write_bytes(whole[:100] + bytes(50) + whole[150:])
    assert link() == first
    assert path.read_bytes() == whole


def test_entry_under_another_name_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    Cache().put("name", b"data")
    (path,) = cached_files(tmp_path)
    path.rename(path.with_name("other"))
    assert Cache().get("other") is None


def test_cache_that_cannot_be_written(link, write):
    write("file", "")  # even root cannot make a folder in it
    assert link(cache="file") == link()


def test_links_that_race(link, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(link, "abcd"))) == 1
    assert len(cached_files(tmp_path)) == 1


def test_old_builds_are_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    folders = [tmp_path / "coachwhip/builds" / name for name in ("0" * 32, "1" * 32, "photos")]
    old, _, foreign = folders
    for folder in folders:
        folder.mkdir(parents=True)
    os.utime(old, (0, 0))
    os.utime(foreign, (0, 0))
    Cache().put("name", b"data")
    assert Cache().get("name") == b"data"
    assert [folder.exists() for folder in folders] == [False, True, True]


def test_entry_of_another_build_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Cache().put("name", b"data")
    (folder,) = (tmp_path / "coachwhip/builds").iterdir()
    folder.rename(folder.with_name("0" * 32))
    monkeypatch.setattr("coachwhip.api.cache._build_identity", lambda: "0" * 32)
    assert Cache().get("name") is None


def test_folder_that_others_can_write_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Cache().put("name", b"data")
    (folder,) = (tmp_path / "coachwhip/builds").iterdir()
    folder.chmod(0o777)
    assert Cache().get("name") is None
    Cache().put("other", b"data")
    assert not (folder / "other").exists()


def test_entry_of_another_user_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Cache().put("name", b"data")
    owner = os.geteuid()
    monkeypatch.setattr(os, "geteuid", lambda: owner + 1)
    assert Cache().get("name") is None
