"""CSV and xlsx files as rows of cells. Text stays text: no cell that is written can become a formula."""

import io
import re
import warnings
from itertools import islice
from typing import NamedTuple

from dorehami.editions.faults import EditionError, refusal
from dorehami.editions.values import keyword

MOST_ROWS, MOST_COLUMNS = 5000, 256
MOST_UNPACKED_BYTES = 4 * 1024 * 1024
MOST_TAGS = 150_000  # of XML: reading takes time by the cell, however small the cells are
# What a spreadsheet would take for a formula, under any apostrophes that already guard it.
FORMULA = r"'*[=+\-@]"

Cell = str | int


class Unreadable(NamedTuple):
    """A cell of a workbook that holds neither text nor a number."""

    why: str


class Rows(NamedTuple):
    cells: list[list[Cell | Unreadable]]
    header: int
    dot_groups_thousands: bool = False


def is_header(row: list[Cell | Unreadable]) -> bool:
    return {"section", "kind"} <= {keyword(cell) for cell in row if isinstance(cell, str)}


def _with_header(cells: list[list[Cell | Unreadable]], dot_groups_thousands: bool = False) -> Rows | None:
    header = next((index for index, row in enumerate(cells) if is_header(row)), None)
    if header is not None and len(cells) > MOST_ROWS:
        raise refusal(f"has more than {MOST_ROWS:,} rows")
    return None if header is None else Rows(cells, header, dot_groups_thousands)


def csv_rows(text: str) -> Rows | None:
    """The rows by whichever separator gives a header, or None if none does."""
    import csv

    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            cells: list[list[Cell | Unreadable]] = [
                [re.sub(f"^'(?={FORMULA})", "", cell.strip()) for cell in row[:MOST_COLUMNS]]
                for row in islice(reader, MOST_ROWS + 1)
            ]
        except csv.Error:
            continue
        # Spreadsheets separate by semicolons where the comma is the decimal mark, and 1.200 is 1200.
        if rows := _with_header(cells, dot_groups_thousands=separator == ";"):
            return rows
    return None


def csv_bytes(rows: list[list[Cell]]) -> bytes:
    import csv

    text = io.StringIO()
    guarded = ([f"'{cell}" if re.match(FORMULA, str(cell)) else cell for cell in row] for row in rows)
    # All text is quoted, or a program that splits at semicolons could start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read Persian


def xlsx_rows(content: bytes) -> Rows | None:
    """The rows of the first sheet that has a header."""
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise refusal(f"unpacks to more than {MOST_UNPACKED_BYTES // 2**20} MB")
            if sum(archive.read(member).count(b"<") for member in archive.infolist()) > MOST_TAGS:
                raise refusal("has too many cells, counting formatted ones: copy the board to a new workbook")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return _first_sheet_with_header(content)
    except EditionError:
        raise
    except Exception as error:  # openpyxl lets the errors of zipfile, XML and its own lookups through
        raise refusal(f"is not an xlsx workbook, or is damaged ({type(error).__name__})") from error


def _first_sheet_with_header(content: bytes) -> Rows | None:
    from openpyxl import load_workbook

    books = [load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)]
    for sheets in islice(zip(*(book.worksheets for book in books), strict=True), 10):
        results, formulas = (
            sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS, values_only=True) for sheet in sheets
        )
        cells = [
            list(map(_cell, *pair)) if any(pair[1]) else [] for pair in zip(results, formulas, strict=True)
        ]
        while cells and not cells[-1]:
            cells.pop()
        if rows := _with_header(cells):
            return rows
    return None


def _cell(result: object, written: object) -> Cell | Unreadable:
    if result is None:
        return (
            "" if written is None else Unreadable("is a formula with no result: open and save the workbook")
        )
    if isinstance(result, str):
        return result.strip()
    if isinstance(result, bool) or not isinstance(result, int | float):
        return Unreadable(
            "was turned into a date or a truth value: format the cell as text, and type it again"
        )
    return int(result) if result % 1 == 0 else f"{result:.6f}"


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
