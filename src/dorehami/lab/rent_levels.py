"""The rents that a deed can charge, from the bare deed up, with what each level costs its owner."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from dorehami.bots.monopoly.board_stats import AVERAGE_ROLL
from dorehami.engine.bitsets import count, indexes, more_than_one, set_of
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.monopoly.board import HOTEL, STREET, MonopolySquare

LevelName = Literal["bare", "set", "houses", "hotel", "owned"]


class Level(NamedTuple):
    name: LevelName  # Stations and utilities have only "owned".
    number: int  # This counts the houses, or the deeds owned of that kind.
    rent: int  # For a utility it is the multiplier.
    cost: int  # This is the price of the deed and of its buildings.
    # This gives what a visitor pays on average, from the multiplier of the card that sent them, or 0.
    average_due: Callable[[int], int]


def monopoly_levels(deed: MonopolySquare) -> Iterator[Level]:
    def level(name: LevelName, number: int, owned: int, built: int = 0) -> Level:
        due = partial(deed.rent_due, owned, built, AVERAGE_ROLL)
        return Level(name, number, deed.rent(owned, built), deed.price + deed.building_cost(built), due)

    if deed.kind is not STREET:
        for number in range(1, count(deed.set) + 1):
            yield level("owned", number, set_of(indexes(deed.set)[:number]))
        return
    if more_than_one(deed.set):  # A deed that is alone in its colour is always a whole set.
        yield level("bare", 0, deed.bit)
    yield level("set", 0, deed.set)
    for houses in range(1, HOTEL):
        yield level("houses", houses, deed.set, houses)
    yield level("hotel", 1, deed.set, HOTEL)


def championspoly_levels(club: ChampionspolySquare) -> Iterator[Level]:
    def level(name: LevelName, owned: int) -> Level:
        rent = club.rent(owned)
        return Level(name, 0, rent, club.price, lambda times: rent)

    if more_than_one(club.set):
        yield level("bare", club.bit)
    yield level("set", club.set)
