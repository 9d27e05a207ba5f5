"""Plays a sample of a game on to its end."""

from typing import Final

from dorehami.bots import self_play
from dorehami.bots.base_bot import Policy
from dorehami.engine.actions import TIME
from dorehami.engine.core import playing
from dorehami.engine.core.state import State

# Bots can go round for ever, so time is called on them after this many more rounds.
MOST_ROUNDS: Final = 1000


def last_turn(state: State) -> int:
    """The turn at which a playout from here calls time."""
    limit = state.turns + MOST_ROUNDS * len(state.players)
    return min(state.expected_time, limit) if state.expects_time() else limit


def play_to_end(state: State, policies: list[Policy]) -> None:
    call_time_at = last_turn(state)
    while not state.winners:
        if state.turns >= call_time_at and not state.time_called:
            playing.play(state, playing.TABLE, TIME.action)
        seat = self_play.next_seat(state)
        playing.play(state, seat, policies[seat].choose())
