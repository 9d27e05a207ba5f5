"""The end screen redoes the dice on plain http, and is not fooled by a server that lies about them."""

import copy
from collections import Counter

from playwright.sync_api import expect

from dorehami.engine.core.chance import Checkable
from dorehami.game import hosting
from tests.support import pages
from tests.support.audit import Display
from tests.support.driver import Driver
from tests.support.server import wait_for

SEATS = [{"name": 'سارا "😀" \\'}, {"bot": "medium"}, {"bot": "medium"}]
ALL_PASS = dict.fromkeys(["seal", "salt", "dice", "moves"], "passed")
FINDINGS = "(rows) => Object.fromEntries(rows.map(({ dataset }) => [dataset.finding, dataset.outcome]))"


def played(server, open_page, edition, moves):
    """Plays at least this many moves, or to the end, with the browser there for the start and the end."""
    table = server.create(edition, SEATS, lobby=True)
    page = open_page(Display(language="en"), [table.saved(0)])
    page.goto(pages.on_lan(table.link))
    wait_for(lambda: table.get()["table"]["seats"][0]["salted"])
    pages.do(page, "start")
    expect(page.locator("main.table")).to_be_visible()
    page.goto("about:blank")
    table.order(0, "step_away", seat=0)
    wait_for(lambda: (now := table.get(0))["winners"] or now["seq"] > moves)
    table.post(0, "commands", {"command": {"type": "time"}})
    wait_for(lambda: table.get(0)["winners"])
    table.post(0, "commands", {"command": {"type": "finish"}})
    page.goto(pages.on_lan(table.link))
    assert page.evaluate("typeof crypto.subtle") == "undefined"
    return table, page


def findings(page):
    Driver(page).tap("[data-do=check-dice]")
    expect(page.locator("[data-verdict]")).to_be_visible()
    return page.locator("[data-finding]").evaluate_all(FINDINGS)


def events_of(log):
    return [event for entry in log for event in entry["events"]]


def test_an_honest_game_passes_and_shows_each_players_faces(server, open_page):
    table, page = played(server, open_page, "champions", 200)
    assert findings(page) == ALL_PASS
    events = events_of(server.http.get(f"{table.path}/log").json()["log"])
    for seat in range(3):
        faces = Counter(die for event in events if event.get("seat") == seat for die in event.get("dice", []))
        shown = page.locator(".fair-bars").nth(seat).locator("small")
        expect(shown).to_have_text([str(faces[face]) for face in range(1, 7)])

    latecomer = open_page()
    latecomer.goto(table.link)
    assert findings(latecomer) == {"seal": "unseen", "salt": "unseen", "dice": "passed", "moves": "unseen"}
    expect(latecomer.locator("[data-verdict]")).to_have_attribute("data-verdict", "partly")


def another_die(record, log):
    """Makes the same change to the record and the log, so that only the secret can reveal it."""
    for told in record["moves"], events_of(log[1:]):
        dice = next(each["dice"] for each in told if each.get("dice"))
        dice[0] = dice[0] % 6 + 1


def another_card(record, log):
    event = next(event for event in events_of(log) if event["code"] == "drew")
    event["card"] = next(
        c["id"] for c in record["edition"]["decks"][event["deck"]] if c["id"] != event["card"]
    )
    next(move for move in record["moves"] if move["cards"])["cards"][0] = event["card"]


def another_game(record, log):
    """Forges a record that agrees with itself in every way."""
    record.update(hosting.start("classic", ["a", "b"], {}, Checkable("0" * 64, ["", ""])).record())


LIES = [
    (another_die, {"dice", "moves"}),
    (another_card, {"dice", "moves"}),
    (another_game, {"seal", "salt", "dice", "moves"}),
    (lambda record, log: record["chance"].update(secret="0" * 64), {"seal", "dice"}),
    (lambda record, log: record["moves"][3].update(action="resign"), {"moves"}),
    (lambda record, log: record["moves"][3].update(hash="0" * 64), {"moves"}),
    (lambda record, log: record["moves"].pop(), {"moves"}),
    (lambda record, log: record["edition"]["squares"][1].update(price=1), {"moves"}),
    (lambda record, log: log[0]["events"][0]["dice"].append(6), {"dice"}),
]


def test_each_lie_of_the_server_is_caught(server, open_page):
    table, page = played(server, open_page, "tehran", 400)
    honest = {part: server.http.get(f"{table.path}/{part}").json() for part in ("record", "log")}
    told = dict(honest)
    page.route("**/record", lambda route: route.fulfill(json=told["record"]))
    page.route("**/log", lambda route: route.fulfill(json=told["log"]))
    assert findings(page) == ALL_PASS
    for number, (lie, caught_by) in enumerate(LIES):
        told.update(copy.deepcopy(honest))
        lie(told["record"], told["log"]["log"])
        pages.do(page, "close")
        assert caught_by <= {name for name, outcome in findings(page).items() if outcome == "failed"}, number
        expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "failed")


def test_a_bankers_game_says_that_its_dice_cannot_be_checked(server, sit):
    page = sit(server.create(banker=True), 0, 1).page
    pages.do(page, "menu", "fair")
    expect(page.locator("[data-verdict=banker]")).to_be_visible()


def test_a_salt_that_came_too_late_for_the_start_raises_no_false_alarm(server, open_page):
    table = server.create()
    key, saved = table.saved(0)
    page = open_page(saved=[(key, saved | {"witness": {"salt": "a" * 32}})])
    page.goto(table.link)
    expect(page.locator("main.table")).to_be_visible()
    table.act(1, "resign")
    assert findings(page) == ALL_PASS | {"salt": "unseen"}
