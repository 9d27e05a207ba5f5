"""Who holds a seat, who is host, and votes for a stand-in."""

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
