"""Getting to the table, chatting there, and playing again."""

import json
from pathlib import Path

import pytest

from dorehami import bots, editions
from dorehami.table.catalog import catalog
from dorehami.table.codes import hashed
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


def test_a_rematch_names_the_tables_whose_tokens_open_it(host):
    tables = [host.create()]
    for _ in range(2):
        tables[-1].act(0, "resign")
        tables.append(host.tables[tables[-1].order(1, "rematch")["table"]])
        tables[-1].order(1, "start")
    assert tables[2].open().table["rematch_of"] == [tables[1].id, tables[0].id]
    assert tables[2].open(0).state["seats"] == [0]


def test_a_late_or_repeated_command_never_lands_on_another_person(lobby):
    lobby.join("Omid"), lobby.join("Nika"), lobby.join("Dara")
    _, omid, nika, dara = lobby.seats("id")
    lobby.order(1, "remove", who=omid), lobby.order(0, "remove", who=nika, seat=2)
    lobby.join("Mina"), lobby.restart()
    for kind in "remove", "make_host", "move_seat", "edit_seat":
        assert lobby.refused(0, kind, who=nika) == lobby.refused(0, kind, who=omid) == "no_such_seat"
    lobby.order(3, "salt", who=dara, salt="ab" * 8), lobby.order(0, "make_host", who=dara)
    assert (lobby.seats(), lobby.seats("salted")) == (["Sara", "Dara", "Mina"], [False, True, False])
    assert lobby.get()["table"]["host"] == 1 and lobby.refused(3, "remove") == "bad_request"


LOOK_ALIKES = [
    "Sara\u200f",
    "Sa\u200bra",
    "\u2060Sara",
    "Sa\u00adra",
    "Sara\u3164",
    "Sara\u2800",
    "Sara\ufe0f",
]
LOOK_ALIKES += ["Sa\u034fra", "Sara\U000e0020", "Ｓａｒａ", "S\u0430r\u0430", "SARA"]
BLANKS = ["\ufffc", "\u3164", "\u2800", "\uffa0", "\u115f\u1160", "\u2800 \u200b\u0301"]


@pytest.mark.parametrize(
    ("name", "code"),
    [*((name, "name_taken") for name in LOOK_ALIKES), *((name, "bad_request") for name in BLANKS)],
)
def test_the_lobby_refuses_a_name_that_looks_taken_or_blank(lobby, name, code):
    lobby.join("Omid")
    assert lobby.refused(None, "join", name=name, token="t" * 32) == code
    assert (
        lobby.refused(1, "edit_seat", seat=1, name=name)
        == lobby.refused(0, "add_bot", bot="easy", name=name)
        == code
    )


@pytest.mark.parametrize(
    "pair",
    [
        ("Hasan", "\u0397asan"),
        ("Ali", "AIi"),
        ("Ali", "Ali\u0307"),
        ("خان\u06c0", "خانه\u0654"),
        ("نیکا", "نیڪا"),
        ("Вера", "ВЕРА"),
    ],
)
def test_letters_that_look_the_same_tell_no_names_apart(lobby, pair):
    lobby.join(pair[0])
    assert lobby.refused(None, "join", name=pair[1], token="t" * 32) == "name_taken"


def test_a_bots_usual_name_gives_way_to_a_persons(host):
    assert host.create(seats=[{"bot": "easy"}, {"name": "Bot 1"}]).seats() == ["Bot 2", "Bot 1"]


def test_a_command_that_the_release_obeyed_is_known_by_its_key(lobby):
    lobby.join("Omid"), lobby.order(0, "remove", key="k", seat=1)
    (sender,) = lobby.caller(0).token_hashes
    assert json.loads(lobby.changes[-1])["obeyed"] == hashed(sender + 'k{"type":"remove","seat":1}')[:16]


def test_names_that_a_reader_can_tell_apart_are_taken_as_typed(lobby):
    names = ["Elia", "Ella", "سارا", "❤\ufe0f", "👩\u200d👧", "علی ۱", "علی ۲"]
    for name in names:
        lobby.join(name)
    assert lobby.seats()[1:] == names


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sara", "Sara\u200b", "Sara 2", "sara"], ["Sara", "Sara\u200b 3", "Sara 2", "sara 4"]),
        (["علی", "علي"], ["علی", "علي ۲"]),
        (["x" * 40] * 2, ["x" * 40, "x" * 38 + " 2"]),
        (["Sara", "\u3164"], ["Sara", "2"]),
    ],
)
def test_a_new_table_tells_equal_names_apart(host, given, shown):
    table = host.create(seats=[{"name": name} for name in given])
    assert table.seats() == [player["name"] for player in table.get()["view"]["players"]] == shown


def test_a_lobby_keeps_one_copy_of_its_board_however_often_it_changes(host, lobby):
    boards = [host.upload(editions.load(DRAFT) | {"name": f"Board number {number}"}) for number in range(3)]
    for name, copies in [*((board, 1) for board in boards), ("classic", 0), (boards[0], 1)]:
        lobby.order(0, "configure", settings={"edition": name}), lobby.restart()
        assert "".join(lobby.changes).count("Board number") == copies
        assert lobby.open().state["edition"] == host.edition(name)
    host.uploads.clear()
    lobby.join("Omid"), lobby.order(0, "start"), lobby.restart()
    assert "".join(lobby.changes).count("Board number") == 1
    assert lobby.open().state["edition"]["name"] == "Board number 0"


def test_only_a_stored_change_is_counted_and_against_its_own_sender(lobby):
    assert lobby.refused(None, "start") == "no_token" and lobby.spent == []
    (
        lobby.join("Omid"),
        lobby.order(1, "edit_seat", key="k", seat=1, mark=4),
        lobby.order(1, "edit_seat", key="k", seat=1, mark=4),
    )
    assert [spend.token_hash for spend in lobby.spent] == [None, *lobby.caller(1).token_hashes]
