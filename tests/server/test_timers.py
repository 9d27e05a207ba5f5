"""The server wakes its tables, and stores their clocks when it stops."""

import time

import pytest

from tests.server.playing import Live
from tests.support.server import wait_for
from tests.support.tables import OPENING


def clocks(table):
    return table.get()["table"]["clocks"]


def test_a_stand_in_plays_when_the_clock_runs_out(server):
    table = server.seed(OPENING, decision_seconds=1)
    with Live(table, 1) as other:
        assert other.table["clocks"]["decision_seconds"] == 1
        other.until(lambda: other.state["seq"])
    assert [other.entries()[1][key] for key in ("seat", "action", "by")] == [0, "roll", "stand_in"]
    assert [seat["stand_in"] for seat in other.table["seats"]] == [True, False, False]


def test_clocks_survive_a_restart_and_do_not_count_the_time_down(own):
    table = own.create("champions", decision_seconds=600)
    began = time.monotonic()
    with Live(table, 0):
        wait_for(lambda: clocks(table)["played"] > 1.2)
        own.stop()
    up = time.monotonic() - began
    own.start()
    after = clocks(table)
    assert 1.2 < after["played"] < up
    assert after["game_left"] == pytest.approx(90 * 60 - after["played"], abs=0.02)
    assert after["decision_left"] == pytest.approx(600 - after["played"], abs=0.02)


def test_paced_bots_roll_one_at_a_time(server):
    table = server.create("classic", [{"bot": "easy"}] * 2, pace="fast")
    with Live(table) as watcher:
        watcher.until(lambda: watcher.state["seq"] >= watcher.first["seq"] + 3)
    assert all(
        [entry["action"] for entry in message["log"]].count("roll") <= 1 for message in watcher.heard[1:]
    )
