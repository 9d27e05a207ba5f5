"""The SQL of tournaments. A round and its tables are stored in one transaction, so both exist or neither."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

import sqlalchemy as sa
from pydantic_core import to_json

from dorehami.circles.tournaments.tournament import Tournament
from dorehami.server.storage.database import ConflictError, Database, Row
from dorehami.server.storage.layout import log, tables, tournaments

# A row has this phase while its round's clock counts down. Its `saved` is then renewed as a sign of life.
_COUNTING_DOWN = "counting down"
# An organiser may open a tournament weeks before its day.
_LOBBY_SECONDS = 30 * 86_400


class Kept(NamedTuple):
    version: int
    saved: float
    body: str


def _columns(tournament: Tournament) -> dict[str, object]:
    now = time.time()
    return {
        "phase": _COUNTING_DOWN if tournament.is_counting_down(now) else tournament.phase,
        "code": None if tournament.phase == "over" else tournament.code,  # Codes are few.
        "version": tournament.version,
        "saved": now,
        "body": to_json(asdict(tournament)).decode(),
    }


def _add_tables(db: sa.Connection, tournament_id: str, first_revisions: Sequence[Row]) -> None:
    for row in first_revisions:
        db.execute(tables.insert(), {"id": row.table, "phase": "playing", "tournament": tournament_id})
        db.execute(
            log.insert(), {"table_id": row.table, "revision": 0, "saved": time.time(), "change": row.change}
        )


def create(database: Database, tournament: Tournament, edition: str, first_revisions: Sequence[Row]) -> int:
    """Gives the letters stored. `edition` is the text of an upload, which would otherwise expire."""
    columns = _columns(tournament)
    with database.transaction() as db:
        db.execute(tournaments.insert(), {"id": tournament.id, "edition": edition, **columns})
        if db.scalar(sa.select(tables.c.id).filter_by(code=tournament.code)):
            raise ConflictError("a table has that code")
        _add_tables(db, tournament.id, first_revisions)
    return len(edition) + len(str(columns["body"]))


def replace(database: Database, tournament: Tournament, first_revisions: Sequence[Row]) -> int:
    """Stores the version after the one that is stored, or else conflicts. Gives the letters stored."""
    columns = _columns(tournament)
    previous = tournaments.update().filter_by(id=tournament.id, version=tournament.version - 1)
    with database.transaction() as db:
        if not db.execute(previous.values(columns)).rowcount:
            raise ConflictError("another writer came first")
        _add_tables(db, tournament.id, first_revisions)
    return len(str(columns["body"]))


def read(database: Database, tournament_id: str) -> Kept | None:
    query = sa.select(tournaments.c.version, tournaments.c.saved, tournaments.c.body)
    with database.transaction() as db:
        row = db.execute(query.filter_by(id=tournament_id)).first()
    return Kept(*row) if row else None


def parsed(kept: Kept) -> Tournament:
    return Tournament.from_data(json.loads(kept.body))


def own_edition(database: Database, tournament_id: str) -> str:
    with database.transaction() as db:
        return str(db.scalar(sa.select(tournaments.c.edition).filter_by(id=tournament_id)))


def ended_among(database: Database, table_ids: Sequence[str]) -> list[str]:
    with database.transaction() as db:
        return list(
            db.scalars(sa.select(tables.c.id).where(tables.c.id.in_(table_ids)).filter_by(phase="over"))
        )


def find(database: Database, code: str) -> str | None:
    with database.transaction() as db:
        found: str | None = db.scalar(sa.select(tournaments.c.id).filter_by(code=code))
    return found


def counting_down(database: Database) -> list[str]:
    with database.transaction() as db:
        return list(db.scalars(sa.select(tournaments.c.id).filter_by(phase=_COUNTING_DOWN)))


def renew(database: Database, tournament_id: str) -> None:
    with database.transaction() as db:
        db.execute(tournaments.update().filter_by(id=tournament_id).values(saved=time.time()))


def delete_abandoned(database: Database) -> None:
    """Deletes only those that never started."""
    before = time.time() - _LOBBY_SECONDS
    with database.transaction() as db:
        db.execute(tournaments.delete().filter_by(phase="lobby").where(tournaments.c.saved < before))
