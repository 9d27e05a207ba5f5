"""Players and circles are JSON documents in folders. A request reads some, and its host stores what it wrote.

The host stores the writes together, and only if none of those documents has changed since it was read.
Otherwise it runs the request again. Every change to a circle also writes the circle's own document, and
likewise for a player, so two changes to one of them never pass each other.
"""

import json
import math
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, Protocol

_PAGE = 500


class Row(NamedTuple):
    """`position` orders a folder. In a write, `version` is the one that was read, and no `body` deletes."""

    folder: str
    name: str
    position: float
    version: int  # It is 0 for a document that does not exist.
    body: str | None


class Reader(Protocol):
    def one(self, folder: str, name: str) -> Row | None: ...

    def latest(self, folder: str, before: float, most: int) -> list[Row]:
        """Gives the last rows before a position, the last first."""


class Documents:
    """One request's view of the store. `now` is in Unix seconds."""

    def __init__(self, reader: Reader, now: float, random: Random) -> None:
        self.now = now
        self.random = random
        # The host must tell `following.hear` of these tables soon, and whenever their phase changes.
        self.followed_tables: list[str] = []
        self._reader = reader
        self._rows: dict[tuple[str, str], Row] = {}
        self._values: dict[tuple[str, str], Any] = {}
        self._written: set[tuple[str, str]] = set()

    def get(self, folder: str, name: str) -> Any:
        """Gives the same object each time, or None."""
        if (folder, name) not in self._rows:
            self._hold(self._reader.one(folder, name) or Row(folder, name, 0, 0, None))
        return self._values[folder, name]

    def put(self, folder: str, name: str, value: object, position: float | None = None) -> None:
        """The value is written as it is when the request ends."""
        self.get(folder, name)
        if position is not None:
            self._rows[folder, name] = self._rows[folder, name]._replace(position=position)
        self._values[folder, name] = value
        self._written.add((folder, name))

    def delete(self, folder: str, name: str) -> None:
        if self.get(folder, name) is not None:
            self.put(folder, name, None)

    def latest(self, folder: str, most: int, before: float = math.inf) -> list[Any]:
        """This does not find a document that the same request has added."""
        values = map(self._hold, self._reader.latest(folder, before, most))
        return [value for value in values if value is not None]

    def everything(self, folder: str) -> list[Any]:
        """Gives the whole folder as this request has left it, the first first."""
        values = (self._values[key] for key in self._keys_in(folder))
        return [value for value in values if value is not None]

    def empty(self, folder: str) -> None:
        for key in self._keys_in(folder):
            self.delete(*key)

    def writes(self) -> list[Row]:
        """They come in one order everywhere, so that two nodes cannot deadlock."""
        return [self._rows[key]._replace(body=_text(self._values[key])) for key in sorted(self._written)]

    def _keys_in(self, folder: str) -> list[tuple[str, str]]:
        for row in self._rows_in(folder):
            self._hold(row)
        return sorted(
            (key for key in self._rows if key[0] == folder), key=lambda key: self._rows[key].position
        )

    def _rows_in(self, folder: str) -> Iterator[Row]:
        """No two rows of a folder that is read whole have the same position."""
        before = math.inf
        while rows := self._reader.latest(folder, before, _PAGE):
            yield from rows
            before = rows[-1].position

    def _hold(self, row: Row) -> Any:
        key = row.folder, row.name
        if key not in self._rows:
            self._rows[key], self._values[key] = row, row.body and json.loads(row.body)
        return self._values[key]


def _text(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
