"""The many ways in which a rival might judge a trade, of which `hard` learns which fit each rival.

A taste is a point in a space of settings, and not a kind of player. The points are spread evenly over it.
"""

from math import sqrt
from typing import Final, final

TASTE_COUNT: Final = 256
TASTES_ASKED: Final = 60  # A search asks this many, drawn by how likely each is.
SHARE_THAT_NEVER_TRADES: Final = 0.15
PRIMES: Final = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 41, 43, 47, 53, 59)


def ramp(margin: float) -> float:
    """Rises smoothly from 0 at -1 to 1 at 1."""
    if margin <= -1:
        return 0.0
    return 1.0 if margin >= 1 else 0.5 + margin * (0.75 - 0.25 * margin * margin)


@final
class Side:
    """The deeds that one player would get in a trade, by their printed prices, counted in average prices."""

    def __init__(self) -> None:
        self.deeds = 0.0
        self.count = 0
        self.completing = 0.0  # These complete a colour set.
        self.joining = 0.0  # These join others of their group.
        self.leaving = 0.0  # These leave others of their group.
        self.breaking = 0.0  # These leave a whole group.
        self.sets = 0.0  # This is the price of the colour sets completed.
        self.other_groups = 0.0  # Only some players count all the stations, or the utilities, as a set.


@final
class Taste:
    def __init__(self, number: int) -> None:
        self.number: Final = number
        draw = [(number + 1) * sqrt(prime) % 1.0 for prime in PRIMES]
        # Some weigh what a set would earn against what the other side gains. Others mark up printed prices.
        weighs = draw[0] < 0.3
        self.weighs: Final[bool] = weighs
        self.asks: Final[float] = 1 + (0.5 * draw[1] if weighs else 4.0 * draw[1] * draw[1])
        counts_only_cash = not weighs and draw[14] < 0.25
        self.pays: Final[float] = (
            0.0
            if counts_only_cash
            else 1 - 0.5 * draw[2] * draw[1]
            if weighs
            else min(self.asks, 0.5 + 0.8 * draw[2])
        )
        self.for_pairs: Final[float] = max(0.0, 1.5 * draw[3] - 0.6)
        self.for_own_set: Final[float] = 0.0 if counts_only_cash else 0.2 + 1.6 * draw[4]
        self.for_rival_set: Final[float] = max(0.0, 2.6 * draw[5] * draw[5] - 0.1)
        self.optimism: Final[float] = 0.5 + 0.8 * draw[4] if weighs else 0.0
        self.envy: Final[float] = 0.3 + 0.9 * draw[5] if weighs else 0.0
        self.margin: Final[float] = 0.05 + (0.4 if weighs else 1.5) * draw[6] * draw[6] * draw[6]
        self.reserve: Final[float] = 1.6 * draw[7] * draw[7]
        self.other_groups: Final[float] = 1.0 if draw[8] < 0.5 else 0.0
        self.wants_set_for_set: Final[bool] = not weighs and draw[9] < (0.2 if counts_only_cash else 0.45)
        self.gives_no_set: Final[bool] = not weighs and draw[9] < 0.17
        self.trades_only_for_sets: Final[bool] = not weighs and not counts_only_cash and draw[10] < 0.22
        self.breaks_no_set: Final[bool] = draw[11] < 0.6
        self.buys_nothing: Final[bool] = not weighs and draw[12] < 0.15
        self.sells_for_deeds_only: Final[bool] = not counts_only_cash and draw[13] < 0.06
        self.one_deed_at_a_time: Final[bool] = not weighs and draw[13] > 0.85
        cheap = self.asks < 1.6 and self.for_rival_set < 1 and not self.gives_no_set and not counts_only_cash
        self.trades_readily: Final[float] = 1.0 if weighs else 0.5 if cheap else 0.0

    def forbids(self, theirs: Side, ours: Side) -> bool:
        """Whether the rival, who would get `theirs`, refuses at any price."""
        gains_set = theirs.sets + self.other_groups * theirs.other_groups > 0
        if ours.sets + self.other_groups * ours.other_groups > 0 and (
            self.gives_no_set or (self.wants_set_for_set and not gains_set)
        ):
            return True
        return (
            (self.trades_only_for_sets and not gains_set)
            or (self.breaks_no_set and ours.breaking > 0)
            or (self.buys_nothing and not ours.deeds and not gains_set)
            or (self.one_deed_at_a_time and (ours.count > 1 or theirs.count > 1))
            or (self.sells_for_deeds_only and not theirs.deeds)
        )

    def value_got(self, theirs: Side) -> float:
        if self.weighs:
            return theirs.completing + self.pays * (theirs.deeds - theirs.completing)
        sets = theirs.sets + 0.5 * self.other_groups * theirs.other_groups
        return self.pays * theirs.deeds + 0.5 * self.for_pairs * theirs.joining + self.for_own_set * sets

    def value_given(self, ours: Side) -> float:
        if self.weighs:
            return ours.completing + self.asks * (ours.deeds - ours.completing)
        sets = ours.sets + 0.5 * self.other_groups * ours.other_groups
        kept_together = self.for_pairs * (ours.leaving + 0.3 * ours.joining)
        kept_together += 2 * self.for_own_set * ours.breaking
        return self.asks * ours.deeds + kept_together + self.for_rival_set * sets


TASTES: Final[list[Taste]] = [Taste(number) for number in range(TASTE_COUNT)]
# The last guess is a rival who never trades.
TASTE_PRIOR: Final[list[float]] = [(1 - SHARE_THAT_NEVER_TRADES) / TASTE_COUNT] * TASTE_COUNT + [
    SHARE_THAT_NEVER_TRADES
]
# This is how well each guess fits a rival who is seen to trade with another.
FIT_TO_A_TRADE: Final[list[float]] = [0.3 + taste.trades_readily for taste in TASTES] + [0.02]


def readiness(weights: list[float]) -> float:
    """The chance that a rival trades about as readily as `medium` does."""
    chance = 0.0
    for taste in TASTES:
        chance += weights[taste.number] * taste.trades_readily
    return chance


@final
class LikelyTaste:
    def __init__(self, taste: Taste, weight: float) -> None:
        self.taste: Final = taste
        self.weight: Final = weight


EVERY_TASTE: Final[list[LikelyTaste]] = [LikelyTaste(taste, 1.0) for taste in TASTES]


def likely_tastes(weights: list[float]) -> list[LikelyTaste]:
    """A few tastes that stand for all, taken at even steps through their chances."""
    share = (1 - weights[-1]) / TASTES_ASKED
    found: list[LikelyTaste] = []
    owed = 0.5
    for taste in TASTES:
        owed += weights[taste.number] / share
        if owed >= 1:
            found.append(LikelyTaste(taste, int(owed) * share))
            owed -= int(owed)
    return found
