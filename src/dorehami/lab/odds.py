"""Landing odds, and what each deed earns from them."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from dorehami.editions import Edition
from dorehami.editions.board import DEEDS, groups, of_kind, set_rent
from dorehami.editions.landings import Chances, landings

Jail = Literal["short", "long"]
MEAN_ROLL = 7
DIGITS = 14  # of a probability: what is left is the arithmetic's own noise


class Level(NamedTuple):
    level: str  # "bare", "set", "houses", "hotel", or "owned" for stations and utilities
    number: int  # of houses, or of such deeds owned
    rent: int  # a utility's multiplier
    cost: int  # this deed's price and its buildings


def odds(edition: Edition, jail: Jail = "short") -> dict[str, Any]:
    """As JSON data. `per_turn` is the rent from a rival's turn; `payback` is `cost` in such turns."""
    stops, rolls_per_turn = landings(edition, stays=jail == "long")
    squares, in_jail = [0.0] * len(edition["squares"]), 0.0
    for stop, chance in stops.items():
        if stop.held and edition["game"] == "monopoly":
            in_jail += chance
        else:
            squares[stop.square] += chance
    deeds = []
    for index in of_kind(edition, *DEEDS):
        levels = []
        for level in _levels(edition, index):
            per_turn = round(rolls_per_turn * _rent_per_roll(edition, stops, index, level.rent), DIGITS)
            payback = level.cost / per_turn if per_turn else None
            levels.append(level._asdict() | {"per_turn": per_turn, "payback": payback})
        deeds.append({"square": index, "levels": levels})
    return {
        "jail": jail,
        "squares": [round(chance, DIGITS) for chance in squares],
        "in_jail": round(in_jail, DIGITS),
        "rolls_per_turn": rolls_per_turn,
        "deeds": deeds,
    }


def _levels(edition: Edition, index: int) -> Iterator[Level]:
    deed = edition["squares"][index]
    kind, price = deed["kind"], deed["price"]
    if kind in ("station", "utility"):
        rents = deed["rent" if kind == "station" else "times"][: len(of_kind(edition, kind))]
        yield from (Level("owned", owned, rent, price) for owned, rent in enumerate(rents, 1))
        return
    if len(groups(edition)[deed["group"]]) > 1:  # a deed that is alone in its colour is always a whole set
        yield Level("bare", 0, deed["rent"] if kind == "club" else deed["rent"][0], price)
    yield Level("set", 0, set_rent(edition, deed), price)
    if kind == "street":
        for houses in range(1, 5):
            yield Level("houses", houses, deed["rent"][houses], price + houses * deed["house"])
        yield Level("hotel", 1, deed["rent"][5], price + 4 * deed["house"] + deed.get("hotel", deed["house"]))


def _rent_per_roll(edition: Edition, stops: Chances, index: int, rent: int) -> float:
    """M5: a card multiplies a station's rent, and replaces a utility's multiplier."""
    utility = edition["squares"][index]["kind"] == "utility"
    return sum(
        chance * (MEAN_ROLL * (stop.times or rent) if utility else rent * (stop.times or 1))
        for stop, chance in stops.items()
        if stop.square == index
    )
