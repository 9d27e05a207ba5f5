"""What stands on each deed, cup and banknote."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.editions import Edition
from dorehami.editions.board import Square, eligible_clubs, of_kind, set_rent
from dorehami.editions.schema import MOST_PLAYERS
from dorehami.engine.core.board import half
from dorehami.lab.printing.words import Words

NOTES_A_PAGE = 24
MOST_KINDS_OF_NOTE = 8

Line = tuple[str, str]


class Deed(NamedTuple):
    square: Square
    rents: list[Line]
    costs: list[Line]
    remark: str


def deed(edition: Edition, index: int, words: Words) -> Deed:
    """A cup's card is laid out as a deed too."""
    square, money = edition["squares"][index], words.money
    if square["kind"] == "cup":
        figures = [(words("prize"), money(square["prize"])), (words("fee"), money(square["fee"]))]
        clubs = [edition["squares"][club] for club in eligible_clubs(edition, square)]
        return Deed(square, figures, [], words.entrants(square, clubs))
    remark = words("fresh-roll") if square["kind"] == "utility" else ""
    cups = [edition["squares"][cup] for cup in of_kind(edition, "cup")]
    if open_cups := [words.name(cup) for cup in cups if index in eligible_clubs(edition, cup)]:
        remark = words("plays-for", cups=words("comma").join(open_cups))
    costs = [(words(key), money(amount)) for key, amount in _costs(edition, square)]
    return Deed(square, list(_rents(edition, square, words)), costs, remark)


def _rents(edition: Edition, square: Square, words: Words) -> Iterator[Line]:
    kind, money = square["kind"], words.money
    if kind in ("station", "utility"):
        figures = square["rent" if kind == "station" else "times"][: len(of_kind(edition, kind))]
        for owned, figure in enumerate(figures, 1):
            rent = money(figure) if kind == "station" else words("times-roll", times=figure)
            yield words("rent-owned", count=owned), rent
        return
    yield words("rent"), money(square["rent"] if kind == "club" else square["rent"][0])
    yield words("rent-set"), money(set_rent(edition, square))
    if kind == "street":
        for houses in range(1, 5):
            yield (
                words("rent-houses" if houses > 1 else "rent-house", count=houses),
                money(square["rent"][houses]),
            )
        yield words("rent-hotel"), money(square["rent"][5])


def _costs(edition: Edition, square: Square) -> Iterator[tuple[str, int]]:
    amounts = edition["amounts"]
    note = amounts["note"]
    loan = half(square["price"], note)
    if square["kind"] == "club":
        yield "sold-for", loan
        return
    if "hotel" in square:
        yield from (("each-house", square["house"]), ("each-hotel", square["hotel"]))
    elif "house" in square:
        yield "each-building", square["house"]
    yield "mortgage", loan
    yield "unmortgage", loan - (-loan * amounts["interest_percent"] // (100 * note)) * note  # M16: rounded up


def notes(edition: Edition) -> list[int]:
    """Round values from the smallest note up, until a page of the largest starts a full table."""
    smallest = edition["amounts"]["note"]
    needed = max(edition["amounts"]["starting_cash"], *(each.get("price", 0) for each in edition["squares"]))
    series = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]
    unit = 1 if smallest in series else smallest
    values = [smallest]
    for value in (unit * each for each in series):
        if values[-1] * NOTES_A_PAGE < needed * MOST_PLAYERS and value > smallest and value % smallest == 0:
            values.append(value)
    for digit in "25":  # too many kinds: the smaller twos go first, and then the fives
        for value in values[1:-1]:
            if len(values) > MOST_KINDS_OF_NOTE and str(value // unit)[0] == digit:
                values.remove(value)
    return values
