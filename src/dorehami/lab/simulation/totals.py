"""Sums up a simulation's games as they come, in constant memory."""

from collections import Counter
from math import sqrt
from typing import Any

from dorehami.lab.simulation.plan import GameResult, SimulationPlan

PARTS_OF_A_WIN = 840  # Any number of winners divides it, so shared wins add up exactly.
Z_95 = 1.959964


def wilson_interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share."""
    if not total:
        return 0.0, 1.0
    middle = (count + Z_95**2 / 2) / (total + Z_95**2)
    reach = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


class Totals:
    def __init__(self, plan: SimulationPlan) -> None:
        self.plan = plan
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self._by_bot = [0] * len(plan.bots)
        self._by_start = [0] * len(plan.bots)

    def add(self, game: GameResult) -> None:
        players = len(self._by_bot)
        self.lengths[game.turns] += 1
        self.endings[game.ending] += 1
        for seat in game.winners:
            self._by_bot[game.bot_of(seat, players)] += PARTS_OF_A_WIN // len(game.winners)
            self._by_start[(seat - game.first) % players] += PARTS_OF_A_WIN // len(game.winners)

    def length_quantile(self, share: float) -> int:
        """The fewest turns within which this share of the games ended."""
        left = share * self.lengths.total()
        for turns in sorted(self.lengths):
            left -= self.lengths[turns]
            if left <= 0:
                return turns
        return 0

    def summary(self, seconds: float) -> dict[str, Any]:
        games, wins = self.lengths.total(), [parts / PARTS_OF_A_WIN for parts in self._by_bot]
        return {
            "edition": self.plan.edition_name,
            "bots": self.plan.bots,
            "seed": self.plan.seed,
            "options": self.plan.options,
            "games": games,
            "unfinished": self.endings[""],
            "turns": sum(turns * count for turns, count in self.lengths.items()),
            "seconds": seconds,
            "wins": wins,
            "win_shares": [won / games for won in wins],
            "win_intervals": [list(wilson_interval(won, games)) for won in wins],
            "wins_by_start_order": [parts / PARTS_OF_A_WIN for parts in self._by_start],
            "endings": {ending: self.endings[ending] for ending in ("bankruptcy", "cups", "time")},
            "turns_per_game": {
                f"p{percent}": self.length_quantile(percent / 100) for percent in (10, 50, 90)
            },
        }
