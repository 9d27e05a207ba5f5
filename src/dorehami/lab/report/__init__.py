"""One self-contained page about a simulation, or about two side by side.

The plots are inline SVG, so that the browser shapes Persian names and nothing more has to be installed.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dorehami.lab.html_pages import templates
from dorehami.lab.report.comparison import changes
from dorehami.lab.report.statistics import RunStatistics
from dorehami.lab.report.warnings import warnings_of
from dorehami.lab.simulation import simulate
from dorehami.lab.simulation.plan import TURNS_A_MINUTE, SimulationPlan

if TYPE_CHECKING:
    from dorehami.lab.report.words import ReportWords

MOST_BARS = 16


def simulate_all(
    plans: Sequence[SimulationPlan],
    games: int,
    jobs: int,
    cluster: str | None,
    out: Path | None,
    report: Path | None,
    language: str,
    changed: int,
) -> list[dict[str, Any]]:
    """Plays each plan and returns its summary. Only the first plan's games are written to `out`.

    Of two plans, `changed` is the number of the one that the report's verdicts are on.
    """
    from dorehami.lab.report.words import ReportWords  # The page tests boards without Fluent.

    words = ReportWords(language) if report else None
    if report:
        report.open("a").close()  # A file that cannot be written fails before the games, not after.
    runs = [RunStatistics(plan, language) for plan in plans]
    summaries = [
        simulate(run.plan, games, jobs, cluster, None if index else out, run.add if report else None)
        for index, run in enumerate(runs)
    ]
    if report and words:
        report.write_text(page(runs, words, changed), encoding="utf-8")
    return summaries


def page(runs: list[RunStatistics], words: "ReportWords", changed: int) -> str:
    longest = max(run.totals.length_quantile(0.95) for run in runs)
    steps = (digit * 10**power for power in range(7) for digit in (1, 2, 5))
    step = next(step for step in steps if longest // step + 2 <= MOST_BARS)
    names = list(map(words.name, runs))
    if len(set(names)) < len(names):  # They may be one board before and after a change.
        names = [f"{words.name(run)} ({Path(run.plan.edition_name).name})" for run in runs]
    return (
        templates()
        .get_template("report/page.html")
        .render(
            runs=runs,
            names=names,
            lengths=[run.lengths(step, longest // step + 2) for run in runs],
            warnings=[list(map(words.warning, warnings_of(run))) for run in runs],
            changes=list(changes(runs[1 - changed], runs[changed])) if len(runs) == 2 else [],
            changed=changed,
            words=words,
            say=words.say,
            turns_a_minute=TURNS_A_MINUTE,
        )
    )
