"""Runs a simulation, and shows it in a terminal."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from dorehami.errors import Problem
from dorehami.lab import results, workers
from dorehami.lab.tally import Tally, interval
from dorehami.lab.trial import MOST_ROUNDS, Outcome, Trial

SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_options(settings: Iterable[str]) -> dict[str, Any]:
    """Each `name=value`, or a bare name for `name=true`. The engine checks the names and the values."""
    options: dict[str, Any] = {}
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals or value.lower() in SWITCHES:
            options[name] = SWITCHES[value.lower()] if equals else True
        elif value.removeprefix("-").isdecimal() and len(value) < 20:
            options[name] = int(value)
        else:
            raise Problem(f"the option {name} must be true, false or a whole number, not {value!r}")
    return options


def with_progress(games: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    if not sys.stderr.isatty():
        yield from games
        return
    from rich.console import Console
    from rich.progress import Progress

    # Refreshed from here, not by a thread, which would not mix with starting worker processes.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task, shown = progress.add_task("Playing", total=total), 0.0
        for game in games:
            if time.monotonic() - shown > 0.1:
                progress.update(task, completed=game.number, refresh=True)
                shown = time.monotonic()
            yield game


def simulate(
    trial: Trial,
    games: int,
    jobs: int = 1,
    cluster: str | None = None,
    out: Path | None = None,
    watch: Callable[[Outcome], None] | None = None,
) -> dict[str, Any]:
    """The summary that `--json` prints. `watch` is given each game, in order."""
    tally, began = Tally(trial), time.perf_counter()
    with results.writer(out, trial) as write:
        for game in with_progress(workers.outcomes(trial, games, jobs, cluster), games):
            tally.add(game)
            write(game)
            if watch:
                watch(game)
    return tally.summary(time.perf_counter() - began)


def show(summary: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Table

    console, games, lengths = (
        Console(markup=False, highlight=False),
        summary["games"],
        summary["turns_per_game"],
    )
    options = "".join(f", {name}={str(value).lower()}" for name, value in summary["options"].items())
    console.print(f"{games:,} games of {summary['edition']}{options}, seed {summary['seed']}")
    places = [str(place + 1) for place in range(len(summary["bots"]))]
    for title, names, key in ("Bot", summary["bots"], "wins"), ("Start order", places, "wins_by_start_order"):
        table = Table(title)
        for heading in "Wins", "Share", "95% interval":
            table.add_column(heading, justify="right")
        for name, wins in zip(names, summary[key], strict=True):
            low, high = interval(wins, games)
            table.add_row(name, f"{round(wins, 1):,.10g}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")
        console.print(table)
    endings = [f"{count:,} by {ending}" for ending, count in summary["endings"].items() if count]
    endings.append(f"{summary['unfinished']:,} unfinished after {MOST_ROUNDS:,} rounds")
    console.print(f"Endings: {', '.join(endings)}")
    console.print(f"Turns a game: median {lengths['p50']}; 80% took {lengths['p10']} to {lengths['p90']}")
    speed = summary["turns"] / summary["seconds"]
    console.print(f"{summary['turns']:,} turns in {summary['seconds']:.1f} s ({speed:,.0f} a second)")
