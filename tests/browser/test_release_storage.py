"""What the first release left in a browser still opens. The samples are never written again."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.support import pages
from tests.support.driver import Driver
from tests.support.server import Server

SAMPLES = Path(__file__).parents[1] / "samples" / "browser-storage"


def chosen(page, group):
    return page.locator(f"[name={group}] [aria-pressed=true]").last


def test_the_releases_seats_evidence_and_settings_hold(tmp_path, open_page):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
    stored = json.loads((SAMPLES / "local-storage-1.json").read_text("utf-8"))
    page = open_page(saved=[(key, json.loads(text)) for key, text in stored.items()], tips=True)
    with Server(tmp_path) as server:
        page.goto(server.url)
        expect(page.locator("html")).to_have_attribute("lang", "en")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(chosen(page, "game")).to_have_attribute("value", "championspoly")
        pages.do(page, "bot-setup")
        expect(page.locator("[name=name]")).to_have_value("سارا")
        expect(page.locator(".stepper input")).to_have_value("1")
        expect(chosen(page, "level")).to_have_attribute("value", "easy")
        expect(chosen(page, "preset")).to_have_attribute("value", "quick")
        pages.do(page, "close")
        pages.choose(page, "game", "monopoly")
        expect(chosen(page, "edition")).to_have_attribute("value", "tehran")
        pages.do(page, "menu")
        for switch in "sound", "tips":
            expect(page.locator(f"[name={switch}]")).not_to_be_checked()
        page.click("[name=tips]")
        pages.do(page, "close")

        expect(page.locator("[data-games=finished] .home-winner")).to_contain_text("Kaveh")
        page.click("[data-games=finished] a.row")
        pages.do(page, "check-dice")
        expect(page.locator("[data-outcome=passed]")).to_have_count(4)

        page.goto(server.url)
        page.click("[data-games=unfinished] a.row")
        player = Driver(page)
        player.expect("roll")
        expect(page.locator(".ask h2 .who")).to_have_text("سارا")
        # The tip about the board would show now, had the release not marked it as seen.
        expect(page.locator("[data-note=tip]")).to_have_count(0)
        player.act("roll")
        page.close()
