"""`hard`'s slowest decision, as a multiple of that of another checkout, such as a release.

    .venv/bin/python bench/slowest_decision.py PATH

Both run uncompiled, as they do on a phone. Games of four `hard` take turns with games against stand-ins.
"""

import argparse
import gc
import os
import subprocess
import sys
import time
from pathlib import Path

TURNS = 100


def slowest_decision(edition, games):
    from dorehami import Game, bots

    gc.disable()  # A collection would fall on any decision by chance.
    slowest = 0.0
    for seed in range(games):
        game = Game.new(edition, list("abcd"), seed)
        players = [
            bots.stand_in(seat) if seat and seed % 2 else bots.create("hard", seat) for seat in range(4)
        ]
        while not game.winners and game.turns < TURNS:
            seat, began = game.offers[0].to if game.offers else game.waiting[0], time.process_time()
            action = players[seat].decide(game, seat)
            if game.turns >= len(players):  # The first round reads the weights and solves the board.
                slowest = max(slowest, time.process_time() - began)
            game.apply(seat, action)
    return slowest


def in_checkout(checkout, edition, games):
    code = f"from slowest_decision import *; print(slowest_decision({edition!r}, {games}))"
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    return float(
        subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent, env=environment)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--games", type=int, default=4)
    arguments = parser.parse_args()
    for name in "classic", "champions":
        ours, theirs = (
            in_checkout(each, name, arguments.games)
            for each in (Path(__file__).parents[1], arguments.checkout)
        )
        print(
            f"{name}: {1000 * ours:.0f} ms against {1000 * theirs:.0f} ms, or {ours / theirs:.2f} times",
            flush=True,
        )
