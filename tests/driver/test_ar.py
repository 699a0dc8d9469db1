import pytest

LONG = "a_name_longer_than_fifteen.o"


@pytest.fixture(autouse=True)
def members(gcc, write):
    for number, name in enumerate(["a.o", "b.o", "sub/a.o", LONG]):
        source = write(name[:-1] + "c", f"int v{number} = 1, common{number}; static int s;")
        gcc("-c", "-fcommon", source, "-o", name)
    write("odd.txt", "odd")


@pytest.mark.parametrize(
    "commands",
    [
        [f"rcs X a.o {LONG} odd.txt b.o"],
        ["cru X a.o b.o", f"r X sub/a.o {LONG}"],
        ["rc X a.o sub/a.o"],
        ["qc X a.o", "q X a.o b.o"],
        [f"rc X a.o {LONG} b.o", f"d X {LONG} absent.o"],
        [f"rc X a.o b.o {LONG}", "m X a.o", "rb b.o X odd.txt", f"ma odd.txt X {LONG}"],
        ["rcS X a.o", "s X"],
        ["-r -c X odd.txt"],
        ["rc X"],
        ["csrDT X a.o sub/a.o", "rT X b.o"],
    ],
)
def test_writes_the_same_bytes_as_gnu_ar(whip, run, tmp_path, commands):
    for command in commands:
        whip("ar", *command.replace("X", "ours.a").split())
        run("ar", *command.replace("X", "theirs.a").split())
    assert (tmp_path / "ours.a").read_bytes() == (tmp_path / "theirs.a").read_bytes()


@pytest.mark.parametrize("letters", ["t", "tv", "p"])
def test_lists_as_gnu_ar_does(whip, run, letters):
    run("ar", "rcD", "x.a", "a.o", LONG, "odd.txt")
    expected = run("ar", letters, "x.a", env={"TZ": "UTC"}).stdout
    assert whip("ar", letters, "x.a").stdout == expected


def test_extracts(whip, tmp_path):
    whip("ar", "rc", "x.a", "b.o", LONG, "odd.txt")
    whip("ar", "x", "../x.a", LONG, cwd=tmp_path / "sub")
    assert (tmp_path / "sub" / LONG).read_bytes() == (tmp_path / LONG).read_bytes()
    assert not (tmp_path / "sub/b.o").exists()


def test_thin_members_are_relative_to_the_archive(whip, run):
    whip("ar", "rcT", "sub/x.a", "b.o", "sub/a.o")
    assert run("ar", "t", "sub/x.a").stdout == whip("ar", "t", "sub/x.a").stdout
    assert "v1" in run("nm", "x.a", cwd=whip.folder / "sub").stdout


def test_ranlib_adds_the_index(whip, run):
    whip("ar", "rcS", "x.a", "b.o")
    assert "v1 in b.o" not in run("nm", "-s", "x.a").stdout
    whip("ranlib", "x.a")
    assert "v1 in b.o" in run("nm", "-s", "x.a").stdout


def test_member_is_extracted_only_into_the_current_folder(whip, write, tmp_path):
    write("x.a", b"!<arch>\n" + b"../escaped/".ljust(48) + b"2".ljust(10) + b"`\nhi")
    result = whip("ar", "x", "../x.a", cwd=tmp_path / "sub", check=False)
    assert "is not a plain file name" in result.stderr
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("r x.a a.o missing.o", "missing.o"),
        ("t x.a missing.o", "no member is named 'missing.o'"),
        ("r a.o b.o", "a.o: file is not an archive"),
        ("rt x.a", "one of the operations"),
        ("rU x.a a.o", "does not support the letter 'U'"),
        ("r", "no archive is named"),
    ],
)
def test_failure_leaves_the_archive_alone(whip, tmp_path, command, message):
    whip("ar", "rc", "x.a", "b.o")
    before = (tmp_path / "x.a").read_bytes()
    result = whip("ar", *command.split(), check=False)
    assert result.returncode == 1
    assert message in result.stderr
    assert (tmp_path / "x.a").read_bytes() == before


def test_changed_archive_keeps_its_permissions(whip, tmp_path):
    whip("ar", "rc", "x.a", "a.o")
    (tmp_path / "x.a").chmod(0o640)
    whip("ar", "r", "x.a", "b.o")
    whip("ranlib", "x.a")
    assert (tmp_path / "x.a").stat().st_mode & 0o777 == 0o640
