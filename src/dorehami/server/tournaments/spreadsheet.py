"""A tournament's standings and tables, as a workbook."""

import io
import re
from collections.abc import Iterator, Sequence

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from dorehami.circles.tournaments.protocol import TournamentInfo
from dorehami.translation import Translation

Cell = str | float | None

_NOT_IN_XML = re.compile("[\ufffe\uffff]")
# A spreadsheet reads `_x0041_` as the letter A, unless its first underscore is escaped in the same way.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def xlsx_bytes(info: TournamentInfo, language: str) -> bytes:
    words, book = Translation(language, "tournament", shared=False), Workbook()
    _fill(book.worksheets[0], words("cup-standings"), list(_standings(info, words)), words)
    _fill(book.create_sheet(), words("cup-tables"), list(_tables(info, words)), words)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _standings(info: TournamentInfo, words: Translation) -> Iterator[Sequence[Cell]]:
    by_round = [
        {
            entrant: points
            for table in tables
            for entrant, points in zip(table["entrants"], table["points"] or (), strict=False)
        }
        for tables in info["rounds"][: info["round_count"]]
    ]
    yield [
        *(words(f"cup-column-{name}") for name in ("place", "name", "points", "wins", "opponents", "share")),
        *(words("cup-round", number=number + 1) for number in range(len(by_round))),
        words("cup-column-final"),
        words("cup-column-note"),
    ]
    for row in info["standings"]:
        entrant = info["entrants"][row["entrant"]]
        notes = {"bot": entrant["bot"], "replaced": entrant["replaced_by"], "withdrawn": entrant["withdrawn"]}
        yield [
            *(row["place"], entrant["name"], row["points"], row["wins"], row["opponents"], row["share"]),
            *(points.get(row["entrant"]) for points in by_round),
            row["final_place"],
            " · ".join(words(f"cup-is-{note}") for note, applies in notes.items() if applies) or None,
        ]


def _tables(info: TournamentInfo, words: Translation) -> Iterator[Sequence[Cell]]:
    yield [words(f"cup-column-{name}") for name in ("round", "table", "name", "place", "points", "note")]
    for number, tables in enumerate(info["rounds"], 1):
        for index, table in enumerate(tables, 1):
            for seat, entrant in enumerate(table["entrants"]):
                yield [
                    words("cup-final") if number > info["round_count"] else number,
                    index,
                    info["entrants"][entrant]["name"],
                    table["places"][seat] if table["places"] else None,
                    table["points"][seat] if table["points"] else None,
                    words("cup-is-corrected") if table["corrected"] else None,
                ]


def _fill(sheet: Worksheet, title: str, rows: list[Sequence[Cell]], words: Translation) -> None:
    sheet.title, sheet.freeze_panes = title, "A2"
    sheet.sheet_view.rightToLeft = words.direction == "rtl"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, str):  # Text stays text: no name can become a formula, a number or a date.
                cell.value = _ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("\ufffd", value))
                cell.data_type, cell.number_format = "s", "@"
                size = sheet.column_dimensions[get_column_letter(column)]
                size.width = max(size.width, len(value) + 2)
            elif value is not None:
                cell.value, cell.number_format = value, "0" if value == int(value) else "0.00"
            if number == 1:
                cell.font = Font(bold=True)
