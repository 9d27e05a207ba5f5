"""A key such as a card's `to` may name its square, so that it stays with it when others are inserted.

In the files that we write, such a square also has a `label`, which is its name at that time. The label is
looked up first, so the card stays with the square when that is renamed too. A checked edition has indexes.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from dorehami.editions import schema
from dorehami.editions.board import local
from dorehami.editions.faults import Fault, FaultCollector, KeyPath, found, near
from dorehami.editions.numbers import AmbiguousNumber, whole_number
from dorehami.editions.schema import ID_SEPARATOR, Edition
from dorehami.editions.spelling import folded

LABEL = "label"


def _compared(name: str) -> str:
    return " ".join(folded(name).replace("\u00ad", "").split())


def _texts(square: object, wanted: str) -> list[str]:
    """What an unchecked square has under a key, in every language."""
    table = square if isinstance(square, dict) else {}
    words = next((value for key, value in table.items() if str(key).lower() == wanted), None)
    texts = list(words.values())[: schema.MOST_LANGUAGES] if isinstance(words, dict) else [words]
    return [text for text in texts if isinstance(text, str)]


class SquareFinder:
    """Finds squares by their labels and names. They are unchecked, since one may name a later one."""

    def __init__(self, squares: object) -> None:
        self._squares = squares[: 2 * schema.MOST_SQUARES] if isinstance(squares, list) else []

    def _indexes_by(self, wanted: str) -> dict[str, list[int]]:
        indexes: dict[str, list[int]] = {}
        for index, square in enumerate(self._squares):
            for text in set(map(_compared, _texts(square, wanted))):
                indexes.setdefault(text, []).append(index)
        return indexes

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        return self._indexes_by("name")

    @cached_property
    def _by_label(self) -> dict[str, list[int]]:
        return self._indexes_by(LABEL)

    def _names(self) -> list[str]:
        return [
            name
            for square in self._squares
            for name in _texts(square, "name")
            if len(name) <= schema.NAME.longest
        ]

    def named(self, name: str) -> list[int]:
        return self._by_name.get(_compared(name), [])

    def means_a_name(self, text: str) -> bool:
        """Digits are an index if the board has it. Other numbers, such as "G20", are a name if one has it."""
        if text.isdecimal() and len(text) <= 2 and int(text) < len(self._squares):
            return False
        return bool(self.named(text)) or not _is_number(text)

    def index(self, name: str, path: KeyPath, report: FaultCollector) -> int | None:
        named, labelled = self.named(name), self._by_label.get(_compared(name), [])
        # A copied row brings its label along, so the square that still has the name too comes first.
        indexes = [index for index in labelled if index in named] or labelled or named
        if len(indexes) > 1:
            indexes = [index for index in indexes if name in _texts(self._squares[index], "name")] or indexes
        if not indexes:
            report.add(path, "no-such-square", **found(name), **near(name, self._names()))
        elif len(indexes) > 1:
            report.add(path, "ambiguous-square", **found(name), squares=", ".join(map(str, indexes)))
        else:
            if named and indexes[0] not in named:
                data = found(name) | {"labelled": indexes[0], "named": named[0]}
                report.warnings.append(Fault(path, "label-of-another", data))
            return indexes[0]
        return None


def with_names(edition: Edition) -> Edition:
    """A copy to write, in which squares are referred to by their labels."""
    squares = [dict(square) for square in edition["squares"]]
    decks = {name: [dict(card) for card in cards] for name, cards in edition["decks"].items()}
    references = list(_references(squares, decks))
    listed = {index for table, key in references if isinstance(table[key], list) for index in table[key]}
    finder, labels = SquareFinder(edition["squares"]), dict[int, str]()

    def label(index: int) -> str:
        if index not in labels:
            name = local(squares[index]["name"])
            name = " ".join((re.sub(ID_SEPARATOR, " ", name) if index in listed else name).split())
            taken = set(map(_compared, labels.values()))
            while (
                not name or set(finder.named(name)) - {index} or _compared(name) in taken or _is_number(name)
            ):
                name = f"{name} ({index})".strip()
            labels[index] = squares[index][LABEL] = name
        return labels[index]

    for table, key in references:
        table[key] = list(map(label, table[key])) if isinstance(table[key], list) else label(table[key])
    return edition | {"squares": squares, "decks": decks}


def _references(squares: list[Any], decks: dict[str, list[Any]]) -> Iterator[tuple[dict[str, Any], str]]:
    for table in [*squares, *(card for cards in decks.values() for card in cards)]:
        yield from ((table, key) for key in table if key in schema.SQUARE_KEYS)


def _is_number(name: str) -> bool:
    """A name such as "17" or "G20" would be read as an index."""
    try:
        return whole_number(name, False) is not None or whole_number(name, True) is not None
    except AmbiguousNumber:
        return True
