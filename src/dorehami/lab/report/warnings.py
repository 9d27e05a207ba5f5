"""A report's warnings about a board, in plain words."""

from collections.abc import Iterator

from dorehami.lab.report.estimates import percent, turns
from dorehami.lab.report.statistics import RunStatistics
from dorehami.lab.simulation.plan import MOST_ROUNDS, TURNS_A_MINUTE

FEW_GAMES = 400
SHORTEST_TURNS = 60
MOST_UNFINISHED, MOST_ON_TIME, FEWEST_BY_CUPS = 0.01, 0.25, 0.75
RARE = 0.02


def tolerance(players: int) -> float:
    """How far from its fair share of the wins a place in the start order may be."""
    return 0.25 if players <= 4 else 0.4


def warnings_of(run: RunStatistics) -> Iterator[str]:
    """Each warning takes its confidence interval into account, so chance alone seldom raises one."""
    if run.games < FEW_GAMES:
        yield f"So few games ({run.games}) show only the largest faults. Play 1,000 or more."
    yield from _length_warnings(run)
    yield from _ending_warnings(run)
    margin = run.fair_share * tolerance(len(run.plan.bots))
    fair_share = run.fair_share * (1 - run.ending("").value)  # An unfinished game is nobody's win.
    for bar in run.start_order:
        if abs(bar.share.value - fair_share) > margin and bar.share.excludes(fair_share):
            luck = "favoured" if bar.share.value > fair_share else "held back"
            wins = f"they win {percent(bar.share)}, and {fair_share:.1%} is fair"
            yield f"Whoever plays {bar.label} is {luck}: {wins}."
    yield from _holding_warnings(run)


def _length_warnings(run: RunStatistics) -> Iterator[str]:
    median = run.median
    text = f"half are over by turn {turns(median)}, or about {median.value / TURNS_A_MINUTE:,.0f} minutes"
    if median.high < SHORTEST_TURNS:
        yield f"Games are short: {text}."
    if median.low > run.parts.most_turns:
        yield f"Games are long: {text}."


def _ending_warnings(run: RunStatistics) -> Iterator[str]:
    if (stuck := run.ending("")).low > MOST_UNFINISHED:
        yield (
            f"Some games never end: {percent(stuck)} were stopped after {MOST_ROUNDS:,} rounds. "
            "Higher rents or a lower salary would finish them."
        )
    if (timed := run.ending("time")).low > MOST_ON_TIME:
        yield f"The clock decides many games: {percent(timed)}."
    if "cups" in run.parts.endings and (cups := run.ending("cups")).high < FEWEST_BY_CUPS:
        yield f"Only {percent(cups)} of games are won by cups."


def _holding_warnings(run: RunStatistics) -> Iterator[str]:
    bars = run.holdings
    holds = run.parts.holdings.holds
    usual = sum(bar.share.value * bar.games for bar in bars) / max(1, sum(bar.games for bar in bars))
    for bar in bars:
        if bar.games < RARE * run.games and run.games >= FEW_GAMES:
            yield f"Hardly anyone {holds} {bar.label}: it happened in {bar.games} games."
        elif bar.share.low > 1.5 * usual or bar.share.high < usual / 2:
            strength = "strong" if bar.share.value > usual else "weak"
            yield (
                f"{bar.label} is very {strength}: whoever {holds} it wins {percent(bar.share)}, "
                f"against {usual:.0%} for the board as a whole."
            )
    for bar in run.cups:
        if bar.share.high < RARE:
            yield f"{bar.label} hardly matters: the winner holds it in {percent(bar.share)} of games."
