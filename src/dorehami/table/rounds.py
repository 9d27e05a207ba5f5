"""What a table knows of the tournament's round that it is part of."""

from typing import TypedDict

from dorehami.table.protocol.messages import Phase, RoundInfo
from dorehami.table.protocol.refusals import Refuse

# The table has no host, so a host's commands are refused already.
_NOT_FOR_PLAYERS = ("pause", "resume", "rematch", "move_seat", "claim")


class RoundClock(TypedDict):
    """It had counted `before` seconds at the date `since`, which is null while it is paused.

    It goes by the date, so that every table reads the same from it on any node, even one that nobody opens.
    """

    before: float
    since: float | None


class Round(TypedDict):
    info: RoundInfo
    clock: RoundClock
    time_called: bool


def seconds_on(clock: RoundClock, unix: float) -> float:
    return clock["before"] + (0 if clock["since"] is None else max(0, unix - clock["since"]))


def check_open_to_players(command: str, phase: Phase) -> None:
    """A result stands once the game is over, even in banker mode."""
    if command in _NOT_FOR_PLAYERS or (command in ("undo", "redo") and phase == "over"):
        raise Refuse("in_tournament")
