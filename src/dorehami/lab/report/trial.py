"""The editor's test of a board: a small run of games, a verdict, and if need be a search for a remedy."""

from collections.abc import Iterator
from typing import Any

from dorehami import editions
from dorehami.editions import Edition
from dorehami.game.loaded import edition_from_data
from dorehami.lab.report.remedies import remedies_for
from dorehami.lab.report.statistics import RunStatistics
from dorehami.lab.report.warnings import tolerance, warnings_of
from dorehami.lab.simulation.plan import TURNS_A_MINUTE, SimulationPlan, default_time_after

_UNFAIR = {"favoured", "held-back"}
_PROBLEMS = ("never-ends", "long", "short", "clock", "few-cups", *sorted(_UNFAIR))
# A run ends early once its games have taken this many turns for each game that was asked for.
_TURNS_FOR_A_GAME = 400
# A remedy that still has a problem of length after this many games is given up.
_FEWEST_GAMES = 20
# Chance often makes a small run look unfair, so such a run is made this many times as long.
_TIMES_TO_CONFIRM = 3
_SEED = 1


def _problems(run: RunStatistics) -> list[str]:
    codes = {warning.code for warning in warnings_of(run)}
    return [code for code in _PROBLEMS if code in codes]


def _new_run(edition: Edition, players: int) -> RunStatistics:
    time_after = default_time_after(edition_from_data(edition, "board").board)
    return RunStatistics(SimulationPlan("board", edition, ["medium"] * players, _SEED, {}, time_after))


def _play(run: RunStatistics, games: int) -> Iterator[float]:
    """Yields the share of the run that is done, after each game."""
    turns, done = 0, 0.0
    while done < 1:
        (game,) = run.plan.play(range(run.games, run.games + 1))
        run.add(game)
        turns += game.turns
        done = max(run.games / games, turns / (games * _TURNS_FOR_A_GAME))
        yield min(1.0, done)


def _verdict(run: RunStatistics) -> dict[str, Any]:
    """`fairness` is "fair" only if every place's whole interval is within the report's tolerance."""
    problems, shares = _problems(run), [bar.share for bar in run.start_order]
    fair_share = sum(share.value for share in shares) / len(shares)
    margin = run.fair_share * tolerance(len(shares))
    if _UNFAIR.intersection(problems):
        fairness = "unfair"
    elif all(fair_share - margin <= share.low and share.high <= fair_share + margin for share in shares):
        fairness = "fair"
    elif all(abs(share.value - fair_share) <= margin for share in shares):
        fairness = "likely"
    else:
        fairness = "unsure"
    lengths = (run.totals.length_quantile(part) for part in (0.1, 0.5, 0.9))
    return {
        "games": run.games,
        "minutes": [max(1, round(turns / TURNS_A_MINUTE)) for turns in lengths],
        "problems": problems,
        "fairness": fairness,
        "shares": [share._asdict() for share in shares],
    }


def trial_in_steps(edition: Edition, players: int, games: int) -> Iterator[dict[str, Any]]:
    """Yields how the trial stands after each game, and last with `done`. The games are seeded."""
    standing: dict[str, Any] = {"verdict": None, "remedy": None, "tried": 0, "done": False}
    run = _new_run(edition, players)
    for progress in _play(run, games):
        yield standing | {"progress": progress}
    if _verdict(run)["fairness"] in ("unfair", "unsure") and set(_problems(run)) <= _UNFAIR:
        for progress in _play(run, _TIMES_TO_CONFIRM * games):
            yield standing | {"progress": progress, "confirming": True}
    standing["verdict"] = _verdict(run)
    problems = set(_problems(run))
    for remedy in remedies_for(edition, problems) if problems else ():
        changed = editions.inspect(remedy.applied_to(edition)).edition
        if changed is None or changed == edition:
            continue
        standing["tried"] += 1
        run = _new_run(changed, players)
        for progress in _play(run, games):
            yield standing | {"progress": progress}
            if run.games % _FEWEST_GAMES == 0 and set(_problems(run)) - _UNFAIR:
                break
        verdict = _verdict(run)
        if not verdict["problems"] and verdict["fairness"] != "unsure":
            standing["remedy"] = remedy._asdict() | {"verdict": verdict, "edition": changed}
            break
    yield standing | {"progress": 1, "done": True}
