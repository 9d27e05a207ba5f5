"""Getting to the table, and keeping company there."""

import secrets
from pathlib import Path

import ifaddr
import pytest
import segno
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from dorehami import bots, editions
from dorehami.game.shapes import Odds
from dorehami.server.launch import lan_addresses
from dorehami.server.schema.__main__ import for_pydantic
from dorehami.server.schema.messages import Catalog
from dorehami.server.web.site import Site
from tests.server.playing import OPENING, Live, refusal, refused
from tests.support.server import Table

DRAFT = Path(__file__).parents[1] / "samples" / "champions-draft.toml"


@pytest.fixture
def lobby(server):
    return server.create("classic", 1, lobby=True)


def join(table, name, **more):
    table.tokens.append(secrets.token_hex(24))
    table.order(None, "join", name=name, token=table.tokens[-1], **more)


def seats(table, key="name"):
    return [seat[key] for seat in table.get()["table"]["seats"]]


def test_friends_join_and_the_host_starts(lobby):
    assert refused(lobby, 0, "start") == "too_few"
    assert refusal(lobby.post(0, "actions", {"action": "roll"})) == (409, "not_started")
    with Live(lobby, 0) as host:
        join(lobby, "امید", mark=5)
        lobby.order(0, "add_bot", bot="easy")
        lobby.order(0, "start")
        host.until(lambda: host.table["phase"] == "playing")
    assert [player["name"] for player in host.view["players"]] == ["Sara", "امید", "Bot 1"]
    assert seats(lobby, "mark") == [0, 5, 1]
    assert refused(lobby, None, "join", name="Late", token="t" * 32) == "started"
    assert refused(lobby, 1, "salt", seat=1, salt="0" * 16) == "started"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("add_bot", {"bot": "easy"}),
        ("remove", {"seat": 0}),
        ("configure", {"settings": {"hints": False}}),
        ("make_host", {"seat": 1}),
        ("time", {}),
    ],
)
def test_some_things_are_the_hosts(lobby, kind, fields):
    join(lobby, "Omid")
    assert (refused(lobby, 1, kind, **fields), refused(lobby, None, kind, **fields)) == (
        "not_host",
        "no_token",
    )


def test_names_and_marks_are_not_shared(lobby):
    join(lobby, "علی")
    for name in "sara", " SARA ", "علي":
        assert refused(lobby, None, "join", name=name, token="t" * 32) == "name_taken"
    assert refused(lobby, 1, "edit_seat", seat=1, mark=0) == "mark_taken"
    assert refused(lobby, 1, "edit_seat", seat=0, name="Mine") == "not_your_seat"
    lobby.order(0, "add_bot", bot="easy")
    lobby.order(1, "edit_seat", seat=1, mark=2)
    assert seats(lobby, "mark") == [0, 2, 1]


def test_a_table_seats_eight(lobby):
    for _ in range(7):
        lobby.order(0, "add_bot", bot="random")
    assert refused(lobby, None, "join", name="Ninth", token="t" * 32) == "table_full"


def test_names_stay_text_and_cannot_turn_a_sentence_round(lobby):
    for name in "<b>x</b>'; --", "علی\u200cرضا", "\u202eabc\nd":
        join(lobby, name)
    assert seats(lobby)[1:] == ["<b>x</b>'; --", "علی\u200cرضا", "abc d"]
    for name in "", " \u200c", "a\x00":
        assert refused(lobby, None, "join", name=name, token="t" * 32) == "bad_request"
    assert refused(lobby, None, "join", name="x" * 41, token="t" * 32) == "too_large"


def test_a_host_who_leaves_hands_over_and_a_repeat_removes_nobody_else(lobby):
    join(lobby, "Omid"), join(lobby, "Nika"), join(lobby, "Dara")
    for _ in range(2):
        assert lobby.post(0, "commands", {"key": "k", "command": {"type": "remove", "seat": 1}}).is_success
    lobby.order(0, "remove", seat=0)
    assert seats(lobby) == ["Nika", "Dara"]
    assert refused(lobby, 0, "start") == "not_your_seat"
    lobby.order(2, "start")


def test_a_key_is_its_senders_own(server):
    table = server.seed(OPENING)
    for seat in 0, 1:
        table.post(seat, "commands", {"key": "1", "command": {"type": "pause"}})
        assert table.get()["table"]["paused"]
        table.order(seat, "resume")


def test_the_host_chooses_the_edition_options_and_clocks(lobby):
    with Live(lobby) as watcher:
        lobby.order(0, "configure", settings={"options": {"speed_die": True}, "decision_seconds": 30})
        assert refused(lobby, 0, "configure", settings={"options": {"nonsense": 1}}) == "bad_setup"
        lobby.order(0, "configure", settings={"edition": "champions"})
        watcher.until(lambda: watcher.table["game"] == "championspoly")
    assert watcher.state["edition"] == editions.load("champions")
    assert (watcher.table["settings"]["options"], watcher.table["settings"]["decision_seconds"]) == ({}, 30)
    join(lobby, "Omid"), lobby.order(0, "start")
    assert refused(lobby, 0, "configure", settings={"edition": "classic"}) == "started"
    lobby.order(0, "configure", settings={"pace": "fast"})
    assert lobby.get()["table"]["settings"]["pace"] == "fast"


def test_a_code_in_any_digits_and_a_qr_code_lead_to_the_table(server, lobby):
    info = lobby.get(0)["table"]
    persian = info["code"].translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    for code in info["code"], f"{persian[:3]} {persian[3:]}":
        assert server.http.get(f"/api/codes/{code}").json() == {"id": lobby.id}
    assert refusal(server.http.get("/api/codes/1")) == (404, "no_table")
    assert info["link"] == lobby.link
    drawn = segno.make_qr(lobby.link, error="m").svg_inline(border=2).partition(' d="')[2].partition('"')[0]
    assert drawn.partition("h")[2] in server.http.get(f"{lobby.path}/qr.svg").text


def test_a_link_made_at_localhost_has_the_home_networks_address(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan0": "192.168.1.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.7", "10.0.0.2", "172.17.0.1"]
    site = Site(lan_url="http://192.168.1.7:8000")
    for host, link in (b"localhost:8000", site.lan_url), (b"salon.local:8000", "http://salon.local:8000"):
        assert (
            site.base_url(HTTPConnection({"type": "http", "scheme": "http", "headers": [(b"host", host)]}))
            == link
        )


def test_a_seat_moves_to_another_device_once(server):
    table = server.seed(OPENING)
    code = table.order(0, "move_seat", seat=0)["code"]
    moved = Table(server, table.id, ["n" * 32])
    with Live(table, 0) as old, Live(table) as new:
        assert new.order("claim", code="00", token="n" * 32)["code"] == "bad_code"
        assert new.order("claim", code=code, token="n" * 32) == {}
        old.until(lambda: not old.state["seats"])
    assert new.state["seats"] == [0]
    assert refused(table, None, "claim", code=code, token="o" * 32) == "bad_code"
    assert refusal(table.post(0, "actions", {"action": "roll"})) == (403, "not_your_seat")
    moved.act(0, "roll")


def test_players_and_spectators_chat(server):
    table = server.seed(OPENING)
    with Live(table, 0) as player, Live(table) as spectator:
        player.until(lambda: player.table["spectators"] == 1)
        assert spectator.order("say", seat=0, text="I resign")["code"] == "no_token"
        for _ in range(2):
            player.order("say", key="once", seat=0, text="<script>سلام</script>")
        spectator.order("react", reaction="clap")
    with Live(table) as later:
        lines = [(line["name"], line.get("text") or line["reaction"]) for line in later.first["chat"]]
    assert lines == [("Sara", "<script>سلام</script>"), (None, "clap")]


def test_a_rematch_has_the_same_seats_and_new_dice(server):
    table = server.seed({"edition": str(DRAFT), "players": [{}, {}]}, decision_seconds=99)
    assert refused(table, 1, "rematch") == "not_over"
    table.act(0, "resign")
    again = Table(server, table.order(1, "rematch")["table"], table.tokens)
    old, new = table.get()["table"], again.get()["table"]
    assert table.order(0, "rematch")["table"] == old["rematch"] == again.id
    assert (seats(again), new["settings"], new["phase"]) == (seats(table), old["settings"], "lobby")
    assert old["code"] is None and new["commitment"] != old["commitment"]
    again.order(1, "start")
    with Live(again) as watcher:
        assert watcher.first["edition"] == editions.load(DRAFT)


@pytest.mark.parametrize("suffix", [".toml", ".csv", ".xlsx"])
def test_an_uploaded_edition_is_played(server, lobby, suffix):
    edition = editions.load("champions")
    file = server.http.get(f"/api/editions/champions?as={suffix[1:]}").content
    assert editions.from_bytes(file, f"a{suffix}") == edition
    upload = server.http.post(f"/api/editions?name=شهر{suffix}", content=file).json()
    assert upload["edition"] == server.http.get(f"/api/editions/{upload['id']}").json() == edition
    lobby.order(0, "configure", settings={"edition": upload["id"]})
    lobby.order(0, "add_bot", bot="easy"), lobby.order(0, "start")
    with Live(lobby) as watcher:
        assert watcher.first["edition"] == edition
    odds = TypeAdapter(for_pydantic(Odds)).validate_json(
        server.http.get(f"{lobby.path}/odds").text, extra="forbid"
    )
    assert len(odds["squares"]) == len(edition["squares"])
    assert sum(odds["squares"]) + odds["in_jail"] == pytest.approx(1)


def test_a_faulty_upload_lists_its_faults_and_a_large_one_is_refused(server):
    faulty = DRAFT.read_bytes().replace(b"price", b"prise", 2)
    response = server.http.post("/api/editions?name=a.toml", content=faulty)
    assert refusal(response) == (422, "bad_edition")
    assert sum(fault["place"].startswith("line") for fault in response.json()["details"]["faults"]) >= 2
    assert refusal(server.http.post("/api/editions", content=b"#" * 300_000)) == (413, "too_large")


def test_every_choice_in_the_catalog_makes_a_table(server):
    catalog = TypeAdapter(for_pydantic(Catalog)).validate_json(
        server.http.get("/api/catalog").text, extra="forbid"
    )
    assert catalog["bots"] == list(bots.LEVELS)
    for game in catalog["games"]:
        edition = next(edition["id"] for edition in catalog["editions"] if edition["game"] == game["game"])
        for preset in game["presets"]:
            server.create(edition, 8, options=preset["options"], minutes=preset["minutes"])
        for option in game["options"]:
            for value in set(option.get("values", [True, False])) - {option["default"]}:
                server.create(edition, 8, options={option["name"]: value})
