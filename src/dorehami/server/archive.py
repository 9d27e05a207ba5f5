"""What whoever runs the server does with its database. All of it is safe while games are played."""

import json
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from dorehami import Game, editions
from dorehami.errors import Problem
from dorehami.server import codes, setup, uploads
from dorehami.server.draft import Draft
from dorehami.server.errors import Refuse
from dorehami.server.hall import first_revisions
from dorehami.server.play import Entry
from dorehami.server.room import Room, Seat
from dorehami.server.saved import Saved
from dorehami.server.schema.commands import Settings
from dorehami.server.schema.fields import NAME_LENGTH, plain_text
from dorehami.server.store import sqlite
from dorehami.server.store.database import ConflictError, Database, Summary
from dorehami.server.store.opening import locate, open_database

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
    """`table` is an id, a link or a code."""
    name = table.strip().rstrip("/").rpartition("/")[2]
    with closing(open_database(db, must_exist=True)) as database:
        stored = database.changes(name) or database.changes(database.find(name) or "")
    if not stored:
        raise Problem(f"there is no table {name!r}: `dorehami tables` lists them")
    saved = Saved()
    try:
        saved.replay(stored, telling=0)
    except Exception:  # Damage can take any form.
        raise Problem(f"table {name} is damaged by its revision {saved.number + 1}") from None
    if saved.play is None:
        raise Problem(f"table {name} has not started, so it has no record")
    return saved.play.game


class Imported(NamedTuple):
    table: str
    seats: list[Seat]
    codes: dict[int, str]  # by seat: each takes that seat, as when a seat moves to another device


def imported(db: str | None, record: Any, bot_seats: list[str]) -> Imported:
    """Makes a table of a record. `bot_seats` are texts such as `1=medium`."""
    game = Game.replay(record)
    if json.dumps(game.record(), sort_keys=True) != json.dumps(record, sort_keys=True):
        raise Problem("the record has been altered: `dorehami verify` says where")
    room = _room_for(record, game, _levels(bot_seats, len(record["players"])))
    handovers = {seat: room.seats[seat].offer_handover(HANDOVER_DAYS * _DAY) for seat in room.people()}
    draft = Draft.first(room, game.edition_data)
    _play_through(draft, record, game)
    with closing(open_database(db)) as database:
        return Imported(store_new(database, draft), room.seats, handovers)


def store_new(database: Database, draft: Draft) -> str:
    for revision in first_revisions(draft):
        with suppress(ConflictError):
            database.append([revision])
            return revision.table
    raise Problem("there is no free code for another table")


def _levels(bot_seats: list[str], players: int) -> dict[int, str]:
    levels = {}
    for text in bot_seats:
        seat, _, level = text.partition("=")
        if not seat.isdecimal() or int(seat) >= players:
            raise Problem(f"--bot takes a seat from 0 to {players - 1} and a level, as in 1=medium")
        try:
            levels[int(seat)] = setup.bot_level(level)
        except Refuse as refuse:
            raise Problem(str(refuse)) from None
    return levels


def _room_for(record: dict[str, Any], game: Game, levels: dict[int, str]) -> Room:
    data, name = game.edition_data, record["edition_name"]
    built_in = name in editions.BUILT_IN and editions.load(name)["game"] == data["game"]
    settings = Settings(
        edition=name if built_in else uploads.id_of(data),
        options={option: value for option, value in record["options"].items() if value is not None},
        pace="normal",
        banker=record["chance"]["kind"] == "typed",
    )
    if settings.banker and levels:
        raise Problem("a game in banker mode has no bots")
    # Whoever has the record knows the secret, so the game must not be extended.
    room = Room(settings=settings, secret=record["chance"].get("secret", ""), sealed=True)
    for seat, player in enumerate(record["players"]):
        nobodys = None if seat in levels else codes.hashed(codes.new_token())
        room.sit(Seat(name=_name(player, seat), mark=seat, bot=levels.get(seat), token_hash=nobodys))
    return room


def _name(given: str, seat: int) -> str:
    try:
        return plain_text(given[:NAME_LENGTH])
    except ValueError:
        return str(seat + 1)


def _play_through(draft: Draft, record: dict[str, Any], game: Game) -> None:
    if record["chance"]["kind"] == "given":
        # Its dice came from nowhere that can be asked again, so it is kept as one whole.
        if not game.winners:
            raise Problem("this game's dice came from a script, so it can be imported only once it is over")
        return draft.begin(game)
    draft.begin(Game.replay({**record, "moves": []}))
    for move in record["moves"]:
        seat = move["seat"]
        entry: Entry = {"seat": seat, "action": move["action"], "by": "table" if seat is None else "player"}
        if draft.room.settings.banker:
            entry["dice"], entry["cards"] = move["dice"], move["cards"]
        draft.move(entry)
