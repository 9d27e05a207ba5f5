"""A card's `to` and a cup's `clubs` may give squares by name. Loading turns each name into an index."""

from typing import Any

from dorehami.editions.faults import FaultCollector, KeyPath, did_you_mean, shown
from dorehami.editions.schema import Edition
from dorehami.editions.values import folded


class SquareNames:
    """Finds squares by their names, in any of the edition's languages."""

    def __init__(self, edition: Edition) -> None:
        self.size = len(edition["squares"])
        self.exact: dict[str, set[int]] = {}
        self.alike: dict[str, set[int]] = {}
        for index, square in enumerate(edition["squares"]):
            for name in _names(square):
                self.exact.setdefault(name, set()).add(index)
                self.alike.setdefault(folded(name), set()).add(index)

    def find(self, text: str) -> list[int]:
        """The squares that a text may mean. Digits are an index, unless the board has no such index."""
        if text.isdecimal() and int(text) < self.size:
            return [int(text)]
        return sorted(self.exact.get(text) or self.alike.get(folded(text), set()))


def reference(edition: Edition, index: int) -> str | int:
    """How a file should give a square: by a name that only it has, so that it survives a move."""
    known = SquareNames(edition)
    names = _names(edition["squares"][index])
    return next((name for name in names if known.find(name) == [index] and not name.isdecimal()), index)


def resolve_places(edition: Edition, report: FaultCollector) -> None:
    """Puts indexes in place of names. A key with a faulty name is dropped, as other faulty values are."""
    known = SquareNames(edition)
    for index, square in enumerate(edition["squares"]):
        if "clubs" in square:
            path = ("squares", index, "clubs")
            square["clubs"] = [
                _index(known, club, (*path, place), report) for place, club in enumerate(square["clubs"])
            ]
            if None in square["clubs"]:
                del square["clubs"]
    for name, cards in edition["decks"].items():
        for index, card in enumerate(cards):
            if "to" in card:
                card["to"] = _index(known, card["to"], ("decks", name, index, "to"), report)
                if card["to"] is None:
                    del card["to"]


def _index(known: SquareNames, place: str | int, path: KeyPath, report: FaultCollector) -> int | None:
    if isinstance(place, int):
        return place
    found = known.find(place)
    if len(found) == 1:
        return found[0]
    if found:
        squares = ", ".join(map(str, found))
        report.add(path, f"squares {squares} are all named {shown(place)}: give the number of one")
    else:
        report.add(path, f"no square is named {shown(place)}{did_you_mean(place, known.exact)}")
    return None


def _names(square: dict[str, Any]) -> list[str]:
    name = square.get("name", {})
    return [name] if isinstance(name, str) else list(name.values())
