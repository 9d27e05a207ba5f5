"""What a table does by itself when its time comes, apart from the bots' moves."""

import math
from collections.abc import Callable, Iterator

from dorehami.table.draft import Draft
from dorehami.table.played_game import by_the_table
from dorehami.table.state import TableState

Timer = tuple[float, Callable[[TableState, Draft], None]]

# After a crash the clocks go back at most this far, which is in the players' favour.
_CHECKPOINT_SECONDS = 10.0


def timers(table: TableState) -> Iterator[Timer]:
    """Gives each change to come, with the seconds until it is due."""
    play = table.stored.play
    if play and table.stopwatch.running:
        if (limit := table.game_seconds()) and play.can_call_time():
            yield limit - table.played, _call_time
        if allowed := table.decision_seconds():
            yield allowed - table.waited_seconds(), _call_stand_ins
    host = table.stored.room.host
    if table.presence.overall.here and host not in table.presence.overall.here:
        yield -math.inf if host is None else table.gone_in(host), _replace_host


def checkpoint_in(table: TableState, wrote_last: bool) -> float:
    """The seconds until the clocks should be stored, in a revision that holds nothing else."""
    if table.game_seconds() is None and table.stored.room.settings["decision_seconds"] is None:
        return math.inf
    unsaved = table.played - table.stored.played
    if table.stopwatch.running:
        return _CHECKPOINT_SECONDS - unsaved
    return 0 if wrote_last and unsaved > 1 else math.inf


def _call_time(_: TableState, draft: Draft) -> None:
    draft.move(by_the_table("time"))


def _call_stand_ins(table: TableState, draft: Draft) -> None:
    for seat in table.waited_for():
        draft.edit_room().seats[seat].stand_in = True


def _replace_host(table: TableState, draft: Draft) -> None:
    draft.edit_room().host = min(table.presence.overall.here)
