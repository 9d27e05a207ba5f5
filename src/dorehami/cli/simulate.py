"""`dorehami simulate`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from dorehami.cli.arguments import EditionName, edition_to_show
from dorehami.cli.outputs import check_output

BOTS = "2 to 8 of random, easy, medium, hard or module:Class, with commas between."


def simulate(
    edition: EditionName,
    bots: Annotated[str, Option(help=BOTS)] = "medium,medium,medium,medium",
    games: Annotated[int, Option(min=1, max=2**32, help="How many games to play.")] = 1000,
    seed: Annotated[int | None, Option(help="The same seed gives the same games.")] = None,
    jobs: Annotated[int, Option(min=1, max=1024, help="How many processes play.")] = 1,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler to play on.")] = None,
    option: Annotated[list[str] | None, Option(metavar="K=V", help="A rule option. May be repeated.")] = None,
    time_after: Annotated[int | None, Option(min=0, metavar="TURNS", help="When to call time.")] = None,
    out: Annotated[Path | None, Option(help="Write each game's result to this .csv or .jsonl file.")] = None,
    records: Annotated[bool, Option("--records", help="With --out: write whole records.")] = False,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write a page of plots and warnings.")] = None,
    versus: Annotated[
        str | None, Option(metavar="OTHER", help="Play this too, and say how EDITION differs from it.")
    ] = None,
    versus_option: Annotated[
        list[str] | None, Option(metavar="K=V", help="Play again with this option, and say what it changes.")
    ] = None,
    lang: Annotated[str | None, Option(help="The report's language, such as en or fa.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Play bots against each other, the seats rotating."""
    from dorehami.errors import Problem
    from dorehami.lab.report import simulate_all
    from dorehami.lab.simulation import read_options
    from dorehami.lab.simulation.plan import SimulationPlan
    from dorehami.lab.simulation.terminal import print_summary

    if records and out is None:
        raise Problem("--records needs --out, the file to write them to")
    for output in filter(None, (out, report)):
        check_output(output, filter(None, (edition, versus)))
    if out and report and out.resolve() == report.resolve():
        raise Problem(f"--out and --report both name {out}: give each its own file")
    sys.path.append(os.getcwd())  # A bot's module is usually in the working directory.
    levels = [level.strip() for level in bots.split(",")]
    options = read_options(option or [])
    plans = [SimulationPlan.of(edition, levels, seed, options, time_after)._replace(records=records)]
    if versus or versus_option:
        options = options | read_options(versus_option or [])
        plans.append(SimulationPlan.of(versus or edition, levels, plans[0].seed, options, time_after))
    if report and not records:  # A record keeps the names that its file has.
        plans = [plan._replace(edition=edition_to_show(plan.edition, lang)) for plan in plans]
    # `--versus` names the board before a change, and `--versus-option` names the change itself.
    summaries = simulate_all(plans, games, jobs, cluster, out, report, lang or "en", 0 if versus else 1)
    if as_json:
        print(json.dumps(summaries[0] | ({"versus": summaries[1]} if summaries[1:] else {})))
        return
    for summary in summaries:
        print_summary(summary)
    if report:
        print(f"Wrote {report}.")
