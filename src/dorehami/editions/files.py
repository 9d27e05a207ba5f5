"""Reads and writes an edition as a file.

Each format's code is imported when it is first used, so a game on a built-in board starts without it.
"""

import json
import os
import re
from functools import cache
from typing import TYPE_CHECKING

from dorehami.editions.card_texts import with_placeholders
from dorehami.editions.check import examined
from dorehami.editions.faults import EditionError, Fault, Findings, KeyPath, fatal_error
from dorehami.editions.references import with_names
from dorehami.editions.schema import Edition
from dorehami.editions.spelling import folded
from dorehami.errors import Problem

if TYPE_CHECKING:
    from dorehami.editions.sheet_reader import SheetReader
    from dorehami.editions.spreadsheets import Grid

MOST_BYTES = 256 * 1024
OLD_EXCEL_HEADER, ZIP_HEADER = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
SUFFIXES = (".toml", ".csv", ".xlsx", ".json")

Places = dict[KeyPath, str]  # The line or cell of each value.


def read_bytes(path: str) -> bytes:
    """As much of a file as shows whether it is too large."""
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise EditionError([Fault((), "unreadable-file", {"reason": str(error.strerror)})], path) from error


def from_bytes(content: bytes, name: str) -> Edition:
    """The checked edition in a file's bytes. The name hints at the format, and is never opened."""
    return _examine_file(content, name)[0].sound_edition(name)


def inspect_bytes(content: bytes, name: str) -> Findings:
    """The edition that `from_bytes` gives, or else its faults, and the warnings."""
    findings, places = _examine_file(content, name)
    return findings._replace(warnings=_with_places(_with_board_warnings(findings).warnings, places))


def inspect(data: object) -> Findings:
    """The edition that `checked` gives, or else its faults, and the warnings."""
    return _with_board_warnings(examined(data))


def to_bytes(edition: Edition, suffix: str) -> bytes:
    """A checked edition as a file with that suffix, which `from_bytes` reads back unchanged."""
    from dorehami.editions import sheet_writer, spreadsheets, toml_writer

    if suffix.lower() not in SUFFIXES:
        raise Problem(f"an edition file's name must end in one of {', '.join(SUFFIXES)}")
    written = with_names(with_placeholders(edition))
    match suffix.lower():
        case ".toml":
            return toml_writer.toml_text(written).encode()
        case ".json":
            return json.dumps(written, ensure_ascii=False, indent="\t").encode() + b"\n"
        case ".csv":
            return spreadsheets.csv_bytes(sheet_writer.sheet_rows(written))
    from dorehami.editions.xlsx_writer import xlsx_bytes  # It needs more than the standard library.

    return xlsx_bytes(written)


def save(edition: Edition, path: str | os.PathLike[str], *, replace: bool = False) -> None:
    content = to_bytes(edition, os.path.splitext(path)[1])
    try:
        with open(path, "wb" if replace else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise Problem(f"{os.fspath(path)} already exists: choose another name, or pass --force") from None


def _with_board_warnings(findings: Findings) -> Findings:
    from dorehami.editions.warnings import warnings_of

    found = warnings_of(findings.edition) if findings.edition else []
    return findings._replace(warnings=[*findings.warnings, *found])


def _examine_file(content: bytes, name: str) -> tuple[Findings, Places]:
    from dorehami.editions import json_reader, spreadsheets, toml_reader

    try:
        if len(content) > MOST_BYTES:
            raise fatal_error("file-too-large", most=MOST_BYTES // 1024)
        if content.startswith(OLD_EXCEL_HEADER):
            raise fatal_error("old-excel")
        if content.startswith(ZIP_HEADER):
            from dorehami.editions.workbooks import read_workbook

            return _examine_sheet(read_workbook(content))
        text, name = _decode(content), name.lower()
        if name.endswith(".json") or text.lstrip().startswith("{"):
            return examined(json_reader.read_json(text)), {}
        grid = None if name.endswith(".toml") else spreadsheets.read_csv(text)
        if grid or name.endswith((".csv", ".tsv", ".xlsx", ".ods")):
            return _examine_sheet(grid)
        data, places = toml_reader.read_toml(text)
        findings = examined(data)
        return findings._replace(faults=_with_places(findings.faults, places)), places
    except EditionError as error:
        return Findings(None, error.faults, []), {}


def _examine_sheet(grid: "Grid | None") -> tuple[Findings, Places]:
    """An author's own column may be headed "Cost" or "Icon". If it has faults, the sheet is tried without."""
    from dorehami.editions.sheet_reader import SheetReader

    if grid is None:
        raise fatal_error("no-header")
    sheet = SheetReader(grid, frozenset())
    findings = _sheet_findings(sheet)
    if distrusted := sheet.rows.guesses_with(findings.faults):
        without = SheetReader(grid, distrusted)
        if (retried := _sheet_findings(without)).edition:
            return retried, without.places
    return findings, sheet.places


def _decode(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise fatal_error("not-unicode", f"line {line}") from None
    if "\0" in text.partition("\n")[0]:  # The checker names the place of any later one.
        raise fatal_error("not-unicode")
    if not text.strip():
        raise fatal_error("empty-file")
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _sheet_findings(sheet: "SheetReader") -> Findings:
    """Checks the data. A cell that the reader could not read is not reported a second time."""
    findings = examined(sheet.data)
    reported = {fault.place for fault in sheet.faults}
    faults = [fault for fault in _with_places(findings.faults, sheet.places) if fault.place not in reported]
    # A column that was left out is the fault if it is nearly the key that rows then lack.
    lacking = {fault.path[-1] for fault in faults if fault.code in ("missing", "missing-either")}
    misspelt = [warning for warning in sheet.warnings if warning.data.get("near") in lacking]
    warnings = [warning for warning in sheet.warnings if warning not in misspelt]
    faults += [warning._replace(code="misspelt-column") for warning in misspelt]
    faults = _with_places([*sheet.faults, *faults], {})
    return Findings(None if faults else findings.edition, faults, [*warnings, *findings.warnings])


def _with_places(faults: list[Fault], places: Places) -> list[Fault]:
    """The faults in the file's order, each with the place of its value or else of what holds that."""
    # The checker may spell a key in another letter case than the file does.
    fold = cache(lambda step: folded(step) if isinstance(step, str) else step)
    places = {tuple(map(fold, path)): place for path, place in places.items()} if faults else {}
    placed = []
    for fault in faults:
        path = tuple(map(fold, fault.path))
        place = next((places[path[:n]] for n in range(len(path), 0, -1) if path[:n] in places), "")
        placed.append(fault._replace(place=fault.place or place))
    return sorted(placed, key=lambda fault: int(re.sub(r"\D", "", fault.place) or 0))
