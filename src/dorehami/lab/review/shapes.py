"""Looking back on a finished game. `docs/review.md` explains a review's keys."""

from typing import NotRequired

from typing_extensions import TypedDict

from dorehami.game.shapes import GameEvent, Offer, View


class Place(TypedDict):
    move: int
    turn: int


class TurningPoint(Place):
    seat: int
    before: float
    after: float
    cause: str
    actor: int | None
    square: NotRequired[int | None]
    amount: NotRequired[int]
    other: NotRequired[int | None]


class ReviewedTrade(Place):
    offer: Offer
    changes: list[float]


class Mistake(Place):
    seat: int
    action: str
    better: str | None
    cost: float
    square: NotRequired[int]


class PlayerResult(TypedDict):
    start: float
    luck: float
    decisions: float
    own_decisions: float
    end: float
    mistakes: list[Mistake]


class Review(TypedDict):
    players: list[str]
    winners: list[int]
    chances: list[list[float]]
    moments: list[int]
    turning_points: list[TurningPoint]
    trades: list[ReviewedTrade]
    results: list[PlayerResult]


class Reviewing(TypedDict):
    """Until there is a `review`: its `progress` from 0 to 1, and how many others are `ahead` of it."""

    review: Review | None
    progress: float
    ahead: int


class Moment(TypedDict):
    """A spectator's view after `move` of the record's `moves`, with what that move did. 0 is the start."""

    move: int
    moves: int
    seat: int | None
    action: str
    events: list[GameEvent]
    view: View
