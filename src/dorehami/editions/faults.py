"""What is wrong with an edition, and where."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dorehami.errors import Problem

KeyPath = tuple[str | int, ...]
FAULTS_IN_A_MESSAGE = 3
MOST_FAULTS = 500


class Fault(NamedTuple):
    path: KeyPath
    message: str
    place: str = ""  # If the edition came from a file, this is "line 12" or "cell C7".

    @property
    def key(self) -> str:
        """The path as `squares[3].price`."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{printable(step)}" for step in self.path)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        return ": ".join(part for part in (self.place, self.key, self.message) if part)


class EditionError(Problem):
    """An edition that cannot be played. `faults` has every fault; the message has the first few."""

    def __init__(self, faults: Sequence[Fault], source: str = "") -> None:
        super().__init__(faults, source)
        self.faults, self.source = list(faults), source

    def __str__(self) -> str:
        listed = [str(fault) for fault in self.faults[:FAULTS_IN_A_MESSAGE]]
        if unlisted := len(self.faults) - len(listed):
            listed.append(f"and {unlisted} more, which `dorehami check` lists")
        return (f"{self.source}: " if self.source else "") + "; ".join(listed)


def fatal_error(message: str, place: str = "") -> EditionError:
    """The one fault that stops a file from being read any further."""
    return EditionError([Fault((), message, place)])


class FaultCollector:
    """Gathers faults, so that all are reported at once."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._faulty: set[KeyPath] = set()

    def add(self, path: KeyPath, message: str) -> None:
        self.faults.append(Fault(path, message))
        self._faulty.update(path[:length] for length in range(len(path) + 1))
        if len(self.faults) == MOST_FAULTS:
            raise EditionError([*self.faults, Fault((), f"checking stopped after {MOST_FAULTS} faults")])

    def has(self, *path: str | int) -> bool:
        """Whether a fault lies at or under this path. Checks that depend on it are then skipped."""
        return path in self._faulty


def printable(text: str) -> str:
    """Someone's text, cut short and made safe for a terminal. The half-space belongs in Persian words."""
    safe = "".join(c if c.isprintable() or c == "\u200c" else ascii(c)[1:-1] for c in text[:40])
    return safe + ("…" if len(text) > 40 else "")


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, str):
        return f'"{printable(value)}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value) if abs(value) < 10**15 else "a number that large"
    return {list: "a list", dict: "a table", type(None): "nothing"}.get(type(value), type(value).__name__)


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """The nearest known word as a question to append, or nothing if none is near."""
    from difflib import get_close_matches  # Only a faulty edition pays for this import.

    near = get_close_matches(word[:60].casefold(), list(known), n=1) if isinstance(word, str) else []
    return f" (did you mean {shown(near[0])}?)" if near else ""
