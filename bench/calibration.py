"""How far `bots.chances` is from what happens, in games with a clock and without.

    .venv/bin/python bench/calibration.py [--games 1000] [--habits]

Chances are taken every few turns, in ten bins. A bin's error is its mean chance less its share of wins.
The figures are the mean error, weighted by the bins' sizes, and the worst bin's, with its standard error.
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from typing import NamedTuple

from dorehami import Game, bots
from dorehami.bots import self_play
from dorehami.bots.levels import create_policy
from dorehami.bots.memory import Memory
from dorehami.bots.rivals.habits import HABITS, Habits
from dorehami.bots.rivals.players import create_rival
from dorehami.engine.core.steps import TO_ROLL

CLOCKS = {"classic": 240, "champions": 180}
MOST_ROUNDS = 200


class Errors(NamedTuple):
    mean: float
    worst: float
    worst_standard_error: float


def forecasts(edition, players, time_after, seed, habits):
    """Each chance given in one game, with that seat's share of the win. An unfinished game gives none."""
    game, rng, given = Game.new(edition, list("abcdefgh"[:players]), seed), Random(seed), []
    state = game._state
    state.emits_events = False
    if time_after:
        game.expect_time(time_after)
    memories = [Memory(8 * seed + seat) for seat in range(players)]
    seated = [
        create_rival(state, seat, memory, Habits(rng.choice(HABITS), rng))
        if habits
        else create_policy("medium", state, seat, memory)
        for seat, memory in enumerate(memories)
    ]
    progress = self_play.GameProgress(state, time_after or self_play.NEVER, MOST_ROUNDS)
    while progress.continues(state):
        at_roll = state.pending is TO_ROLL
        if at_roll:
            given += [(seat, chance) for seat, chance in enumerate(bots.chances(game)) if chance]
        self_play.play_until(state, seated, progress, rng.randint(10, 40) if at_roll else 1)
    return [(chance, (seat in state.winners) / len(state.winners)) for seat, chance in given if state.winners]


def errors(edition, players, time_after, games, habits=False):
    sizes, gaps = defaultdict(int), defaultdict(lambda: defaultdict(float))
    for seed in range(games):
        for chance, won in forecasts(edition, players, time_after, seed, habits):
            tenth = min(9, int(10 * chance))
            sizes[tenth] += 1
            gaps[tenth][seed] += chance - won
    totals = {tenth: abs(sum(by_game.values())) for tenth, by_game in gaps.items()}
    worst = max(totals, key=lambda tenth: totals[tenth] / sizes[tenth])
    # The chances of one game are not independent, so the standard error counts games.
    spread = sqrt(sum(gap * gap for gap in gaps[worst].values()))
    return Errors(
        sum(totals.values()) / sum(sizes.values()), totals[worst] / sizes[worst], spread / sizes[worst]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--habits", action="store_true", help="seat rivals with habits in place of medium")
    parser.add_argument("--editions", nargs="+", default=CLOCKS, choices=CLOCKS)
    arguments = parser.parse_args()
    for name in arguments.editions:
        for clock in CLOCKS[name], None:
            for seats in 2, 4, 6:
                found = errors(name, seats, clock, arguments.games, arguments.habits)
                print(
                    f"{name}, {seats} players, {f'time at {clock}' if clock else 'no clock'}: "
                    f"mean {found.mean:.3f}, worst {found.worst:.3f} ± {found.worst_standard_error:.3f}",
                    flush=True,
                )
