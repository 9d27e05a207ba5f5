"""Looking back on a finished game. `docs/review.md` explains a review's keys."""

from typing import NotRequired, TypedDict

from dorehami.game.shapes import Offer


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
