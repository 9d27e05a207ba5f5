"""Plays many games between bots, and sums them up."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from dorehami.errors import Problem
from dorehami.lab.simulation import results_file, workers
from dorehami.lab.simulation.plan import GameResult, SimulationPlan
from dorehami.lab.simulation.terminal import with_progress
from dorehami.lab.simulation.totals import Totals

SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_options(settings: Iterable[str]) -> dict[str, Any]:
    """Reads `name=value` settings, where a bare name means true. The engine checks names and values."""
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


def simulate(
    plan: SimulationPlan,
    games: int,
    jobs: int = 1,
    cluster: str | None = None,
    out: Path | None = None,
    on_game: Callable[[GameResult], None] | None = None,
) -> dict[str, Any]:
    """Returns the summary that `--json` prints. `on_game` is given each game, in order."""
    totals, began = Totals(plan), time.perf_counter()
    with results_file.writer(out, plan) as write:
        for game in with_progress(workers.play_games(plan, games, jobs, cluster), games):
            totals.add(game)
            write(game)
            if on_game:
                on_game(game)
    return totals.summary(time.perf_counter() - began)
