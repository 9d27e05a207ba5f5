"""Each player's chance of winning, from what any player can see."""

from typing import Final, final

from dorehami.bots.championspoly import features as championspoly
from dorehami.bots.monopoly import features as monopoly
from dorehami.bots.network import Network, fitted, grow
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.state import State
from dorehami.engine.monopoly.state import MonopolyState


def features(state: State) -> list[list[float]]:
    if isinstance(state, MonopolyState):
        return monopoly.features(state)
    if isinstance(state, ChampionspolyState):
        return championspoly.features(state)
    raise ValueError(f"the bots have no forecast for {state.board.game}")


@final
class Forecaster:
    def __init__(self, game: str) -> None:
        self.network: Final[Network] = fitted(game)

    def chances(self, state: State) -> list[float]:
        """By seat, for a game that waits for `roll` or `end`: whatever else is pending is not seen."""
        weights = [0.0] * len(state.players)
        if state.winners:
            for seat in state.winners:
                weights[seat] = 1.0
        else:
            rows = features(state)
            for place, player in enumerate([player for player in state.players if not player.out]):
                weights[player.seat] = grow(self.network.score(rows[place]))
        total = 0.0
        for weight in weights:
            total += weight
        return [weight / total for weight in weights]
