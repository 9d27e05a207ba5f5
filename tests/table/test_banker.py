"""Banker mode, where people type in the dice and cards of a real board."""

from dorehami.game.verify import verify
from tests.support.tables import OPENING


def test_a_banker_is_asked_for_each_die_and_card(host):
    table = host.create(banker=True)
    assert table.get()["table"]["commitment"] is None
    asked = table.send(0, "act", seat=0, action="roll")
    assert (asked["code"], asked["details"]["count"]) == ("need_die", 2)
    asked = table.send(0, "act", seat=0, action="roll", dice=[3, 4])
    assert asked["code"] == "need_card" and table.get()["seq"] == 0
    deck = table.open().state["edition"]["decks"][asked["details"]["deck"]]
    card = next(card for card in deck if card["effect"] == "jail-card")
    table.act(0, "roll", dice=[3, 4], cards=[card["id"]])
    assert table.get()["position"]["players"][0]["jail_cards"] == [asked["details"]["deck"]]


def test_undo_is_a_new_entry_and_survives_a_restart(host):
    table = host.create(banker=True)
    start = table.get()
    table.act(0, "roll", dice=[1, 2]), table.act(0, "buy")
    assert table.refused(1, "undo", seq=1) == "late"
    table.order(1, "undo", seq=2)
    table.restart()
    table.order(0, "undo", seq=3)
    assert table.refused(0, "undo", seq=4) == "cannot_undo"
    assert table.get()["position"] == start["position"]
    assert [entry.get("undoes") for entry in table.log()] == [None, None, None, 2, 1]
    assert (
        table.refused(0, "act", seat=0, action="roll", dice=[1, 2], decision=start["view"]["decision"])
        == "late"
    )
    table.act(0, "resign")
    assert verify(table.replayed()[0].play.game.record()).commitment is None


def test_only_a_banker_types_dice_or_undoes_and_has_no_bots(host):
    table = host.seed(OPENING)
    assert table.refused(0, "act", seat=0, action="roll", dice=[6, 6]) == "not_banker"
    assert table.refused(0, "undo", seq=table.act(0, "roll")) == "cannot_undo"
    assert host.create(banker=True, lobby=True).refused(0, "add_bot", bot="easy") == "no_bots"


def test_entries_by_hand_are_logged_stored_and_undone(host):
    table = host.create(banker=True)
    start = table.get()["position"]
    table.act(0, "roll", dice=[3, 4], cards=["?effect=collect&amount=75"])
    table.act(1, "transfer 120 0"), table.act(1, "collect 20"), table.act(1, "put 39")
    table.restart()
    players = table.get()["position"]["players"]
    assert [(player["cash"], player["at"]) for player in players[:2]] == [(1695, 7), (1400, 39)]
    assert [entry["events"][-1]["why"] for entry in table.log()[1:]] == ["card", "by_hand", "by_hand", "put"]
    for seq in range(4, 8):
        table.order(0, "undo", seq=seq)
    assert table.get()["position"] == start
    table.order(0, "redo", seq=8)
    assert table.get()["position"]["players"][0]["cash"] == 1575


def test_only_a_bankers_host_enters_a_payment_for_someone_else(host):
    table = host.seed(OPENING, banker=True)
    assert table.refused(2, "act", seat=1, action="transfer 50 2") == "not_your_seat"
    table.order(0, "act", seat=1, action="transfer 50 2")
    assert host.seed(OPENING).refused(0, "act", seat=0, action="collect 50") == "banker_only"


def test_the_host_plays_for_a_dead_phone(host):
    table = host.seed(OPENING | {"turn": 1}, banker=True)
    banker, third = table.open(0), table.open(2)
    assert [("roll" in view["legal"], view["seat"]) for view in banker.state["others"]] == [
        (True, 1),
        (False, 2),
    ]
    assert "others" not in third.state
    assert third.order("act", seat=1, action="roll", dice=[1, 2])["code"] == "not_your_seat"
    assert banker.order("act", seat=5, action="roll")["code"] == "not_your_seat"
    for _ in range(2):
        assert banker.order("act", key="k", seat=1, action="roll", dice=[1, 2]) == {"seq": 1}
    assert "buy" in banker.state["others"][0]["legal"] and banker.order("hint", seat=1)["hint"]
    assert table.act(1, "buy", key="k") == 2
    assert [(entry["seat"], entry["by"]) for entry in third.entries()[1:]] == [(1, "host"), (1, "player")]


def test_the_host_of_any_other_game_plays_only_their_own_seat(host):
    table = host.seed(OPENING | {"turn": 1})
    assert (
        table.refused(0, "act", seat=1, action="roll") == "not_your_seat"
        and "others" not in table.open(0).state
    )


def next_moves(page):
    return [
        move and (move["seat"], move["action"]) for move in (page.table["to_undo"], page.table["to_redo"])
    ]


def test_the_table_says_what_was_taken_back_and_plays_it_again(host):
    table = host.create(banker=True)
    page = table.open(0, 1)
    table.act(0, "roll", dice=[1, 2]), table.act(0, "decline"), table.act(1, "bid 40")
    whole = page.view
    assert table.refused(0, "redo", seq=3) == "cannot_redo"
    table.order(0, "undo", seq=3)
    assert next_moves(page) == [(0, "decline"), (1, "bid 40")]
    table.order(0, "undo", seq=4), table.order(0, "undo", seq=5), table.restart()
    page = table.open(0, 1)
    assert next_moves(page) == [None, (0, "roll")] and page.table["to_redo"]["events"][0]["dice"] == [1, 2]
    assert table.refused(1, "redo", seq=5) == "late"
    for seq in 6, 7, 8:
        table.order(1, "redo", seq=seq)
    assert page.view | {"decision": 0} == whole | {"decision": 0} and next_moves(page) == [
        (1, "bid 40"),
        None,
    ]
    assert [entry.get("redoes") for entry in table.log()[7:]] == [1, 2, 3]


def test_a_late_accept_does_not_land_on_an_offer_made_after_an_undo(host):
    table = host.seed({"edition": "classic", "players": [{}, {"owns": [39]}]}, banker=True)
    table.act(0, "offer 1 give $900 get 39")
    read = table.get(1)["view"]["decision"]
    table.order(0, "undo", seq=1), table.act(0, "offer 1 give $1 get 39")
    assert table.refused(1, "act", seat=1, action="accept 0 1", decision=read) == "late"
    table.act(1, "accept 0 1", decision=table.get(1)["view"]["decision"])


def test_a_new_move_ends_the_chance_to_redo(host):
    table = host.create(banker=True)
    table.act(0, "roll", dice=[1, 2]), table.order(0, "undo", seq=1), table.act(0, "roll", dice=[1, 4])
    assert table.refused(0, "redo", seq=3) == "cannot_redo"


def test_undo_takes_back_the_last_real_move_once_the_clock_has_run_out(host):
    table = host.create(banker=True, minutes=1)
    page = table.open(0)
    start = table.get()["position"]
    table.act(0, "roll", dice=[1, 2]), host.wait(60)
    assert page.view["time_called"] and next_moves(page) == [(0, "roll"), None]
    table.order(0, "undo", seq=2)
    assert table.get()["position"] == start and page.view["time_called"]
    assert next_moves(page) == [None, (0, "roll")] and not page.table["can_undo"]
    assert table.refused(0, "undo", seq=page.state["seq"]) == "cannot_undo"
    table.order(0, "redo", seq=page.state["seq"]), table.act(0, "buy"), table.act(0, "end")
    assert page.view["ending"] == "time" and verify(table.replayed()[0].play.game.record())


def test_an_undo_into_an_earlier_turn_costs_nobody_their_last_turn(host):
    table = host.create(banker=True, minutes=1)
    page = table.open(0)
    table.act(0, "roll", dice=[4, 6]), table.act(0, "end"), host.wait(60)
    table.order(0, "undo", seq=3)
    assert (page.view["waiting"], page.view["time_called"]) == ([0], False)
    table.act(0, "end")
    assert (page.view["waiting"], page.view["time_called"]) == ([1], True)


def test_time_that_the_host_called_early_is_taken_back_like_any_move(host):
    table = host.create(banker=True, minutes=10)
    page = table.open(0)
    table.order(0, "time"), table.order(0, "undo", seq=1), host.wait(60)
    assert not page.view["time_called"] and next_moves(page) == [None, (None, "time")]
