"""A run's warnings, and how two runs differ, in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from dorehami.lab.report.estimates import Estimate, length_at
from dorehami.lab.report.study import Bar, Study
from dorehami.lab.trial import MOST_ROUNDS, TURNS_A_MINUTE

FEW_GAMES = 400
SHORTEST_TURNS = 60
LONGEST_TURNS = {"monopoly": 480, "championspoly": 180}
MOST_UNFINISHED, MOST_ON_TIME, FEWEST_BY_CUPS = 0.01, 0.25, 0.75
RARE = 0.02


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def turns(length: Estimate) -> str:
    return f"{length.value:,.0f} ({length.low:,.0f} to {length.high:,.0f})"


def tolerance(players: int) -> float:
    """How far from its fair share of the wins a place in the start order may be."""
    return 0.25 if players <= 4 else 0.4


def warnings(study: Study) -> Iterator[str]:
    """Each heeds its interval, so that chance alone seldom raises one."""
    if study.games < FEW_GAMES:
        yield f"So few games ({study.games}) show only the largest faults. Play 1,000 or more."
    yield from _length(study)
    yield from _endings(study)
    margin = study.fair * tolerance(len(study.trial.bots))
    fair = study.fair * (1 - study.ending("").value)  # an unfinished game is nobody's win
    for bar in study.start_order:
        if abs(bar.share.value - fair) > margin and bar.share.excludes(fair):
            luck = "favoured" if bar.share.value > fair else "held back"
            wins = f"they win {percent(bar.share)}, and {fair:.1%} is fair"
            yield f"Whoever plays {bar.label} is {luck}: {wins}."
    yield from _holdings(study)


def _length(study: Study) -> Iterator[str]:
    median = study.median
    told = f"half are over by turn {turns(median)}, or about {median.value / TURNS_A_MINUTE:,.0f} minutes"
    if median.high < SHORTEST_TURNS:
        yield f"Games are short: {told}."
    if median.low > LONGEST_TURNS[study.edition["game"]]:
        yield f"Games are long: {told}."


def _endings(study: Study) -> Iterator[str]:
    if (stuck := study.ending("")).low > MOST_UNFINISHED:
        yield (
            f"Some games never end: {percent(stuck)} were stopped after {MOST_ROUNDS:,} rounds. "
            "Higher rents or a lower salary would finish them."
        )
    if (timed := study.ending("time")).low > MOST_ON_TIME:
        yield f"The clock decides many games: {percent(timed)}."
    if not study.monopoly and (cups := study.ending("cups")).high < FEWEST_BY_CUPS:
        yield f"Only {percent(cups)} of games are won by cups."


def _holdings(study: Study) -> Iterator[str]:
    bars = study.holdings
    whose = "builds on" if study.monopoly else "ends up with"
    usual = sum(bar.share.value * bar.games for bar in bars) / max(1, sum(bar.games for bar in bars))
    for bar in bars:
        if bar.games < RARE * study.games and study.games >= FEW_GAMES:
            yield f"Hardly anyone {whose} {bar.label}: it happened in {bar.games} games."
        elif bar.share.low > 1.5 * usual or bar.share.high < usual / 2:
            strength = "strong" if bar.share.value > usual else "weak"
            yield (
                f"{bar.label} is very {strength}: whoever {whose} it wins {percent(bar.share)}, "
                f"against {usual:.0%} for the board as a whole."
            )
    for bar in study.cups:
        if bar.share.high < RARE:
            yield f"{bar.label} hardly matters: the winner holds it in {percent(bar.share)} of games."


class Change(NamedTuple):
    what: str
    before: str
    after: str
    by: str
    verdict: str  # empty where chance could explain it


def changes(first: Study, second: Study) -> Iterator[Change]:
    for what, part in (("Turns in the median game", 0.5), ("Turns that nine games in ten stay within", 0.9)):
        before, after = length_at(first.tally, part), length_at(second.tally, part)
        by = after.minus(before)
        told = f"{by.value:+,.0f} ({by.low:+,.1f} to {by.high:+,.1f})"
        yield Change(what, turns(before), turns(after), told, _verdict(by, "longer", "shorter"))
    yield from _shares("Ending: {}", first.endings, second.endings)
    yield from _shares("Wins of whoever plays {}", first.start_order, second.start_order)


def _shares(what: str, first: list[Bar], second: list[Bar]) -> Iterator[Change]:
    later = {bar.label: bar.share for bar in second}
    for bar in first:
        if (after := later.get(bar.label)) and (after.value or bar.share.value):
            by = after.minus(bar.share)
            told = f"{100 * by.value:+.1f} points ({100 * by.low:+.1f} to {100 * by.high:+.1f})"
            verdict = _verdict(by, "more", "fewer")
            yield Change(what.format(bar.label), percent(bar.share), percent(after), told, verdict)


def _verdict(change: Estimate, up: str, down: str) -> str:
    return (up if change.value > 0 else down) if change.excludes(0) else ""
