"""Takes one game out of a database as a record, or puts one in. Both are safe while games are played."""

import json
import time
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple

from dorehami import Game
from dorehami.errors import Problem
from dorehami.server.clock import now
from dorehami.server.storage.database import ConflictError, Database, cause, decoded, encoded
from dorehami.server.storage.opening import open_database
from dorehami.server.storage.whole_file import PRIVATE, written_whole
from dorehami.table.draft import Draft
from dorehami.table.importing import table_of
from dorehami.table.new_tables import first_revisions
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Seat
from dorehami.table.stored import StoredTable

HANDOVER_DAYS = 30
_DAY = 86_400


def exported(db: str | None, table: str) -> Game:
    with closing(open_database(db, must_exist=True)) as database:
        table_id, stored = read_table(database, table)
    if stored.room.bank:
        raise Problem(f"table {table_id} is a plain bank, so it has no record")
    if stored.play is None:
        raise Problem(f"table {table_id} has not started, so it has no record")
    return stored.play.game


def record_text(game: Game) -> str:
    return json.dumps(game.record(), ensure_ascii=False)


def write_record(game: Game, file: Path) -> None:
    """While a game can go on, its record gives away the dice to come, so only its owner may read it."""
    try:
        if file.exists() and not file.is_file():  # A pipe or a device cannot be replaced.
            file.write_text(record_text(game), encoding="utf-8")
            return
        can_go_on = not game.winners or not game.refusal(None, "extend")
        usual = file.stat().st_mode & 0o777 | PRIVATE if file.exists() else 0o666
        with written_whole(file, PRIVATE if can_go_on else usual) as partial:
            partial.write_text(record_text(game), encoding="utf-8")
    except OSError as error:
        raise Problem(f"cannot write {file}: {cause(error)}") from None


def read_table(database: Database, table: str, stored: StoredTable | None = None) -> tuple[str, StoredTable]:
    """`table` is an id, a link or a code. If `stored` is given, only its later revisions are read."""
    name = table.strip().rstrip("/").rpartition("/")[2]
    table_id, stored = database.find(name) or name, stored or StoredTable()
    changes = database.changes(table_id, stored.number + 1)
    if not changes and (stored.number < 0 or not database.revisions([table_id])):
        raise Problem(f"there is no table {name!r}: `dorehami tables` lists them")
    try:
        stored.replay(decoded(changes, stored.number + 1), logged=0)
    except Exception:  # Damage can take any form.
        raise Problem(f"table {name} is damaged by its revision {stored.number + 1}") from None
    return table_id, stored


class SeatCodes(NamedTuple):
    table: str
    seats: list[Seat]
    codes: dict[int, str]  # Each takes the seat of that number, as when a seat moves to another device.

    def lines(self) -> list[str]:
        return [f"  {code}  {self.seats[seat].name}" for seat, code in self.codes.items()]


def imported(db: str | None, record: Any, bot_seats: list[str]) -> SeatCodes:
    """Makes a table of a record. `bot_seats` are texts such as `1=medium`."""
    random = SystemRandom()
    try:
        draft = table_of(record, _levels(bot_seats), random, now())
    except Refuse as refuse:
        raise Problem(str(refuse)) from None
    seats, expires = draft.room.seats, time.time() + HANDOVER_DAYS * _DAY
    handovers = {seat: seats[seat].open_handover(random, expires) for seat in draft.room.people()}
    with closing(open_database(db)) as database:
        return SeatCodes(store_new(database, draft), seats, handovers)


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
