"""Strangers find each other from the first page, mute each other, and are removed."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server, Table, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def public(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), "--open-tables", "--limit=play_now_seconds=600") as server:
        yield server


def tap(page, *names):
    for name in names:
        page.locator(f"[data-do={name}]").last.click()


def say(page, text):
    page.locator("[name=say]").fill(text)
    tap(page, "say")
    expect(page.locator(".chat-line").last).to_contain_text(text)


def first_page(open_page, server):
    page = open_page()
    page.goto(server.url)
    return page


def test_a_listed_lobby_is_found_and_a_spectator_is_muted_and_removed(public, open_page):
    table = public.create(lobby=True)
    host = open_page(saved=[table.saved(0)])
    table.open_in(host)
    host.click("[name=listed]")
    expect(host.locator("[name=listed]")).to_be_checked()
    guest = first_page(open_page, public)
    tap(guest, "listed-table", "chat")
    say(guest, "boo")
    tap(host, "chat")
    expect(host.locator(".chat-line")).to_have_count(1)
    host.click("dialog [data-do=others]")
    host.click("[data-other=spectator] [data-do=mute]")
    expect(host.locator(".chat-line")).to_have_count(0)
    guest.reload(), host.reload()
    tap(guest, "chat"), tap(host, "chat")
    say(guest, "boo again"), say(host, "quiet")
    expect(host.locator(".chat-line")).to_have_count(1)
    host.click("dialog [data-do=others]")
    tap(host, "remove-spectator", "confirm")
    expect(guest.locator("[data-screen=message]")).to_be_visible()
    guest.reload()
    expect(guest.locator("[data-screen=message]")).to_be_visible()
    assert table.get()["table"]["spectators"] == 0


def test_play_now_lasts_through_a_reload_and_ends_with_back(public, open_page):
    pages = [first_page(open_page, public) for _ in range(4)]
    sara, omid = pages[:2]
    sara.dblclick("[data-do=play-now]")
    tap(omid, "play-now")
    expect(sara.locator("[data-seat]")).to_have_count(2)
    table = Table(public, sara.url.rpartition("/")[2], [])
    sara.reload()
    expect(sara.locator("[data-do=leave]")).to_be_visible()
    omid.go_back()
    wait_for(lambda: len(table.get()["table"]["seats"]) == 1, seconds=8)
    expect(omid.locator("[data-games=unfinished]")).to_have_count(0)
    omid.go_forward()
    omid.wait_for_selector("[data-screen=waiting]")
    for page in pages[1:]:
        tap(page, "play-now")
    for page in pages:
        expect(page.locator("main.table")).to_be_visible()
        assert page.url == table.link
    assert [seat["bot"] for seat in table.get()["table"]["seats"]] == [None] * 4


def test_nothing_of_it_is_shown_or_fetched_by_default(server, open_page):
    page, asked = open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url, wait_until="networkidle")
    expect(page.locator("[data-do=play-now]")).to_have_count(0)
    tap(page, "friends", "chat")
    page.wait_for_selector("[name=say]")
    assert [url for url in asked if "strangers" in url or "open-tables" in url] == []


def test_a_game_that_is_kept_on_the_device_still_shows_the_servers_open_tables(public, open_page):
    page = open_page(service_workers="allow")
    page.goto(public.url)
    tap(page, "keep")
    page.wait_for_selector("[data-kept=yes]")
    page.reload()
    expect(page.locator("[data-do=play-now]")).to_be_visible()
