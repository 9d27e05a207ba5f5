"""The keys and types of the odds, which `docs/testing-a-board.md` explains."""

from typing import Literal, TypedDict

from dorehami.lab.rent_levels import LevelName

JailStay = Literal["short", "long"]


class RentLevel(TypedDict):
    """`per_turn` is the rent to expect of one rival's turn, and `payback` is in rivals' turns."""

    level: LevelName
    number: int
    rent: int
    cost: int
    per_turn: float
    payback: float | None


class DeedOdds(TypedDict):
    square: int
    levels: list[RentLevel]


class Odds(TypedDict):
    """As `dorehami odds --json` gives them."""

    jail: JailStay
    squares: list[float]
    in_jail: float
    rolls_per_turn: float
    deeds: list[DeedOdds]
