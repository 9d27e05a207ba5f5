"""Writes an edition as a workbook for a person to edit: its table with drop-downs, and pages of help."""

import io
from collections.abc import Iterator
from functools import cache

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from dorehami.editions.board import groups, local
from dorehami.editions.references import LABEL
from dorehami.editions.schema import COLOURS, GAMES, ICONS, Edition
from dorehami.editions.sheet_rows import SECTIONS
from dorehami.editions.sheet_writer import sheet_rows
from dorehami.editions.spreadsheets import Cell
from dorehami.translation import Translation, languages

PLAIN, BOLD = (Font(name="Calibri", size=11, bold=bold) for bold in (False, True))
SPARE_ROWS = 200  # The drop-downs reach this far below the last row.
# These columns are written even when they are empty, so that an author finds them.
OFFERED = ("icon",)
TOPICS = ("rows", "names", "order", "rent", "numbers", "cards", "texts", "own-columns", "saving")


def xlsx_bytes(edition: Edition) -> bytes:
    book, rows = Workbook(), sheet_rows(edition)
    rows[0] += [column for column in OFFERED if column not in rows[0]]
    board = book.worksheets[0]
    board.title, board.freeze_panes = "edition", "C2"
    _fill(board, rows)
    for language in languages():
        _add_help(book, edition["game"], _words(language))
    _add_drop_downs(board, book.create_sheet("lists"), edition, rows)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, rows: list[list[Cell]]) -> None:
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value != "":
                cell = sheet.cell(number, column, value)
                if number == 1:
                    cell.font = BOLD
                if isinstance(value, str):  # Text stays text: no name can become a formula.
                    cell.data_type, cell.number_format = "s", "@"
                size = sheet.column_dimensions[cell.column_letter]
                size.width = min(40, max(size.width, len(str(value)) + 2))


def _add_drop_downs(board: Worksheet, lists: Worksheet, edition: Edition, rows: list[list[Cell]]) -> None:
    """The choices are on a hidden sheet, since a list within a drop-down may have only 255 characters."""
    game = GAMES[edition["game"]]
    choices = {
        "section": list(SECTIONS),
        "kind": list(game.kinds),
        "effect": list(game.effects),
        "group": list(groups(edition)),
        "deck": list(edition["decks"]),
        "to": list(
            dict.fromkeys(square.get(LABEL) or local(square["name"]) for square in edition["squares"])
        ),
        "colour": list(COLOURS),
        "icon": list(ICONS),
        "game": list(GAMES),
    }
    offered = {key: words for key, words in choices.items() if key in rows[0] and words}
    lists.sheet_state = "hidden"
    for column, (key, words) in enumerate(offered.items(), 1):
        for number, word in enumerate(words, 1):
            lists.cell(number, column, word).data_type = "s"
        source, target = get_column_letter(column), get_column_letter(rows[0].index(key) + 1)
        # Other words may still be typed: a new group, a colour as #rrggbb, or a kind in Persian.
        formula = f"{lists.title}!${source}$1:${source}${len(words)}"
        drop_down = DataValidation(type="list", formula1=formula, allow_blank=True, showErrorMessage=False)
        drop_down.add(f"{target}2:{target}{len(rows) + SPARE_ROWS}")
        board.add_data_validation(drop_down)


@cache
def _words(language: str) -> Translation:
    return Translation(language, "workbook", shared=False)


def _add_help(book: Workbook, game: str, say: Translation) -> None:
    sheet = book.create_sheet(say("workbook-help"))
    sheet.sheet_view.rightToLeft = say.direction == "rtl"
    for letter, width in (("A", 22), ("B", 80), ("C", 32)):
        sheet.column_dimensions[letter].width = width
    alignment = Alignment(wrap_text=True, vertical="top", readingOrder=2 if say.direction == "rtl" else 1)
    for number, row in enumerate(_help_rows(game, say), 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, text)
            cell.font, cell.alignment = BOLD if column == 1 else PLAIN, alignment


def _help_rows(game: str, say: Translation) -> Iterator[list[str]]:
    for topic in TOPICS:
        yield [say(f"workbook-{topic}-title"), say(f"workbook-{topic}")]
    for topic, variants in (("kind", GAMES[game].kinds), ("effect", GAMES[game].effects)):
        yield []
        yield [say(f"workbook-{topic}s"), "", say("workbook-columns")]
        for name, variant in variants.items():
            keys = [*variant.required, *(f"[{key}]" for key in variant.optional)]
            yield [name, say(f"workbook-{topic}", word=name), ", ".join(keys)]
    yield []
    yield [say("workbook-amounts")]
    for name in GAMES[game].amounts:
        yield [name, say("workbook-amount", word=name)]
