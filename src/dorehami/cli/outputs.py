"""The one check that a command makes before it writes a file."""

import os
from collections.abc import Iterable
from pathlib import Path

from dorehami.errors import Problem

SQLITE_HEADER = b"SQLite format 3\0"
# SQLite and the server keep files beside a database, named with these endings.
SQLITE_SIDE_FILES = ("-wal", "-shm", "-journal", "-lock", "-reserve")
# A hard link hides a side file's name. These begin a `-wal` and a `-shm` file, in either byte order.
_SIDE_FILE_HEADERS = tuple(map(bytes.fromhex, ("377f0682", "377f0683", "18e22d00", "002de218")))


def check_output(output: Path, inputs: Iterable[str | Path] = ()) -> None:
    """Raises Problem if writing `output` would destroy one of `inputs` or a SQLite database.

    Links are followed. An input that is not a file, such as a built-in edition's name, is ignored.
    Call this before opening a database, because closing any handle on its file drops SQLite's locks.
    """
    for source in map(Path, inputs):
        if output.is_file() and source.is_file() and output.samefile(source):
            raise Problem(f"{output} is the file that this command reads: write to another file")
    if _header(output) == SQLITE_HEADER:
        raise Problem(f"{output} is a SQLite database, which is never replaced: write to another file")
    check_not_side_file(output)
    if _header(output).startswith(_SIDE_FILE_HEADERS):
        raise Problem(f"{output} is part of a SQLite database: write to another file")


def check_not_side_file(path: Path) -> None:
    """Raises Problem if `path` has a name that is kept for a database's own use, even if it is absent."""
    target = Path(os.path.realpath(path))
    for ending in SQLITE_SIDE_FILES:
        if (
            target.name.lower().endswith(ending)
            and _header(Path(str(target)[: -len(ending)])) == SQLITE_HEADER
        ):
            raise Problem(f"{path} is part of a SQLite database: write to another file")


def _header(path: Path) -> bytes:
    # Only a regular file is opened, because reading a pipe or a terminal would wait.
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER))
