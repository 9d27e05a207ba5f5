"""One self-contained page about a simulation, or about two side by side.

The plots are inline SVG, so that the browser shapes Persian names and nothing more has to be installed.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dorehami.lab.pages import templates
from dorehami.lab.report import verdicts
from dorehami.lab.report.study import Study
from dorehami.lab.simulate import simulate
from dorehami.lab.trial import TURNS_A_MINUTE, Trial

MOST_BARS = 16


def simulate_all(
    trials: Sequence[Trial], games: int, jobs: int, cluster: str | None, out: Path | None, report: Path | None
) -> list[dict[str, Any]]:
    """Each trial's summary. `out` takes the first trial's games."""
    if report:
        report.open("a").close()  # a file that cannot be written is told before the games, not after them
    studies = [Study(trial) for trial in trials]
    summaries = [
        simulate(study.trial, games, jobs, cluster, None if later else out, study.add if report else None)
        for later, study in enumerate(studies)
    ]
    if report:
        report.write_text(page(studies), encoding="utf-8")
    return summaries


def page(studies: list[Study]) -> str:
    longest = max(study.tally.length_at(0.95) for study in studies)
    steps = (digit * 10**power for power in range(7) for digit in (1, 2, 5))
    step = next(step for step in steps if longest // step + 2 <= MOST_BARS)
    names = [study.name for study in studies]
    if len(set(names)) < len(names):  # two files of one board, before and after a change
        names = [f"{study.name} ({Path(study.trial.edition_name).name})" for study in studies]
    return (
        templates()
        .get_template("report/page.html")
        .render(
            studies=studies,
            names=names,
            lengths=[study.lengths(step, longest // step + 2) for study in studies],
            warnings=[list(verdicts.warnings(study)) for study in studies],
            changes=list(verdicts.changes(*studies)) if len(studies) == 2 else [],
            percent=verdicts.percent,
            turns=verdicts.turns,
            turns_a_minute=TURNS_A_MINUTE,
        )
    )
