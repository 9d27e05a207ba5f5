"""The lines that are printed on each deed and cup, and the values of the banknotes."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.editions import Edition
from dorehami.editions.board import Square, eligible_clubs, of_kind, set_rent
from dorehami.editions.schema import MOST_MONEY
from dorehami.engine.core.board import half
from dorehami.engine.core.rules import MOST_PLAYERS
from dorehami.engine.monopoly.board import HOTEL, MonopolySquare
from dorehami.lab.printing.words import PrintedWords
from dorehami.translation import Translation

NOTES_A_PAGE = 24
MOST_KINDS_OF_NOTE = 8

KIND_ICONS = {
    "start": "left",
    "station": "train",
    "tax": "tax",
    "bonus": "gift",
    "jail": "jail",
    "rest": "car",
    "go-to-jail": "cuffs",
    "cup": "cup",
    "locker-room": "shirt",
    "go-to-locker-room": "red-card",
}

Line = tuple[str, str]


class Deed(NamedTuple):
    square: Square
    rents: list[Line]
    costs: list[Line]
    remark: str
    icon: str
    back: list[Line]  # A deed that cannot be mortgaged has no back.

    @property
    def font_size(self) -> float:
        """The size at which all the lines fit, across and down."""
        lines = [*self.rents, *self.costs]
        longest = max(len(label) + len(figure) for label, figure in lines)
        return round(min(3.6, (29 if self.remark else 33) / len(lines), 95 / longest), 2)


def icon(edition: Edition, index: int) -> str:
    """A square's own icon, or else the one that it has on screen. A street or a club may have none."""
    square = edition["squares"][index]
    if square["kind"] == "utility":
        usual = "bolt" if index == of_kind(edition, "utility")[0] else "tap"
    else:
        usual = _usual_deck_icon(square["deck"]) if "deck" in square else KIND_ICONS.get(square["kind"], "")
    return str(square.get("icon", usual))


def deck_icon(edition: Edition, deck: str) -> str:
    """A deck has the icon of the first square that draws from it."""
    squares = (index for index, square in enumerate(edition["squares"]) if square.get("deck") == deck)
    return next((icon(edition, index) for index in squares), _usual_deck_icon(deck))


def _usual_deck_icon(deck: str) -> str:
    return "chest" if deck == "chest" else "card"


def deed(edition: Edition, index: int, words: PrintedWords) -> Deed:
    """What is printed on a square's deed. A cup's card is laid out as a deed too."""
    square, say = edition["squares"][index], words.say
    if square["kind"] == "cup":
        clubs = [edition["squares"][club] for club in eligible_clubs(edition, square)]
        return Deed(square, words.stakes(square), [], words.entrants(square, clubs), icon(edition, index), [])
    remark = say("print-deed-fresh-roll") if square["kind"] == "utility" else ""
    cups = [edition["squares"][cup] for cup in of_kind(edition, "cup")]
    if open_cups := [words.name(cup) for cup in cups if index in eligible_clubs(edition, cup)]:
        remark = say("print-deed-plays-for", cups=say.listed(open_cups))
    costs = [(label, words.money.figure(amount)) for label, amount in _costs(edition, index, say)]
    back = [] if square["kind"] == "club" else costs[-2:]
    return Deed(square, list(_rents(edition, square, words)), costs, remark, icon(edition, index), back)


def _rents(edition: Edition, square: Square, words: PrintedWords) -> Iterator[Line]:
    kind, money, say = square["kind"], words.money.figure, words.say
    if kind in ("station", "utility"):
        figures = square["rent" if kind == "station" else "times"][: len(of_kind(edition, kind))]
        for owned, figure in enumerate(figures, 1):
            rent = money(figure) if kind == "station" else say("deed-times-roll", times=figure)
            yield say(f"deed-owning-{kind}", count=owned), rent
        return
    yield say("deed-rent"), money(square["rent"] if kind == "club" else square["rent"][0])
    yield say("deed-whole-set"), money(set_rent(edition, square))
    if kind == "street":
        for level, built_rent in enumerate(square["rent"][1:], 1):
            yield say("deed-buildings", level=level), money(built_rent)


def _costs(edition: Edition, index: int, say: Translation) -> Iterator[tuple[str, int]]:
    square = edition["squares"][index]
    if square["kind"] == "club":
        yield say("deed-sale"), half(square["price"], edition["amounts"]["note"])
        return
    if "hotel" in square:
        yield say("deed-each-house"), square["house"]
        yield say("deed-buildings", level=HOTEL), square["hotel"]
    elif "house" in square:
        yield say("print-deed-each-building"), square["house"]
    priced = MonopolySquare(edition, index)
    yield say("deed-mortgage"), priced.half
    yield say("print-deed-unmortgage"), priced.half + priced.interest


def notes(edition: Edition) -> list[int]:
    """Round values from the smallest note up, until a page of the largest starts a full table."""
    smallest = edition["amounts"]["note"]
    needed = max(edition["amounts"]["starting_cash"], *(each.get("price", 0) for each in edition["squares"]))
    series = [digit * 10**power for power in range(len(str(MOST_MONEY))) for digit in (1, 2, 5)]
    unit = 1 if smallest in series else smallest
    values = [smallest]
    for value in (unit * each for each in series):
        if values[-1] * NOTES_A_PAGE < needed * MOST_PLAYERS and value > smallest and value % smallest == 0:
            values.append(value)
    for digit in "25":  # If there are too many kinds, the smaller twos go first and then the fives.
        for value in values[1:-1]:
            if len(values) > MOST_KINDS_OF_NOTE and str(value // unit)[0] == digit:
                values.remove(value)
    return [smallest, *values[1:][1 - MOST_KINDS_OF_NOTE :]]
