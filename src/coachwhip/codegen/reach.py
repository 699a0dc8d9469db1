"""Knows whether the code being generated can be reached, and sends it nowhere if not."""

from __future__ import annotations

from coachwhip.codegen.cells import Label
from coachwhip.codegen.target import CheckTarget, Target
from coachwhip.support.native import Final, final, i64


@final
class Reach:
    def __init__(self, output: Target) -> None:
        self.output = output
        self._nowhere: Final = CheckTarget()
        self.target: Target = self._nowhere  # where operations go now
        self.is_live = False
        self._silences: i64 = 0

    def stop(self) -> None:
        """Note that control never gets past this point."""
        self.is_live = False
        self.target = self._nowhere

    def resume(self) -> None:
        if not self._silences:
            self.is_live = True
            self.target = self.output

    def silence(self) -> bool:
        """Emit nothing, whatever labels come, until `unsilence` gets what this returns."""
        was_live = self.is_live
        self._silences += 1
        self.stop()
        return was_live

    def unsilence(self, was_live: bool) -> None:
        self._silences -= 1
        if was_live:
            self.resume()

    def give_up(self) -> None:
        """Never emit again, but end every silence, so that labels are still checked."""
        self._silences = 0
        self.output = self._nowhere
        self.stop()

    def is_silenced(self) -> bool:
        return self._silences > 0

    def jump(self, label: Label) -> None:
        if self.is_live:
            label.is_used = True
            self.output.jump(label)
            self.stop()

    def place(self, label: Label) -> None:
        """Put a label here, after all the jumps to it."""
        if label.is_used:
            self.output.place(label)
            self.resume()

    def place_entry(self, label: Label, can_be_entered: bool) -> None:
        """Put a label here that later code may jump to.

        A loop's head in dead code can be entered only if the loop has a label inside.
        """
        if not self._silences:
            self.output.place_entry(label)
            if can_be_entered or label.is_used:
                self.resume()

    def redirect(self, label: Label, destination: Label) -> None:
        if label.is_used:
            destination.is_used = True
            self.output.redirect(label, destination)
