"""What a table does by itself, apart from the bots' moves.

Each change is worked out from the present state, so it does not matter what led there.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from dorehami.table import play_now, votes
from dorehami.table.draft import Draft
from dorehami.table.played_game import by_the_table
from dorehami.table.state import TableState

Timer = tuple[float, Callable[[Draft], None]]

_AT_ONCE = -math.inf
# After a crash the clocks go back at most this far, which is in the players' favour.
_CHECKPOINT_SECONDS = 10.0


def timers(table: TableState) -> Iterator[Timer]:
    """Gives each change to come, with the seconds until it is due."""
    room, play, here = table.stored.room, table.stored.play, table.presence.overall.here
    if play and table.stopwatch.running:
        if play.can_call_time():
            yield table.time_is_up_in(play), _call_time
        if allowed := table.decision_seconds():
            yield allowed - table.decision_waited(), partial(_call_stand_ins, table.waited_for())
        for index in table.votable:
            yield votes.carried_in(table, index), partial(_call_stand_ins, [index])
    if room.play_now:
        yield from play_now.timers(table, room.play_now) if play is None else ()
    elif play is None and room.index_of(room.absent_host) in here:
        yield _AT_ONCE, _restore_host
    elif here and room.host not in here and not room.round:
        yield _AT_ONCE if room.host is None else table.away_in(room.host), partial(_replace_host, table)
    for index, seat in enumerate(room.seats):
        if seat.handover and seat.handover.given:
            left = _AT_ONCE if index in here else seat.handover.expires - table.now.unix
            yield left, partial(_close_handover, index)


def checkpoint_in(table: TableState, wrote_last: bool) -> float:
    """The seconds until the clocks should be stored, in a revision that holds nothing else."""
    if table.game_seconds() is None and table.stored.room.settings["decision_seconds"] is None:
        return math.inf
    if table.stored.room.round:  # Its clock goes by the date.
        return math.inf
    unsaved = table.played - table.stored.played
    if table.stopwatch.running:
        return _CHECKPOINT_SECONDS - unsaved
    return 0 if wrote_last and unsaved > 1 else math.inf


def _call_time(draft: Draft) -> None:
    draft.move(by_the_table("time"))


def _call_stand_ins(seats: list[int], draft: Draft) -> None:
    for seat in seats:
        draft.set_stand_in(seat, True)


def _replace_host(table: TableState, draft: Draft) -> None:
    room, here = draft.edit_room(), table.presence.overall.here
    if draft.play is None and room.host is not None and room.index_of(room.absent_host) is None:
        room.absent_host = room.seats[room.host].id
    still_playing = here.intersection(draft.play.players_in() if draft.play else ())
    room.host = min(still_playing or here)


def _restore_host(draft: Draft) -> None:
    room = draft.edit_room()
    room.host, room.absent_host = room.index_of(room.absent_host), None


def _close_handover(seat: int, draft: Draft) -> None:
    draft.edit_room().seats[seat].handover = None
