"""A table of "Play now": it seats whoever comes, and after a short wait starts by itself, with bots.

It never has a host, so no stranger can change its rules. While it takes people, its code is the name of its
game's queue. A store keeps codes unique, so everyone finds the same table, on any node.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from dorehami import editions
from dorehami.table import codes, names, new_tables
from dorehami.table.clocks import Time
from dorehami.table.draft import Draft
from dorehami.table.protocol.commands import Join, PlayNow
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import DEFAULT_SETTINGS, Room, Seat, Waiting, with_settings
from dorehami.table.state import TableState

SEATS = 4
_DECISION_SECONDS = 60
_BOT_LEVEL = "medium"
# The last to sit has this long to connect and to add a salt to the dice.
_LAST_SECONDS = 3
# A seat is kept this long for someone who is not there, which is enough for a reload.
_AWAY_SECONDS = 10


def queue_of(edition: str) -> str:
    """No typed code can be this, because it is not digits."""
    if edition not in editions.BUILT_IN:
        raise Refuse("unknown_edition", f"Play now takes a built-in edition: {', '.join(editions.BUILT_IN)}.")
    return f"play-now:{editions.load(edition)['game']}"


def new_table(wanted: PlayNow, wait_seconds: float, random: Random, now: Time) -> Draft:
    edition = wanted["edition"]
    settings = with_settings(
        DEFAULT_SETTINGS, {"edition": edition, "pace": "normal", "decision_seconds": _DECISION_SECONDS}
    )
    room = new_tables.new_room(settings, random, now)
    bot_names = [names.plain_text(name, "bot_names") for name in wanted.get("bot_names", ())]
    room.play_now = Waiting(starts_at=now.unix + wait_seconds, bot_names=bot_names)
    # Only a host could take or decline an extension.
    room.code, room.sealed = queue_of(edition), True
    _sit(room, wanted)
    return Draft.first(room, editions.load(edition))


def join(room: Room, waiting: Waiting, command: Join, now: Time) -> None:
    """Someone who is seated already keeps that seat."""
    if room.seats_of({codes.hashed(command["token"])}):
        return
    if room.code is None:
        raise Refuse("started")
    _sit(room, command)
    if len(room.seats) == SEATS:
        room.code = None
        room.play_now = {**waiting, "starts_at": min(waiting["starts_at"], now.unix + _LAST_SECONDS)}


def _sit(room: Room, person: Join | PlayNow) -> None:
    """Strangers cannot know which names and marks are taken, so neither is a reason to refuse."""
    mark = person.get("mark")
    mark = room.free_mark(None if any(seat.mark == mark for seat in room.seats) else mark)
    room.sit(Seat(names.plain_text(person["name"], "name"), mark, token_hash=codes.hashed(person["token"])))
    new_tables.tell_names_apart(room)


def timers(table: TableState, waiting: Waiting) -> Iterator[tuple[float, Callable[[Draft], None]]]:
    """Gives the lobby's changes to come, each with the seconds until it is due."""
    room, offline = table.room, table.presence.offline
    left = waiting["starts_at"] - table.now.unix
    if room.code:
        yield left - _LAST_SECONDS if room.seats else -math.inf, _take_no_more
    for index, since in offline.items():
        yield since + _AWAY_SECONDS - table.now.steady, partial(_unseat, index)
    if table.presence.overall.here:
        # People who keep dropping out and coming back must not hold the others up for ever.
        patience = table.settings.patience_seconds if offline else 0
        yield left + patience, partial(_start, waiting["bot_names"], table.settings.random)


def _take_no_more(draft: Draft) -> None:
    draft.edit_room().code = None


def _unseat(index: int, draft: Draft) -> None:
    draft.edit_room().unseat(index)


def _start(bot_names: list[str], random: Random, draft: Draft) -> None:
    room = draft.edit_room()
    while len(room.seats) < SEATS:
        taken = [seat.name for seat in room.seats]
        name = next((name for name in bot_names if not names.is_among(name, taken)), None)
        room.sit(new_tables.bot_seat(taken, _BOT_LEVEL, name, room.free_mark(None)))
    new_tables.tell_names_apart(room)
    new_tables.start(draft, random)
