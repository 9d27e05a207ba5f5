"""Turns a sheet's rows into an edition's data, and notes the cell that each value came from.

Only the sheet's own faults are found here. A value that is wrong is passed on for the checker to name.
"""

import re
from typing import Any

from dorehami.editions import schema
from dorehami.editions.faults import KeyPath, found
from dorehami.editions.numbers import AmbiguousNumber, whole_number
from dorehami.editions.references import LABEL
from dorehami.editions.schema import ID_SEPARATOR, Rule, Series, Variant, Whole, Word
from dorehami.editions.sheet_columns import NUMBER_KEYS, ONE_CELL_LISTS
from dorehami.editions.sheet_rows import Parts, Record, SheetRows, pop_text, text_of
from dorehami.editions.spelling import folded, keyword
from dorehami.editions.spreadsheets import Cell, Grid
from dorehami.editions.vocabulary import meaning

KINDS = {name: kind for game in schema.GAMES.values() for name, kind in game.kinds.items()}
EFFECTS = {name: effect for game in schema.GAMES.values() for name, effect in game.effects.items()}
AMOUNTS = {name: amount.rule for game in schema.GAMES.values() for name, amount in game.amounts.items()}
EDITION_ROW = Variant({"game": Word("card"), "format": Whole(1, schema.FORMAT)}, schema.EDITION)
ZERO = "[0۰٠]+(?:[.,٫][0۰٠]+)?"


class SheetReader:
    def __init__(self, grid: Grid, distrusted: frozenset[int]) -> None:
        self.grid, self.rows = grid, SheetRows(grid, distrusted)
        self.faults, self.warnings = self.rows.faults, self.rows.warnings
        self.data: dict[str, Any] = {}
        self.places: dict[KeyPath, str] = {}
        self.index_of_id: dict[Cell, int] = {}  # It is empty where each square's id is its index.
        sections = self.rows.sections
        self.read_edition(sections["edition"])
        squares = self.in_board_order(sections["square"])
        self.read_decks(sections["card"])
        self.data["squares"] = [
            self.square(row, record, index) for index, (row, record) in enumerate(squares)
        ]
        for section, table in (("group", "groups"), ("set-rent", "set_rents"), ("amount", "amounts")):
            for row, record in sections[section]:
                self.add_entry(row, record, table)

    def read_edition(self, rows: list[tuple[str, Record]]) -> None:
        if len(rows) != 1:
            self.rows.fault(rows[-1][0] if rows else f"row {self.grid.header + 1}", "edition-row")
        for row, record in rows[:1]:
            self.places |= dict.fromkeys([("name",), ("game",), ("format",)], row)
            self.data |= self.table(row, record, EDITION_ROW, ())

    def read_decks(self, rows: list[tuple[str, Record]]) -> None:
        decks: dict[str, tuple[str, list[object]]] = {}
        for row, record in rows:
            if name := pop_text(record, "deck"):
                cards = decks.setdefault(folded(name), (name, []))[1]
                variant = _variant(text_of(record, "effect"), "effect", EFFECTS, schema.CARD)
                if "steps" in record and not _is_zero(record["steps"]) and _is_zero(record.get("to", {})):
                    record.pop("to", None)
                cards.append(self.table(row, record, variant, ("decks", name, len(cards))))
            else:
                self.rows.fault(row, "card-without-deck")
        self.data["decks"] = dict(decks.values())

    def square(self, row: str, record: Record, index: int) -> dict[str, object]:
        kind = text_of(record, "kind")
        variant = _variant(kind, "kind", KINDS, schema.SQUARE | {LABEL: schema.NAME})
        if variant and "group" in variant.keys and "colour" in record and "group" not in record:
            record["group"] = record.pop("colour")
        square = self.table(row, record, variant, ("squares", index))
        if deck := meaning(kind, "deck"):  # A kind such as "Chest" also says which deck.
            square.setdefault(
                "deck", next((name for name in self.data["decks"] if meaning(name, "deck") == deck), deck)
            )
        return square

    def number(self, cell: Cell, place: str) -> Cell:
        try:
            number = whole_number(cell, self.grid.dot_groups_thousands) if isinstance(cell, str) else cell
        except AmbiguousNumber:
            self.rows.fault(place, "ambiguous-number", **found(cell))
            return cell
        return cell if number is None else number

    def square_index(self, cell: Cell, place: str) -> Cell:
        """A number means the square that has this id. A name is left for the checker to find."""
        if not self.index_of_id or not isinstance(given := self.number(cell, place), int):
            return cell
        if given not in self.index_of_id:
            self.rows.fault(place, "no-such-id", **found(given))
        return self.index_of_id.get(given, given)

    def value(self, key: str, parts: Parts, rule: Rule | None, path: KeyPath) -> object:
        first, place = next(iter(parts.values()))
        self.places[path] = place
        if key in ONE_CELL_LISTS:
            items = [item.strip() for item in re.split(ID_SEPARATOR, str(first)) if item.strip()]
            return [self.square_index(item, place) for item in items] if key in NUMBER_KEYS else items
        if key in schema.SQUARE_KEYS and list(parts) == [""]:
            return self.square_index(first, place)
        if key in NUMBER_KEYS:
            return self.numbers(parts, rule, path)
        if list(parts) == [""]:
            return str(first)
        if "" in parts:
            self.rows.fault(parts[""][1], "plain-and-by-language", key=key)
        self.places |= {(*path, language): place for language, (_, place) in parts.items()}
        return {language: str(text) for language, (text, _) in parts.items() if language}

    def numbers(self, parts: Parts, rule: Rule | None, path: KeyPath) -> object:
        if list(parts) == [""] and not isinstance(rule, Series):
            return self.number(*parts[""])
        items = {int(part or 0): item for part, item in parts.items()}
        self.places |= {(*path, index): place for index, (_, place) in items.items()}
        numbers = [self.number(*items[n]) if n in items else None for n in range(max(items) + 1)]
        if not isinstance(rule, Series) or not _allows_zero(rule.each):
            while len(numbers) > 1 and not numbers[-1]:
                numbers.pop()
        return numbers if isinstance(rule, Series) or len(numbers) > 1 else numbers[0]

    def table(self, row: str, record: Record, variant: Variant | None, path: KeyPath) -> dict[str, object]:
        self.places[path] = row
        self.places.setdefault(path[:-1], row)
        rules = variant.keys if variant else {}
        return {
            key: self.value(key, parts, rules.get(key), (*path, key))
            for key, parts in record.items()
            if not (_is_zero(parts) and _zero_is_empty(key, variant))
        }

    def in_board_order(self, squares: list[tuple[str, Record]]) -> list[tuple[str, Record]]:
        """Squares are ordered by their ids, so that the sheet may be sorted any way.

        Once a row is inserted or deleted, the ids that are left still rise, and the rows give the order.
        """
        ids = [self.number(pop_text(record, "id"), row) for row, record in squares]
        if set(ids) == set(range(len(ids))):
            return [squares[ids.index(index)] for index in range(len(ids))]
        last = -1
        for index, given in enumerate(ids):
            if isinstance(given, int) and given > last:
                self.index_of_id[given], last = index, given
            elif given != "":
                self.index_of_id.clear()
                self.rows.fault(squares[index][0], "square-ids", last=len(ids) - 1, **found(given))
                break
        return squares

    def add_entry(self, row: str, record: Record, table: str) -> None:
        """Adds a row to the edition's groups, set rents or amounts, under its id."""
        name = pop_text(record, "id")
        if table == "amounts":
            name = meaning(name, "amount") or keyword(name).replace("-", "_")
        entries = self.data.setdefault(table, {})
        if not name or name in entries:
            self.rows.fault(row, "id-twice" if name else "row-without-id", **found(name))
        elif table == "groups":
            entries[name] = self.table(row, record, Variant({}, schema.GROUP), (table, name))
        elif [key for key, parts in record.items() if key == "amount" or not _is_zero(parts)] == ["amount"]:
            rule = AMOUNTS.get(name) if table == "amounts" else None
            entries[name] = self.value("amount", record["amount"], rule, (table, name))
        else:
            self.rows.fault(row, "amount-row")


def _variant(word: str, topic: str, variants: dict[str, Variant], common: schema.Keys) -> Variant | None:
    """The keys of a square's kind or a card's effect, with the common ones, or None if it is unknown."""
    variant = variants.get(keyword(word)) or variants.get(meaning(word, topic))
    return Variant(variant.required, common | variant.optional) if variant else None


def _is_zero(parts: Parts) -> bool:
    return all(re.fullmatch(ZERO, str(cell)) for cell, _ in parts.values())


def _allows_zero(rule: Rule) -> bool:
    if isinstance(rule, Series):
        return _allows_zero(rule.each) and not (isinstance(rule.each, Whole) and rule.each.square)
    if isinstance(rule, Word):
        return rule.of in ("group", "deck", "card")
    return not isinstance(rule, Whole) or rule.least == 0


def _zero_is_empty(key: str, variant: Variant | None) -> bool:
    """People fill a sheet's gaps with zeros. One counts only where its key is needed or may be zero."""
    if variant is None:
        return key in NUMBER_KEYS
    return key not in variant.required and not (
        key in variant.optional and _allows_zero(variant.optional[key])
    )
