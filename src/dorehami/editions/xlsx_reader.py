"""Reads the cells of an xlsx workbook."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from dorehami.editions.spreadsheets import DATE_OR_TRUTH, MOST_COLUMNS, Cell, Row, Unreadable, number_cell
from dorehami.editions.xml_archive import XmlArchive

# Excel itself allows about 250 number formats, each of 255 characters.
MOST_NUMBER_FORMATS, LONGEST_NUMBER_FORMAT = 1000, 255
BUILT_IN_DATE_FORMATS = (*range(14, 23), 45, 46, 47)
# In a number format, these are text to show, a colour or a locale, and an escaped or a padding character.
LITERALS = r'"[^"]*"|\[(?![hms]+\])[^]]*\]|[\\_*].'
STYLES_PART = "xl/styles.xml"


def xlsx_sheets(archive: XmlArchive) -> Iterator[dict[int, Row]]:
    workbook = _Workbook(archive)
    return map(workbook.rows, workbook.sheet_parts())


class _Workbook:
    def __init__(self, archive: XmlArchive) -> None:
        self.archive = archive
        self.main_part = "xl/workbook.xml"
        strings_part = ""
        for entry in archive.elements("[Content_Types].xml", "Override"):
            if entry.attrib["ContentType"].endswith(".main+xml"):
                self.main_part = entry.attrib["PartName"].lstrip("/")
            elif entry.attrib["ContentType"].endswith(".sharedStrings+xml"):
                strings_part = entry.attrib["PartName"].lstrip("/")
        shared = archive.elements(strings_part, "si") if strings_part else ()
        # A literal "_x" is stored as "_x005F_x", since "_x" begins the format's own escapes.
        self.strings = [_text_of(string).replace("x005F_", "").strip() for string in shared]
        styles = archive.elements(STYLES_PART, "numFmts", "cellXfs") if archive.has(STYLES_PART) else ()
        self.date_styles = _date_styles(styles)

    def sheet_parts(self) -> Iterator[str]:
        """The part of each worksheet, in the order of their tabs."""
        folder, name = posixpath.split(self.main_part)
        links_part = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {
            link.get("Id"): dict(link.attrib) for link in self.archive.elements(links_part, "Relationship")
        }
        for sheet in self.archive.elements(self.main_part, "sheet"):
            link = links.get(next((value for key, value in sheet.items() if key.endswith(":id")), ""))
            if link and link["Type"].endswith("/worksheet"):
                yield posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")

    def rows(self, part: str) -> dict[int, Row]:
        """A row or a cell that does not give its place follows the one before it."""
        rows: dict[int, Row] = {}
        number = 0
        for row in self.archive.elements(part, "row"):
            number, column = int(float(row.get("r", number + 1))), 0
            for cell in row:
                address = cell.get("r")
                column = _column_of(address) if address else column + 1
                if len(cell) and column <= MOST_COLUMNS and (value := self.value(cell)) != "":
                    rows.setdefault(number - 1, {})[column - 1] = value
                    self.archive.count_characters(len(value) if isinstance(value, str) else 0)
        return rows

    def value(self, cell: Element) -> Cell | Unreadable:
        kind, text = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr" and (string := cell.find("is")) is not None:
            return _text_of(string).strip()
        if not text:
            # A formula that was worked out has a type, even if its result is the empty text.
            return "" if kind == "str" or cell.find("f") is None else Unreadable("formula-without-result")
        if kind == "e":
            return Unreadable("failed-formula", text)
        if kind == "s":
            return self.strings[int(text)]
        if kind in ("b", "d") or (kind == "n" and int(cell.get("s") or 0) in self.date_styles):
            return DATE_OR_TRUTH
        return number_cell(float(text)) if kind == "n" else text.strip()


def _column_of(address: str) -> int:
    """The column of a cell such as "AB7", from 1."""
    column = 0
    for letter in address.rstrip("0123456789")[:4].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    if column < 1:
        raise ValueError("a cell's address must start with its column")
    return column


def _text_of(string: Element) -> str:
    """A string's plain text, or else that of its formatted runs."""
    return "".join([string.findtext("t", ""), *(run.findtext("t", "") for run in string.findall("r"))])


def _date_styles(styles: Iterable[Element]) -> set[int]:
    """The numbers of the cell styles that show a number as a date or a time."""
    is_date = dict.fromkeys(map(str, BUILT_IN_DATE_FORMATS), True)
    format_of_style: list[str] = []
    for listing in styles:
        if listing.tag == "cellXfs":
            format_of_style = [style.get("numFmtId", "") for style in listing]
            continue
        for custom in islice(listing, max(0, MOST_NUMBER_FORMATS - len(is_date))):
            code = re.sub(LITERALS, "", custom.get("formatCode", "")[:LONGEST_NUMBER_FORMAT])
            is_date[custom.attrib["numFmtId"]] = bool(re.search("(?i)[dmyhs]", code.partition(";")[0]))
    return {index for index, number in enumerate(format_of_style) if is_date.get(number)}
