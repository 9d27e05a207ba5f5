"""A sheet's rows and their limits, reading and writing CSV, and writing xlsx.

Text stays text: no cell that is written can become a formula.
"""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dorehami.editions.faults import fatal_error
from dorehami.editions.values import keyword

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 5000, 256, 40_000
# A spreadsheet takes this for a formula. Text that already starts with apostrophes needs one more too.
FORMULA = re.compile(r"'*[=+\-@]")

Cell = str | int


class Unreadable(NamedTuple):
    """A cell of a workbook that holds neither text nor a number."""

    why: str


# Only filled cells are kept, by their column, and only rows that have one. Both count from 0.
Row = dict[int, Cell | Unreadable]


class Grid(NamedTuple):
    rows: dict[int, Row]
    header: int  # This is the number of the row that names the columns.
    dot_groups_thousands: bool


def is_header(row: Row) -> bool:
    return {"section", "kind"} <= {keyword(cell) for cell in set(row.values()) if isinstance(cell, str)}


def grid_of(rows: dict[int, Row], dot_groups_thousands: bool = False) -> Grid | None:
    """The rows as a grid, or None if they have no header."""
    header = next((number for number, row in rows.items() if is_header(row)), None)
    if header is None:
        return None
    if len(rows) > MOST_ROWS:
        raise fatal_error(f"has more than {MOST_ROWS:,} rows")
    if sum(map(len, rows.values())) > MOST_CELLS:
        raise fatal_error(f"has more than {MOST_CELLS:,} filled cells")
    return Grid(rows, header, dot_groups_thousands)


def read_csv(text: str) -> Grid | None:
    """The grid by whichever separator gives a header, or None if none does."""
    import csv

    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows: dict[int, Row] = {}
        try:
            for number, row in islice(_filled_rows(reader), MOST_ROWS + 1):
                rows[number] = row
        except csv.Error:
            if grid_of(rows):
                message = f"has a cell of more than {csv.field_size_limit():,} characters: close its quotes"
                raise fatal_error(message, f"line {reader.line_num}") from None
        # Spreadsheets separate by semicolons where the comma is the decimal mark, and 1.200 is 1200.
        if grid := grid_of(rows, dot_groups_thousands=separator == ";"):
            return grid
    return None


def _filled_rows(reader: Iterator[list[str]]) -> Iterator[tuple[int, Row]]:
    for number, cells in enumerate(reader):
        if any(cells):
            texts = enumerate(map(str.strip, cells[:MOST_COLUMNS]))
            yield number, {column: _unguarded(text) for column, text in texts if text}


def _unguarded(text: str) -> str:
    return text[1:] if text[0] == "'" and FORMULA.match(text) else text


def csv_bytes(rows: list[list[Cell]]) -> bytes:
    import csv

    text = io.StringIO()
    guarded = ([f"'{cell}" if FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    # All text is quoted, or a program that splits at semicolons could start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark to read Persian.


def xlsx_bytes(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "edition", "C2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value != "":
                cell = sheet.cell(number, column, value)
                cell.font = Font(name="Calibri", size=11, bold=number == 1)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                size = sheet.column_dimensions[cell.column_letter]
                size.width = min(40, max(size.width, len(str(value)) + 2))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
