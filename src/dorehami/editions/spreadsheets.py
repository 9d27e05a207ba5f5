"""A sheet's rows and their limits, and reading and writing CSV.

Text stays text: no cell that is written can become a formula.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from dorehami.editions.faults import fatal_error
from dorehami.editions.spelling import keyword
from dorehami.editions.vocabulary import meaning

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 5000, 256, 40_000
LONGEST_HEADING = 30
# A formula that fails is saved as one of these.
FAILURE = r"(?:#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3})\Z"
# A spreadsheet takes this for a formula. Text that already starts with apostrophes needs one more too.
FORMULA = re.compile(rf"'*(?:[=+\-@]|{FAILURE})")

Cell = str | int


class Unreadable(NamedTuple):
    """A cell that holds neither text nor a number, with the code of its fault and what it shows."""

    code: str
    shown: str = ""


DATE_OR_TRUTH = Unreadable("date-or-truth")

# Only filled cells are kept, by their column, and only rows that have one. Both count from 0.
Row = dict[int, Cell | Unreadable]


class Grid(NamedTuple):
    rows: dict[int, Row]
    header: int  # This is the number of the row that names the columns.
    dot_groups_thousands: bool


def number_cell(number: float) -> Cell:
    """A formula's result may be off in its last digits, so a fraction is rounded."""
    return int(number) if number.is_integer() else f"{number:.6f}"


@lru_cache(maxsize=1024)
def _heading(title: str) -> str:
    return meaning(title, "heading")


def _has_header_words(row: Row, *, own_words: bool) -> bool:
    titles = (cell for cell in set(row.values()) if isinstance(cell, str) and len(cell) <= LONGEST_HEADING)
    return {"section", "kind"} <= set(map(keyword if own_words else _heading, titles))


def is_header(row: Row) -> bool:
    return len(row) > 1 and _has_header_words(row, own_words=False)


def grid_of(rows: dict[int, Row], dot_groups_thousands: bool = False) -> Grid | None:
    """The rows as a grid, or None if they have no header. One in the format's own words comes first."""
    headers = [number for number, row in rows.items() if is_header(row)]
    if not headers:
        return None
    if len(rows) > MOST_ROWS:
        raise fatal_error("too-many-rows", most=MOST_ROWS)
    if sum(map(len, rows.values())) > MOST_CELLS:
        raise fatal_error("too-many-cells", most=MOST_CELLS)
    header = next(
        (number for number in headers if _has_header_words(rows[number], own_words=True)), headers[0]
    )
    return Grid(rows, header, dot_groups_thousands)


def read_csv(text: str) -> Grid | None:
    """The grid by whichever separator gives a header, or None if none does."""
    for separator in ",;\t|؛،":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows: dict[int, Row] = {}
        try:
            for number, row in islice(_filled_rows(reader), MOST_ROWS + 1):
                rows[number] = row
        except csv.Error:
            if grid_of(rows):
                place = f"line {reader.line_num}"
                raise fatal_error("open-quote", place, most=csv.field_size_limit()) from None
        # Spreadsheets separate by semicolons where the comma is the decimal mark, and 1.200 is 1200.
        if grid := grid_of(rows, dot_groups_thousands=separator == ";"):
            return grid
    return None


def _filled_rows(reader: Iterable[list[str]]) -> Iterator[tuple[int, Row]]:
    for number, cells in enumerate(reader):
        if any(cells):
            texts = enumerate(map(str.strip, cells[:MOST_COLUMNS]))
            yield number, {column: _cell(text) for column, text in texts if text}


def _cell(text: str) -> Cell | Unreadable:
    if text[0] in "#E" and re.match(FAILURE, text):
        return Unreadable("failed-formula", text)
    return text[1:] if text[0] == "'" and FORMULA.match(text) else text


def csv_bytes(rows: list[list[Cell]]) -> bytes:
    text = io.StringIO()
    guarded = ([f"'{cell}" if FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    # All text is quoted, or a program that splits at semicolons could start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark to read Persian.
