"""Who is at a table now: on the live channel, or heard from over HTTP. None of it is stored."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from dorehami.server.room import Seat
from dorehami.server.schema.game import View
from dorehami.server.schema.messages import ChatLine, LogEntry


@dataclass
class Caller:
    """Whoever sent a request. `base_url` is the server's address as their links should give it."""

    address: str
    base_url: str
    token_hashes: set[str] = field(default_factory=set)


@dataclass
class News:
    """What a table tells its watchers; with `first`, all anew. They share `views`, so each is made once."""

    log: list[LogEntry] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    first: bool = False
    views: dict[int | None, View] = field(default_factory=dict)


class Watcher(Protocol):
    caller: Caller

    def tell(self, news: News) -> None:
        """Must not wait: a slow connection holds nobody up."""


class Presence:
    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.watchers: list[Watcher] = []
        self._opened = self._visited = time.monotonic()
        self._requested: dict[str | None, float] = {}
        self._left: dict[str | None, float] = {}

    def visit(self, token_hashes: Iterable[str | None] = ()) -> None:
        """A script has no connection, so each request counts as being there for a while."""
        self._visited = time.monotonic()
        self._requested.update(dict.fromkeys(token_hashes, self._visited))

    def arrive(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        for token_hash in watcher.caller.token_hashes:
            self._requested.pop(token_hash, None)

    def leave(self, watcher: Watcher, seats: list[Seat]) -> None:
        self.watchers.remove(watcher)
        self._visited = time.monotonic()
        for seat in seats:
            if seat.token_hash in watcher.caller.token_hashes:
                self._left[seat.token_hash] = self._visited

    def connected(self, seat: Seat) -> bool:
        return any(seat.token_hash in watcher.caller.token_hashes for watcher in self.watchers)

    def here(self, seat: Seat) -> bool:
        requested = self._requested.get(seat.token_hash, -math.inf)
        return self.connected(seat) or time.monotonic() - requested < self.patience

    def gone(self, seat: Seat) -> bool:
        """Away for longer than a reload or a bad patch of network would explain."""
        left = self._left.get(seat.token_hash, self._opened)
        return not self.here(seat) and time.monotonic() - left >= self.patience

    def unwatched_for(self) -> float:
        return 0 if self.watchers else time.monotonic() - self._visited
