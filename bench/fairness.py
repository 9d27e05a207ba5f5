"""A player's wait for a bot's answer while another address does its worst. docs/scaling.md has the figures.

    python bench/fairness.py [--seconds 15] [--only NAME] [--python PATH]

The server has its default limits. The wait runs from sending a move to seeing the bot's next one, and is
counted in the server's own processor time, so that it does not depend on what else the machine is doing.
Everything is on loopback, and stops by itself.
"""

import argparse
import json
import multiprocessing
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from fairness_hog import HOGS, hog
from load import running
from websockets.sync.client import connect

from dorehami.server.launch import make_room_for_connections

PLAYER = {"X-Forwarded-For": "192.0.2.1"}
PLAINEST = ["reject", "pay", "roll", "buy", "decline", "end", "pass", "keep", "bankrupt", "mortgage", "sell"]
MOST_WAIT_SECONDS = 0.25
MOST_MEGABYTES = 600


def cpu_seconds(node: psutil.Popen) -> float:
    return sum(node.cpu_times()[:2])


def play(node: psutil.Popen, port: int, seconds: float) -> tuple[list[float], float]:
    """Gives the wait for each of the bot's turns, and the most memory that the server took."""
    seats = [{"name": "Sara"}, {"bot": "medium"}]
    wanted = {"edition": "classic", "seats": seats, "options": {"starting_cash": 10**5}}
    made = httpx.post(
        f"http://127.0.0.1:{port}/api/tables", json=wanted, headers=PLAYER, trust_env=False
    ).json()
    url, waits, memory = f"ws://127.0.0.1:{port}/api/tables/{made['id']}/live", [], 0.0
    with connect(url, additional_headers=PLAYER, proxy=None, ping_interval=None) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": made["tokens"][:1]}))
        view, until = json.loads(socket.recv(120))["views"][0], time.monotonic() + seconds
        while time.monotonic() < until:
            action = next(text for verb in PLAINEST for text in view["legal"] if text.startswith(verb))
            command = {"type": "act", "seat": 0, "action": action}
            began, answered, bot_moved = cpu_seconds(node), False, False
            socket.send(json.dumps({"type": "order", "key": str(time.monotonic()), "command": command}))
            while not answered or 0 not in view["waiting"]:
                message = json.loads(socket.recv(120))
                answered = answered or "key" in message or "done" in message
                view |= message.get("view", {}) | (message.get("own") or message.get("views") or [{}])[0]
                if not bot_moved and any(entry["by"] == "bot" for entry in message.get("log", ())):
                    waits.append(cpu_seconds(node) - began)
                    bot_moved = True
            memory = max(memory, node.memory_info().rss / 1e6)
            time.sleep(0.05)
    return waits, memory


def measure(names: list[str], args: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        where = ["--host=127.0.0.1", "--port=0", f"--db={folder}/games.db", "--trusted-proxy=127.0.0.1"]
        with running(["-m", "dorehami", "serve", *where], args.python) as (node, port):
            ready = multiprocessing.Event()
            other = multiprocessing.Process(target=hog, args=(port, names, args.seconds, ready), daemon=True)
            other.start()
            assert ready.wait(600), "the other address could not set its tables up"
            began = cpu_seconds(node)
            waits, memory = play(node, port, args.seconds)
            busy = (cpu_seconds(node) - began) / args.seconds
            assert other.is_alive(), "the other address failed"
            other.kill()
            other.join()
            disk = sum(file.stat().st_size for file in Path(folder).iterdir()) / 1e6
    name = "nothing" if not names else names[0] if len(names) == 1 else "all at once"
    figures = f"{len(waits):>7}{1000 * statistics.median(waits):>11.0f}{1000 * max(waits):>10.0f}"
    print(f"{name:<16}{figures}{busy:>7.0%}{memory:>11.0f}{disk:>9.0f}", flush=True)
    return max(waits) < MOST_WAIT_SECONDS and memory < MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--only", choices=[*HOGS, "all"])
    parser.add_argument(
        "--python", default=sys.executable, help="runs another installed version as the server"
    )
    args = parser.parse_args()
    make_room_for_connections()
    print(f"{'':<16}{'waits':>7}{'median ms':>11}{'worst ms':>10}{'CPU':>7}{'memory MB':>11}{'disk MB':>9}")
    runs = {None: [], **{name: [name] for name in HOGS}, "all": list(HOGS)}
    within = [measure(names, args) for name, names in runs.items() if args.only in (None, name)]
    if not all(within):
        sys.exit(f"A wait was over {MOST_WAIT_SECONDS} s, or the server took over {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
