"""Reads an edition that is written as JSON, with the same keys as in TOML."""

import json

from dorehami.editions.faults import fatal_error, found
from dorehami.editions.toml_reader import MOST_LEVELS


def read_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_table, parse_float=_number, parse_int=_number)
    except json.JSONDecodeError as error:
        raise fatal_error(
            "json-syntax", f"line {error.lineno}", column=error.colno, reason=error.msg
        ) from None
    except RecursionError:
        raise fatal_error("nested-too-deep", most=MOST_LEVELS) from None


def _table(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A key whose value is null is left out. One that stands twice would lose a value unseen."""
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise fatal_error("id-twice", **found(key))
        table[key] = value
    return {key: value for key, value in table.items() if value is not None}


def _number(digits: str) -> int | float:
    """JSON has one type of number, so 60.0 is 60."""
    number = float(digits)
    return int(number) if number.is_integer() else number
