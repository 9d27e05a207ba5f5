"""What whoever runs the server does with its database. All of it is safe while games are played."""

import time
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple

from dorehami import Game
from dorehami.errors import Problem
from dorehami.server.clock import now
from dorehami.server.storage import sqlite
from dorehami.server.storage.database import ConflictError, Database, Summary, decoded, encoded
from dorehami.server.storage.opening import locate, open_database
from dorehami.table.draft import Draft
from dorehami.table.importing import table_of
from dorehami.table.new_tables import first_revisions
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Seat
from dorehami.table.stored import StoredTable

HANDOVER_DAYS = 30
_DAY = 86_400


def back_up(db: str | None, target: Path) -> None:
    place = locate(db)
    if not isinstance(place, Path):
        raise Problem("back PostgreSQL up with pg_dump, or copy it to a file with `dorehami copy-db`")
    if not place.is_file():
        raise Problem(f"there is no database at {place}")
    sqlite.back_up(place, target)


def copy(source: str, target: str) -> int:
    with closing(open_database(source, must_exist=True)) as old, closing(open_database(target)) as new:
        return old.copy_to(new)


def summaries(db: str | None) -> list[Summary]:
    with closing(open_database(db, must_exist=True)) as database:
        return database.summaries()


def prune(db: str | None, days: float, unfinished: bool, dry_run: bool) -> int:
    phases, since = ["over", "playing", "lobby"] if unfinished else ["over"], time.time() - days * _DAY
    with closing(open_database(db, must_exist=True)) as database:
        return len(database.unchanged(phases, since)) if dry_run else database.delete(phases, since)


def exported(db: str | None, table: str) -> Game:
    with closing(open_database(db, must_exist=True)) as database:
        table_id, stored = _read(database, table)
    if stored.play is None:
        raise Problem(f"table {table_id} has not started, so it has no record")
    return stored.play.game


def _read(database: Database, table: str) -> tuple[str, StoredTable]:
    """`table` is an id, a link or a code."""
    name = table.strip().rstrip("/").rpartition("/")[2]
    table_id, stored = database.find(name) or name, StoredTable()
    if not (changes := database.changes(table_id)):
        raise Problem(f"there is no table {name!r}: `dorehami tables` lists them")
    try:
        stored.replay(decoded(changes, 0), logged=0)
    except Exception:  # Damage can take any form.
        raise Problem(f"table {name} is damaged by its revision {stored.number + 1}") from None
    return table_id, stored


class Imported(NamedTuple):
    table: str
    seats: list[Seat]
    codes: dict[int, str]  # by seat: each takes that seat, as when a seat moves to another device


def imported(db: str | None, record: Any, bot_seats: list[str]) -> Imported:
    """Makes a table of a record. `bot_seats` are texts such as `1=medium`."""
    random = SystemRandom()
    try:
        draft = table_of(record, _levels(bot_seats), random, now())
    except Refuse as refuse:
        raise Problem(str(refuse)) from None
    seats, expires = draft.room.seats, time.time() + HANDOVER_DAYS * _DAY
    handovers = {seat: seats[seat].open_handover(random, expires) for seat in draft.room.people()}
    with closing(open_database(db)) as database:
        return Imported(store_new(database, draft), seats, handovers)


def store_new(database: Database, draft: Draft) -> str:
    for table_id, revision in first_revisions(draft, SystemRandom()):
        with suppress(ConflictError):
            database.append([encoded(table_id, revision)])
            return table_id
    raise Problem("there is no free code for another table")


def _levels(bot_seats: list[str]) -> dict[int, str]:
    levels = {}
    for text in bot_seats:
        seat, _, level = text.partition("=")
        if not seat.isdecimal():
            raise Problem("--bot takes a seat, counted from 0, and a level, as in 1=medium")
        levels[int(seat)] = level
    return levels
