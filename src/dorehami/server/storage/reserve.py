"""Disk space that is held back beside a SQLite database, because deleting from one also takes room."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# This covers a whole write-ahead log, which is 4 MB when it is moved into the database, and the deleting.
RESERVE_BYTES = 8 * 2**20


def _reserve_of(database: Path) -> Path:
    return Path(f"{database.resolve()}-reserve")


def keep_reserve(database: Path) -> None:
    """Takes at most a quarter of the room that there is. The bytes are random, so no disk compresses them."""
    reserve = _reserve_of(database)
    with suppress(OSError), reserve.open("ab") as file:
        held = file.tell()
        wanted = min(RESERVE_BYTES, (shutil.disk_usage(reserve.parent).free + held) // 4)
        file.write(os.urandom(max(wanted - held, 0)))


@contextmanager
def reserve_released(database: Path) -> Iterator[None]:
    reserve = _reserve_of(database)
    had_one = reserve.exists()
    reserve.unlink(missing_ok=True)
    try:
        yield
    finally:
        if had_one:
            keep_reserve(database)
