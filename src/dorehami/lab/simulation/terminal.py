"""Shows a simulation's progress and its summary in a terminal."""

import sys
import time
from collections.abc import Iterator
from typing import Any

from dorehami.lab.simulation.plan import MOST_ROUNDS, GameResult
from dorehami.lab.simulation.totals import wilson_interval


def with_progress(games: Iterator[GameResult], total: int) -> Iterator[GameResult]:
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


def print_summary(summary: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False)
    games, lengths = summary["games"], summary["turns_per_game"]
    options = "".join(f", {name}={str(value).lower()}" for name, value in summary["options"].items())
    console.print(f"{games:,} games of {summary['edition']}{options}, seed {summary['seed']}")
    places = [str(place + 1) for place in range(len(summary["bots"]))]
    for title, names, key in ("Bot", summary["bots"], "wins"), ("Start order", places, "wins_by_start_order"):
        table = Table(title)
        for heading in "Wins", "Share", "95% interval":
            table.add_column(heading, justify="right")
        for name, wins in zip(names, summary[key], strict=True):
            low, high = wilson_interval(wins, games)
            table.add_row(name, f"{round(wins, 1):,.10g}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")
        console.print(table)
    endings = [f"{count:,} by {ending}" for ending, count in summary["endings"].items() if count]
    endings.append(f"{summary['unfinished']:,} unfinished after {MOST_ROUNDS:,} rounds")
    console.print(f"Endings: {', '.join(endings)}")
    console.print(f"Turns a game: median {lengths['p50']}; 80% took {lengths['p10']} to {lengths['p90']}")
    speed = summary["turns"] / summary["seconds"]
    console.print(f"{summary['turns']:,} turns in {summary['seconds']:.1f} s ({speed:,.0f} a second)")
