"""Times the kept game's start beside bare Pyodide's, in one browser. It needs `npm ci` in web/.

python -m bench.page_start [ROUNDS]
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import FLAGS, find_browser
from tests.support.static_site import TYPES, StaticSite

PYODIDE = Path(__file__).parents[1] / "web/node_modules/pyodide"
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
BARE = """async () => {
    const began = performance.now(), worker = new Worker("worker.js", { type: "module" });
    await new Promise((done) => (worker.onmessage = done));
    return performance.now() - began;
}"""
# It taps "Play against bots" so long after the page began to load, and Roll as soon as that is offered.
FIRST_ROLL = """async (tapAt) => {
    const until = async (found) => {
        while (!found()) await new Promise((wake) => setTimeout(wake, 5));
        return found();
    };
    await until(() => performance.now() > tapAt);
    const play = await until(() => document.querySelector("[data-do=play-bots]"));
    const tapped = performance.now();
    play.click();
    await until(() => document.querySelector("main.table"));
    const shown = performance.now();
    await until(() => {
        document.querySelector("[data-deciding] [data-act=roll]")?.click();
        return Number(document.querySelector("main.table").dataset.seq) > 0;
    });
    return { tapped, shown, rolled: performance.now() };
}"""
SECONDS_ON_THE_FIRST_PAGE = 3


def timed(page: Page, url: str, script: str, *argument: object) -> object:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    return page.evaluate(script, *argument)


def main(rounds: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticSite(Path(folder)) as site,
        sync_playwright() as driver,
    ):
        bare = shutil.copytree(PYODIDE, site.root / "bare")
        (bare / "worker.js").write_text(BARE_WORKER)
        (bare / "index.html").write_text("<title>Pyodide</title>")
        TYPES.update({".mjs": "text/javascript", ".wasm": "application/wasm"})
        bare_url = f"http://127.0.0.1:{site.port}/bare/"
        browser = driver.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=find_browser(), args=FLAGS
        )
        page = browser.new_page()
        timed(page, bare_url, BARE)
        page.goto(site.url)
        page.wait_for_selector("[data-kept=yes]")
        figures: dict[str, list[float]] = {"first roll": [], "table after a late tap": []}
        for _ in range(rounds):
            base = timed(page, bare_url, BARE)
            at_once = timed(page, site.url, FIRST_ROLL, 0)
            later = timed(page, site.url, FIRST_ROLL, 1000 * SECONDS_ON_THE_FIRST_PAGE)
            print(f"bare {base:.0f} ms, tapping at once {at_once}, tapping later {later}")
            figures["first roll"].append(at_once["rolled"] / base)
            figures["table after a late tap"].append((later["shown"] - later["tapped"]) / base)
        for name, ratios in figures.items():
            print(f"{name}: {statistics.median(ratios):.2f} of bare Pyodide's start")
        browser.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
