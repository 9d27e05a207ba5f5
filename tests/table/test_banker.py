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
