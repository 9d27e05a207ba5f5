"""The cost of the list of open tables, beside the number of lobbies that are listed.

python bench/public_list.py [--tables 5000]
"""

import argparse
import asyncio
import tempfile
import time
import timeit

from dorehami import editions
from dorehami.server.clock import now
from dorehami.server.limits import Limits
from dorehami.server.storage.opening import open_database
from dorehami.server.storage.store import Store
from dorehami.server.tables.open_tables import OpenTables
from dorehami.server.tables.public_list import MOST_SHOWN
from dorehami.table import codes
from dorehami.table.new_tables import new_table
from dorehami.table.presence import Caller

CALLS = 200


async def list_a_lobby(tables: OpenTables) -> None:
    wanted = {"edition": "classic", "seats": [{"name": "Sara"}], "lobby": True}
    draft, (token,) = new_table(wanted, editions.load("classic"), tables.settings.random, now())
    draft.room.listed = True
    hosted = await tables.create(draft, "bench")
    hosted.table.connect(Caller(("http://localhost",), {codes.hashed(token)}), now())
    hosted.changed()


async def microseconds(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_database(f"{folder}/games.db"))
        tables = OpenTables(store, Limits(tables_per_hour=count), to_strangers=True)
        await asyncio.gather(*(list_a_lobby(tables) for _ in range(count)))
        assert len(tables.public_list.entries("lobby")) == MOST_SHOWN
        runs = timeit.repeat(
            lambda: tables.public_list.entries("lobby"), number=CALLS, timer=time.thread_time
        )
        await tables.close()
    return min(runs) / CALLS * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    count = parser.parse_args().tables
    few, many = asyncio.run(microseconds(MOST_SHOWN)), asyncio.run(microseconds(count))
    print(f"{few:.0f} µs with {MOST_SHOWN} lobbies, {many:.0f} with {count:,} ({many / few:.2f} times).")


if __name__ == "__main__":
    main()
