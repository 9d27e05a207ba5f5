"""Checks plain data from outside as it is read. Each fault is a ValueError that names its place."""

from collections.abc import Mapping
from operator import index
from typing import Any, Final

from dorehami.engine.bitsets import MOST_SQUARES, has, single

MOST_MONEY: Final = 10_000_000_000  # No amount of an edition's, or of a banker's, is larger.
MOST_CASH: Final = 10**15 - 1  # An action can name it, and JavaScript holds it exactly.


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def table(value: object, place: str) -> dict[Any, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{place} must be a table, not {shown(value)}")
    return dict(value)


def only_keys(data: dict[Any, Any], known: list[str], place: str) -> None:
    for key in data:
        if key not in known:
            raise ValueError(f"{place} has no key {shown(key)}; its keys are {', '.join(known)}")


def items(value: Any, place: str) -> list[Any]:
    if not isinstance(value, (list, tuple)):
        raise ValueError(f"{place} must be a list, not {shown(value)}")
    return list(value)


def flag(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{place} must be true or false, not {shown(value)}")
    return value


def number(value: Any, place: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= index(value) <= most:
        raise ValueError(f"{place} must be a whole number from {least} to {most}, not {shown(value)}")
    return index(value)


def money(value: object, place: str, note: int) -> int:
    amount = number(value, place, 0, MOST_CASH)
    if amount % note:
        raise ValueError(f"{place} must be a multiple of {note}, not {amount}")
    return amount


def squares(value: object, place: str, among: int, what: str) -> int:
    """Reads a list of different squares, each of them in the set `among`, as a set."""
    found = 0
    for item in items(value, place):
        square = number(item, f"a square of {place}", 0, MOST_SQUARES - 1)
        if not has(among, square):
            raise ValueError(f"{place} names square {item}, which is not {what}")
        if has(found, square):
            raise ValueError(f"{place} names square {item} twice")
        found |= single(square)
    return found
