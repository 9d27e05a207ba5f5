"""Reads and writes an edition as a TOML, CSV or xlsx file."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from dorehami.editions.check import checked
from dorehami.editions.faults import EditionError, Fault, KeyPath, fatal_error
from dorehami.editions.schema import Edition
from dorehami.editions.sheet_reader import SheetReader
from dorehami.editions.sheet_writer import sheet_rows
from dorehami.editions.spreadsheets import csv_bytes, read_csv, xlsx_bytes
from dorehami.editions.toml_reader import read_toml
from dorehami.editions.toml_writer import toml_text
from dorehami.editions.values import folded
from dorehami.errors import Problem

MOST_BYTES = 256 * 1024
OLD_EXCEL_HEADER, ZIP_HEADER = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
NOT_TEXT = (
    "is not Unicode text or an xlsx workbook: if it is a TOML or CSV file, "
    'save it again as UTF-8 (in Excel, "CSV UTF-8")'
)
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
        return _read_edition(content, name.lower())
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


def _read_edition(content: bytes, name: str) -> Edition:
    if len(content) > MOST_BYTES:
        raise fatal_error(f"is larger than {MOST_BYTES // 1024} KB, the most that an edition may be")
    if content.startswith(OLD_EXCEL_HEADER):
        raise fatal_error("is an old or password-protected Excel file: save it as a plain xlsx")
    if content.startswith(ZIP_HEADER):
        from dorehami.editions.xlsx_reader import read_xlsx  # Only workbooks need its openpyxl.

        grid = read_xlsx(content)
    else:
        text = _decode(content)
        grid = None if name.endswith(".toml") else read_csv(text)
        if grid is None and not name.endswith((".csv", ".tsv", ".xlsx")):
            return _check_with_places(*read_toml(text), [])
    if grid is None:
        raise fatal_error(
            'has no header row with "section" and "kind": start from a sheet made by `dorehami new`'
        )
    sheet = SheetReader(grid)
    sheet.read()
    return _check_with_places(sheet.data, sheet.places, sheet.faults)


def _decode(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise fatal_error(NOT_TEXT, f"line {line}") from None
    if "\0" in text.partition("\n")[0]:  # The checker names the place of any later one.
        raise fatal_error(NOT_TEXT)
    if not text.strip():
        raise fatal_error("is empty")
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _check_with_places(data: object, places: dict[KeyPath, str], reader_faults: list[Fault]) -> Edition:
    """Checks the data. Its faults are raised with the reader's, each with its place, in the file's order."""
    try:
        edition, found = checked(data), []
    except EditionError as error:
        edition, found = {}, error.faults
    if not reader_faults and not found:
        return edition
    # The checker may spell a key in another letter case than the file does.
    fold = cache(lambda step: folded(step) if isinstance(step, str) else step)
    places = {tuple(map(fold, path)): place for path, place in places.items()}
    faults, reported = list(reader_faults), {fault.place for fault in reader_faults}
    for fault in found:
        path = tuple(map(fold, fault.path))
        place = next((places[path[:n]] for n in range(len(path), 0, -1) if path[:n] in places), "")
        if place not in reported:
            faults.append(fault._replace(place=place))
    raise EditionError(sorted(faults, key=lambda fault: int(re.sub(r"\D", "", fault.place) or 0)))
