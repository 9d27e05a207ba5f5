"""What a table needs from whoever runs it.

A method of `Table` that needs its host is a generator. It yields one of these requests, and the host sends
back the result, or throws in a `Refuse`. A host runs one such generator at a time for each table,
apart from those of the commands in `ADVICE`, which change nothing.
"""

from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from dorehami.table.draft import Draft
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.stored import Revision

T = TypeVar("T")


@dataclass(frozen=True)
class HostSettings:
    """`docs/hosting.md` explains the limits. Tokens and dice are only as secret as `random` is."""

    random: Random
    patience_seconds: float = 60
    most_moves: float = 100_000
    open_tables: bool = False

    def must_have_open_tables(self) -> None:
        if not self.open_tables:
            raise Refuse("open_tables_off")


class Store(NamedTuple):
    """Stores the revision durably. The result is the `Time` by then."""

    revision: Revision


class Spend(NamedTuple):
    """Counts one use of an allowance, or refuses. With no `token_hash` it is the sender's address's."""

    allowance: Literal["offers", "chat", "changes"]
    token_hash: str | None


class Think(NamedTuple):
    """Runs a slow job on any thread, and gives its result. Steps that ask for this change nothing."""

    job: Callable[[], Any]


class MoveBots(NamedTuple):
    """Calls `move`, on any thread, and again for as long as it returns true and the host has the time."""

    move: Callable[[], bool]
    alone: bool  # No person is left in the game to wait for these bots.


class FindEdition(NamedTuple):
    """The result is the built-in or uploaded edition of this name."""

    name: str


class CreateTable(NamedTuple):
    """Stores a new table's first revision. The result is its id."""

    draft: Draft


class TableExists(NamedTuple):
    """The result is whether the table of this id can be opened."""

    id: str


class Report(NamedTuple):
    """Logs a bug that the table has worked round."""

    message: str
    error: Exception


Request = Store | Spend | Think | MoveBots | FindEdition | CreateTable | TableExists | Report
Steps = Generator[Request, Any, T]


async def carry_out(steps: Steps[T], answer: Callable[[Request], Awaitable[Any]]) -> T:
    """Runs the steps to their end, for a host whose `answer` gives each request's result or refuses it."""
    try:
        request = next(steps)
        while True:
            try:
                result = await answer(request)
            except Refuse as refuse:
                request = steps.throw(refuse)
            else:
                request = steps.send(result)
    except StopIteration as done:
        value: T = done.value
        return value
