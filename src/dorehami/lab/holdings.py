"""What a report credits with a win: a colour set in Monopoly, and a club in Championspoly."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dorehami.editions import Edition
from dorehami.editions.board import group_name, groups, local, of_kind
from dorehami.engine.core.steps import NOBODY


class Holding(NamedTuple):
    label: str
    group: str
    squares: list[int]


class HoldingKind(NamedTuple):
    """How to list a board's holdings and tell who held one. `name` is the report's word for them."""

    name: str
    list_of: Callable[[Edition, str], list[Holding]]  # It takes the language of the labels.
    holder: Callable[[Holding, list[int], list[int]], int]  # It takes the last owners and first builders.


def _sets(edition: Edition, language: str) -> list[Holding]:
    return [
        Holding(group_name(edition, group, language), group, streets)
        for group, streets in groups(edition).items()
    ]


def _first_builder(colour_set: Holding, owners: list[int], first_builders: list[int]) -> int:
    """The winner ends with nearly every street, so a set is credited to whoever first built on it."""
    builders = Counter(first_builders[street] for street in colour_set.squares)
    del builders[NOBODY]
    return max(builders, key=builders.__getitem__, default=NOBODY)


def _clubs(edition: Edition, language: str) -> list[Holding]:
    clubs = {index: edition["squares"][index] for index in of_kind(edition, "club")}
    return [Holding(local(club["name"], language), club["group"], [index]) for index, club in clubs.items()]


def _last_owner(club: Holding, owners: list[int], first_builders: list[int]) -> int:
    return owners[club.squares[0]]


SETS = HoldingKind("sets", _sets, _first_builder)
CLUBS = HoldingKind("clubs", _clubs, _last_owner)
