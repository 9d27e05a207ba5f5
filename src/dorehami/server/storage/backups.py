"""Copies of a whole database."""

from contextlib import closing
from pathlib import Path

from dorehami.errors import Problem
from dorehami.server.storage import sqlite
from dorehami.server.storage.database import ConflictError
from dorehami.server.storage.opening import locate, open_database


def back_up(db: str | None, target: Path) -> None:
    place = locate(db)
    if not isinstance(place, Path):
        raise Problem("back PostgreSQL up with pg_dump, or copy it to a file with `dorehami copy-db`")
    if not place.is_file():
        raise Problem(f"there is no database at {place}")
    sqlite.back_up(place, target)


def copy(source: str, target: str) -> int:
    files = [
        place for place in (locate(source), locate(target)) if isinstance(place, Path) and place.exists()
    ]
    if len(files) == 2 and files[0].samefile(files[1]):
        raise Problem(f"{target} is the database that this command reads: copy to another")
    with closing(open_database(source, must_exist=True)) as old, closing(open_database(target)) as new:
        try:
            return old.copy_to(new)
        except ConflictError as error:
            raise Problem(f"the database {old.name} has a damaged row: {error}") from None
