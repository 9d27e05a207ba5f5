"""A workbook is a zip archive of XML documents, called parts. This reads them at a bounded cost.

openpyxl and calamine are not used, because a file of 20 KB can cost them minutes or gigabytes: the first
expands shared formulas and every style, and the second copies a shared string into each of its cells.
"""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from dorehami.editions.faults import fatal_error

# These three limits hold for all that is read of a workbook, taken together.
MOST_UNPACKED_BYTES = 4 * 1024 * 1024
MOST_TAGS = 150_000
MOST_CHARACTERS = 500_000
CHUNK_BYTES = 64 * 1024


class XmlArchive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._unpacked_bytes = self._tags = self._characters = 0

    def has(self, part: str) -> bool:
        return part in self._zip.namelist()

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        """The part's elements with these tags. The part counts against the limits before it is parsed."""
        if self._zip.getinfo(part).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(
                "workbooks allow only deflate, and zipfile unpacks other methods without a limit"
            )
        with self._zip.open(part) as file:
            content = file.read(MOST_UNPACKED_BYTES + 1)
        self._unpacked_bytes += len(content)
        self._tags += content.count(b"<")
        if self._unpacked_bytes > MOST_UNPACKED_BYTES:
            raise fatal_error("unpacks-too-large", most=MOST_UNPACKED_BYTES // 2**20)
        if self._tags > MOST_TAGS:
            raise fatal_error("too-many-formatted-cells")
        return _parse_xml(content, tags)

    def count_characters(self, characters: int) -> None:
        """Counts the text of cells, which a workbook may store once for many of them."""
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise fatal_error("too-many-characters", most=MOST_CHARACTERS)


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
    raise ValueError("workbooks allow no DOCTYPE, whose entities could expand without a limit")
