"""Actions that come late or twice, and questions that play nothing."""

import json
from functools import partial

import pytest

from dorehami.table.protocol.refusals import Refuse
from dorehami.table.table import Table
from tests.support.tables import OPENING
from tests.table.host import Host


def test_a_move_is_played_once_for_its_key_after_a_restart_too(host):
    table = host.seed(OPENING, dice=[1, 2])
    assert table.refused(0, "act", key="early", seat=0, action="buy") == "not_now"
    assert table.act(0, "roll", key="k") == 1
    assert table.refused(0, "act", key="early", seat=0, action="buy") == "not_now"
    table.act(0, "buy"), table.restart()
    assert (table.act(0, "roll", key="k"), table.get()["seq"]) == (1, 2)


def test_a_move_refused_on_an_out_of_date_table_is_played_once_it_has_caught_up(host):
    table = host.seed(OPENING, dice=[1, 2])
    behind = Table(table.id, table.replayed()[0], host.settings, host.now)
    table.act(0, "roll")
    buy = partial(behind.obey, table.caller(0), "k", {"type": "act", "seat": 0, "action": "buy"}, host.now)
    with pytest.raises(Refuse) as refused:
        table.run(buy())
    behind.catch_up([json.loads(table.changes[1])], host.now), behind.forget_refusal(refused.value)
    assert table.run(buy()) == {"seq": 2}


def test_a_late_bid_does_not_land_in_the_next_auction(host):
    table = host.seed(OPENING, dice=[1, 2, 2, 4])
    table.act(0, "roll"), table.act(0, "decline")
    closed = table.get()["view"]["decision"]
    table.act(1, "bid 20", decision=closed), table.act(0, "pass", decision=closed), table.act(2, "pass")
    table.act(0, "end"), table.act(1, "roll"), table.act(1, "decline")
    assert table.refused(2, "act", seat=2, action="bid 30", decision=closed) == "late"
    table.act(1, "mortgage 3", decision=closed)
    table.act(2, "bid 30", decision=table.get()["view"]["decision"])


def test_an_offer_cannot_change_under_an_accept(host):
    table = host.seed({"edition": "classic", "players": [{"owns": [1]}, {}]})
    table.act(0, "offer 1 give 1 get $50")
    assert "accept 0 1" in table.get(1)["legal"]
    table.act(0, "offer 1 give 1 get $900")
    assert table.refused(1, "act", seat=1, action="accept 0") == "needs_offer_id"
    assert table.refused(1, "act", seat=1, action="accept 0 1") == "offer_replaced"
    table.act(1, "accept 0 2")
    assert table.get()["position"]["players"][1]["cash"] == 600


def test_offers_on_the_side_do_not_keep_a_bot_from_its_move(host):
    table = host.seed({"edition": "classic", "players": [{}, {"owns": [1]}]}, bots={0: "easy"}, pace="slow")
    page = table.open(1)
    for _ in range(40):
        page.order("act", seat=1, action="offer 0 give 1 get $1400"), host.wait(0.5)
        page.order("act", seat=1, action="withdraw 0"), host.wait(0.5)
    assert "roll" in [entry["action"] for entry in page.entries()]


def test_a_hint_is_legal_and_can_be_turned_off(host):
    table = host.seed({"edition": "classic", "players": [{"owns": [1]}, {"owns": [5]}]})
    table.act(1, "offer 0 give 5 $1000 get 1")
    hint = table.order(0, "hint", seat=0)["hint"]
    assert (hint["action"], hint["reason"]) == ("accept 1 1", "good_trade")
    assert "trade_prices" in [fact["code"] for fact in hint["why"]]
    table.order(0, "configure", settings={"hints": False})
    assert table.refused(0, "hint", seat=0) == "hints_off"


def test_plans_raise_a_debt_and_build_evenly(host):
    players = [{"cash": 0, "owns": [15, 25, 39]}, {"owns": [6, 8, 9]}]
    table = host.seed({"edition": "classic", "players": players}, dice=[1, 3])
    (steps,) = table.order(1, "plans", seat=1)["plans"]["build"].values()
    for step in steps[:6]:
        table.act(1, step["action"])
    assert table.get()["position"]["buildings"] == {"6": 2, "8": 2, "9": 2}
    table.act(0, "roll")
    for step in table.order(0, "plans", seat=0)["plans"]["cash"]:
        table.act(0, step["action"])
    table.act(0, "pay")


def test_a_dry_run_plays_nothing(host):
    table = host.seed(OPENING)
    assert table.order(0, "check", seat=0, action="roll") == {}
    assert table.refused(0, "check", seat=0, action="offer 1 give 1 get $5") == "deed_not_held"
    assert table.get()["seq"] == 0


@pytest.mark.parametrize("level", ["random", "hard"])
def test_bots_end_a_game_that_has_reached_the_limit_on_moves(level):
    host = Host(most_moves=40)
    table = host.create("classic", [{"bot": level}] * 4, options={"dealt_deeds": 3, "starting_cash": 10**6})
    host.wait(0)
    after = [entry["action"].split()[0] for entry in table.log()[40:]]
    assert table.get()["view"]["ending"] == "time" and not {"offer", "bid", "build", "unmortgage"} & set(
        after
    )


def test_people_cannot_go_on_for_ever_past_the_limit_on_moves():
    table = Host(most_moves=3).seed({"edition": "classic", "players": [{"owns": [1]}, {}]}, dice=[1, 2])
    table.act(0, "roll"), table.act(0, "decline")
    table.act(1, "bid 10"), table.act(0, "pass")
    assert table.refused(0, "act", seat=0, action="offer 1 give 1 get $5") == "too_large"
    table.act(0, "end")
    assert table.get()["view"]["ending"] == "time"
