"""Nobody holds the table up."""

import time

import pytest

from dorehami import editions
from tests.server.playing import OPENING, Live, log_of, play_on, refusal, refused
from tests.support.server import wait_for


def clocks(table):
    return table.get()["table"]["clocks"]


def test_a_stand_in_plays_when_the_clock_runs_out(server):
    table = server.seed(OPENING, decision_seconds=1)
    with Live(table, 1) as other:
        assert other.table["clocks"]["decision_seconds"] == 1
        other.until(lambda: other.state["seq"])
    assert [other.entries()[1][key] for key in ("seat", "action", "by")] == [0, "roll", "stand_in"]
    assert [seat["stand_in"] for seat in other.table["seats"]] == [True, False, False]


def test_a_stand_in_never_trades_and_leaves_when_its_player_acts(server):
    table = server.seed({"edition": "classic", "players": [{"owns": [1]}, {"owns": [39]}]}, dice=[4, 6])
    table.order(0, "step_away", seat=0)
    table.act(1, "offer 0 give 39 $1000 get 1")
    stood_in = [entry["action"] for entry in log_of(table) if entry["by"] == "stand_in"]
    assert stood_in == ["roll", "end", "reject 1"]
    table.act(0, "mortgage 1")
    assert not table.get()["table"]["seats"][0]["stand_in"]


def test_each_bid_has_the_short_clock(server):
    table = server.seed(OPENING, dice=[1, 2], decision_seconds=600, auction_seconds=1)
    with Live(table, 0) as player:
        player.order("act", seat=0, action="roll")
        assert player.table["clocks"]["decision_seconds"] == 600
        player.order("act", seat=0, action="decline")
        assert player.table["clocks"]["decision_seconds"] == 1
        player.until(lambda: any(entry["by"] == "stand_in" for entry in player.entries()))


def test_offers_do_not_wind_the_clock_back(server):
    table = server.seed({"edition": "classic", "players": [{"owns": [1]}, {}]}, decision_seconds=600)
    with Live(table, 0):
        wait_for(lambda: clocks(table)["decision_left"] < 599.8)
        table.act(0, "offer 1 give 1 get $50")
        assert clocks(table)["decision_left"] < 599.8


def test_most_of_those_present_vote_a_stand_in_for_one_who_has_gone(impatient):
    table = impatient.seed(OPENING, dice=[4, 6])
    with Live(table, 1) as one, Live(table, 2) as two:
        assert one.order("vote", seat=2)["code"] == "not_gone"
        one.until(lambda: one.table["seats"][0]["votable"])
        one.order("vote", seat=0)
        assert (one.table["seats"][0]["votes"], one.table["seats"][0]["stand_in"]) == ([1], False)
        two.order("vote", seat=0)
        two.until(lambda: two.view["waiting"] == [1])


def test_another_player_becomes_the_host_when_the_host_is_gone(impatient):
    table = impatient.seed(OPENING)
    with Live(table, 2) as stays:
        stays.until(lambda: stays.table["host"] == 2)
        assert stays.order("make_host", seat=1) == {}


def test_nothing_moves_and_no_clock_runs_in_a_pause(server):
    table = server.seed(OPENING, decision_seconds=600)
    table.order(1, "pause"), table.order(0, "step_away", seat=0)
    before = clocks(table)
    assert refusal(table.post(1, "actions", {"action": "resign"})) == (409, "paused")
    assert not before["running"] and clocks(table) == before and table.get()["seq"] == 0
    table.order(2, "resume")
    assert clocks(table)["running"] and log_of(table)[1]["by"] == "stand_in"


def test_clocks_wait_while_no_player_is_there(server):
    table = server.seed(OPENING, decision_seconds=600)
    with Live(table) as spectator:
        assert not spectator.table["clocks"]["running"]
        with Live(table, 2):
            spectator.until(lambda: spectator.table["clocks"]["running"])
        spectator.until(lambda: not spectator.table["clocks"]["running"])


def test_clocks_survive_a_restart_and_do_not_count_the_time_down(own):
    table = own.create("champions", decision_seconds=600)
    began = time.monotonic()
    with Live(table, 0):
        wait_for(lambda: clocks(table)["played"] > 1.2)
        own.stop()
    up = time.monotonic() - began
    own.start()
    after = clocks(table)
    assert 1.2 < after["played"] < up
    assert after["game_left"] == pytest.approx(90 * 60 - after["played"], abs=0.02)
    assert after["decision_left"] == pytest.approx(600 - after["played"], abs=0.02)


@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_the_game_clock_calls_time_once(server, edition):
    table = server.create(edition, minutes=0.002)
    wait_for(lambda: table.get(0)["view"]["time_called"])
    assert play_on(table)["view"]["ending"] == "time"
    assert [entry["seat"] for entry in log_of(table) if entry["action"] == "time"] == [None]


def test_paced_bots_move_one_at_a_time(server):
    table = server.create("classic", [{"bot": "easy"}] * 2, pace="fast")
    with Live(table) as watcher:
        watcher.until(lambda: watcher.state["seq"] >= watcher.first["seq"] + 3)
    assert all(len(message["log"]) <= 1 for message in watcher.heard[1:])


def won_by_cups(server, edition="champions"):
    for _ in range(20):
        table = server.create(edition, [{"name": "Sara"}, {"bot": "easy"}, {"bot": "easy"}, {"bot": "easy"}])
        table.order(0, "step_away", seat=0)
        if wait_for(lambda: table.get(0)["view"]["ending"]) == "cups":  # noqa: B023
            table.order(0, "come_back", seat=0)
            return table
    raise AssertionError("no game ended by cups")


def test_a_quick_win_may_be_extended_and_the_secret_waits_for_that(server):
    table = won_by_cups(server)
    with Live(table, 0) as host:
        target = host.view["cups_to_win"]
        assert host.table["can_extend"]
        assert refusal(server.http.get(f"{table.path}/record")) == (403, "may_extend")
        assert host.order("extend") == {}
    resumed = next(entry for entry in host.entries() if entry["action"] == "extend")
    assert resumed["events"][0] == {"code": "extended", "cups": target + 1}
    assert refused(table, 0, "extend") == "cannot_extend"


@pytest.mark.parametrize("declined", [True, False])
def test_a_game_whose_secret_is_out_is_not_extended(server, declined):
    table = won_by_cups(server)
    if declined:
        table.order(0, "finish")
    assert server.http.get(f"{table.path}/record").is_success
    assert refused(table, 0, "extend") == "cannot_extend"


def test_a_slow_win_is_not_extended(server):
    edition = editions.load("champions")
    strict = edition | {"amounts": edition["amounts"] | {"extend_minutes": 0}}
    upload = server.http.post("/api/editions?name=a.toml", content=editions.to_bytes(strict, ".toml")).json()
    assert refused(won_by_cups(server, upload["id"]), 0, "extend") == "cannot_extend"
