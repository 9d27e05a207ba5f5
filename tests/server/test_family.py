"""Pass and play, banker mode, hints and plans."""

from dorehami.game.verify import verify
from tests.server.playing import OPENING, Live, log_of, refusal, refused


def test_one_device_plays_several_seats(server):
    table = server.seed(OPENING, dice=[4, 6])
    with Live(table, 0, 1) as device:
        assert [view["seat"] for view in device.state["views"]] == device.state["seats"] == [0, 1]
        device.order("act", seat=0, action="roll"), device.order("act", seat=0, action="end")
        assert ["roll" in view["legal"] for view in device.state["views"]] == [False, True]
        assert device.order("act", seat=2, action="resign")["code"] == "not_your_seat"


def test_a_banker_is_asked_for_each_die_and_card(server):
    table = server.create(banker=True)
    assert table.get()["table"]["commitment"] is None
    asked = table.post(0, "actions", {"action": "roll"}).json()
    assert (asked["code"], asked["details"]["count"]) == ("need_die", 2)
    asked = table.post(0, "actions", {"action": "roll", "dice": [3, 4]}).json()
    assert asked["code"] == "need_card" and table.get()["seq"] == 0
    with Live(table) as watcher:
        deck = watcher.first["edition"]["decks"][asked["details"]["deck"]]
    card = next(card for card in deck if card["effect"] == "jail-card")
    table.act(0, "roll", dice=[3, 4], cards=[card["id"]])
    assert table.get()["position"]["players"][0]["jail_cards"] == [asked["details"]["deck"]]


def test_undo_is_a_new_entry_and_survives_a_restart(own):
    table = own.create(banker=True)
    start = table.get()
    table.act(0, "roll", dice=[1, 2]), table.act(0, "buy")
    assert refused(table, 1, "undo", seq=1) == "late"
    table.order(1, "undo", seq=2)
    own.kill(), own.start()
    table.order(0, "undo", seq=3)
    assert refused(table, 0, "undo", seq=4) == "cannot_undo"
    assert table.get()["position"] == start["position"]
    assert [entry.get("undoes") for entry in log_of(table)] == [None, None, None, 2, 1]
    stale = {"action": "roll", "dice": [1, 2], "decision": start["view"]["decision"]}
    assert refusal(table.post(0, "actions", stale)) == (409, "late")
    table.act(0, "resign")
    assert verify(own.http.get(f"{table.path}/record").json()).commitment is None


def test_only_a_banker_types_dice_or_undoes_and_has_no_bots(server):
    table = server.seed(OPENING)
    assert refusal(table.post(0, "actions", {"action": "roll", "dice": [6, 6]})) == (409, "not_banker")
    assert refused(table, 0, "undo", seq=table.act(0, "roll")) == "cannot_undo"
    assert refused(server.create(banker=True, lobby=True), 0, "add_bot", bot="easy") == "no_bots"


def test_a_hint_is_legal_and_can_be_turned_off(server):
    table = server.seed({"edition": "classic", "players": [{"owns": [1]}, {"owns": [5]}]})
    table.act(1, "offer 0 give 5 $1000 get 1")
    hint = table.order(0, "hint", seat=0)["hint"]
    assert (hint["action"], hint["reason"]) == ("accept 1 1", "good_trade")
    table.order(0, "configure", settings={"hints": False})
    assert refused(table, 0, "hint", seat=0) == "hints_off"


def test_plans_raise_a_debt_and_build_evenly(server):
    players = [{"cash": 0, "owns": [15, 25, 39]}, {"owns": [6, 8, 9]}]
    table = server.seed({"edition": "classic", "players": players}, dice=[1, 3])
    (steps,) = table.order(1, "plans", seat=1)["plans"]["build"].values()
    for step in steps[:6]:
        table.act(1, step["action"])
    assert table.get()["position"]["buildings"] == {"6": 2, "8": 2, "9": 2}
    table.act(0, "roll")
    for step in table.order(0, "plans", seat=0)["plans"]["cash"]:
        table.act(0, step["action"])
    table.act(0, "pay")


def test_a_dry_run_plays_nothing(server):
    table = server.seed(OPENING)
    assert table.order(0, "check", seat=0, action="roll") == {}
    assert refused(table, 0, "check", seat=0, action="offer 1 give 1 get $5") == "deed_not_held"
    assert table.get()["seq"] == 0
