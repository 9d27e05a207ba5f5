"""Edition files: the built-in boards, and reading and checking anyone's own.

The engine trusts what comes out of here, so nothing reaches it unchecked.
"""

import os
from functools import cache
from pathlib import Path

from dorehami.editions.check import checked, stored
from dorehami.editions.faults import EditionError, Fault, did_you_mean, fatal_error
from dorehami.editions.files import from_bytes, read, save, to_bytes
from dorehami.editions.schema import Edition

__all__ = [
    "BUILT_IN",
    "Edition",
    "EditionError",
    "Fault",
    "checked",
    "from_bytes",
    "load",
    "save",
    "stored",
    "to_bytes",
]

BUILT_IN: tuple[str, ...] = ("classic", "tehran", "atlantic-city", "champions")
BOARDS = Path(__file__).parent / "boards"


def load(name_or_path: str | os.PathLike[str]) -> Edition:
    """A checked edition. A built-in one is shared by all its callers, who must not change it."""
    if not isinstance(name_or_path, str | os.PathLike):
        raise fatal_error("an edition is a built-in name or a file's path")
    if isinstance(name_or_path, str) and name_or_path in BUILT_IN:
        return _built_in(name_or_path)
    name = os.fspath(name_or_path)
    if not os.path.isfile(name):
        message = f"unknown edition {name!r}: no such file, and none of {', '.join(BUILT_IN)}"
        raise fatal_error(message + did_you_mean(name, BUILT_IN))
    return read(Path(name))


@cache
def _built_in(name: str) -> Edition:
    return read(BOARDS / f"{name}.toml")
