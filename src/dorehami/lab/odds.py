"""Landing odds, and what each deed earns from them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from dorehami.editions import Edition
from dorehami.editions.landings import Chances, landings
from dorehami.engine.bitsets import set_of
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.core.board import Board, Square
from dorehami.engine.monopoly.board import HOTEL, JAIL, STREET, MonopolySquare
from dorehami.engine.setup import board_of

Jail = Literal["short", "long"]
MEAN_ROLL = 7
DIGITS = 14  # of a probability: what is left is the arithmetic's own noise


class Level(NamedTuple):
    level: str  # "bare", "set", "houses", "hotel", or "owned" for stations and utilities
    number: int  # of houses, or of such deeds owned
    rent: int  # a utility's multiplier
    cost: int  # this deed's price and its buildings
    due: Callable[
        [int], int
    ]  # what a visitor pays on average, given the multiplier of the card that led here


def odds(edition: Edition, jail: Jail = "short") -> dict[str, Any]:
    """As JSON data. `per_turn` is the rent from a rival's turn; `payback` is `cost` in such turns."""
    stops, rolls_per_turn = landings(edition, stays=jail == "long")
    board = board_of(edition)
    squares, in_jail = [0.0] * board.size, 0.0
    for stop, chance in stops.items():
        if stop.held and board.squares[stop.square].kind is JAIL:
            in_jail += chance
        else:
            squares[stop.square] += chance
    deeds = [
        {
            "square": deed.index,
            "levels": [_earnings(level, deed, stops, rolls_per_turn) for level in _levels(board, deed)],
        }
        for deed in board.deeds
    ]
    return {
        "jail": jail,
        "squares": [round(chance, DIGITS) for chance in squares],
        "in_jail": round(in_jail, DIGITS),
        "rolls_per_turn": rolls_per_turn,
        "deeds": deeds,
    }


def _earnings(level: Level, deed: Square, stops: Chances, rolls_per_turn: float) -> dict[str, Any]:
    per_roll = sum(
        chance * level.due(stop.times) for stop, chance in stops.items() if stop.square == deed.index
    )
    per_turn = round(rolls_per_turn * per_roll, DIGITS)
    figures = {"level": level.level, "number": level.number, "rent": level.rent, "cost": level.cost}
    return figures | {"per_turn": per_turn, "payback": level.cost / per_turn if per_turn else None}


def _levels(board: Board, deed: Square) -> Iterator[Level]:
    group = [square.index for square in board.groups[deed.group].squares]
    if isinstance(deed, MonopolySquare) and deed.kind is not STREET:
        for owned in range(1, len(group) + 1):
            yield _level("owned", owned, deed, set_of(group[:owned]))
        return
    if len(group) > 1:  # A deed that is alone in its colour is always a whole set.
        yield _level("bare", 0, deed, deed.bit)
    yield _level("set", 0, deed, deed.set)
    if deed.kind is STREET:
        for houses in range(1, HOTEL):
            yield _level("houses", houses, deed, deed.set, houses)
        yield _level("hotel", 1, deed, deed.set, HOTEL)


def _level(name: str, number: int, deed: Square, owned: int, built: int = 0) -> Level:
    """The figures of a deed whose owner has the deeds `owned`, with buildings up to the level `built`."""
    if isinstance(deed, MonopolySquare):
        due = partial(deed.rent_due, owned, built, MEAN_ROLL)
        return Level(name, number, deed.rent(owned, built), deed.price + deed.building_cost(built), due)
    if isinstance(deed, ChampionspolySquare):
        rent = deed.rent(owned)
        return Level(name, number, rent, deed.price, lambda times: rent)
    raise ValueError(f"there are no odds for a {deed.kind.name}")
