"""Times and counters for `--stats`."""

from __future__ import annotations

import time

from coachwhip.support.native import Final, final


@final
class Stats:
    def __init__(self) -> None:
        self.values: Final[dict[str, int]] = {}
        self._lap_start = time.perf_counter_ns()

    def add(self, counters: dict[str, int]) -> None:
        """Add to the totals, except that a name that starts with `largest` keeps its maximum."""
        for name, value in counters.items():
            known = self.values.get(name, 0)
            self.values[name] = max(known, value) if name.startswith("largest") else known + value

    def start_lap(self) -> None:
        self._lap_start = time.perf_counter_ns()

    def end_lap(self, phase: str) -> None:
        """Charge the time since the last lap to `phase`."""
        started = self._lap_start
        self.start_lap()
        self.add({f"time.{phase}.us": (self._lap_start - started) // 1000})

    def render(self) -> str:
        return "".join([f"{name} {value}\n" for name, value in sorted(self.values.items())])
