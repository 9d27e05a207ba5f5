"""How two runs differ, for the table at the top of a report."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.lab.report.estimates import Estimate, length_quantile
from dorehami.lab.report.statistics import Bar, RunStatistics


class Change(NamedTuple):
    """`what` and `label` say what was measured: a number of turns, or else a share of the games."""

    what: str
    label: str | int
    before: Estimate
    after: Estimate
    of_turns: bool

    @property
    def by(self) -> Estimate:
        return self.after.minus(self.before)

    @property
    def verdict(self) -> str:
        """It is empty where chance could explain the difference."""
        up, down = ("longer", "shorter") if self.of_turns else ("more", "fewer")
        return (up if self.by.value > 0 else down) if self.by.excludes(0) else ""


def changes(before: RunStatistics, after: RunStatistics) -> Iterator[Change]:
    for what, part in (("median", 0.5), ("most", 0.9)):
        old, new = (length_quantile(run.totals, part) for run in (before, after))
        yield Change(what, "", old, new, of_turns=True)
    yield from _shares("ending", before.endings, after.endings)
    yield from _shares("place", before.start_order, after.start_order)


def _shares(what: str, before: list[Bar], after: list[Bar]) -> Iterator[Change]:
    later = {bar.label: bar.share for bar in after}
    for bar in before:
        if (share := later.get(bar.label)) and (share.value or bar.share.value):
            yield Change(what, bar.label, bar.share, share, of_turns=False)
