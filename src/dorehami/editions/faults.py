"""What is wrong with an edition, or looks like a slip, and where.

A fault is a code with data. Its words are the message `fault-CODE` in each language's `faults/` folder.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from dorehami.errors import Problem

if TYPE_CHECKING:
    from dorehami.translation import Translation

KeyPath = tuple[str | int, ...]
Data = dict[str, str | int]
FAULTS_IN_A_MESSAGE = 3
MOST_FAULTS = 500


class Fault(NamedTuple):
    """A fault or a warning. `path` leads through the edition's data to the value that it is about."""

    path: KeyPath
    code: str
    data: Data
    place: str = ""  # If the edition came from a file, this is "line 12", "row 9" or "cell C7".

    def __hash__(self) -> int:
        return hash((self.path, self.code, self.place))

    @property
    def key(self) -> str:
        """The path as `squares[3].price`."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{printable(step)}" for step in self.path)
        return "".join(steps).removeprefix(".")

    @property
    def message(self) -> str:
        """In English. Where Fluent is not installed, as in the page's worker, it is the code and its data."""
        try:
            return self.worded("en")
        except ImportError:
            return " ".join([self.code, *(f"{name}={value}" for name, value in self.data.items())])

    def worded(self, language: str) -> str:
        say = fault_words(language)
        message = say(f"fault-{self.code}", **self.data)
        return f"{message} {say('fault-near', **self.data)}" if "near" in self.data else message

    def as_line(self, language: str) -> str:
        """The place, the key and the message."""
        unit, _, at = self.place.partition(" ")
        place = unit and fault_words(language)(f"fault-place-{unit}", at=int(at) if at.isdigit() else at)
        return ": ".join(filter(None, (place, self.key, self.worded(language))))

    def as_data(self) -> dict[str, Any]:
        """All but the message, as JSON data."""
        path = [step if isinstance(step, int) else _escaped(step[:80]) for step in self.path]
        return {"code": self.code, "data": self.data, "path": path, "key": self.key, "place": self.place}

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.place, self.key, self.message)))


@cache
def fault_words(language: str) -> "Translation":
    from dorehami.translation import Translation  # Checking needs only the standard library.

    return Translation(language, "faults", shared=False)


class Findings(NamedTuple):
    """The outcome of a check. There is an edition unless there are faults."""

    edition: dict[str, Any] | None
    faults: list[Fault]
    warnings: list[Fault]

    def sound_edition(self, source: str = "") -> dict[str, Any]:
        if self.edition is None:
            raise EditionError(self.faults, source)
        return self.edition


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


def fatal_error(code: str, place: str = "", /, **data: str | int) -> EditionError:
    """The one fault that stops a file from being read any further."""
    return EditionError([Fault((), code, data, place)])


class FaultCollector:
    """Gathers faults, so that all are reported at once."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._faulty: set[KeyPath] = set()

    def add(self, path: KeyPath, code: str, /, **data: str | int) -> None:
        self.faults.append(Fault(path, code, data))
        self._faulty.update(path[:length] for length in range(len(path) + 1))
        if len(self.faults) == MOST_FAULTS:
            raise EditionError([*self.faults, Fault((), "too-many-faults", {"most": MOST_FAULTS})])

    def has(self, *path: str | int) -> bool:
        """Whether a fault lies at or under this path. Checks that depend on it are then skipped."""
        return path in self._faulty


def _escaped(text: str) -> str:
    """The half-space belongs in Persian words, so it stays."""
    return "".join(c if c.isprintable() or c == "\u200c" else ascii(c)[1:-1] for c in text)


def printable(text: str, longest: int = 40) -> str:
    """Someone's text, cut short and made safe for a terminal."""
    return _escaped(text[:longest].replace("\u00ad", "")) + ("…" if len(text) > longest else "")


def found(value: object) -> Data:
    """The data from which the message `fault-found` quotes a value."""
    if isinstance(value, str):
        return {"type": "text", "found": printable(value)}
    if isinstance(value, int | float) and abs(value) >= 10**15:
        return {"type": "huge", "found": ""}
    if isinstance(value, bool | float):
        return {"type": "other", "found": str(value).lower()}
    if isinstance(value, int):
        return {"type": "number", "found": value}
    kinds = {list: "list", dict: "table", type(None): "nothing"}
    return {"type": kinds.get(type(value), "other"), "found": type(value).__name__}


def near(word: object, known: Iterable[str]) -> Data:
    """The data that adds "did you mean" to a message, or none if no known word is near."""
    from difflib import get_close_matches  # Only a faulty edition pays for this import.

    spellings = {each.casefold(): each for each in known}
    matches = get_close_matches(word[:60].casefold(), spellings, n=1) if isinstance(word, str) else []
    return {"near": printable(spellings[matches[0]])} if matches else {}
