"""The time that a table has spent in play."""

import time


class Stopwatch:
    def __init__(self, seconds: float) -> None:
        self._before = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._before + (0 if self._since is None else time.monotonic() - self._since)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._before = self.seconds
            self._since = time.monotonic() if running else None
