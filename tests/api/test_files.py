import os

import pytest

from coachwhip.api.files import write_file
from coachwhip.support.diagnostics import CompileError


def test_output_is_replaced_rather_than_overwritten(write, tmp_path):
    path = write("out", "old")
    os.link(path, tmp_path / "cached")
    write_file(str(path), b"new", True)
    assert (path.read_text(), (tmp_path / "cached").read_text()) == ("new", "old")
    assert os.access(path, os.X_OK)


def test_link_is_written_through(write, tmp_path):
    target = write("target", "longer than the new text")
    (tmp_path / "link").symlink_to(target)
    write_file(str(tmp_path / "link"), b"new")
    assert target.read_text() == "new"


def test_failure_leaves_no_partial_file(tmp_path):
    with pytest.raises(CompileError, match="cannot write .*File name too long"):
        write_file(str(tmp_path / ("x" * 300)), b"data")
    assert list(tmp_path.iterdir()) == []
