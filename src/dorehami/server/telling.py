"""What is said of a table. Each field is picked by name, so nothing secret can slip in."""

from typing import cast

from dorehami.engine.core.chance import commitment
from dorehami.server.draft import can_extend
from dorehami.server.presence import Caller, News
from dorehami.server.schema.edition import Edition
from dorehami.server.schema.messages import Clocks, SeatInfo, Standing, State, TableInfo, TableSettings
from dorehami.server.table import Table


def link(table: Table, caller: Caller) -> str:
    return f"{caller.base_url}/t/{table.id}"


def _left(limit: float | None, used: float) -> float | None:
    return None if limit is None else round(max(0, limit - used), 2)


def _clocks(table: Table) -> Clocks:
    played, allowed = table.stopwatch.seconds, table.decision_seconds()
    return {
        "running": table.stopwatch.running,
        "played": round(played, 2),
        "game_left": _left(table.game_seconds(), played),
        "decision_left": _left(allowed, table.waited_seconds()),
        "decision_seconds": allowed,
    }


def _seat(table: Table, index: int) -> SeatInfo:
    seat = table.room.seats[index]
    return {
        "name": seat.name,
        "mark": seat.mark,
        "bot": seat.bot,
        "online": seat.bot is not None or table.presence.here(seat),
        "salted": bool(seat.salt),
        "stand_in": seat.stand_in,
        "votable": table.votable(index),
        "votes": seat.votes,
    }


def table_info(table: Table, caller: Caller) -> TableInfo:
    room, play = table.room, table.play
    watchers = table.presence.watchers
    return {
        "id": table.id,
        "code": room.code,
        "link": link(table, caller),
        "phase": table.phase,
        "game": table.edition["game"],
        "settings": cast(TableSettings, room.settings.model_dump()),
        "seats": [_seat(table, index) for index in range(len(room.seats))],
        "host": room.host,
        "spectators": sum(not room.seats_of(watcher.caller.token_hashes) for watcher in watchers),
        "paused": room.paused,
        "clocks": _clocks(table),
        "commitment": None if room.settings.banker or not room.secret else commitment(room.secret),
        "first_hash": play.game.first_hash if play else None,
        "last_hash": play.game.last_hash if play else None,
        "can_extend": can_extend(room, play),
        "can_undo": bool(play and play.undoable),
        "rematch": room.rematch,
        "created": room.created,
    }


def standing(table: Table, caller: Caller) -> Standing:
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


def state(table: Table, caller: Caller, news: News, with_edition: bool) -> State:
    seats = table.room.seats_of(caller.token_hashes)
    told: State = {
        "type": "state",
        "first": news.first,
        "table": table_info(table, caller),
        "seats": seats,
        "seq": table.play.seq if table.play else 0,
        "views": [],
        "log": list(table.saved.recent) if news.first else news.log,
        "chat": list(table.saved.chat) if news.first else news.chat,
    }
    if table.play:
        for seat in seats or (None,):
            if seat not in news.views:
                news.views[seat] = table.play.view(seat)
            told["views"].append(news.views[seat])
    if with_edition:
        told["edition"] = cast(Edition, table.edition)
    return told
