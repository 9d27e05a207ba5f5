"""Sorts a sheet's rows by their section, and each row's cells by their key."""

from dorehami.editions.faults import MOST_FAULTS, Data, Fault, fatal_error, found, near
from dorehami.editions.schema import TEXT_KEYS
from dorehami.editions.sheet_columns import COLUMNS, Column, column_of
from dorehami.editions.spelling import keyword
from dorehami.editions.spreadsheets import LONGEST_HEADING, Cell, Grid, Unreadable, is_header
from dorehami.editions.vocabulary import meaning

MOST_DATA_ROWS = 1200  # The largest edition has about 1,000.
SECTIONS = ("edition", "square", "group", "set-rent", "card", "amount")
WORDS_FOR_TOTAL = {"total", "totals", "sum", "جمع", "جمع-کل", "مجموع"}

# A key's cells in one row, each with its place, by its column's part.
Parts = dict[str, tuple[Cell, str]]
Record = dict[str, Parts]


class SheetRows:
    """`sections` has each section's rows with their places. The columns in `distrusted` are left out."""

    def __init__(self, grid: Grid, distrusted: frozenset[int]) -> None:
        self.grid = grid
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.columns = self._columns(distrusted)
        self.sections = self._sections()

    def fault(self, place: str, code: str, /, **data: str | int) -> None:
        if len(self.faults) < MOST_FAULTS:
            self.faults.append(Fault((), code, data, place))

    def guesses_with(self, faults: list[Fault]) -> frozenset[int]:
        """The columns that may be the author's own, and that have these faults.

        Where "section" or "kind" is in other words, every column is taken to be meant.
        """
        guesses = {index: column.key for index, column in self.columns.items() if column.is_guess}
        if {"section", "kind"} & set(guesses.values()):
            return frozenset()
        cells = {fault.place.rstrip("0123456789") for fault in faults}
        return frozenset(index for index in guesses if f"cell {column_letters(index)}" in cells)

    def _columns(self, distrusted: frozenset[int]) -> dict[int, Column]:
        """A column is never left out without a warning."""
        header = self.grid.header
        titles = {
            index: str(title[-1] if isinstance(title, Unreadable) else title)
            for index, title in self.grid.rows[header].items()
        }
        known = {
            index: column
            for index, title in titles.items()
            if (column := column_of(title[: 2 * LONGEST_HEADING]))
        }
        columns: dict[int, Column] = {}
        for index, column in sorted(known.items(), key=lambda item: item[1].is_guess):
            if not any(other[:2] == column[:2] for other in columns.values()):
                columns |= {} if index in distrusted else {index: column}
            elif not column.is_guess:
                self.fault(cell_name(header, index), "column-twice", **found(titles[index]))
        filled = {index for number, row in self.grid.rows.items() if number > header for index in row}
        for index in sorted((filled | titles.keys()) - columns.keys()):
            data: Data = found(titles.get(index, ""))
            if index not in titles:
                code, data = "column-without-heading", {"column": column_letters(index)}
            elif index in known:
                code = "column-unreadable" if index in distrusted else "column-repeated"
                data["key"] = known[index].key
            else:
                code = "column-left-out"
                data |= near(
                    keyword(titles[index]).split("-")[0], set(COLUMNS) - {c.key for c in known.values()}
                )
            self.warnings.append(Fault((), code, data, cell_name(header, index)))
        return _with_english(columns)

    def _sections(self) -> dict[str, list[tuple[str, Record]]]:
        sections: dict[str, list[tuple[str, Record]]] = {section: [] for section in SECTIONS}
        for number, row in self.grid.rows.items():
            if number <= self.grid.header or is_header(row) or len(self.faults) >= MOST_FAULTS:
                continue
            record: Record = {}
            unreadable = []
            for index in sorted(row.keys() & self.columns.keys()):
                (key, part, _), cell, place = self.columns[index], row[index], cell_name(number, index)
                if isinstance(cell, Unreadable):
                    unreadable.append((place, cell))
                record.setdefault(key, {})[part] = "?" if isinstance(cell, Unreadable) else cell, place
            written = pop_text(record, "section")
            # A word such as "Cards" alone in its row is a title.
            section = meaning(written, "section") if record and written[:1] != "#" else keyword(written)
            if section in sections:
                sections[section].append((f"row {number + 1}", record))
                for place, cell in unreadable:
                    self.fault(place, cell.code, **found(cell.shown))
            elif not _is_note(written, record):
                known = ", ".join(SECTIONS)
                self.fault(
                    f"row {number + 1}",
                    "unknown-section",
                    known=known,
                    **found(written),
                    **near(written, SECTIONS),
                )
        if sum(map(len, sections.values())) > MOST_DATA_ROWS:
            raise fatal_error("too-many-data-rows", most=MOST_DATA_ROWS)
        return sections


def _with_english(columns: dict[int, Column]) -> dict[int, Column]:
    """Beside a column headed «نام», a plain "name" holds the English names."""
    parts = {column[:2]: column.is_guess for column in columns.values()}
    paired = {key for key in TEXT_KEYS if parts.get((key, "fa")) and (key, "en") not in parts}
    return {
        index: column._replace(part="en") if column.key in paired and not column.part else column
        for index, column in columns.items()
    }


def _is_note(section: str, record: Record) -> bool:
    """Whether a row of no known section is a remark, a row of totals or one of units, and holds no data."""
    if section.startswith("#") or len(record) + bool(section) <= 1:
        return True
    names = [
        str(cell) for key in ("id", "kind", "effect", "name") for cell, _ in record.get(key, {}).values()
    ]
    words = {keyword(name).strip(":") for name in names if any(map(str.isalpha, name))}
    return words <= WORDS_FOR_TOTAL and not near(section, SECTIONS)


def text_of(record: Record, key: str) -> str:
    return str(record[key][""][0]) if "" in record.get(key, ()) else ""


def pop_text(record: Record, key: str) -> str:
    """Removes a cell that says where its row belongs, and returns its text."""
    return str(record.pop(key)[""][0]) if key in record else ""


def column_letters(column: int) -> str:
    return (chr(ord("A") + column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_name(row: int, column: int) -> str:
    return f"cell {column_letters(column)}{row + 1}"
