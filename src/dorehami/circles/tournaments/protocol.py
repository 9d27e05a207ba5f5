"""What a client may ask of a tournament, and what it is told."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

from dorehami.editions.shapes import GameName, Words
from dorehami.engine.core.rules import FEWEST_PLAYERS, MOST_PLAYERS
from dorehami.table.protocol.commands import NewSeat, Settings
from dorehami.table.protocol.fields import Bounds, Count, Name, Token, Word
from dorehami.table.protocol.messages import TableSettings

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 64
MOST_ROUNDS = 20

Place = Annotated[int, Bounds(ge=1, le=MOST_PLAYERS)]
TournamentPhase = Literal["lobby", "playing", "between", "over"]


class NewTournament(Settings, total=False):
    """It needs an `edition`. With no `entrants`, people join by its code until the organiser starts it."""

    name: Name | None
    entrants: Annotated[list[NewSeat], Bounds(max_length=MOST_ENTRANTS)] | None
    table_size: Required[Annotated[int, Bounds(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]]
    rounds: Required[Annotated[int, Bounds(ge=1, le=MOST_ROUNDS)]]
    final: bool


class NextRound(TypedDict, total=False):
    """With `after`, the number of rounds that the sender has seen, a request sent twice starts one round."""

    after: Count


class Entry(TypedDict):
    """The client makes up the token, so that a lost answer cannot lose the place."""

    code: Word
    name: Name
    token: Token


class AboutRound(TypedDict):
    type: Literal["pause", "resume", "time"]


class EnterBot(TypedDict):
    type: Literal["add_bot"]
    bot: Word
    name: NotRequired[Name | None]


class RemoveEntrant(TypedDict):
    type: Literal["remove"]
    name: Name


class TurnAway(TypedDict):
    """It is not a `remove`, because someone who is waiting may have given an entrant's name."""

    type: Literal["turn_away"]
    name: Name


class SeatArrival(TypedDict):
    """`instead_of` names a bot that drops out, and whose seat the arrival takes at once."""

    type: Literal["seat"]
    name: Name
    instead_of: NotRequired[Name | None]


class ReplaceEntrant(TypedDict):
    """A bot of this level plays for someone who left. With null they play again themselves."""

    type: Literal["replace"]
    name: Name
    bot: Word | None


class CorrectResult(TypedDict):
    """`places` are by seat. With null, the game's own result counts again."""

    type: Literal["result"]
    table: Word
    places: Annotated[list[Place], Bounds(max_length=MOST_PLAYERS)] | None


Ruling = AboutRound | EnterBot | RemoveEntrant | TurnAway | SeatArrival | ReplaceEntrant | CorrectResult


class EntrantInfo(TypedDict):
    """`replaced_by` is the level of the bot that plays for a person who left."""

    name: str
    bot: str | None
    replaced_by: str | None
    withdrawn: bool


class LiveSeat(TypedDict):
    """`place` is where the seat would come if the game ended now."""

    mark: int
    place: int
    worth: int
    out: bool
    away: bool


class RoundTable(TypedDict):
    """Each list is by seat. A table has `places` once it has a result, and until then it may have `live`."""

    id: str
    entrants: list[int]
    places: list[int] | None
    points: list[float] | None
    corrected: bool
    live: NotRequired[list[LiveSeat]]


class StandingRow(TypedDict):
    """`wins`, `opponents` and `share` break ties, in that order. The final counts only in `final_place`."""

    entrant: int
    place: int
    points: float
    wins: int
    opponents: float
    share: float
    final_place: int | None


class SharedClock(TypedDict):
    """`left` is in seconds, as of this message. It is null if rounds have no time limit."""

    paused: bool
    left: float | None


class You(TypedDict):
    """What the request's tokens hold. `waiting` is a late arrival whom the organiser is yet to seat."""

    organiser: bool
    entrant: int | None
    waiting: bool


class TournamentInfo(TypedDict):
    """`round_count` leaves the final out.

    Only the organiser is told the `code`, who is `waiting`, and which of those are `returning`: they gave
    the name of an entrant, as someone with a new device would.
    """

    id: str
    name: str | None
    version: int
    phase: TournamentPhase
    game: GameName
    board: Words
    settings: TableSettings
    table_size: int
    round_count: int
    final: bool
    entrants: list[EntrantInfo]
    rounds: list[list[RoundTable]]
    standings: list[StandingRow]
    finalists: list[int]
    winners: list[int]
    clock: SharedClock
    links: list[str]
    you: You
    code: str | None
    waiting: list[str]
    returning: list[str]


class TournamentMade(TypedDict):
    """`token` is the organiser's, and `tokens` are by entrant."""

    id: str
    code: str | None
    token: str
    tokens: list[str | None]
