"""Looking back on a finished game. `docs/review.md` explains a review's keys."""

from typing import Literal, NotRequired, TypedDict

from dorehami.game.shapes import Offer
from dorehami.lab.facts.shapes import Fact

Verdict = Literal["luck", "own", "others", "mixed"]
Judgement = Literal["best", "good", "better", "no_better", "played"]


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


class JudgedChoice(TypedDict):
    line: list[str]
    judged: Judgement
    why: list[Fact]


class Setting(Place):
    square: NotRequired[int]
    offer: NotRequired[Offer]
    turns_left: NotRequired[int]


class Mistake(Setting):
    seat: int
    action: str
    better: str | None
    cost: float
    line: list[str]
    better_line: list[str]
    why: list[Fact]
    choices: list[JudgedChoice]


class BestDecision(Setting):
    line: list[str]
    worse_line: list[str]
    gain: float
    why: list[Fact]


class Account(TypedDict):
    start: float
    luck: float
    decisions: float
    own_decisions: float
    end: float


class PlayerResult(Account):
    mistakes: list[Mistake]
    best: BestDecision | None


class Review(TypedDict):
    method: int
    players: list[str]
    winners: list[int]
    verdicts: list[Verdict]
    chances: list[list[float]]
    moments: list[int]
    turning_points: list[TurningPoint]
    trades: list[ReviewedTrade]
    results: list[PlayerResult]
