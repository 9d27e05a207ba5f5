"""Who holds a seat, who is host, and votes for a stand-in."""

import pytest

from dorehami.table.presence import Attendance
from tests.support.tables import OPENING
from tests.table.host import PATIENCE


def test_most_of_those_present_vote_a_stand_in_for_one_who_has_gone(host):
    table = host.seed(OPENING, dice=[4, 6])
    one, two = table.open(1), table.open(2)
    host.wait(PATIENCE / 4 - 1)
    assert one.order("vote", seat=0)["code"] == one.order("vote", seat=2)["code"] == "not_gone"
    host.wait(1)
    assert one.table["seats"][0]["votable"]
    one.order("vote", seat=0)
    assert (one.table["seats"][0]["votes"], one.table["seats"][0]["stand_in"]) == ([1], False)
    two.order("vote", seat=0)
    assert two.view["waiting"] == [1]


def test_one_who_is_here_has_the_whole_of_the_tables_patience(host):
    table = host.seed(OPENING)
    table.open(0), table.open(1), host.wait(PATIENCE - 1)
    assert table.seats("votable") == [False] * 3
    host.wait(1)
    assert table.pages[1].table["seats"][0]["votable"]


def test_another_player_becomes_the_host_when_the_host_is_gone(host):
    table = host.seed(OPENING)
    stays = table.open(2)
    host.wait(PATIENCE - 1)
    assert stays.table["host"] == 0
    host.wait(1)
    assert stays.table["host"] == 2 and stays.order("make_host", seat=1) == {}


def test_a_seat_moves_to_another_device_once(host):
    table = host.seed(OPENING)
    code = table.order(0, "move_seat", seat=0)["code"]
    old, new = table.open(0), table.open()
    assert new.order("claim", code="00", token="n" * 32)["code"] == "bad_code"
    assert new.order("claim", code=code, token="n" * 32) == {}
    assert (old.state["seats"], new.state["seats"]) == ([], [0])
    assert table.refused(None, "claim", code=code, token="o" * 32) == "bad_code"
    assert table.refused(0, "act", seat=0, action="roll") == "not_your_seat"
    assert new.order("act", seat=0, action="roll") == {"seq": 1}


def test_a_code_lasts_ten_minutes(host):
    table = host.seed(OPENING)
    code = table.order(0, "move_seat", seat=0)["code"]
    host.wait(600)
    assert table.refused(None, "claim", code=code, token="n" * 32) == "bad_code"


def test_one_device_plays_several_seats(host):
    device = host.seed(OPENING, dice=[4, 6]).open(0, 1)
    assert [view["seat"] for view in device.state["views"]] == device.state["seats"] == [0, 1]
    device.order("act", seat=0, action="roll"), device.order("act", seat=0, action="end")
    assert ["roll" in view["legal"] for view in device.state["views"]] == [False, True]
    assert device.order("act", seat=2, action="resign")["code"] == "not_your_seat"


def test_a_vote_is_counted_again_when_a_voter_leaves(host):
    table = host.seed(OPENING, dice=[4, 6])
    gone, voter, other = table.open(0), table.open(1), table.open(2)
    gone.close(), host.wait(PATIENCE / 4), voter.order("vote", seat=0)
    assert [voter.table["seats"][0][key] for key in ("voters", "votes", "votes_needed")] == [[1, 2], [1], 2]
    other.close(), host.wait(PATIENCE / 4)
    assert voter.table["seats"][0]["stand_in"] and voter.view["waiting"] == [1]


def test_the_vote_of_one_who_has_left_does_not_count_until_they_return(host):
    table = host.seed({"edition": "classic", "players": [{}] * 4}, dice=[4, 6])
    one, two, _ = table.open(1), table.open(2), table.open(3)
    (
        host.wait(PATIENCE / 4),
        one.order("vote", seat=0),
        one.close(),
        host.wait(PATIENCE / 4),
        two.order("vote", seat=0),
    )
    assert [two.table["seats"][0][key] for key in ("votes", "votes_needed", "stand_in")] == [[2], 2, False]
    assert table.open(1).table["seats"][0]["stand_in"]


def test_neither_a_reload_nor_a_restart_carries_a_minority_vote(host):
    table = host.seed({"edition": "classic", "players": [{}] * 4})
    voter, _, other = table.open(1), table.open(2), table.open(3)
    (
        host.wait(PATIENCE / 4),
        voter.order("vote", seat=0),
        other.close(),
        host.wait(3),
        table.open(3),
        table.restart(),
    )
    assert table.open(1).table["seats"][0]["votes_needed"] == 2 and table.get()["seq"] == 0


def test_a_page_that_nobody_looks_at_does_not_block_a_vote_for_long(host):
    table = host.seed(OPENING, dice=[4, 6])
    table.open(0, 1)
    voter = table.open(2)
    (
        host.wait(PATIENCE),
        voter.order("vote", seat=0),
        host.wait(PATIENCE * 2 / 3 - 1),
        voter.order("vote", seat=0),
    )
    assert voter.state["seq"] == 0
    host.wait(1)
    assert voter.view["waiting"] == [1]


def test_a_player_who_is_out_has_no_vote_and_is_not_waited_for(host):
    table = host.seed(OPENING, dice=[4, 6])
    table.act(2, "resign")
    voter, out = table.open(1), table.open(2)
    host.wait(PATIENCE / 4)
    assert voter.table["seats"][0]["voters"] == [1] and out.order("vote", seat=0)["code"] == "out"
    voter.order("vote", seat=0)
    assert voter.view["waiting"] == [1]


def test_votes_last_until_the_decision_is_made(host):
    table = host.seed({"edition": "classic", "players": [{"owns": [1]}, {}, {}]}, dice=[1, 2])
    slow, voter, _ = table.open(0), table.open(1), table.open(2)
    host.wait(PATIENCE), voter.order("vote", seat=0)
    (
        slow.order("pause"),
        slow.order("step_away", seat=0),
        slow.order("come_back", seat=0),
        slow.order("resume"),
    )
    table.act(0, "mortgage 1")
    assert table.seats("votes")[0] == [1]
    table.act(0, "roll"), host.wait(PATIENCE)
    assert (table.seats("votable")[0], table.seats("votes")[0]) == (True, [])


def test_the_host_gives_a_lost_seat_back_in_sight_of_the_table(host):
    table = host.seed(OPENING)
    first, lost, third = table.open(0), table.open(1), table.open(2)
    assert first.order("move_seat", seat=1)["code"] == "not_gone"
    lost.close(), host.wait(PATIENCE / 4 - 1)
    assert first.order("move_seat", seat=1)["code"] == "not_gone" and not first.table["seats"][1]["can_give"]
    host.wait(1)
    assert third.order("move_seat", seat=1)["code"] == "not_your_seat" and first.table["seats"][1]["can_give"]
    code = first.order("move_seat", seat=1)["code"]
    assert third.table["seats"][1]["code_given"] and code not in str(third.heard)
    table.order(1, "step_away", seat=1), table.restart()
    third, new = table.open(2), table.open()
    assert new.order("claim", code=code, token="n" * 32) == {} and new.state["seats"] == [1]
    assert (
        third.table["seats"][1] | {"code_given": False, "taken_over": 1, "stand_in": False}
        == third.table["seats"][1]
    )
    assert table.refused(1, "pause") == "not_your_seat"


@pytest.mark.parametrize("ends", ["by a connection", "by a request", "by time"])
def test_the_hosts_code_is_void_if_the_owner_returns_first(host, ends):
    table = host.seed(OPENING)
    first = table.open(0)
    host.wait(PATIENCE / 4)
    code = first.order("move_seat", seat=1)["code"]
    if ends == "by a connection":
        table.open(1).close()
    elif ends == "by a request":
        table.visit(1), host.wait(2 * PATIENCE)
    else:
        host.wait(600)
    assert not first.table["seats"][1]["code_given"]
    table.restart()
    assert table.refused(None, "claim", code=code, token="n" * 32) == "bad_code"


def test_a_late_arrival_takes_over_a_bot_and_their_stand_in_is_not_that_bot(host):
    position = {"edition": "classic", "players": [{}, {"owns": [1]}], "turn": 1}
    table = host.seed(position, dice=[4, 6], bots={1: "medium"})
    first, late = table.open(0), table.open()
    late.order("claim", code=first.order("move_seat", seat=1)["code"], token="n" * 32)
    table.act(0, "offer 1 give $1000 get 1")
    assert table.seats("bot") == [None, None] and "reject 0" in late.view["legal"]
    late.order("step_away", seat=1)
    assert [table.log()[-1][key] for key in ("action", "by")] == ["reject 0", "stand_in"]


def test_whoever_takes_a_seat_over_may_use_its_old_keys(host):
    table = host.seed(OPENING | {"turn": 1}, dice=[1, 2])
    table.act(1, "roll", key="1")
    first, new = table.open(0), table.open()
    host.wait(PATIENCE / 4), new.order("claim", code=first.order("move_seat", seat=1)["code"], token="n" * 32)
    assert new.order("act", key="1", seat=1, action="buy") == {"seq": 2}


def test_a_stale_report_from_another_node_makes_no_bot_the_host(host):
    lobby = host.create("classic", [{"name": "Sara"}, {"bot": "easy"}], lobby=True)
    lobby.table.hear("another", Attendance(frozenset({0}), True, 0, True), host.now)
    lobby.order(0, "remove", seat=0), lobby.join("Omid")
    assert (lobby.seats(), lobby.get()["table"]["host"]) == (["Bot 1", "Omid"], 1)


def test_the_new_host_gives_the_old_hosts_seat_back(host):
    table = host.seed(OPENING)
    table.act(1, "resign")
    _, stays = table.open(1), table.open(2)
    host.wait(PATIENCE)
    assert table.open().order("claim", code=stays.order("move_seat", seat=0)["code"], token="n" * 32) == {}
    assert stays.table["host"] == 2


def test_a_lobbys_host_gets_it_back_on_return(host):
    lobby = host.create("classic", 3, lobby=True)
    maker, second = lobby.open(0), lobby.open(1)
    maker.close(), host.wait(PATIENCE)
    assert second.table["host"] == 1
    third = lobby.open(2)
    second.close(), host.wait(PATIENCE)
    assert third.table["host"] == 2
    lobby.restart()
    assert lobby.open(0).table["host"] == 0
    lobby.open(1), lobby.order(0, "make_host", seat=1), host.wait(PATIENCE)
    assert lobby.get()["table"]["host"] == 1
