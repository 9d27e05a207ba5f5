"""Who is at a table now: on the live channel, heard from over HTTP, or on another node. None is stored."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from dorehami.server.room import Room
from dorehami.server.schema.messages import ChatLine, LogEntry

# Another node repeats its word more often than this, for as long as it lives.
WORD_LASTS_SECONDS = 12


@dataclass
class Caller:
    """Whoever sent a request. `base_url` is the server's address as their links should give it."""

    address: str
    base_url: str
    token_hashes: set[str] = field(default_factory=set)


@dataclass
class News:
    """What a table tells its watchers. `moved` is set where only the game has changed: see `telling`."""

    log: list[LogEntry] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    first: bool = False
    moved: str | None = None


class Watcher(Protocol):
    caller: Caller

    def tell(self, news: News) -> None:
        """Must not wait: a slow connection holds nobody up."""

    def drop(self) -> None:
        """Closes the connection. Its client connects again."""


class Attendance(NamedTuple):
    """`here` are seats; `live` is whether any of them is connected; `watched`, whether anyone looks on."""

    here: frozenset[int] = frozenset()
    live: bool = False
    spectators: int = 0
    watched: bool = False

    def joined(self, other: "Attendance") -> "Attendance":
        return Attendance(
            self.here | other.here,
            self.live or other.live,
            self.spectators + other.spectators,
            self.watched or other.watched,
        )


class Presence:
    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.watchers: list[Watcher] = []
        # On this node and on all, as of the last `count`.
        self.local = self.overall = Attendance()
        self._opened = self._visited = time.monotonic()
        self._requested: dict[str | None, float] = {}
        self._last_here: dict[str | None, float] = {}
        self._elsewhere: dict[str, tuple[Attendance, float]] = {}

    def visit(self, token_hashes: Iterable[str | None] = ()) -> None:
        """A script has no connection, so each request counts as being there for a while."""
        self._visited = time.monotonic()
        self._requested.update(dict.fromkeys(token_hashes, self._visited))

    def arrive(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        for token_hash in watcher.caller.token_hashes:
            self._requested.pop(token_hash, None)

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._visited = time.monotonic()

    def hear(self, node: str, attendance: Attendance) -> bool:
        """Takes another node's word, and says whether that node is new to this table."""
        new = node not in self._elsewhere
        self._elsewhere[node] = attendance, time.monotonic() + WORD_LASTS_SECONDS
        return new

    def count(self, room: Room) -> None:
        now, tokens = time.monotonic(), {seat.token_hash: index for index, seat in enumerate(room.seats)}
        held = [watcher.caller.token_hashes & tokens.keys() for watcher in self.watchers]
        self._requested = {token: at for token, at in self._requested.items() if now - at < self.patience}
        here = frozenset(tokens[token] for token in tokens.keys() & set(self._requested).union(*held))
        self.local = self.overall = Attendance(
            here, any(held), held.count(set()), self.unwatched_for() < self.patience
        )
        self._elsewhere = {node: word for node, word in self._elsewhere.items() if now < word[1]}
        for attendance, _ in self._elsewhere.values():
            self.overall = self.overall.joined(attendance)
        self._last_here = {
            token: now if index in self.overall.here else self._last_here.get(token, self._opened)
            for token, index in tokens.items()
        }

    def gone(self, room: Room, seat: int) -> bool:
        """Away for longer than a reload or a bad patch of network would explain."""
        last_here = self._last_here.get(room.seats[seat].token_hash, math.inf)
        return seat not in self.overall.here and time.monotonic() - last_here >= self.patience

    def unwatched_for(self) -> float:
        return 0 if self.watchers else time.monotonic() - self._visited
