"""Sheets as rows to edit, as a person would."""

import csv
import io

from dorehami.editions import inspect_bytes, to_bytes
from tests.editions.boards import in_english


def rows_of(edition):
    """The rows of an edition's CSV file, each by its headings."""
    return read_rows(to_bytes(edition, ".csv"))


def read_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def inspected(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(key for row in rows for key in row))
    writer.writeheader()
    writer.writerows(rows)
    return inspect_bytes(text.getvalue().encode(), "board.csv")


def codes(faults):
    in_english(faults)
    return [(fault.code, fault.place or fault.key) for fault in faults]
