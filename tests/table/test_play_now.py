"""The lobby of "Play now", on a made-up clock."""

import pytest

from dorehami.table import codes, play_now
from dorehami.table.protocol.refusals import Refuse
from tests.table.host import PATIENCE

WAIT = 20


def waiting(host, **more):
    token = codes.new_token(host.settings.random)
    wanted = {"edition": "champions", "name": "Sara", "mark": 3, "token": token, **more}
    return host.keep(play_now.new_table(wanted, WAIT, host.settings.random, host.now), [token])


def queue(table):
    return table.replayed()[0].room.code


def test_bots_take_the_free_seats_after_the_wait_and_the_clock_runs(host):
    table = waiting(host, bot_names=["Omid", "Kaveh"])
    sara = table.open(0)
    host.wait(5)
    table.join("Omid")
    table.open(1)
    assert (sara.table["play_now"]["starts_in"], sara.table["code"]) == (WAIT - 5, None)
    host.wait(WAIT - 5.1)
    assert sara.table["phase"] == "lobby"
    host.wait(0.2)
    assert table.seats() == ["Sara", "Omid", "Kaveh", "Bot 1"]
    assert table.seats("bot") == [None, None, "medium", "medium"]
    assert sara.table["phase"] == "playing" and not table.replayed()[0].room.listed
    host.wait(600)
    assert table.seats("stand_in")[:2] == [True, True]


def test_four_people_start_early_whatever_their_names_and_marks(host):
    table = waiting(host)
    table.open(0)
    for seat in 1, 2, 3:
        table.join("sara", mark=3)
        table.open(seat)
    assert queue(table) is None
    assert table.refused(None, "join", name="Late", token="t" * 32) == "started"
    host.wait(3)
    assert table.seats() == ["Sara", "sara 2", "sara 3", "sara 4"] and len(set(table.seats("mark"))) == 4
    assert table.get()["table"]["phase"] == "playing"


def test_the_same_token_keeps_its_one_seat(host):
    table = waiting(host)
    table.order(None, "join", name="Again", token=table.tokens[0])
    assert table.seats() == ["Sara"]


def test_a_reload_keeps_the_seat_even_at_the_last_moment(host):
    table = waiting(host)
    table.join("Omid")
    sara, _ = table.open(0), table.open(1)
    host.wait(WAIT - 1)
    sara.close()
    host.wait(5)
    assert table.get()["table"]["phase"] == "lobby"
    assert table.open(0).table["phase"] == "playing" and table.seats()[:2] == ["Sara", "Omid"]


def test_someone_who_has_gone_is_not_dealt_in(host):
    table = waiting(host)
    table.join("Omid")
    table.open(1)
    host.wait(WAIT)
    assert table.seats() == ["Omid", "Bot 1", "Bot 2", "Bot 3"]


def test_people_who_keep_dropping_out_cannot_hold_the_start_up(host):
    table = waiting(host)
    table.join("Omid"), table.join("Mina")
    table.open(0)
    for turn in range((WAIT + PATIENCE) // 4 + 1):
        page = table.open(1 + turn % 2)
        host.wait(4)
        page.close()
    assert table.get()["table"]["phase"] == "playing"


def test_a_lobby_that_everyone_has_left_takes_nobody_and_never_starts(host):
    table = waiting(host)
    assert queue(table) == "play-now:championspoly"
    table.order(0, "remove", seat=0)
    assert queue(table) is None
    host.wait(1000)
    assert table.get()["table"]["phase"] == "lobby"


def test_a_lobby_left_over_from_before_a_restart_takes_nobody(host):
    table = waiting(host)
    host.seconds += 3600
    table.restart()
    assert table.refused(None, "join", name="Omid", token="t" * 32) == "started" and queue(table) is None


def test_nobody_is_host_or_can_stop_the_clock(host):
    table = waiting(host)
    table.open(0)
    assert table.refused(0, "start") == "not_host"
    host.wait(WAIT + 2 * PATIENCE)
    assert table.refused(0, "configure", settings={"decision_seconds": None}) == "not_host"
    assert table.refused(0, "pause") == "cannot_pause"


@pytest.mark.parametrize(
    ("wrong", "code"),
    [({"edition": "../classic"}, "unknown_edition"), ({"bot_names": ["a\0"]}, "bad_request")],
)
def test_a_bad_request_makes_no_table(host, wrong, code):
    with pytest.raises(Refuse) as raised:
        waiting(host, **wrong)
    assert raised.value.code == code
