"""A report's warnings about a board. Each is worded as the message `report-warning-CODE`."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.lab.report.estimates import Estimate
from dorehami.lab.report.statistics import RunStatistics
from dorehami.lab.simulation.plan import MOST_ROUNDS, TURNS_A_MINUTE

FEW_GAMES = 400
SHORTEST_TURNS = 60
MOST_UNFINISHED, MOST_ON_TIME, FEWEST_BY_CUPS = 0.01, 0.25, 0.75
RARE = 0.02


class BoardWarning(NamedTuple):
    code: str
    data: dict[str, str | int | float | Estimate]  # A float is a share, and so is any estimate but `turns`.


def tolerance(players: int) -> float:
    """How far from its fair share of the wins a place in the start order may be."""
    return 0.25 if players <= 4 else 0.4


def warnings_of(run: RunStatistics) -> Iterator[BoardWarning]:
    """Each warning takes its confidence interval into account, so chance alone seldom raises one."""
    if run.games < FEW_GAMES:
        yield BoardWarning("few-games", {"games": run.games})
    yield from _length_warnings(run)
    yield from _ending_warnings(run)
    margin = run.fair_share * tolerance(len(run.plan.bots))
    fair_share = run.fair_share * (1 - run.ending("").value)  # An unfinished game is nobody's win.
    for bar in run.start_order:
        if abs(bar.share.value - fair_share) > margin and bar.share.excludes(fair_share):
            code = "favoured" if bar.share.value > fair_share else "held-back"
            yield BoardWarning(code, {"label": bar.label, "share": bar.share, "fair": fair_share})
    yield from _holding_warnings(run)


def _length_warnings(run: RunStatistics) -> Iterator[BoardWarning]:
    median = run.median
    if median.high < SHORTEST_TURNS or median.low > run.parts.most_turns:
        code = "short" if median.high < SHORTEST_TURNS else "long"
        yield BoardWarning(code, {"turns": median, "minutes": round(median.value / TURNS_A_MINUTE)})


def _ending_warnings(run: RunStatistics) -> Iterator[BoardWarning]:
    if (stuck := run.ending("")).low > MOST_UNFINISHED:
        yield BoardWarning("never-ends", {"share": stuck, "rounds": MOST_ROUNDS})
    if (timed := run.ending("time")).low > MOST_ON_TIME:
        yield BoardWarning("clock", {"share": timed})
    if "cups" in run.parts.endings and (cups := run.ending("cups")).high < FEWEST_BY_CUPS:
        yield BoardWarning("few-cups", {"share": cups})


def _holding_warnings(run: RunStatistics) -> Iterator[BoardWarning]:
    bars, kind = run.holdings, run.parts.holdings.name
    usual = sum(bar.share.value * bar.games for bar in bars) / max(1, sum(bar.games for bar in bars))
    for bar in bars:
        if bar.games < RARE * run.games and run.games >= FEW_GAMES:
            yield BoardWarning("unused", {"kind": kind, "label": bar.label, "games": bar.games})
        elif bar.share.low > 1.5 * usual or bar.share.high < usual / 2:
            code = "strong" if bar.share.value > usual else "weak"
            yield BoardWarning(code, {"kind": kind, "label": bar.label, "share": bar.share, "fair": usual})
    for bar in run.cups:
        if bar.share.high < RARE:
            yield BoardWarning("idle-cup", {"label": bar.label, "share": bar.share})
