"""A tournament as its organiser, an entrant's phone and a TV see it."""

import re
from functools import partial

import openpyxl
import pytest
from playwright.sync_api import expect

from dorehami import editions
from tests.support import pages
from tests.support.audit import Display
from tests.support.other_browsers import chromium_94
from tests.support.server import wait_for
from tests.support.short_game import wait_to_see
from tests.support.tournaments import Cup, resign_down_to_one

TV = (1920, 1080)
ALL_FITS = """() => [...document.querySelectorAll(".cup-tv-part")].every((part) =>
    part.scrollHeight <= part.clientHeight && parseFloat(getComputedStyle(part).fontSize) >= 14)"""


def open_own_link(open_page, cup, token):
    page = open_page()
    page.goto(f"{cup.server.url}/cup/{cup.id}#{token}")
    return page


def join(page, name):
    page.locator("[name=name]").fill(name)
    pages.do(page, "join")
    expect(page.locator(".cup-news")).to_be_visible()


def test_a_phone_joins_by_the_code_and_goes_to_each_of_its_tables(server, open_page):
    cup = Cup.create(server, [], rounds=1)
    phone = open_page()
    phone.goto(server.url)
    pages.do(phone, "code")
    phone.locator("[name=code]").fill(cup.code.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")))
    pages.do(phone, "send-code")
    join(phone, "سارا")
    cup.tokens.append(None)
    for name in ("Omid", "Nika", "Dara"):
        cup.join(name)
    for _ in range(2):
        cup.next_round()
        ((table, entrants),) = cup.tables()
        expect(phone).to_have_url(table.link)
        wait_for(lambda: table.get()["table"]["seats"][entrants.index(0)]["online"])  # noqa: B023
        resign_down_to_one(table, entrants)
    pages.do(phone, "cup")
    expect(phone.locator(".cup-champion")).to_contain_text("سارا")


@pytest.mark.slow
def test_an_organiser_runs_an_evening(server, open_page):
    page, late, tv = open_page(), open_page(), open_page(Display(TV))
    page.goto(server.url)
    pages.do(page, "cup")
    page.locator("[name=title]").fill("<b>جام</b>")
    pages.do(page, "create")
    code = page.locator("[data-code]").get_attribute("data-code")
    cup = Cup(server, page.url.rpartition("/")[2], code, None, [])
    tv.goto(f"{page.url}/tv#{code}")
    for name in ("Omid", "Nika", "Dara"):
        cup.join(name)
    pages.do(page, "add-bot")
    expect(tv.locator(".cup-entrants li")).to_have_count(4)
    expect(tv.locator("h1")).to_have_text("<b>جام</b>")
    pages.do(page, "start", "pause")
    expect(tv.locator(".cup-clock")).to_have_attribute("data-paused", "true")

    late.goto(f"{page.url}#{code}")
    join(late, "کیان")
    pages.do(page, "arrival", "seat-instead")
    expect(late.locator("[data-notice=paused]")).to_be_visible()
    expect(late.locator("[data-do=resume]")).to_have_count(0)
    expect(late.locator("main.table")).to_contain_text("کیان")
    expect(late.locator("main.table")).not_to_contain_text(cup.get()["entrants"][3]["name"])
    pages.do(page, "resume")
    expect(late.locator("[data-notice=paused]")).to_have_count(0)

    page.locator("[name=part] [value=standings]").click()
    page.locator("[data-entrant='0'] [data-do=manage]").click()
    pages.do(page, "replace")
    expect(tv.locator(".cup-standings [data-entrant='0'] .chip")).to_be_visible()
    page.locator("[name=part] [value=tables]").click()
    pages.do(page, "correct")
    for seat in range(4):
        page.locator(f"[name=place-{seat}] [value='{seat + 1}']").click()
    pages.do(page, "save")
    expect(tv.locator(".cup-points")).to_have_text(["۳", "۲", "۱", "۰", "۰"])
    with page.expect_download() as download:
        pages.do(page, "download")
    with download.value.path().open("rb") as file:
        assert [row[2] for row in openpyxl.load_workbook(file).active.values][1:] == [3, 2, 1, 0, 0]
    first = late.url
    page.locator("[data-do=start]").dispatch_event("click", {"detail": 2})
    assert page.locator("[data-do=start]").get_attribute("aria-busy") == "false"
    pages.do(page, "start")
    expect(late).not_to_have_url(first)


@pytest.mark.slow
def test_an_own_board_is_played_however_soon_the_tournament_is_made(server, open_page):
    board = {"format": 1, "id": "ours", "draft": {**editions.load("classic"), "name": "محلهٔ ما"}}
    page = open_page(saved=[("dorehami.1.boards", [board])])
    page.goto(f"{server.url}/cup")
    page.wait_for_selector("[data-do=own-board]")
    page.evaluate("""async () => {
        document.querySelector("[data-do=own-board]").click();
        await new Promise(requestAnimationFrame);
        document.querySelector("[data-do=create]").click();
    }""")
    expect(page.locator("[data-screen=cup] .lobby-aside")).to_contain_text("محلهٔ ما")


@pytest.mark.slow
def test_an_own_link_brings_a_place_to_another_device_and_a_plain_link_only_watches(server, open_page):
    cup = Cup.create(server)
    expect(open_own_link(open_page, cup, cup.tokens[2])).to_have_url(re.compile("/t/"))
    organiser = open_own_link(open_page, cup, cup.token)
    expect(organiser.locator("[data-do=pause]")).to_be_visible()
    assert cup.token not in organiser.url
    watcher = open_own_link(open_page, cup, "")
    expect(watcher.locator(".cup-table")).to_be_visible()
    expect(watcher.locator("[data-do=pause], [data-do=correct], [data-do=invite], form")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("entrants", "size"), [(16, 4), (64, 4), (64, 2)])
def test_chromium_94_fits_every_table_and_entrant_on_a_tv(server, browser, entrants, size):
    cup, errors = Cup.create(server, entrants, table_size=size, minutes=45), []
    with chromium_94(browser.browser_type, TV) as tv:
        tv.on("pageerror", lambda error: errors.append(str(error)))
        tv.goto(f"{server.url}/cup/{cup.id}/tv")
        wait_to_see(tv, ".cup-clock")
        resign_down_to_one(*cup.tables()[0])
        wait_to_see(tv, ".cup-table[data-done=true]")
        assert tv.evaluate("document.querySelectorAll('.cup-standings tbody tr').length") == entrants
        wait_for(partial(tv.evaluate, ALL_FITS))
    assert errors == []
