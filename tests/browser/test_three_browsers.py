"""Three browsers join by link and play to the end, reloading at every kind of decision.

No die is forced. The secret is picked so that, with the browsers' salts, a short game meets every kind.
"""

import itertools
from contextlib import ExitStack, closing
from random import SystemRandom

import pytest
from playwright.sync_api import expect

from dorehami import editions
from dorehami.engine.core.chance import Checkable
from dorehami.game import hosting
from dorehami.server.clock import now
from dorehami.table.new_tables import new_table
from tests.support import pages
from tests.support.audit import Display
from tests.support.browsers import FLAGS, find_browser
from tests.support.driver import OPEN, Driver
from tests.support.server import Table, open_database, store_new

NAMES = ["سارا", "Omid", "نگار"]
DISPLAYS = [Display(), Display((1440, 900), "en", "dark"), Display((360, 640))]
SALTS = [digit * 32 for digit in "abc"]
MOST_MOVES = 50
SHARED = {"roll", "end", "buy", "auction", "debt"}


def board(game, corners, deed, amounts):
    squares = [f'{{ name = "Square {n}", {corners.get(n) or deed.format(group=n // 4)} }}' for n in range(20)]
    return (
        f'format = 1\ngame = "{game}"\nname = "Short"\nsquares = [{", ".join(squares)}]\n{amounts}'.encode()
    )


# Any rent bankrupts its payer, and the bank's only house is always its last.
MONOPOLY = board(
    "monopoly",
    {n: 'kind = "rest"' for n in range(20) if n % 4 < 3} | {0: 'kind = "start"', 5: 'kind = "jail"'},
    'kind = "street", group = "g{group}", price = 60, house = 50, rent = ' + str([9000] * 6),
    "[amounts]\nhouses = 1",
)
CHAMPIONSPOLY = board(
    "championspoly",
    dict.fromkeys(range(4, 20, 4), 'kind = "cup", fee = 20, prize = 100, stars = [1, 5]')
    | {0: 'kind = "start"'},
    'kind = "club", group = "g{group}", stars = 2, price = 100, rent = 9000',
    "[amounts]\ncups_to_win = [4]",
)
GAMES = {
    "monopoly": (
        MONOPOLY,
        {"speed_die": True, "dealt_deeds": 1},
        SHARED | {"bus", "triple", "place", "lift"},
    ),
    "championspoly": (CHAMPIONSPOLY, {}, SHARED | {"match"}),
}


def next_action(game, seat, met):
    """Chooses what the page offers first, except to bring on an auction or a house to place."""
    pending, legal = game.pending, [str(action) for action in game.legal_actions(seat)]
    if pending.kind == "auction":
        return (
            f"bid {-(-pending.least // 10) * 10}" if game.view(seat)["pending"]["leader"] is None else "pass"
        )
    if pending.kind == "triple":
        return f"goto {(game.position()['players'][seat]['at'] + 1) % 20}"
    verbs = ["build"] * ("place" not in met) + ["decline"] * ("auction" not in met)
    verbs += ["roll", "buy", "bankrupt", "keep", "place", "move", "enter", "end"]
    return next((action for verb in verbs for action in legal if action.split()[0] == verb), None)


def plan(edition, options, kinds):
    """Finds the first secret whose game is short and meets every kind, with its moves and its winners."""
    for number in itertools.count():
        secret = f"{number:064x}"
        game, moves = hosting.start(edition, NAMES, options, Checkable(secret, SALTS)), []
        while game.pending and len(moves) < MOST_MOVES:
            seat, kind = game.waiting[0], game.pending.kind
            action = next_action(game, seat, {met for met, *_ in moves})
            if action is None:
                break
            game.apply(seat, action)
            moves.append((kind, seat, action))
        if game.winners and {kind for kind, *_ in moves} == kinds:
            return secret, moves, game.winners
        assert number < 50_000, "no secret gives such a game"


def empty_lobby(server, secret):
    wanted = {"edition": "classic", "seats": [], "lobby": True}
    draft, _ = new_table(wanted, editions.load("classic"), SystemRandom(), now())
    draft.room.secret = secret
    with closing(open_database(server.db)) as database:
        return Table(server, store_new(database, draft), [])


def play(driver, action):
    """Uses the keyboard, which no guard against double taps slows down."""
    page, building = driver.page, action.startswith("build")
    if building:
        page.press("[data-open=build]", "Enter")
    page.locator(f'[data-act="{action}"]{OPEN}').first.press("Enter")
    if action == "bankrupt":
        page.press("dialog [data-do=confirm]", "Enter")
    if building:
        page.keyboard.press("Escape")


@pytest.fixture(scope="module")
def browsers(browser):
    with ExitStack() as stack:
        more = [browser.browser_type.launch(executable_path=find_browser(), args=FLAGS) for _ in range(2)]
        yield [browser, *(stack.enter_context(closing(each)) for each in more)]


@pytest.mark.parametrize("name", GAMES)
def test_three_browsers_play_to_the_end_with_a_reload_at_every_kind_of_decision(
    name, server, browsers, open_page
):
    file, options, kinds = GAMES[name]
    secret, moves, winners = plan(editions.from_bytes(file, "short.toml"), options, kinds)
    table = empty_lobby(server, secret)
    key, saved = table.saved()
    host, _, lan = devices = [
        open_page(display, [(key, saved | {"witness": {"salt": salt}})], browser=browser)
        for display, salt, browser in zip(DISPLAYS, SALTS, browsers, strict=True)
    ]

    pages.join(host, table.link, NAMES[0])
    link = host.locator("[data-link]").inner_text()
    pages.join(devices[1], link, NAMES[1])
    pages.join(lan, pages.on_lan(link), NAMES[2])
    assert lan.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    pages.do(host, "board")
    pages.upload(host, "short.toml", file)
    pages.do(host, "use-board")
    expect(host.locator("dialog")).to_have_count(0)
    if options:
        pages.do(host, "table-rules")
        host.click("[name=speed_die]")
        pages.choose(host, "dealt_deeds", 1)
        pages.do(host, "done")
    expect(host.locator(".lobby-ready")).to_have_count(2)
    pages.do(host, "start")

    drivers, reloaded = [Driver(page) for page in devices], set()
    for seq, (kind, seat, action) in enumerate(moves):
        driver = drivers[seat]
        expect(driver.table).to_have_attribute("data-seq", str(seq))
        driver.expect(kind)
        if kind not in reloaded:
            asked = driver.page.locator(".ask h2").text_content()
            driver.page.reload()
            driver.expect(kind)
            expect(driver.page.locator(".ask h2")).to_have_text(asked)
            reloaded.add(kind)
        play(driver, action)

    assert reloaded == kinds
    for driver in drivers:
        driver.expect("over")

    assert table.get()["winners"] == winners
    pages.do(lan, "check-dice")
    expect(lan.locator("[data-verdict]")).to_have_attribute("data-verdict", "passed")
