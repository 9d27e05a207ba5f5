"""Turns a sheet's rows into an edition's data, and notes the cell that each value came from.

Only the sheet's own faults are found here. A value that is wrong is passed on for the checker to name.
"""

import re
from typing import Any

from dorehami.editions import schema
from dorehami.editions.faults import MOST_FAULTS, Fault, KeyPath, did_you_mean, fatal_error, shown
from dorehami.editions.numbers import whole_number
from dorehami.editions.schema import TEXT_KEYS
from dorehami.editions.sheet_writer import COLUMNS
from dorehami.editions.spreadsheets import Cell, Grid, Unreadable, is_header
from dorehami.editions.values import ID_SEPARATOR, LANGUAGE, folded, keyword

MOST_DATA_ROWS = 1200  # The largest edition has about 1,000.
SECTIONS = ("edition", "square", "group", "set-rent", "card", "amount")
NUMBER_KEYS = (*schema.NUMBER_KEYS, "format")
WORDS_FOR_TOTAL = {"total", "totals", "sum", "جمع", "جمع-کل", "مجموع"}
# By a square's kind or an amount's id: the key that is a list even when it has one number.
LIST_KEYS = {"street": "rent", "station": "rent", "utility": "times", "cup": "stars", "cups-to-win": "amount"}

# A key's cells in one row, by what follows the key in their header: "", a language or a number.
Parts = dict[str, tuple[Cell, str]]
Record = dict[str, Parts]


class SheetReader:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.data: dict[str, Any] = {}
        self.places: dict[KeyPath, str] = {}
        self.faults: list[Fault] = []

    def read(self) -> None:
        """Fills in `data`, `places` and `faults`."""
        sections = self.records()
        if len(sections["edition"]) != 1:
            place = sections["edition"][-1][0] if sections["edition"] else f"row {self.grid.header + 1}"
            self.fault(
                place, 'the sheet needs just one row of the section "edition", with its name, game and format'
            )
        for row, record in sections["edition"][:1]:
            self.places |= dict.fromkeys([("name",), ("game",), ("format",)], row)
            self.data |= self.table(row, record, ())
        squares = enumerate(self.in_board_order(sections["square"]))
        self.data["squares"] = [
            self.table(row, record, ("squares", index)) for index, (row, record) in squares
        ]
        decks: dict[str, tuple[str, list[object]]] = {}
        for row, record in sections["card"]:
            if name := pop_text(record, "deck"):
                cards = decks.setdefault(folded(name), (name, []))[1]
                cards.append(self.table(row, record, ("decks", name, len(cards))))
            else:
                self.fault(row, "a card needs a deck")
        self.data["decks"] = dict(decks.values())
        for section, table in (("group", "groups"), ("set-rent", "set_rents"), ("amount", "amounts")):
            for row, record in sections[section]:
                self.add_entry(row, record, table)

    def fault(self, place: str, message: str) -> None:
        if len(self.faults) < MOST_FAULTS:
            self.faults.append(Fault((), message, place))

    def columns(self) -> dict[int, tuple[str, str]]:
        """Each column's key and part. A column that resembles no key is the author's own, and is skipped."""
        columns: dict[int, tuple[str, str]] = {}
        for index, title in self.grid.rows[self.grid.header].items():
            place, words = cell_name(self.grid.header, index), keyword(re.sub(r"[().]", " ", str(title)))
            found = re.fullmatch(rf"([a-z]+)(?:-?(\d\d?)|-({LANGUAGE}))?", words)
            key, part = (found[1], found[3] or str(int(found[2] or 0) or "")) if found else (words, "")
            if key not in COLUMNS or (part and key not in (NUMBER_KEYS if part.isdigit() else TEXT_KEYS)):
                if hint := did_you_mean(words.split("-")[0], COLUMNS) if words != "notes" else "":
                    self.fault(place, f"unknown column {shown(title)}{hint}")
            elif (key, part) in columns.values():
                self.fault(place, f"the column {shown(title)} is there twice")
            else:
                columns[index] = key, part
        return columns

    def records(self) -> dict[str, list[tuple[str, Record]]]:
        """The rows of data by their section, each with its place."""
        columns = self.columns()
        sections: dict[str, list[tuple[str, Record]]] = {section: [] for section in SECTIONS}
        for number, row in self.grid.rows.items():
            if number <= self.grid.header or is_header(row) or len(self.faults) >= MOST_FAULTS:
                continue
            record: Record = {}
            unreadable = []
            for index in sorted(row.keys() & columns.keys()):
                (key, part), cell, place = columns[index], row[index], cell_name(number, index)
                if isinstance(cell, Unreadable):
                    unreadable.append((place, cell.why))
                record.setdefault(key, {})[part] = "?" if isinstance(cell, Unreadable) else cell, place
            section = pop_text(record, "section")
            if keyword(section) in sections:
                sections[keyword(section)].append((f"row {number + 1}", record))
                for place, why in unreadable:
                    self.fault(place, why)
            elif not is_note(section, record):
                wanted = f"the section must be one of {', '.join(SECTIONS)}, not {shown(section)}"
                self.fault(f"row {number + 1}", wanted + did_you_mean(section, SECTIONS))
        if sum(map(len, sections.values())) > MOST_DATA_ROWS:
            raise fatal_error(f"has more than {MOST_DATA_ROWS:,} rows of data")
        return sections

    def number(self, cell: Cell, place: str) -> Cell:
        try:
            number = whole_number(cell, self.grid.dot_groups_thousands) if isinstance(cell, str) else cell
        except ValueError as error:
            self.fault(place, str(error))
            return cell
        return cell if number is None else number

    def value(self, key: str, parts: Parts, listed: bool, path: KeyPath) -> object:
        first, self.places[path] = next(iter(parts.values()))
        if key in NUMBER_KEYS:
            if not listed and list(parts) == [""]:
                return self.number(*parts[""])
            items = {int(part or 0): item for part, item in parts.items()}
            self.places |= {(*path, index): place for index, (_, place) in items.items()}
            return [self.number(*items[n]) if n in items else None for n in range(max(items) + 1)]
        if list(parts) == [""]:
            return (
                [name for name in re.split(ID_SEPARATOR, str(first)) if name.strip()]
                if key == "groups"
                else str(first)
            )
        if "" in parts:
            self.fault(parts[""][1], f'fill either "{key}" or its columns by language, not both')
        self.places |= {(*path, language): place for language, (_, place) in parts.items()}
        return {language: str(text) for language, (text, _) in parts.items() if language}

    def table(self, row: str, record: Record, path: KeyPath) -> dict[str, object]:
        self.places[path] = row
        self.places.setdefault(path[:-1], row)
        kind = keyword(str(record["kind"][""][0])) if "kind" in record else ""
        return {
            key: self.value(key, parts, LIST_KEYS.get(kind) == key, (*path, key))
            for key, parts in record.items()
        }

    def in_board_order(self, squares: list[tuple[str, Record]]) -> list[tuple[str, Record]]:
        """Squares are ordered by their ids, if they have any, so that the sheet may be sorted any way."""
        ids = [self.number(pop_text(record, "id"), row) for row, record in squares]
        if set(ids) == set(range(len(ids))):
            return [squares[ids.index(index)] for index in range(len(ids))]
        if set(ids) != {""}:
            index = next(index for index, given in enumerate(ids) if given != index)
            wanted = (
                f"squares must be numbered 0 to {len(ids) - 1} in the id column, each once, or not at all"
            )
            self.fault(squares[index][0], f"{wanted}: this one has {shown(ids[index])}")
        return squares

    def add_entry(self, row: str, record: Record, table: str) -> None:
        """Adds a row to the edition's groups, set rents or amounts, under its id."""
        name = pop_text(record, "id")
        name = keyword(name).replace("-", "_") if table == "amounts" else name
        entries = self.data.setdefault(table, {})
        if not name or name in entries:
            self.fault(row, f"{shown(name)} is given twice" if name else "needs an id")
        elif table == "groups":
            entries[name] = self.table(row, record, (table, name))
        elif list(record) == ["amount"]:
            entries[name] = self.value("amount", record["amount"], keyword(name) in LIST_KEYS, (table, name))
        else:
            self.fault(row, "needs an id and an amount, and nothing else")


def is_note(section: str, record: Record) -> bool:
    """Whether a row of no known section is a remark, a row of totals or one of units, and holds no data."""
    if section.startswith("#") or len(record) + bool(section) <= 1:
        return True
    names = [
        str(cell) for key in ("id", "kind", "effect", "name") for cell, _ in record.get(key, {}).values()
    ]
    words = {keyword(name).strip(":") for name in names if any(map(str.isalpha, name))}
    return words <= WORDS_FOR_TOTAL and not did_you_mean(section, SECTIONS)


def pop_text(record: Record, key: str) -> str:
    """Removes a cell that says where its row belongs, and returns its text."""
    return str(record.pop(key)[""][0]) if key in record else ""


def cell_name(row: int, column: int) -> str:
    letters = (chr(ord("A") + column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
    return f"cell {letters}{row + 1}"
