"""Players and circles on a real server."""

from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.databases import command, sql
from tests.server.playing import Live
from tests.support.circles import Person, finish, new_token
from tests.support.server import Server, Table, wait_for


def test_a_game_and_its_rematch_count_by_themselves_and_are_reviewed(server):
    sara = Person(server, "Sara")
    circle = sara.make_circle()
    table = finish(sara.start_game(circle, "Sara", "<b>Omid</b>"), 1)
    rematch = Table(server, table.order(1, "rematch")["table"], table.tokens)
    wait_for(lambda: [each["table"] for each in sara.me()["circles"][0]["open"]] == [rematch.id])
    rematch.order(1, "start")
    finish(rematch, 1)
    wait_for(lambda: [game["reviewed"] for game in sara.circle(circle)["games"]] == [True, True])
    assert (sara.points(circle), sara.me()["wins"]) == ({"Sara": 2, "<b>Omid</b>": 0}, 2)
    assert sara.circle(circle)["season"]["lines"][1]["play"] < 0


def test_a_players_token_opens_their_seats_until_it_is_replaced(server):
    sara, table = Person(server, "Sara"), server.create()
    sara.follow(table, 1)
    leaked = Table(server, table.id, [sara.token])
    with Live(leaked, 0) as page:
        assert page.heard[0]["seats"] == [1]
        assert "code" not in page.order("say", seat=1, text="Hello")
        sara.about_me("replace_token", token=(token := new_token()))
        with pytest.raises(ConnectionClosed):
            page.order("pause")
    with Live(leaked, 0) as page:
        assert page.order("pause")["code"] == "not_your_seat"
    assert not table.get()["table"]["paused"]
    assert "seat" not in leaked.get(0) and sara.get("/api/me").status_code == 401
    sara.token = token
    assert (Table(server, table.id, [token]).get(0)["seat"], sara.me()["tables"]) == (1, [table.id])
    stored = str(sql(server.db, "SELECT * FROM documents"))
    assert not any(secret in stored for secret in (token, *table.tokens))


def test_nobody_reads_or_changes_a_circle_or_a_player_without_its_token(server):
    sara, stranger, table = Person(server, "Sara"), Person(server, "Eve"), server.create()
    circle = sara.make_circle()
    path, before = f"/api/circles/{circle}", sara.circle(circle)
    follow = {"type": "follow", "table": table.id, "tokens": table.tokens, "circle": circle}
    for headers in {}, table.proof(0), {"Authorization": f"Bearer {sara.invitation}"}:
        for read in "/api/me", "/api/me/export", path:
            assert server.http.get(read, headers=headers).status_code == 401
        for route in "/api/me/commands", f"{path}/commands":
            assert server.http.post(route, json={"type": "delete"}, headers=headers).status_code == 401
    refused = [
        stranger.get(path),
        stranger.get("/api/circles/0000"),
        stranger.send(circle, "add_member", name="Eve"),
        stranger.post("/api/me/commands", follow),
        stranger.post("/api/me/commands", follow | {"tokens": [], "circle": None}),
        stranger.send(circle, "peek", invitation="x" * 32),
        stranger.send(circle, "join", invitation="x" * 32),
        stranger.send(circle, "join", invitation=sara.invitation, member=0),
    ]
    assert [response.json()["code"] for response in refused] == [
        *["not_member"] * 4,
        *("not_your_seat", "bad_link", "bad_link", "no_such_member"),
    ]
    assert sara.circle(circle) == before
    assert sara.invitation not in str(sql(server.db, "SELECT * FROM documents"))


def test_a_circle_keeps_its_own_board_and_refuses_rules_that_do_not_fit(server):
    sara, content = Person(server, "Sara"), Path("tests/samples/monopoly-20.toml").read_bytes()
    upload = server.http.post("/api/editions?name=a.toml", content=content).json()
    circle = sara.make_circle(edition=upload["id"])
    again = server.http.post("/api/editions?name=board.json", json=sara.circle(circle)["board"])
    assert again.json()["edition"] == upload["edition"]
    assert sara.send(circle, "set_usual", usual={"options": {"no_such": True}}).json()["code"] == "bad_setup"
    sara.order(circle, "set_usual", usual={"edition": "champions", "minutes": 30})
    info = sara.circle(circle)
    assert (info["board"], info["game"], info["usual"]["minutes"]) == (None, "championspoly", 30)


def test_results_outlast_a_kill_a_prune_a_backup_and_a_copy(own, tmp_path, capsys):
    sara = Person(own, "Sara")
    circle = sara.make_circle()
    tables = [sara.start_game(circle, "Sara", "Omid") for _ in range(3)]
    for table in tables:
        finish(table, 1)
    own.kill()
    command(capsys, "prune", "--db", own.db, "--days", 0)
    own.start()
    wait_for(lambda: sql(own.db, "SELECT id FROM tables WHERE unheard IS NOT NULL") == [])
    command(capsys, "prune", "--db", own.db, "--days", 0)
    assert sql(own.db, "SELECT id FROM tables") == []
    assert (sara.points(circle), sara.me()["games"]) == ({"Sara": 3, "Omid": 0}, 3)
    own.stop()
    command(capsys, "backup", tmp_path / "backup.db", "--db", own.db)
    command(capsys, "copy-db", tmp_path / "backup.db", tmp_path / "copy.db")
    everything = "SELECT * FROM documents ORDER BY folder, name"
    assert sql(tmp_path / "copy.db", everything) == sql(own.db, everything) != []


def test_new_players_and_changes_are_limited(tmp_path):
    with Server(tmp_path, "--limit=players_per_hour=2", "--limit=circle_changes_per_minute=4") as server:
        sara = Person(server, "Sara")
        circle = sara.make_circle()
        refused = sara.post("/api/players", {"name": "Omid", "token": new_token()})
        assert refused.status_code == 429 and refused.headers["Retry-After"]
        assert [sara.send(circle, "add_member", name=name).status_code for name in "ab"] == [200, 429]
