"""The one check that a command makes before it writes a file."""

from collections.abc import Iterable
from pathlib import Path

from dorehami.errors import Problem

SQLITE_HEADER = b"SQLite format 3\0"
# SQLite keeps its latest changes in files beside the database, named with these endings.
SQLITE_SIDE_FILES = ("-wal", "-shm", "-journal")


def check_output(output: Path, inputs: Iterable[str | Path] = ()) -> None:
    """Raises Problem if writing `output` would destroy one of `inputs` or a SQLite database.

    Links are followed. An input that is not a file, such as a built-in edition's name, is ignored.
    Call this before opening a database, because closing any handle on its file drops SQLite's locks.
    """
    for source in map(Path, inputs):
        if output.is_file() and source.is_file() and output.samefile(source):
            raise Problem(f"{output} is the file that this command reads: write to another file")
    target = output.resolve()
    if _is_database(target):
        raise Problem(f"{output} is a SQLite database, which is never replaced: write to another file")
    for ending in SQLITE_SIDE_FILES:
        if target.name.endswith(ending) and _is_database(Path(str(target).removesuffix(ending))):
            raise Problem(f"{output} is part of a SQLite database: write to another file")


def _is_database(path: Path) -> bool:
    # Only a regular file is opened, because reading a pipe or a terminal would wait.
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
