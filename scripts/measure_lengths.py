"""Measures what each option does to a game's length, for the lobby, and writes it to the source tree.

    .venv/bin/python scripts/measure_lengths.py

Each figure is the median turns of four `medium` bots.
"""

import json
from pathlib import Path

from dorehami.engine.games import CHAMPIONSPOLY, GAMES, MONOPOLY
from dorehami.game import options_of
from dorehami.lab.simulation import simulate
from dorehami.lab.simulation.plan import SimulationPlan

OUT = Path(__file__).resolve().parents[1] / "src/dorehami/lab/lengths.json"
GAMES_A_FIGURE = 5000
AMOUNTS = {"dealt_deeds": [1, 2, 3], "starting_cash": [1000, 2000, 2500]}
NEEDED_SETTINGS = {"speed_die_on_doubles": {"speed_die": True}, "two_player_auctions": {"players": 2}}
EDITIONS = {MONOPOLY.name: "classic", CHAMPIONSPOLY.name: "champions"}


def median_turns(edition, players=4, **options):
    return simulate(SimulationPlan.of(edition, ["medium"] * players, 1, options), GAMES_A_FIGURE)[
        "turns_per_game"
    ]["p50"]


def turns_with_option(edition, usual, name, value):
    """An option that needs another setting is measured under it, and scaled to compare with `usual`."""
    setting = NEEDED_SETTINGS.get(name, {})
    without = median_turns(edition, **setting) if setting else usual
    return round(usual * median_turns(edition, **setting, **{name: value}) / without)


def main():
    lengths = {}
    for game in GAMES:
        edition = EDITIONS[game]
        usual = median_turns(edition)
        options = {
            name: {
                json.dumps(value): turns_with_option(edition, usual, name, value)
                for value in AMOUNTS.get(name, [not default])
            }
            for name, default in options_of(game).items()
        }
        lengths[game] = {"turns": usual, "options": options}
    OUT.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
