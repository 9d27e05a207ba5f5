"""Getting to the table, chatting there, and playing again."""

from pathlib import Path

import pytest

from dorehami import bots, editions
from dorehami.table.catalog import catalog
from tests.support.tables import OPENING

DRAFT = Path(__file__).parents[1] / "samples" / "champions-draft.toml"


@pytest.fixture
def lobby(host):
    return host.create("classic", 1, lobby=True)


def test_friends_join_and_the_host_starts(lobby):
    assert lobby.refused(0, "start") == "too_few"
    assert lobby.refused(0, "act", seat=0, action="roll") == "not_started"
    page = lobby.open(0)
    lobby.join("امید", mark=5), lobby.order(0, "add_bot", bot="easy"), lobby.order(0, "start")
    assert [player["name"] for player in page.view["players"]] == ["Sara", "امید", "Bot 1"]
    assert lobby.seats("mark") == [0, 5, 1]
    assert lobby.refused(None, "join", name="Late", token="t" * 32) == "started"
    assert lobby.refused(1, "salt", seat=1, salt="0" * 16) == "started"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("add_bot", {"bot": "easy"}),
        ("remove", {"seat": 0}),
        ("configure", {"settings": {"hints": False}}),
        ("make_host", {"seat": 1}),
        ("time", {}),
    ],
)
def test_some_things_are_the_hosts(lobby, kind, fields):
    lobby.join("Omid")
    assert [lobby.refused(sender, kind, **fields) for sender in (1, None)] == ["not_host", "no_token"]


def test_names_and_marks_are_not_shared(lobby):
    lobby.join("علی")
    for name in "sara", " SARA ", "علي":
        assert lobby.refused(None, "join", name=name, token="t" * 32) == "name_taken"
    assert lobby.refused(1, "edit_seat", seat=1, mark=0) == "mark_taken"
    assert lobby.refused(1, "edit_seat", seat=0, name="Mine") == "not_your_seat"
    lobby.order(0, "add_bot", bot="easy")
    lobby.order(1, "edit_seat", seat=1, mark=2)
    assert lobby.seats("mark") == [0, 2, 1]


def test_a_table_seats_eight(lobby):
    for _ in range(7):
        lobby.order(0, "add_bot", bot="random")
    assert lobby.refused(None, "join", name="Ninth", token="t" * 32) == "table_full"


def test_names_stay_text_and_cannot_turn_a_sentence_round(lobby):
    for name in "<b>x</b>'; --", "علی\u200cرضا", "\u202eabc\nd":
        lobby.join(name)
    assert lobby.seats()[1:] == ["<b>x</b>'; --", "علی\u200cرضا", "abc d"]
    for name in "", " \u200c", "a\x00":
        assert lobby.refused(None, "join", name=name, token="t" * 32) == "bad_request"


def test_a_host_who_leaves_hands_over_and_a_repeat_removes_nobody_else(lobby):
    lobby.join("Omid"), lobby.join("Nika"), lobby.join("Dara")
    for _ in range(2):
        lobby.order(0, "remove", key="k", seat=1)
    lobby.order(0, "remove", seat=0)
    assert lobby.seats() == ["Nika", "Dara"]
    assert lobby.refused(0, "start") == "not_your_seat"
    lobby.order(2, "start")


def test_a_key_is_its_senders_own(host):
    table = host.seed(OPENING)
    for seat in 0, 1:
        table.order(seat, "pause", key="1")
        assert table.get()["table"]["paused"]
        table.order(seat, "resume")


def test_the_host_chooses_the_edition_options_and_clocks(lobby):
    watcher = lobby.open()
    lobby.order(0, "configure", settings={"options": {"speed_die": True}, "decision_seconds": 30})
    assert lobby.refused(0, "configure", settings={"options": {"nonsense": 1}}) == "bad_setup"
    lobby.order(0, "configure", settings={"edition": "champions"})
    assert watcher.state["edition"] == editions.load("champions")
    assert (watcher.table["settings"]["options"], watcher.table["settings"]["decision_seconds"]) == ({}, 30)
    lobby.join("Omid"), lobby.order(0, "start")
    assert lobby.refused(0, "configure", settings={"edition": "classic"}) == "started"
    lobby.order(0, "configure", settings={"pace": "fast"})
    assert lobby.get()["table"]["settings"]["pace"] == "fast"


def test_players_and_spectators_chat(host):
    table = host.seed(OPENING)
    player, spectator = table.open(0), table.open()
    assert player.table["spectators"] == 1
    assert spectator.order("say", seat=0, text="I resign")["code"] == "no_token"
    for _ in range(2):
        player.order("say", key="once", seat=0, text="<script>سلام</script>")
    spectator.order("react", reaction="clap")
    table.restart()
    lines = [(line["name"], line.get("text") or line["reaction"]) for line in table.open().state["chat"]]
    assert lines == [("Sara", "<script>سلام</script>"), (None, "clap")]


def test_a_rematch_has_the_same_seats_and_new_dice(host):
    table = host.seed({"edition": str(DRAFT), "players": [{}, {}]}, decision_seconds=99)
    assert table.refused(1, "rematch") == "not_over"
    table.act(0, "resign")
    again = host.tables[table.order(1, "rematch")["table"]]
    old, new = table.get()["table"], again.get()["table"]
    assert table.order(0, "rematch")["table"] == old["rematch"] == again.id
    assert (again.seats(), new["settings"], new["phase"]) == (table.seats(), old["settings"], "lobby")
    assert old["code"] is None and new["commitment"] != old["commitment"]
    again.order(1, "start")
    assert again.open().state["edition"] == editions.load(DRAFT)


def test_every_choice_in_the_catalog_makes_a_table(host):
    assert catalog()["bots"] == list(bots.LEVELS)
    for game in catalog()["games"]:
        edition = next(edition["id"] for edition in catalog()["editions"] if edition["game"] == game["game"])
        for preset in game["presets"]:
            host.create(edition, 8, options=preset["options"], minutes=preset["minutes"])
        for option in game["options"]:
            for value in set(option.get("values", [True, False])) - {option["default"]}:
                host.create(edition, 8, options={option["name"]: value})
