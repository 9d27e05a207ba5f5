"""One command in hand: who sent it, to which table, and what they may do there."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from dorehami.server import codes
from dorehami.server.draft import Draft
from dorehami.server.errors import Refuse
from dorehami.server.hall import Hall
from dorehami.server.presence import Caller
from dorehami.server.room import Room
from dorehami.server.table import Table

T = TypeVar("T")


class Call:
    draft: Draft

    def __init__(self, hall: Hall, table: Table, caller: Caller) -> None:
        self.hall = hall
        self.table = table
        self.caller = caller

    def attempt(self, work: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """`work` may be run more than once, each time on a fresh `draft`."""

        def on_a_draft() -> Awaitable[T]:
            self.draft = self.table.draft()
            return work()

        return self.table.attempt(on_a_draft)

    @property
    def room(self) -> Room:
        """The draft's, to be changed."""
        return self.draft.edit_room()

    def seats(self) -> list[int]:
        """The caller's seats. Someone with none is refused."""
        seats = self.table.room.seats_of(self.caller.token_hashes)
        if not seats:
            raise Refuse("not_your_seat" if self.caller.token_hashes else "no_token")
        return seats

    def must_own(self, seat: int) -> None:
        if seat not in self.seats():
            raise Refuse("not_your_seat")

    def must_host(self) -> None:
        if self.table.room.host not in self.seats():
            raise Refuse("not_host")

    def must_be_lobby(self) -> None:
        if self.table.play is not None:
            raise Refuse("started")

    def must_be_open(self) -> None:
        """A game that plays on from another keeps its seats, board and rules, as if it had started."""
        if self.table.play is not None or self.table.room.position:
            raise Refuse("started")

    def must_be_playing(self) -> None:
        if self.table.phase != "playing":
            raise Refuse("not_started" if self.table.play is None else "game_over")

    def adopt(self, token: str) -> str:
        """Makes a client's new token this caller's, and gives the hash to store with the seat."""
        token_hash = codes.hashed(token)
        if self.room.seats_of({token_hash}):
            raise Refuse("bad_request", "token: it is already a seat's")
        self.caller.token_hashes.add(token_hash)
        return token_hash
