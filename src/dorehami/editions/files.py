"""Between an edition and a file of any of its formats: TOML, CSV or xlsx."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from dorehami.editions.check import checked
from dorehami.editions.faults import EditionError, Fault, KeyPath, refusal
from dorehami.editions.schema import Edition
from dorehami.editions.sheet_reader import read_sheet
from dorehami.editions.sheet_writer import sheet_rows
from dorehami.editions.spreadsheets import csv_bytes, csv_rows, xlsx_bytes, xlsx_rows
from dorehami.editions.toml_reader import read_toml, toml_lines
from dorehami.editions.toml_writer import toml_text
from dorehami.editions.values import folded
from dorehami.errors import Problem

MOST_BYTES = 256 * 1024
WRITERS: dict[str, Callable[[Edition], bytes]] = {
    ".toml": lambda edition: toml_text(edition).encode(),
    ".csv": lambda edition: csv_bytes(sheet_rows(edition)),
    ".xlsx": lambda edition: xlsx_bytes(sheet_rows(edition)),
}


def read(path: Path) -> Edition:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise EditionError([Fault((), f"cannot be read: {error.strerror}")], str(path)) from error
    return from_bytes(content, str(path))


def from_bytes(content: bytes, name: str) -> Edition:
    """The checked edition in a file's bytes. The name hints at the format, and is never opened."""
    try:
        return _edition(content, name.lower())
    except EditionError as error:
        raise EditionError(error.faults, name) from None


def to_bytes(edition: Edition, suffix: str) -> bytes:
    """A checked edition as a file with that suffix, which `from_bytes` reads back unchanged."""
    if suffix.lower() not in WRITERS:
        raise Problem(f"an edition file's name must end in one of {', '.join(WRITERS)}")
    return WRITERS[suffix.lower()](edition)


def save(edition: Edition, path: Path, *, replace: bool = False) -> None:
    content = to_bytes(edition, path.suffix)
    try:
        with path.open("wb" if replace else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise Problem(f"{path} already exists: choose another name, or pass --force") from None


def _edition(content: bytes, name: str) -> Edition:
    if len(content) > MOST_BYTES:
        raise refusal(f"is larger than {MOST_BYTES // 1024} KB, the most that an edition may be")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("is an old or password-protected Excel file: save it as a plain xlsx")
    if content.startswith(b"PK\x03\x04"):
        rows = xlsx_rows(content)
    else:
        text = _decoded(content)
        rows = None if name.endswith(".toml") else csv_rows(text)
        if rows is None and not name.endswith((".csv", ".tsv", ".xlsx")):
            return _placed(read_toml(text), [], lambda: toml_lines(text))
    if rows is None:
        raise refusal(
            'has no header row with "section" and "kind": start from a sheet made by `dorehami new`'
        )
    sheet = read_sheet(rows)
    return _placed(sheet.data, sheet.faults, lambda: sheet.places)


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif content.count(0) > len(content) // 8:
        # UTF-16 with no mark: the zero is the high byte of each Latin letter.
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        text = content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = (
            'is not Unicode text, so its letters cannot be told: save it as UTF-8 (in Excel, "CSV UTF-8")'
        )
        raise refusal(message, f"line {line}") from None
    if not text.strip():
        raise refusal("is empty")
    return re.sub(r"\r+\n?", "\n", text)


def _placed(data: object, faults: list[Fault], find_places: Callable[[], dict[KeyPath, str]]) -> Edition:
    """Checks the data, and tells its faults with the reader's own, each at its place, in the file's order."""
    try:
        edition, found = checked(data), []
    except EditionError as error:
        edition, found = {}, error.faults
    if not faults and not found:
        return edition
    places = {_folded(path): place for path, place in find_places().items()}
    told = {fault.place for fault in faults}
    for fault in found:
        path = _folded(fault.path)
        place = next((places[path[:n]] for n in range(len(path), 0, -1) if path[:n] in places), "")
        if place not in told:
            faults.append(fault._replace(place=place))
    raise EditionError(sorted(faults, key=lambda fault: int(re.sub(r"\D", "", fault.place) or 0)))


def _folded(path: KeyPath) -> KeyPath:
    return tuple(folded(step) if isinstance(step, str) else step for step in path)
