"""What a client may ask for. Over HTTP and on the live channel the commands are the same."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator
from typing_extensions import TypeAliasType

from dorehami.server.schema.fields import (
    MAX_SEATS,
    ActionText,
    ChatText,
    Count,
    Key,
    Name,
    Options,
    Pace,
    Reaction,
    Salt,
    SeatIndex,
    Strict,
    Token,
    Word,
)


class Settings(Strict):
    """How the table is run. `minutes` of null is the edition's own limit: none in Monopoly."""

    edition: Word = "classic"
    options: Options = Field(default_factory=dict)
    pace: Pace = "instant"
    decision_seconds: Annotated[int, Field(ge=1, le=86_400)] | None = None
    auction_seconds: Annotated[int, Field(ge=1, le=86_400)] = 15
    minutes: Annotated[float, Field(gt=0, le=10_000)] | None = None
    hints: bool = True
    banker: bool = False


class NewSeat(Strict):
    """A person has a `name`; a bot has its level in `bot`, and may have a name too."""

    name: Name | None = None
    bot: Word | None = None
    mark: SeatIndex | None = None

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        if self.name is None and self.bot is None:
            raise ValueError("a seat needs a name or a bot")
        return self


class PlayOn(Strict):
    """A moment of a finished game: after so many of its moves."""

    table: Word
    move: Count


class NewTable(Settings):
    """With `lobby` the game waits for the host's `start`. `play_on` sets its board and options."""

    edition: Word
    seats: Annotated[list[NewSeat], Field(max_length=MAX_SEATS)]
    lobby: bool = False
    play_on: PlayOn | None = None


class Move(Strict):
    """With `decision`, an answer to an earlier one is refused. Dice and cards are a banker's."""

    action: ActionText
    decision: Count | None = None
    dice: Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(max_length=400)] = Field(
        default_factory=list
    )
    cards: Annotated[list[Word], Field(max_length=40)] = Field(default_factory=list)


class KeyedMove(Move):
    """A script may count its keys."""

    key: Annotated[Key, BeforeValidator(lambda key: str(key) if type(key) is int else key)]


class Act(Move):
    type: Literal["act"]
    seat: SeatIndex


class Check(Strict):
    """A dry run: refused just as the action would be, but nothing is played."""

    type: Literal["check"]
    seat: SeatIndex
    action: ActionText


class Advise(Strict):
    type: Literal["hint", "plans"]
    seat: SeatIndex


class Undo(Strict):
    """Takes back a banker's last move, if the log still ends at `seq`."""

    type: Literal["undo"]
    seq: Count


class Join(Strict):
    """The client makes up the seat's token, so that a lost answer cannot lose the seat."""

    type: Literal["join"]
    name: Name
    mark: SeatIndex | None = None
    token: Token


class AddSalt(Strict):
    type: Literal["salt"]
    seat: SeatIndex
    salt: Salt


class AddBot(Strict):
    type: Literal["add_bot"]
    bot: Word
    name: Name | None = None


class EditSeat(Strict):
    """Your own name and mark; or, for the host, a bot's name, mark and level."""

    type: Literal["edit_seat"]
    seat: SeatIndex
    name: Name | None = None
    mark: SeatIndex | None = None
    bot: Word | None = None


class AboutSeat(Strict):
    type: Literal["remove", "make_host", "vote", "step_away", "come_back", "move_seat"]
    seat: SeatIndex


class Claim(Strict):
    """Takes over the seat that `move_seat` gave this code for, under a new token."""

    type: Literal["claim"]
    code: Word
    token: Token


class Configure(Strict):
    """Changes only the settings that are given."""

    type: Literal["configure"]
    settings: Settings


class Say(Strict):
    type: Literal["say"]
    seat: SeatIndex | None = None
    text: ChatText


class React(Strict):
    type: Literal["react"]
    seat: SeatIndex | None = None
    reaction: Reaction


class AboutTable(Strict):
    type: Literal["start", "pause", "resume", "time", "extend", "finish", "rematch"]


Command = TypeAliasType(
    "Command",
    Annotated[
        Act
        | Check
        | Advise
        | Undo
        | Join
        | AddSalt
        | AddBot
        | EditSeat
        | AboutSeat
        | Claim
        | Configure
        | Say
        | React
        | AboutTable,
        Field(discriminator="type"),
    ],
)


class Order(Strict):
    """A command under the key that makes it safe to send twice."""

    key: Key
    command: Command


class Hello(Strict):
    """The live channel's first message. A spectator has no tokens."""

    type: Literal["hello"]
    tokens: Annotated[list[Token], Field(max_length=2 * MAX_SEATS)] = Field(default_factory=list)


class Ping(Strict):
    type: Literal["ping"]


class Send(Order):
    type: Literal["order"]


ClientMessage = TypeAliasType("ClientMessage", Annotated[Hello | Ping | Send, Field(discriminator="type")])
