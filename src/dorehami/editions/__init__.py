"""Edition files: the built-in boards, and reading and checking anyone's own.

The engine trusts what comes out of here, so nothing reaches it unchecked.
"""

import os

from dorehami.editions.built_in import BUILT_IN, built_in
from dorehami.editions.check import checked, stored
from dorehami.editions.faults import EditionError, Fault, Findings, fatal_error, near
from dorehami.editions.files import from_bytes, inspect, inspect_bytes, read_bytes, save, to_bytes
from dorehami.editions.schema import Edition

__all__ = [
    "BUILT_IN",
    "Edition",
    "EditionError",
    "Fault",
    "Findings",
    "checked",
    "from_bytes",
    "inspect",
    "inspect_bytes",
    "inspect_file",
    "load",
    "save",
    "stored",
    "to_bytes",
]


def load(name_or_path: str | os.PathLike[str]) -> Edition:
    """A checked edition. A built-in one is shared by all its callers, who must not change it."""
    if isinstance(name_or_path, str) and name_or_path in BUILT_IN:
        return built_in(name_or_path)
    return from_bytes(_content(name_or_path), os.fspath(name_or_path))


def inspect_file(name_or_path: str | os.PathLike[str]) -> Findings:
    """The edition that `load` gives, or else its faults, and the warnings."""
    if isinstance(name_or_path, str) and name_or_path in BUILT_IN:
        return inspect(built_in(name_or_path))
    try:
        return inspect_bytes(_content(name_or_path), os.fspath(name_or_path))
    except EditionError as error:
        return Findings(None, error.faults, [])


def _content(path: str | os.PathLike[str]) -> bytes:
    if not isinstance(path, str | os.PathLike):
        raise fatal_error("not-a-path")
    name = os.fspath(path)
    if not os.path.isfile(name):
        raise fatal_error(
            "unknown-edition", name=repr(name[:300]), known=", ".join(BUILT_IN), **near(name, BUILT_IN)
        )
    return read_bytes(name)
