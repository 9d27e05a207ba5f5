"""What things cost beside plain simulation, each as a ratio measured in this one run.

    .venv/bin/python bench/costs.py

The ratio for `--jobs` needs two idle cores. Peak memory is that of the `simulate` process.
"""

import json
import subprocess
import sys
import time

import psutil
from speed import MEDIUM, time_simulation

from dorehami.lab.review import review
from dorehami.lab.simulation.plan import SimulationPlan

SIMULATE = [sys.executable, "-m", "dorehami", "simulate", "classic", "--seed", "1", "--json"]


def jobs_and_memory(games):
    results = []
    for jobs in 1, 2:
        process, peak = (
            psutil.Popen([*SIMULATE, f"--games={games}", f"--jobs={jobs}"], stdout=subprocess.PIPE),
            0,
        )
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.2)
        results.append(json.load(process.stdout) | {"peak": peak})
    (one, peak), (two, _) = ((result.pop("seconds"), result.pop("peak")) for result in results)
    same = "the same" if results[0] == results[1] else "A DIFFERENT"
    print(
        f"{games:,} games: peak {peak / 1e6:.0f} MB; "
        f"--jobs 2 is {one / two:.2f} times --jobs 1, with {same} result"
    )


def compare_with_medium_games(edition):
    plain = time_simulation(5000, MEDIUM, edition)[1] / 5000
    hard = time_simulation(100, ["hard", *MEDIUM[1:]], edition)[1] / 100
    records = [
        game.record for game in SimulationPlan.of(edition, MEDIUM, 1)._replace(records=True).play(range(20))
    ]
    began = time.process_time()
    for record in records:
        review(record)
    reviewing = (time.process_time() - began) / len(records)
    print(
        f"{edition}: a game with one hard costs {hard / plain:.0f} medium games, "
        f"a review {reviewing / plain:.0f}"
    )


if __name__ == "__main__":
    jobs_and_memory(100_000)
    for name in "classic", "champions":
        compare_with_medium_games(name)
