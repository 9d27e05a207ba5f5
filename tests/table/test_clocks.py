"""The decision clock, the game clock, the bots' pace and the extension."""

import pytest

from dorehami import editions
from dorehami.table.protocol.refusals import Refuse
from tests.support.tables import OPENING
from tests.table.host import PATIENCE


def clocks(table):
    return table.get()["table"]["clocks"]


def test_a_stand_in_plays_when_the_clock_runs_out(host):
    table = host.seed(OPENING, decision_seconds=30)
    other = table.open(1)
    host.wait(29.9)
    assert other.table["clocks"]["decision_seconds"] == 30 and other.state["seq"] == 0
    host.wait(0.2)
    assert [other.entries()[1][key] for key in ("seat", "action", "by")] == [0, "roll", "stand_in"]
    assert table.seats("stand_in") == [True, False, False]


def test_a_stand_in_never_trades_and_leaves_when_its_player_acts(host):
    table = host.seed({"edition": "classic", "players": [{"owns": [1]}, {"owns": [39]}]}, dice=[4, 6])
    table.open(1), table.order(0, "step_away", seat=0)
    table.act(1, "offer 0 give 39 $1000 get 1")
    assert [entry["action"] for entry in table.log() if entry["by"] == "stand_in"] == [
        "roll",
        "end",
        "reject 1",
    ]
    table.act(0, "mortgage 1")
    assert table.seats("stand_in") == [False, False]


def test_each_bid_has_the_short_clock(host):
    table = host.seed(OPENING, dice=[1, 2], decision_seconds=600, auction_seconds=10)
    player = table.open(0)
    table.act(0, "roll")
    assert player.table["clocks"]["decision_seconds"] == 600
    table.act(0, "decline"), host.wait(8), table.act(1, "bid 10"), host.wait(9)
    assert (clocks(table)["decision_left"], table.seats("stand_in")) == (1, [False] * 3)
    host.wait(1)
    assert table.seats("stand_in") == [True, False, True]


def test_offers_do_not_wind_the_clock_back(host):
    table = host.seed({"edition": "classic", "players": [{"owns": [1]}, {}]}, decision_seconds=600)
    table.open(0), host.wait(20), table.act(0, "offer 1 give 1 get $50")
    assert clocks(table)["decision_left"] == 580


def test_nothing_moves_and_no_clock_runs_in_a_pause(host):
    table = host.seed(OPENING, decision_seconds=600)
    table.open(1), table.order(1, "pause"), table.order(0, "step_away", seat=0)
    before = clocks(table)
    host.wait(86_400)
    assert table.refused(1, "act", seat=1, action="resign") == "paused"
    assert not before["running"] and clocks(table) == before and table.get()["seq"] == 0
    table.order(2, "resume")
    assert clocks(table)["running"] and table.log()[1]["by"] == "stand_in"


def test_clocks_wait_while_no_player_is_there(host):
    table = host.seed(OPENING, decision_seconds=600)
    spectator = table.open()
    host.wait(100)
    player = table.open(2)
    assert spectator.table["clocks"]["running"]
    host.wait(5), player.close(), host.wait(100)
    assert not spectator.table["clocks"]["running"] and clocks(table)["played"] == 5


def test_a_request_counts_as_being_there_for_a_while(host):
    table = host.seed(OPENING)
    spectator = table.open()
    table.visit(1), host.wait(PATIENCE - 1)
    assert spectator.table["seats"][1]["online"]
    host.wait(100)
    assert not spectator.table["seats"][1]["online"] and clocks(table)["played"] == PATIENCE


def test_a_crash_puts_the_clocks_back_by_ten_seconds_at_most(host):
    table = host.create("champions", decision_seconds=600)
    table.open(0), host.wait(39), table.restart(), host.wait(1000)
    assert clocks(table) | {"played": 30, "game_left": 90 * 60 - 30, "decision_left": 570} == clocks(table)


@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_the_game_clock_calls_time_once(host, edition):
    table = host.create(edition, minutes=0.5)
    page = table.open(0)
    host.wait(29)
    assert not page.view["time_called"]
    host.wait(2)
    assert page.view["time_called"] and table.play_on()["view"]["ending"] == "time"
    assert [entry["seat"] for entry in table.log() if entry["action"] == "time"] == [None]


def test_paced_bots_roll_one_at_a_time_and_only_while_watched(host):
    table = host.create("classic", [{"bot": "easy"}] * 2, pace="normal")
    watcher = table.open()
    host.wait(20)
    rolls = [sum(entry["action"] == "roll" for entry in message["log"]) for message in watcher.heard]
    assert 5 < sum(rolls) < 20 and max(rolls) == 1
    watcher.close(), host.wait(PATIENCE)
    seq = table.get()["seq"]
    host.wait(1000)
    assert table.get()["seq"] == seq


def won_by_cups(host, edition="champions"):
    for _ in range(20):
        table = host.create(edition, [{"name": "Sara"}, {"bot": "easy"}, {"bot": "easy"}, {"bot": "easy"}])
        page = table.open(0)
        table.order(0, "step_away", seat=0)
        if page.view["ending"] == "cups":
            table.order(0, "come_back", seat=0)
            return table, page
    raise AssertionError("no game ended by cups")


def test_a_quick_win_may_be_extended_and_the_secret_waits_for_that(host):
    table, page = won_by_cups(host)
    target = page.view["cups_to_win"]
    assert page.table["can_extend"]
    with pytest.raises(Refuse, match="may still extend"):
        table.run(table.table.release_record(host.now))
    assert page.order("extend") == {}
    resumed = next(entry for entry in page.entries() if entry["action"] == "extend")
    assert resumed["events"][0] == {"code": "extended", "cups": target + 1}
    assert table.refused(0, "extend") == "cannot_extend"


@pytest.mark.parametrize("declined", [True, False])
def test_a_game_whose_secret_is_out_is_not_extended(host, declined):
    table, page = won_by_cups(host)
    table.order(0, "finish") if declined else page.close()
    table.run(table.table.release_record(host.now))
    assert table.refused(0, "extend") == "cannot_extend"


def test_a_slow_win_is_not_extended(host):
    edition = editions.load("champions")
    strict = host.upload(edition | {"amounts": edition["amounts"] | {"extend_minutes": 0}})
    assert won_by_cups(host, strict)[0].refused(0, "extend") == "cannot_extend"


@pytest.mark.parametrize(
    "commands",
    [
        [("pause", {}), ("step_away", {"seat": 0}), ("come_back", {"seat": 0}), ("resume", {})],
        [("configure", {"settings": {"auction_seconds": seconds}}) for seconds in (16, 15)],
        [("configure", {"settings": {"decision_seconds": seconds}}) for seconds in (None, 30)],
    ],
)
def test_nobody_winds_their_own_clock_back_for_ever(host, commands):
    table = host.seed(OPENING, decision_seconds=30)
    table.open(0)
    for _ in range(2):
        host.wait(20)
        for kind, fields in commands:
            table.order(0, kind, **fields)
    host.wait(10)
    assert table.log()[1]["by"] == "stand_in"


def test_a_new_decision_clock_starts_full_and_puts_no_vote_off(host):
    table = host.seed(OPENING)
    table.open(0), table.open(1), host.wait(PATIENCE - 5)
    table.order(0, "configure", settings={"decision_seconds": 30}), host.wait(5), table.restart()
    table.open(0), host.wait(5)
    assert clocks(table)["decision_left"] == 25 and table.seats("votable")[0]
