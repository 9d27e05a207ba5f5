"""Everything about a table that is not the game: who sits where, and the settings.

It is stored as JSON whenever it changes, so a new field needs a default.
"""

import secrets
import time
from typing import Any, Literal

from pydantic import BaseModel, Field

from dorehami.server import codes
from dorehami.server.errors import Refuse
from dorehami.server.schema.commands import Settings
from dorehami.server.schema.fields import MAX_SEATS

_HANDOVER_DIGITS = 8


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

    def offer_handover(self, seconds: float) -> str:
        """A code that takes this seat over, once."""
        code = codes.new_code(_HANDOVER_DIGITS)
        self.handover = Handover(code_hash=codes.hashed(code), expires=time.time() + seconds)
        return code


class Room(BaseModel):
    format: Literal[1] = 1
    settings: Settings
    seats: list[Seat] = []
    host: int | None = None
    code: str | None = None
    # Empty where the dice follow from something else: in an imported game with no commitment.
    secret: str = Field(default_factory=lambda: secrets.token_hex(32))
    created: float = Field(default_factory=time.time)
    paused: bool = False
    # The secret may have been shown, so the game cannot be extended.
    sealed: bool = False
    rematch: str | None = None
    # Where the game is to begin, if it plays on from another.
    position: dict[str, Any] | None = None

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
