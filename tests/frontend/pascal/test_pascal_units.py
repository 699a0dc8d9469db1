"""Units are found without a makefile, and compiled again only if they or what they use changed."""

from pathlib import Path

import pytest

LOW = "unit Low; interface const Size = {}; function F: Integer; implementation {} end."
LOW_BODY = "function F: Integer; begin F := {} end;"
HIGH = """unit High; interface function G: Integer; implementation uses Low;
function G: Integer; begin G := Size * 10 + F + {$i extra.inc} end; end."""


@pytest.fixture
def build(pc, run):
    """Gives the user's files that were compiled, and what the program printed."""

    def build_and_run(*flags):
        listed = pc("-vt", *flags, "main.pas").stdout.splitlines()
        names = {Path(line.split(" ", 1)[1]).stem for line in listed if "/runtime/" not in line}
        return sorted(names - {"main"}), run("./main").stdout.strip()

    return build_and_run


@pytest.fixture
def project(write):
    write("main.pas", "uses High; begin WriteLn(G) end.")
    write("high.pas", HIGH)
    write("extra.inc", "0")
    write("LOW.PP", LOW.format(1, LOW_BODY.format(2)))


def test_only_what_changed_is_compiled_again(project, build, write):
    assert build() == (["LOW", "high"], "12")
    assert build() == ([], "12")
    write("LOW.PP", LOW.format(1, LOW_BODY.format(3)))
    assert build() == (["LOW"], "13")
    write("LOW.PP", LOW.format(2, LOW_BODY.format(3)))
    assert build() == (["LOW", "high"], "23")
    write("extra.inc", "100")
    assert build() == (["high"], "123")
    assert build("-Cr") == build("-B") == (["LOW", "high"], "123")


def test_damaged_cache_is_rebuilt(project, build, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    build()
    for name, length in ("high", 100), ("LOW", 0):
        (entry,) = tmp_path.glob(f"cache/coachwhip/builds/*/{name}.*")
        entry.write_bytes(entry.read_bytes()[:length])
    assert build() == (["LOW", "high"], "12")
    assert build() == ([], "12")


def test_program_is_the_same_with_cached_units(project, pc, tmp_path):
    pc("main.pas", "-ofirst")
    pc("main.pas", "-osecond")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_changed_body_of_a_generic_reaches_its_users(build, write):
    generic = """unit Low; {$mode delphi} interface function F<T>(X: T): T; implementation
    function F<T>(X: T): T; begin Result := X + %d end; end."""
    write("main.pas", "uses High; begin WriteLn(G) end.")
    write(
        "high.pas",
        """unit High; {$mode delphi} interface function G: Integer; implementation uses Low;
        function G: Integer; begin G := F<Integer>(10) end; end.""",
    )
    for step in (1, 2):
        write("low.pas", generic % step)
        assert build()[1] == str(10 + step)


def test_folders_are_searched_and_may_have_spaces(pc, run, write):
    write("my src/main.pas", "uses A, B in 'deep/Other.pas'; begin WriteLn(X + Y) end.")
    write("my src/deep/other.pas", "unit B; interface const Y = 2; implementation end.")
    write("my units/a.pp", "unit A; interface const X = {$i x}; implementation end.")
    write("my includes/X.INC", "40")
    write("out/keep", "")
    pc("-Fumy units", "-Fimy includes", "-FEout", "my src/main")
    assert run("out/main").stdout == "42\n"


def test_unit_alone_is_checked_and_makes_no_program(pc, project, tmp_path):
    pc("high.pas")
    assert not (tmp_path / "high").exists()


def test_program_may_have_the_name_of_a_unit_that_it_uses(whip, write):
    write("math.pas", "uses Math; begin WriteLn(Max(1, 2)) end.")
    assert whip("run", "math.pas").stdout == "2\n"


@pytest.mark.parametrize("units", ["Classes, Types", "Types, Classes"])
def test_unit_may_have_the_name_of_one_that_ours_use(run_pascal, write, units):
    write("types.pas", "unit Types; interface var Mine: Byte; implementation begin Mine := 7 end.")
    assert run_pascal(f"uses {units}; begin Write(Mine, TList.Create.Count) end.") == "70"


def test_unit_that_is_no_longer_used_is_not_read(project, build, write):
    build()
    write("high.pas", "unit High; interface const G = 5; implementation end.")
    write("LOW.PP", "not Pascal")
    assert build() == (["high"], "5")


def test_overload_in_an_implementation_stays_there(run_pascal, write):
    write(
        "a.pas",
        """unit A; interface procedure P(X: Int64); implementation
        procedure P(X: Byte); begin Write('byte') end;
        procedure P(X: Int64); begin Write('wide ') ; P(Byte(X)) end; end.""",
    )
    write("b.pas", "unit B; interface implementation uses A; begin P(Byte(1)) end.")
    assert run_pascal("uses B, A; begin end.") == "wide byte"


@pytest.mark.parametrize(
    ("units", "message"),
    [
        ({}, "test.pas:1:6: error: cannot find the unit 'A'"),
        ({"a": "unit B; interface implementation end."}, "a.pas holds the unit B, not A"),
        ({"a": "begin end."}, "a.pas holds a program"),
        (
            {
                "a": "unit A; interface uses B; implementation end.",
                "b": "unit B; interface uses A; implementation end.",
            },
            "the interfaces of B and A use each other",
        ),
    ],
)
def test_bad_unit_is_named(reject_pascal, write, units, message):
    for name, text in units.items():
        write(f"{name}.pas", text)
    assert message in reject_pascal("uses A; begin end.")


def test_namespaces_are_tried_in_order(write, run_pascal, reject_pascal):
    for name in ("Red.Paint", "Blue.Paint"):
        write(f"{name}.pas", f"unit {name}; interface const Own = '{name}'; implementation end.")
    source = "uses Paint; begin Write(Own, ' ', Paint.Own, ' ', Blue.Paint.Own) end."
    assert run_pascal(source, "-FNGreen;Blue", "-FNRed") == "Blue.Paint Blue.Paint Blue.Paint"
    twice = reject_pascal("uses Red.Paint, Paint; begin end.", "-FNRed")
    assert "'Red.Paint' is already in use" in twice
