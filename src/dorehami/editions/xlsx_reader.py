"""Reads the cells of an xlsx workbook, at a cost that is bounded by the limits here.

openpyxl and calamine are not used, because a file of 20 KB can cost them minutes or gigabytes: the first
expands shared formulas and every style, and the second copies a shared string into each of its cells.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple

from dorehami.editions.faults import EditionError, fatal_error
from dorehami.editions.spreadsheets import MOST_COLUMNS, Cell, Grid, Row, Unreadable, grid_of

# These three limits hold for all that is read of a workbook, taken together.
MOST_UNPACKED_BYTES = 4 * 1024 * 1024
MOST_TAGS = 150_000
MOST_CHARACTERS = 500_000
MOST_SHEETS = 10
# Excel itself allows about 250 number formats, each of 255 characters.
MOST_NUMBER_FORMATS, LONGEST_NUMBER_FORMAT = 1000, 255

STYLES_PART = "xl/styles.xml"
CHUNK_BYTES = 64 * 1024
NO_RESULT = Unreadable("is a formula with no result: open and save the workbook")
DATE_OR_TRUTH = Unreadable(
    "was turned into a date or a truth value: format the cell as text, and type it again"
)


def read_xlsx(content: bytes) -> Grid | None:
    """The grid of the first sheet that has a header, or None if none has."""
    try:
        workbook = _Workbook(zipfile.ZipFile(io.BytesIO(content)))
        grids = (grid_of(workbook.rows(sheet)) for sheet in islice(workbook.sheet_parts(), MOST_SHEETS))
        return next(filter(None, grids), None)
    except EditionError:
        raise
    except Exception as error:  # zipfile, zlib, expat and a failed look-up each raise their own kind.
        message = f"is not an xlsx workbook, or is damaged ({type(error).__name__}): save it again as xlsx"
        raise fatal_error(message) from error


class _Workbook:
    """An xlsx file is a zip archive of XML documents, which the format calls parts."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.unpacked_bytes = self.tags = self.characters = 0
        self.main_part = "xl/workbook.xml"
        strings_part = ""
        for entry in self.elements("[Content_Types].xml", "Override"):
            if entry.attrib["ContentType"].endswith(".main+xml"):
                self.main_part = entry.attrib["PartName"].lstrip("/")
            elif entry.attrib["ContentType"].endswith(".sharedStrings+xml"):
                strings_part = entry.attrib["PartName"].lstrip("/")
        shared = self.elements(strings_part, "si") if strings_part else ()
        # A literal "_x" is stored as "_x005F_x", since "_x" begins the format's own escapes.
        self.strings = [_text_of(string).replace("x005F_", "").strip() for string in shared]
        styles = self.elements(STYLES_PART, "numFmts", "cellXfs") if STYLES_PART in archive.namelist() else ()
        self.date_styles = _date_styles(styles)

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        """The part's elements with these tags. The part counts against the limits before it is parsed."""
        if self.archive.getinfo(part).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("xlsx allows only deflate, and zipfile unpacks other methods without a limit")
        with self.archive.open(part) as file:
            content = file.read(MOST_UNPACKED_BYTES + 1)
        self.unpacked_bytes += len(content)
        self.tags += content.count(b"<")
        if self.unpacked_bytes > MOST_UNPACKED_BYTES:
            raise fatal_error(
                f"unpacks to more than {MOST_UNPACKED_BYTES // 2**20} MB: copy the board to a new workbook"
            )
        if self.tags > MOST_TAGS:
            raise fatal_error("has too many cells, counting formatted ones: copy the board to a new workbook")
        return _parse_xml(content, tags)

    def sheet_parts(self) -> Iterator[str]:
        """The part of each worksheet, in the order of their tabs."""
        folder, name = posixpath.split(self.main_part)
        links_part = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {link.get("Id"): dict(link.attrib) for link in self.elements(links_part, "Relationship")}
        for sheet in self.elements(self.main_part, "sheet"):
            link = links.get(next((value for key, value in sheet.items() if key.endswith(":id")), ""))
            if link and link["Type"].endswith("/worksheet"):
                yield posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")

    def rows(self, part: str) -> dict[int, Row]:
        """A row or a cell that does not give its place follows the one before it."""
        rows: dict[int, Row] = {}
        number = 0
        for row in self.elements(part, "row"):
            number, column = int(float(row.get("r", number + 1))), 0
            for cell in row:
                address = cell.get("r")
                column = coordinate_to_tuple(address)[1] if address else column + 1
                if len(cell) and column <= MOST_COLUMNS and (value := self.value(cell)) != "":
                    rows.setdefault(number - 1, {})[column - 1] = value
                    self.characters += len(value) if isinstance(value, str) else 0
        if self.characters > MOST_CHARACTERS:
            raise fatal_error(f"has more than {MOST_CHARACTERS:,} characters in its cells")
        return rows

    def value(self, cell: Element) -> Cell | Unreadable:
        kind, text = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr" and (string := cell.find("is")) is not None:
            return _text_of(string).strip()
        if not text:
            return "" if cell.find("f") is None else NO_RESULT
        if kind == "s":
            return self.strings[int(text)]
        if kind in ("b", "d") or (kind == "n" and int(cell.get("s") or 0) in self.date_styles):
            return DATE_OR_TRUTH
        if kind != "n":
            return text.strip()
        number = float(text)
        return int(number) if number.is_integer() else f"{number:.6f}"


def _parse_xml(content: bytes, tags: tuple[str, ...]) -> Iterator[Element]:
    """Yields each element with one of these tags, and then empties it to free its memory."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    finished: list[Element] = []

    def end(name: str) -> None:
        element = builder.end(name)
        # Prefixes are dropped and not resolved, since resolving copies a long namespace for every tag.
        element.tag = name.rpartition(":")[2]
        if element.tag in tags:
            finished.append(element)

    parser.StartElementHandler, parser.EndElementHandler = builder.start, end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    for start in range(0, len(content), CHUNK_BYTES):
        parser.Parse(content[start : start + CHUNK_BYTES], start + CHUNK_BYTES >= len(content))
        for element in finished:
            yield element
            element.clear()
        finished.clear()


def _refuse_doctype(*_: object) -> None:
    raise ValueError("xlsx allows no DOCTYPE, whose entities could expand without a limit")


def _text_of(string: Element) -> str:
    """A string's plain text, or else that of its formatted runs."""
    return "".join([string.findtext("t", ""), *(run.findtext("t", "") for run in string.findall("r"))])


def _date_styles(styles: Iterable[Element]) -> set[int]:
    """The numbers of the cell styles that show a number as a date or a time."""
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    format_of_style: list[str | None] = []
    for listing in styles:
        if listing.tag == "cellXfs":
            format_of_style = [style.get("numFmtId") for style in listing]
        else:
            formats |= {custom.attrib["numFmtId"]: custom.get("formatCode", "") for custom in listing}
    dates = {
        number
        for number, code in islice(formats.items(), MOST_NUMBER_FORMATS)
        if is_date_format(code[:LONGEST_NUMBER_FORMAT])
    }
    return {index for index, number in enumerate(format_of_style) if number in dates}
