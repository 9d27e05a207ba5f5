"""Reads the cells of an OpenDocument spreadsheet, as LibreOffice saves it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from dorehami.editions.faults import fatal_error
from dorehami.editions.spreadsheets import (
    DATE_OR_TRUTH,
    MOST_CELLS,
    MOST_COLUMNS,
    Cell,
    Row,
    Unreadable,
    number_cell,
)
from dorehami.editions.xml_archive import XmlArchive

CONTENT_PART = "content.xml"
MOST_SPACES = 1000
# The limit on cells holds for the board's sheet. The sheets before it may have as many again.
MOST_CELLS_READ = 2 * MOST_CELLS


def ods_sheets(archive: XmlArchive) -> Iterator[dict[int, Row]]:
    """Equal rows and cells are stored once with a count, so their number is bounded before they are made."""
    rows: dict[int, Row] = {}
    number = cells = 0
    for element in archive.elements(CONTENT_PART, "table-row", "table"):
        if element.tag == "table":
            yield rows
            rows, number = {}, 0
            continue
        row, repeats = _row(element, archive), _count(element, "table:number-rows-repeated")
        cells += len(row) * repeats
        if cells > MOST_CELLS_READ:
            raise fatal_error("too-many-cells", most=MOST_CELLS)
        if row:
            archive.count_characters((repeats - 1) * sum(len(str(cell)) for cell in row.values()))
            rows |= dict.fromkeys(range(number, number + repeats), row)
        number += repeats


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, "1")[:9]))


def _row(element: Element, archive: XmlArchive) -> Row:
    row: Row = {}
    column = 0
    for cell in element:
        end = min(column + _count(cell, "table:number-columns-repeated"), MOST_COLUMNS)
        if column < end and (value := _value(cell, archive)) != "":
            archive.count_characters((end - column) * len(value) if isinstance(value, str) else 0)
            row |= dict.fromkeys(range(column, end), value)
        column = end
    return row


def _value(cell: Element, archive: XmlArchive) -> Cell | Unreadable:
    kind = cell.get("office:value-type")
    if kind in ("date", "time", "boolean"):
        return DATE_OR_TRUTH
    text = "\n".join("".join(_texts(line, archive)) for line in cell if line.tag == "p").strip()
    if cell.get("calcext:value-type") == "error":
        return Unreadable("failed-formula", text)
    return (
        number_cell(float(cell.attrib["office:value"]))
        if kind in ("float", "currency", "percentage")
        else text
    )


def _texts(element: Element, archive: XmlArchive) -> Iterator[str]:
    """A paragraph's text. Runs of spaces, tabs and line breaks are elements of their own."""
    if element.tag == "s":
        spaces = min(_count(element, "text:c"), MOST_SPACES)
        archive.count_characters(spaces)
        yield " " * spaces
    yield {"tab": "\t", "line-break": "\n"}.get(element.tag, element.text or "")
    for child in element:
        yield "".join(_texts(child, archive)) + (child.tail or "")
