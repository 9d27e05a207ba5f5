"""One node under load, beside a bare relay on the same web stack. docs/scaling.md has the figures.

    python bench/load.py [--tables 1000] [--moves 200] [--seconds 20] [--db URL]

This process is the clients. Everything is on loopback, and stops by itself.
"""

import argparse
import asyncio
import gc
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
from load_players import PlayedTable, RelayedTable

from dorehami.cli.main import is_compiled
from dorehami.server.launch import make_room_for_connections
from dorehami.server.storage.database import decoded
from dorehami.server.storage.opening import open_database
from dorehami.table.stored import StoredTable

# Every client has the one address.
LIMITS = ["requests_per_second=1e6", "tables_per_hour=1e6", "connections=1e6"]
HEADINGS = f"{'':<24}{'actions/s':>10}{'per CPU s':>11}{'p50 ms':>9}{'p99 ms':>9}{'MB':>6}{'refused':>9}"


@contextmanager
def running(command: list[str], python: str = sys.executable) -> Iterator[tuple[psutil.Popen, int]]:
    with psutil.Popen([python, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout)
            yield process, int(next(filter(None, found))[1])
        finally:
            process.kill()


async def phase(
    name: str, node: psutil.Popen, tables: list[RelayedTable], actions: int, every: float
) -> tuple[float, float]:
    """Each table acts so often, or as soon as its last action has been seen if that is later."""
    waits: list[float] = []
    refused, cpu, began = sum(table.refused for table in tables), sum(node.cpu_times()[:2]), time.monotonic()

    async def play(table: RelayedTable) -> None:
        first = began + random.random() * every
        for number in range(actions):
            if (rest := first + number * every - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            waits.append(await table.act())

    await asyncio.gather(*map(play, tables))
    rate, per_cpu = len(waits) / (time.monotonic() - began), len(waits) / (sum(node.cpu_times()[:2]) - cpu)
    cuts = statistics.quantiles(waits, n=100)
    refused = sum(table.refused for table in tables) - refused
    figures = f"{rate:>10,.0f}{per_cpu:>11,.0f}{1000 * cuts[49]:>9.1f}{1000 * cuts[98]:>9.1f}"
    print(f"{name:<24}{figures}{node.memory_info().rss / 1e6:>6.0f}{refused:>9}", flush=True)
    return rate, per_cpu


async def measure(
    name: str, command: list[str], kind: type[RelayedTable], args: argparse.Namespace
) -> tuple[tuple[float, float], list[RelayedTable]]:
    with running(command) as (node, port):
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False
        ) as http:
            tables = [kind(port, http) for _ in range(args.tables)]
            for start in range(0, len(tables), 10):
                await asyncio.gather(*(table.open() for table in tables[start : start + 10]))
            gc.freeze()
            # First, so that the other phases find the games well under way.
            top = await phase(f"{name}, flat out", node, tables, args.moves, 0)
            for table in tables[::100]:
                if isinstance(table, PlayedTable):
                    await table.add_deaf_spectator()
            await phase(f"{name}, every 2 s", node, tables, args.seconds // 2, 2)
            await phase(f"{name}, every 0.2 s", node, tables, args.seconds * 5, 0.2)
    for table in tables:
        table.close()
    return top, tables


def read_back(db: str, tables: list[RelayedTable]) -> None:
    """The node was killed outright, so this finds only what it had stored."""
    seen = {
        name: seq for table in tables if isinstance(table, PlayedTable) for name, seq in table.played.items()
    }
    lost = 0
    with closing(open_database(db)) as database:
        for name, seq in seen.items():
            stored = StoredTable()
            stored.replay(decoded(database.changes(name), 0), logged=0)
            lost += abs(seq - (stored.play.seq if stored.play else 0))
    actions = sum(seen.values())
    print(f"Of {actions:,} actions seen in {len(seen):,} games, {lost} are lost or doubled in the database.")
    if Path(db).is_file():
        print(f"The database takes {Path(db).stat().st_size / actions:.0f} bytes an action.")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=200, help="for each table, flat out")
    parser.add_argument("--seconds", type=int, default=20, help="of each paced phase")
    parser.add_argument("--db", help="an empty database, in place of a temporary SQLite file")
    args = parser.parse_args()
    make_room_for_connections()
    gc.set_threshold(100_000)
    print(f"{args.tables:,} tables of four; the engine is {'compiled' if is_compiled() else 'pure Python'}.")
    print(HEADINGS)
    relay, _ = await measure("relay", [str(Path(__file__).with_name("load_relay.py"))], RelayedTable, args)
    with tempfile.TemporaryDirectory() as folder:
        db = args.db or f"{folder}/load.db"
        serve = ["-m", "dorehami", "serve", "--host=127.0.0.1", "--port=0", f"--db={db}"]
        ours, tables = await measure(
            "dorehami", serve + [f"--limit={limit}" for limit in LIMITS], PlayedTable, args
        )
        print(
            f"Flat out: {ours[0] / relay[0]:.2f} of the relay's rate, {ours[1] / relay[1]:.2f} by CPU time."
        )
        read_back(db, tables)


if __name__ == "__main__":
    asyncio.run(main())
