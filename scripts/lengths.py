"""Measures what each option does to a game's length, for the lobby, and writes it to the source tree.

    .venv/bin/python scripts/lengths.py

Each figure is the median turns of four `medium` bots.
"""

import json
from pathlib import Path

from dorehami.game import options_of
from dorehami.lab.simulate import simulate
from dorehami.lab.trial import Trial

OUT = Path(__file__).resolve().parents[1] / "src/dorehami/lab/lengths.json"
GAMES = 5000
AMOUNTS = {"dealt_deeds": [1, 2, 3], "starting_cash": [1000, 2000, 2500]}


def median(edition, players=4, **options):
    return simulate(Trial.of(edition, ["medium"] * players, 1, options), GAMES)["turns_per_game"]["p50"]


def option(edition, usual, name, value):
    """One that needs the Speed Die, or two players, is scaled so that its change from `usual` is true."""
    setting = {"speed_die_on_doubles": {"speed_die": True}, "two_player_auctions": {"players": 2}}.get(
        name, {}
    )
    without = median(edition, **setting) if setting else usual
    return round(usual * median(edition, **setting, **{name: value}) / without)


def main():
    lengths = {}
    for game, edition in ("monopoly", "classic"), ("championspoly", "champions"):
        usual = median(edition)
        options = {
            name: {json.dumps(v): option(edition, usual, name, v) for v in AMOUNTS.get(name, [not default])}
            for name, default in options_of(game).items()
        }
        lengths[game] = {"turns": usual, "options": options}
    OUT.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
