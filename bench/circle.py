"""How long a circle of 50 members takes to open with 10,000 games in its season, against one with 100.

python -m bench.circle
"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from dorehami.circles import layout, seasons
from dorehami.circles.documents import Documents
from dorehami.server.storage import documents as sql
from dorehami.server.storage.opening import open_database
from tests.support.circles import Person
from tests.support.server import Server

MEMBERS = 50
SIZES = (100, 10_000)
ROUNDS = 300


def made_up_game(number, random):
    seated = random.sample(range(MEMBERS), 4)
    return {
        "id": f"game-{number}",
        "last_hash": "",
        "source": {"table": "", "created": 0, "revision": 0, "by": ""},
        "game": random.choice(["monopoly", "championspoly"]),
        "ended": time.time(),
        "banker": False,
        "finishers": [
            {"member": member, "name": "", "mark": seat, "bot": None, "place": seat + 1}
            for seat, member in enumerate(seated)
        ],
        "rent": {"seat": 0, "amount": random.randrange(2000), "currency": None},
        "review": {"play": [random.randrange(-999, 999) for _ in seated], "lowest": [500, 0, 0, 0]},
        "struck": False,
    }


def filled_circle(keeper, games):
    circle_id, random = keeper.make_circle(), Random(games)
    for member in range(1, MEMBERS):
        keeper.order(circle_id, "add_member", name=f"Member {member}")
    with closing(open_database(keeper.server.db)) as database:
        with database.transaction() as db:
            documents = Documents(sql.SqlReader(db), time.time(), random)
            circle = documents.get(layout.CIRCLES, circle_id)
            for number in range(games):
                seasons.add_game(documents, circle, made_up_game(number, random))
            documents.put(layout.CIRCLES, circle_id, circle)
        sql.store(database, documents)
    assert keeper.circle(circle_id)["season"]["games"] == games
    return circle_id


def seconds_of(call, *arguments, **fields):
    began = time.perf_counter()
    call(*arguments, **fields)
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        keeper = Person(server, "Sara")
        circles = [filled_circle(keeper, games) for games in SIZES]
        rounds = [[seconds_of(keeper.circle, circle) for circle in circles] for _ in range(ROUNDS)]
        small, large = (statistics.median(times) for times in zip(*rounds, strict=True))
        print(f"Opening with {SIZES[0]:,} games: {small * 1000:.1f} ms")
        print(f"Opening with {SIZES[1]:,} games: {large * 1000:.1f} ms, {large / small:.2f} times as long")
        striking = seconds_of(keeper.order, circles[1], "strike", game="game-0", struck=True)
        print(f"Striking out the first of them: {striking:.1f} s")


if __name__ == "__main__":
    main()
