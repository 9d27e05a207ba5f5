"""The keys and types of the engine's views and events. The conformance suite holds the engine to them."""

from typing import Literal, NotRequired, TypedDict

from dorehami.editions.shapes import GameName


class Player(TypedDict):
    name: str
    cash: int
    at: int
    owns: list[int]
    out: bool
    worth: int
    raisable: int
    jail: NotRequired[int]
    jail_cards: NotRequired[list[str]]
    lapped: NotRequired[bool]
    stars: NotRequired[int]
    cups: NotRequired[list[int]]
    benched: NotRequired[bool]


class Side(TypedDict):
    squares: list[int]
    cash: int
    tokens: int


class Offer(TypedDict):
    id: int
    by: int
    to: int
    give: Side
    get: Side


class MatchEntry(TypedDict):
    seat: int
    square: int
    star: bool
    dice: list[int]
    total: int


class MatchChance(TypedDict):
    square: int
    star: bool
    chance: float
    outright: float


class ChoiceOption(TypedDict):
    """It pays `amount`, which may be `percent` of the player's worth, or it draws from `deck`."""

    effect: Literal["pay", "draw"]
    amount: NotRequired[int]
    percent: NotRequired[int]
    deck: NotRequired[str]


class Decision(TypedDict):
    """The open decision. `seat` is null in an auction, which may wait for several."""

    kind: Literal[
        "roll", "end", "buy", "auction", "debt", "lift", "place", "bus", "triple", "match", "choice"
    ]
    seat: int | None
    square: NotRequired[int]
    least: NotRequired[int]
    building: NotRequired[bool]
    asker: NotRequired[int | None]
    leader: NotRequired[int | None]
    bid: NotRequired[int]
    bids: NotRequired[dict[str, int]]
    bidders: NotRequired[list[int]]
    amount: NotRequired[int]
    creditor: NotRequired[int | None]
    why: NotRequired[str]
    moves: NotRequired[list[int]]
    squares: NotRequired[list[int]]
    hotel: NotRequired[bool]
    entrants: NotRequired[list[int]]
    entries: NotRequired[list[MatchEntry]]
    fee: NotRequired[int]
    options: NotRequired[list[ChoiceOption]]


class Pending(Decision):
    """The open decision, with what a view works out about it."""

    priced_out: NotRequired[list[int]]
    chances: NotRequired[list[MatchChance]]


class Bank(TypedDict):
    houses: NotRequired[int]
    hotels: NotRequired[int]
    stars: NotRequired[int]


class Deed(TypedDict):
    owner: int | None
    rent: int
    times: NotRequired[int]
    half: int
    locked: str | None


class Cup(TypedDict):
    holder: int | None
    clubs: list[int]


class Choice(TypedDict):
    refusal: str | None
    cash: int


class Landing(TypedDict):
    """Where a roll may lead. `cash` is what that square pays or charges, and `held` is Jail or the bench."""

    square: int
    steps: int
    chance: float
    cash: int
    held: NotRequired[bool]


class OwnView(TypedDict):
    """The part of a view that differs by seat. A table adds the `reach` of a seat that may roll."""

    seat: int | None
    legal: list[str]
    choices: dict[str, Choice]
    reach: NotRequired[list[Landing]]


class View(OwnView):
    """What one seat, or a spectator, may know of the game."""

    game: GameName
    options: dict[str, bool | int | None]
    players: list[Player]
    turn: int
    turns: int
    decision: int
    waiting: list[int]
    winners: list[int]
    ending: Literal["bankruptcy", "cups", "time"] | None
    time_called: bool
    trading: bool
    dice: list[int]
    bank: Bank
    offers: list[Offer]
    pending: Pending | None
    deeds: dict[str, Deed]
    buildings: NotRequired[dict[str, int]]
    mortgaged: NotRequired[list[int]]
    pot: NotRequired[int]
    cups: NotRequired[dict[str, Cup]]
    cups_to_win: NotRequired[int]


class GameEvent(TypedDict):
    """A fact of the game. A `seat` or `to` of null is the bank."""

    code: str
    seat: NotRequired[int | None]
    to: NotRequired[int | None]
    dice: NotRequired[list[int]]
    square: NotRequired[int]
    origin: NotRequired[int]
    steps: NotRequired[int]
    why: NotRequired[str]
    deck: NotRequired[str]
    card: NotRequired[str]
    amount: NotRequired[int]
    count: NotRequired[int]
    times: NotRequired[int]
    pot: NotRequired[bool]
    star: NotRequired[bool]
    total: NotRequired[int]
    holder: NotRequired[int | None]
    cups: NotRequired[int]
    winners: NotRequired[list[int]]
    offer: NotRequired[Offer]
    remark: NotRequired[str]
