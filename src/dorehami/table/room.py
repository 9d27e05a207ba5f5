"""Everything about a table that is not the game: who sits where, and the settings.

It is stored whole whenever it changes, so a new field needs a default. A copy shares its lists and
settings with the original, so they are replaced rather than changed.
"""

from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any, TypedDict, cast

from dorehami.engine.core.rules import MOST_PLAYERS
from dorehami.table import codes
from dorehami.table.protocol.commands import BankTerms, NewTable, Settings
from dorehami.table.protocol.messages import TableSettings
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.rounds import Round

DEFAULT_SETTINGS: TableSettings = {
    "edition": "classic",
    "options": {},
    "pace": "instant",
    "decision_seconds": None,
    "auction_seconds": 15,
    "minutes": None,
    "hints": True,
    "banker": False,
}
_HANDOVER_DIGITS = 8


def with_settings(settings: TableSettings, given: Settings | NewTable) -> TableSettings:
    changed = {name: given.get(name, value) for name, value in settings.items()}
    return cast(TableSettings, changed | {"options": changed["options"] or {}})


@dataclass(frozen=True)
class Handover:
    """An open code that takes a seat over, once. The seat's owner did not ask for one that is `given`."""

    code_hash: str
    expires: float
    given: bool = False


class Waiting(TypedDict):
    """A lobby of "Play now" starts at this date, and gives these names to its bots."""

    starts_at: float
    bot_names: list[str]


@dataclass(slots=True)
class Seat:
    name: str
    mark: int
    bot: str | None = None
    token_hash: str | None = None
    salt: str = ""
    stand_in: bool = False
    votes: list[int] = field(default_factory=list)
    handover: Handover | None = None
    id: int = 0
    taken_over: int = 0
    # These are the seconds of play when the first of `votes` was cast.
    voted_at: float = 0
    # This is the id that its player had as a spectator, so that sitting down unmutes nobody.
    sender: str | None = None

    def open_handover(self, random: Random, expires: float, given: bool = False) -> str:
        code = codes.new_code(random, _HANDOVER_DIGITS)
        self.handover = Handover(codes.hashed(code), expires, given)
        return code


@dataclass(slots=True)
class Room:
    format: int = 1
    settings: TableSettings = field(default_factory=DEFAULT_SETTINGS.copy)
    seats: list[Seat] = field(default_factory=list)
    seats_made: int = 0
    host: int | None = None
    # This is the id of a lobby's host who was replaced for being away, and is host again on returning.
    absent_host: int | None = None
    code: str | None = None
    # The secret behind the dice. An imported game with no commitment has none.
    secret: str = ""
    created: float = 0
    paused: bool = False
    # These seats have asked to skip the bots' moves. It lasts until a person is next asked something.
    skipping: list[int] = field(default_factory=list)
    # The secret may have been shown, so the game cannot be extended.
    sealed: bool = False
    # A tournament's table has its round, as of this version of the tournament.
    round: Round | None = None
    round_version: int = -1
    rematch: str | None = None
    rematch_of: list[str] = field(default_factory=list)
    # Where the game is to begin, if it plays on from another.
    position: dict[str, Any] | None = None
    # A table with these terms is a plain bank, and never starts a game.
    bank: BankTerms | None = None
    # The host has asked for the table to be on the public list.
    listed: bool = False
    # These are the ids of the spectators who may not come back.
    removed: list[str] = field(default_factory=list)
    play_now: Waiting | None = None

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Room":
        room = cls(**{"seats_made": len(data["seats"]), **data})
        room.settings = with_settings(DEFAULT_SETTINGS, data["settings"])
        room.seats = [
            Seat(**{"id": index, **seat, "handover": seat["handover"] and Handover(**seat["handover"])})
            for index, seat in enumerate(data["seats"])
        ]
        return room

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    def copy(self) -> "Room":
        return replace(self, seats=[replace(seat) for seat in self.seats])

    def must_have_board(self) -> None:
        if self.bank:
            raise Refuse("no_board")

    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.bot is None]

    def deciding_people(self) -> list[int]:
        """The people who have no stand-in."""
        return [index for index in self.people() if not self.seats[index].stand_in]

    def seats_of(self, token_hashes: set[str]) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.token_hash in token_hashes]

    def seat(self, index: int) -> Seat:
        if index >= len(self.seats):
            raise Refuse("no_such_seat")
        return self.seats[index]

    def index_of(self, seat_id: int | None) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.id == seat_id), None)

    def person(self, index: int) -> Seat:
        if self.seat(index).bot is not None:
            raise Refuse("no_such_seat")
        return self.seats[index]

    def free_mark(self, wanted: int | None) -> int:
        taken = {seat.mark for seat in self.seats}
        if len(taken) >= MOST_PLAYERS:
            raise Refuse("table_full")
        if wanted in taken:
            raise Refuse("mark_taken")
        return min(set(range(MOST_PLAYERS)) - taken) if wanted is None else wanted

    def sit(self, seat: Seat) -> None:
        seat.id, self.seats_made = self.seats_made, self.seats_made + 1
        self.seats.append(seat)
        if self.host is None and seat.bot is None and not self.play_now:
            self.host = len(self.seats) - 1

    def unseat(self, index: int) -> None:
        del self.seats[index]
        if self.host == index:
            self.host = next(iter(self.people()), None)
        elif self.host is not None and self.host > index:
            self.host -= 1
