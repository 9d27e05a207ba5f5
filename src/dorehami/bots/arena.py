"""Plays bots against each other on the bare engine, with no events and no record."""

from typing import Final, final

from dorehami.bots.policy import Policy
from dorehami.engine.actions import TIME
from dorehami.engine.bitsets import indexes
from dorehami.engine.core import playing
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import NOBODY
from dorehami.engine.monopoly.state import MonopolyState

NEVER: Final = -1


@final
class Timekeeper:
    """Counts rounds as turns go by, and says when to call `time` or to give up."""

    def __init__(self, state: State, time_after: int, most_rounds: int) -> None:
        self.time_after: Final = time_after
        self.first: Final[int] = state.mover.seat
        self.rounds_left = most_rounds
        self.place = 0  # the mover's, in the start order
        self.turns: int = state.turns
        self.builders: Final[list[int]] = [NOBODY] * state.board.size  # who first built on each square
        self.ever_built = 0

    def goes_on(self, state: State) -> bool:
        if state.turns != self.turns:
            self.turns = state.turns
            place = state.mover.seat - self.first
            if place < 0:
                place += len(state.players)
            if place <= self.place:
                self.rounds_left -= 1
            self.place = place
            if isinstance(state, MonopolyState) and state.built & ~self.ever_built:
                for street in indexes(state.built & ~self.ever_built):
                    self.builders[street] = state.owners[street]
                self.ever_built |= state.built
        return self.rounds_left > 0 and not state.winners

    def calls_time(self, state: State) -> bool:
        return state.turns == self.time_after and not state.time_called


def next_seat(state: State) -> int:
    return state.offers[0].to if state.offers else state.decider()


def play_on(state: State, policies: list[Policy], keeper: Timekeeper, actions: int = NEVER) -> None:
    """To the end, or for this many actions and then until the game next waits for `roll` or `end`."""
    while keeper.goes_on(state) and (actions or state.stack or state.offers):
        if keeper.calls_time(state):
            playing.play(state, playing.TABLE, TIME.action)
        seat = next_seat(state)
        playing.play(state, seat, policies[seat].choose())
        if actions > 0:
            actions -= 1
