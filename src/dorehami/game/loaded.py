"""An edition made ready for play: once, however many games use it."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from dorehami import editions
from dorehami.engine.core.board import Board
from dorehami.engine.setup import board_of
from dorehami.engine.validate import shown


class Frozen(Mapping[str, Any]):
    """A read-only table, whose keys are also its attributes."""

    __slots__ = ("_values",)
    _values: dict[str, Any]

    def __init__(self, values: Mapping[str, Any]) -> None:
        object.__setattr__(self, "_values", {key: _frozen(value) for key, value in values.items()})

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __getattr__(self, key: str) -> Any:
        if key not in self._values:
            raise AttributeError(f"no key {key!r} here; there are {', '.join(self._values)}")
        return self._values[key]

    def __setattr__(self, key: str, value: object) -> None:
        raise AttributeError("an edition is read-only")

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (self._values,)


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        return Frozen(value)
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value


class LoadedEdition(NamedTuple):
    name: str  # the name or path, as it was given
    data: dict[str, Any]
    board: Board
    edition: Frozen


def load_edition(edition: object) -> LoadedEdition:
    """Of a built-in name or a file's path."""
    name = os.fspath(edition) if isinstance(edition, os.PathLike) else edition
    if not isinstance(name, str):
        raise ValueError(f"an edition is a built-in name or a file's path, not {shown(edition)}")
    return _built_in(name) if name in editions.BUILT_IN else edition_from_data(editions.load(name), name)


def edition_from_data(data: dict[str, Any], name: str | None = None) -> LoadedEdition:
    """Of checked edition data."""
    if name is None:
        name = next((known for known in editions.BUILT_IN if editions.load(known) == data), "custom")
    return LoadedEdition(name, *_unpacked(json.dumps(data)))


@cache
def _built_in(name: str) -> LoadedEdition:
    return edition_from_data(editions.load(name), name)


@lru_cache(maxsize=32)
def _unpacked(text: str) -> tuple[dict[str, Any], Board, Frozen]:
    data = json.loads(text)
    return data, board_of(data), Frozen(data)
