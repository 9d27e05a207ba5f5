"""A playable board of any size, with plain names, for an author to make their own."""

from itertools import cycle, islice
from typing import Any, TypeVar

from dorehami.editions.board import DEEDS, Square, of_kind
from dorehami.editions.built_in import built_in
from dorehami.editions.check import checked
from dorehami.editions.faults import near
from dorehami.editions.schema import COLOURS, FEWEST_SQUARES, FORMAT, MOST_SQUARES, Edition
from dorehami.engine.games import CHAMPIONSPOLY, MONOPOLY
from dorehami.errors import Problem

T = TypeVar("T")

PALETTE = (*COLOURS, "#7545c4", "#008a8c", "#9bb33a", "#c22f8c", "#4d5566", "#b86a00")
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
# Added to each price of the classic board. At its own prices whoever moves first can buy all that they land
# on, and so wins most. At these, cash runs short and more deeds go to auction.
PRICE_RISE = 300
BOARD_NAME = {"en": "My board", "fa": "صفحهٔ من"}
NAMES = {
    "street": ("Street", "خیابان"),
    "station": ("Station", "ایستگاه"),
    "utility": ("Utility", "شرکت"),
    "club": ("Club", "باشگاه"),
    "cup": ("Cup", "جام"),
    "group": ("Set", "مجموعه"),
}


def starter(game: str, size: int = 40) -> Edition:
    """Makes a board with the rents and cards of the game's built-in one, spread over this many squares."""
    models = {MONOPOLY.name: ("classic", _monopoly), CHAMPIONSPOLY.name: ("champions", _championspoly)}
    if game not in models:
        hint = "".join(f' (did you mean "{word}"?)' for word in near(game, models).values())
        raise Problem(f"unknown game {game!r}: choose {' or '.join(models)}{hint}")
    if not FEWEST_SQUARES <= size <= MOST_SQUARES:
        raise Problem(f"a board has {FEWEST_SQUARES} to {MOST_SQUARES} squares, not {size}")
    name, lay_out = models[game]
    model = built_in(name)
    edition: Edition = {"format": FORMAT, "game": game, "name": BOARD_NAME}
    edition["squares"] = squares = [dict(square) for square in lay_out(model, size)]
    for kind in NAMES:
        for number, index in enumerate(of_kind(edition, kind), 1):
            squares[index].pop("short", None)
            squares[index]["name"] = _numbered(kind, number)
    groups = dict.fromkeys(square["group"] for square in squares if "group" in square)
    edition["groups"] = {
        group: {"name": _numbered("group", index + 1), "colour": PALETTE[index]}
        for index, group in enumerate(groups)
    }
    targets = of_kind(edition, "start", "cup", *DEEDS)
    edition["decks"] = {
        name: [_card(card, targets, size / len(model["squares"])) for card in cards]
        for name, cards in model["decks"].items()
    }
    return checked(edition)


def _numbered(kind: str, number: int) -> dict[str, str]:
    english, persian = NAMES[kind]
    return {"en": f"{english} {number}", "fa": f"{persian} {number}".translate(PERSIAN_DIGITS)}


def _card(model: dict[str, Any], targets: list[int], scale: float) -> dict[str, Any]:
    card = {key: value for key, value in model.items() if key != "text"}
    if "to" in card:
        card["to"] = min(targets, key=lambda target: abs(target - model["to"] * scale))
        card["id"] = f"to-{card['to']}"
    return card


def _all(model: Edition, kind: str) -> list[Square]:
    return [model["squares"][index] for index in of_kind(model, kind)]


def _stretched(squares: list[Square], count: int) -> list[Square]:
    """Picks that many of them, evenly from the cheapest to the dearest."""
    return [squares[round(index * (len(squares) - 1) / max(1, count - 1))] for index in range(count)]


def _spread(*series: list[T]) -> list[T]:
    """Merges all the series, each evenly along the whole and in its own order."""
    places = [((index + 0.5) / len(each), square) for each in series for index, square in enumerate(each)]
    return [square for _, square in sorted(places, key=lambda place: place[0])]


def _monopoly(model: Edition, size: int) -> list[Square]:
    stations = size // 10
    rents = [25 * 2 ** min(owned, 3) + 50 * max(0, owned - 3) for owned in range(stations)]
    others = _spread(
        _all(model, "card")[1:3] * (size // 13),
        [_all(model, "station")[0] | {"rent": rents}] * stations,
        _all(model, "utility")[: size // 14],
        _all(model, "tax")[: size // 20],
    )
    count = size - 4 - len(others)
    sets = -(-count // 3)
    streets = []
    for index, street in enumerate(_stretched(_all(model, "street"), count)):
        group = index * sets // count
        streets.append(street | {"group": f"group-{group + 1}", "house": 50 * (1 + 4 * group // sets)})
    squares = _spread(streets, others)
    for corner, kind in enumerate(("start", "jail", "rest", "go-to-jail")):
        squares.insert(corner * size // 4, _all(model, kind)[0])
    return [
        square | {"price": square["price"] + PRICE_RISE} if "price" in square else square
        for square in squares
    ]


def _championspoly(model: Edition, size: int) -> list[Square]:
    leagues = size // 5
    clubs = _stretched(sorted(_all(model, "club"), key=lambda club: club["price"]), 3 * leagues)
    runs: list[list[Square]] = []
    for league in range(leagues):
        group, three = f"group-{league + 1}", clubs[3 * league : 3 * league + 3]
        best = three[-1]
        cup = {"kind": "cup", "groups": [group], "fee": 10 * best["stars"], "prize": best["price"]}
        runs.append([cup, *(club | {"group": group} for club in three)])
    open_cup = {"kind": "cup", "stars": [3, 5], "fee": 100, "prize": 600}
    extras = islice(cycle([_all(model, "card")[:1], [open_cup]]), size - 2 - 4 * leagues)
    spread = _spread(runs, list(extras), [_all(model, "locker-room")])
    return [*_all(model, "start"), *(square for run in spread for square in run)]
