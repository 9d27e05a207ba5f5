"""Gives out codes for a table's seats when nobody at the table can."""

import time
from contextlib import closing, suppress
from random import SystemRandom

from dorehami.errors import Problem
from dorehami.server.storage.database import ConflictError, encoded
from dorehami.server.storage.opening import open_database
from dorehami.server.storage.transfers import SeatCodes, read_table
from dorehami.table.draft import Draft

CODE_HOURS = 24
_MOST_ATTEMPTS = 200


def give_codes(db: str | None, table: str, seat: int | None) -> SeatCodes:
    """Stores a code for `seat`, or for each person's seat. It tries again if a server writes first."""
    stored = None
    with closing(open_database(db, must_exist=True)) as database:
        for _ in range(_MOST_ATTEMPTS):
            table, stored = read_table(database, table, stored)
            if stored.room.round:
                raise Problem(f"table {table} is a tournament's, whose organiser gives its seats out")
            draft = Draft(stored, stored.played)
            room, expires = draft.edit_room(), time.time() + CODE_HOURS * 3600
            if seat is not None and seat not in range(len(room.seats)):
                raise Problem(f"table {table} has no seat {seat}: it has {len(room.seats)}, counted from 0")
            chosen = room.people() if seat is None else [seat]
            if not chosen:
                raise Problem(f"no person sits at table {table}: name a bot's seat with --seat")
            codes = {i: room.seats[i].open_handover(SystemRandom(), expires, given=True) for i in chosen}
            with suppress(ConflictError):
                database.append([encoded(table, draft.revision())])
                return SeatCodes(table, room.seats, codes)
    raise Problem(f"table {table} keeps changing: try again")
