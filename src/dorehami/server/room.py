"""Everything about a table that is not the game: who sits where, the settings and the clocks.

It is stored as JSON with each revision, so a new field needs a default.
"""

import secrets
import time
from typing import Literal

from pydantic import BaseModel, Field

from dorehami.server.errors import Refuse
from dorehami.server.schema.commands import Settings
from dorehami.server.schema.fields import MAX_SEATS


class Handover(BaseModel):
    code_hash: str
    expires: float


class Seat(BaseModel):
    name: str
    mark: int
    bot: str | None = None
    token_hash: str | None = None
    salt: str = ""
    stand_in: bool = False
    votes: list[int] = []
    handover: Handover | None = None


class Room(BaseModel):
    format: Literal[1] = 1
    settings: Settings
    seats: list[Seat] = []
    host: int | None = None
    code: str | None = None
    secret: str = Field(default_factory=lambda: secrets.token_hex(32))
    created: float = Field(default_factory=time.time)
    paused: bool = False
    # Seconds of play, and how many had passed when the open decision began. Neither is a time of
    # day, so that a pause or a restart takes nothing from anyone.
    played: float = 0
    asked_at: float = 0
    # The secret may have been shown, so the game cannot be extended.
    sealed: bool = False
    rematch: str | None = None
    # Digests of the latest commands other than moves, so that one sent twice is obeyed once.
    obeyed: list[str] = []

    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.bot is None]

    def seats_of(self, token_hashes: set[str]) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.token_hash in token_hashes]

    def seat(self, index: int) -> Seat:
        if index >= len(self.seats):
            raise Refuse("no_such_seat")
        return self.seats[index]

    def person(self, index: int) -> Seat:
        if self.seat(index).bot is not None:
            raise Refuse("no_such_seat")
        return self.seats[index]

    def free_mark(self, wanted: int | None) -> int:
        taken = {seat.mark for seat in self.seats}
        if len(taken) >= MAX_SEATS:
            raise Refuse("table_full")
        if wanted in taken:
            raise Refuse("mark_taken")
        return min(set(range(MAX_SEATS)) - taken) if wanted is None else wanted

    def sit(self, seat: Seat) -> None:
        self.seats.append(seat)
        if self.host is None and seat.bot is None:
            self.host = len(self.seats) - 1

    def unseat(self, index: int) -> None:
        del self.seats[index]
        if self.host == index:
            self.host = next(iter(self.people()), None)
        elif self.host is not None and self.host > index:
            self.host -= 1

    def dismiss_stand_in(self, index: int) -> None:
        self.seats[index].stand_in = False
        self.seats[index].votes = []
