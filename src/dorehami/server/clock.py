"""The time that a table has spent in play."""

import time


class Stopwatch:
    def __init__(self, seconds: float) -> None:
        self.running = False
        self.set(seconds)

    @property
    def seconds(self) -> float:
        return self._before + time.monotonic() - self._since if self.running else self._before

    def set(self, seconds: float) -> None:
        self._before, self._since = seconds, time.monotonic()

    def run(self, running: bool) -> None:
        if running != self.running:
            self.set(self.seconds)
            self.running = running
