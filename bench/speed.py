"""Turns a second of `simulate classic` with four `medium` bots: compiled, uncompiled and beside a peer.

    .venv/bin/python bench/speed.py --peer PATH

PATH is a checkout of gamescomputersplay/monopoly at commit 7c4df31. Each contender runs in a process of its
own, on one core, and they take turns so that a busy machine slows them alike. Times are CPU time.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
MEDIUM = ["medium"] * 4


def time_simulation(games, levels=MEDIUM, edition="classic"):
    """The turns played and the CPU seconds that they took."""
    from dorehami.lab.simulation import simulate
    from dorehami.lab.simulation.plan import SimulationPlan

    plan = SimulationPlan.of(edition, levels, seed=1)
    simulate(plan, 1)  # This fills the bots' cache for the board before timing starts.
    began = time.process_time()
    turns = simulate(plan, games)["turns"]
    return turns, time.process_time() - began


def time_peer(games, checkout):
    """A turn is one call of its `make_a_move`. They are counted in a second pass, so as not to slow it."""
    sys.path.insert(0, checkout)
    from monopoly.core.game import monopoly_game
    from monopoly.core.player import Player
    from monopoly.log_settings import LogSettings

    LogSettings.KEEP_GAME_LOG, LogSettings.BANKRUPTCIES_PATH = False, os.devnull

    def play():
        for number in range(games):
            monopoly_game((number, number))

    began = time.process_time()
    play()
    seconds, turns, move = time.process_time() - began, 0, Player.make_a_move

    def counted(*arguments):
        nonlocal turns
        turns += 1
        return move(*arguments)

    Player.make_a_move = counted
    play()
    return turns, seconds


def time_calls(games):
    """Microseconds for each call of the public API, over every position of some games."""
    from dorehami import Game, bots

    spent, count = dict.fromkeys(("copy", "legal_actions", "apply"), 0.0), 0
    for seed in range(games):
        game, players = (
            Game.new("classic", list("ABCD"), seed),
            [bots.create(level, seed) for level in MEDIUM],
        )
        while not game.winners:
            seat = game.offers[0].to if game.offers else game.waiting[0]
            action = players[seat].decide(game, seat)
            for name, arguments in ("copy", ()), ("legal_actions", (seat,)), ("apply", (seat, action)):
                call, began = getattr(game, name), time.perf_counter()
                call(*arguments)
                spent[name] += time.perf_counter() - began
            count += 1
    return {name: 1e6 * seconds / count for name, seconds in spent.items()}


def in_subprocess(job, *arguments, compiled=True):
    env = os.environ if compiled else os.environ | {"PYTHONPATH": str(SOURCES)}
    command = [sys.executable, __file__, "--job", json.dumps([job, *arguments])]
    return json.loads(subprocess.check_output(command, env=env))


def compare(checkout, rounds):
    contenders = {
        "compiled": lambda: in_subprocess("simulation", 6000),
        "uncompiled": lambda: in_subprocess("simulation", 400, compiled=False),
    }
    if checkout:
        contenders["peer"] = lambda: in_subprocess("peer", 200, str(checkout))
    rates = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            turns, seconds = run()
            rates[name].append(turns / seconds)
    medians = {name: statistics.median(found) for name, found in rates.items()}
    base = "peer" if checkout else "uncompiled"
    for name, rate in medians.items():
        print(f"{name:<11}{rate:>10,.0f} turns a second  {rate / medians[base]:5.1f} times the {base}")
    for name, compiled in ("compiled", True), ("uncompiled", False):
        costs = in_subprocess("calls", 30, compiled=compiled)
        print(f"{name:<11}" + "  ".join(f"{call} {cost:.1f} µs" for call, cost in costs.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=Path, help="a checkout of the peer")
    parser.add_argument("--rounds", type=int, default=5, help="how many times each runs; the median is shown")
    parser.add_argument("--job", help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.job:
        job, *arguments = json.loads(flags.job)
        print(
            json.dumps(
                {"simulation": time_simulation, "peer": time_peer, "calls": time_calls}[job](*arguments)
            )
        )
        return
    from dorehami.cli.main import is_compiled

    if not is_compiled():
        parser.error("run this with a compiled install, such as the one in .venv")
    if flags.peer and not (flags.peer / "monopoly/core/player.py").exists():
        parser.error(f"{flags.peer} is not a checkout of gamescomputersplay/monopoly")
    compare(flags.peer, flags.rounds)


if __name__ == "__main__":
    main()
