"""Finds the board's sheet in an xlsx or an ods workbook."""

from itertools import islice

from dorehami.editions.faults import EditionError, fatal_error
from dorehami.editions.ods_reader import CONTENT_PART, ods_sheets
from dorehami.editions.spreadsheets import Grid, grid_of
from dorehami.editions.xlsx_reader import xlsx_sheets
from dorehami.editions.xml_archive import XmlArchive

MOST_SHEETS = 10


def read_workbook(content: bytes) -> Grid | None:
    """The grid of the first sheet that has a header, or None if none has."""
    try:
        archive = XmlArchive(content)
        sheets = ods_sheets(archive) if archive.has(CONTENT_PART) else xlsx_sheets(archive)
        return next(filter(None, map(grid_of, islice(sheets, MOST_SHEETS))), None)
    except EditionError:
        raise
    except Exception as error:  # zipfile, zlib, expat and a failed look-up each raise their own kind.
        raise fatal_error("damaged-workbook") from error
