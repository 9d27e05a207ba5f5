"""From a file, or an upload's bytes, to a checked edition."""

import tomllib
from pathlib import Path

from dorehami.editions.check import checked
from dorehami.editions.faults import EditionError, Fault
from dorehami.editions.schema import Edition

MOST_BYTES = 256 * 1024


def read(path: Path) -> Edition:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise EditionError([Fault((), f"cannot be read: {error.strerror}")], str(path)) from error
    return from_bytes(content, str(path))


def from_bytes(content: bytes, name: str) -> Edition:
    """The edition in a file's bytes. The name is only shown in faults, never opened."""
    if len(content) > MOST_BYTES:
        raise EditionError([Fault((), f"is larger than {MOST_BYTES // 1024} KB")], name)
    try:
        return checked(tomllib.loads(content.decode("utf-8-sig")))
    except EditionError as error:
        raise EditionError(error.faults, name) from None
    except (ValueError, RecursionError) as error:
        raise EditionError([Fault((), f"is not TOML: {error}")], name) from None
