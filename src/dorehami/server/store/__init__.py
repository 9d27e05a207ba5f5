"""Where tables are kept. A game is its log, keyed (table, seq); memory is only a cache of it.

The store holds JSON texts and knows nothing of what is in them.
"""

from dataclasses import dataclass, field
from typing import Protocol

CHAT_KEPT = 100


class StoreError(Exception):
    """The database failed. Its message names the cause."""


class ConflictError(StoreError):
    """Another writer came first: the table has a later revision, or its id or code is taken."""


@dataclass(frozen=True)
class Revision:
    """One step of a table, stored whole or not at all. Number 0 makes the table."""

    table: str
    number: int
    phase: str
    code: str | None
    room: str
    log: dict[int, str] = field(default_factory=dict)
    chat: dict[int, str] = field(default_factory=dict)


class Store(Protocol):
    async def save(self, revision: Revision) -> None:
        """Returns once it is durable. Only the revision after the stored one is taken."""

    async def load(self, table: str) -> Revision | None:
        """The latest revision, with the whole log and the kept chat."""

    async def find(self, code: str) -> str | None:
        """The id of the table with this code."""

    async def expire_lobbies(self, before: float, keep: list[str]) -> None:
        """Deletes the lobbies last saved before that time, but for those in `keep`."""

    def close(self) -> None: ...
