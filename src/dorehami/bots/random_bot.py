"""The `random` level, which plays any legal action except resigning."""

from typing import Final, final

from dorehami.bots.base_bot import Policy
from dorehami.bots.memory import Memory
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

OPTIONAL_VERBS: Final = (BUILD, SELL, MORTGAGE, UNMORTGAGE, WITHDRAW)


@final
class RandomBot(Policy):
    def __init__(self, state: State, seat: int, memory: Memory) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.memory: Final = memory

    def choose(self) -> Action:
        legal = [
            action for action in playing.legal_actions(self.state, self.seat) if action.verb is not RESIGN
        ]
        answers = [action for action in legal if action.verb in (ACCEPT, REJECT)]
        advancing = [action for action in legal if action.verb not in OPTIONAL_VERBS]
        # Actions that move the game on are favoured, or mortgaging would fill most of a game.
        choices = answers or (advancing if advancing and self.memory.random_below(4) else legal)
        return choices[self.memory.random_below(len(choices))]
