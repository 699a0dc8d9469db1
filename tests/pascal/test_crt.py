"""Crt on a terminal, which the test plays."""

import os
import pty
import subprocess
import termios

import pytest

PROGRAM = """
uses Crt;
var Name: string; I: Integer;
begin
  Write(WhereX, ',', WhereY);
  ClrScr;
  TextColor(Yellow);
  TextBackground(Blue);
  GotoXY(10, 5);
  Write('keys?');
  NormVideo;
  for I := 1 to 4 do Write(Ord(ReadKey), ' ');
  ReadLn(Name);
  Write('[', Name, ']', KeyPressed, '.');
end.
"""


def read_until(terminal, ending):
    shown = b""
    while not shown.endswith(ending):
        shown += os.read(terminal, 1)
    return shown


@pytest.mark.slow
def test_keys_arrive_unechoed_and_the_terminal_is_restored(whip, write, tmp_path):
    whip("pc", write("keys.pas", PROGRAM), "-okeys")
    terminal, device = pty.openpty()
    modes = termios.tcgetattr(device)
    with subprocess.Popen(
        ["timeout", "60", tmp_path / "keys"], stdin=device, stdout=device
    ) as child:
        os.close(device)
        assert read_until(terminal, b"n") == b"\x1b[6n"
        os.write(terminal, b"\x1b[7;3R")
        assert read_until(terminal, b"?") == b"3,7\x1b[H\x1b[2J\x1b[5;10H\x1b[0;1;33;44mkeys?"
        os.write(terminal, b"a\x1b[A\rAnx\x7fn\r")
        assert read_until(terminal, b".") == b"\x1b[0m97 0 72 13 Anx\b \bn\r\n[Ann]FALSE."
    assert child.returncode == 0
    assert termios.tcgetattr(terminal) == modes
    os.close(terminal)
