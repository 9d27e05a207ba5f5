"""An edition as one table: a row for the edition itself and for each square, group, card and amount."""

from collections.abc import Iterator
from typing import Any

from dorehami.editions.schema import EDITION, Edition
from dorehami.editions.sheet_columns import COLUMNS, ONE_CELL_LISTS
from dorehami.editions.spreadsheets import Cell


def sheet_rows(edition: Edition) -> list[list[Cell]]:
    rows = [dict(_cells(record)) for record in _records(edition)]
    used = dict.fromkeys(column for row in rows for column in row)
    header = sorted(used, key=lambda column: (COLUMNS.index(column.split()[0]), " " in column))
    return [list(header), *([row.get(column, "") for column in header] for row in rows)]


def _records(edition: Edition) -> Iterator[dict[str, Any]]:
    yield {"section": "edition"} | {
        key: edition[key] for key in (*EDITION, "game", "format") if key in edition
    }
    for index, square in enumerate(edition["squares"]):
        yield {"section": "square", "id": index} | square
    for name, group in edition.get("groups", {}).items():
        yield {"section": "group", "id": name} | group
    for name, rent in edition.get("set_rents", {}).items():
        yield {"section": "set-rent", "id": name, "amount": rent}
    for name, cards in edition["decks"].items():
        for card in cards:
            yield {"section": "card", "deck": name} | card
    for name, amount in edition["amounts"].items():
        yield {"section": "amount", "id": name, "amount": amount}


def _cells(record: dict[str, Any]) -> Iterator[tuple[str, Cell]]:
    """One number or one language a cell: `name fa`, and `rent`, `rent 1`, `rent 2` and so on."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((f"{key} {language}", text) for language, text in value.items())
        elif key in ONE_CELL_LISTS:
            yield key, ", ".join(value)
        elif isinstance(value, list):
            yield from ((f"{key} {place}" if place else key, item) for place, item in enumerate(value))
        else:
            yield key, value
