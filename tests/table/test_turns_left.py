"""A timed table tells its game at which turn the clock is likely to run out."""

import pytest

from dorehami.game.verify import verify
from dorehami.table.importing import table_of
from tests.table.host import Host
from tests.table.test_clocks import won_by_cups


def game_of(table):
    return table.table.state.play.game


def record_of(table):
    return table.replayed()[0].play.game.record()


def play_turns(host, table, turns, seconds, **fields):
    """Each player takes the plainest moves, and this long over the turn."""
    until = game_of(table).turns + turns
    while game_of(table).turns < until and not game_of(table).winners:
        seat = game_of(table).waiting[0]
        legal = table.get(seat)["legal"]
        action = next(each for each in ("pay", "roll", "end", "decline", "pass", *legal) if each in legal)
        host.wait(seconds if action == "end" else 0)
        table.act(seat, action)


def test_an_untimed_table_expects_nothing(host):
    table = host.create()
    table.open(0, 1), play_turns(host, table, 2, 10)
    assert "expected_time" not in record_of(table)


def test_the_estimate_follows_the_pace_through_a_pause_and_a_restart(host):
    table = host.create(minutes=10)
    table.open(0, 1)
    assert game_of(table).expected_time == 20
    play_turns(host, table, 20, 10)
    said = game_of(table).expected_time
    assert said == pytest.approx(60, abs=10)

    table.order(0, "pause"), host.wait(3000), table.order(0, "resume"), table.restart(), table.open(0, 1)
    assert game_of(table).expected_time == said
    play_turns(host, table, 100, 10)
    game, record = game_of(table), record_of(table)
    assert game.ending == "time" and game.expected_time == pytest.approx(game.turns - 1, abs=1)
    assert len(record["expected_time"]) < 25 and verify(record)

    imported = table_of(record, {}, host.settings.random, host.now)
    assert imported.accept().play.game.record() == record


def test_an_undo_is_followed_by_an_estimate_from_the_clock_as_it_stands(host):
    table = host.create(banker=True, minutes=10)
    table.open(0, 1), table.act(0, "roll", dice=[4, 6]), host.wait(240), table.order(0, "undo", seq=1)
    assert game_of(table).expected_time == 2
    host.wait(300), table.order(0, "redo", seq=2)
    assert game_of(table).expected_time == table.replayed()[0].play.game.expected_time == 0


def test_the_limit_on_moves_is_seen_coming_from_halfway():
    host = Host(most_moves=80)
    table = host.create()
    table.open(0, 1), play_turns(host, table, 4, 1)
    assert game_of(table).expected_time is None
    play_turns(host, table, 100, 1)
    game, first = game_of(table), record_of(table)["expected_time"][0]
    assert game.ending == "time" and first["moves"] == 41
    assert first["turn"] == pytest.approx(game.turns, rel=0.5)


def test_an_extended_game_still_expects_time_after_a_restart(host):
    table, page = won_by_cups(host)
    page.order("extend"), table.restart()
    game = game_of(table)
    assert not game.winners and game.expected_time > game.turns
    assert record_of(table)["expected_time"][-1]["turn"] == game.expected_time
