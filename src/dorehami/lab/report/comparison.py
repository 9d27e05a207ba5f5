"""How two runs differ, for the table at the top of a report."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.lab.report.estimates import Estimate, length_quantile, percent, turns
from dorehami.lab.report.statistics import Bar, RunStatistics


class Change(NamedTuple):
    what: str
    before: str
    after: str
    by: str
    verdict: str  # It is empty where chance could explain the difference.


def changes(first: RunStatistics, second: RunStatistics) -> Iterator[Change]:
    for what, part in (("Turns in the median game", 0.5), ("Turns that nine games in ten stay within", 0.9)):
        before, after = length_quantile(first.totals, part), length_quantile(second.totals, part)
        by = after.minus(before)
        text = f"{by.value:+,.0f} ({by.low:+,.1f} to {by.high:+,.1f})"
        yield Change(what, turns(before), turns(after), text, _verdict(by, "longer", "shorter"))
    yield from _shares("Ending: {}", first.endings, second.endings)
    yield from _shares("Wins of whoever plays {}", first.start_order, second.start_order)


def _shares(what: str, first: list[Bar], second: list[Bar]) -> Iterator[Change]:
    later = {bar.label: bar.share for bar in second}
    for bar in first:
        if (after := later.get(bar.label)) and (after.value or bar.share.value):
            by = after.minus(bar.share)
            text = f"{100 * by.value:+.1f} points ({100 * by.low:+.1f} to {100 * by.high:+.1f})"
            verdict = _verdict(by, "more", "fewer")
            yield Change(what.format(bar.label), percent(bar.share), percent(after), text, verdict)


def _verdict(change: Estimate, up: str, down: str) -> str:
    return (up if change.value > 0 else down) if change.excludes(0) else ""
