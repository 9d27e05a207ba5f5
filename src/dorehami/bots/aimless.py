"""The `random` level: any legal action but resigning."""

from typing import Final, final

from dorehami.bots.memory import Memory
from dorehami.bots.policy import Policy
from dorehami.engine.actions import (
    ACCEPT,
    BUILD,
    MORTGAGE,
    REJECT,
    RESIGN,
    SELL,
    UNMORTGAGE,
    WITHDRAW,
    Action,
)
from dorehami.engine.core import playing
from dorehami.engine.core.state import State

ON_THE_SIDE: Final = (BUILD, SELL, MORTGAGE, UNMORTGAGE, WITHDRAW)


@final
class Aimless(Policy):
    def __init__(self, state: State, seat: int, memory: Memory) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.memory: Final = memory

    def choose(self) -> Action:
        legal = [
            action for action in playing.legal_actions(self.state, self.seat) if action.verb is not RESIGN
        ]
        answers = [action for action in legal if action.verb in (ACCEPT, REJECT)]
        onward = [action for action in legal if action.verb not in ON_THE_SIDE]
        # With many deeds an even choice would shuffle mortgages for most of the game.
        among = answers or (onward if onward and self.memory.below(4) else legal)
        return among[self.memory.below(len(among))]
