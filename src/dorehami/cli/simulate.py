import json
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from dorehami.cli.arguments import EditionName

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
    as_json: Annotated[bool, Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Play bots against each other, the seats rotating."""
    from dorehami.errors import Problem
    from dorehami.lab import simulate as lab
    from dorehami.lab.trial import Trial

    if records and out is None:
        raise Problem("--records needs --out, the file to write them to")
    sys.path.append(os.getcwd())  # where a module:Class usually is
    levels = [level.strip() for level in bots.split(",")]
    trial = Trial.of(edition, levels, seed, lab.read_options(option or []), time_after)
    summary = lab.simulate(trial._replace(records=records), games, jobs, cluster, out)
    if as_json:
        print(json.dumps(summary))
    else:
        lab.show(summary)
