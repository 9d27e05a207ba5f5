"""Start-up beside the number of stored games, and the time to open a game beside its length.

python bench/load_opening.py [--games 100000] [--moves 20000]
"""

import argparse
import random
import tempfile
from contextlib import closing
from itertools import pairwise

import httpx
from load import running
from load_players import SEATS

from dorehami import editions
from dorehami.server.clock import now
from dorehami.server.storage.database import Database, Row, encoded
from dorehami.server.storage.opening import open_database
from dorehami.table.draft import Draft
from dorehami.table.new_tables import new_table
from dorehami.table.stored import Listing

RUNS = 3


def store_game(database: Database, table: str, moves: int) -> None:
    """One revision for each move, as people's moves are stored. These four are too rich to go out."""
    seats = [{"name": str(seat)} for seat in range(SEATS)]
    wanted = {"edition": "classic", "seats": seats, "options": {"starting_cash": 10**6}}
    revisions, dice = [], random.Random(1)
    draft, _ = new_table(wanted, editions.load("classic"), dice, now())
    for number in range(moves + 1):
        revisions.append(encoded(table, draft.revision()))
        draft = Draft(draft.accept(), number)
        draft.started.forget_moves()
        seat = draft.started.game.waiting[0]
        legal = [action for action in draft.started.own_view(seat)["legal"] if action != "resign"]
        action = legal[0] if dice.random() < 0.8 else dice.choice(legal)
        draft.move({"seat": seat, "action": action, "by": "player", "key": f"{number:024x}"})
    append(database, revisions)


def append(database: Database, revisions: list[Row]) -> None:
    for start in range(0, len(revisions), 1000):
        database.append(revisions[start : start + 1000])


def seconds(db: str, tables: list[str]) -> list[float]:
    """Of a fresh server's CPU: to start, and then to open each of these tables. The best of a few runs."""
    runs = []
    for _ in range(RUNS):
        with running(["-m", "dorehami", "serve", "--host=127.0.0.1", "--port=0", f"--db={db}"]) as (
            node,
            port,
        ):
            used = [0.0]
            for path in ["/healthz", *(f"/api/tables/{table}" for table in tables)]:
                httpx.get(f"http://127.0.0.1:{port}{path}", timeout=120, trust_env=False).raise_for_status()
                used.append(sum(node.cpu_times()[:2]))
            runs.append([after - before for before, after in pairwise(used)])
    return [min(figures) for figures in zip(*runs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--moves", type=int, default=20_000)
    args = parser.parse_args()
    games = {"aaaaaaaaaa": 1, "bbbbbbbbbb": 1_000, "cccccccccc": args.moves}
    with tempfile.TemporaryDirectory() as folder, closing(open_database(f"{folder}/games.db")) as database:
        (empty,) = seconds(database.name, [])
        for table, moves in games.items():
            store_game(database, table, moves)
        change = database.changes("aaaaaaaaaa")[1]
        append(database, [Row(str(n), 0, change, Listing("playing", str(n))) for n in range(args.games)])
        full, _, usual, long = seconds(database.name, list(games))
    print(
        f"Start-up: {empty:.2f} s empty, {full:.2f} s with {args.games:,} tables ({full / empty:.2f} times)."
    )
    print(f"Opening a game: {usual:.2f} s at 1,000 moves, {long:.2f} s at {args.moves:,}.")


if __name__ == "__main__":
    main()
