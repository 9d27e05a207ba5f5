"""Figures from a sample of games, each with its 95% confidence interval."""

from math import hypot, sqrt
from typing import NamedTuple

from dorehami.lab.simulation.totals import Z_95, Totals, wilson_interval


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference between independent samples. Each end of its interval combines two of theirs."""
        change = self.value - other.value
        down = hypot(self.value - self.low, other.high - other.value)
        up = hypot(self.high - self.value, other.value - other.low)
        return Estimate(change, change - down, change + up)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def share(count: float, total: int) -> Estimate:
    return Estimate(count / total if total else 0.0, *wilson_interval(count, total))


def length_quantile(totals: Totals, part: float) -> Estimate:
    """A quantile of the games' turns. Its interval runs between the games whose ranks it could have."""
    reach = Z_95 * sqrt(part * (1 - part) / totals.lengths.total())
    return Estimate(*(totals.length_quantile(min(1.0, each)) for each in (part, part - reach, part + reach)))
