"""Listing a table, and the ids that people are muted and removed by."""

import pytest

from dorehami.table.strangers import is_on_the_list
from tests.table.host import Host


@pytest.fixture
def host():
    return Host(open_tables=True)


def shown(table):
    return is_on_the_list(table.table.state)


def test_a_lobby_is_shown_only_when_asked_and_while_a_newcomer_could_play(host):
    table = host.create(lobby=True)
    sara, _ = table.open(0), table.open(1)
    assert not shown(table) and table.refused(1, "set_listed", listed=True) == "not_host"
    table.order(0, "set_listed", listed=True)
    assert shown(table)
    sara.close()
    assert not shown(table)
    table.restart()
    table.open(0)
    assert shown(table)
    for _ in range(6):
        table.order(0, "add_bot", bot="easy")
    assert not shown(table)
    table.order(0, "start")
    assert shown(table)
    table.order(0, "set_listed", listed=False)
    assert not shown(table)


def test_a_rematch_is_not_listed_and_keeps_a_removed_spectator_out(host):
    table = host.create()
    table.open(0), table.watch("abc")
    table.order(0, "set_listed", listed=True), table.order(0, "remove_spectator", spectator="abc")
    table.act(1, "resign")
    assert not shown(table)
    again = host.tables[table.order(0, "rematch")["table"]]
    told = again.open(0).table["strangers"]
    assert (shown(again), told["listed"], told["removed"]) == (False, False, ["abc"])
    assert told["senders"] == table.get()["table"]["strangers"]["senders"]


def test_each_line_names_its_sender_even_if_a_player_gives_no_seat(host):
    table = host.create()
    sara, guest = table.open(0), table.watch("abc")
    sara.order("say", seat=0, text="hi"), sara.order("react", reaction="clap"), guest.order("say", text="hi")
    own, other = sara.table["strangers"]["senders"]
    assert [line["sender"] for line in table.open(1).state["chat"]] == [own, own, "abc"] and own != other


def test_a_spectator_who_sits_down_is_the_same_sender(host):
    guest = host.create(lobby=True).watch("abc")
    guest.order("join", name="Mina", token="t" * 32), guest.order("say", seat=2, text="hi")
    assert guest.table["strangers"]["senders"][2] == guest.state["chat"][0]["sender"] == "abc"


def test_only_the_host_removes_and_only_someone_who_has_been_there(host):
    table = host.create()
    guest = table.watch("abc")
    assert table.refused(1, "remove_spectator", spectator="abc") == "not_host"
    assert table.refused(0, "remove_spectator", spectator="xyz") == "no_such_spectator"
    guest.order("say", text="boo"), guest.close()
    table.order(0, "remove_spectator", spectator="abc")
    assert table.watch("abc").order("say", text="boo")["code"] == "removed"


def test_without_the_switch_nothing_is_told_and_the_commands_are_refused():
    table = Host().create(lobby=True)
    sara = table.open(0)
    sara.order("say", seat=0, text="hi")
    assert "strangers" not in sara.table and "sender" not in table.open(1).state["chat"][0]
    assert table.refused(0, "set_listed", listed=True) == "open_tables_off"
    assert table.refused(0, "remove_spectator", spectator="0") == "open_tables_off"
