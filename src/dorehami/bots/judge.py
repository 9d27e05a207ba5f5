"""Each player's chance of winning at any moment, from nothing but what was known then."""

from typing import Final, final

from dorehami.bots import arena
from dorehami.bots.forecast import Forecaster
from dorehami.bots.levels import STAND_IN, seat_policy
from dorehami.bots.memory import Memory
from dorehami.engine.actions import Action
from dorehami.engine.core import playing, turns
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import TO_ROLL


@final
class Judge:
    """The forecast is of a game about to roll, so any other is first played that far by stand-ins."""

    def __init__(self, game: str) -> None:
        self.forecaster: Final = Forecaster(game)

    def chances(self, state: State, samples: int, seat: int = 0, action: Action | None = None) -> list[float]:
        """After the action, if one is given. What falls on the way is averaged over `samples` tries."""
        if action is None and (state.winners or (state.pending is TO_ROLL and not state.time_called)):
            return self.forecaster.chances(state)
        first = self.one_try(state, 0, seat, action)
        total = first.copy()
        for number in range(1, samples):
            found = self.one_try(state, number, seat, action)
            total = [total[place] + chance for place, chance in enumerate(found)]
            if number == 3 and total == [chance + chance + chance + chance for chance in first]:
                return first  # nothing fell
        return [chance / samples for chance in total]

    def one_try(self, state: State, number: int, seat: int, action: Action | None) -> list[float]:
        twin = state.copy(Seeded(state.turns * 1000 + number))
        turns.shuffle(twin, twin.chance)
        if action is not None:
            playing.play(twin, seat, action)
        twin.offers = []
        stand_ins = [seat_policy(STAND_IN, twin, player.seat, Memory(0)) for player in twin.players]
        while not twin.winners and (twin.pending is not TO_ROLL or twin.time_called):
            mover = arena.next_seat(twin)
            playing.play(twin, mover, stand_ins[mover].choose())
        return self.forecaster.chances(twin)
