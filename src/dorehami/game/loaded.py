"""An edition made ready for play: once, however many games use it."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from dorehami import editions
from dorehami.engine.core.board import Board
from dorehami.engine.core.chance import sha256
from dorehami.engine.setup import board_of
from dorehami.engine.validate import shown

# A table stores its edition without a name, but the name is part of the game's first hash. So every form
# that a built-in edition has been released in stays here, by its fingerprint.
BUILT_IN_NAMES = {
    "3bdc97411de2714d28c24724cdd7f302": "classic",
    "8bd3b26407c4892a33a2d3022f478fec": "tehran",
    "a9ab54587ced5e21254b53bbc8fae1ca": "atlantic-city",
    "b269c44e49fae287f5e10cc8377f3d91": "champions",
    "2d1599bba76e529c2952451faf24aa49": "champions",
    "953be4b94e98b05cbc93f711c2349a10": "champions",
}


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
    name: str  # This is the name or path, as it was given.
    data: dict[str, Any]
    board: Board
    frozen: Frozen


def load_edition(edition: object) -> LoadedEdition:
    """Loads a built-in edition by its name, or a file by its path."""
    name = os.fspath(edition) if isinstance(edition, os.PathLike) else edition
    if not isinstance(name, str):
        raise ValueError(f"an edition is a built-in name or a file's path, not {shown(edition)}")
    return _built_in(name) if name in editions.BUILT_IN else edition_from_data(editions.load(name), name)


def edition_from_data(data: dict[str, Any], name: str | None = None) -> LoadedEdition:
    """Loads data that was checked when its game or table was made. It is not checked again."""
    if name is None:
        name = BUILT_IN_NAMES.get(fingerprint(data), "custom")
    return LoadedEdition(name, *_unpacked(json.dumps(data)))


def fingerprint(data: dict[str, Any]) -> str:
    return sha256(json.dumps(data, sort_keys=True))[:32]


@cache
def _built_in(name: str) -> LoadedEdition:
    return edition_from_data(editions.load(name), name)


# Games on one edition share it. This holds more editions than an address may upload in an hour.
@lru_cache(maxsize=128)
def _unpacked(text: str) -> tuple[dict[str, Any], Board, Frozen]:
    data = json.loads(text)
    return data, board_of(data), Frozen(data)
