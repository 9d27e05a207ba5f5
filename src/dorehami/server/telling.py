"""What is said of a table. Each field is picked by name, so nothing secret can slip in."""

from typing import TYPE_CHECKING, Any, cast

from pydantic_core import from_json, to_json

from dorehami.editions.shapes import Edition
from dorehami.engine.core.chance import commitment
from dorehami.server.draft import can_extend
from dorehami.server.play import Play
from dorehami.server.presence import Caller, News
from dorehami.server.schema.messages import (
    Clocks,
    LogEntry,
    SeatInfo,
    Standing,
    State,
    TableInfo,
    TableSettings,
)

if TYPE_CHECKING:
    from dorehami.server.table import Table


def link(table: "Table", caller: Caller) -> str:
    return f"{caller.base_url}/t/{table.id}"


def _clocks(table: "Table") -> Clocks:
    played, limit, allowed = table.stopwatch.seconds, table.game_seconds(), table.decision_seconds()
    return {
        "running": table.stopwatch.running,
        "played": round(played, 2),
        "game_left": limit and round(max(0, limit - played), 2),
        "decision_left": allowed and round(max(0, allowed - table.waited_seconds()), 2),
        "decision_seconds": allowed,
    }


def _seat(table: "Table", index: int) -> SeatInfo:
    seat = table.room.seats[index]
    return {
        "name": seat.name,
        "mark": seat.mark,
        "bot": seat.bot,
        "online": seat.bot is not None or index in table.presence.overall.here,
        "salted": bool(seat.salt),
        "stand_in": seat.stand_in,
        "votable": index in table.votable,
        "votes": seat.votes,
    }


def table_info(table: "Table", caller: Caller) -> TableInfo:
    room, play = table.room, table.play
    return {
        "id": table.id,
        "code": room.code,
        "link": link(table, caller),
        "phase": table.phase,
        "game": table.saved.edition["game"],
        "settings": cast(TableSettings, room.settings.model_dump()),
        "seats": [_seat(table, index) for index in range(len(room.seats))],
        "host": room.host,
        "spectators": table.presence.overall.spectators,
        "paused": room.paused,
        "clocks": _clocks(table),
        "commitment": None if room.settings.banker or not room.secret else commitment(room.secret),
        "first_hash": play.first_hash if play else None,
        "last_hash": play.game.last_hash if play else None,
        "can_extend": can_extend(room, play, table.saved.played),
        "can_undo": bool(play and play.undoable),
        "rematch": room.rematch,
        "created": room.created,
    }


def standing(table: "Table", caller: Caller) -> Standing:
    play = table.play
    seat = next(iter(table.room.seats_of(caller.token_hashes)), None)
    view = play.view(seat) if play else None
    told: Standing = {
        "seq": play.seq if play else 0,
        "waiting": view["waiting"] if view else [],
        "winners": view["winners"] if view else [],
        "position": None,
        "view": view,
        "table": table_info(table, caller),
    }
    if play:
        position = {key: value for key, value in play.game.position().items() if key != "decks"}
        told["position"] = {**position, "edition": table.room.settings.edition}
    if seat is not None:
        told["seat"] = seat
        told["legal"] = view["legal"] if view else []
    return told


def state(table: "Table", caller: Caller, news: News, with_edition: bool) -> State:
    seats, play = table.room.seats_of(caller.token_hashes), table.play
    told: State = {
        "type": "state",
        "first": news.first,
        "table": table_info(table, caller),
        "seats": seats,
        "seq": play.seq if play else 0,
        "views": [play.view(seat) for seat in seats or (None,)] if play else [],
        "log": list(map(from_json, table.saved.recent)) if news.first else news.log,
        "chat": list(table.saved.chat) if news.first else news.chat,
    }
    if with_edition:
        told["edition"] = cast(Edition, table.saved.edition)
    return told


def moved(table: "Table", before: Play, log: list[LogEntry]) -> str:
    """The JSON of a `Moved`, up to where each connection adds its `own` and closes it."""
    play = cast(Play, table.play)
    was = cast(dict[str, Any], before.seen)
    shared = {
        "type": "moved",
        "seq": play.seq,
        "log": log,
        "view": {
            key: value for key, value in play.seen.items() if value is not was[key] and value != was[key]
        },
        "table": {
            "clocks": _clocks(table),
            "last_hash": play.game.last_hash,
            "can_undo": bool(play.undoable),
        },
    }
    return to_json(shared)[:-1].decode()
