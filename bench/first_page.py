"""The time from `python3 run.py` in a fresh clone to the first page, beside that of an earlier commit.

    python3 bench/first_page.py [--beside COMMIT]

It clones the last commit, so commit first. Each clone starts with empty pip and npm caches. It needs Linux or
macOS, and the package registries.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "a48a1a3"
NOT_INHERITED = ("DOREHAMI_", "PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY")


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def load_first_page(url):
    fetch = build_opener(ProxyHandler({})).open
    script = re.search(r'assets/[^"]+\.js', fetch(url).read().decode())[0]
    fetch(f"{url}/{script}").read()


def time_start(commit, folder):
    """The seconds on the clock and of the processor."""
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
    env |= {"PIP_CACHE_DIR": str(folder / "pip"), "npm_config_cache": str(folder / "npm"), "BROWSER": "true"}
    env |= {"DOREHAMI_HOST": "127.0.0.1", "DOREHAMI_PORT": "0", "DOREHAMI_DB": str(folder / "games.db")}
    began, used = time.monotonic(), processor_seconds()
    with subprocess.Popen(
        [sys.executable, "run.py"], cwd=clone, env=env, stdout=subprocess.PIPE, text=True
    ) as game:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in game.stdout)
            address = next(filter(None, found), None) or sys.exit(f"run.py at {commit} did not start")
            load_first_page(address[0])
            seconds = time.monotonic() - began
        finally:
            game.terminate()
    return seconds, processor_seconds() - used


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--beside", default=RELEASE, metavar="COMMIT", help="the first release if not given")
    head = subprocess.check_output(["git", "rev-parse", "--short", "HEAD"], cwd=ROOT, text=True).strip()
    times = []
    for commit in head, parser.parse_args().beside:
        with tempfile.TemporaryDirectory() as folder:
            clock, processor = time_start(commit, Path(folder))
        print(f"{commit}: {clock:.0f} s, and {processor:.0f} s of the processor", flush=True)
        times.append((clock, processor))
    clock, processor = (now / before for now, before in zip(*times, strict=True))
    print(f"Ratio: {clock:.2f}, and {processor:.2f} of the processor's time")


if __name__ == "__main__":
    main()
