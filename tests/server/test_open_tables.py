"""The public list, "Play now" and removing a spectator, on one node and on two."""

import secrets
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from dorehami.server.tables import cluster
from dorehami.server.tables.public_list import MOST_SHOWN
from dorehami.table.protocol.fields import NAME_LENGTH
from tests.server.conftest import clean
from tests.server.playing import Live, refusal
from tests.support.server import Server, Table, wait_for

ARGUMENTS = ["--open-tables", "--limit=play_now_seconds=600"]


@pytest.fixture(scope="module")
def one(tmp_path_factory):
    yield from clean(Server(tmp_path_factory.mktemp("one"), *ARGUMENTS))


@pytest.fixture(scope="module", params=["one node", pytest.param("two nodes", marks=pytest.mark.slow)])
def nodes(request, tmp_path_factory):
    if request.param == "one node":
        yield [request.getfixturevalue("one")] * 2
        return
    folder, url = tmp_path_factory.mktemp("nodes"), request.getfixturevalue("postgres").new_database()
    with Server(folder, *ARGUMENTS, db=url) as first, Server(folder, *ARGUMENTS, db=url) as second:
        yield first, second
    assert "Traceback" not in first.output() + second.output(), first.output() + second.output()


def listed(server, kind):
    return [entry["id"] for entry in server.http.get("/api/open-tables").raise_for_status().json()[kind]]


def ask_to_play(server, token, edition="classic"):
    return server.http.post("/api/play-now", json={"edition": edition, "name": "Guest", "token": token})


def play_now(server, edition="classic", token=None):
    token = token or secrets.token_hex(24)
    return Table(server, ask_to_play(server, token, edition).raise_for_status().json()["id"], [token])


def test_a_server_has_none_of_it_unless_asked(server):
    assert server.http.get("/api/catalog").json()["open_tables"] is False
    assert refusal(server.http.get("/api/open-tables")) == (403, "open_tables_off")
    assert refusal(ask_to_play(server, "t" * 32)) == (403, "open_tables_off")


def test_every_node_lists_a_table_until_its_players_go(nodes):
    here, there = nodes
    table, private = here.create(lobby=True), here.create(lobby=True)
    with Live(table, 0) as sara, Live(private, 0):
        sara.order("set_listed", listed=True)
        assert wait_for(lambda: listed(there, "lobbies")) == [table.id]
        sara.order("start")
        assert (listed(here, "lobbies"), listed(here, "games")) == ([], [table.id])
    wait_for(lambda: listed(there, "lobbies") == listed(there, "games") == [])


def test_the_list_shows_the_newest_and_fits_one_notify_with_the_longest_names(one):
    with ExitStack() as pages:
        tables = [one.create(seats=[{"name": "🎲" * NAME_LENGTH}], lobby=True) for _ in range(MOST_SHOWN + 1)]
        for table in tables:
            pages.enter_context(Live(table, 0)).order("set_listed", listed=True)
        entries = one.http.get("/api/open-tables").json()["lobbies"]
    assert {entry["id"] for entry in entries} == {table.id for table in tables[1:]}
    longest = [entry | {"edition": "upload-" + "0" * 32, "game": "championspoly"} for entry in entries]
    assert len(cluster._to_json(["0" * 12, "playing", longest]).encode()) < 8000


def test_people_who_tap_at_once_fill_tables_of_four(nodes):
    with ThreadPoolExecutor(12) as threads:
        tables = list(
            threads.map(lambda nth: play_now(nodes[nth % 2], ["classic", "tehran"][nth // 6]), range(12))
        )
    assert list(Counter(table.id for table in tables).values()) == [4, 4, 4]
    assert len({(table.id, table.get(0)["seat"]) for table in tables}) == 12
    wait_for(lambda: all(table.get(0)["table"]["phase"] == "playing" for table in tables))
    assert listed(nodes[0], "games") == []


def test_a_second_tap_keeps_the_seat_and_the_last_to_leave_closes_the_lobby(nodes):
    first = play_now(nodes[0], "champions")
    assert play_now(nodes[1], "champions", first.tokens[0]).id == first.id
    assert len(first.get()["table"]["seats"]) == 1
    first.order(0, "remove", seat=0)
    assert play_now(nodes[1], "champions").id != first.id


def test_a_removed_spectator_is_dropped_and_cannot_connect_again(nodes):
    table = nodes[0].create()
    there = Table(nodes[1], table.id, table.tokens)
    with Live(table, 0) as sara, Live(there, device="a" * 32) as pest, Live(there) as released:
        spectator = pest.table["strangers"]["you"]
        sara.until(lambda: spectator in sara.table["strangers"]["watchers"])
        assert sara.order("remove_spectator", spectator=spectator) == {}
        with pytest.raises(ConnectionClosed):
            pest.until(lambda: False)
        sara.until(lambda: sara.table["strangers"]["watchers"] == ["0"])
        assert released.order("say", text="still here") == {}
    for node in table, there:
        with Live(node, device="a" * 32) as again:
            assert again.first["refusal"]["code"] == "removed"
    with Live(table, 1, device="a" * 32) as seated:
        assert seated.first["seats"] == [1]


@pytest.mark.slow
def test_a_damaged_lobby_traps_nobody_and_taps_have_a_limit(tmp_path):
    with Server(tmp_path, *ARGUMENTS, "--limit=play_now_per_minute=1") as server:
        first = play_now(server)
        refused = ask_to_play(server, "t" * 32)
        assert refusal(refused) == (429, "too_fast") and refused.headers["Retry-After"]
        server.stop()
        with closing(sqlite3.connect(server.db)) as db, db:
            db.execute("UPDATE log SET change = '{'")
        assert play_now(server.start()).id != first.id
