"""The game on a device: its download, flight mode, a killed page, two tabs, a full store, a new release."""

import gzip
import json
import random
import re
from itertools import count

import psutil
import pytest
from playwright.sync_api import Error, expect

from dorehami import Game
from tests.browser.positions import TEHRAN, changed
from tests.support import pages
from tests.support.audit import Display, faults
from tests.support.browsers import FLAGS, LAN_HOST, find_browser
from tests.support.device import Device, replayed
from tests.support.driver import Driver
from tests.support.server import Server, wait_for
from tests.support.static_site import StaticSite
from tests.support.words import messages

ENGLISH = Display(language="en")
WORDS = messages("en")
REVIEW_MS = 900_000
SHOWN = "() => Number(document.querySelector('main.table').dataset.seq)"


class Phone:
    """A browser with a profile on disk, which can be closed or killed and then started again."""

    def __init__(self, browser, folder):
        self.kind, self.profile, self.errors = browser.browser_type, folder / "profile", []

    def start(self):
        self.context = self.kind.launch_persistent_context(
            self.profile,
            executable_path=find_browser(),
            args=FLAGS,
            viewport={"width": 390, "height": 844},
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(60_000)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return page

    def kill(self):
        mine = f"--user-data-dir={self.profile}"
        for process in psutil.Process().children(recursive=True):
            try:
                if mine in " ".join(process.cmdline()):
                    process.kill()
            except psutil.Error:
                pass
        self.context.close()


@pytest.fixture
def phone(browser, tmp_path):
    """Gives a phone that has loaded the site once, and been restarted after the site's host has gone."""
    phone = Phone(browser, tmp_path)
    phone.start()
    with StaticSite(tmp_path / "host") as site:
        phone.url = site.url
        phone.open(site.url).wait_for_selector("[data-kept=yes]")
    phone.context.close()
    phone.start()
    yield phone
    phone.context.close()
    assert phone.errors == []


def table_id(page):
    return re.search(r"/t/([\w-]+)", page.url)[1]


def play_bots(page, game="monopoly", pace="instant"):
    pages.choose(page, "game", game)
    pages.do(page, "play-bots")
    page.wait_for_selector("main.table")
    pages.do(page, "menu")
    pages.choose(page, "pace", pace)
    pages.do(page, "close")
    return Driver(page)


def play_some(player, decisions):
    played = count()
    player.play_until(lambda kind: next(played) == decisions)


def downloaded(page, button):
    with page.expect_download() as download:
        pages.do(page, button)
    return download.value.path().read_bytes()


@pytest.mark.parametrize(
    ("game", "decisions"),
    [
        ("monopoly", 4),
        *(pytest.param(game, 400, marks=pytest.mark.slow) for game in ("monopoly", "championspoly")),
    ],
)
def test_a_game_is_played_to_its_review_with_the_host_gone(phone, game, decisions):
    page = phone.open(phone.url)
    player = play_bots(page, game)
    play_some(player, decisions)
    if player.kind() != "over":
        pages.do(page, "menu", "call-time", "confirm")
        player.play_out()
    if page.locator("[data-do=finish]").count():
        pages.do(page, "finish")
    expect(page.locator(".standings [data-winner]").first).to_be_visible()

    record = json.loads(downloaded(page, "record"))
    again = Game.replay(record)
    assert again.winners
    assert again.record() == record

    pages.do(page, "review")
    expect(page.locator(".review-line")).to_have_count(4, timeout=REVIEW_MS)
    page.reload()
    pages.do(page, "replay", "following", "play-on", "start")
    expect(page.locator("main.table")).to_be_visible()
    assert replayed(page, table_id(page))[0].play.game.record()["start"]


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.slow)])
def test_a_killed_page_loses_no_shown_move_and_plays_none_twice(phone, kills):
    chance = random.Random(kills)
    page = phone.open(phone.url)
    play_some(play_bots(page, pace="fast"), 1)
    link, earlier = page.url, replayed(page, table_id(page))[1]
    for kill in range(kills):
        player = Driver(page)
        if player.kind() == "over":
            pages.do(page, "rematch")
            expect(page).not_to_have_url(link)
            player.play_until(lambda kind: True)
            link, earlier = page.url, []
        taps = 0
        for _ in range(chance.randrange(1, 12)):
            taps += player.step()
            page.wait_for_timeout(chance.choice([0, 5, 20, 150]))
        shown = page.evaluate(SHOWN)
        if kill % 3 == 2:
            phone.kill()
            phone.start()
        else:
            with pytest.raises(Error):
                page.goto("chrome://crash")
            page.close()
        page = phone.open(link)
        page.wait_for_selector("main.table")
        log = replayed(page, table_id(page))[1]
        assert log[-1]["seq"] >= shown
        assert log[: len(earlier)] == earlier
        # The page also ends turns and passes by itself, but each roll and purchase took a tap of its own.
        tapped = [
            entry
            for entry in log[len(earlier) :]
            if (entry["seat"], entry["action"]) in ((0, "roll"), (0, "buy"))
        ]
        assert len(tapped) <= taps
        earlier = log
    # The first page finds a game even if the browser lost its list.
    page.evaluate("localStorage.clear()")
    page.close()
    expect(phone.open(phone.url).locator(f"[data-games] a[href$='{table_id(page)}']")).to_have_count(1)


def test_a_cut_download_shows_its_progress_and_goes_on_from_the_files_that_it_has(tmp_path, open_page):
    page = open_page(ENGLISH, service_workers="allow")
    with StaticSite(tmp_path) as site:

        def parts():
            return [path for path in site.sent if path.endswith(".bin")]

        site.drops = lambda path: path.endswith(".bin") and len(parts()) >= 6
        page.goto(site.url)
        expect(page.locator("[data-download=cut]")).to_contain_text(re.compile(r"[12](\.\d)?\W* of \W*\d"))
        assert faults(page) == []
        pages.choose(page, "game", "championspoly")
        page.reload()
        pages.do(page, "play-bots")
        expect(page.locator("[data-download=cut]")).to_be_visible()
        site.drops = lambda path: False
        expect(page.locator("main.table")).to_be_visible()
        assert len(parts()) == len(set(parts())) > 12
        assert not any("/extras/" in path for path in site.sent)
        needed = [path for path in site.folder.rglob("*.*") if "extras" not in path.parts]
        assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in needed) <= 7_000_000
    pages.excuse_outage(page)


def test_a_cut_just_after_the_first_page_needs_no_reload(tmp_path, open_page):
    page = open_page(ENGLISH, service_workers="allow")
    with StaticSite(tmp_path) as site:
        index = (site.folder / "index.html").read_text("utf-8")
        site.drops = lambda path: (
            path.rpartition("/")[2] not in index and not re.search("words-|rolldown", path)
        )
        page.goto(site.url)
        pages.do(page, "bot-setup", "play-these")
        expect(page.locator("dialog [data-download=cut]")).to_be_visible()
        pages.do(page, "close", "rules")
        expect(page.locator("[data-screen=home]")).to_have_count(0)
        site.drops = lambda path: False
        wait_for(lambda: page.evaluate("caches.match('kept-page').then(Boolean)"), 30)
        listed = "Object.keys(localStorage).some((key) => key.includes('.table.'))"
        wait_for(lambda: page.evaluate(listed), 30)
        page.wait_for_timeout(500)
        assert "#/rules" in page.url
        page.go_back()
        page.click("[data-games] a")
        expect(page.locator("main.table")).to_be_visible()
    page.errors[:] = [error for error in page.errors if "fetching the script" not in error]
    pages.excuse_outage(page)


def test_a_new_release_takes_over_whole_between_games(tmp_path, open_page):
    page = open_page(ENGLISH, service_workers="allow")
    with StaticSite(tmp_path) as site:
        page.goto(site.url)
        page.wait_for_selector("[data-kept=yes]")
        player = play_bots(page)
        play_some(player, 1)
        seq, old = player.seq(), page.get_attribute("meta[name=release]", "content")

        # The new release has one more file, which does not arrive at first.
        new, index = "assets/release-next.json", site.folder / "index.html"
        release = json.loads((site.folder / old).read_text())
        release["files"]["assets/more.svg"] = release["files"]["icon.svg"]
        (site.folder / "assets/more.svg").write_bytes((site.folder / "icon.svg").read_bytes())
        (site.folder / new).write_text(json.dumps(release))
        (site.folder / old).unlink()
        index.write_text(index.read_text("utf-8").replace(old, new), "utf-8")
        site.sent.clear()
        site.drops = lambda path: path.endswith("more.svg")
        for _ in "without the file", "with it":
            page.reload()
            page.wait_for_selector("main.table")
            site.drops = lambda path: False
        wait_for(lambda: page.evaluate("caches.match('next-page').then(Boolean)"))
        assert not any(path.endswith(".bin") for path in site.sent)
    page.reload()
    expect(page.locator("main.table")).to_have_attribute("data-seq", str(seq))
    expect(page.locator("meta[name=release]")).to_have_attribute("content", old)
    pages.do(page, "menu", "home")
    expect(page.locator("meta[name=release]")).to_have_attribute("content", new)
    page.click("[data-games] a")
    expect(page.locator("main.table")).to_have_attribute("data-seq", str(seq))
    pages.excuse_outage(page)


def test_a_second_tab_takes_the_game_and_the_first_can_take_it_back(site, sit):
    table = Device(site).seed(changed(TEHRAN), dice=[5, 3])
    first = sit(table, 0, display=ENGLISH)
    second = Driver(first.page.context.new_page())
    second.page.goto(table.link)
    second.act("roll")
    expect(first.page.locator("[data-screen=message]")).to_contain_text(WORDS["error-open_elsewhere"])
    pages.do(first.page, "retry")
    first.act("buy")
    expect(second.page.locator("[data-screen=message]")).to_be_visible()
    assert [entry["action"] for entry in table.log()] == ["start", "roll", "buy"]


def test_a_hidden_page_stops_its_clocks_and_comes_back_at_the_same_prompt(site, sit):
    table = Device(site).seed(changed(TEHRAN), decision_seconds=600)
    player = sit(table, 0, display=ENGLISH)
    hide = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.evaluate(hide, True)
    # The worker's clock jumps, as after a night's sleep.
    player.page.workers[0].evaluate("""async () => {
        await new Promise((wake) => setTimeout(wake, 300));
        const now = performance.now.bind(performance);
        performance.now = () => now() + 8 * 3600_000;
    }""")
    player.page.evaluate(hide, False)
    player.act("roll")
    assert table.get()["table"]["clocks"]["played"] < 600
    assert [entry["by"] for entry in table.log()] == ["table", "player"]


def test_a_full_store_is_named_and_loses_no_earlier_move(site, sit):
    table = Device(site).seed(changed(TEHRAN), dice=[5, 3], bots={1: "medium"})
    player = sit(table, 0, display=ENGLISH)
    page = player.page
    player.act("roll")
    worker = page.workers[0]
    worker.evaluate("""() => {
        const { add } = IDBObjectStore.prototype;
        self.room = 0;
        IDBObjectStore.prototype.add = function (...given) {
            if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
            return add.apply(this, given);
        };
    }""")
    player.tap("[data-act=buy]")
    expect(page.locator("[data-note=refusal]")).to_contain_text(WORDS["error-device_full"])
    assert player.seq() == table.get()["seq"] == 1
    worker.evaluate("room = 2")
    player.act("buy")
    player.tap("[data-act=end]")
    expect(page.locator("[data-screen=message]")).to_contain_text(WORDS["error-device_full"])
    assert table.get()["seq"] == 3
    worker.evaluate("room = Infinity")
    pages.do(page, "retry")
    wait_for(lambda: table.get()["seq"] > 3)


def test_a_refused_store_is_named(site, open_page):
    page = open_page(ENGLISH)
    with page.expect_worker() as worker:
        page.goto(site.url)
    worker.value.evaluate("""() => {
        IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };
    }""")
    pages.do(page, "play-bots")
    expect(page.locator("body")).to_contain_text(WORDS["error-device_refused"])


def test_a_static_site_on_plain_http_plays_and_says_what_it_cannot_do(site, open_page):
    page = open_page(ENGLISH)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(pages.on_lan(site.url))
    expect(page.locator("[data-kept=never]")).to_be_visible()
    expect(page.locator("[data-only-here]")).to_have_text(WORDS["device-no-server"])
    pages.do(page, "pass")
    for name in "Sara", "Omid":
        pages.take_seat(page, name)
    expect(page.locator("[data-link], [data-do=tv], [data-do=claim], [data-do=move-seat]")).to_have_count(0)
    assert faults(page) == []

    pages.do(page, "board")
    board = downloaded(page, "download-xlsx")
    pages.upload(page, "town.xlsx", board)
    pages.do(page, "use-board", "start")
    Driver(page).act("roll")
    page.reload()
    expect(page.locator("main.table")).to_have_attribute("data-seq", "1")
    assert all(url.startswith((pages.on_lan(site.url), "blob:")) for url in asked)
    assert LAN_HOST in page.url


def test_a_served_game_is_kept_and_a_game_begun_offline_moves_to_the_server(tmp_path, open_page):
    page, friend = open_page(ENGLISH, service_workers="allow"), open_page(ENGLISH)
    with Server(tmp_path) as server:
        page.goto(server.url)
        expect(page.locator("[data-do=keep]")).to_contain_text(re.compile(r"\d\W* MB"))
        page.context.set_offline(True)
        pages.do(page, "keep")
        expect(page.locator("[data-download=cut]")).to_be_visible()
        expect(page.locator("[data-do=keep]")).to_be_visible()
        page.context.set_offline(False)
        page.wait_for_selector("[data-kept=yes]")
        server.stop()
        page.reload()
        player = play_bots(page)
        play_some(player, 1)
        page.reload()
        page.wait_for_selector("main.table")
        before = replayed(page, table_id(page))[0].play.game
        pages.do(page, "menu", "to-server", "move-game")
        expect(page.locator("body")).to_contain_text(WORDS["error-offline"])
        assert not replayed(page, table_id(page))[0].room.paused

        server.start()
        uploads = []
        page.route("**/moved-games", lambda upload: uploads.append(upload))
        pages.do(page, "move-game")
        wait_for(lambda: replayed(page, table_id(page))[0].room.paused and uploads)
        uploads[0].continue_()
        pages.do(page, "give-seat", "make-code")
        shown = page.locator("dialog [data-code]").last
        expect(shown).to_have_attribute("data-code", re.compile(r"\d{8}"))
        code = shown.get_attribute("data-code")
        moved = server.http.get(f"/api/tables/{table_id(page)}").json()
        assert moved["table"]["last_hash"] == before.last_hash
        assert not moved["table"]["paused"]
        friend.goto(page.url)
        expect(pages.notice(friend, "watching")).to_contain_text(WORDS["device-moved-mark"])
        pages.do(friend, "claim")
        pages.type_code(friend, code)
        expect(pages.notice(friend, "watching")).to_have_count(0)
        page.goto(server.url)
        expect(page.locator("[data-games] li")).to_have_count(1)
        for each in page, friend:
            each.goto("about:blank")
            pages.excuse_outage(each)
